package ranking

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestUnrankGivesEachHandThatScanDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ordered := rapid.Bool().Draw(t, "ordered")
		r := New(rapid.SliceOfN(rapid.IntRange(1, 4), 1, 5).Draw(t, "copies"), rapid.IntRange(1, 4).Draw(t, "size"), ordered)
		var scanned, unranked [][]int
		for hand := range r.Scan {
			scanned = append(scanned, slices.Clone(hand))
		}
		for rank := range r.Count() {
			hand := make([]int, r.size)
			r.Unrank(hand, rank)
			unranked = append(unranked, hand)
		}
		if ordered {
			slices.SortFunc(unranked, slices.Compare)
		}
		require.Equal(t, scanned, unranked)
	})
}

func TestCounts(t *testing.T) {
	deck := slices.Repeat([]int{4}, 13)
	assert.EqualValues(t, 1820, New(deck, 4, false).Count())
	assert.EqualValues(t, 13*13*13*13, New(deck, 4, true).Count())
	assert.Equal(t, uint64(TooMany), New(slices.Repeat([]int{10}, 100), 10, true).Count())
}
