package cards_test

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/internal/engine"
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

var methods = []engine.Switches{
	{}, {OwedColumns: true}, {SortedOwedColumns: true}, {OneColumn: true}, {SplitColumns: true}, {TotalColumns: true},
	{Boards: true}, {Tables: true}, {InTurn: true}, {Overlaps: true}, {Seats: true}, {Thresholds: true}, {Listing: true},
	{Rejection: true, CardByCard: true}, {PartRejection: true},
}

// A game is a small deal, and all the different deals that it may come to.
type game struct {
	deal  cards.Deal[int]
	ask   grammar
	deals []deal
	total *big.Int // by formula, before any condition
}

// A deal has sorted hands, and stands for so many physical deals.
type deal struct {
	hands [][]int
	ways  int64
}

func randomGame(t *rapid.T, maxHands, maxCards int) game {
	deck := rapid.SliceOfN(rapid.IntRange(0, faces-1), maxCards/2, maxCards).Draw(t, "deck")
	rolled := rapid.IntRange(0, 3).Draw(t, "rolled") == 0
	sizes, left := make([]int, rapid.IntRange(1, maxHands).Draw(t, "hands")), len(deck)
	if rolled {
		deck, left = deck[:min(len(deck), 4)], maxCards/2+1
	}
	g := game{ask: grammar{T: t, scores: rapid.IntRange(0, 3).Draw(t, "scores") == 0}}
	for h := range sizes {
		sizes[h] = min(rapid.SampledFrom([]int{2, 1, 2, 1, 3, 4, 0}).Draw(t, "size"), left)
		if h > 0 && rapid.Bool().Draw(t, "same size") {
			sizes[h] = min(sizes[h-1], left)
		}
		left -= sizes[h]
		g.ask.hands = append(g.ask.hands, h)
	}
	built := cards.NewDeck(deck...).Add(faces-1, 1).Remove(faces - 1)
	g.deal = built.Deal(sizes...)
	if rolled {
		g.deal = built.Roll(sizes...)
	}
	start, owed := make([][]int, len(sizes)), slices.Clone(sizes)
	for range rapid.SampledFrom([]int{0, 0, 1, 2}).Draw(t, "held") {
		h := rapid.IntRange(0, len(sizes)-1).Draw(t, "holder")
		if owed[h] == 0 {
			continue
		}
		g.deal, start[h] = g.deal.Holding(h, deck[0]), with(start[h], deck[0])
		owed[h]--
		if !rolled {
			deck = deck[1:]
		}
	}
	if rolled {
		g.deals = mergeEqual(allRolls(deck, start, sizes))
		g.total = big.NewInt(int64(math.Pow(float64(len(deck)), float64(total(owed)))))
	} else {
		g.deals = mergeEqual(allDeals(deck, start, sizes, left))
		g.total = combin.Must(combin.Multinomial(append(owed, left)...))
	}
	return g
}

func total(xs []int) (sum int) {
	for _, x := range xs {
		sum += x
	}
	return sum
}

func with(hand []int, card int) []int {
	return slices.Sorted(slices.Values(append([]int{card}, hand...)))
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
			next[h] = with(hands[h], deck[0])
			deals = append(deals, allDeals(deck[1:], next, sizes, undealt)...)
		}
	}
	return deals
}

// allRolls gives each card in turn to the first hand that has room.
func allRolls(deck []int, hands [][]int, sizes []int) (rolls [][][]int) {
	for h, size := range sizes {
		if len(hands[h]) == size {
			continue
		}
		for _, card := range deck {
			next := slices.Clone(hands)
			next[h] = with(hands[h], card)
			rolls = append(rolls, allRolls(deck, next, sizes)...)
		}
		return rolls
	}
	return [][][]int{hands}
}

func mergeEqual(physical [][][]int) (deals []deal) {
	slices.SortFunc(physical, func(a, b [][]int) int { return slices.CompareFunc(a, b, slices.Compare) })
	for i, hands := range physical {
		if i == 0 || !slices.EqualFunc(hands, physical[i-1], slices.Equal) {
			deals = append(deals, deal{hands: hands})
		}
		deals[len(deals)-1].ways++
	}
	return deals
}

