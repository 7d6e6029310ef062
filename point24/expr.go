package point24

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/form"
	"github.com/reckon/reckon/point24/internal/judge"
	"github.com/reckon/reckon/point24/internal/syntax"
)

// Expr is an arithmetic expression on integers, with its steps in a fixed
// order. It is immutable and safe to share. The zero Expr is empty: it has no
// value, and prints as nothing.
type Expr struct {
	_ [0]func()
	// Postfix, so that nothing recurses: a million cards nest a million deep.
	tokens []arith.Token
}

// Numbers returns the numbers of e, from left to right. Joined digits are one.
func (e Expr) Numbers() []int { return judge.Numbers(e.tokens) }

// Value returns the exact value of e, or [ErrDivideByZero], or [ErrRuleBroken]
// for a power that Power does not allow, such as 9^9^9. An expression whose
// steps run to thousands of digits, thousands of times, is [ErrTooLarge].
func (e Expr) Value() (*big.Rat, error) {
	v, err := judge.Evaluate(e.tokens, func(int, syntax.Step) bool { return true })
	if err != nil {
		return nil, err
	}
	return v.Rat(), nil
}

// maxFormWork keeps Same to a second or so on a text built to do harm.
const maxFormWork = 1 << 24 // items of chains

// Same reports whether e and other are the same solution, as
// [Puzzle.Solutions] counts them: see "Distinct solutions" in the package
// documentation. Numbers that cancel or change nothing are not compared, so
// 4*6 is the same as 4*6+5-5.
//
// An expression with no value is the same only as an identical one. That also
// holds for one with thousands of different items in a single sum or product.
func (e Expr) Same(other Expr) bool {
	if slices.Equal(e.tokens, other.tokens) {
		return true
	}
	var forms form.Table
	xForm, x := e.normalize(&forms)
	yForm, y := other.normalize(&forms)
	return x.Valid() && y.Valid() && x.Equal(y) && xForm.Magnitude() == yForm.Magnitude()
}

// normalize returns the form and value of e, or a value that is not Valid.
func (e Expr) normalize(forms *form.Table) (form.ID, arith.Num) {
	var stack []form.ID
	next := 0
	pushNumbers := func(end int) {
		for ; next < end; next++ {
			stack = append(stack, forms.Number(e.tokens[next].Number))
		}
	}
	v, err := judge.Evaluate(e.tokens, func(at int, s syntax.Step) bool {
		if !s.Result.Valid() {
			return false
		}
		pushNumbers(at)
		next++
		top := len(stack) - 2
		x := form.Operand{Form: stack[top], Worth: form.WorthOf(s.Left)}
		y := form.Operand{Form: stack[top+1], Worth: form.WorthOf(s.Right)}
		stack = append(stack[:top], forms.Step(s.Op, x, y, form.WorthOf(s.Result)))
		return forms.Work() <= maxFormWork
	})
	if err != nil || !v.Valid() {
		return 0, arith.Num{}
	}
	pushNumbers(len(e.tokens))
	return stack[0], v
}
