package peers

import (
	"fmt"
	"math"
	"math/big"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	gonum "gonum.org/v1/gonum/stat/combin"

	"github.com/reckon/reckon/combin"
)

// race times the two in turn, and reports the best round of each. A round
// lasts some milliseconds, so that it pays for its own garbage.
func race(b *testing.B, ours, theirs func()) {
	b.Helper()
	best := [2]float64{math.Inf(1), math.Inf(1)}
	for b.Loop() {
		for side, run := range []func(){ours, theirs} {
			start, calls := time.Now(), 0.0
			for ; time.Since(start) < 10*time.Millisecond; calls++ {
				run()
			}
			best[side] = min(best[side], time.Since(start).Seconds()*1e6/calls)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(best[0], "µs/reckon")
	b.ReportMetric(best[1], "µs/peer")
	b.ReportMetric(best[0]/best[1], "time/peer's")
}

func BenchmarkBinomial(b *testing.B) {
	for _, n := range []int{1e3, 2e3, 5e3, 1e4, 2e4, 5e4, 1e5, 2e5, 5e5, 1e6} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			var ours *big.Int
			theirs := newInteger()
			defer theirs.free()
			race(b, func() { ours = combin.Must(combin.Binomial(n, n/2)) }, func() { theirs.binomial(n, n/2) })
			require.Zero(b, ours.Cmp(theirs.big()))
		})
	}
}

func BenchmarkFairTail(b *testing.B) {
	for _, n := range []int{1e4, 1e5, 1e6} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			var ours *big.Rat
			theirs := newInteger()
			defer theirs.free()
			race(b, func() { ours = combin.Must(combin.BinomialAtLeast(n, 3*n/4, big.NewRat(1, 2))) }, func() { theirs.tail(n, 3*n/4) })
			count := new(big.Int).Lsh(ours.Num(), uint(n+1-ours.Denom().BitLen()))
			require.Zero(b, count.Cmp(theirs.big()))
		})
	}
}

// Reckon's answer is always in lowest terms. GMP is timed both with that step
// and without it.
func BenchmarkHypergeometricTail(b *testing.B) {
	for _, c := range []struct{ population, marked, draws, k int }{
		{1e6, 1e5, 20_000, 2100}, {1e5, 50_000, 50_000, 25_200}, {1e9, 3e8, 20_000, 6100},
		{1e7, 1e6, 200_000, 20_300}, {1e6, 500_000, 500_000, 250_600},
	} {
		for _, reduced := range []bool{true, false} {
			b.Run(fmt.Sprintf("%dof%d/reduced=%t", c.draws, c.population, reduced), func(b *testing.B) {
				var ours *big.Rat
				count, total := newInteger(), newInteger()
				defer count.free()
				defer total.free()
				race(b, func() { ours = combin.Must(combin.HypergeometricAtLeast(c.population, c.marked, c.draws, c.k)) }, func() {
					count.hypergeometricTail(total, c.population, c.marked, c.draws, c.k)
					if reduced {
						count.reduce(total)
					}
				})
				count.reduce(total)
				require.Zero(b, ours.Num().Cmp(count.big()))
				require.Zero(b, ours.Denom().Cmp(total.big()))
			})
		}
	}
}

// Each side adds up the last index of every item.
func BenchmarkScan(b *testing.B) {
	scan := func(f combin.Family) (sum int) {
		for item := range f.Scan() {
			sum += item[len(item)-1]
		}
		return sum
	}
	var ours, theirs int
	b.Run("combinations(24,12)", func(b *testing.B) {
		race(b, func() { ours = scan(combin.Must(combin.Combinations(24, 12))) }, func() {
			theirs = 0
			for item, g := make([]int, 12), gonum.NewCombinationGenerator(24, 12); g.Next(); {
				theirs += g.Combination(item)[11]
			}
		})
		require.Equal(b, theirs, ours)
	})
	b.Run("permutations(9)", func(b *testing.B) {
		race(b, func() { ours = scan(combin.Must(combin.Permutations(9, 9))) }, func() {
			theirs = 0
			for item, g := make([]int, 9), gonum.NewPermutationGenerator(9, 9); g.Next(); {
				theirs += g.Permutation(item)[8]
			}
		})
		require.Equal(b, theirs, ours)
	})
}
