// Package fraction adds and divides fractions without finding a GCD.
//
// A denominator is kept as powers of the numbers that have been divided by, with their
// small primes split off. The greater exponent of each then gives a common multiple of
// two denominators. It is nearly always the least, and is right even where it is not.
package fraction

import (
	"math/big"

	"github.com/reckon/reckon/combin/process/internal/meter"
)

// A Fraction need not be in lowest terms. The zero Fraction is 0, and so is a nil one that is only read.
type Fraction struct {
	numerator   big.Int
	denominator denominator
}

// Whole returns n as a Fraction, which shares its words and so must only be read.
func Whole(n *big.Int) *Fraction { return &Fraction{numerator: *n} }

// One must only be read.
var One = Whole(one)

var one, minusOne = big.NewInt(1), big.NewInt(-1)

// Reset makes x 0, and returns it.
func (x *Fraction) Reset() *Fraction {
	x.numerator.SetInt64(0)
	x.denominator = nil
	return x
}

func (x *Fraction) isZero() bool { return x == nil || x.numerator.Sign() == 0 }

// Bytes returns the memory of x, as if it shared none.
func (x *Fraction) Bytes() int64 {
	if x == nil {
		return 0
	}
	return meter.BytesOf(&x.numerator) + meter.Bytes[denominator](1) + meter.Bytes[power](cap(x.denominator))
}

// A Calculator works on the fractions that it has made, and on whole ones.
type Calculator struct {
	meter   *meter.Meter
	factors []*big.Int             // The small primes come first.
	short   map[uint64]denominator // the divisors so far that fit in a word
	long    map[string]denominator // and the others

	// This is the last long quotient of two denominators.
	last struct {
		powers denominator
		value  big.Int
	}

	// These are scratch.
	term, scale, rest big.Int
	difference        Fraction
	powers            denominator
}

// NewCalculator returns one that counts its work on m. Fractions are the caller's to charge for.
func NewCalculator(m *meter.Meter) *Calculator {
	return &Calculator{meter: m, factors: smallPrimes, short: map[uint64]denominator{}, long: map[string]denominator{}}
}

// AddProduct adds weight·x to a sum.
func (c *Calculator) AddProduct(sum *Fraction, weight *big.Int, x *Fraction) {
	if weight.Sign() == 0 || x.isZero() {
		return
	}
	if sum.isZero() {
		sum.denominator = x.denominator
	} else if !sum.denominator.equal(x.denominator) {
		common := lcm(sum.denominator, x.denominator)
		c.meter.Spend(4 * len(common))
		if scale := c.quotient(&c.scale, common, sum.denominator); !isOne(scale) {
			sum.numerator.Set(c.mul(&c.term, &sum.numerator, scale))
		}
		sum.denominator = common
		weight = c.mul(&c.rest, weight, c.quotient(&c.scale, common, x.denominator))
	}
	term := &x.numerator
	if !isOne(weight) {
		term = c.mul(&c.term, weight, term)
	}
	c.meter.SpendOn(term, one)
	sum.numerator.Add(&sum.numerator, term)
}

func isOne(x *big.Int) bool { return x.IsInt64() && x.Int64() == 1 }

func (c *Calculator) mul(z, a, b *big.Int) *big.Int {
	c.meter.SpendOn(a, b)
	return z.Mul(a, b)
}

// Divide returns a new x/d, for a positive d.
func (c *Calculator) Divide(x *Fraction, d *big.Int) *Fraction {
	if x.isZero() {
		return nil
	}
	c.meter.SpendOn(&x.numerator, d)
	if c.term.QuoRem(&x.numerator, d, &c.rest); c.rest.Sign() == 0 {
		return newFraction(&c.term, x.denominator)
	}
	divisor, numerator := c.factorize(d), &x.numerator
	if d.IsUint64() {
		var common uint64
		if divisor, common = c.cancel(divisor, c.rest.Abs(&c.rest).Uint64()); common > 1 {
			numerator, _ = c.term.QuoRem(numerator, c.scale.SetUint64(common), &c.rest)
		}
	}
	return newFraction(numerator, product(x.denominator, divisor))
}

// newFraction copies a numerator, with none of the spare words that math/big would add.
func newFraction(numerator *big.Int, d denominator) *Fraction {
	x := &Fraction{denominator: d}
	x.numerator.SetBits(append([]big.Word(nil), numerator.Bits()...))
	if numerator.Sign() < 0 {
		x.numerator.Neg(&x.numerator)
	}
	return x
}

// Cmp returns the sign of x − y.
func (c *Calculator) Cmp(x, y *Fraction) int {
	if x == y {
		return 0
	}
	c.AddProduct(c.difference.Reset(), one, x)
	c.AddProduct(&c.difference, minusOne, y)
	return c.difference.numerator.Sign()
}

// Common returns the numerators of some fractions over a common denominator, and 1 over that
// denominator. It charges for the numerators.
func (c *Calculator) Common(xs []*Fraction) (numerators []*big.Int, unit *Fraction) {
	unit = Whole(one)
	for _, x := range xs {
		if !x.isZero() {
			unit.denominator = lcm(unit.denominator, x.denominator)
			c.meter.Spend(4 * (len(unit.denominator) + 1))
		}
	}
	numerators = meter.Make[*big.Int](c.meter, len(xs))
	for i, x := range xs {
		numerators[i] = new(big.Int)
		if !x.isZero() {
			c.mul(numerators[i], &x.numerator, c.quotient(&c.scale, unit.denominator, x.denominator))
		}
		c.meter.Hold(meter.BytesOf(numerators[i]))
	}
	return numerators, unit
}

// Scale returns x·unit, which shares the numerator of x. That of unit must be 1.
func (c *Calculator) Scale(x, unit *Fraction) *Fraction {
	if x.isZero() {
		return nil
	}
	c.meter.Spend(4 * (len(x.denominator) + len(unit.denominator)))
	return &Fraction{x.numerator, product(x.denominator, unit.denominator)}
}
