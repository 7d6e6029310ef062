package fraction

import (
	"math/big"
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
	merged := make(denominator, 0, max(len(a), len(b))+min(len(a), len(b), 4)) // Most factors of the shorter are in both.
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

// appendQuotient appends the powers of d/part, which must be whole.
func appendQuotient(to, d, part denominator) denominator {
	for _, p := range d {
		if len(part) > 0 && part[0].factor == p.factor {
			p.exponent -= part[0].exponent
			part = part[1:]
		}
		if p.exponent > 0 {
			to = append(to, p)
		}
	}
	return to
}

// quotient sets z to d/part, which must be whole, and returns z.
func (c *Calculator) quotient(z *big.Int, d, part denominator) *big.Int {
	c.powers = appendQuotient(c.powers[:0], d, part)
	size := c.bits(c.powers)
	if size <= 64 {
		word := uint64(1)
		for _, p := range c.powers {
			for range p.exponent {
				word *= c.factors[p.factor].Uint64()
			}
		}
		return z.SetUint64(word)
	}
	// A long quotient is often near the last, as when each turn of a long game adds a whole score.
	common := lcm(c.powers, c.last.powers)
	up, down := appendQuotient(nil, common, c.last.powers), appendQuotient(nil, common, c.powers)
	if c.bits(up)+c.bits(down) < size/4 {
		c.mul(z, &c.last.value, c.expand(up))
		if down != nil {
			divisor := c.expand(down)
			c.meter.SpendOn(z, divisor)
			z.Quo(z, divisor)
		}
	} else {
		z.Set(c.expand(c.powers))
	}
	c.last.powers = append(c.last.powers[:0], c.powers...)
	c.last.value.Set(z)
	return z
}

// bits returns a bound on the length of d.
func (c *Calculator) bits(d denominator) (size int64) {
	for _, p := range d {
		size += int64(p.exponent) * int64(c.factors[p.factor].BitLen())
	}
	return size
}

// expand multiplies d out. The result must not be changed.
func (c *Calculator) expand(d denominator) *big.Int {
	powers := make([]*big.Int, len(d))
	for i, p := range d {
		powers[i] = raise(c.meter, c.factors[p.factor], p.exponent)
	}
	return productOf(c.meter, powers)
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
	rest, common = c.powers[:0], 1
	for _, p := range divisor {
		for factor := c.factors[p.factor].Uint64(); p.exponent > 0 && n%factor == 0; p.exponent-- {
			n /= factor
			common *= factor
		}
		if p.exponent > 0 {
			rest = append(rest, p)
		}
	}
	c.powers = rest
	return rest, common
}
