package combin_test

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/exact"
)

// longDists have totals of n bits or more, and between them take each way to reduce.
func longDists(n int) map[string]combin.Dist {
	draws := combin.Must(combin.Hypergeometric(n, n/2, n/2))
	trials := combin.Must(combin.BinomialDist(n/2, big.NewRat(5, 6)))
	// Neighbours here have long ratios, and each count shares its own primes with the total.
	rng, counts := seeded(), map[int]*big.Int{}
	rest := combin.Must(combin.Binomial(2*n, n))
	limit := new(big.Int).Rsh(rest, 40)
	for k := 1; k < 150; k++ {
		counts[k] = exact.Below(rng, limit)
		counts[k].Mul(counts[k], big.NewInt(int64(k*k*k)))
		rest.Sub(rest, counts[k])
	}
	counts[150] = rest
	return map[string]combin.Dist{
		"any counts":       combin.Must(combin.NewDist(counts)),
		"draws":            draws,
		"draws and a die":  combin.Must(draws.Add(die(6))),
		"draws with a gap": combin.Must(draws.Given(func(k int) bool { return k < n/10 || k > n/4 })),
		"a coarse reading": combin.Must(draws.Map(func(k int) int { return k * k % 101 })),
		"trials":           trials,
		"trials and a die": combin.Must(trials.Add(die(7))),
		"a mixture":        combin.Must(combin.Mixture([]combin.Dist{trials, die(5)}, []*big.Rat{big.NewRat(4, 11), big.NewRat(3, 13)})),
	}
}

func TestLongProbabilitiesAreInLowestTerms(t *testing.T) {
	for name, d := range longDists(2200) {
		seen := new(big.Int)
		for k, p := range d.All() {
			want := new(big.Rat).SetFrac(d.Count(k), d.Total())
			require.Zero(t, want.Num().Cmp(p.Num()), "%s at %d", name, k)
			require.Zero(t, want.Denom().Cmp(p.Denom()), "%s at %d", name, k)
			seen.Add(seen, d.Count(k))
			p.SetInt64(7) // it is the caller's, so the next must not depend on it
		}
		require.Zero(t, seen.Cmp(d.Total()), name)
	}
}

func BenchmarkAll(b *testing.B) {
	for size, n := range map[string]int{"short": 2200, "long": 20_000} {
		for name, d := range longDists(n) {
			b.Run(size+"/"+name, func(b *testing.B) {
				for b.Loop() {
					for _, p := range d.All() {
						p.Sign()
					}
				}
			})
		}
	}
}
