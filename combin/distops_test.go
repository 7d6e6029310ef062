package combin_test

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
)

func die(sides int) combin.Dist { return combin.Must(combin.Uniform(1, sides)) }

// outcomes lists equally likely values: dense, on a grid, in runs, or scattered.
func outcomes(most int) *rapid.Generator[[]int] {
	return rapid.Custom(func(t *rapid.T) []int {
		values := rapid.SliceOfN(rapid.OneOf(rapid.IntRange(-4, 4), rapid.IntRange(-30, 30), rapid.IntRange(-1e4, 1e4)), 1, most).Draw(t, "values")
		if rapid.Bool().Draw(t, "has a run") {
			values = values[:min(len(values), 2)]
			for range rapid.IntRange(0, most).Draw(t, "run") {
				values = append(values, values[len(values)-1]+1)
			}
		}
		stride := rapid.IntRange(1, 3).Draw(t, "stride")
		for i := range values {
			values[i] *= stride
		}
		return values
	})
}

func pairUp(as, bs []int, f func(a, b int) int) (values []int) {
	for _, a := range as {
		for _, b := range bs {
			values = append(values, f(a, b))
		}
	}
	return values
}

func plus(a, b int) int { return a + b }

func weights() *rapid.Generator[*big.Rat] {
	return rapid.Custom(func(t *rapid.T) *big.Rat {
		return big.NewRat(rapid.Int64Range(1, 50).Draw(t, "num"), rapid.Int64Range(1, 50).Draw(t, "den"))
	})
}

// derivedDists have totals whose primes were carried through some operations.
func derivedDists() *rapid.Generator[combin.Dist] {
	return rapid.Custom(func(t *rapid.T) combin.Dist {
		d := dists().Draw(t, "first")
		for range rapid.IntRange(1, 3).Draw(t, "steps") {
			switch rapid.IntRange(0, 3).Draw(t, "step") {
			case 0:
				d = combin.Must(d.Combine(dists().Draw(t, "other"), func(a, b int) int { return (a - b) % 5 }))
			case 1:
				d = combin.Must(combin.Must(d.Map(func(k int) int { return k % 2 })).Sum(rapid.IntRange(0, 6).Draw(t, "copies")))
			case 2:
				median := combin.Must(d.Quantile(big.NewRat(1, 2)))
				d = combin.Must(d.Given(func(k int) bool { return k <= median }))
			default:
				d = combin.Must(combin.Mixture([]combin.Dist{d, dists().Draw(t, "other")}, rapid.SliceOfN(weights(), 2, 2).Draw(t, "weights")))
			}
		}
		return d
	})
}

func TestOperationsMatchAListOfOutcomes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		as, bs := outcomes(12).Draw(t, "as"), outcomes(12).Draw(t, "bs")
		a, b := distOf(as...), distOf(bs...)
		lopsided := func(a, b int) int { return max(a, 2*b) }
		require.Equal(t, jsonOf(distOf(pairUp(as, bs, plus)...)), jsonOf(combin.Must(a.Add(b))))
		require.Equal(t, jsonOf(distOf(pairUp(as, bs, lopsided)...)), jsonOf(combin.Must(a.Combine(b, lopsided))))

		var squares, kept []int
		isKept := func(k int) bool { return (k-as[0])%3 == 0 }
		for _, k := range as {
			squares = append(squares, k*k)
			if isKept(k) {
				kept = append(kept, k)
			}
		}
		require.Equal(t, jsonOf(distOf(squares...)), jsonOf(combin.Must(a.Map(func(k int) int { return k * k }))))
		require.Equal(t, jsonOf(distOf(kept...)), jsonOf(combin.Must(a.Given(isKept))))
		require.Equal(t, jsonOf(distOf(as...)), jsonOf(a), "the receiver changed")
	})
}

