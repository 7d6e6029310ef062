package combin

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"

	"github.com/reckon/reckon/combin/internal/product"
	"github.com/reckon/reckon/internal/exact"
)

// Factorial returns n!. A negative n is [ErrInvalid], and n past about 1.7
// million is [ErrTooLarge].
func Factorial(n int) (*big.Int, error) {
	if n < 0 {
		return nil, fmt.Errorf("%w: factorial of the negative number %d", ErrInvalid, n)
	}
	if size := fallingBits(uint64(n), uint64(n)); size > maxBits {
		return nil, tooManyBits(fmt.Sprintf("%d!", n), size)
	}
	return falling(uint64(n), uint64(n)), nil
}

// Falling returns n(n−1)…(n−k+1), the number of ways to line up k things of n.
// It is 1 for k = 0 and 0 for k > n. A negative n or k is [ErrInvalid].
func Falling(n, k int) (*big.Int, error) {
	if err := checkSizes("number of factors", k); err != nil {
		return nil, err
	}
	if n < 0 {
		return nil, negativeN("Falling", n, k)
	}
	if k > n {
		return new(big.Int), nil
	}
	if size := fallingBits(uint64(n), uint64(k)); size > maxBits {
		return nil, tooManyBits(fmt.Sprintf("the product of %d factors from %d down", k, n), size)
	}
	return falling(uint64(n), uint64(k)), nil
}

// fallingBits estimates the size of falling(n, k), which is C(n, k)·k!.
func fallingBits(n, k uint64) float64 {
	logFactorial, _ := math.Lgamma(float64(k) + 1)
	return exact.BinomialBits(float64(k), float64(n-k)) + logFactorial/math.Ln2
}

// falling needs k ≤ n. It leaves the twos to one shift at the end.
func falling(n, k uint64) *big.Int {
	factors, twos := product.NewFactors(int(k)*bits.Len64(n)), 0
	for i := range k {
		zeros := bits.TrailingZeros64(n - i)
		factors.Times(uint(n-i) >> zeros)
		twos += zeros
	}
	z := factors.Int()
	return z.Lsh(z, uint(twos))
}
