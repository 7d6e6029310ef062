package cards

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine"
)

// A node is a part of a stat or event. It is data, so that the engine can see
// its structure, and nothing changes it once it is built.
type node[C comparable] struct {
	// A leaf reads cards. It turns into the engine's terms once it is known
	// which cards there are, and can also read a hand directly.
	lower func(t *table[C], visible []int) (*engine.Node, error)
	read  func(hand []C) (int, error)

	// A filter hides cards from its one kid.
	match func(C) bool

	// Any other node is one of the engine's, over its kids.
	op        engine.Op
	kids      []*node[C]
	f         func(int) int
	low, high int
	hands     []int // none: all

	parts  int
	scoped bool
	err    error // the first mistake in it
}

// maxParts also stops a question that doubles by using its own parts twice.
const maxParts = 100_000

func mistake[C comparable](err error) *node[C] { return &node[C]{err: err} }

// over completes n with its kids.
func (n node[C]) over(kids ...*node[C]) *node[C] {
	n.kids, n.parts = kids, 1
	for _, kid := range kids {
		if n.parts += kid.parts; n.parts > maxParts {
			return mistake[C](fmt.Errorf("%w: the question has more than %d parts", ErrTooLarge, maxParts))
		}
		n.scoped, n.err = n.scoped || kid.scoped, cmp.Or(n.err, kid.err)
	}
	return &n
}

// scope returns n under the engine's Pool or Each.
func (n *node[C]) scope(op engine.Op, hands []int) *node[C] {
	if n.err != nil {
		return n
	}
	if n.scoped {
		return mistake[C](fmt.Errorf("%w: Of, SumOver, InAny or InAll on a question that already has a scope inside it", ErrInvalid))
	}
	hands = slices.Sorted(slices.Values(hands))
	for i := 1; i < len(hands); i++ {
		if hands[i] == hands[i-1] {
			return mistake[C](fmt.Errorf("%w: hand %d is named twice", ErrInvalid, hands[i]))
		}
	}
	return node[C]{op: op, hands: hands, scoped: true}.over(n)
}

func (n *node[C]) isScope() bool { return n.op == engine.Pool || n.op == engine.Each }

// handsAmong returns the hands of a scope, in a deal of so many.
func (n *node[C]) handsAmong(hands int) ([]int, error) {
	if len(n.hands) > 0 {
		return n.hands, cmp.Or(checkHand(n.hands[0], hands), checkHand(n.hands[len(n.hands)-1], hands))
	}
	all := make([]int, hands)
	for i := range all {
		all[i] = i
	}
	return all, nil
}

// present returns the cards that the deck has.
func (t *table[C]) present() []int {
	ids := make([]int, 0, len(t.copies))
	for id, copies := range t.copies {
		if copies > 0 {
			ids = append(ids, id)
		}
	}
	return ids
}

// lower turns n into the engine's terms. It calls the user's functions on each
// visible card here, and never again.
func (t *table[C]) lower(n *node[C], visible []int, scoped bool) (*engine.Node, error) {
	switch {
	case n.lower != nil:
		if !scoped && len(t.Owed) == 0 {
			return nil, checkHand(0, 0)
		}
		leaf, err := n.lower(t, visible)
		if err != nil {
			return nil, err
		}
		return leaf, t.meter.Reserve(16 * int64(cap(leaf.Cards)))
	case n.match != nil:
		hidden := func(id int) bool { return !n.match(t.values[id]) }
		return t.lower(n.kids[0], slices.DeleteFunc(slices.Clone(visible), hidden), scoped)
	}
	z := &engine.Node{Op: n.op, F: n.f, Low: n.low, High: n.high, Kids: make([]*engine.Node, len(n.kids))}
	var err error
	if n.isScope() {
		z.Hands, err = n.handsAmong(len(t.Owed))
	}
	for i := 0; i < len(n.kids) && err == nil; i++ {
		z.Kids[i], err = t.lower(n.kids[i], visible, scoped || n.isScope())
	}
	return z, err
}