func TestSumMatchesEveryRoll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		faces, sums := outcomes(5).Draw(t, "faces"), []int{0}
		for n := range 5 {
			require.Equal(t, jsonOf(distOf(sums...)), jsonOf(combin.Must(distOf(faces...).Sum(n))), "%d copies", n)
			sums = pairUp(sums, faces, plus)
		}
	})
}

func TestSumMatchesRepeatedAdding(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := distOf(outcomes(9).Draw(t, "faces")...)
		sum, n := d, 1
		for ; n < 12 && len(maps.Collect(sum.All())) < 200; n++ {
			sum = combin.Must(sum.Add(d))
		}
		require.Equal(t, jsonOf(sum), jsonOf(combin.Must(d.Sum(n))))
	})
	p := big.NewRat(123_456_789_012_345, 987_654_321_098_767)
	assert.Equal(t, jsonOf(combin.Must(combin.BinomialDist(120, p))), jsonOf(combin.Must(combin.Must(combin.BinomialDist(4, p)).Sum(30))))
}

// De Moivre's formula counts the rolls of n dice that add up to k.
func TestSumsOfManyDice(t *testing.T) {
	for _, c := range []struct{ n, sides, k int }{{1000, 6, 3500}, {1000, 6, 1017}, {100, 1000, 50_001}, {3, 20_000, 29_999}} {
		want := new(big.Int)
		for i := 0; c.k-c.sides*i >= c.n; i++ {
			term := new(big.Int).Mul(combin.Must(combin.Binomial(c.n, i)), combin.Must(combin.Binomial(c.k-c.sides*i-1, c.n-1)))
			if i%2 == 1 {
				term.Neg(term)
			}
			want.Add(want, term)
		}
		sum := combin.Must(die(c.sides).Sum(c.n))
		assert.Zero(t, want.Cmp(sum.Count(c.k)), c)
		assert.Zero(t, new(big.Int).Exp(big.NewInt(int64(c.sides)), big.NewInt(int64(c.n)), nil).Cmp(sum.Total()), c)
	}
}

func TestSumOfScatteredValues(t *testing.T) {
	prizes := combin.Must(distOf(0, 0, 0, 1, 1e7).Sum(200))
	want := combin.Must(combin.Multinomial(190, 7, 3))
	assert.Zero(t, want.Mul(want, new(big.Int).Exp(big.NewInt(3), big.NewInt(190), nil)).Cmp(prizes.Count(3e7+7)))

	const low, high = math.MinInt / 8, math.MaxInt / 8
	wide := combin.Must(distOf(low, 1, high).Sum(8))
	assert.Equal(t, "1/6561", wide.Prob(math.MinInt).String())
	assert.Equal(t, "8/6561", wide.Prob(7*high+1).String())
	assert.Equal(t, "6561", wide.Total().String())
	assert.Equal(t, jsonOf(distOf(-math.MaxInt)), jsonOf(combin.Must(distOf(-1).Sum(math.MaxInt))))
}

func TestMixtureWeighsProbabilities(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOfN(dists(), 1, 4).Draw(t, "parts")
		ws := rapid.SliceOfN(weights(), len(parts), len(parts)).Draw(t, "weights")
		before := fmt.Sprint(ws)
		mixed := combin.Must(combin.Mixture(append(slices.Clone(parts), combin.Dist{}, distOf(99)), append(slices.Clone(ws), new(big.Rat), new(big.Rat))))
		require.Equal(t, before, fmt.Sprint(ws), "the weights changed")

		sum, want := new(big.Rat), map[int]*big.Rat{}
		for _, w := range ws {
			sum.Add(sum, w)
		}
		for i, part := range parts {
			for k, p := range part.All() {
				p.Mul(p, ws[i]).Quo(p, sum)
				if want[k] != nil {
					p.Add(p, want[k])
				}
				want[k] = p
			}
		}
		require.Equal(t, fmt.Sprint(want), fmt.Sprint(maps.Collect(mixed.All())))
	})
}

