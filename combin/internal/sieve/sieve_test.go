package sieve

import (
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOddPrimes(t *testing.T) {
	var want []uint32
	for n := range uint32(6000) {
		if n > 2 && big.NewInt(int64(n)).ProbablyPrime(0) { // exact for small numbers
			want = append(want, n)
		}
		require.True(t, slices.Equal(want, slices.Collect(New(n).OddPrimes())), "up to %d", n)
	}
}
