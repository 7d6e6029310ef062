package linear

import (
	"math/big"

	"github.com/reckon/reckon/combin/process/internal/meter"
)

// A Ledger keeps many fractions over one denominator, so that they add up with no
// GCD. The denominator gains a factor only when a division needs one, and a
// Fraction takes on the factors that it has missed when it is next read.
//
// A sum is a plain numerator over the present denominator, so it must be used up
// before the next division.
type Ledger struct {
	meter       *meter.Meter
	factors     []*big.Int
	denominator *big.Int // their product
	term, rest  big.Int  // scratch
}

// A Fraction is a numerator over the first so many factors of its Ledger.
// A nil Fraction is 0.
type Fraction struct {
	numerator big.Int
	factors   int32
	owners    int32
}

// fractionBytes is what a Fraction takes beyond its numerator.
const fractionBytes = 16

// NewLedger returns a ledger whose denominator is 1.
func NewLedger(m *meter.Meter) *Ledger { return &Ledger{meter: m, denominator: big.NewInt(1)} }

// Keep returns a copy of a sum as a Fraction.
func (l *Ledger) Keep(sum *big.Int) *Fraction {
	if sum.Sign() == 0 {
		return nil
	}
	x := &Fraction{factors: int32(len(l.factors)), owners: 1}
	l.meter.Hold(fractionBytes + meter.BytesOf(&x.numerator))
	l.set(x, sum)
	return x
}

// set gives x a copy of a numerator, with none of the spare words that math/big would add.
func (l *Ledger) set(x *Fraction, numerator *big.Int) {
	held := meter.BytesOf(&x.numerator)
	x.numerator.SetBits(append([]big.Word(nil), numerator.Bits()...))
	if numerator.Sign() < 0 {
		x.numerator.Neg(&x.numerator)
	}
	l.meter.Hold(meter.BytesOf(&x.numerator) - held)
}

// Share returns x, which will now take one more Drop.
func (l *Ledger) Share(x *Fraction) *Fraction {
	if x != nil {
		x.owners++
	}
	return x
}

// Drop gives back the memory of a Fraction that is no longer needed.
func (l *Ledger) Drop(x *Fraction) {
	if x == nil {
		return
	}
	if x.owners--; x.owners == 0 {
		l.meter.Hold(-fractionBytes - meter.BytesOf(&x.numerator))
	}
}

var zero, one = big.NewInt(0), big.NewInt(1)

// Numerator returns that of x over the present denominator. It must not be changed.
func (l *Ledger) Numerator(x *Fraction) *big.Int {
	if x == nil {
		return zero
	}
	if missed := l.factors[x.factors:]; len(missed) > 0 {
		l.set(x, l.mul(&l.term, &x.numerator, productOf(l.meter, missed)))
		x.factors = int32(len(l.factors))
	}
	return &x.numerator
}

// Denominator returns the present denominator. It must not be changed.
func (l *Ledger) Denominator() *big.Int { return l.denominator }

// AddProduct adds a·b to a sum.
func (l *Ledger) AddProduct(sum, a, b *big.Int) {
	if a.Sign() == 0 || b.Sign() == 0 {
		return
	}
	if a.IsInt64() && a.Int64() == 1 {
		l.meter.Spend(len(b.Bits()) + 8)
		sum.Add(sum, b)
		return
	}
	sum.Add(sum, l.mul(&l.term, a, b))
}

// Accumulate adds weight·y to x, which must not be shared, and returns x.
func (l *Ledger) Accumulate(x *Fraction, weight *big.Int, y *Fraction) *Fraction {
	if x == nil {
		return l.Keep(l.mul(&l.rest, weight, l.Numerator(y)))
	}
	sum := l.Numerator(x)
	held := meter.BytesOf(sum)
	l.AddProduct(sum, weight, l.Numerator(y))
	l.meter.Hold(meter.BytesOf(sum) - held)
	return x
}

func (l *Ledger) mul(z, a, b *big.Int) *big.Int {
	l.meter.SpendOn(a, b)
	return z.Mul(a, b)
}

// Divide returns a sum divided by a positive d.
func (l *Ledger) Divide(sum, d *big.Int) *Fraction {
	l.meter.SpendOn(sum, d)
	if l.term.QuoRem(sum, d, &l.rest); l.rest.Sign() == 0 {
		return l.Keep(&l.term)
	}
	return l.DivideAll([]*big.Int{new(big.Int).Set(sum)}, d)[0]
}

// DivideAll is Divide for several sums, which it uses up.
func (l *Ledger) DivideAll(sums []*big.Int, d *big.Int) []*Fraction {
	if factor := cancel(l.meter, sums, d); factor.Cmp(one) != 0 {
		l.meter.Hold(2 * meter.BytesOf(factor))
		l.factors = meter.Append(l.meter, l.factors, factor)
		l.denominator = l.mul(new(big.Int), l.denominator, factor)
	}
	quotients := make([]*Fraction, len(sums))
	for i, sum := range sums {
		quotients[i] = l.Keep(sum)
	}
	return quotients
}

// Reduce divides some sums by all that they and the denominator have in common.
func (l *Ledger) Reduce(sums []*big.Int) { reduce(l.meter, sums, l.factors) }

// Rat returns x in lowest terms. It changes nothing, so any number of goroutines
// may call it, each with a meter of its own.
func (l *Ledger) Rat(m *meter.Meter, x *Fraction) *big.Rat {
	if x == nil {
		return new(big.Rat)
	}
	z := new(big.Rat).SetInt(&x.numerator)
	z.Denom().Set(reduce(m, []*big.Int{z.Num()}, l.factors[:x.factors]))
	return z
}

// batchBits is how much of a denominator is cancelled at once. One GCD with all of
// it would take no less time, and could not be interrupted.
const batchBits = 1 << 13

// reduce puts some numerators over a product of factors in lowest terms, and returns the denominator.
func reduce(m *meter.Meter, numerators, factors []*big.Int) *big.Int {
	var kept []*big.Int
	for len(factors) > 0 {
		n := 0
		for size := 0; n < len(factors) && size < batchBits; n++ {
			size += factors[n].BitLen()
		}
		kept = append(kept, cancel(m, numerators, productOf(m, factors[:n])))
		factors = factors[n:]
	}
	return productOf(m, kept)
}

// cancel divides some numerators by all that they have in common with d, and returns the rest of d.
func cancel(m *meter.Meter, numerators []*big.Int, d *big.Int) *big.Int {
	common, rest, quotient := new(big.Int).Set(d), new(big.Int), new(big.Int)
	for _, x := range numerators {
		m.SpendOn(x, common)
		if quotient.QuoRem(x, common, rest); rest.Sign() != 0 {
			common.GCD(nil, nil, common, rest)
		}
		if common.Cmp(one) == 0 {
			return common.Set(d)
		}
	}
	for _, x := range numerators {
		m.SpendOn(x, common)
		x.Quo(x, common)
	}
	return common.Quo(d, common)
}

// productOf multiplies in a balanced tree. Its result must not be changed.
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
