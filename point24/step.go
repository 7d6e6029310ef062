package point24

import (
	"math/big"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// A Step is one operation of an expression, on the values that came before.
// The zero Step prints as nothing, and its values are 0.
type Step struct {
	_                   [0]func()
	op                  arith.Op
	left, right, result arith.Num
}

// Steps returns the steps of e, in the order that a person works them: inner
// ones first, and from left to right. The first is a good hint for a player who
// has not begun. A lone number has none. The errors are those of
// [Expr.Value].
func (e Expr) Steps() ([]Step, error) {
	steps := make([]Step, 0, len(e.tokens)/2)
	if _, err := e.evaluate(func(_ int, s Step) bool { steps = append(steps, s); return true }); err != nil {
		return nil, err
	}
	return steps, nil
}

// Op returns '+', '-', '*', '/' or '^'.
func (s Step) Op() rune { return rune(s.op) }

// Left returns the operand before the operator.
func (s Step) Left() *big.Rat { return s.rat(s.left) }

// Right returns the operand after the operator.
func (s Step) Right() *big.Rat { return s.rat(s.right) }

// Result returns what the step gives.
func (s Step) Result() *big.Rat { return s.rat(s.result) }

func (s Step) rat(x arith.Num) *big.Rat {
	if s.op == arith.Leaf {
		return new(big.Rat)
	}
	return x.Rat()
}

// String returns s in ASCII: "8 / (1/3) = 24".
func (s Step) String() string { return s.equation(ascii) }

// Pretty returns s as a textbook sets it: "8 ÷ (1/3) = 24".
func (s Step) Pretty() string { return s.equation(pretty) }

func (s Step) equation(st *style) string {
	if s.op == arith.Leaf {
		return ""
	}
	return s.question(st) + " = " + s.Result().RatString()
}

func (s Step) question(st *style) string {
	operand := func(x arith.Num) string {
		if x.Sign() < 0 || !x.IsInt() {
			return "(" + x.Rat().RatString() + ")"
		}
		return x.Rat().RatString()
	}
	return operand(s.left) + " " + st.symbol(s.op) + " " + operand(s.right)
}

// noValue says why s has no result.
func (s Step) noValue() (reason string, verdict error) {
	question := input.Clip(s.question(ascii))
	switch {
	case s.op == arith.Div:
		return question + " has no value", ErrDivideByZero
	case !s.right.IsInt():
		return question + " has an exponent that is not whole", ErrRuleBroken
	case s.left.Sign() == 0:
		return question + " has no value, since a power of 0 needs a positive exponent", ErrRuleBroken
	default:
		return question + " has a numerator or denominator past 10^18", ErrRuleBroken
	}
}
