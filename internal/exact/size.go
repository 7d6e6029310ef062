package exact

import (
	"math"
	"math/big"
)

// Log2 returns about log₂ x, for x ≥ 0 of any size.
func Log2(x *big.Int) float64 {
	if x.IsUint64() {
		return math.Log2(float64(x.Uint64()))
	}
	shift := x.BitLen() - 64
	return math.Log2(float64(new(big.Int).Rsh(x, uint(shift)).Uint64())) + float64(shift)
}

// BinomialBits returns a bound on log₂ C(a+b, a) that is at most 32 too high:
// the entropy of a+b draws, of which a go one way and b the other.
func BinomialBits(a, b float64) float64 {
	if a == 0 || b == 0 {
		return 0
	}
	return (a*math.Log1p(b/a) + b*math.Log1p(a/b)) / math.Ln2
}

// MultinomialBits returns a bound on log₂ of the multinomial of parts.
func MultinomialBits(parts []int) float64 {
	var size, sum float64
	for _, part := range parts {
		if part == 1 { // common, and the bound is slack here
			size += math.Log2(sum + 1)
		} else {
			size += BinomialBits(sum, float64(part))
		}
		sum += float64(part)
	}
	return size
}

// Add returns a+b, and whether it fits in an int.
func Add(a, b int) (sum int, ok bool) {
	sum = a + b
	return sum, (sum > a) == (b > 0)
}

// Abs returns |n|, which for the least int is no int.
func Abs(n int) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}
