package doudizhu_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

// fewestBySearch is a memoised search over Plays. Some play must take the lowest
// card, and their order does not matter, so it tries only those.
func fewestBySearch(rules ddz.Rules, ranks []ddz.Rank) int {
	memo := map[string]int{"": 0}
	var search func(ranks []ddz.Rank) int
	search = func(ranks []ddz.Rank) int {
		key := ddz.FormatHand(ranks)
		if fewest, ok := memo[key]; ok {
			return fewest
		}
		fewest := len(ranks)
		for p := range combin.Must(rules.Plays(ranks)) {
			if played := p.Ranks(); played[0] == ranks[0] {
				fewest = min(fewest, 1+search(without(ranks, played...)))
			}
		}
		memo[key] = fewest
		return fewest
	}
	return search(slices.Sorted(slices.Values(ranks)))
}

// checkedFewest returns the length of FewestPlays, once it is seen to be a legal split.
func checkedFewest(t require.TestingT, rules ddz.Rules, ranks []ddz.Rank) int {
	plays, err := rules.FewestPlays(ranks)
	require.NoError(t, err)
	var played []ddz.Rank
	for _, p := range plays {
		require.Equal(t, combin.Must(rules.NewPlay(p.Ranks())), p)
		played = append(played, p.Ranks()...)
	}
	require.ElementsMatch(t, ranks, played)
	return len(plays)
}

func TestKnownFewestPlays(t *testing.T) {
	for text, want := range map[string][3]int{
		"":                     {0, 0, 0},
		"5789TJAA":             {3, 3, 3},
		"Q425T3QBAT6QJ5Q27":    {6, 6, 6},
		"3334567899JQKA22B":    {8, 8, 8},
		"33334444555566667777": {2, 2, 1},
		"5555BR":               {2, 1, 1},
		"333344":               {1, 1, 2},
		"33377799":             {2, 2, 1},
		"3334445556667778":     {2, 1, 2},
		"3456777789K":          {2, 2, 2}, // The bomb is broken up.
		"334455999JJJKKK":      {3, 3, 3}, // The run makes kickers.
	} {
		for i, rules := range allRules {
			assert.Equal(t, want[i], checkedFewest(t, rules, hand(text)), "%v: %s", rules, text)
			assert.Equal(t, want[i], fewestBySearch(rules, hand(text)), "%v: %s", rules, text)
		}
	}
	require.ErrorContains(t, errorOf(ddz.FewestPlays(wholeDeck()[:21])), "21 cards")
	require.ErrorContains(t, errorOf(ddz.FewestPlays(slices.Repeat(hand("7"), 5))), "a fifth 7")
}

func TestFewestPlaysMatchesASearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dealt := rapid.Permutation(wholeDeck()).Draw(t, "deck")[:rapid.SampledFrom([]int{17, 20}).Draw(t, "size")]
		for _, ranks := range [][]ddz.Rank{dealt, crowdedHand(t)} {
			rules := rapid.SampledFrom(allRules).Draw(t, "rules")
			require.Equal(t, fewestBySearch(rules, ranks), checkedFewest(t, rules, ranks), ddz.FormatHand(ranks))
		}
	})
}
