package point24

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// Check judges an answer, in exact arithmetic. It returns nil for a right one,
// and else the first of these that applies:
//
//   - [ErrSyntax], as from [Parse];
//   - [ErrWrongNumbers], in a [*NumbersError];
//   - [ErrDivideByZero] or [ErrRuleBroken], in a [*ParseError] at the operator;
//   - [ErrWrongValue], also where a "25 =" or "= 25" is false.
//
// The Expr comes back whenever it parsed, with any leading minus moved away:
// "-8+32" is judged as 32-8. Check is safe on a stranger's text, since it
// computes nothing until the numbers are known to be the puzzle's.
func (p Puzzle) Check(answer string) (Expr, error) {
	if len(p.numbers) == 0 {
		return Expr{}, errNoNumbers
	}
	a, err := p.read(answer)
	if err != nil {
		return Expr{}, err
	}
	e := Expr{tokens: a.tokens}
	if err := p.checkNumbers(e.Numbers()); err != nil {
		return e, err
	}
	value, err := p.checkSteps(e, a)
	if err != nil {
		return e, err
	}
	if !value.Equal(arith.Int(p.target)) {
		return e, fmt.Errorf("%w: it makes %.80s, not %d", ErrWrongValue, value.Rat().RatString(), p.target)
	}
	for _, claim := range a.claims {
		if claim != p.target {
			return e, fmt.Errorf("%w: it makes %d, but claims %d", ErrWrongValue, p.target, claim)
		}
	}
	return e, nil
}

// read parses an answer to p, and moves its leading minuses away. Where that
// fails for a text such as "-4*6", the -4 is a number, though a wrong one.
func (p Puzzle) read(text string) (answer, error) {
	a, err := parseAnswer(text)
	if err != nil {
		return answer{}, err
	}
	moved, ok := a.signsAsMinuses(p.numbers).withoutMinuses()
	if !ok {
		moved, ok = a.withoutMinuses()
	}
	if !ok {
		return answer{}, a.strandedMinus()
	}
	a.written = moved
	return a, nil
}

// A NumbersError says how the numbers of an answer differ from its puzzle's.
// It wraps [ErrWrongNumbers].
type NumbersError struct {
	_ [0]func()

	Missing []int // left out, though the rules demand them; ascending
	Extra   []int // not in the puzzle, or used too often; ascending
}

func (e *NumbersError) Error() string {
	if e == nil {
		return "<nil>"
	}
	var faults []string
	if len(e.Missing) > 0 {
		faults = append(faults, "missing "+brief(e.Missing))
	}
	if len(e.Extra) > 0 {
		faults = append(faults, "extra "+brief(e.Extra))
	}
	return fmt.Sprintf("%v: %s", ErrWrongNumbers, strings.Join(faults, "; "))
}

// Unwrap returns [ErrWrongNumbers].
func (e *NumbersError) Unwrap() error { return ErrWrongNumbers }

// brief lists numbers for a message.
func brief(numbers []int) string {
	const most = 16
	if len(numbers) > most {
		return fmt.Sprintf("%s and %d more", join(numbers[:most]), len(numbers)-most)
	}
	return join(numbers)
}

// checkNumbers sorts used.
func (p Puzzle) checkNumbers(used []int) error {
	var missing, extra []int
	given := slices.Clone(p.numbers)
	slices.Sort(given)
	slices.Sort(used)
	for len(given) > 0 && len(used) > 0 {
		switch {
		case given[0] < used[0]:
			missing, given = append(missing, given[0]), given[1:]
		case given[0] > used[0]:
			extra, used = append(extra, used[0]), used[1:]
		default:
			given, used = given[1:], used[1:]
		}
	}
	missing, extra = append(missing, given...), append(extra, used...)
	if p.rules.AnySubset {
		missing = nil
	}
	if len(missing)+len(extra) > 0 {
		return &NumbersError{Missing: missing, Extra: extra}
	}
	return nil
}

// checkSteps returns the value of e, which was read from a.
func (p Puzzle) checkSteps(e Expr, a answer) (arith.Num, error) {
	var blame error
	rules := p.rules.plain()
	value, err := e.evaluate(func(at int, s Step) bool {
		if s.result.Valid() && (blame != nil || rules.Allow(s.result)) {
			return true
		}
		kind, reason := ErrDivideByZero, fmt.Sprintf("%.80s has no value", s.question(ascii))
		if s.result.Valid() {
			kind, reason = ErrRuleBroken, fmt.Sprintf("%.80s, but %s", s, p.rules.against(s.result))
		}
		operator := scan(a.src, int(a.notes[at].from))
		blame = input.ErrorAt(kind, a.src, operator.from, operator.to, reason)
		return s.result.Valid()
	})
	if err != nil {
		return value, err
	}
	return value, blame
}

// against names the rule that a step to x breaks.
func (r Rules) against(x arith.Num) string {
	switch {
	case r.WholeSteps && !x.IsInt():
		return "every step must give a whole number"
	case r.PositiveSteps:
		return "every step must give more than zero"
	default:
		return "no step may give less than zero"
	}
}
