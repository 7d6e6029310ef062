package point24_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

func BenchmarkSolve(b *testing.B) {
	for _, bench := range []struct {
		name     string
		hands    [][]int
		solvable int
	}{
		{"every4", hands(4), 1362},
		{"every5", hands(5), 6104},
		{"every6", hands(6), 18554},
	} {
		b.Run(bench.name, func(b *testing.B) {
			for b.Loop() {
				solvable := 0
				for _, hand := range bench.hands {
					if _, err := point24.New(hand...).Solve(ctx); err == nil {
						solvable++
					}
				}
				require.Equal(b, bench.solvable, solvable)
			}
		})
	}
	for _, bench := range []struct {
		name     string
		puzzle   point24.Puzzle
		solvable bool
	}{
		{"countdown", point24.Countdown(952, []int{25, 50, 75, 100, 3, 6}), true},
		{"impossible7", point24.New(2, 3, 5, 7, 11, 13, 17).WithTarget(500_009), false},
		{"impossible8", point24.New(2, 3, 5, 7, 11, 13, 17, 19).WithTarget(9_000_011), false},
	} {
		b.Run(bench.name, func(b *testing.B) {
			for b.Loop() {
				_, err := bench.puzzle.Solve(ctx)
				require.Equal(b, bench.solvable, !errors.Is(err, point24.ErrNoSolution))
			}
		})
	}
}

func BenchmarkSolutions(b *testing.B) {
	b.Run("every4", func(b *testing.B) {
		all := hands(4)
		for b.Loop() {
			count := 0
			for _, hand := range all {
				count += len(combin.Must(point24.New(hand...).Solutions(ctx)))
			}
			require.Equal(b, 3017, count)
		}
	})
	b.Run("1to7", func(b *testing.B) {
		count := 0
		for b.Loop() {
			count = len(combin.Must(point24.New(upTo(7)...).Solutions(ctx)))
		}
		b.ReportMetric(float64(count), "solutions")
	})
}

func BenchmarkClosest(b *testing.B) {
	for b.Loop() {
		combin.Must(point24.Countdown(831, []int{100, 75, 50, 25, 1, 1}).Closest(ctx))
	}
}

func BenchmarkSurvey(b *testing.B) {
	b.Run("countdown", func(b *testing.B) {
		for b.Loop() {
			require.Equal(b, 13243, combin.Must(countdownSurvey().Run(ctx)).Hands())
		}
	})
	b.Run("every6", func(b *testing.B) {
		for b.Loop() {
			combin.Must(point24.Survey{Pool: upTo(13), Size: 6, Replace: true}.Run(ctx))
		}
	})
}

func BenchmarkConstruct(b *testing.B) {
	for name, size := range map[string]int{"1e5": 1e5, "1e6": 1e6} {
		b.Run(name, func(b *testing.B) {
			cards := randomCards(size)
			for b.Loop() {
				combin.Must(point24.Construct(cards))
			}
		})
	}
}
