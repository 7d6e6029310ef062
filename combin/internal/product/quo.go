package product

import (
	"math/big"
	"math/bits"
)

// quoWords is the size of both divisor and quotient from which dividing by way of
// the transform beats math/big, set by BenchmarkQuoRem.
const quoWords = 2 * loneNTTWords

// QuoRem returns the quotient and remainder of x/y, for x ≥ 0 and y > 0.
//
// It is the recursive division of Burnikel and Ziegler, which natdiv.go in math/big
// explains. The quotient is found half at a time, and each half from just the top
// of y, which leaves the rest of the work to [Mul].
func QuoRem(x, y *big.Int) (q, r *big.Int) {
	divisor := len(y.Bits())
	quotient := len(x.Bits()) - divisor
	if min(divisor, quotient) < quoWords {
		return new(big.Int).QuoRem(x, y, new(big.Int))
	}
	// Cut to two words longer than the quotient, y gives a quotient that is right or
	// one too large.
	if spare := divisor - quotient - 2; spare > 0 {
		xHigh, xLow := cutAt(x, spare)
		yHigh, yLow := cutAt(y, spare)
		q, r = QuoRem(xHigh, yHigh)
		r = joinAt(r, xLow, spare)
		r.Sub(r, Mul(q, yLow))
		if r.Sign() < 0 {
			q.Sub(q, big.NewInt(1))
			r.Add(r, y)
		}
		return q, r
	}
	half := quotient / 2
	xHigh, xLow := cutAt(x, half)
	qHigh, r := QuoRem(xHigh, y)
	qLow, r := QuoRem(joinAt(r, xLow, half), y)
	return joinAt(qHigh, qLow, half), r
}

// cutAt parts x into so many of its lowest words and the rest, sharing its memory.
func cutAt(x *big.Int, words int) (high, low *big.Int) {
	return number(x.Bits()[words:]), number(x.Bits()[:words])
}

// joinAt undoes cutAt, into new memory.
func joinAt(high, low *big.Int, words int) *big.Int {
	z := new(big.Int).Lsh(high, uint(words)*bits.UintSize)
	return z.Add(z, low)
}
