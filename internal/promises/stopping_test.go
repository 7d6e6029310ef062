package promises_test

import (
	"cmp"
	"context"
	"maps"
	"math"
	"math/big"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
	"github.com/reckon/reckon/point24"
)

// A fuse is a context that ends once it has been asked so many times, which
// cuts a search at the same point on any machine.
type fuse struct {
	context.Context
	cancel context.CancelFunc
	left   atomic.Int64
}

func newFuse(parent context.Context, asks int64) *fuse {
	f := new(fuse)
	f.Context, f.cancel = context.WithCancel(parent)
	f.left.Store(asks)
	return f
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		f.cancel()
	}
	return f.Context.Err()
}

func searches() map[string]func(context.Context) error {
	hard := point24.New(2, 3, 5, 7, 11, 13, 17).WithTarget(500_009)
	rich := point24.New(span(1, 7)...)
	table := cards.Standard().Deal(13, 13, 13, 13)
	mixed := cards.Sum(cards.OfAKind(2, cards.Card.Rank), cards.OfAKind(5, cards.Card.Suit)).SumOver(cards.AllHands)
	var groups [][]int
	for i := range 20 {
		groups = append(groups, []int{i, i + 1, (i*7 + 3) % 40})
	}
	return map[string]func(context.Context) error{
		"Solve":      func(ctx context.Context) error { return errorOf(hard.Solve(ctx)) },
		"Solve huge": func(ctx context.Context) error { return errorOf(hard.WithTarget(math.MaxInt).Solve(ctx)) },
		"Solve long": func(ctx context.Context) error {
			return errorOf(point24.New(slices.Repeat([]int{7}, 1e6)...).Solve(ctx))
		},
		"Solutions":  func(ctx context.Context) error { return errorOf(rich.Solutions(ctx)) },
		"Closest":    func(ctx context.Context) error { return errorOf(hard.Closest(ctx)) },
		"Difficulty": func(ctx context.Context) error { return errorOf(rich.Difficulty(ctx)) },
		"Survey": func(ctx context.Context) error {
			return errorOf(point24.Survey{Pool: span(1, 30), Size: 6}.Run(ctx))
		},
		"Survey of Countdown": func(ctx context.Context) error {
			return errorOf(point24.Survey{Pool: span(1, 20), Size: 6, Targets: span(100, 999), Rules: point24.Countdown(0, nil).Rules()}.Run(ctx))
		},
		"Generator": func(ctx context.Context) error {
			return errorOf(point24.Generator{Pool: span(1, 99), Size: 4, MinSolutions: 99}.Take(ctx, nil, 1))
		},
		"Dist":    func(ctx context.Context) error { return errorOf(table.Dist(ctx, mixed)) },
		"Sampler": func(ctx context.Context) error { return errorOf(table.Given(mixed.Exactly(28)).Sampler(ctx)) },
		"InclusionExclusion": func(ctx context.Context) error {
			return errorOf(cards.NewDeck(span(0, 39)...).Deal(30).InclusionExclusion(ctx, groups...))
		},
	}
}

func assertNoMoreGoroutines(t *testing.T, before int) {
	t.Helper()
	// A goroutine that has signalled its end may take a moment to go.
	for wait := 0; runtime.NumGoroutine() > before && wait < 1000; wait++ {
		time.Sleep(time.Millisecond)
	}
	assert.LessOrEqual(t, runtime.NumGoroutine(), before)
}

func TestSearchesStopAndLeaveNoGoroutine(t *testing.T) {
	all := searches()
	maps.Copy(all, cardSearches())
	for name, search := range all {
		t.Run(name, func(t *testing.T) {
			for _, asks := range []int64{0, 1, 3, 40} {
				before, ctx := runtime.NumGoroutine(), newFuse(t.Context(), asks)
				require.ErrorIs(t, search(ctx), context.Canceled, "after %d", asks)
				assert.GreaterOrEqual(t, ctx.left.Load(), int64(-10), "it went on asking")
				assertNoMoreGoroutines(t, before)
			}
		})
	}
}

