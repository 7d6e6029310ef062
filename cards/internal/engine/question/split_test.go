package question_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

func isPoints(leaf *et.Term) bool { return leaf.Op == question.Points }

func TestSplitGivesEachSideWhatItCanCheck(t *testing.T) {
	given := et.Min(et.Of(et.Min(et.AtLeast(pairs, 1), et.Has(4)), 0), et.Of(et.AtLeast(et.Sum(pairs, a), 4), 1))
	split := et.Ask(et.Deck(6, 4), []int{4, 4}, given).Split(isPoints, et.Meter())
	assert.Equal(t, "Of[0](Groups[0 1 2][0 1 2]≥1)", form(split.Sides[0].Given))
	assert.Equal(t, "[Of[1](Groups[0 1 2][0 1 2])]", fmt.Sprint(split.Sides[0].Stats))
	// Four cards make two pairs at most, so the count has to bring the other two.
	assert.Equal(t, "Min(Of[0](Count[4]≥1), Of[1](Count[0]≥2))", form(split.Sides[1].Given))
	assert.Equal(t, "[Of[1](Count[0])]", fmt.Sprint(split.Sides[1].Stats))
	assert.True(t, split.Join([]int{1}, []int{3}, nil))
	assert.False(t, split.Join([]int{1}, []int{2}, nil))
}

func TestJoinUndoesSplit(t *testing.T) {
	for name, q := range et.Questions(300) {
		simplified := et.Simplify(q)
		if slices.ContainsFunc(simplified.Roots(), (*et.Term).MayOverflow) {
			continue
		}
		split := simplified.Split(isPoints, et.Meter())
		first, second := split.Sides[0], split.Sides[1]
		require.False(t, second.Uses(question.Map), name)
		stats := make([]int, len(q.Stats))
		for deal := range et.Deals(q) {
			holds := deal.Value(first.Given) == 1 && deal.Value(second.Given) == 1 &&
				split.Join(deal.Values(first.Stats), deal.Values(second.Stats), stats)
			if holds != (deal.Value(q.Given) == 1) || holds && !slices.Equal(stats, deal.Values(q.Stats)) {
				t.Fatalf("%s: got %v and %v on %v", name, holds, stats, deal)
			}
		}
	}
}
