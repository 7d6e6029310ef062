package release_test

import (
	"context"
	"encoding/json"
	"math"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

func TestStoredOperatorsAndOrderOpen(t *testing.T) {
	data := combin.Must(os.ReadFile("testdata/point24-rules.json"))
	var s struct {
		Puzzles []point24.Puzzle
		Texts   []string
		Expr    point24.Expr
	}
	require.NoError(t, json.Unmarshal(data, &s))
	require.Equal(t, []point24.Puzzle{
		point24.New(1, 2, 5).WithRules(point24.Rules{Without: point24.Add | point24.Subtract, Power: true}),
		point24.New(3, 1, 2).WithTarget(33).WithRules(point24.Rules{Without: point24.Multiply | point24.Divide, Join: true, InOrder: true}),
	}, s.Puzzles)
	for i, text := range s.Texts {
		assert.Equal(t, s.Puzzles[i], combin.Must(point24.ParsePuzzle(text)))
		assert.Equal(t, text, s.Puzzles[i].String())
	}
	assert.Equal(t, "-510", combin.Must(s.Expr.Value()).RatString())
	assert.JSONEq(t, string(data), string(combin.Must(json.Marshal(s))))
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
