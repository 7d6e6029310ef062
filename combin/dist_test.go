package combin_test

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
)

func seeded() *rand.Rand { return seededBy(1) }

func seededBy(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 2)) }

// distOf gives each listed value one outcome.
func distOf(values ...int) combin.Dist {
	counts := map[int]*big.Int{}
	for _, k := range values {
		if counts[k] == nil {
			counts[k] = new(big.Int)
		}
		counts[k].Add(counts[k], big.NewInt(1))
	}
	return combin.Must(combin.NewDist(counts))
}

func jsonOf(d combin.Dist) string { return string(combin.Must(json.Marshal(d))) }

func dists() *rapid.Generator[combin.Dist] {
	return rapid.Custom(func(t *rapid.T) combin.Dist {
		n := rapid.IntRange(0, 60).Draw(t, "n")
		switch rapid.IntRange(0, 2).Draw(t, "law") {
		case 0:
			return combin.Must(combin.BinomialDist(n, probs().Draw(t, "p")))
		case 1:
			return combin.Must(combin.Hypergeometric(n, rapid.IntRange(0, n).Draw(t, "marked"), rapid.IntRange(0, n).Draw(t, "draws")))
		}
		return distOf(rapid.SliceOfN(rapid.IntRange(-20, 20), 1, 30).Draw(t, "values")...)
	})
}

func TestDistAgreesWithItsValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := rapid.OneOf(dists(), derivedDists()).Draw(t, "dist")
		one, below, mean, variance := big.NewRat(1, 1), new(big.Rat), new(big.Rat), new(big.Rat)
		claimedMean := d.Mean()
		for k, p := range d.All() {
			require.Equal(t, new(big.Rat).SetFrac(d.Count(k), d.Total()).String(), p.String())
			require.Equal(t, p.String(), d.Prob(k).String())
			require.Equal(t, new(big.Rat).Sub(one, below).String(), d.AtLeast(k).String())
			require.Equal(t, k, combin.Must(d.Quantile(new(big.Rat).Add(below, new(big.Rat).Mul(p, big.NewRat(1, 1000))))))
			below.Add(below, p)
			require.Equal(t, below.String(), d.AtMost(k).String())
			require.Equal(t, k, combin.Must(d.Quantile(below)))
			value := big.NewRat(int64(k), 1)
			mean.Add(mean, new(big.Rat).Mul(value, p))
			value.Sub(value, claimedMean)
			variance.Add(variance, value.Mul(value, value).Mul(value, p))
		}
		require.Equal(t, "1/1", below.String())
		require.Equal(t, mean.String(), claimedMean.String())
		require.Equal(t, variance.String(), d.Variance().String())

		var back combin.Dist
		require.NoError(t, json.Unmarshal([]byte(jsonOf(d)), &back))
		require.Equal(t, jsonOf(d), jsonOf(back))
	})
}

func TestLaws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, p := rapid.IntRange(0, 40).Draw(t, "n"), probs().Draw(t, "p")
		marked, draws := rapid.IntRange(0, n).Draw(t, "marked"), rapid.IntRange(0, n).Draw(t, "draws")
		binomial, hyper := combin.Must(combin.BinomialDist(n, p)), combin.Must(combin.Hypergeometric(n, marked, draws))
		for k := -1; k <= n+1; k++ {
			require.Equal(t, plainAtMost(n, k, p).String(), binomial.AtMost(k).String())
			want := plainBinomial(marked, k)
			require.Zero(t, want.Mul(want, plainBinomial(n-marked, draws-k)).Cmp(hyper.Count(k)))
		}
	})
	assert.Equal(t, "1/2", combin.Must(combin.Hypergeometric(1030, 1, 515)).Prob(0).String())
	assert.Equal(t, "0.211314", combin.Must(combin.Hypergeometric(19_714, 29, 1643)).Prob(1).FloatString(6))
	assert.Equal(t, "5/7", combin.Must(combin.Hypergeometric(math.MaxInt/7*7, math.MaxInt/7, 5)).Mean().String())
	assert.Equal(t, 50, combin.Must(combin.Must(combin.BinomialDist(50, big.NewRat(1, 1))).Quantile(big.NewRat(49, 100))))
}

func TestInclusionExclusion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		outcomes := rapid.SliceOfN(rapid.Uint8(), 1, 40).Draw(t, "the properties of each outcome")
		sums := make([]*big.Int, 9)
		for j := range sums {
			sums[j] = new(big.Int)
		}
		var held []int
		for _, properties := range outcomes {
			held = append(held, bits.OnesCount8(properties))
			for subset := range 256 {
				if uint8(subset)&^properties == 0 {
					sum := sums[bits.OnesCount8(uint8(subset))]
					sum.Add(sum, big.NewInt(1))
				}
			}
		}
		require.Equal(t, jsonOf(distOf(held...)), jsonOf(combin.Must(combin.InclusionExclusion(sums...))))
	})
}

