package release_test

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
)

const widePokerRange = "22+, A2s+, KTs+, QTs+, JTs, ATo+, KQo"

// pokerTable seats so many players with one range.
func pokerTable(players int, text string) poker.Table {
	return poker.Table{Players: slices.Repeat([]poker.Range{combin.Must(poker.ParseRange(text))}, players)}
}

func pokerLimits(ctx context.Context) []limit {
	return []limit{
		{"ParseRange", 256 << 10, 256<<10 + 4, func(n int) error { return errorOf(poker.ParseRange(strings.Repeat("22+,", n/4))) }},
		{"digits of a weight", 100, 101, func(n int) error { return errorOf(poker.ParseRange("AA:0." + strings.Repeat("3", n))) }},
		{"Showdown", 3, 4, func(n int) error { return errorOf(pokerTable(n, widePokerRange).Showdown(ctx)) }},
		{"poker Sampler", 8, 10, func(n int) error { return errorOf(pokerTable(n, "TT+, AQ+").Sampler(ctx)) }},
	}
}

func TestPokerWorkPastALimitIsRefusedBeforeItIsDone(t *testing.T) {
	checkWorkPast(t, pokerLimits(t.Context()), 16<<20)
}

func TestPokerWorkUnderALimitFinishes(t *testing.T) {
	skipUnlessLimits(t)
	checkWorkUnder(t, pokerLimits(t.Context()))
	t.Run("random against random", func(t *testing.T) {
		var s poker.Showdown
		assert.Less(t, bytesAllocatedBy(func() { s = combin.Must(pokerTable(2, "random").Showdown(t.Context())) }), int64(100e6))
		assert.Equal(t, "2781381002400 1/2", fmt.Sprint(s.Deals(), s.Shares()[0].Equity))
	})
}

func TestTheAdviceForNineWideRangesWorks(t *testing.T) {
	table := pokerTable(9, widePokerRange)
	_, err := table.Showdown(t.Context())
	require.ErrorIs(t, err, poker.ErrTooLarge)
	require.ErrorContains(t, err, "Table.Sampler")
	assert.Len(t, combin.Must(table.Sampler(t.Context())).Deal(nil), 10)
}

func TestTheLongestRangeReadsBack(t *testing.T) {
	var deck []cards.Card
	var text strings.Builder
	for card := range cards.Standard().All() {
		for _, other := range deck {
			fmt.Fprintf(&text, "%v%v:0.%099d1 ", card, other, text.Len())
		}
		deck = append(deck, card)
	}
	longest := combin.Must(poker.ParseRange(text.String()))
	assert.Equal(t, longest, combin.Must(poker.ParseRange(longest.String())))
}

// A showdown takes all its memory at the start, so a part of a long one shows how much.
func TestAShowdownStopsAndStaysSmall(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	flop := pokerTable(3, "random")
	flop.Board = combin.Must(cards.ParseCards("2h 7h Jc"))
	ten := poker.Table{}
	for text := range strings.FieldsSeq("AK AQ KQ JT J9 T9 87 86 76 55") {
		ten.Players = append(ten.Players, combin.Must(poker.ParseRange(text+":0.123456789")))
	}
	for _, table := range []poker.Table{pokerTable(2, "random"), flop, ten} {
		// The estimate asks up to 4,096 times, so the last of these cuts the count itself.
		for _, asks := range []int64{0, 1, 40, 4500} {
			before, ctx := runtime.NumGoroutine(), newFuse(t.Context(), asks)
			spent := bytesAllocatedBy(func() { require.ErrorIs(t, errorOf(table.Showdown(ctx)), context.Canceled, "after %d", asks) })
			assert.Less(t, spent, int64(100e6))
			assert.GreaterOrEqual(t, ctx.left.Load(), int64(-10), "it went on asking")
			assertNoMoreGoroutines(t, before)
		}
	}
}

func TestAPokerSamplerStops(t *testing.T) {
	for _, asks := range []int64{0, 1, 3} {
		require.ErrorIs(t, errorOf(pokerTable(10, "TT+, AQ+").Sampler(newFuse(t.Context(), asks))), context.Canceled)
	}
}
