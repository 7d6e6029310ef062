package cards

import (
	"cmp"
	"fmt"

	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A node is a part of a stat or event. It is data, so that the engine can see
// its structure, and nothing changes it once it is built.
//
// It is interpreted twice: lower.go turns it into the engine's
// terms, and eval.go runs it on hands that are dealt. Each checks the other.
type node[C comparable] struct {
	// A leaf reads cards.
	lower func(t *table[C], visible []int) (*question.Term, error)
	read  func(hand []C) (int, error)
	score func(hands [][]C) int // in place of those two, for ScoreHands

	// Any other node is one of the engine's Sum, Max, Min, Map or Between.
	op        question.Op
	kids      []*node[C]
	subtracts bool // It is a Sum of its first kid less its second.
	f         func(int) int
	low, high int

	// A Sum of one kid may also change what that kid reads.
	match func(C) bool // Other cards are hidden.
	scope scope
	hands []int

	names []C // It asks for these cards by name.

	parts  int
	leaves bool  // It has a leaf in it.
	scoped bool  // It has a scope in it, other than With.
	shared []int // the hands of every With in it, ascending
	err    error // the first mistake in it
}

// maxParts also stops a question that doubles by using its own parts twice.
const maxParts = 100_000

func mistake[C comparable](err error) *node[C] { return &node[C]{err: err} }

// over completes n with its kids.
func (n node[C]) over(kids ...*node[C]) *node[C] {
	n.kids, n.parts, n.leaves = kids, 1, n.read != nil || n.score != nil
	for _, kid := range kids {
		n.parts += kid.parts
		if n.parts > maxParts {
			return mistake[C](fmt.Errorf("%w: the question has more than %d parts", ErrTooLarge, maxParts))
		}
		n.leaves, n.scoped = n.leaves || kid.leaves, n.scoped || kid.scoped
		n.shared = union(n.shared, kid.shared)
		n.err = cmp.Or(n.err, kid.err)
	}
	return &n
}

// naming returns n, with some names that the deck must know.
func (n node[C]) naming(names []C) *node[C] {
	n.names = names
	return &n
}
