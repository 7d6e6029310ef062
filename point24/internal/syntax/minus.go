package syntax

import (
	"iter"
	"math"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
)

// The game has no operator that negates, so a minus that does must be moved away
// before an answer is judged. It travels outward until a sum takes it in:
//
//	-8*1 + 32   is   -(8*1) + 32   is   32 - 8*1
//
// One that reaches the outside travels back in, to turn a difference round:
//
//	-(8-32)*1   is   (32-8)*1
//
// If there is no difference either, as in -4*6, the minus is stranded.

// MoveMinuses moves the minuses that negate away, for a puzzle of the
// given numbers. Where that fails for a text such as "-4*6", the -4 is a number,
// though a wrong one.
func (s Side) MoveMinuses(given []int, inOrder bool, signsFirst TokenOrder) (Side, error) {
	minuses := s.signsAsMinuses(given, signsFirst)
	moved, ok := minuses.withoutMinuses(inOrder)
	if !ok && inOrder {
		moved, ok = minuses.withoutMinuses(false) // It is out of order, which says more.
	}
	if !ok {
		moved, ok = s.withoutMinuses(false)
	}
	if !ok {
		return Side{}, s.strandedMinus()
	}
	s.written = moved
	return s, nil
}

// A branch is a token of an expression held as a tree, so that it can turn.
type branch struct {
	op          arith.Op
	negated     bool // a minus is on its way out through it
	turns       bool // it holds a difference that can take a minus in
	left, right int32
}

type branches []branch // in the order of the tokens

func (w written) hasMinus() bool {
	return slices.ContainsFunc(w.notes, func(n note) bool { return n.negated })
}

// withoutMinuses returns an expression of the same numbers and value with no
// negation, and whether there is one. In order, no operands change places.
func (w written) withoutMinuses(inOrder bool) (written, bool) {
	if !w.hasMinus() {
		return w, true
	}
	t := make(branches, len(w.Tokens))
	var stack []int32
	for i, token := range w.Tokens {
		b := &t[i]
		b.op = token.Op
		if b.op != arith.Leaf {
			top := len(stack) - 2
			b.left, b.right = stack[top], stack[top+1]
			stack = stack[:top]
			if !t.moveOut(b, inOrder) {
				return written{}, false
			}
		}
		b.negated = b.negated != w.notes[i].negated
		stack = append(stack, int32(i))
	}
	if !t.moveIn(stack[0]) {
		return written{}, false
	}
	return t.write(w), true
}

// moveOut takes the minuses off the operands of b, and reports whether it could.
func (t branches) moveOut(b *branch, inOrder bool) bool {
	if b.op == arith.Pow { // No minus passes through a power.
		return t.moveIn(b.left) && t.moveIn(b.right)
	}
	x, y := t[b.left], t[b.right]
	b.turns = x.turns || y.turns
	if b.op == arith.Mul || b.op == arith.Div {
		b.negated = x.negated != y.negated
		return true
	}
	subtractsY := y.negated != (b.op == arith.Sub)
	if x.negated == subtractsY {
		b.op, b.negated = arith.Add, x.negated
		return true
	}
	b.op, b.turns = arith.Sub, !inOrder
	if inOrder {
		b.negated = x.negated
	} else if x.negated {
		b.left, b.right = b.right, b.left
	}
	return true
}

// moveIn takes any minus off a branch by turning a difference within it, and
// reports whether it could.
func (t branches) moveIn(at int32) bool {
	b := &t[at]
	if !b.negated || !b.turns {
		return !b.negated
	}
	for b.op != arith.Sub {
		next := b.left
		if !t[next].turns {
			next = b.right
		}
		if b.op == arith.Add { // -(x+y) is (-x)-y.
			b.op, b.left, b.right = arith.Sub, next, b.left+b.right-next
		}
		b = &t[next]
	}
	b.left, b.right = b.right, b.left
	return true
}

// write lists the branches of t, which was made from w, in postfix order.
func (t branches) write(w written) written {
	out := written{make([]arith.Token, len(t)), make([]note, len(t))}
	stack := []int32{int32(len(t) - 1)}
	for i := len(t) - 1; i >= 0; i-- {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		out.Tokens[i] = arith.Token{Number: w.Tokens[at].Number, Op: t[at].op}
		out.notes[i] = note{from: w.notes[at].from}
		if t[at].op != arith.Leaf {
			stack = append(stack, t[at].left, t[at].right)
		}
	}
	return out
}

// A TokenOrder goes through tokens from one end or from the other.
type TokenOrder func([]arith.Token) iter.Seq2[int, arith.Token]

// signsAsMinuses returns w with the sign of each negative number that is not
// among those given read as a negation. Where a number is written more often
// than it is given, those after an operator keep their signs, and then the first met.
func (w written) signsAsMinuses(given []int, order TokenOrder) written {
	if !slices.ContainsFunc(w.Tokens, func(t arith.Token) bool { return t.Number < 0 }) {
		return w
	}
	spare := map[int]int{}
	for _, n := range given {
		if n < 0 {
			spare[n]++
		}
	}
	signed := w.Tokens
	w = written{slices.Clone(w.Tokens), slices.Clone(w.notes)}
	for _, leads := range [...]bool{false, true} {
		for i, t := range order(signed) {
			switch {
			case t.Number >= 0 || t.Number == math.MinInt || w.notes[i].leads != leads:
			case spare[t.Number] > 0:
				spare[t.Number]--
			default:
				w.Tokens[i].Number = -t.Number
				w.notes[i].negated = !w.notes[i].negated
			}
		}
	}
	return w
}
