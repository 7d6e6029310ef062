package product

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin/internal/sieve"
)

// lumpy has long runs of zeros and of ones, which is where carries go wrong.
func lumpy(rng *rand.Rand, length int) *big.Int {
	words := make([]big.Word, 0, length)
	for len(words) < length {
		mask, fill := []big.Word{0, ^big.Word(0)}[rng.IntN(2)], []big.Word{0, ^big.Word(0)}[rng.IntN(2)]
		for range min(1+rng.IntN(length), length-len(words)) {
			words = append(words, big.Word(rng.Uint())&mask^fill)
		}
	}
	z := new(big.Int).SetBits(words)
	if rng.IntN(2) == 0 {
		z.Neg(z)
	}
	return z
}

func TestMulMatchesMathBig(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		x, y := lumpy(rng, rng.IntN(10*toomWords)), lumpy(rng, rng.IntN(10*toomWords))
		want := new(big.Int).Mul(x, y)
		before := fmt.Sprintf("%x %x", x, y)
		require.Zero(t, want.Cmp(mul(x, y, rapid.IntRange(1, 16).Draw(t, "cores"))))
		require.Equal(t, before, fmt.Sprintf("%x %x", x, y), "the factors changed")
	})
}

func TestTreeFindsWhatANumberShares(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, limit := range []uint32{3, 1000, 5000, 70_000} {
		factors, want, shared := NewFactors(0), big.NewInt(1), big.NewInt(1)
		for p := range sieve.New(limit).OddPrimes() {
			factors.Times(uint64(p))
			want.Mul(want, big.NewInt(int64(p)))
			if rng.IntN(3) == 0 {
				shared.Mul(shared, big.NewInt(int64(p)))
			}
		}
		tree := factors.Tree()
		require.Zero(t, want.Cmp(tree.Int), "primes to %d", limit)
		x := new(big.Int).Mul(shared, shared)
		require.Zero(t, shared.Cmp(tree.Shared(x.Lsh(x, 100_000))), "primes to %d", limit)
	}
}

func BenchmarkMul(b *testing.B) {
	for _, length := range []int{1000, 2000, 4000, 8000, 32000} {
		words := make([]big.Word, 2*length)
		for i := range words {
			words[i] = big.Word(rand.Uint())
		}
		x, y := new(big.Int).SetBits(words[:length]), new(big.Int).SetBits(words[length:])
		b.Run(fmt.Sprint(length, "/karatsuba"), func(b *testing.B) {
			for b.Loop() {
				new(big.Int).Mul(x, y)
			}
		})
		b.Run(fmt.Sprint(length, "/toom"), func(b *testing.B) {
			for b.Loop() {
				toom(x, y, 1)
			}
		})
	}
}