func TestMixtureHasTheLeastTotal(t *testing.T) {
	for _, ws := range [][]*big.Rat{{big.NewRat(1, 4), big.NewRat(3, 4)}, {big.NewRat(10, 1), big.NewRat(30, 1)}} {
		mixed := combin.Must(combin.Mixture([]combin.Dist{die(4), die(6)}, ws))
		assert.Equal(t, jsonOf(distOf(1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6)), jsonOf(mixed))
	}
}

func TestOperationsOnTheEmptyDist(t *testing.T) {
	var empty combin.Dist
	for _, err := range []error{
		errorOf(empty.Add(die(6))), errorOf(die(6).Combine(empty, plus)), errorOf(empty.Sum(3)), errorOf(empty.Sum(0)),
		errorOf(empty.Map(func(k int) int { return k })),
	} {
		require.ErrorIs(t, err, combin.ErrInvalid)
		require.ErrorContains(t, err, "write Uniform(0, 0)")
	}
}

func TestBadOperations(t *testing.T) {
	d, one := die(6), big.NewRat(1, 1)
	mix := func(second combin.Dist, ws ...*big.Rat) error {
		return errorOf(combin.Mixture([]combin.Dist{d, second}, ws))
	}
	requireCauses(t, combin.ErrInvalid, map[string]error{
		"Map of a nil function":                   errorOf(d.Map(nil)),
		"Given of a nil function":                 errorOf(d.Given(nil)),
		"Combine by a nil function":               errorOf(combin.Dist{}.Combine(d, nil)),
		"none of the 6 values":                    errorOf(d.Given(func(k int) bool { return k > 6 })),
		"none of the 0 values":                    errorOf(combin.Dist{}.Given(func(int) bool { return true })),
		"distributions overflows int":             errorOf(distOf(math.MaxInt).Add(distOf(0, 1))),
		"values to add -1":                        errorOf(d.Sum(-1)),
		"copies of 6 overflows":                   errorOf(d.Sum(math.MaxInt/6 + 1)),
		"copies of -2 overflows":                  errorOf(distOf(-2, 0).Sum(math.MaxInt/2 + 2)),
		"2 distributions with 1 weights":          mix(d, one),
		"nil weight at index 1":                   mix(d, one, nil),
		"negative weight -1/2 at index 0":         mix(d, big.NewRat(-1, 2), one),
		"needs a positive weight":                 mix(d, new(big.Rat), new(big.Rat)),
		"a mixture needs":                         errorOf(combin.Mixture(nil, nil)),
		"index 1 is empty, but its weight is 1/3": mix(combin.Dist{}, one, big.NewRat(1, 3)),
	})

	long := func(bits uint) combin.Dist {
		return combin.Must(combin.NewDist(map[int]*big.Int{0: big.NewInt(1), 1: new(big.Int).Lsh(big.NewInt(1), bits)}))
	}
	wide, uneven := die(12_000), combin.Must(combin.BinomialDist(1000, big.NewRat(1, 2)))
	requireCauses(t, combin.ErrTooLarge, map[string]error{
		"65001 values":             errorOf(d.Sum(13_000)),
		"total of this":            errorOf(distOf(0, 0).Sum(math.MaxInt)),
		"40 copies":                errorOf(uneven.Sum(40)),
		"12000 and 12000 values":   errorOf(wide.Combine(wide, plus)),
		"common total of":          errorOf(combin.Mixture([]combin.Dist{long(1 << 23), long(1<<23 + 1)}, []*big.Rat{one, one})),
		"distribution of 12001 va": errorOf(combin.Mixture([]combin.Dist{long(200_000), wide}, []*big.Rat{one, one})),
	})
}

func BenchmarkSum(b *testing.B) {
	d := die(6)
	for _, n := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(n, "d6"), func(b *testing.B) {
			for b.Loop() {
				combin.Must(d.Sum(n))
			}
		})
	}
}
