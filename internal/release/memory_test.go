package release_test

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
)

// bytesAllocatedBy counts garbage too, so it bounds the peak from above.
func bytesAllocatedBy(work func()) int64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}

// bytesInUse is all that the process has taken from the system and not given back.
func bytesInUse() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}

// keepToAGigabyte fails the test if the process passes 1 GB before it ends. A cap set
// by ulimit would also count the addresses that earlier tests have left empty.
func keepToAGigabyte(t *testing.T) {
	t.Helper()
	keepTo(t, 1_000_000<<10)
}

func keepTo(t *testing.T, bytes uint64) {
	t.Helper()
	debug.FreeOSMemory()
	done, result := make(chan struct{}), make(chan uint64)
	go func() {
		var peak uint64
		for {
			select {
			case <-done:
				result <- max(peak, bytesInUse())
				return
			case <-time.After(5 * time.Millisecond):
				peak = max(peak, bytesInUse())
			}
		}
	}()
	t.Cleanup(func() {
		close(done)
		peak := <-result
		t.Logf("%s peaked at %d MB", t.Name(), peak>>20)
		assert.Less(t, peak, bytes)
	})
}

func TestLimitsOfACardBudget(t *testing.T) {
	skipUnlessLimits(t)
	const budget = 64 << 20
	ctx, deck := t.Context(), cards.Standard()
	self := func(n int) int { return n }
	pairs, suits := cards.OfAKind(2, cards.Card.Rank), cards.OfAKind(5, cards.Card.Suit)
	packs := cards.NewDeck[int]().Add(0, 200).Add(1, 80).Add(2, 60).Add(3, 50).Add(4, 40).Deal(slices.Repeat([]int{8}, 40)...)
	for name, refused := range map[string]func() error{
		"rows": func() error {
			return errorOf(deck.Deal(13, 13, 13, 13).WithBudget(budget).Dist(ctx, cards.Sum(pairs, suits).SumOver(cards.AllHands)))
		},
		"moves": func() error {
			return errorOf(packs.WithBudget(budget).Dist(ctx, cards.OfAKind(2, self).SumOver(cards.AllHands)))
		},
		"boards": func() error {
			run := cards.LongestRun(1, cards.Card.Rank, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14)
			return errorOf(deck.Deal(5, 9, 9, 9).WithBudget(budget).Dist(ctx, cards.Sum(run, suits).With(0).SumOver(cards.AllHands)))
		},
		"values": func() error {
			return errorOf(cards.NewDeck(span(0, 25)...).Deal(13).WithBudget(budget).Dist(ctx, cards.Points(func(c int) int { return 1 << c })))
		},
	} {
		t.Run(name, func(t *testing.T) {
			keepTo(t, budget*5/2)
			require.ErrorIs(t, refused(), cards.ErrTooLarge)
		})
	}
}
