package cards_test

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

func TestAdviceNamesOnlyWhatApplies(t *testing.T) {
	small, pairs := bridge().WithBudget(200_000), cards.OfAKind(2, card.Rank)
	mixed := cards.Sum(pairs, cards.OfAKind(5, card.Suit)).SumOver(cards.AllHands)
	score, goOn := cards.Score(rankSum), func([][]card, *big.Int) bool { return true }
	all := []string{"cut across", "its Fold", "its Map", "one event", "Sampler", "WithBudget", "without Score", "narrow a hand", "loosen"}
	for want, err := range map[string]error{
		"cut across, one event, Sampler, WithBudget": errorOf(small.Dist(ctx, mixed)),
		"cut across, its Map, Sampler, WithBudget":   errorOf(small.Prob(ctx, mixed.Map(same[int]).AtLeast(9))),
		"its Fold, one event, Sampler, WithBudget":   errorOf(small.Dist(ctx, mostOfARank().SumOver(cards.AllHands))),
		"cut across, WithBudget, loosen":             errorOf(small.Given(mixed.AtLeast(30)).Sampler(ctx)),
		"Sampler, without Score, narrow a hand":      errorOf(bridge().Dist(ctx, score.Of(0))),
		"Sampler, narrow a hand":                     bridge().Each(ctx, goOn),
		"Sampler":                                    bridge().Given(length(cards.Spades).AtLeast(12).Of(0)).Each(ctx, goOn),
	} {
		require.ErrorIs(t, err, cards.ErrTooLarge, want)
		text := strings.Replace(err.Error(), "no likely budget", "WithBudget", 1)
		for _, advice := range all {
			assert.Equal(t, strings.Contains(want, advice), strings.Contains(text, advice), "%q in: %v", advice, err)
		}
	}
}

func TestTheAdvisedBudgetWillDo(t *testing.T) {
	points, trips := highCardPoints(), cards.OfAKind(3, card.Rank)
	for _, stats := range [][]cards.Stat[card]{
		{points.Of(0), points.Of(1), points.Of(2)},
		{trips.Of(0), trips.Of(1), trips.Of(2)},
	} {
		err := errorOf(bridge().WithBudget(1<<18).Joint(ctx, stats...))
		require.ErrorIs(t, err, cards.ErrTooLarge)
		advised := regexp.MustCompile(`WithBudget\((\d+) << 20\)`).FindStringSubmatch(err.Error())
		require.NotNil(t, advised, err)
		require.NoError(t, errorOf(bridge().WithBudget(combin.Must(strconv.Atoi(advised[1]))<<20).Joint(ctx, stats...)), "%v", err.Error())
	}
}
