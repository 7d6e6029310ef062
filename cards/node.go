package cards

import (
	"cmp"
	"fmt"
	"slices"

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

	parts  int
	leaves bool  // It has a leaf in it.
	scoped bool  // It has a pooled or separate scope in it.
	shared []int // the hands of every With in it, ascending
	err    error // the first mistake in it
}

// A scope says how a node's hands are read.
type scope uint8

const (
	unscoped   scope = iota
	pooled           // as one hand: Of
	separate         // one by one, and added up: SumOver
	additional       // beside whatever else is read: With
)

// maxParts also stops a question that doubles by using its own parts twice.
const maxParts = 100_000

func mistake[C comparable](err error) *node[C] { return &node[C]{err: err} }

// over completes n with its kids.
func (n node[C]) over(kids ...*node[C]) *node[C] {
	n.kids, n.parts, n.leaves = kids, 1, n.read != nil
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

// union merges two ascending lists of hands, and changes neither.
func union(a, b []int) []int {
	if len(a) == 0 {
		return b
	}
	if len(b) == 0 {
		return a
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

var errScopedTwice = fmt.Errorf("%w: Of, SumOver, InAny or InAll on a question that already has a scope inside it; "+
	"name the hands on each part, or only on the whole", ErrInvalid)

// under returns n under a scope.
func (n *node[C]) under(s scope, hands []int) *node[C] {
	if n.err != nil {
		return n
	}
	if n.scoped && s != additional {
		return mistake[C](errScopedTwice)
	}
	hands = slices.Sorted(slices.Values(hands))
	for i := 1; i < len(hands); i++ {
		if hands[i] == hands[i-1] {
			return mistake[C](fmt.Errorf("%w: hand %d is named twice", ErrInvalid, hands[i]))
		}
	}
	outer := node[C]{op: question.Sum, scope: s, hands: hands, scoped: s != additional}
	if s == additional {
		outer.shared = hands
	}
	return outer.over(n)
}

// A reading says which hands a node reads.
type reading struct {
	own    []int // from the scope above it, or else hand 0
	shared []int // from every With above it
}

var firstHand = reading{own: []int{0}}

// pool returns all the hands of a reading, in a deal of so many.
func (r reading) pool(hands int) ([]int, error) {
	for _, hand := range r.own {
		if err := checkHand(hand, hands); err != nil {
			return nil, err
		}
		if _, twice := slices.BinarySearch(r.shared, hand); twice {
			return nil, fmt.Errorf("%w: hand %d is named twice: With adds it to a question that already reads it; "+
				"name the other hands in Of, SumOver, InAny or InAll", ErrInvalid, hand)
		}
	}
	return union(r.own, r.shared), nil
}

// readings returns how n's kids are read, once for each time that they are asked.
func (n *node[C]) readings(r reading, hands int) ([]reading, error) {
	for _, hand := range n.hands {
		if err := checkHand(hand, hands); err != nil {
			return nil, err
		}
	}
	switch n.scope {
	case unscoped:
		return []reading{r}, nil
	case additional:
		return []reading{{r.own, union(r.shared, n.hands)}}, nil
	default:
	}
	named := n.hands
	if len(named) == 0 {
		shared := union(r.shared, n.shared)
		for hand := range hands {
			if _, isShared := slices.BinarySearch(shared, hand); !isShared {
				named = append(named, hand)
			}
		}
	}
	if n.scope == pooled {
		return []reading{{named, r.shared}}, nil
	}
	each := make([]reading, len(named))
	for i := range named {
		each[i] = reading{named[i : i+1], r.shared}
	}
	return each, nil
}
