// Package arith is the exact arithmetic of a puzzle: rational numbers that
// stay in machine words while they can, and the steps that combine them.
package arith

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
)

// A Num is an immutable rational number. The zero Num is no number at all: it
// is what a division by zero gives.
//
// A small Num is not reduced, since a GCD costs more than a whole step. Its
// parts are exact as floats, so their quotient is correctly rounded and is the
// same for every way to write the number: see [Num.Key].
type Num struct {
	n, d int64    // small: d > 0, and both below 2^smallBits; else d is huge, and n a hash with the right sign
	big  *big.Rat // set only if the number, in lowest terms, is not small
}

const (
	smallBits = 52
	huge      = 1 << 62
)

// Int returns n as a Num.
func Int(n int) Num {
	m := int64(n)
	if -1<<smallBits < m && m < 1<<smallBits {
		return Num{n: m, d: 1}
	}
	return largeInt(n)
}

// Fraction returns n/d, for d > 0 and both below 2⁵².
func Fraction(n, d int64) Num { return Num{n: n, d: d} }

func largeInt(n int) Num { return FromRat(new(big.Rat).SetInt64(int64(n))) }

// FromRat returns r as a Num, which may keep it.
func FromRat(r *big.Rat) Num {
	if r.Num().BitLen() <= smallBits && r.Denom().BitLen() <= smallBits {
		return Num{n: r.Num().Int64(), d: r.Denom().Int64()}
	}
	return Num{n: int64(r.Sign()) * bigHash(r), d: huge, big: r}
}

// Rat returns x as a fresh big.Rat.
func (x Num) Rat() *big.Rat {
	if x.big != nil {
		return new(big.Rat).Set(x.big)
	}
	return big.NewRat(x.n, x.d)
}

// rat is Rat for a caller that only reads.
func (x Num) rat() *big.Rat {
	if x.big != nil {
		return x.big
	}
	return big.NewRat(x.n, x.d)
}

// Valid reports whether x is a number.
func (x Num) Valid() bool { return x.d != 0 }

// Sign returns -1, 0 or 1.
func (x Num) Sign() int { return int(x.n>>63) | int(uint64(-x.n)>>63) }

// IsUnit reports whether x is 1 or -1.
func (x Num) IsUnit() bool { return x.n == x.d || x.n == -x.d }

// IsInt reports whether x is an integer.
func (x Num) IsInt() bool {
	if x.big != nil {
		return x.big.IsInt()
	}
	return x.d == 1 || x.n%x.d == 0
}

// Int returns x as an int, and whether it is one.
func (x Num) Int() (n int, ok bool) {
	var whole int64
	switch {
	case !x.IsInt():
		return 0, false
	case x.big == nil:
		whole = x.n / x.d
	case x.big.Num().IsInt64():
		whole = x.big.Num().Int64()
	default:
		return 0, false
	}
	return int(whole), int64(int(whole)) == whole
}

// Float returns the float nearest to x.
func (x Num) Float() float64 {
	if x.big != nil {
		f, _ := x.big.Float64()
		return f
	}
	return float64(x.n) / float64(x.d)
}

// Words returns the size of x in 64-bit words, or 0 if it is small.
func (x Num) Words() int {
	if x.big == nil {
		return 0
	}
	return 1 + (x.big.Num().BitLen()+x.big.Denom().BitLen())/64
}

// Bits returns about the length of the longer of x's numerator and denominator.
func (x Num) Bits() int { return bits.Len64(x.bound()) }

// Overflows reports whether steps on numbers of so many [Num.Bits] in all are
// likely to leave machine words, which makes them some hundred times slower.
func Overflows(bits int) bool { return bits > smallBits }

// Key returns a hash of x. Equal numbers have equal keys.
func (x Num) Key() uint64 { return key(float64(x.n) / float64(x.d)) }

const golden = 0x9E3779B97F4A7C15

// key hashes the magnitude of a quotient, so that x-y and y-x need one key.
// Its high bits are the well-mixed ones.
func key(quotient float64) uint64 { return math.Float64bits(quotient) * (golden << 1 & math.MaxUint64) }

// bigHash returns a positive number that is exact as a float.
func bigHash(r *big.Rat) int64 {
	var k uint64
	for _, part := range [...]*big.Int{r.Num(), r.Denom()} {
		for _, word := range part.Bits() {
			k = (bits.RotateLeft64(k, 29) ^ uint64(word)) * golden
		}
	}
	return int64(k>>(64-smallBits) | 1)
}

// Equal reports whether x and y are the same number.
func (x Num) Equal(y Num) bool {
	if fits(x, y) {
		return x.n*y.d == y.n*x.d
	}
	return x.Cmp(y) == 0
}

// Cmp returns -1, 0 or 1 as x is less than, equal to or greater than y.
func (x Num) Cmp(y Num) int {
	if fits(x, y) {
		return cmp.Compare(x.n*y.d, y.n*x.d)
	}
	// Rounding keeps the order, so floats that differ settle it.
	if order := cmp.Compare(x.Float(), y.Float()); order != 0 {
		return order
	}
	return x.rat().Cmp(y.rat())
}

// fits reports whether every step on x and y gives a small Num unreduced.
func fits(x, y Num) bool {
	hi, lo := bits.Mul64(x.bound(), y.bound())
	return hi|lo>>(smallBits-1) == 0
}

func productFits(a, b int64) bool {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	return hi|lo>>(smallBits-1) == 0
}

// bound is at least as great as both parts of x.
func (x Num) bound() uint64 { return uint64(max(x.n, -x.n) | x.d) }
