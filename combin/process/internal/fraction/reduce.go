package fraction

import (
	"math/big"

	"github.com/reckon/reckon/combin/process/internal/meter"
)

// Rat returns x in lowest terms. It changes nothing, so any number of goroutines
// may call it, each with a meter of its own.
func (c *Calculator) Rat(m *meter.Meter, x *Fraction) *big.Rat {
	if x.isZero() {
		return new(big.Rat)
	}
	z := new(big.Rat).SetInt(&x.numerator)
	z.Denom().Set(c.reduce(m, []*big.Int{z.Num()}, x.denominator))
	return z
}

// Counts returns some probabilities as whole numbers, over the least total that they allow.
func (c *Calculator) Counts(chances []*Fraction) []*big.Int {
	counts, unit := c.Common(chances)
	c.reduce(c.meter, counts, unit.denominator)
	return counts
}

// batchBits is how much of a denominator is cancelled at once. One GCD with all of
// it would take no less time, and could not be interrupted.
const batchBits = 1 << 13

// reduce divides some numerators by all that they have in common with d, and returns the rest of d.
func (c *Calculator) reduce(m *meter.Meter, numerators []*big.Int, d denominator) *big.Int {
	var kept []*big.Int
	batch := big.NewInt(1)
	for _, p := range d {
		factor := c.factors[p.factor]
		for p.exponent > 0 {
			step := min(p.exponent, int32(batchBits/factor.BitLen()+1))
			p.exponent -= step
			if batch.Mul(batch, raise(m, factor, step)).BitLen() > batchBits {
				kept, batch = append(kept, cancelAll(m, numerators, batch)), big.NewInt(1)
			}
		}
	}
	return productOf(m, append(kept, cancelAll(m, numerators, batch)))
}

// cancelAll is reduce for a d that is written out.
func cancelAll(m *meter.Meter, numerators []*big.Int, d *big.Int) *big.Int {
	common, rest, quotient := new(big.Int).Set(d), new(big.Int), new(big.Int)
	for _, x := range numerators {
		m.SpendOn(x, common)
		if quotient.QuoRem(x, common, rest); rest.Sign() != 0 {
			common.GCD(nil, nil, common, rest)
		}
		if isOne(common) {
			return d
		}
	}
	for _, x := range numerators {
		m.SpendOn(x, common)
		x.Quo(x, common)
	}
	return common.Quo(d, common)
}
