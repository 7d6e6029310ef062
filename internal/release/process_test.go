package release_test

import (
	"context"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin/process"
)

// oneTurn returns the error of a game of a single turn.
func oneTurn(ctx context.Context, turn func(t *process.Turn)) error {
	return errorOf(process.New(0, func(t *process.Turn, _ int) (int, bool) {
		turn(t)
		return 0, false
	}).Mean(ctx))
}

func processLimits(ctx context.Context) []limit {
	return []limit{
		{"questions in a turn", 2000, 2001, func(n int) error {
			return oneTurn(ctx, func(t *process.Turn) {
				for i := 0; i < n && t.Die(2) == 1; i++ {
					t.Score(1)
				}
			})
		}},
		{"sides of a die", 3e6, 1<<24 + 1, func(n int) error { return oneTurn(ctx, func(t *process.Turn) { t.Score(t.Die(n)) }) }},
		{"turns of After", 1 << 20, 1<<20 + 1, func(n int) error {
			clock := process.New(0, func(_ *process.Turn, hour int) (int, bool) { return (hour + 1) % 12, true })
			return errorOf(clock.After(ctx, n, func(hour int) int { return hour }))
		}},
	}
}

func TestProcessWorkPastALimitIsRefusedBeforeItIsDone(t *testing.T) {
	checkWorkPast(t, processLimits(t.Context()), 1<<20)
}

func TestProcessWorkAtALimit(t *testing.T) {
	skipUnlessLimits(t)
	ctx := t.Context()
	// These limits can only be passed by doing the work.
	found := []limit{
		{"ways of a turn", 1 << 12, 1<<12 + 1, func(n int) error {
			return oneTurn(ctx, func(t *process.Turn) { t.Score(t.Die(1<<12) + t.Die(n)) })
		}},
		{"states", 2e6, math.MaxInt32, func(n int) error {
			return errorOf(process.New(0, func(_ *process.Turn, s int) (int, bool) { return s + 1, s < n }).Mean(ctx))
		}},
		{"what states refer to", 20_000, math.MaxInt32, func(n int) error {
			return errorOf(process.New("", func(_ *process.Turn, s string) (string, bool) { return strings.Repeat("x", len(s)+1), len(s) < n }).Mean(ctx))
		}},
		{"arithmetic", 100, 500, func(n int) error { return errorOf(walkToTheEdge(n).Mean(ctx)) }},
	}
	checkWorkUnder(t, append(processLimits(ctx), found...))
	for _, l := range found {
		t.Run("past the "+l.name, func(t *testing.T) {
			keepToAGigabyte(t)
			require.ErrorIs(t, l.work(int(l.over)), process.ErrTooLarge)
		})
	}
}

// walkToTheEdge counts the steps from the middle of a square.
func walkToTheEdge(side int) process.Process[[2]int] {
	return process.New([2]int{side / 2, side / 2}, func(t *process.Turn, at [2]int) ([2]int, bool) {
		t.Score(1)
		at[t.Die(2)-1] += 2*t.Die(2) - 3
		return at, min(at[0], at[1]) >= 0 && max(at[0], at[1]) < side
	})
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
