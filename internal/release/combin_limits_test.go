package release_test

import (
	"math/big"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
)

func fairDie(sides int) combin.Dist { return combin.Must(combin.Uniform(1, sides)) }

func fairTosses(n int) combin.Dist { return combin.Must(combin.BinomialDist(n, big.NewRat(1, 2))) }

func combinLimits() []limit {
	one := big.NewRat(1, 1)
	return []limit{
		{"hypergeometric terms", 3e6, 32e5, func(n int) error { return errorOf(combin.HypergeometricAtMost(n, n/2, n/2, n/4-1)) }},
		{"hypergeometric total", 64e4, 65e4, func(n int) error { return errorOf(combin.HypergeometricAtLeast(2e9, 1e9, n, n/2)) }},
		{"Uniform", 4e6, 42e5, func(n int) error { return errorOf(combin.Uniform(1, n)) }},
		{"Dist.Sum of dice", 12_000, 13_000, func(n int) error { return errorOf(fairDie(6).Sum(n)) }},
		{"Dist.Sum of uneven counts", 5, 6, func(n int) error { return errorOf(fairTosses(1000).Sum(n)) }},
		{"Dist.Combine pairs", 11_500, 11_600, func(n int) error {
			return errorOf(fairDie(n).Combine(fairDie(n), func(a, b int) int { return max(a, b) }))
		}},
		{"Mixture values", 9000, 11_000, func(n int) error {
			long := combin.Must(combin.Must(fairTosses(1).Map(func(int) int { return 0 })).Sum(200_000))
			return errorOf(combin.Mixture([]combin.Dist{long, fairDie(n)}, []*big.Rat{one, one}))
		}},
		{"Mixture totals", 22e5, 25e5, func(n int) error {
			var parts []combin.Dist
			for _, outcomes := range []int64{3, 3, 5} {
				parts = append(parts, combin.Must(combin.Must(combin.NewDist(map[int]*big.Int{0: big.NewInt(outcomes)})).Sum(n/2)))
			}
			return errorOf(combin.Mixture(parts, []*big.Rat{one, one, one}))
		}},
	}
}

func TestCombinWorkPastALimitIsRefusedBeforeItIsDone(t *testing.T) {
	checkWorkPast(t, combinLimits(), 64<<20)
}

// Writing out the count of this family takes seconds, and even finding it takes megabytes.
func TestRefusalsAtALimitWriteNoVastNumber(t *testing.T) {
	orders := combin.Must(combin.Permutations(1e6, 1e6))
	vast := new(big.Int).Lsh(big.NewInt(-1), 1<<24)
	vastRat := new(big.Rat).SetInt(vast)
	for cause, work := range map[string]func() error{
		"negative rank -1":      func() error { return errorOf(orders.Slice(big.NewInt(-1), nil)) },
		"[2:1] ends before":     func() error { return errorOf(orders.Slice(big.NewInt(2), big.NewInt(1))) },
		"too long to rank":      func() error { return errorOf(orders.Slice(nil, nil)) },
		"family are too long":   func() error { return errorOf(orders.Slice(big.NewInt(5), big.NewInt(9))) },
		"no rank about -1.82e":  func() error { return errorOf(combin.Must(combin.Product(3)).Unrank(vast)) },
		"of 0 is about -1.82e":  func() error { return errorOf(combin.NewDist(map[int]*big.Int{0: vast})) },
		"S0 is about -1.82e":    func() error { return errorOf(combin.InclusionExclusion(vast)) },
		"probability about -1.": func() error { return errorOf(combin.BinomialDist(1, vastRat)) },
		"weight about -1.82e":   func() error { return errorOf(combin.Mixture([]combin.Dist{{}}, []*big.Rat{vastRat})) },
	} {
		spent := bytesAllocatedBy(func() { require.ErrorContains(t, work(), cause) })
		assert.Less(t, spent, int64(4<<20), cause)
	}
}

// roundTripOfJSON checks that each direction takes little more memory than its result.
func roundTripOfJSON(t *testing.T, tosses int) {
	t.Helper()
	var text []byte
	d := fairTosses(tosses)
	debug.FreeOSMemory()
	writing := bytesAllocatedBy(func() { text = combin.Must(d.MarshalJSON()) })
	assert.Less(t, writing, int64(len(text))*5/4)

	d = combin.Dist{}
	debug.FreeOSMemory()
	reading := bytesAllocatedBy(func() { require.NoError(t, d.UnmarshalJSON(text)) })
	assert.Less(t, reading, int64(len(text)))
	assert.Zero(t, combin.Must(combin.Binomial(tosses, tosses/3)).Cmp(d.Count(tosses/3)))
	assert.Zero(t, new(big.Int).Lsh(big.NewInt(1), uint(tosses)).Cmp(d.Total()))
}

func TestJSONLeavesLittleGarbage(t *testing.T) {
	if testing.Short() {
		t.Skip("under -race, math/big does not reuse its scratch space")
	}
	roundTripOfJSON(t, 6000)
}

func TestCombinWorkUnderALimitFinishes(t *testing.T) {
	skipUnlessLimits(t)
	checkWorkUnder(t, combinLimits())
	t.Run("Dist JSON", func(t *testing.T) {
		keepToAGigabyte(t)
		roundTripOfJSON(t, 46_000)
	})
	t.Run("Dist.String", func(t *testing.T) {
		keepToAGigabyte(t)
		assert.Equal(t, 4_000_000-1, strings.Count(fairDie(4e6).String(), "\n"))
	})
	t.Run("Dist.All", func(t *testing.T) {
		keepToAGigabyte(t)
		variance := 0.0
		for k, p := range combin.Must(combin.Hypergeometric(40_000, 20_000, 20_000)).All() {
			share, _ := p.Float64()
			variance += share * float64((k-10_000)*(k-10_000))
		}
		assert.InEpsilon(t, 5000*20_000/39_999.0, variance, 1e-9, "n·p·(1−p)·(N−n)/(N−1)")
	})
	// How many values a function returns can only be found by calling it.
	t.Run("Dist.Combine values", func(t *testing.T) {
		keepToAGigabyte(t)
		apart := func(a, b int) int { return a<<12 + b }
		wide := combin.Must(fairDie(2000).Combine(fairDie(2000), apart))
		require.NoError(t, errorOf(wide.Map(func(k int) int { return -k })))
		debug.FreeOSMemory()
		require.ErrorIs(t, errorOf(fairDie(4000).Combine(fairDie(4000), apart)), combin.ErrTooLarge)
	})
}
