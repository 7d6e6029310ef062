package product

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin/internal/sieve"
)

func TestFactorsMatchAPlainProduct(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := seeded(t)
		factors, want := NewFactors(0), big.NewInt(1)
		narrowest := rapid.IntRange(1, 64).Draw(t, "shifts")
		for range rng.IntN(rapid.SampledFrom([]int{3 * leafWords, 2 * chainWords, 6 * forkWords}).Draw(t, "factors")) {
			factor := max(rng.Uint()>>rng.IntN(narrowest), 1)
			factors.Times(factor)
			want.Mul(want, new(big.Int).SetUint64(uint64(factor)))
		}
		words := factors.words()
		got := multiplyOut(words, ones(len(words)), rapid.IntRange(1, 16).Draw(t, "cores"))
		require.Zero(t, want.Cmp(number(got)))
	})
}

func TestTreeFindsWhatANumberShares(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, limit := range []uint32{3, 1000, 5000, 200_000} {
		factors, want, shared := NewFactors(0), big.NewInt(1), big.NewInt(1)
		for p := range sieve.New(limit).OddPrimes(0, limit) {
			factors.Times(uint(p))
			want.Mul(want, big.NewInt(int64(p)))
			if rng.IntN(3) == 0 {
				shared.Mul(shared, big.NewInt(int64(p)))
			}
		}
		tree := factors.Tree()
		require.Zero(t, want.Cmp(tree.Int), "primes to %d", limit)
		x := new(big.Int).Mul(shared, shared)
		require.Zero(t, shared.Cmp(tree.Shared(x.Lsh(x, 300_000))), "primes to %d", limit)
	}
}
