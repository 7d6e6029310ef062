package point24

import (
	"math/big"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/judge"
	"github.com/reckon/reckon/point24/internal/syntax"
)

// A Step is one operation of an expression, on the values that came before.
// The zero Step prints as nothing, and its values are 0.
type Step struct {
	_    [0]func()
	step syntax.Step
}

// Steps returns the steps of e, in the order that a person works them: inner
// ones first, and from left to right. The first is a good hint for a player who
// has not begun. A lone number has none. The errors are those of
// [Expr.Value].
func (e Expr) Steps() ([]Step, error) {
	steps := make([]Step, 0, len(e.tokens)/2)
	_, err := judge.Evaluate(e.tokens, func(_ int, s syntax.Step) bool {
		steps = append(steps, Step{step: s})
		return true
	})
	if err != nil {
		return nil, err
	}
	return steps, nil
}

// Op returns '+', '-', '*', '/' or '^'.
func (s Step) Op() rune { return rune(s.step.Op) }

// Left returns the operand before the operator.
func (s Step) Left() *big.Rat { return s.rat(s.step.Left) }

// Right returns the operand after the operator.
func (s Step) Right() *big.Rat { return s.rat(s.step.Right) }

// Result returns what the step gives.
func (s Step) Result() *big.Rat { return s.rat(s.step.Result) }

func (s Step) rat(x arith.Num) *big.Rat {
	if s.step.Op == arith.Leaf {
		return new(big.Rat)
	}
	return x.Rat()
}

// String returns s in ASCII: "8 / (1/3) = 24".
func (s Step) String() string { return s.equation(ascii) }

// Pretty returns s as a textbook sets it: "8 ÷ (1/3) = 24".
func (s Step) Pretty() string { return s.equation(pretty) }

func (s Step) equation(st *style) string {
	if s.step.Op == arith.Leaf {
		return ""
	}
	return s.step.Question(st.symbol(s.step.Op)) + " = " + s.Result().RatString()
}
