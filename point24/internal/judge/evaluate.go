package judge

import (
	"fmt"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/syntax"
)

// maxValueWork keeps a call to a second or so on a text built to do harm.
const maxValueWork = 1 << 28 // multiplications of words

// ErrEmpty refuses an expression of no tokens.
var ErrEmpty = fmt.Errorf("%w: the expression is empty", fault.ErrInvalid)

// Numbers returns the numbers of e, from left to right.
func Numbers(e []arith.Token) []int {
	numbers := make([]int, 0, (len(e)+1)/2)
	for _, t := range e {
		if t.Op == arith.Leaf {
			numbers = append(numbers, t.Number)
		}
	}
	return numbers
}

// Evaluate returns the value of e. It shows visit each step, one that has no value too, with the index
// of its token. It gives up with no value and no error once visit says false.
func Evaluate(e []arith.Token, visit func(at int, s syntax.Step) bool) (arith.Num, error) {
	return evaluate(e, maxValueWork, visit)
}

func evaluate(e []arith.Token, maxWork int, visit func(at int, s syntax.Step) bool) (arith.Num, error) {
	if len(e) == 0 {
		return arith.Num{}, ErrEmpty
	}
	stack, work := make([]arith.Num, 0, 8), 0
	for at, t := range e {
		if t.Op == arith.Leaf {
			stack = append(stack, arith.Int(t.Number))
			continue
		}
		top := len(stack) - 2
		s := syntax.Step{Op: t.Op, Left: stack[top], Right: stack[top+1]}
		words := s.Left.Words() + s.Right.Words()
		work += words * words
		if work > maxWork {
			return arith.Num{}, fmt.Errorf("%w: too many steps on numbers of %d bits", fault.ErrTooLarge, 64*words)
		}
		s.Result = t.Op.Apply(s.Left, s.Right)
		if !visit(at, s) {
			return arith.Num{}, nil
		}
		if !s.Result.Valid() {
			reason, verdict := noValue(s)
			return arith.Num{}, fmt.Errorf("%w: %s", verdict, reason)
		}
		stack = append(stack[:top], s.Result)
	}
	return stack[0], nil
}

// judgeStep returns the error that a step earns and the reason for it, or nil.
func (p Puzzle) judgeStep(s syntax.Step) (reason string, verdict error) {
	switch {
	case !s.Result.Valid() && (s.Op == arith.Div || p.Rules.Ops.Has(s.Op)):
		return noValue(s)
	case !p.Rules.Ops.Has(s.Op):
		return fmt.Sprintf("this puzzle does not allow %c", s.Op), ErrRuleBroken
	case p.Rules.Allow(s.Result):
		return "", nil
	case p.Rules.WholeSteps && !s.Result.IsInt():
		reason = "every step must give a whole number"
	case p.Rules.PositiveSteps:
		reason = "every step must give more than zero"
	default:
		reason = "no step may give less than zero"
	}
	return question(s) + " = " + show(s.Result) + ", but " + reason, ErrRuleBroken
}

// noValue says why s has no result.
func noValue(s syntax.Step) (reason string, verdict error) {
	switch {
	case s.Op == arith.Div:
		return question(s) + " has no value", ErrDivideByZero
	case !s.Right.IsInt():
		return question(s) + " has an exponent that is not whole", ErrRuleBroken
	case s.Left.Sign() == 0:
		return question(s) + " has no value, since a power of 0 needs a positive exponent", ErrRuleBroken
	default:
		return question(s) + " has a numerator or denominator past 10^18", ErrRuleBroken
	}
}

// question writes a step for a message, without its result.
func question(s syntax.Step) string { return input.Clip(s.Question(string(rune(s.Op)))) }
