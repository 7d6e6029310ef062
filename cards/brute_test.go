package cards_test

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

var ctx = context.Background()

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// The cards of a random game are 0…faces−1.
const faces = 6

type (
	stat  = cards.Stat[int]
	event = cards.Event[int]
)

// A game is a small deal, and every physical deal that it may come to.
type game struct {
	deal  cards.Deal[int]
	hands int
	deals [][][]int
}

func randomGame(t *rapid.T, maxHands, maxCards int) game {
	deck := rapid.SliceOfN(rapid.IntRange(0, faces-1), maxCards/2, maxCards).Draw(t, "deck")
	sizes, left := make([]int, rapid.IntRange(1, maxHands).Draw(t, "hands")), len(deck)
	for h := range sizes {
		sizes[h] = min(rapid.SampledFrom([]int{2, 2, 3, 1, 4, 0}).Draw(t, "size"), left)
		left -= sizes[h]
	}
	g := game{deal: cards.NewDeck(deck...).Add(faces-1, 1).Remove(faces - 1).Deal(sizes...), hands: len(sizes)}
	start := make([][]int, len(sizes))
	for range rapid.SampledFrom([]int{0, 0, 1, 2}).Draw(t, "held") {
		if h := rapid.IntRange(0, len(sizes)-1).Draw(t, "holder"); len(start[h]) < sizes[h] {
			g.deal, start[h], deck = g.deal.Holding(h, deck[0]), append(start[h], deck[0]), deck[1:]
			slices.Sort(start[h])
		}
	}
	g.deals = allDeals(deck, start, sizes, left)
	return g
}

// allDeals puts the first card in each hand that has room, or leaves it undealt.
func allDeals(deck []int, hands [][]int, sizes []int, undealt int) (deals [][][]int) {
	if len(deck) == 0 {
		return [][][]int{hands}
	}
	if undealt > 0 {
		deals = allDeals(deck[1:], hands, sizes, undealt-1)
	}
	for h, size := range sizes {
		if len(hands[h]) < size {
			next := slices.Clone(hands)
			next[h] = slices.Sorted(slices.Values(append([]int{deck[0]}, hands[h]...)))
			deals = append(deals, allDeals(deck[1:], next, sizes, undealt)...)
		}
	}
	return deals
}

// given adds a condition, and reports whether any deal meets it.
func (g *game) given(e event) bool {
	g.deal = g.deal.Given(e)
	g.deals = slices.DeleteFunc(g.deals, func(hands [][]int) bool { return !combin.Must(e.Eval(hands...)) })
	return len(g.deals) > 0
}

// A grammar draws questions that use every builder.
type grammar struct {
	*rapid.T
	hands int // that may still be scoped to; 0 inside a scope
}

func (g grammar) n(low, high int) int { return rapid.IntRange(low, high).Draw(g.T, "n") }

func (g grammar) list(most, high int) []int {
	return rapid.SliceOfN(rapid.IntRange(0, high), 0, most).Draw(g.T, "list")
}

func (g grammar) table(low, high int) func(int) int {
	values := rapid.SliceOfN(rapid.IntRange(low, high), faces, faces).Draw(g.T, "table")
	return func(c int) int { return values[c] }
}

func (g grammar) match() func(int) bool {
	in := g.table(0, 2)
	return func(c int) bool { return in(c) < 2 }
}

func (g grammar) scope() (inner grammar, hands []int) {
	return grammar{g.T, 0}, rapid.SliceOfDistinct(rapid.IntRange(0, g.hands-1), rapid.ID).Draw(g.T, "scope")
}

func (g grammar) leaf() stat {
	switch g.n(0, 5) {
	case 0:
		return cards.OfAKind(g.n(1, 3), g.table(0, 2))
	case 1:
		return cards.LongestRun(g.n(1, 2), g.table(0, 3), g.list(6, 4)...)
	case 2:
		return cards.Points(g.table(-2, 3))
	case 3:
		modulus := g.n(2, 5)
		return cards.Fold(g.table(0, 3), g.list(4, 4), 1, func(s, key, held int) int { return (2*s + key*held + held) % modulus }, func(s int) int { return s - 1 })
	case 4:
		return cards.Count(cards.Is(g.list(4, faces)...))
	}
	return cards.Count(g.match())
}

