package combin_test

import (
	"fmt"
	"math"
	"math/big"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
)

// plainAtMost adds the terms one by one, by Horner's rule.
func plainAtMost(n, k int, p *big.Rat) *big.Rat {
	failure := new(big.Int).Sub(p.Denom(), p.Num())
	sum, term := new(big.Int), big.NewInt(1)
	for i := 0; i <= n; i++ {
		sum.Mul(sum, failure)
		if i <= k {
			sum.Add(sum, term)
			term.Mul(term, p.Num()).Mul(term, big.NewInt(int64(n-i))).Quo(term, big.NewInt(int64(i+1)))
		}
	}
	return new(big.Rat).SetFrac(sum, new(big.Int).Exp(p.Denom(), big.NewInt(int64(n)), nil))
}

func requireTails(t require.TestingT, n, k int, p *big.Rat) {
	before, want := p.String(), plainAtMost(n, k, p)
	require.Equal(t, want.String(), combin.Must(combin.BinomialAtMost(n, k, p)).String(), "n=%d k=%d p=%v", n, k, p)
	require.Equal(t, want.Sub(big.NewRat(1, 1), want).String(), combin.Must(combin.BinomialAtLeast(n, k+1, p)).String())
	require.Equal(t, before, p.String())
}

func probs() *rapid.Generator[*big.Rat] {
	return rapid.Custom(func(t *rapid.T) *big.Rat {
		den := rapid.OneOf(rapid.Just[int64](2), rapid.Int64Range(1, 12), rapid.Int64Min(1)).Draw(t, "den")
		return big.NewRat(rapid.Int64Range(0, den).Draw(t, "num"), den)
	})
}

func TestTailsMatchTermByTerm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 700).Draw(t, "n")
		requireTails(t, n, rapid.IntRange(-2, n+2).Draw(t, "k"), probs().Draw(t, "p"))
	})
	for n := range 40 {
		for k := -1; k <= n; k++ {
			requireTails(t, n, k, big.NewRat(1, 2))
			requireTails(t, n, k, big.NewRat(5, 6))
		}
	}
}

func TestLongTails(t *testing.T) {
	for _, p := range []*big.Rat{big.NewRat(1, 2), big.NewRat(1, 3), big.NewRat(99, 100)} {
		for _, k := range []int{300, 2500, 3100, 5999, 9000} {
			requireTails(t, 12_001, k, p)
		}
	}
	requireTails(t, 100_000, 25_000, big.NewRat(1, 2))
}

// A leaf packs terms into a word, so try every width of term.
func TestTailWordBoundaries(t *testing.T) {
	for size := uint(1); size <= 66; size++ {
		top := new(big.Int).Lsh(big.NewInt(1), size)
		for _, n := range []int{31, 63, 64} {
			most := new(big.Int).Sub(top, big.NewInt(1))
			requireTails(t, n, n/2-1, new(big.Rat).SetFrac(most, top))
			requireTails(t, n, n/2-1, new(big.Rat).SetFrac(most, new(big.Int).Add(most, top)))
		}
	}
}

func TestTailsAtTheEndsOfInt(t *testing.T) {
	half := big.NewRat(1, 2)
	assert.Equal(t, "1/1", combin.Must(combin.BinomialAtLeast(math.MaxInt, math.MinInt, half)).String())
	assert.Equal(t, "0/1", combin.Must(combin.BinomialAtLeast(0, math.MaxInt, half)).String())
	assert.Equal(t, "1/1", combin.Must(combin.BinomialAtLeast(math.MaxInt, math.MaxInt, big.NewRat(1, 1))).String())
	assert.Equal(t, "0/1", combin.Must(combin.BinomialAtMost(math.MaxInt, math.MinInt, half)).String())
}

// Two cores split the series once, and only more than two split its first half again.
func TestTailsOnManyCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	requireTails(t, 12_001, 4500, big.NewRat(1, 3))
}

func BenchmarkTail(b *testing.B) {
	for _, n := range []int{1e3, 1e4, 1e5, 1e6} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				combin.Must(combin.BinomialAtLeast(n, 3*n/4, big.NewRat(1, 2)))
			}
		})
	}
}
