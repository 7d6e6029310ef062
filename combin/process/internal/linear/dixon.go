package linear

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/reckon/reckon/combin/process/internal/fraction"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// Dixon's p-adic lifting solves the system modulo a prime p, which gives the lowest
// digit of each unknown in base p. What those digits leave of the right-hand side is a
// multiple of p. Divided by p it gives the next digits, and so on. Rational
// reconstruction recovers a fraction from twice as many digits as it is long. That
// length is not known in advance, so it is tried at intervals until the result checks.

// lift solves the system that f is the factors of.
func (s system) lift(f *lu, b []*big.Int) []*fraction.Fraction {
	m := s.meter
	defer m.Restore(m.Held())
	l := lifting{system: s, lu: f, digits: meter.Make[[]uint64](m, len(s.cuts)), powers: []*big.Int{f.prime.big()}}
	l.wordInverse = l.term.ModInverse(f.prime.big(), new(big.Int).Lsh(one, 64)).Uint64()
	l.residual, l.last = meter.Make[big.Int](m, len(b)), meter.Make[uint64](m, len(b))
	for i := range b {
		m.Hold(meter.BytesOf(l.residual[i].Set(b[i])))
	}
	for goal := 2; ; goal += (goal + 1) / 2 {
		for l.length < goal {
			l.step()
		}
		held := m.Held()
		if x := l.reconstruct(); x != nil {
			if s.substitute(x, b); s.satisfies(x, b) {
				return x
			}
		}
		m.Restore(held)
	}
}

// A lifting is a solution that is known to so many digits.
type lifting struct {
	system
	lu          *lu
	length      int
	digits      [][]uint64 // by cut, from the lowest
	last        []uint64   // by unknown, the highest digit
	residual    []big.Int  // the right-hand side for the digits to come
	powers      []*big.Int // p, p², p⁴, …
	wordInverse uint64     // of p, modulo 2⁶⁴
	term, digit big.Int    // scratch
}

// step finds one more digit of each unknown.
func (l *lifting) step() {
	for i := range l.residual {
		l.last[i] = l.lu.prime.residue(&l.residual[i])
		l.meter.SpendOn(&l.residual[i], one)
	}
	l.lu.solve(l.last)
	for i := range l.equations {
		if !l.carryInWords(i) {
			l.carry(i)
		}
	}
	for k, cut := range l.cuts {
		l.digits[k] = meter.Append(l.meter, l.digits[k], l.last[cut])
	}
	l.length++
}

// carry takes the last digits from the residual of equation i, and divides it by p.
func (l *lifting) carry(i int) {
	r, e := &l.residual[i], l.equations[i]
	r.Sub(r, l.term.Mul(e.Total, l.digit.SetUint64(l.last[i])))
	for _, t := range e.Terms {
		r.Add(r, l.term.Mul(t.Weight, l.digit.SetUint64(l.last[t.Of])))
		l.meter.SpendOn(r, one)
	}
	r.QuoRem(r, l.powers[0], &l.digit)
}

// carryInWords is carry for an equation whose residual will fit in a word, and reports whether it
// is one. The division is exact, so it is a product modulo 2⁶⁴, and overflow on the way does no harm.
func (l *lifting) carryInWords(i int) bool {
	r, e := &l.residual[i], l.equations[i]
	if !r.IsInt64() || !isShort(e.Total) {
		return false
	}
	sum := uint64(r.Int64()) - e.Total.Uint64()*l.last[i]
	for _, t := range e.Terms {
		if !isShort(t.Weight) {
			return false
		}
		sum += t.Weight.Uint64() * l.last[t.Of]
	}
	r.SetInt64(int64(sum * l.wordInverse))
	l.meter.Spend(4 * len(e.Terms))
	return true
}

// isShort reports whether a weight is so small that all those of an equation add up within a word.
func isShort(weight *big.Int) bool { return weight.IsUint64() && weight.Uint64() < 1<<32 }

// reconstruct guesses the cuts. It returns nil if their digits are too few for that.
func (l *lifting) reconstruct() []*fraction.Fraction {
	const margin = 16 // bits, which make a wrong guess rare
	short := l.length/2 + 1
	modulus, shortModulus := l.power(l.length), l.power(short)
	limit := modulus.BitLen()/2 - margin // on the bits of a numerator or denominator
	x := meter.Make[*fraction.Fraction](l.meter, len(l.equations))
	denominator, unit := big.NewInt(1), fraction.One
	for k, cut := range l.cuts {
		// Most unknowns need no new factor in the denominator, and then half their digits will do.
		numerator := l.scaled(l.digits[k][:short], denominator, shortModulus)
		if numerator.BitLen() > limit {
			var factor *big.Int
			numerator, factor = l.ratio(l.scaled(l.digits[k], denominator, modulus), modulus, limit)
			if denominator.Mul(denominator, factor).BitLen() > limit {
				return nil
			}
			unit = l.calc.Divide(unit, factor)
		}
		x[cut] = l.calc.Scale(fraction.Whole(new(big.Int).Set(numerator)), unit) // The copy has no spare words.
		l.meter.Hold(x[cut].Bytes())
	}
	return x
}

// scaled returns the number nearest to 0 that is congruent to factor times the digits.
func (l *lifting) scaled(digits []uint64, factor, modulus *big.Int) *big.Int {
	x := l.number(digits)
	l.meter.SpendOn(x, factor)
	x.Rem(x.Mul(x, factor), modulus)
	if negative := new(big.Int).Sub(x, modulus); negative.CmpAbs(x) < 0 {
		return negative
	}
	return x
}

// number converts from base p, by halves.
func (l *lifting) number(digits []uint64) *big.Int {
	if len(digits) <= 16 {
		x, sum, digit := new(big.Int), new(big.Int), new(big.Int)
		for _, d := range slices.Backward(digits) {
			x.Add(sum.Mul(x, l.powers[0]), digit.SetUint64(d))
		}
		return x
	}
	level := bits.Len(uint(len(digits)-1)) - 1
	for len(l.powers) <= level {
		l.powers = append(l.powers, l.power(1<<len(l.powers)))
	}
	low, high := l.number(digits[:1<<level]), l.number(digits[1<<level:])
	l.meter.SpendOn(high, l.powers[level])
	return low.Add(low, high.Mul(high, l.powers[level]))
}

func (l *lifting) power(n int) *big.Int {
	return new(big.Int).Exp(l.powers[0], big.NewInt(int64(n)), nil)
}

// ratio is rational reconstruction: it runs the extended Euclidean algorithm until
// it has a numerator of at most limit bits that is congruent to x times the denominator.
func (l *lifting) ratio(x, modulus *big.Int, limit int) (numerator, denominator *big.Int) {
	r, nextR := new(big.Int).Set(modulus), x
	t, nextT := big.NewInt(0), big.NewInt(1)
	var quotient, term big.Int
	for nextR.BitLen() > limit {
		l.meter.SpendOn(r, one)
		quotient.QuoRem(r, nextR, r)
		t.Sub(t, term.Mul(&quotient, nextT))
		r, nextR = nextR, r
		t, nextT = nextT, t
	}
	if nextT.Sign() < 0 {
		return nextR.Neg(nextR), nextT.Neg(nextT)
	}
	return nextR, nextT
}
