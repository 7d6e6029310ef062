package combin

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"

	"github.com/reckon/reckon/combin/internal/product"
	"github.com/reckon/reckon/combin/internal/sieve"
	"github.com/reckon/reckon/internal/exact"
)

// Long division is the slow part of n!/(k!(n−k)!), so a large binomial is
// found as a list of small factors, which are then multiplied in a product
// tree. By Kummer's theorem, a prime divides C(n, k) once for each carry when
// k and n−k are added in its base. That needs the primes up to n. Where k is
// far smaller than n, it is cheaper to list the k factors of the numerator and
// cancel k! from them, which needs the primes up to k alone.

const (
	sparseRatio  = 24 // the n/k from which cancelling wins, set by BenchmarkBinomialMethods
	stretchRatio = 8  // times √n, the size from which primes are taken in stretches, set by BenchmarkBinomial
)

// Binomial returns C(n, k), the number of ways to choose k things of n.
// It is 0 for k < 0 and for k > n. A negative n is [ErrInvalid], since it counts as
// 0 in a sum over cases, but not as a polynomial.
//
// The cost follows the size of the result, not n: C(10¹², 100) takes
// microseconds. It is [ErrTooLarge] past n ≈ 3.3×10⁷ for k = n/2.
func Binomial(n, k int) (*big.Int, error) {
	if n < 0 {
		return nil, negativeN("Binomial", n, k)
	}
	if k < 0 || k > n {
		return new(big.Int), nil
	}
	if n > maxBits { // C(n, k) < 2ⁿ
		if size := exact.BinomialBits(float64(k), float64(n-k)); size > maxBits {
			return nil, tooManyBits(fmt.Sprintf("C(%d, %d)", n, k), size)
		}
	}
	return binomial(uint64(n), uint64(k)), nil
}

// negativeN refuses a call that has two meanings, and says how to ask for each.
func negativeN(function string, n, k int) error {
	return fmt.Errorf("%w: %s(%d, %d) has a negative n; as a count it is 0, so leave the term out with if n >= 0; "+
		"for the polynomial, write %[2]s(k-n-1, k), and negate that if k is odd", ErrInvalid, function, n, k)
}

// binomial is Binomial for a result that is known to be within the limit.
func binomial(n, k uint64) *big.Int {
	if k > n {
		return new(big.Int)
	}
	k = min(k, n-k)
	if c, ok := wordBinomial(n, k); ok {
		return new(big.Int).SetUint64(c)
	}
	factors := binomialFactors(n, k)
	return factors.Int()
}

// binomialFactors needs 0 < k ≤ n/2.
func binomialFactors(n, k uint64) product.Factors {
	if n/k >= sparseRatio {
		return cancelledBinomial(n, k)
	}
	return kummerBinomial(uint32(n), uint32(k))
}

// wordBinomial returns C(n, k), for k ≤ n/2, if it fits in a word.
func wordBinomial(n, k uint64) (c uint64, ok bool) {
	if k > 33 { // C(68, 34) is too large already
		return 0, false
	}
	c = 1
	for i := uint64(1); i <= k; i++ {
		hi, lo := bits.Mul64(c, n-k+i)
		if hi >= i {
			return 0, false
		}
		c, _ = bits.Div64(hi, lo, i)
	}
	return c, true
}

// kummerBinomial needs k ≤ n/2.
func kummerBinomial(n, k uint32) product.Factors {
	factors := product.NewFactors(int(n))
	for range bits.OnesCount32(k) + bits.OnesCount32(n-k) - bits.OnesCount32(n) {
		factors.Times(2)
	}
	primes := sieve.New(n)
	small := min(n, uint32(stretchRatio*math.Sqrt(float64(n))))
	for p := range primes.OddPrimes(0, small) {
		for power := uint64(p); power <= uint64(n); power *= uint64(p) {
			if n%uint32(power) < k%uint32(power) {
				factors.Times(uint(p))
			}
		}
	}
	// A larger prime carries once at most: where it goes into n more often than into
	// k and n−k together. Those three quotients stay the same for stretches of primes.
	for high := n; high > small; {
		inSum, inK, inRest := n/high, k/high, (n-k)/high
		low := max(small, n/(inSum+1), k/(inK+1), (n-k)/(inRest+1))
		if inSum > inK+inRest {
			timesPrimes(&factors, primes, low, high)
		}
		high = low
	}
	return factors
}

func timesPrimes(factors *product.Factors, primes sieve.Sieve, low, high uint32) {
	for p := range primes.OddPrimes(low, high) {
		factors.Times(uint(p))
	}
}

func cancelledBinomial(n, k uint64) product.Factors {
	numerator := make([]uint64, k)
	for i := range numerator {
		numerator[i] = n - uint64(i)
	}
	// For each power of p, k! has k/power multiples, and the numerator at least as many.
	cancel := func(p uint64) {
		for power := p; power <= k; power *= p {
			for i, left := n%power, k/power; left > 0; i, left = i+power, left-1 {
				numerator[i] /= p
			}
		}
	}
	cancel(2)
	for p := range sieve.New(uint32(k)).OddPrimes(0, uint32(k)) {
		cancel(uint64(p))
	}
	factors := product.NewFactors(int(k) * bits.Len64(n/k*3))
	for _, factor := range numerator {
		factors.Times(uint(factor))
	}
	return factors
}

// Multinomial returns the number of ways to share out as many things as the
// parts add up to, in groups of these sizes. With no parts it is 1.
// A negative part is [ErrInvalid].
func Multinomial(parts ...int) (*big.Int, error) {
	if err := checkSizes("part", parts...); err != nil {
		return nil, err
	}
	if size := exact.MultinomialBits(parts); size > maxBits {
		return nil, tooManyBits(fmt.Sprintf("the multinomial of %d parts", len(parts)), size)
	}
	return multinomial(parts), nil
}

func multinomial(parts []int) *big.Int {
	var choices []*big.Int
	var sum uint64 // within the limit, all parts but one are small
	for _, part := range parts {
		sum += uint64(part)
		if part > 0 && sum > uint64(part) {
			choices = append(choices, binomial(sum, uint64(part)))
		}
	}
	return product.Of(choices)
}
