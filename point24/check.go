package point24

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// Check judges an answer, in exact arithmetic. It returns nil for a right one,
// and else the first of these that applies:
//
//   - [ErrSyntax], as from [Parse], and for a power in a puzzle without [Power];
//   - [ErrWrongNumbers], in a [*NumbersError];
//   - [ErrDivideByZero] or [ErrRuleBroken], in a [*ParseError] at the operator,
//     or at a number that is out of order;
//   - [ErrWrongValue], also where a "25 =" or "= 25" is false.
//
// The Expr comes back whenever it parsed, with any leading minus moved away:
// "-8+32" is judged as 32-8. Check is safe on a stranger's text, since it
// computes nothing until the numbers are known to be the puzzle's. It matches
// joined digits with up to 20 numbers.
func (p Puzzle) Check(answer string) (Expr, error) {
	if err := p.validate(); err != nil {
		return Expr{}, err
	}
	a, err := parseAnswer(answer)
	if err != nil {
		return Expr{}, err
	}
	for at, t := range a.tokens {
		if t.Op == arith.Pow && p.rules.Ops&Power == 0 {
			return Expr{}, a.blame(at, noPowers, ErrSyntax)
		}
	}
	e, err := p.judge(a, slices.Backward)
	if err != nil && slices.Min(p.numbers) < 0 {
		// With both 8 and -8 in the puzzle, either -8 of "-8-(-8)" may be the number.
		if other, wrong := p.judge(a, slices.All); wrong == nil {
			return other, nil
		}
	}
	return e, err
}

// judge is Check for one reading of the answer's minuses.
func (p Puzzle) judge(a answer, signsFirst tokenOrder) (Expr, error) {
	a, err := p.moveMinuses(a, signsFirst)
	if err != nil {
		return Expr{}, err
	}
	e := Expr{tokens: a.tokens}
	if err := p.checkNumbers(e.Numbers()); err != nil {
		return e, err
	}
	value, err := p.followRules(e, a.blame)
	if p.rules.InOrder && !errors.Is(err, ErrDivideByZero) {
		err = cmp.Or(p.checkOrder(a), err)
	}
	if err != nil {
		return e, err
	}
	if err := p.checkValue(value); err != nil {
		return e, err
	}
	for _, claim := range a.claims {
		if claim != p.target {
			return e, fmt.Errorf("%w: it makes %d, but claims %d", ErrWrongValue, p.target, claim)
		}
	}
	return e, nil
}

const noPowers = "this puzzle allows no powers"

// moveMinuses moves the leading minuses of an answer away. Where that fails for
// a text such as "-4*6", the -4 is a number, though a wrong one.
func (p Puzzle) moveMinuses(a answer, signsFirst tokenOrder) (answer, error) {
	minuses := a.signsAsMinuses(p.numbers, signsFirst)
	moved, ok := minuses.withoutMinuses(p.rules.InOrder)
	if !ok && p.rules.InOrder {
		moved, ok = minuses.withoutMinuses(false) // It is out of order, which says more.
	}
	if !ok {
		moved, ok = a.withoutMinuses(false)
	}
	if !ok {
		return answer{}, a.strandedMinus()
	}
	a.written = moved
	return a, nil
}

// blame returns a verdict on the token at an index.
func (a answer) blame(at int, reason string, verdict error) error {
	where := scan(a.src, int(a.notes[at].from))
	return input.ErrorAt(verdict, a.src, where.from, where.to, reason)
}

// followRules returns the value of e. It blames a division by zero, or else the
// first step that breaks a rule, by the index of its token.
func (p Puzzle) followRules(e Expr, blame func(at int, reason string, verdict error) error) (arith.Num, error) {
	var blamed error
	value, err := e.evaluate(func(at int, s Step) bool {
		if blamed == nil || s.op == arith.Div && !s.result.Valid() {
			reason, verdict := p.rules.judge(s)
			if verdict != nil {
				blamed = blame(at, reason, verdict)
			}
		}
		return s.result.Valid()
	})
	return value, cmp.Or(err, blamed)
}

const outOfOrder = "the numbers must stand in the order given"

func (p Puzzle) checkOrder(a answer) error {
	var used, tokens []int
	for at, t := range a.tokens {
		if t.Op != arith.Leaf {
			continue
		}
		if len(tokens) > 0 && a.notes[at].from < a.notes[tokens[len(tokens)-1]].from {
			return a.blame(at, outOfOrder+", so a leading minus cannot move", ErrRuleBroken)
		}
		used, tokens = append(used, t.Number), append(tokens, at)
	}
	if i := p.firstOutOfOrder(used); i >= 0 {
		return a.blame(tokens[i], outOfOrder, ErrRuleBroken)
	}
	return nil
}

func (p Puzzle) checkValue(value arith.Num) error {
	if !value.Equal(arith.Int(p.target)) {
		return fmt.Errorf("%w: it makes %s, not %d", ErrWrongValue, show(value), p.target)
	}
	return nil
}
