package cards

import (
	"fmt"
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A Stat is a whole number read off a deal. The zero Stat is invalid.
type Stat[C comparable] struct {
	_ [0]func()
	n *node[C]
}

func (s Stat[C]) node() *node[C] {
	if s.n == nil {
		return mistake[C](fmt.Errorf("%w: a zero Stat; build one with Count, Points or the like", ErrInvalid))
	}
	return s.n
}

func statNodes[C comparable](stats []Stat[C]) []*node[C] {
	nodes := make([]*node[C], len(stats))
	for i, s := range stats {
		nodes[i] = s.node()
	}
	return nodes
}

// Count is the number of matching cards.
func Count[C comparable](m Match[C]) Stat[C] {
	if err := m.check(); err != nil {
		return Stat[C]{n: mistake[C](err)}
	}
	return Stat[C]{n: Points(func(c C) int { return indicate(m.f(c)) }).n.naming(m.names)}
}

// Points adds up the values of the cards. A sum that overflows int, on a deal
// where it matters, is [ErrInvalid].
func Points[C comparable](value func(C) int) Stat[C] {
	if value == nil {
		return Stat[C]{n: mistake[C](nilFunction("Points"))}
	}
	lower := func(t *table[C], visible []int) (*question.Term, error) {
		l := &question.Leaf{Kinds: make([]int, 0, len(visible)), Values: make([]int, 0, len(visible))}
		for _, id := range visible {
			if points := value(t.values[id]); points != 0 {
				l.Kinds, l.Values = append(l.Kinds, id), append(l.Values, points)
			}
		}
		return pointsTerm(l), nil
	}
	read := func(hand []C) (int, error) {
		points := make([]int, len(hand))
		for i, card := range hand {
			points[i] = value(card)
		}
		return addUp(points)
	}
	return Stat[C]{n: node[C]{lower: lower, read: read}.over()}
}

func pointsTerm(l *question.Leaf) *question.Term {
	if 4*len(l.Kinds) < cap(l.Kinds) { // Many small counts of a large deck must not each keep its size.
		l.Kinds, l.Values = slices.Clone(l.Kinds), slices.Clone(l.Values)
	}
	return &question.Term{Op: question.Points, Leaf: l}
}

// Sum adds up stats. With none it is 0.
func Sum[C comparable](stats ...Stat[C]) Stat[C] {
	return Stat[C]{n: node[C]{op: question.Sum}.over(statNodes(stats)...)}
}

// Max is the greatest of some stats. With none it is invalid. For the highest card
// or die within a hand, see [Highest].
func Max[C comparable](stats ...Stat[C]) Stat[C] {
	if len(stats) == 0 {
		return Stat[C]{n: mistake[C](fmt.Errorf("%w: Max of no stats", ErrInvalid))}
	}
	return Stat[C]{n: node[C]{op: question.Max}.over(statNodes(stats)...)}
}

// Min is the least of some stats. With none it is invalid. For the lowest card or
// die within a hand, see [Highest].
func Min[C comparable](stats ...Stat[C]) Stat[C] {
	if len(stats) == 0 {
		return Stat[C]{n: mistake[C](fmt.Errorf("%w: Min of no stats", ErrInvalid))}
	}
	return Stat[C]{n: node[C]{op: question.Min}.over(statNodes(stats)...)}
}

// Minus is s − t. It is how two stats are compared: s is greater where s.Minus(t) is
// at least 1. A difference that overflows int is [ErrInvalid], as in [Points].
func (s Stat[C]) Minus(t Stat[C]) Stat[C] {
	return Stat[C]{n: node[C]{op: question.Sum, subtracts: true}.over(s.node(), t.node())}
}

// Where is s, seeing only the matching cards.
func (s Stat[C]) Where(m Match[C]) Stat[C] {
	if err := m.check(); err != nil {
		return s.failing(err)
	}
	return Stat[C]{n: node[C]{op: question.Sum, match: m.f, names: m.names}.over(s.node())}
}

// Map is f of s. It is called only on values that s takes on some deal, though
// that may be a deal that [Deal.Given] rules out.
//
// The engine cannot see through f, so where a threshold would do as well, the
// threshold is faster.
func (s Stat[C]) Map(f func(int) int) Stat[C] {
	if f == nil {
		return s.failing(nilFunction("Map"))
	}
	return Stat[C]{n: node[C]{op: question.Map, f: f}.over(s.node())}
}

// failing is s with one more mistake.
func (s Stat[C]) failing(err error) Stat[C] { return Sum(s, Stat[C]{n: mistake[C](err)}) }

// Of is s, reading these hands pooled into one: the landlord with the kitty, or
// the cards seen by turn three.
func (s Stat[C]) Of(hands ...int) Stat[C] { return Stat[C]{n: s.node().under("Of", pooled, hands)} }

// SumOver adds the value of s in each of these hands.
func (s Stat[C]) SumOver(hands ...int) Stat[C] {
	return Stat[C]{n: s.node().under("SumOver", separate, hands)}
}

// With is s, reading these shared hands together with whichever hand it reads, as
// each poker player reads the board. So s.With(0).SumOver(1, 2) is the sum of
// s.Of(0, 1) and s.Of(0, 2). [AllHands] leaves the shared ones out.
func (s Stat[C]) With(shared ...int) Stat[C] {
	if len(shared) == 0 {
		return s
	}
	return Stat[C]{n: s.node().under("With", additional, shared)}
}

// AtLeast holds where s is n or more.
func (s Stat[C]) AtLeast(n int) Event[C] { return s.Between(n, math.MaxInt) }

// AtMost holds where s is n or less.
func (s Stat[C]) AtMost(n int) Event[C] { return s.Between(math.MinInt, n) }

// Exactly holds where s is n.
func (s Stat[C]) Exactly(n int) Event[C] { return s.Between(n, n) }

// Between holds where low ≤ s ≤ high, and so never if low > high.
func (s Stat[C]) Between(low, high int) Event[C] {
	return Event[C]{n: node[C]{op: question.Between, low: low, high: high}.over(s.node())}
}
