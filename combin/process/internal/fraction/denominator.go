package fraction

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/reckon/reckon/combin/process/internal/meter"
)

// A denominator is a product of powers, in the order of their factors. It is never changed, and is often shared.
type denominator []power

type power struct {
	factor   int32 // an index into those of the Calculator
	exponent int32
}

func (d denominator) equal(other denominator) bool {
	return len(d) == len(other) && (len(d) == 0 || &d[0] == &other[0] || slices.Equal(d, other))
}

// divides reports whether every power of d is in other.
func (d denominator) divides(other denominator) bool {
	for _, p := range other {
		if len(d) > 0 && d[0].factor == p.factor && d[0].exponent <= p.exponent {
			d = d[1:]
		}
	}
	return len(d) == 0
}

func lcm(a, b denominator) denominator {
	switch {
	case b.divides(a):
		return a
	case a.divides(b):
		return b
	}
	return merge(a, b, func(x, y int32) int32 { return max(x, y) })
}

func product(a, b denominator) denominator {
	return merge(a, b, func(x, y int32) int32 { return x + y })
}

// merge returns the powers of a and b, and joins the exponents of a factor that is in both.
func merge(a, b denominator, join func(x, y int32) int32) denominator {
	merged := make(denominator, 0, max(len(a), len(b)))
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].factor < b[0].factor:
			merged, a = append(merged, a[0]), a[1:]
		case a[0].factor > b[0].factor:
			merged, b = append(merged, b[0]), b[1:]
		default:
			merged = append(merged, power{a[0].factor, join(a[0].exponent, b[0].exponent)})
			a, b = a[1:], b[1:]
		}
	}
	return append(append(merged, a...), b...)
}

// quotient sets z to d/part, which must be whole, and returns z.
func (c *Calculator) quotient(z *big.Int, d, part denominator) *big.Int {
	word := uint64(1) // Most quotients fit in this alone.
	var long []*big.Int
	for _, p := range d {
		if len(part) > 0 && part[0].factor == p.factor {
			p.exponent -= part[0].exponent
			part = part[1:]
		}
		switch factor := c.factors[p.factor]; {
		case p.exponent == 0:
		case int64(p.exponent)*int64(factor.BitLen()) > int64(bits.LeadingZeros64(word)):
			long = append(long, raise(c.meter, factor, p.exponent))
		default:
			for range p.exponent {
				word *= factor.Uint64()
			}
		}
	}
	z.SetUint64(word)
	if long != nil {
		c.mul(z, z, productOf(c.meter, long))
	}
	return z
}

// raise returns a positive power of x, by squaring. The result must not be changed.
func raise(m *meter.Meter, x *big.Int, exponent int32) *big.Int {
	if exponent == 1 {
		return x
	}
	root := raise(m, x, exponent/2)
	m.SpendOn(root, root)
	z := new(big.Int).Mul(root, root)
	if exponent%2 == 1 {
		z.Mul(z, x)
	}
	return z
}

// productOf multiplies in a balanced tree. The result must not be changed.
func productOf(m *meter.Meter, factors []*big.Int) *big.Int {
	switch len(factors) {
	case 0:
		return one
	case 1:
		return factors[0]
	}
	a, b := productOf(m, factors[:len(factors)/2]), productOf(m, factors[len(factors)/2:])
	m.SpendOn(a, b)
	return new(big.Int).Mul(a, b)
}

// smallPrimes are the factors that the totals of dice and decks often share.
var smallPrimes = func() (primes []*big.Int) {
	for _, p := range []int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97} {
		primes = append(primes, big.NewInt(p))
	}
	return slices.Clip(primes)
}()

// factorize returns a positive d as a denominator.
func (c *Calculator) factorize(d *big.Int) denominator {
	if d.IsUint64() {
		return remember(c, c.short, d.Uint64(), d)
	}
	return remember(c, c.long, string(d.Bytes()), d)
}

func remember[K comparable](c *Calculator, known map[K]denominator, key K, d *big.Int) denominator {
	if _, ok := known[key]; !ok {
		known[key] = c.split(d)
		const mapEntryBytes = 64
		c.meter.Hold(mapEntryBytes + 2*meter.BytesOf(d) + meter.Bytes[power](cap(known[key])))
	}
	return known[key]
}

// split takes the small primes from d. What is left is a factor of its own.
func (c *Calculator) split(d *big.Int) (powers denominator) {
	left, quotient, rest := new(big.Int).Set(d), new(big.Int), new(big.Int)
	for i, prime := range smallPrimes {
		p := power{factor: int32(i)}
		for quotient.QuoRem(left, prime, rest); rest.Sign() == 0; quotient.QuoRem(left, prime, rest) {
			c.meter.SpendOn(left, prime)
			left, quotient = quotient, left
			p.exponent++
		}
		if p.exponent > 0 {
			powers = append(powers, p)
		}
	}
	switch {
	case isOne(left):
		return powers
	case powers != nil:
		return append(powers, c.factorize(left)...)
	}
	c.factors = append(c.factors, left)
	return denominator{{int32(len(c.factors) - 1), 1}}
}

// cancel takes from a divisor that fits in a word those of its factors that divide n. It returns the rest, and their product.
func (c *Calculator) cancel(divisor denominator, n uint64) (rest denominator, common uint64) {
	rest, common = c.uncancelled[:0], 1
	for _, p := range divisor {
		for factor := c.factors[p.factor].Uint64(); p.exponent > 0 && n%factor == 0; p.exponent-- {
			n /= factor
			common *= factor
		}
		if p.exponent > 0 {
			rest = append(rest, p)
		}
	}
	c.uncancelled = rest
	return rest, common
}