func TestDistSample(t *testing.T) {
	for _, unit := range []*big.Int{big.NewInt(1), new(big.Int).Lsh(big.NewInt(3), 125)} {
		d := combin.Must(combin.NewDist(map[int]*big.Int{-1: unit, 0: new(big.Int), 7: new(big.Int).Lsh(unit, 2)}))
		rng, seen := seeded(), map[int]int{}
		for range 10_000 {
			seen[combin.Must(d.Sample(rng))]++
		}
		assert.Len(t, seen, 2)
		assert.InDelta(t, 2000, seen[-1], 160) // four standard deviations
	}
}

func TestDistOwnsItsNumbers(t *testing.T) {
	count := big.NewInt(3)
	d := combin.Must(combin.NewDist(map[int]*big.Int{1: count}))
	for _, z := range []*big.Int{count, d.Count(1), d.Total(), d.Prob(1).Num(), d.AtMost(1).Denom()} {
		z.SetInt64(99)
	}
	assert.Equal(t, jsonOf(distOf(1, 1, 1)), jsonOf(d))
}

func TestZeroDist(t *testing.T) {
	var d combin.Dist
	assert.Equal(t, "(empty)", d.String())
	assert.Empty(t, maps.Collect(d.All()))
	for _, p := range []*big.Rat{d.Prob(0), d.AtLeast(0), d.AtMost(0), d.Mean(), d.Variance()} {
		assert.Zero(t, p.Sign())
	}
	back := distOf(1)
	require.NoError(t, json.Unmarshal([]byte(jsonOf(d)), &back))
	assert.Zero(t, back.Total().Sign())
}

func TestBadDists(t *testing.T) {
	one := big.NewInt(1)
	requireCauses(t, combin.ErrInvalid, map[string]error{
		"one outcome":      errorOf(combin.NewDist(nil)),
		"4 is <nil>":       errorOf(combin.NewDist(map[int]*big.Int{4: nil})),
		"4 is -1":          errorOf(combin.NewDist(map[int]*big.Int{4: big.NewInt(-1)})),
		"draw 4 of 3":      errorOf(combin.Hypergeometric(3, 1, 4)),
		"4 marked":         errorOf(combin.Hypergeometric(3, 4, 1)),
		"size -1":          errorOf(combin.Hypergeometric(3, -1, 1)),
		"S0":               errorOf(combin.InclusionExclusion()),
		"S1 is <nil>":      errorOf(combin.InclusionExclusion(one, nil)),
		"negative count":   errorOf(combin.InclusionExclusion(one, big.NewInt(2))),
		"is empty":         errorOf(combin.Dist{}.Sample(nil)),
		"2 is not between": errorOf(distOf(1).Quantile(big.NewRat(2, 1))),
		"empty":            errorOf(combin.Dist{}.Quantile(new(big.Rat))),
	})
}

func TestUniform(t *testing.T) {
	for _, low := range []int{math.MinInt, -2, math.MaxInt - 3} {
		d := combin.Must(combin.Uniform(low, low+3))
		assert.Equal(t, distOf(low, low+1, low+2, low+3).String(), d.String())
		assert.Equal(t, "4", d.Total().String())
	}
	assert.Equal(t, "1/1", combin.Must(combin.Uniform(7, 7)).Prob(7).String())

	_, err := combin.Uniform(6, 1)
	require.ErrorIs(t, err, combin.ErrInvalid)
	require.ErrorContains(t, err, "from 6 up to 1")
	_, err = combin.Uniform(math.MinInt, math.MaxInt)
	require.ErrorIs(t, err, combin.ErrTooLarge)
}

func TestTableAgreesWithPercent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		counts := map[int]*big.Int{}
		for k, count := range rapid.MapOfN(rapid.Int(), rapid.Int64Min(1), 1, 5).Draw(t, "counts") {
			counts[k] = new(big.Int).Mul(big.NewInt(count), big.NewInt(count))
		}
		d := combin.Must(combin.NewDist(counts))
		lines, ends := strings.Split(d.String(), "\n"), map[int]bool{}
		require.Len(t, lines, len(counts))
		for k, p := range d.All() {
			require.Equal(t, []string{strconv.Itoa(k), combin.Percent(p, 4)}, strings.Fields(lines[0])[:2])
			ends[strings.Index(lines[0], "%")] = true
			lines = lines[1:]
		}
		require.Len(t, ends, 1, "the columns are not aligned")
	})
}

func TestCollectDist(t *testing.T) {
	ones := func(values ...int) iter.Seq2[int, *big.Int] {
		return func(yield func(int, *big.Int) bool) {
			one := big.NewInt(1)
			for i := 0; i < len(values) && yield(values[i], one); {
				i++
			}
		}
	}
	d := combin.Must(combin.CollectDist(ones(math.MinInt, 2, 2, 5)))
	assert.Equal(t, "1/4 1/2 1/4", fmt.Sprint(d.Prob(math.MinInt), d.Prob(2), d.Prob(5)))
	for cause, counts := range map[string]iter.Seq2[int, *big.Int]{"1 comes after 2": ones(2, 1), "one outcome": ones(), "nil": nil} {
		_, err := combin.CollectDist(counts)
		require.ErrorIs(t, err, combin.ErrInvalid)
		require.ErrorContains(t, err, cause)
	}
}
