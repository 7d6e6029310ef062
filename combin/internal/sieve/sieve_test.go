package sieve

import (
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func isOddPrime(n uint32) bool {
	return n > 2 && big.NewInt(int64(n)).ProbablyPrime(0) // It is exact for small numbers.
}

func TestEveryLimit(t *testing.T) {
	var want []uint32
	for n := range uint32(6000) {
		if isOddPrime(n) {
			want = append(want, n)
		}
		require.True(t, slices.Equal(want, slices.Collect(sift(n).OddPrimes(0, n))), "up to %d", n)
	}
}

func TestAnyStretch(t *testing.T) {
	s := New(100_000)
	rapid.Check(t, func(t *rapid.T) {
		low := rapid.Uint32Max(99_000).Draw(t, "low")
		high := low + rapid.Uint32Max(1000).Draw(t, "width")
		var want []uint32
		for n := low + 1; n <= high; n++ {
			if isOddPrime(n) {
				want = append(want, n)
			}
		}
		require.Equal(t, want, slices.Collect(s.OddPrimes(low, high)))
	})
}

// There are 6,542 primes below 2¹⁶, and 65,537 is the next.
func TestBothSidesOfTheReadyPrimes(t *testing.T) {
	for n, want := range map[uint32]int{65_535: 6541, 65_536: 6541, 65_537: 6542} {
		require.Len(t, slices.Collect(New(n).OddPrimes(0, n)), want)
	}
}
