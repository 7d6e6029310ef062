package point24_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

// These benchmarks use only the first release's API, so that this file can be
// copied there and the two timed side by side.

var (
	twoDigits  = []int{11, 23, 31, 41, 53, 67, 79, 97}
	fourDigits = []int{1009, 2311, 3137, 4177, 5323, 6733, 7919, 9719}
)

func BenchmarkClosestOfSeven(b *testing.B) {
	for _, bench := range []struct {
		name    string
		numbers []int
	}{{"twoDigits", twoDigits[:7]}, {"fourDigits", fourDigits[:7]}} {
		b.Run(bench.name, func(b *testing.B) {
			p := point24.New(bench.numbers...).WithTarget(987_654_321)
			var e point24.Expr
			for b.Loop() {
				e = combin.Must(p.Closest(ctx))
			}
			miss, _ := distance(combin.Must(e.Value()), p.Target()).Float64()
			b.ReportMetric(miss, "miss")
		})
	}
}

func BenchmarkSolveEight(b *testing.B) {
	for _, bench := range []struct {
		name    string
		numbers []int
	}{{"twoDigits", twoDigits}, {"fourDigits", fourDigits}} {
		b.Run(bench.name, func(b *testing.B) {
			for b.Loop() {
				_, err := point24.New(bench.numbers...).WithTarget(1_987_654_323).Solve(ctx)
				require.ErrorIs(b, err, point24.ErrNoSolution)
			}
		})
	}
}

// Each round makes 2,000 puzzles of three numbers, with a target of 1 to 100.
func BenchmarkGenerator(b *testing.B) {
	for _, bench := range []struct {
		name  string
		rules point24.Rules
	}{{"classic", point24.Rules{}}, {"wholeSteps", point24.Rules{WholeSteps: true, PositiveSteps: true}}} {
		b.Run(bench.name, func(b *testing.B) {
			g := point24.Generator{Pool: upTo(100), Size: 3, Replace: true, Targets: upTo(100), Rules: bench.rules}
			for b.Loop() {
				combin.Must(g.Take(ctx, seeded(), 2000))
			}
		})
	}
}
