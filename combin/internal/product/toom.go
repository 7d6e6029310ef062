package product

import (
	"math/big"
	"math/bits"
)

// Toom's method cuts each factor into three pieces, reads the pieces as the
// coefficients of a quadratic, multiplies the two quadratics at five points and
// interpolates. Five products of a third of the size cost less than the
// Karatsuba method of math/big, and they can run at the same time.

// The least size of both factors at which this pays, on several cores and on
// one. BenchmarkBinomial in package combin and BenchmarkMul set them.
const (
	toomWords     = 500
	loneToomWords = 3000
)

// Mul returns x·y.
func Mul(x, y *big.Int) *big.Int { return mul(x, y, Cores(len(x.Bits())+len(y.Bits()))) }

func mul(x, y *big.Int, cores int) *big.Int {
	if len(x.Bits()) < len(y.Bits()) {
		x, y = y, x
	}
	var z *big.Int
	switch long, short := len(x.Bits()), len(y.Bits()); {
	case short < toomWords, short < loneToomWords && cores < 2:
		return new(big.Int).Mul(x, y)
	case 2*long > 3*short:
		z = lopsided(x, piece(y, 0, short), cores)
	default:
		z = toom(x, y, cores)
	}
	if x.Sign() != y.Sign() {
		z.Neg(z)
	}
	return z
}

// lopsided returns |x|·y for an x much longer than y.
func lopsided(x, y *big.Int, cores int) *big.Int {
	half := (len(x.Bits()) + 1) / 2
	parts := pointwise([]*big.Int{piece(x, 0, half), piece(x, 1, half)}, []*big.Int{y, y}, cores)
	return join(parts, half)
}

// toom returns |x·y|.
func toom(x, y *big.Int, cores int) *big.Int {
	third := (len(x.Bits()) + 2) / 3
	at := pointwise(evaluate(x, third), evaluate(y, third), cores)
	c0, c1, c2, c3, c4 := at[0], at[1], at[2], at[3], at[4]

	// Each value of the product turns into the coefficient that it is named for.
	c3.Sub(c3, c1).Quo(c3, big.NewInt(3))
	c1.Sub(c1, c2).Rsh(c1, 1)
	c2.Sub(c2, c0)
	c3.Sub(c2, c3).Rsh(c3, 1).Add(c3, c4).Add(c3, c4)
	c2.Add(c2, c1).Sub(c2, c4)
	c1.Sub(c1, c3)
	return join(at, third)
}

// evaluate returns the values of x's quadratic at 0, 1, −1, −2 and infinity.
func evaluate(x *big.Int, third int) []*big.Int {
	low, mid, high := piece(x, 0, third), piece(x, 1, third), piece(x, 2, third)
	ends := new(big.Int).Add(low, high)
	one := new(big.Int).Add(ends, mid)
	minusOne := ends.Sub(ends, mid)
	minusTwo := new(big.Int).Add(minusOne, high)
	minusTwo.Lsh(minusTwo, 1).Sub(minusTwo, low)
	return []*big.Int{low, one, minusOne, minusTwo, high}
}

func pointwise(xs, ys []*big.Int, cores int) []*big.Int {
	zs := make([]*big.Int, len(xs))
	if cores < 2 {
		for i := range zs {
			zs[i] = mul(xs[i], ys[i], 1)
		}
		return zs
	}
	tasks := make([]func(), len(xs))
	for i := range tasks {
		share := cores / len(xs)
		if i == 0 { // the odd task out would leave cores idle
			share = max(share, cores/2+1)
		}
		tasks[i] = func() { zs[i] = mul(xs[i], ys[i], share) }
	}
	Together(tasks[0], tasks[1:]...)
	return zs
}

// piece returns the i-th run of size words in |x|, sharing its memory.
func piece(x *big.Int, i, size int) *big.Int {
	words := x.Bits()
	from, to := min(i*size, len(words)), min((i+1)*size, len(words))
	return new(big.Int).SetBits(words[from:to:to])
}

// join adds up parts, none negative, that stand size words apart.
func join(parts []*big.Int, size int) *big.Int {
	length := 0
	for i, part := range parts {
		length = max(length, i*size+len(part.Bits()))
	}
	z := make([]big.Word, length+1)
	for i, part := range parts {
		words, into := part.Bits(), z[i*size:]
		var sum, carry uint
		for j, w := range words {
			sum, carry = bits.Add(uint(into[j]), uint(w), carry)
			into[j] = big.Word(sum)
		}
		for j := len(words); carry != 0; j++ {
			sum, carry = bits.Add(uint(into[j]), 0, carry)
			into[j] = big.Word(sum)
		}
	}
	return new(big.Int).SetBits(z)
}
