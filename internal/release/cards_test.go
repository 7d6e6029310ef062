package release_test

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
)

// Listing every deal at a limit takes minutes, so these two stop at the first.

func startEach(ctx context.Context, deal cards.Deal[int]) error {
	called := false
	err := deal.Each(ctx, func([][]int, *big.Int) bool {
		called = true
		return false
	})
	if called == (err != nil) {
		return errors.New("want either a deal, or a refusal before any call")
	}
	return err
}

func startScore(ctx context.Context, deal cards.Deal[int]) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var called atomic.Bool
	_, err := deal.Dist(ctx, cards.Score(func(hand []int) int {
		called.Store(true)
		cancel()
		return len(hand)
	}))
	if called.Load() && errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func cardLimits(ctx context.Context) []limit {
	pairs := func(n int) cards.Deal[int] { return cards.NewDeck(span(1, n)...).Deal(2) }
	halves := func(n int) cards.Deal[int] { return cards.NewDeck[int]().Add(0, n).Add(1, n).Deal(n) }
	return []limit{
		{"rolls", 1 << 24, 1<<24 + 1, func(n int) error { return errorOf(cards.NewDeck(1).Roll(n/2, n-n/2).Prob(ctx, cards.Has(1))) }},
		{"bits of a Roll", 1 << 20, 1<<20 + 1, func(n int) error { return errorOf(cards.NewDeck(0, 1).Roll(n).Prob(ctx, cards.Has(1))) }},
		// C(92682, 2) is just under 2³².
		{"deals of Each", 92_682, 92_683, func(n int) error { return startEach(ctx, pairs(n)) }},
		{"deals of Score", 92_682, 92_683, func(n int) error { return startScore(ctx, pairs(n)) }},
		// There are n+1 deals of n cards each, and the limit is 2³⁸ cards in all.
		{"cards of Each", 1<<19 - 1, 1 << 19, func(n int) error { return startEach(ctx, halves(n)) }},
		{"Sampler", 1 << 24, 1<<24 + 1, func(n int) error {
			sampler, err := cards.NewDeck(1).Add(0, n).Deal(n).Sampler(ctx)
			if err == nil && len(sampler.Deal(nil)[0]) != n {
				return errors.New("the hand is short")
			}
			return err
		}},
		// Roles that all share card 0 make 2ⁿ−1 combinations.
		{"Fills", 14, 15, func(n int) error {
			var roles []cards.Match[int]
			for own := 1; own <= n; own++ {
				roles = append(roles, cards.Is(0, own))
			}
			return errorOf(cards.NewDeck(span(0, n)...).Deal(n).Prob(ctx, cards.Fills(roles...)))
		}},
		{"holdback", 4096, 4097, func(n int) error {
			holdback := new(big.Rat).SetFrac(big.NewInt(1), new(big.Int).Lsh(big.NewInt(1), uint(n-1)))
			return errorOf(sampleGame().WithHoldback(holdback).BombProb(ctx))
		}},
		{"DrawsUntil", 1 << 20, 1<<20 + 1, func(n int) error {
			return errorOf(cards.NewDeck(1).Add(0, n-1).DrawsUntil(ctx, cards.Has(1)))
		}},
		{"ParseDeal", 1 << 20, 1<<20 + 1, func(n int) error {
			const tag = `[Deal "E:AK2.QJ3.T987.654 - - -"]`
			return errorOf(cards.ParseDeal(strings.Repeat("\n", n-len(tag)) + tag))
		}},
	}
}

