package syntax

import "github.com/reckon/reckon/point24/internal/arith"

// A Step is one operator applied to two values.
type Step struct {
	Op                  arith.Op
	Left, Right, Result arith.Num
}

// Question writes s without its result, with this sign for its operator.
func (s Step) Question(sign string) string {
	operand := func(x arith.Num) string {
		if x.Sign() < 0 || !x.IsInt() {
			return "(" + x.Rat().RatString() + ")"
		}
		return x.Rat().RatString()
	}
	return operand(s.Left) + " " + sign + " " + operand(s.Right)
}
