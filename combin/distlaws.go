package combin

import (
	"fmt"
	"math/big"

	"github.com/reckon/reckon/internal/exact"
)

// Uniform returns the distribution in which each of low…high has one outcome. A
// die is Uniform(1, 6), and Uniform(k, k) is always k.
//
// A low above high is [ErrInvalid], and more than four million values are [ErrTooLarge].
func Uniform(low, high int) (Dist, error) {
	if low > high {
		return Dist{}, fmt.Errorf("%w: there are no values from %d up to %d", ErrInvalid, low, high)
	}
	width := uint(high - low)
	if err := checkDistSize(float64(width)+1, 1); err != nil {
		return Dist{}, err
	}
	var d Dist
	one := big.NewInt(1)
	for i := range int(width) + 1 {
		d.push(low+i, one)
	}
	return d, nil
}

// BinomialDist returns the distribution of successes in n trials that each
// succeed with probability p. Its total is the denominator of p to the power n.
//
// Its size is quadratic in n, so a fair coin is [ErrTooLarge] past about
// 46,000 trials; [BinomialAtLeast] goes much further.
func BinomialDist(n int, p *big.Rat) (Dist, error) {
	t, err := newTrials(n, p)
	if err != nil {
		return Dist{}, err
	}
	d := Dist{base: t.outcomes}
	if p.IsInt() {
		d.push(n*p.Sign(), big.NewInt(1))
		return d, nil
	}
	if err := checkDistSize(float64(n)+1, t.totalBits()); err != nil {
		return Dist{}, err
	}
	count, factor := power(t.failure, n), new(big.Int)
	for k := 0; k <= n; k++ {
		d.push(k, count)
		count.Mul(count, factor.SetInt64(int64(n-k)).Mul(factor, t.success))
		count.Quo(count, factor.SetInt64(int64(k+1)).Mul(factor, t.failure))
	}
	return d, nil
}

// Hypergeometric returns the distribution of how many marked things are among
// so many draws, without replacement, from a population. Its total is
// C(population, draws), and its cost does not follow the population.
//
// Marked and draws can trade places without changing a probability, which
// helps where the draws alone make it [ErrTooLarge]; [HypergeometricAtLeast]
// goes much further. More of either than the population is [ErrInvalid].
func Hypergeometric(population, marked, draws int) (Dist, error) {
	if err := checkDraw(population, marked, draws); err != nil {
		return Dist{}, err
	}
	plain := population - marked
	least, most := max(draws-plain, 0), min(marked, draws)
	size := exact.BinomialBits(float64(draws), float64(population-draws))
	if err := checkDistSize(float64(most-least)+1, size); err != nil {
		return Dist{}, err
	}
	var d Dist
	count := binomial(uint64(marked), uint64(least))
	count.Mul(count, binomial(uint64(plain), uint64(draws-least)))
	for k := least; k < most; k++ {
		d.push(k, count)
		scale(count, uint64(marked-k), uint64(k+1))
		scale(count, uint64(draws-k), uint64(plain-(draws-k)+1))
	}
	d.push(most, count)
	return d, nil
}

// scale multiplies z by num/den, where the result is whole, and returns z.
func scale(z *big.Int, num, den uint64) *big.Int {
	var factor big.Int
	z.Mul(z, factor.SetUint64(num))
	return z.Quo(z, factor.SetUint64(den))
}

// InclusionExclusion turns S0, S1, … into the distribution of how many of some
// properties hold. Sj sums the sizes of all j-fold intersections, and S0 counts
// everything. Sums that are left off the end are 0.
//
// Sums that no sets could have are [ErrInvalid]. The work is quadratic in their
// number, and some thousands are the limit.
func InclusionExclusion(sums ...*big.Int) (Dist, error) {
	size := 0
	for j, sum := range sums {
		if sum == nil || sum.Sign() < 0 {
			return Dist{}, fmt.Errorf("%w: S%d is %s", ErrInvalid, j, exact.Brief(sum))
		}
		size = max(size, sum.BitLen())
	}
	if len(sums) == 0 || sums[0].Sign() == 0 {
		return Dist{}, fmt.Errorf("%w: S0, the number of all outcomes, must be positive", ErrInvalid)
	}
	for sums[len(sums)-1].Sign() == 0 {
		sums = sums[:len(sums)-1]
	}
	n := float64(len(sums))
	if n*n/2*(16+(float64(size)+n)/64) > maxWork {
		return Dist{}, fmt.Errorf("%w: inclusion–exclusion on %d sums of up to %d bits", ErrTooLarge, len(sums), size)
	}
	if err := checkDistSize(n, float64(size)); err != nil {
		return Dist{}, err
	}

	// Σ Sj·xʲ counts an outcome with k properties as (1+x)ᵏ. So a Taylor shift, which
	// puts x−1 for x, leaves the count of exactly k as the coefficient of xᵏ.
	exactly := make([]big.Int, len(sums))
	for j, sum := range sums {
		exactly[j].Set(sum)
	}
	var d Dist
	for k := range exactly {
		for j := len(exactly) - 2; j >= k; j-- {
			exactly[j].Sub(&exactly[j], &exactly[j+1])
		}
		if exactly[k].Sign() < 0 {
			return Dist{}, fmt.Errorf("%w: these sums leave a negative count for exactly %d properties", ErrInvalid, k)
		}
		d.push(k, &exactly[k])
	}
	return d, nil
}
