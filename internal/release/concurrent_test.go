package release_test

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/big"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

func errorOf[T any](_ T, err error) error { return err }

func span(low, high int) (numbers []int) {
	for n := low; n <= high; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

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
		"Sampler": func(ctx context.Context) error { return errorOf(table.Given(mixed.Exactly(20)).Sampler(ctx)) },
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

func TestSharedValuesAnswerAlikeOnAnyCores(t *testing.T) {
	ctx := t.Context()
	dist, family := combin.Must(combin.BinomialDist(40, big.NewRat(1, 3))), combin.Must(combin.Submultisets([]int{4, 4, 4}, 5))
	deal, bombs := doudizhu.Deck().Deal(17, 17), doudizhu.Bombs().SumOver(cards.AllHands)
	sampler, puzzle := combin.Must(deal.Sampler(ctx)), point24.New(2, 4, 8, 10)
	survey := point24.Survey{Pool: span(1, 9), Size: 4}
	tally := combin.Must(combin.Must(survey.Run(ctx)).For(24))
	ask := func() string {
		return fmt.Sprint(dist.Mean(), dist.AtLeast(20), combin.Must(family.Unrank(big.NewInt(7))), family.Count(),
			combin.Must(combin.Binomial(200_000, 100_000)).Text(32), combin.Must(combin.BinomialAtMost(9000, 2000, big.NewRat(1, 3))),
			combin.Must(deal.Dist(ctx, bombs)), len(sampler.Deal(nil)), combin.Must(puzzle.Solutions(ctx)), tally.Prob(),
			slices.Collect(combin.Must(combin.Must(survey.Run(ctx)).For(24)).Unsolvable()))
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := ask()
	runtime.GOMAXPROCS(7)
	got := make([]string, 6)
	var running sync.WaitGroup
	for i := range got {
		running.Add(1)
		go func() { defer running.Done(); got[i] = ask() }()
	}
	running.Wait()
	assert.Equal(t, slices.Repeat([]string{want}, len(got)), got)
}
