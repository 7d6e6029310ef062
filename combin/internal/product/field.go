package product

import "math/bits"

// A field is the numbers modulo a prime below 2⁶². The two spare bits let a number
// stand for its remainder while it is as large as 4p, which saves most reductions.
type field struct {
	p        uint64
	pInverse uint64 // modulo 2⁶⁴
	// nonSquare has no square root. So its powers include a root of unity of each
	// order 2ᵏ that divides p−1.
	nonSquare uint64
}

func newField(p, nonSquare uint64) field {
	inverse := uint64(1)
	for range 6 { // Each of Newton's steps doubles the bits that are right.
		inverse *= 2 - p*inverse
	}
	return field{p, inverse, nonSquare}
}

// below returns x mod limit, for x < 2·limit.
func below(limit, x uint64) uint64 { return min(x, x-limit) }

// mul returns x·y mod p, for x and y below p. It divides, so no inner loop uses it.
func (f *field) mul(x, y uint64) uint64 {
	hi, lo := bits.Mul64(x, y)
	return bits.Rem64(hi, lo, f.p)
}

func (f *field) pow(x, n uint64) uint64 {
	z := uint64(1)
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			z = f.mul(z, x)
		}
		x = f.mul(x, x)
	}
	return z
}

// A factor is a number that many others are multiplied by. Knowing its ratio to p
// takes the division out of those products, which is Shoup's method.
type factor struct {
	value uint64
	ratio uint64 // value·2⁶⁴/p, rounded down
}

// factor needs x < p.
func (f *field) factor(x uint64) factor {
	ratio, _ := bits.Div64(x, 0, f.p)
	return factor{x, ratio}
}

// times returns w·x mod p, below 2p, for any x.
func (w factor) times(x, p uint64) uint64 {
	quotient, _ := bits.Mul64(x, w.ratio)
	return x*w.value - quotient*p
}

// negated returns −w, for w ≠ 0.
func (w factor) negated(p uint64) factor { return factor{p - w.value, ^w.ratio} }

// dot returns (x₀y₀ + x₁y₁ + x₂y₂ + x₃y₃)/2⁶⁴ mod p. All numbers are below 2p, the
// result too. It divides as Montgomery does: it takes off the multiple of p that
// clears the low word.
func (f *field) dot(x *block, y0, y1, y2, y3 uint64) uint64 {
	hi, lo := bits.Mul64(x[0], y0)
	hi, lo = addProduct(hi, lo, x[1], y1)
	hi, lo = addProduct(hi, lo, x[2], y2)
	hi, lo = addProduct(hi, lo, x[3], y3)
	multiple, _ := bits.Mul64(lo*f.pInverse, f.p)
	z := below(2*f.p, hi) - multiple
	return min(z, z+f.p) // A z that wrapped below 0 is the greater.
}

// addProduct adds x·y to a number of two words.
func addProduct(hi, lo, x, y uint64) (sumHi, sumLo uint64) {
	high, low := bits.Mul64(x, y)
	lo, carry := bits.Add64(lo, low, 0)
	hi, _ = bits.Add64(hi, high, carry)
	return hi, lo
}
