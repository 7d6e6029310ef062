package product

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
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
		require.Zero(t, want.Cmp(mul(x, y, rapid.IntRange(1, 16).Draw(t, "cores"))))
		require.Zero(t, want.Cmp(x.Mul(x, y)), "the factors changed")
	})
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
