package cards_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/combin"
)

func TestRejectionIsUniform(t *testing.T) {
	score := cards.Score(total).AtLeast(3)
	apart := cards.ScoreHands(func(hands [][]int) int { return total(hands[0]) - total(hands[1]) }, 1, 0).AtMost(1)
	fold := cards.Fold(same[int], []int{1, 2}, 0, func(s, key, held int) int { return 3*s + key*held }, same[int]).AtMost(4)
	given := cards.And(cards.Has(0).Of(0), fold.Of(1), score.Of(0, 1), apart)
	large := cards.NewDeck[int]().Add(0, 9000).Add(1, 5000).Add(2, 7000).Add(3, 3000)
	for name, deal := range map[string]cards.Deal[int]{
		"dealt":  cards.NewDeck(0, 0, 1, 1, 1, 2, 3, 3).Deal(3, 2, 1).Holding(0, 1),
		"rolled": cards.NewDeck(0, 0, 1, 2, 3).Roll(2, 2),
		"an urn": large.Deal(2, 2),
	} {
		weights := map[string]float64{}
		require.NoError(t, deal.Given(given).Each(ctx, func(hands [][]int, ways *big.Int) bool {
			weights[fmt.Sprint(hands)], _ = ways.Float64()
			return true
		}))
		for _, force := range []engine.Switches{{Rejection: true}, {PartRejection: true}} {
			t.Run(fmt.Sprint(name, force.Rejection), func(t *testing.T) {
				sampler := combin.Must(deal.Given(given).Forcing(force).Sampler(ctx))
				enginetest.CheckOdds(t, weights, func(rng *rand.Rand) string { return fmt.Sprint(sampler.Deal(rng)) })
			})
		}
	}
}

func rankSum(hand []card) (sum int) {
	for _, c := range hand {
		sum += int(c.Rank())
	}
	return sum
}

func TestCommonDealsAreAlwaysSampled(t *testing.T) {
	for name, given := range map[string]cards.Event[card]{
		"too large to count":     passPassNotrump(),
		"losers":                 raiseByLosers(),
		"a Score":                cards.Score(rankSum).AtLeast(110).InAll(0, 1),
		"a Score, and very rare": cards.And(length(cards.Spades).AtLeast(11).Of(0), cards.Score(rankSum).AtLeast(110).Of(1)),
	} {
		sampler := combin.Must(bridge().Given(given).WithBudget(4 << 20).Sampler(ctx))
		var draws [3][][]card
		var running sync.WaitGroup
		for i := range draws {
			running.Add(1)
			go func() {
				defer running.Done()
				draws[i] = sampler.Deal(seeded())
			}()
		}
		running.Wait()
		assert.True(t, combin.Must(given.Eval(draws[0]...)), name)
		assert.ElementsMatch(t, standardCards(), slices.Concat(draws[0]...), name)
		assert.Equal(t, draws[0], draws[2], name)
		assert.Equal(t, draws[0], sampler.Deal(seeded()), "%s: a draw depends on its generator alone", name)
	}
}

func TestRolledHandsAreDrawnApart(t *testing.T) {
	high := cards.Points(same[int]).AtLeast(27).InAll(cards.AllHands)
	sampler := combin.Must(die(6).Roll(slices.Repeat([]int{5}, 12)...).Given(high).Sampler(ctx))
	assert.True(t, combin.Must(high.Eval(sampler.Deal(seeded())...)))
}

func TestASamplerRefusesWhatItCanNeitherCountNorFind(t *testing.T) {
	err := errorOf(bridge().Given(cards.Score(rankSum).AtLeast(165).Of(0)).Sampler(ctx))
	require.ErrorIs(t, err, cards.ErrTooLarge)
	require.ErrorContains(t, err, "too rare")
	assert.NotContains(t, err.Error(), "Sampler")

	// The part that can be counted shows that no deal fits.
	impossible := cards.And(length(cards.Spades).AtLeast(7).InAll(0, 1), cards.Score(rankSum).AtLeast(100).Of(2))
	require.ErrorContains(t, errorOf(bridge().Given(impossible).Sampler(ctx)), "impossible condition")
}

// BenchmarkDeals takes in the set-up.
func BenchmarkDeals(b *testing.B) {
	for _, c := range []struct {
		name  string
		given func() cards.Event[card]
	}{{"passPassNotrump", passPassNotrump}, {"raiseByLosers", raiseByLosers}} {
		for _, deals := range []int{1000, 100_000} {
			b.Run(fmt.Sprintf("%s/%d", c.name, deals), func(b *testing.B) {
				for b.Loop() {
					sampler, rng := combin.Must(bridge().Given(c.given()).Sampler(ctx)), seeded()
					for range deals {
						sampler.Deal(rng)
					}
				}
			})
		}
	}
}

// BenchmarkRareDeals draws deals that rejection would seldom or never find.
func BenchmarkRareDeals(b *testing.B) {
	b.Run("dice", func(b *testing.B) {
		high := cards.Points(same[int]).AtLeast(27).InAll(cards.AllHands)
		for b.Loop() {
			combin.Must(die(6).Roll(slices.Repeat([]int{5}, 12)...).Given(high).Sampler(ctx)).Deal(nil)
		}
	})
	b.Run("table", func(b *testing.B) {
		seven := cards.Or(ofAKind(4), flush()).Indicator().With(0).SumOver(cards.AllHands).Exactly(7)
		for b.Loop() {
			combin.Must(holdem(cards.Standard(), 9).Given(seven).Sampler(ctx)).Deal(nil)
		}
	})
}
