package ways_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

func binomial(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }

func TestChooseMatchesMathBig(t *testing.T) {
	var p ways.Product // one for all, since it gets binomials from their neighbours
	check := func(n, k int) {
		p.Reset()
		p.Choose(n, k)
		require.Equal(t, binomial(n, k).String(), p.Int().String(), "C(%d, %d)", n, k)
	}
	for _, n := range []int{0, 1, 2, 66, 67, 68, 69, 127, 128, 255} {
		for k := range n + 1 {
			check(n, k)
		}
	}
	rng, n, k := rand.New(rand.NewPCG(1, 2)), 200, 100
	for range 300 {
		n, k = n+rng.IntN(3)-1, k+rng.IntN(3)-1
		check(n, k)
	}
}

func TestProductMatchesMathBig(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var p ways.Product
	var list ways.List
	var wants []string
	for range 300 {
		p.Reset()
		want := big.NewInt(1)
		for range rng.IntN(4) {
			x, base, n := rng.Uint64()>>rng.IntN(64)|1, 1+rng.IntN(9), rng.IntN(1<<rng.IntN(7))
			p.Times(x)
			p.Power(base, n)
			p.TimesInt(binomial(3*n, n))
			want.Mul(want, new(big.Int).SetUint64(x)).Mul(want, binomial(3*n, n))
			want.Mul(want, new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(n)), nil))
		}
		require.LessOrEqual(t, len(want.Bits()), p.Limbs())
		list.Add(et.Meter(), &p)
		wants = append(wants, want.String())
	}
	for i, want := range wants {
		require.Equal(t, want, ways.View(new(big.Int), list.At(int32(i))).String())
	}
}

func TestDeals(t *testing.T) {
	assert.Equal(t, "53644737765488792839237440000", ways.Deals(52, et.Deck(4, 13), false).String())
	assert.Equal(t, "7776", ways.Deals(6, []int{2, 3}, true).String())
	assert.Equal(t, "9034502400", ways.Deals(100, et.Deck(5, 1), false).String(), "100·99·98·97·96")
}

// limbs returns so many limbs, of which the first are used. Many are all ones, to make carries.
func limbs(rng *rand.Rand, used, width int) []big.Word {
	words := make([]big.Word, width)
	for i := range used {
		words[i] = []big.Word{0, ^big.Word(0), ^big.Word(0), big.Word(rng.Uint64())}[rng.IntN(4)]
	}
	return words
}

func number(limbs []big.Word) *big.Int { return new(big.Int).SetBits(slices.Clone(limbs)) }

func TestAddProductMatchesMathBig(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var adder ways.Adder
	for range 1000 {
		m, n := rng.IntN(8), rng.IntN(8)
		x, y, z := limbs(rng, m, m+rng.IntN(2)), limbs(rng, n, n), limbs(rng, m+n, m+n+1)
		want := number(x)
		want.Mul(want, number(y)).Add(want, number(z))
		adder.AddProduct(z, x, y)
		require.Equal(t, want.String(), number(z).String())
	}
}

func TestAddTimesLimbMatchesMathBig(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	// Counts have their top ten bits free, and the factor has eight, so that every sum fits.
	counts := func(width int) *ways.Counts {
		c := &ways.Counts{Width: width, Limbs: limbs(rng, 5*width, 5*width)}
		for i := range 5 {
			c.At(i)[width-1] >>= 10
		}
		return c
	}
	for range 300 {
		x, factor := counts(1+rng.IntN(3)), big.Word(rng.IntN(256))
		z := counts(x.Width + rng.IntN(3))
		if z.Width > x.Width {
			factor = big.Word(rng.Uint64())
		}
		want := et.List(5, func(i int) *big.Int { return number(z.At(i)) })
		for i := range 3 {
			want[1+i].Add(want[1+i], new(big.Int).Mul(number(x.At(2+i)), number([]big.Word{factor})))
		}
		ways.AddTimesLimb(z, 1, x, 2, 3, factor)
		require.Equal(t, fmt.Sprint(want), fmt.Sprint(et.List(5, func(i int) *big.Int { return number(z.At(i)) })))
	}
}

func TestTotals(t *testing.T) {
	m, unit := et.Meter(), binomial(200, 100)
	units := func(n int64) *big.Int { return new(big.Int).Mul(unit, big.NewInt(n)) }
	first, second := ways.NewTotals(2, units(30)), ways.NewTotals(2, big.NewInt(3))
	first.AddInt(m, []int{1, 0}, units(4))
	first.AddInt(m, []int{7, 7}, units(0))
	first.AddTimes(m, []int{-1, 5}, unit.Bits(), 6)
	second.AddInt(m, []int{1, 0}, big.NewInt(1))
	second.AddInt(m, []int{1, -2}, big.NewInt(2))
	first.AddAll(m, second, units(4))
	assert.Equal(t, units(22), first.Sum())
	assert.Equal(t, "[{[-1 5] 9} {[1 -2] 12} {[1 0] 12}]", fmt.Sprint(first.Outcomes(m, big.NewInt(3), units(2))))

	assert.Equal(t, units(2), first.Reduce(m, units(30)))
	first.AddInt(m, []int{2, 2}, big.NewInt(1)) // Its place had part of a wider count.
	assert.Equal(t, et.Counts{"[-1 5]": "3", "[1 -2]": "4", "[1 0]": "4", "[2 2]": "1"}, et.OfTotals(first))
}

func TestGatherStartsAgainWithOneWorker(t *testing.T) {
	for fit, want := range map[int]et.Counts{3: {"[0]": "2", "[1]": "1"}, 2: {"[0]": "1"}} {
		m := et.Meter()
		totals := ways.Gather(m, 3, func() *ways.Totals { return ways.NewTotals(1, big.NewInt(3)) }, func(byWorker []*ways.Totals) {
			for worker, totals := range byWorker {
				totals.AddInt(m, []int{worker % 2}, big.NewInt(1))
			}
			if len(byWorker) > fit {
				m.Fail(budget.ErrFull)
			}
		})
		require.NoError(t, m.Err())
		assert.Equal(t, want, et.OfTotals(totals))
	}
}
