package combin_test

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
)

// plainHypergeometricAtMost adds the terms one by one, and uses no symmetry.
func plainHypergeometricAtMost(population, marked, draws, k int) *big.Rat {
	plain := population - marked
	least, sum := max(draws-plain, 0), new(big.Int)
	ofMarked, ofPlain := plainBinomial(marked, least), plainBinomial(plain, draws-least)
	for i := least; i <= min(k, marked, draws); i++ {
		sum.Add(sum, new(big.Int).Mul(ofMarked, ofPlain))
		ofMarked.Mul(ofMarked, big.NewInt(int64(marked-i))).Quo(ofMarked, big.NewInt(int64(i+1)))
		if i < draws {
			ofPlain.Mul(ofPlain, big.NewInt(int64(draws-i))).Quo(ofPlain, big.NewInt(int64(plain-(draws-i)+1)))
		}
	}
	return new(big.Rat).SetFrac(sum, plainBinomial(population, draws))
}

func requireHypergeometricTails(t require.TestingT, population, marked, draws, k int) {
	question := fmt.Sprint(population, marked, draws, k)
	want := plainHypergeometricAtMost(population, marked, draws, k)
	require.Equal(t, want.String(), combin.Must(combin.HypergeometricAtMost(population, marked, draws, k)).String(), question)
	want.Sub(big.NewRat(1, 1), want)
	require.Equal(t, want.String(), combin.Must(combin.HypergeometricAtLeast(population, marked, draws, k+1)).String(), question)
}

func TestEverySmallHypergeometricTail(t *testing.T) {
	for population := range 14 {
		for marked := range population + 1 {
			for draws := range population + 1 {
				for k := -2; k <= draws+1; k++ {
					requireHypergeometricTails(t, population, marked, draws, k)
				}
			}
		}
	}
}

func TestHypergeometricTailsMatchTermByTerm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Rapid favours small numbers, and the series needs long ones.
		rng := seededBy(rapid.Uint64().Draw(t, "seed"))
		population := 1 + rng.IntN(rapid.SampledFrom([]int{100, 2000, 2000, 1e5, math.MaxInt32, math.MaxInt}).Draw(t, "most"))
		marked, draws := rng.IntN(population), rng.IntN(min(population, 1200))
		if population > 2000 {
			draws /= 3
		}
		least := max(draws-(population-marked), 0)
		requireHypergeometricTails(t, population, marked, draws, least+rng.IntN(min(marked, draws)-least+1))
	})
}

// These are long enough to be cut short, and to be shared among cores.
func TestLongHypergeometricTails(t *testing.T) {
	requireHypergeometricTails(t, 12_000, 6000, 6000, 2990)
	requireHypergeometricTails(t, 12_001, 9000, 7000, 5300)
	requireHypergeometricTails(t, 1e8, 3e7, 3000, 1100)
}

// A batch packs terms into a word, so try every width of term.
func TestHypergeometricTailWordBoundaries(t *testing.T) {
	for population := math.MaxInt; population > 64; population /= 2 {
		for _, marked := range []int{32, population / 2, population - 32} {
			requireHypergeometricTails(t, population, marked, 31, 14)
			requireHypergeometricTails(t, population, marked, 32, 16)
		}
	}
}

func TestKnownHypergeometricTails(t *testing.T) {
	assert.Equal(t, "0.00925341", combin.Must(combin.HypergeometricAtLeast(1e6, 1e5, 20_000, 2100)).FloatString(8))
	assert.Equal(t, "0.00580951", combin.Must(combin.HypergeometricAtLeast(1e5, 50_000, 50_000, 25_200)).FloatString(8))
	assert.Equal(t, "1/2", combin.Must(combin.HypergeometricAtMost(1030, 1, 515, 0)).String())
	// With half marked and an odd number drawn, the two tails mirror each other.
	assert.Equal(t, "1/2", combin.Must(combin.HypergeometricAtMost(2e9, 1e9, 10_001, 5000)).String())
}

func TestHypergeometricTailsAtTheEndsOfInt(t *testing.T) {
	const most = math.MaxInt
	for want, got := range map[string][]*big.Rat{
		"0/1": {
			combin.Must(combin.HypergeometricAtLeast(most, most/2, most/2, most)),
			combin.Must(combin.HypergeometricAtMost(most, most/2, most/2, math.MinInt)),
			combin.Must(combin.HypergeometricAtMost(most, most, most, most-1)),
		},
		"1/1": {
			combin.Must(combin.HypergeometricAtLeast(most, most/2, most/2, math.MinInt)),
			combin.Must(combin.HypergeometricAtMost(most, most/2, most/2, most)),
			combin.Must(combin.HypergeometricAtLeast(most, most, most, most)),
		},
		fmt.Sprint("1/", most): {
			combin.Must(combin.HypergeometricAtLeast(most, most-1, most-1, most-1)),
			combin.Must(combin.HypergeometricAtMost(most, 1, most-1, 0)),
			combin.Must(combin.HypergeometricAtMost(most, most-1, 1, 0)),
		},
	} {
		for i, p := range got {
			assert.Equal(t, want, p.String(), "case %d", i)
		}
	}
}

func TestBadHypergeometricTails(t *testing.T) {
	for _, tail := range []func(population, marked, draws, k int) (*big.Rat, error){combin.HypergeometricAtLeast, combin.HypergeometricAtMost} {
		requireCauses(t, combin.ErrInvalid, map[string]error{
			"size -1":     errorOf(tail(-1, 0, 0, 0)),
			"size -2":     errorOf(tail(3, -2, 0, 0)),
			"size -3":     errorOf(tail(3, 0, -3, 0)),
			"4 marked":    errorOf(tail(3, 4, 1, 0)),
			"draw 4 of 3": errorOf(tail(3, 1, 4, 0)),
		})
		requireCauses(t, combin.ErrTooLarge, map[string]error{
			"C(2000000000, 1000000)": errorOf(tail(2e9, 1e9, 1e6, 5)),
			"terms":                  errorOf(tail(4e6, 2e6, 2e6, 1e6)),
		})
	}
}

// Each pair shows the growth at ten times the size.
func BenchmarkHypergeometricTail(b *testing.B) {
	for _, c := range [][4]int{
		{1e6, 1e5, 20_000, 2100}, {1e7, 1e6, 200_000, 20_300},
		{1e5, 50_000, 50_000, 25_200}, {1e6, 500_000, 500_000, 250_600},
	} {
		b.Run(fmt.Sprintf("%dof%d", c[2], c[0]), func(b *testing.B) {
			for b.Loop() {
				combin.Must(combin.HypergeometricAtLeast(c[0], c[1], c[2], c[3]))
			}
		})
	}
}
