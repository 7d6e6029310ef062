package arith

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// MaxPower bounds the numerator and the denominator of a power.
const MaxPower = 1_000_000_000_000_000_000

// A ratio is the magnitude of a Num, in lowest terms.
type ratio struct{ n, d uint64 }

// ratio returns the magnitude of x, and whether it is within [MaxPower].
func (x Num) ratio() (r ratio, ok bool) {
	if x.big != nil {
		n, d := x.big.Num(), x.big.Denom()
		if n.BitLen() > 62 || d.BitLen() > 62 {
			return ratio{}, false
		}
		r = ratio{uint64(max(n.Int64(), -n.Int64())), d.Uint64()}
		return r, r.height() <= MaxPower
	}
	r = ratio{uint64(max(x.n, -x.n)), uint64(x.d)}
	if r.d == 1 {
		return r, true
	}
	divisor := gcd(r.n, r.d)
	return ratio{r.n / divisor, r.d / divisor}, true
}

func gcd(a, b uint64) uint64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// height is the greater part of r. That of r^k is the height of r to the |k|.
func (r ratio) height() uint64 { return max(r.n, r.d) }

func (r ratio) num(negative bool) Num {
	n, d := int64(r.n), int64(r.d)
	if negative {
		n = -n
	}
	if r.height() < 1<<smallBits {
		return Num{n: n, d: d}
	}
	return FromRat(big.NewRat(n, d))
}

// IsOdd reports whether x, a whole number, is odd.
func (x Num) IsOdd() bool {
	if x.big != nil {
		return x.big.Num().Bit(0) != 0
	}
	return x.n/x.d&1 != 0
}

// power returns x^y. That is not Valid unless y is whole, y is positive where
// x is 0, and the result is within MaxPower. It takes a few steps at most,
// whatever the size of y.
func power(x, y Num) Num {
	exponent := math.Abs(y.Float())
	switch {
	case exponent >= 64 && x.Sign() != 0 && !x.IsUnit(), !y.IsInt(), x.Sign() == 0 && y.Sign() <= 0:
		return Num{}
	case x.Sign() == 0:
		return Int(0)
	case y.Sign() == 0:
		return Int(1)
	}
	base, ok := x.ratio()
	if !ok {
		return Num{}
	}
	result := base
	for i := 1; i < int(min(exponent, 64)) && !x.IsUnit(); i++ {
		overflow, height := bits.Mul64(result.height(), base.height())
		if overflow != 0 || height > MaxPower {
			return Num{}
		}
		result = ratio{result.n * base.n, result.d * base.d}
	}
	if y.Sign() < 0 {
		result.n, result.d = result.d, result.n
	}
	return result.num(x.Sign() < 0 && y.IsOdd())
}

// Exponent returns the b for which base^b is t, or a Num that is not Valid.
// The base must not be 0, 1 or -1, for which many b may do.
func Exponent(base, t Num) Num {
	from, fromOK := base.ratio()
	to, toOK := t.ratio()
	if !fromOK || !toOK {
		if t.Equal(Int(1)) {
			return Int(0)
		}
		return Num{}
	}
	b := 0
	for height := to.height(); height > 1; height /= from.height() {
		if height%from.height() != 0 {
			return Num{}
		}
		b++
	}
	if (from.n > from.d) != (to.n > to.d) {
		b = -b
	}
	if !gives(base, Int(b), t) {
		return Num{}
	}
	return Int(b)
}

// Bases returns the numbers b, at most two, for which b^exponent is t. A place
// left over is not Valid. The exponent must not be 0, for which many b may do.
func Bases(exponent, t Num) (bases [2]Num) {
	if !exponent.IsInt() {
		return bases
	}
	root, ok := t.ratio()
	if !ok || root.n == 0 && exponent.Sign() < 0 {
		return bases
	}
	// A square or higher root of MaxPower is small enough to round exactly.
	if degree := math.Abs(exponent.Float()); degree > 1 && root.n != 0 {
		root.n = uint64(math.Round(math.Pow(float64(root.n), 1/degree)))
		root.d = uint64(math.Round(math.Pow(float64(root.d), 1/degree)))
	}
	if exponent.Sign() < 0 {
		root.n, root.d = root.d, root.n
	}
	for i, b := range [2]Num{root.num(false), root.num(true)} {
		if gives(b, exponent, t) && (i == 0 || root.n != 0) {
			bases[i] = b
		}
	}
	return bases
}

func gives(base, exponent, t Num) bool {
	result := power(base, exponent)
	return result.Valid() && result.Equal(t)
}

// Joined returns x and y written side by side, and whether they may be: neither
// is negative, x is not 0, and the result fits in an int.
func Joined(x, y int) (joined int, ok bool) {
	if x <= 0 || y < 0 {
		return 0, false
	}
	var digits [20]byte
	for range strconv.AppendInt(digits[:0], int64(y), 10) {
		if x > math.MaxInt/10 {
			return 0, false
		}
		x *= 10
	}
	return x + y, x <= math.MaxInt-y
}
