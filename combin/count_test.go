package combin_test

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"sort"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
)

func plainFalling(n, k int) *big.Int {
	z := big.NewInt(1)
	for i := range k {
		z.Mul(z, new(big.Int).Sub(big.NewInt(int64(n)), big.NewInt(int64(i))))
	}
	return z
}

func plainBinomial(n, k int) *big.Int {
	if k < 0 {
		return new(big.Int)
	}
	z := plainFalling(n, k)
	return z.Quo(z, plainFalling(k, k))
}

func requireBinomial(t require.TestingT, n, k int) {
	require.Zero(t, plainBinomial(n, k).Cmp(combin.Must(combin.Binomial(n, k))), "C(%d, %d)", n, k)
}

func TestKnownBinomials(t *testing.T) {
	for _, c := range []struct {
		n, k int
		want string
	}{
		{62, 31, "465428353255261088"}, {62, 28, "349615716557887465"}, {54, 17, "47153358767970"},
		{5, -1, "0"}, {5, 6, "0"}, {0, 0, "1"},
		{math.MaxInt, math.MaxInt, "1"}, {0, math.MinInt, "0"},
	} {
		assert.Equal(t, c.want, combin.Must(combin.Binomial(c.n, c.k)).String(), "C(%d, %d)", c.n, c.k)
	}
}

// The ways for three dice to make 10 are Σ (−1)ʲ C(3, j) C(9−6j, 2). The polynomial
// C(−3, 2) = 6 would turn that into 0.
func TestANegativeNIsRefusedAndBothWaysRoundItWork(t *testing.T) {
	ways := int64(0)
	for j := range 4 {
		n, sign := 9-6*j, int64(1-j%2*2)
		if n >= 0 {
			ways += sign * combin.Must(combin.Binomial(3, j)).Int64() * combin.Must(combin.Binomial(n, 2)).Int64()
			continue
		}
		require.ErrorIs(t, errorOf(combin.Binomial(n, 2)), combin.ErrInvalid)
		require.ErrorContains(t, errorOf(combin.Falling(n, 2)), "write Falling(k-n-1, k)")
	}
	assert.EqualValues(t, 27, ways)

	for n := -9; n < 0; n++ {
		for k := range 9 {
			sign := int64(1 - k%2*2)
			assert.Equal(t, plainFalling(n, k).Int64(), sign*combin.Must(combin.Falling(k-n-1, k)).Int64())
			assert.Equal(t, plainFalling(n, k).Int64()/plainFalling(k, k).Int64(), sign*combin.Must(combin.Binomial(k-n-1, k)).Int64())
		}
	}
}

func TestSmallCounts(t *testing.T) {
	for n := range 141 {
		for k := range 142 {
			requireBinomial(t, n, k)
			require.Zero(t, plainFalling(n, k).Cmp(combin.Must(combin.Falling(n, k))), "Falling(%d, %d)", n, k)
		}
		require.Zero(t, plainFalling(n, n).Cmp(combin.Must(combin.Factorial(n))), "%d!", n)
	}
}

// For each k, the n at which a result outgrows each size of word.
func TestWordBoundaries(t *testing.T) {
	for k := 1; k <= 40; k++ {
		for _, size := range []int{31, 32, 63, 64} {
			n := sort.Search(math.MaxInt-2, func(n int) bool { return plainBinomial(n, k).BitLen() > size })
			for step := -2; step <= 2; step++ {
				requireBinomial(t, max(n+step, 0), k)
			}
		}
		requireBinomial(t, math.MaxInt, k)
		require.Zero(t, plainFalling(math.MaxInt, k).Cmp(combin.Must(combin.Falling(math.MaxInt, k))))
	}
}

func TestBinomialMatchesProduct(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		k := rapid.IntRange(0, 1500).Draw(t, "k")
		requireBinomial(t, k+rapid.IntRange(0, 40*k).Draw(t, "dense"), k)
		requireBinomial(t, rapid.IntMin(0).Draw(t, "sparse"), k/8)
	})
}

// Too large for the plain method, but easy to check modulo a prime above n.
func TestLargeCountsModuloAPrime(t *testing.T) {
	const prime = 1<<61 - 1
	falling := func(n, k int) *big.Int {
		z := uint64(1)
		for i := range k {
			hi, lo := bits.Mul64(z, uint64(n-i))
			z = bits.Rem64(hi, lo, prime)
		}
		return new(big.Int).SetUint64(z)
	}
	reduce := func(z *big.Int) string { return z.Mod(z, big.NewInt(prime)).String() }
	cases := [][2]int{{1e6, 5e5}, {999_983, 41_700}, {999_983, 41_600}, {math.MaxInt32, 30_000}}
	if !testing.Short() {
		cases = append(cases, [2]int{1e7, 5e6})
	}
	for _, c := range cases {
		z := combin.Must(combin.Binomial(c[0], c[1]))
		assert.Equal(t, reduce(falling(c[0], c[1])), reduce(z.Mul(z, falling(c[1], c[1]))), c)
	}
	assert.Equal(t, reduce(falling(1e5, 1e5)), reduce(combin.Must(combin.Factorial(1e5))))
}

func TestMultinomial(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOfN(rapid.IntRange(0, 60), 0, 8).Draw(t, "parts")
		got, sum := combin.Must(combin.Multinomial(parts...)), 0
		for _, part := range parts {
			got.Mul(got, plainFalling(part, part))
			sum += part
		}
		require.Zero(t, plainFalling(sum, sum).Cmp(got))
	})
	assert.Equal(t, fmt.Sprint(uint(math.MaxInt)+1), combin.Must(combin.Multinomial(1, math.MaxInt)).String())
}

func errorOf[T any](_ T, err error) error { return err }

// requireCauses checks that each error is of this kind, and names its cause.
func requireCauses(t *testing.T, kind error, errs map[string]error) {
	t.Helper()
	for cause, err := range errs {
		require.ErrorIs(t, err, kind, cause)
		require.ErrorContains(t, err, cause)
	}
}

func TestBadCounts(t *testing.T) {
	requireCauses(t, combin.ErrInvalid, map[string]error{
		"number -3":       errorOf(combin.Factorial(-3)),
		"factors -1":      errorOf(combin.Falling(3, -1)),
		"part -2":         errorOf(combin.Multinomial(1, -2)),
		"trials -1":       errorOf(combin.BinomialAtMost(-1, 0, new(big.Rat))),
		"nil probability": errorOf(combin.BinomialAtLeast(1, 0, nil)),
		"3/2":             errorOf(combin.BinomialDist(1, big.NewRat(3, 2))),
		"-1/2":            errorOf(combin.BinomialAtLeast(1, 0, big.NewRat(-1, 2))),
	})
	assert.Panics(t, func() { combin.Must(combin.Factorial(-1)) })
}

func TestPercent(t *testing.T) {
	for _, c := range []struct {
		p        *big.Rat
		decimals int
		want     string
	}{
		{big.NewRat(1, 8), 0, "12%"}, {big.NewRat(3, 8), 0, "38%"}, {big.NewRat(1, 8), -5, "12%"},
		{big.NewRat(2, 3), 3, "66.667%"}, {big.NewRat(1, 20_000), 3, "0.005%"}, {big.NewRat(-1, 3), 1, "-33.3%"},
		{big.NewRat(-1, 1e6), 1, "0.0%"}, {big.NewRat(99_999, 1e5), 2, "100.00%"}, {new(big.Rat), 1, "0.0%"}, {nil, 1, "<nil>"},
	} {
		assert.Equal(t, c.want, combin.Percent(c.p, c.decimals))
	}
}
