package product

import (
	"math/big"
	"math/bits"
)

// The least size of both factors, in words, at which the transform beats math/big
// on several cores and on one. BenchmarkMul sets them. A 32-bit build has to
// imitate the transform's 64-bit arithmetic, and so gains much later.
const (
	narrowWordCost = 1 + 7*(64/bits.UintSize-1)
	nttWords       = 450 * narrowWordCost
	loneNTTWords   = 700 * narrowWordCost
)

func transformPays(x, y []big.Word, cores int) bool {
	short := min(len(x), len(y))
	return short >= loneNTTWords || short >= nttWords && cores > 1
}

// Mul returns x·y.
func Mul(x, y *big.Int) *big.Int {
	length := len(x.Bits()) + len(y.Bits())
	cores := Cores(length)
	if !transformPays(x.Bits(), y.Bits(), cores) {
		return new(big.Int).Mul(x, y)
	}
	z := number(nttMul(make([]big.Word, length), x.Bits(), y.Bits(), cores))
	if x.Sign() != y.Sign() {
		z.Neg(z)
	}
	return z
}

// mulDigits returns the digits of x·y. It may write them to z, which is as long as
// both together.
func mulDigits(z, x, y []big.Word, cores int) []big.Word {
	if transformPays(x, y, cores) {
		return nttMul(z, x, y, cores)
	}
	// Left to itself, math/big would also use the spare capacity of z.
	return number(z[:0:len(z)]).Mul(number(x), number(y)).Bits()
}

// number returns the number with these digits, sharing their memory.
func number(digits []big.Word) *big.Int { return new(big.Int).SetBits(digits) }

// Of returns the product of xs. It may return one of them.
func Of(xs []*big.Int) *big.Int {
	switch len(xs) {
	case 0:
		return big.NewInt(1)
	case 1:
		return xs[0]
	}
	return Mul(Of(xs[:len(xs)/2]), Of(xs[len(xs)/2:]))
}