// cardSearches are too long to end before a fuse does.
func cardSearches() map[string]func(context.Context) error {
	deck, many := cards.Standard(), cards.NewDeck(span(0, 39)...)
	flush := cards.OfAKind(5, cards.Card.Suit).AtLeast(1)
	pairs := cards.OfAKind(2, cards.Card.Rank)
	table := deck.Deal(5, 2, 2, 2, 2, 2, 2, 2, 2, 2)
	return map[string]func(context.Context) error{
		"Each": func(ctx context.Context) error {
			return deck.Deal(7).Each(ctx, func([][]cards.Card, *big.Int) bool { return true })
		},
		"Draw": func(ctx context.Context) error {
			self := func(n int) int { return n }
			return errorOf(cards.Draw(ctx, many, self, 0, func(sum, card int) (int, bool) { return sum + card, sum < 400 }, self))
		},
		"DrawsUntil of a threshold": func(ctx context.Context) error {
			return errorOf(deck.DrawsUntil(ctx, cards.And(flush, pairs.AtLeast(6))))
		},
		"DrawsUntil of an exact sum": func(ctx context.Context) error {
			return errorOf(many.DrawsUntil(ctx, cards.Points(func(c int) int { return c - 20 }).Exactly(100)))
		},
		"a shared board": func(ctx context.Context) error {
			return errorOf(table.Prob(ctx, cards.And(flush, pairs.AtLeast(1)).With(0).InAny(cards.AllHands)))
		},
		"Roll": func(ctx context.Context) error {
			return errorOf(many.Roll(200).Dist(ctx, cards.Points(func(c int) int { return c * c })))
		},
	}
}

// Scores run on several cores, which wait on the context's Done and so burn no fuse.
// Here the score itself ends the context.
func TestScoresStopAndLeaveNoGoroutine(t *testing.T) {
	deck := cards.Standard()
	for name, search := range map[string]func(context.Context, cards.Stat[cards.Card]) error{
		"Dist": func(ctx context.Context, s cards.Stat[cards.Card]) error { return errorOf(deck.Deal(7).Dist(ctx, s)) },
		"a shared board": func(ctx context.Context, s cards.Stat[cards.Card]) error {
			return errorOf(deck.Deal(3, 1, 2).Dist(ctx, s.With(0).SumOver(cards.AllHands)))
		},
		"Sampler": func(ctx context.Context, s cards.Stat[cards.Card]) error {
			return errorOf(deck.Deal(7).Given(s.AtMost(1)).Sampler(ctx))
		},
		"Each, with no deal to show": func(ctx context.Context, s cards.Stat[cards.Card]) error {
			return deck.Deal(3, 3).Given(s.Of(0, 1).AtMost(1)).Each(ctx, func([][]cards.Card, *big.Int) bool { return true })
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, last := range []int64{1, 50_000} {
				ctx, cancel := context.WithCancel(t.Context())
				var calls, atCancel atomic.Int64
				lowest := cards.Score(func(hand []cards.Card) int {
					if calls.Add(1) == last {
						cancel()
						atCancel.Store(calls.Load())
					}
					return int(slices.MinFunc(hand, byRank).Rank())
				})
				before := runtime.NumGoroutine()
				require.ErrorIs(t, search(ctx, lowest), context.Canceled, "after %d", last)
				assert.Less(t, calls.Load()-atCancel.Load(), int64(10_000*runtime.GOMAXPROCS(0)), "it went on scoring")
				assertNoMoreGoroutines(t, before)
				cancel()
			}
		})
	}
}

func byRank(a, b cards.Card) int { return cmp.Compare(a.Rank(), b.Rank()) }

// A watch is a context that notes the most objects allocated between two looks at
// it. That measures work as a clock would, but alike on any machine.
type watch struct {
	context.Context
	looks            int
	objects, longest uint64
}

func (w *watch) Err() error {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:objects"}}
	metrics.Read(sample)
	now := sample[0].Value.Uint64()
	if w.looks > 0 {
		w.longest = max(w.longest, now-w.objects)
	}
	w.looks++
	w.objects = now
	return w.Context.Err()
}

// wideDist deals half of a deck, where every hand has a value of its own. So much of
// its work comes after the counting.
func wideDist(ctx context.Context, size int) error {
	return errorOf(cards.NewDeck(span(0, size-1)...).Deal(size/2).Dist(ctx, cards.Points(func(c int) int { return 1 << c })))
}

func TestAWideDistWatchesItsContextToTheEnd(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // Workers look at a context of their own.
	size := 22
	if testing.Short() {
		size = 18
	}
	w := &watch{Context: t.Context()}
	require.NoError(t, wideDist(w, size))
	require.NoError(t, w.Err()) // This takes in the work after the last look.
	assert.Less(t, w.longest, uint64(20_000), "each value takes an object or two")
}

func TestAWideDistHeedsItsLastLookAtItsContext(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	w := &watch{Context: t.Context()}
	require.NoError(t, wideDist(w, 16))
	require.ErrorIs(t, wideDist(newFuse(t.Context(), int64(w.looks-1)), 16), context.Canceled)
}