// given adds a condition, and reports whether any deal meets it.
func (g *game) given(e event) bool {
	g.deal, g.total = g.deal.Given(e), nil
	g.deals = slices.DeleteFunc(g.deals, func(d deal) bool { return !combin.Must(e.Eval(d.hands...)) })
	return len(g.deals) > 0
}

// name is the same for deals with the same cards in each hand.
func name(hands [][]int) string {
	var text []byte
	for _, hand := range hands {
		for _, card := range slices.Sorted(slices.Values(hand)) {
			text = append(text, byte('0'+card))
		}
		text = append(text, '|')
	}
	return string(text)
}

// repeatedly checks a property on several games in each of rapid's cases, since most
// of the engine's paths need luck to meet.
func repeatedly(times int, property func(t *rapid.T)) func(t *rapid.T) {
	if testing.Short() {
		times = (times + 2) / 3
	}
	return func(t *rapid.T) {
		for range times {
			property(t)
		}
	}
}

func TestEveryMethodMatchesBruteForce(t *testing.T) {
	rapid.Check(t, repeatedly(6, func(t *rapid.T) {
		g := randomGame(t, 4, 8)
		g.checkMethods(t, []stat{g.ask.stat(3), g.ask.event(3).Indicator()}[g.ask.n(0, 1):]...)
	}))
}

// Some methods take only the questions that these ask, which the grammar seldom draws.
func TestEveryMethodMatchesBruteForceOnTheShapesThatItSuits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := randomGame(t, 1, 9)
		g.checkMethods(t, cards.Sum(g.ask.leaf(), cards.Highest(g.ask.n(0, 3), g.ask.table(-2, 5)).Minus(g.ask.leaf())))
		g = randomGame(t, 1, 9)
		g.checkMethods(t, cards.Highest(g.ask.n(1, 3), g.ask.table(-2, 5)))

		g = randomGame(t, 3, 9)
		last := len(g.ask.hands) - 1
		g.checkMethods(t, cards.Max(g.ask.leaf().Of(0).Minus(g.ask.leaf().Of(last)), g.ask.leaf().Of(last/2)).Map(func(x int) int { return x / 2 }))
		g = randomGame(t, 2, 9)
		g.checkMethods(t, g.ask.leaf().Of(0).Minus(g.ask.leaf().Of(len(g.ask.hands)-1)).AtLeast(1).Indicator())

		g = randomGame(t, 4, 8)
		own := grammar{T: t}.event(1)
		g.checkMethods(t, own.InAny(cards.AllHands).Indicator())
		g = randomGame(t, 4, 8)
		if len(g.ask.hands) > 1 {
			g.checkMethods(t, cards.Or(own, grammar{T: t}.event(1).With(0)).Indicator().SumOver(cards.AllHands))
		}
	})
}

func (g *game) checkMethods(t *rapid.T, stats ...stat) {
	possible := true
	for range rapid.SampledFrom([]int{0, 0, 1, 2}).Draw(t, "conditions") {
		possible = g.given(g.ask.event(2))
	}
	want := map[string]int64{}
	for _, d := range g.deals {
		var values []int
		for _, s := range stats {
			values = append(values, combin.Must(s.Eval(d.hands...)))
		}
		want[fmt.Sprint(values)] += d.ways
	}
	for _, method := range methods {
		joint, err := g.deal.Forcing(method).Joint(ctx, stats...)
		if !possible {
			require.ErrorContains(t, err, "impossible condition", "method %+v", method)
			continue
		}
		require.NoError(t, err, "method %+v", method)
		got := map[string]int64{}
		for values := range joint.All() {
			got[fmt.Sprint(values)] = combin.Must(joint.Count(values...)).Int64()
		}
		require.Equal(t, want, got, "method %+v", method)
		if g.total != nil {
			require.Equal(t, g.total.String(), joint.Total().String(), "method %+v", method)
		}
	}
}

