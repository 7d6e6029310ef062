package product

import (
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func seeded(t *rapid.T) *rand.Rand { return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)) }

// lumpy has long runs of zeros and of ones, which is where carries go wrong.
func lumpy(rng *rand.Rand, length int) []big.Word {
	words := make([]big.Word, 0, length)
	for len(words) < length {
		mask, fill := []big.Word{0, ^big.Word(0)}[rng.IntN(2)], []big.Word{0, ^big.Word(0)}[rng.IntN(2)]
		for range min(1+rng.IntN(length), length-len(words)) {
			words = append(words, big.Word(rng.Uint())&mask^fill)
		}
	}
	return words
}

func random(length int) []big.Word {
	words := make([]big.Word, length)
	for i := range words {
		words[i] = big.Word(rand.Uint())
	}
	return words
}

func ones(length int) []big.Word { return slices.Repeat([]big.Word{^big.Word(0)}, length) }

func requireTransformIsRight(t require.TestingT, x, y []big.Word, cores int) {
	got := nttMul(ones(len(x)+len(y)), x, y, cores)
	want := new(big.Int).Mul(number(x), number(y))
	require.Zero(t, want.Cmp(number(got)), "%d words by %d", len(x), len(y))
}

func TestPrimesSuitTheTransform(t *testing.T) {
	all := big.NewInt(1)
	for _, m := range []*modulus{lesser, greater} {
		p := new(big.Int).SetUint64(m.p)
		require.True(t, p.ProbablyPrime(0))
		require.Equal(t, 62, p.BitLen())
		require.GreaterOrEqual(t, bits.TrailingZeros64(m.p-1), 32, "it lacks roots of unity")
		require.Equal(t, -1, big.Jacobi(new(big.Int).SetUint64(m.nonSquare), p))
		all.Mul(all, p)
	}
	require.Less(t, lesser.p, greater.p)
	require.Greater(t, all.BitLen(), productBits)
}

// Each length is truncated in its own way.
func TestTransformAtEveryShortLength(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for length := 2; length < 600; length++ {
		for _, short := range []int{1, length / 2, 1 + rng.IntN(length-1)} {
			requireTransformIsRight(t, lumpy(rng, length-short), lumpy(rng, short), 1)
		}
	}
}

// All ones make the largest coefficients, and most so just before the pieces narrow.
func TestTransformAtTheLargestCoefficients(t *testing.T) {
	for length := 1; length < 1<<17; length++ {
		if pieceWidth(length) == pieceWidth(length+1) {
			continue
		}
		// (2ⁿ − 1)² is (2ⁿ − 2)·2ⁿ + 1.
		want := slices.Concat([]big.Word{1}, make([]big.Word, length-1), ones(length))
		want[length]--
		require.True(t, slices.Equal(want, nttMul(ones(2*length), ones(length), ones(length), 2)), "%d words", length)
	}
}

func TestTransformMatchesMathBig(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := seeded(t)
		x, y := lumpy(rng, 1+rng.IntN(5000)), lumpy(rng, 1+rng.IntN(5000))
		requireTransformIsRight(t, x, y, rapid.IntRange(1, 2).Draw(t, "cores"))
	})
}

func TestMulKeepsSignsAndFactors(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, length := range []int{0, 3, 2 * loneNTTWords} {
		x, y := number(append(lumpy(rng, length), 1)), number(append(lumpy(rng, length), 1))
		for _, flipped := range []*big.Int{x, y, x, y} {
			flipped.Neg(flipped)
			before := fmt.Sprintf("%x %x", x, y)
			require.Zero(t, new(big.Int).Mul(x, y).Cmp(Mul(x, y)))
			require.Zero(t, new(big.Int).Mul(x, x).Cmp(Mul(x, x)))
			require.Equal(t, before, fmt.Sprintf("%x %x", x, y), "the factors changed")
		}
	}
}

func BenchmarkMul(b *testing.B) {
	for _, length := range []int{300, 450, 700, 1000, 8000, 64_000} {
		x, y, z := random(length), random(length), make([]big.Word, 2*length)
		b.Run(fmt.Sprint(length, "/big"), func(b *testing.B) {
			for b.Loop() {
				number(z).Mul(number(x), number(y))
			}
		})
		for _, cores := range []int{1, 2} {
			b.Run(fmt.Sprint(length, "/cores=", cores), func(b *testing.B) {
				for b.Loop() {
					nttMul(z, x, y, cores)
				}
			})
		}
	}
}
