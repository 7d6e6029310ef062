package cards_test

import (
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
)

// A grammar draws questions that use every builder.
type grammar struct {
	*rapid.T
	hands  []int // that may still be scoped to; none inside a scope
	shared []int // that With may add; none outside a scope
	scores bool
}

func (g grammar) n(low, high int) int { return rapid.IntRange(low, high).Draw(g.T, "n") }

func (g grammar) list(most, high int) []int {
	return rapid.SliceOfN(rapid.IntRange(0, high), 0, most).Draw(g.T, "list")
}

func (g grammar) table(low, high int) func(int) int {
	values := rapid.SliceOfN(rapid.IntRange(low, high), faces, faces).Draw(g.T, "table")
	return func(c int) int { return values[c] }
}

// order returns the keys for a LongestRun or a Fold.
func (g grammar) order(most int) []int { return append(g.list(most-1, 4), g.n(0, 4)) }

func (g grammar) match() cards.Match[int] {
	in := g.table(0, 2)
	return cards.That(func(c int) bool { return in(c) < 2 })
}

func (g grammar) scope() (inner grammar, hands []int) {
	order := rapid.Permutation(g.hands).Draw(g.T, "hands")
	// Half the time the last hand is a board, as it is for other scopes of the question.
	if len(order) > 1 && g.n(0, 1) == 0 {
		last := len(order) - 1
		return grammar{T: g.T, shared: g.hands[last:], scores: g.scores}, g.hands[:last]
	}
	named := g.n(0, len(order))
	inner = grammar{T: g.T, scores: g.scores}
	if named == 0 {
		return inner, []int{cards.AllHands}
	}
	inner.shared = order[named:]
	return inner, order[:named]
}

// sharing returns the hands for a With, which may be none.
func (g grammar) sharing() []int { return g.shared[:g.n(0, len(g.shared))] }

// named gives a stat a hand, unless a scope above it does or the deal has only one.
func (g grammar) named(s stat) stat {
	if len(g.hands) < 2 {
		return s
	}
	return s.Of(g.hands[g.n(0, 1)*g.n(0, len(g.hands)-1)])
}

// product is a score that depends on each card, and not on their order.
func (g grammar) product() func(hand []int) int {
	weight := g.table(0, 4)
	return func(hand []int) int {
		product := 1
		for _, c := range hand {
			product = product * (weight(c) + 1) % 7
		}
		return product % 4
	}
}

func (g grammar) scoreHands() stat {
	_, hands := g.scope()
	product := g.product()
	return cards.ScoreHands(func(hands [][]int) int {
		value := 0
		for _, hand := range hands {
			value = (3*value + product(hand) + len(hand)) % 5
		}
		return value
	}, hands...)
}

func (g grammar) leaf() stat {
	switch g.n(0, 8) {
	case 5:
		return cards.Highest(g.n(0, 3), g.table(-2, 3))
	case 6:
		if g.scores {
			return cards.Score(g.product())
		}
	case 7:
		return cards.LongestRun(1, same[int], 0, 1, 2, 3, 4, 5, 0)
	case 0:
		return cards.OfAKind(g.n(1, 3), g.table(0, 2))
	case 1:
		return cards.LongestRun(g.n(1, 2), g.table(0, 3), g.order(6)...)
	case 2:
		return cards.Points(g.table(-2, 3))
	case 3:
		modulus := g.n(2, 5)
		return cards.Fold(g.table(0, 3), g.order(4), 1, func(s, key, held int) int { return (2*s + key*held + held) % modulus }, func(s int) int { return s - 1 })
	case 4:
		return cards.Count(cards.Is(g.list(4, faces)...))
	}
	return cards.Count(g.match())
}

func (g grammar) stat(depth int) stat {
	if g.scores && g.hands != nil && g.n(0, 4) == 0 {
		return g.scoreHands()
	}
	if depth == 0 {
		return g.named(g.leaf())
	}
	if g.hands != nil && g.n(0, 1) == 0 {
		inner, hands := g.scope()
		s := inner.stat(depth - 1).With(inner.sharing()...)
		switch choice := g.n(0, 4); {
		case choice == 0:
			return s.Of(hands...)
		case choice == 1 && hands[0] != cards.AllHands: // Each hand is named on its own.
			each := make([]stat, len(hands))
			for i, hand := range hands {
				each[i] = s.Of(hand)
			}
			return rapid.SampledFrom([]func(...stat) stat{cards.Max[int], cards.Min[int], cards.Sum[int]}).Draw(g.T, "join")(each...)
		}
		return s.SumOver(hands...)
	}
	switch g.n(0, 8) {
	case 5:
		return cards.Min(g.stat(depth-1), g.stat(depth-1))
	case 6:
		return g.stat(depth - 1).Minus(g.stat(depth - 1))
	case 7:
		return g.stat(depth - 1).With(g.sharing()...)
	case 0:
		return cards.Sum(g.stat(depth-1), g.stat(depth-1))
	case 1:
		return cards.Max(g.stat(depth-1), g.stat(depth-1))
	case 2:
		return g.event(depth - 1).Indicator()
	case 3:
		return g.stat(depth - 1).Where(g.match())
	case 4:
		return g.stat(depth - 1).Map(func(x int) int { return x * x % 3 })
	}
	return g.named(g.leaf())
}

func (g grammar) event(depth int) event {
	if depth > 0 && g.hands != nil && g.n(0, 1) == 0 {
		inner, hands := g.scope()
		return []func(event, ...int) event{event.InAny, event.InAll, event.Of}[g.n(0, 2)](inner.event(depth-1).With(inner.sharing()...), hands...)
	}
	switch choice := g.n(0, 8); {
	case choice == 0:
		return g.stat(depth).AtLeast(g.n(1, 4))
	case choice == 1:
		return g.stat(depth).AtMost(g.n(0, 2))
	case choice == 2:
		return g.stat(depth).Exactly(g.n(0, 2))
	case choice == 3:
		return g.named(cards.Has(g.list(3, faces-1)...).Indicator()).AtLeast(1)
	case choice == 4:
		return g.named(cards.Fills([]cards.Match[int]{g.match(), g.match(), g.match()}[:g.n(0, 3)]...).Indicator()).AtLeast(1)
	case choice == 5 || depth == 0:
		return g.stat(depth).Between(g.n(-1, 2), g.n(1, 3))
	case choice == 6:
		return cards.And(g.event(depth-1), g.event(depth-1))
	case choice == 7:
		return cards.Or(g.event(depth-1), g.event(depth-1))
	}
	return cards.Not(g.event(depth - 1))
}
