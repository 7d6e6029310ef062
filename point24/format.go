package point24

import (
	"slices"
	"strconv"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/arith"
)

// A style is a way to write expressions.
type style struct {
	times, over string // with no over, a quotient is set as \frac
	open, close string
}

var (
	ascii     = &style{"*", "/", "(", ")"}
	pretty    = &style{"×", "÷", "(", ")"}
	flatLaTeX = &style{`\times `, "", "(", ")"}
	tallLaTeX = &style{`\times `, "", `\left(`, `\right)`}
)

func (st *style) symbol(op arith.Op) string {
	switch op {
	case arith.Mul:
		return st.times
	case arith.Div:
		return st.over
	default:
		return string(rune(op))
	}
}

func (st *style) isLaTeX() bool { return st.over == "" }

// shape returns the operator that decides the brackets around op's step.
func (st *style) shape(op arith.Op) arith.Op {
	if op == arith.Div && st.isLaTeX() {
		return arith.Leaf
	}
	return op
}

// String returns e in ASCII, with the fewest brackets that keep its steps:
// "8/(3-8/3)". A negative number is written "(-3)", and a power "2^3".
func (e Expr) String() string { return string(e.format(ascii)) }

// Pretty is [Expr.String] with the signs of a textbook: "8÷(3-8÷3)".
func (e Expr) Pretty() string { return string(e.format(pretty)) }

// LaTeX returns e for math mode: `\frac{8}{3-\frac{8}{3}}`.
func (e Expr) LaTeX() string {
	if slices.Contains(e.tokens, arith.Token{Op: arith.Div}) {
		return string(e.format(tallLaTeX))
	}
	return string(e.format(flatLaTeX))
}

// MarshalText returns [Expr.String]. It is also the JSON form.
func (e Expr) MarshalText() ([]byte, error) { return e.format(ascii), nil }

// UnmarshalText is [Parse], save that no text gives the zero Expr. An error
// leaves e as it was.
func (e *Expr) UnmarshalText(text []byte) error {
	if e == nil {
		return fault.NilReceiver("Expr")
	}
	if len(text) == 0 {
		*e = Expr{}
		return nil
	}
	parsed, err := Parse(string(text))
	if err == nil {
		*e = parsed
	}
	return err
}

// starts returns, for each token, where the operand that ends in it begins.
func (e Expr) starts() []int {
	start := make([]int, len(e.tokens))
	for i, t := range e.tokens {
		start[i] = i
		if t.Op != arith.Leaf {
			start[i] = start[start[i-1]-1]
		}
	}
	return start
}

// format walks e with a stack of the steps that it is inside.
func (e Expr) format(st *style) []byte {
	type visit struct {
		at      int
		written uint8 // how many of its operands
	}
	out, start := make([]byte, 0, 3*len(e.tokens)), e.starts()
	stack := make([]visit, 0, 8)
	if len(e.tokens) > 0 {
		stack = append(stack, visit{at: len(e.tokens) - 1})
	}
	for len(stack) > 0 {
		v := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		t := e.tokens[v.at]
		if t.Op == arith.Leaf {
			out = appendNumber(out, t.Number)
			continue
		}
		operands := [2]int{start[v.at-1] - 1, v.at - 1}
		out = st.appendGlue(out, v.written, t.Op, e.tokens[operands[0]].Op, e.tokens[operands[1]].Op)
		if v.written < 2 {
			stack = append(stack, visit{v.at, v.written + 1}, visit{at: operands[v.written]})
		}
	}
	return out
}

func appendNumber(out []byte, n int) []byte {
	if n < 0 {
		return append(strconv.AppendInt(append(out, '('), int64(n), 10), ')')
	}
	return strconv.AppendInt(out, int64(n), 10)
}

// appendGlue appends what stands before, between or after the operands of op,
// as 0, 1 or 2 of them are written.
func (st *style) appendGlue(out []byte, written uint8, op, left, right arith.Op) []byte {
	if st.shape(op) == arith.Leaf {
		return append(out, [...]string{`\frac{`, "}{", "}"}[written]...)
	}
	if op == arith.Pow && st.isLaTeX() {
		if left == arith.Leaf {
			return append(out, [...]string{"", "^{", "}"}[written]...)
		}
		return append(out, [...]string{st.open, st.close + "^{", "}"}[written]...)
	}
	onLeft, onRight := op.Brackets(st.shape(left), st.shape(right))
	if onLeft && written == 1 || onRight && written == 2 {
		out = append(out, st.close...)
	}
	if written == 1 {
		out = append(out, st.symbol(op)...)
	}
	if onLeft && written == 0 || onRight && written == 1 {
		out = append(out, st.open...)
	}
	return out
}