func (g grammar) stat(depth int) stat {
	if depth == 0 {
		return g.leaf()
	}
	if g.hands > 0 && g.n(0, 1) == 0 {
		inner, hands := g.scope()
		if g.n(0, 2) < 2 {
			return inner.stat(depth - 1).SumOver(hands...)
		}
		return inner.stat(depth - 1).Of(hands...)
	}
	switch g.n(0, 5) {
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
	return g.leaf()
}

func (g grammar) event(depth int) event {
	if depth > 0 && g.hands > 0 && g.n(0, 1) == 0 {
		inner, hands := g.scope()
		return []func(event, ...int) event{event.InAny, event.InAll, event.Of}[g.n(0, 2)](inner.event(depth-1), hands...)
	}
	switch choice := g.n(0, 8); {
	case choice == 0:
		return g.stat(depth).AtLeast(g.n(1, 3))
	case choice == 1:
		return g.stat(depth).AtMost(g.n(0, 2))
	case choice == 2:
		return g.stat(depth).Exactly(g.n(0, 2))
	case choice == 3:
		return cards.Has(g.list(3, faces-1)...)
	case choice == 4:
		return cards.Fills([]func(int) bool{g.match(), g.match(), g.match()}[:g.n(0, 3)]...)
	case choice == 5 || depth == 0:
		return g.stat(depth).Between(g.n(-1, 2), g.n(1, 3))
	case choice == 6:
		return cards.And(g.event(depth-1), g.event(depth-1))
	case choice == 7:
		return cards.Or(g.event(depth-1), g.event(depth-1))
	}
	return cards.Not(g.event(depth - 1))
}

func TestEngineMatchesBruteForce(t *testing.T) {
	for range 6 { // most of the engine's paths need luck to meet
		rapid.Check(t, checkEngine)
	}
}

func checkEngine(t *rapid.T) {
	g := randomGame(t, 4, 8)
	ask := grammar{t, g.hands}
	stats := []stat{ask.stat(3), ask.event(3).Indicator()}[ask.n(0, 1):]
	if ask.n(0, 2) == 2 && !g.given(ask.event(2)) {
		_, err := g.deal.Joint(ctx, stats...)
		require.ErrorIs(t, err, cards.ErrInvalid)
		return
	}
	want := map[string]int64{}
	for _, hands := range g.deals {
		var values []int
		for _, s := range stats {
			values = append(values, combin.Must(s.Eval(hands...)))
		}
		want[fmt.Sprint(values)]++
	}
	joint, got, sum := combin.Must(g.deal.Joint(ctx, stats...)), map[string]int64{}, new(big.Rat)
	for values, p := range joint.All() {
		got[fmt.Sprint(values)] = joint.Count(values...).Int64()
		sum.Add(sum, p)
	}
	require.Equal(t, want, got)
	require.Equal(t, "1/1", sum.String())
}

func TestSamplerIsUniform(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := randomGame(t, 3, 6)
		if !g.given(grammar{t, g.hands}.event(2)) {
			_, err := g.deal.Sampler(ctx)
			require.ErrorIs(t, err, cards.ErrInvalid)
			return
		}
		const each = 40
		want, got := map[string]float64{}, map[string]float64{}
		sampler, rng := combin.Must(g.deal.Sampler(ctx)), seeded()
		for _, hands := range g.deals {
			want[fmt.Sprint(hands)] += each
			for range each {
				drawn := sampler.Deal(rng)
				for _, hand := range drawn {
					slices.Sort(hand)
				}
				got[fmt.Sprint(drawn)]++
			}
		}
		require.Len(t, got, len(want))
		chiSquared := 0.0
		for deal, expected := range want {
			require.Contains(t, got, deal)
			chiSquared += (got[deal] - expected) * (got[deal] - expected) / expected
		}
		require.Less(t, chiSquared, 1.5*float64(len(want))+35) // by chance, under one time in a million
	})
}

func TestInclusionExclusionMatchesEngineAndBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		deck := rapid.SliceOfN(rapid.IntRange(0, faces-1), 1, 10).Draw(t, "deck")
		size := rapid.IntRange(0, len(deck)).Draw(t, "size")
		held := rapid.IntRange(0, min(size, 2)).Draw(t, "held")
		var groups [][]int
		var holds []stat
		for range rapid.IntRange(0, 6).Draw(t, "groups") {
			chosen := rapid.SliceOfN(rapid.IntRange(0, faces-1), 0, 3).Draw(t, "group")
			group := slices.DeleteFunc(slices.Clone(deck), func(c int) bool { return !slices.Contains(chosen, c) })
			groups, holds = append(groups, group), append(holds, cards.Has(group...).Indicator())
		}
		deal := cards.NewDeck(deck...).Deal(size).Holding(0, deck[:held]...)
		formula := combin.Must(deal.InclusionExclusion(ctx, groups...))
		byFormula, byEngine := combin.Must(formula.Dist()), combin.Must(deal.Dist(ctx, cards.Sum(holds...)))

		want, deals := map[int]int64{}, allDeals(deck[held:], [][]int{deck[:held]}, []int{size}, len(deck)-size)
		for _, hands := range deals {
			want[combin.Must(cards.Sum(holds...).Eval(hands...))]++
		}
		for k := range len(groups) + 1 {
			require.Equal(t, want[k], byFormula.Count(k).Int64())
			require.Equal(t, want[k], byEngine.Count(k).Int64())
		}
		require.Equal(t, int64(len(deals))-want[0], formula.Count().Int64())
		for i, bound := range formula.PartialSums() {
			require.NotEqual(t, []int{-1, 1}[i%2], bound.Cmp(formula.Count()), "Bonferroni bound %d", i+1)
		}
	})
}