// Memory is reused between searches, so a cut one must leave nothing behind.
func TestACancelledSearchSpoilsNoLaterOne(t *testing.T) {
	p := point24.New(1, 3, 4, 6, 9, 11)
	want := combin.Must(p.Solutions(t.Context()))
	for asks := int64(0); ; asks += 1 + asks/8 {
		got, err := p.Solutions(newFuse(t.Context(), asks))
		if err == nil {
			require.Equal(t, want, got)
			return
		}
		require.ErrorIs(t, err, context.Canceled)
		require.Equal(t, want, combin.Must(p.Solutions(t.Context())))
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

// Each method is cut at points all through its work, and must then go no further. It looks at its
// context after each run of the rule, so any more looks than runs were made in the arithmetic.
func TestAProcessStopsAtAnyPoint(t *testing.T) {
	runs, self := 0, func(s int) int { return s }
	gambler := func(ends, chooses bool) process.Process[int] {
		return process.New(150, func(t *process.Turn, chips int) (int, bool) {
			runs++
			t.Score(1)
			bet := 1
			if chooses {
				bet += t.Worst(2)
			}
			chips = min(max(chips+bet*(1-2*t.Pick(18, 20)), 0), 300)
			return chips, !ends || chips%300 != 0
		})
	}
	for name, search := range map[string]func(context.Context) error{
		"Mean":    func(ctx context.Context) error { return errorOf(gambler(true, false).Mean(ctx)) },
		"Solve":   func(ctx context.Context) error { return errorOf(gambler(true, true).Solve(ctx)) },
		"Final":   func(ctx context.Context) error { return errorOf(gambler(true, false).Final(ctx, self)) },
		"After":   func(ctx context.Context) error { return errorOf(gambler(false, false).After(ctx, 200, self)) },
		"LongRun": func(ctx context.Context) error { return errorOf(gambler(false, false).LongRun(ctx, self)) },
	} {
		runs = 0
		whole := newFuse(t.Context(), math.MaxInt64)
		require.NoError(t, search(whole), name)
		exploring, all := int64(runs), math.MaxInt64-whole.left.Load()
		assert.Greater(t, all, exploring+4, name)
		for _, asks := range []int64{0, 1, exploring / 2, exploring + 2, (exploring + all) / 2, all - 1} {
			ctx := newFuse(t.Context(), asks)
			require.ErrorIs(t, search(ctx), context.Canceled, "%s, after %d", name, asks)
			assert.EqualValues(t, -1, ctx.left.Load(), "%s went on asking", name)
		}
	}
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

func TestSearchesByOtherRulesStop(t *testing.T) {
	hard := point24.New(span(2, 7)...).WithTarget(1_987_654_323).WithRules(point24.Rules{Power: true, Join: true})
	row := point24.New(span(1, 9)...).WithTarget(100).WithRules(point24.Rules{Join: true, InOrder: true})
	large := point24.New(1009, 2311, 3137, 4177, 5323, 6733, 7919).WithTarget(987_654_321)
	part := combin.Must(point24.Parse("2/7"))
	for name, search := range map[string]func(context.Context) error{
		"Solve":         func(ctx context.Context) error { return errorOf(hard.Solve(ctx)) },
		"Complete":      func(ctx context.Context) error { return errorOf(hard.Complete(ctx, part)) },
		"Finish":        func(ctx context.Context) error { return errorOf(hard.Finish(ctx, "2/7 = 2/7")) },
		"Solutions":     func(ctx context.Context) error { return errorOf(row.Solutions(ctx)) },
		"Targets":       func(ctx context.Context) error { return errorOf(large.Targets(ctx, math.MinInt, math.MaxInt)) },
		"few Targets":   func(ctx context.Context) error { return errorOf(large.Targets(ctx, 1, 100)) },
		"large Solve":   func(ctx context.Context) error { return errorOf(large.Solve(ctx)) },
		"large Closest": func(ctx context.Context) error { return errorOf(large.Closest(ctx)) },
	} {
		for _, asks := range []int64{0, 1, 3, 40} {
			ctx := newFuse(t.Context(), asks)
			require.ErrorIs(t, search(ctx), context.Canceled, "%s, after %d", name, asks)
			assert.GreaterOrEqual(t, ctx.left.Load(), int64(-10), "%s went on asking", name)
		}
	}
}