// Each value is near an end of int, so that many sums overflow and many just fit.
func TestEveryMethodAgreesOnOverflow(t *testing.T) {
	rapid.Check(t, repeatedly(2, func(t *rapid.T) {
		g := randomGame(t, 2, 6)
		worth := rapid.SliceOfN(rapid.SampledFrom([]int{math.MaxInt, math.MinInt, math.MaxInt / 2, -math.MaxInt, 1, -1, 0}), faces, faces).Draw(t, "worth")
		s := cards.Points(func(c int) int { return worth[c] })
		if rapid.Bool().Draw(t, "highest") {
			s = cards.Highest(2, func(c int) int { return worth[c] })
		}
		s = s.Of(g.ask.hands[:g.ask.n(1, len(g.ask.hands))]...)
		want, overflows := map[int]int64{}, false
		for _, d := range g.deals {
			value, err := s.Eval(d.hands...)
			want[value] += d.ways
			overflows = overflows || err != nil
		}
		for _, method := range methods {
			dist, err := g.deal.Forcing(method).Dist(ctx, s)
			if overflows {
				require.ErrorContains(t, err, "overflows", "method %+v", method)
				continue
			}
			require.NoError(t, err, "method %+v", method)
			got := map[int]int64{}
			for value := range dist.All() {
				got[value] = dist.Count(value).Int64()
			}
			require.Equal(t, want, got, "method %+v", method)
		}
	}))
}

func TestMapSeesOnlyValuesThatSomeDealHas(t *testing.T) {
	rapid.Check(t, repeatedly(3, func(t *rapid.T) {
		g := randomGame(t, 3, 7)
		s, taken := g.ask.stat(2), map[int]bool{}
		for _, d := range g.deals {
			taken[combin.Must(s.Eval(d.hands...))] = true
		}
		mapped := s.Map(func(x int) int {
			require.True(t, taken[x], "no deal has %d", x)
			return x / 2
		})
		other := g.ask.stat(1)
		for _, method := range methods {
			combin.Must(g.deal.Forcing(method).Joint(ctx, mapped, other))
		}
	}))
}

func TestEachListsEveryDeal(t *testing.T) {
	rapid.Check(t, repeatedly(3, func(t *rapid.T) {
		g := randomGame(t, 3, 8)
		possible := true
		for range g.ask.n(0, 2) {
			possible = g.given(g.ask.event(2))
		}
		want, got := map[string]int64{}, map[string]int64{}
		for _, d := range g.deals {
			want[name(d.hands)] = d.ways
		}
		err := g.deal.Each(ctx, func(hands [][]int, ways *big.Int) bool {
			require.NotContains(t, got, name(hands))
			got[name(hands)] = ways.Int64()
			return true
		})
		require.Equal(t, want, got)
		if possible {
			require.NoError(t, err)
		} else {
			require.ErrorContains(t, err, "impossible condition")
		}
	}))
}

func TestEveryMethodSamplesUniformly(t *testing.T) {
	rapid.Check(t, repeatedly(2, func(t *rapid.T) {
		g := randomGame(t, 4, 6)
		possible := g.given(g.ask.event(2))
		sampler, err := g.deal.Forcing(rapid.SampledFrom(methods).Draw(t, "method")).Sampler(ctx)
		if !possible {
			require.ErrorContains(t, err, "impossible condition")
			return
		}
		require.NoError(t, err)
		const each = 30
		want, got, rng := map[string]float64{}, map[string]float64{}, seeded()
		for _, d := range g.deals {
			want[name(d.hands)] = each * float64(d.ways)
			for range each * d.ways {
				got[name(sampler.Deal(rng))]++
			}
		}
		require.Len(t, got, len(want))
		chiSquared := 0.0
		for deal, expected := range want {
			require.NotZero(t, got[deal], deal)
			chiSquared += (got[deal] - expected) * (got[deal] - expected) / expected
		}
		require.Less(t, chiSquared, 1.5*float64(len(want))+35) // by chance, under one time in a million
	}))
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
