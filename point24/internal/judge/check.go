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
	e, err := p.judge(a, slices.Backward)
	if err != nil && slices.Min(p.Numbers) < 0 {
		// With both 8 and -8 in the puzzle, either -8 of "-8-(-8)" may be the number.
		if other, wrong := p.judge(a, slices.All); wrong == nil {
			return other, nil
		}
	}
	return e, err
}

// judge is Check for one reading of the answer's minuses.
func (p Puzzle) judge(a syntax.Answer, signsFirst syntax.TokenOrder) ([]arith.Token, error) {
	a, err := a.MoveMinuses(p.Numbers, p.Rules.InOrder, signsFirst)
	if err != nil {
		return nil, err
	}
	e := a.Tokens
	if err := p.checkNumbers(Numbers(e)); err != nil {
		return e, err
	}
	value, err := p.followRules(e, a.Blame)
	if p.Rules.InOrder && !errors.Is(err, ErrDivideByZero) {
		err = cmp.Or(p.checkOrder(a), err)
	}
	if err != nil {
		return e, err
	}
	if err := p.checkValue(value); err != nil {
		return e, err
	}
	for _, claim := range a.Claims {
		if claim != p.Target {
			return e, fmt.Errorf("%w: it makes %d, but claims %d", ErrWrongValue, p.Target, claim)
		}
	}
	return e, nil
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

func (p Puzzle) checkOrder(a syntax.Answer) error {
	var used, tokens []int
	for at, t := range a.Tokens {
		if t.Op != arith.Leaf {
			continue
		}
		if len(tokens) > 0 && a.Offset(at) < a.Offset(tokens[len(tokens)-1]) {
			return a.Blame(at, outOfOrder+", so a leading minus cannot move", ErrRuleBroken)
		}
		used, tokens = append(used, t.Number), append(tokens, at)
	}
	if i := p.firstOutOfOrder(used); i >= 0 {
		return a.Blame(tokens[i], outOfOrder, ErrRuleBroken)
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
