package point24

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/form"
)

// Expr is an arithmetic expression on integers, with its steps in a fixed
// order. It is immutable and safe to share. The zero Expr is empty: it has no
// value, and prints as nothing.
type Expr struct {
	_ [0]func()
	// Postfix, so that nothing recurses: a million cards nest a million deep.
	tokens []arith.Token
}

// Only a text built to do harm comes near these. They keep a call to a second or so.
const (
	maxValueWork = 1 << 28 // multiplications of words
	maxFormWork  = 1 << 24 // items of chains
)

var errEmpty = fmt.Errorf("%w: the expression is empty", ErrInvalid)

// Numbers returns the numbers of e, from left to right. Joined digits are one.
func (e Expr) Numbers() []int {
	numbers := make([]int, 0, (len(e.tokens)+1)/2)
	for _, t := range e.tokens {
		if t.Op == arith.Leaf {
			numbers = append(numbers, t.Number)
		}
	}
	return numbers
}

// Value returns the exact value of e, or [ErrDivideByZero], or [ErrRuleBroken]
// for a power that [Power] does not allow, such as 9^9^9. An expression whose
// steps run to thousands of digits, thousands of times, is [ErrTooLarge].
func (e Expr) Value() (*big.Rat, error) {
	v, err := e.evaluate(func(int, Step) bool { return true })
	if err != nil {
		return nil, err
	}
	return v.Rat(), nil
}

// evaluate shows visit each step, one that has no value too, with the index
// of its token. It gives up with no value and no error once visit says false.
func (e Expr) evaluate(visit func(at int, s Step) bool) (arith.Num, error) {
	if len(e.tokens) == 0 {
		return arith.Num{}, errEmpty
	}
	stack, work := make([]arith.Num, 0, 8), 0
	for at, t := range e.tokens {
		if t.Op == arith.Leaf {
			stack = append(stack, arith.Int(t.Number))
			continue
		}
		top := len(stack) - 2
		s := Step{op: t.Op, left: stack[top], right: stack[top+1]}
		words := s.left.Words() + s.right.Words()
		work += words * words
		if work > maxValueWork {
			return arith.Num{}, fmt.Errorf("%w: too many steps on numbers of %d bits", ErrTooLarge, 64*words)
		}
		s.result = t.Op.Apply(s.left, s.right)
		if !visit(at, s) {
			return arith.Num{}, nil
		}
		if !s.result.Valid() {
			reason, verdict := s.noValue()
			return arith.Num{}, fmt.Errorf("%w: %s", verdict, reason)
		}
		stack = append(stack[:top], s.result)
	}
	return stack[0], nil
}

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
	v, err := e.evaluate(func(at int, s Step) bool {
		if !s.result.Valid() {
			return false
		}
		pushNumbers(at)
		next++
		top := len(stack) - 2
		x := form.Operand{Form: stack[top], Worth: form.WorthOf(s.left)}
		y := form.Operand{Form: stack[top+1], Worth: form.WorthOf(s.right)}
		stack = append(stack[:top], forms.Step(s.op, x, y, form.WorthOf(s.result)))
		return forms.Work() <= maxFormWork
	})
	if err != nil || !v.Valid() {
		return 0, arith.Num{}
	}
	pushNumbers(len(e.tokens))
	return stack[0], v
}
