package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/syntax"
)

// Check returns the expression of an answer, if it has one, and the verdict.
func (p Puzzle) Check(answer string) ([]arith.Token, error) {
	a, err := syntax.ParseAnswer(answer)
	if err != nil {
		return nil, err
	}
	e, err := p.checkSide(a, a.First())
	if errors.Is(err, ErrWrongNumbers) && a.Longest() != a.First() {
		if other, verdict := p.checkSide(a, a.Longest()); !errors.Is(verdict, ErrWrongNumbers) {
			return other, verdict
		}
	}
	return e, err
}

// checkSide is Check with one side taken for the expression, and the others for claims.
func (p Puzzle) checkSide(a syntax.Answer, at int) ([]arith.Token, error) {
	e, err := p.checkExpression(a[at], slices.Backward)
	if err != nil && slices.Min(p.Numbers) < 0 {
		// With both 8 and -8 in the puzzle, either -8 of "-8-(-8)" may be the number.
		if other, wrong := p.checkExpression(a[at], slices.All); wrong == nil {
			e, err = other, nil
		}
	}
	for i := 0; i < len(a) && err == nil; i++ {
		if i != at {
			err = p.checkClaim(a[i].Claim(), maxValueWork/len(a))
		}
	}
	return e, err
}

// checkExpression judges one reading of a side's minuses.
func (p Puzzle) checkExpression(side syntax.Side, signsFirst syntax.TokenOrder) ([]arith.Token, error) {
	side, err := side.MoveMinuses(p.Numbers, p.Rules.InOrder, signsFirst)
	if err != nil {
		return nil, err
	}
	e := side.Tokens
	if err := p.checkNumbers(Numbers(e)); err != nil {
		return e, err
	}
	value, err := p.followRules(e, side.Blame)
	if p.Rules.InOrder && !errors.Is(err, ErrDivideByZero) {
		err = cmp.Or(p.checkOrder(side), err)
	}
	if err != nil {
		return e, err
	}
	return e, p.checkValue(value)
}

// checkClaim judges what a right expression is said to equal. No rule binds that.
func (p Puzzle) checkClaim(claim []arith.Token, maxWork int) error {
	value, err := evaluate(claim, maxWork, func(_ int, s syntax.Step) bool { return s.Result.Valid() })
	switch {
	case err != nil:
		return err
	case !value.Valid():
		return fmt.Errorf("%w: it makes %d, but claims to equal what has no value", ErrWrongValue, p.Target)
	case !value.Equal(arith.Int(p.Target)):
		return fmt.Errorf("%w: it makes %d, but claims %s", ErrWrongValue, p.Target, show(value))
	default:
		return nil
	}
}

// followRules returns the value of e. It blames a division by zero, or else the
// first step that breaks a rule, by the index of its token.
func (p Puzzle) followRules(e []arith.Token, blame func(at int, reason string, verdict error) error) (arith.Num, error) {
	var blamed error
	value, err := Evaluate(e, func(at int, s syntax.Step) bool {
		if blamed == nil || s.Op == arith.Div && !s.Result.Valid() {
			reason, verdict := p.judgeStep(s)
			if verdict != nil {
				blamed = blame(at, reason, verdict)
			}
		}
		return s.Result.Valid()
	})
	return value, cmp.Or(err, blamed)
}

const outOfOrder = "the numbers must stand in the order given"

func (p Puzzle) checkOrder(side syntax.Side) error {
	var used, tokens []int
	for at, t := range side.Tokens {
		if t.Op != arith.Leaf {
			continue
		}
		if len(tokens) > 0 && side.Offset(at) < side.Offset(tokens[len(tokens)-1]) {
			return side.Blame(at, outOfOrder+", so a leading minus cannot move", ErrRuleBroken)
		}
		used, tokens = append(used, t.Number), append(tokens, at)
	}
	if i := p.firstOutOfOrder(used); i >= 0 {
		return side.Blame(tokens[i], outOfOrder, ErrRuleBroken)
	}
	return nil
}

func (p Puzzle) checkValue(value arith.Num) error {
	if !value.Equal(arith.Int(p.Target)) {
		return fmt.Errorf("%w: it makes %s, not %d", ErrWrongValue, show(value), p.Target)
	}
	return nil
}

// CheckParts returns the values of expressions that are to go into one solution,
// or the verdict on them. Its message calls a part by the name of its index.
func (p Puzzle) CheckParts(parts [][]arith.Token, name func(int) string) ([]arith.Num, error) {
	if slices.ContainsFunc(parts, func(e []arith.Token) bool { return len(e) == 0 }) {
		return nil, ErrEmpty
	}
	p.Rules.AnySubset = true // The rest of the solution may use the other numbers.
	if err := p.checkNumbers(Numbers(slices.Concat(parts...))); err != nil {
		return nil, err
	}
	values := make([]arith.Num, len(parts))
	for i, e := range parts {
		blame := func(_ int, reason string, verdict error) error {
			return fmt.Errorf("%w: in %s, %s", verdict, name(i), reason)
		}
		value, err := p.followRules(e, blame)
		if err != nil {
			return nil, err
		}
		if p.Rules.InOrder && p.firstOutOfOrder(Numbers(e)) >= 0 {
			return nil, blame(0, outOfOrder, ErrRuleBroken)
		}
		values[i] = value
	}
	return values, nil
}
