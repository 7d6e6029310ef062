package exact

import "math/bits"

// A Wide is a signed integer of two words. A sum that is kept in one comes out
// the same in any order, even where a partial sum would overflow an int.
type Wide struct {
	High, Low int // Low is read as unsigned.
}

// AddProduct returns w + a·b.
func (w Wide) AddProduct(a, b int) Wide {
	high, low := bits.Mul(uint(a), uint(b))
	// Read as unsigned, a negative factor is one whole word too large.
	if a < 0 {
		high -= uint(b)
	}
	if b < 0 {
		high -= uint(a)
	}
	return w.Add(Wide{High: int(high), Low: int(low)})
}

// Int returns w, and whether it fits in an int.
func (w Wide) Int() (int, bool) { return w.Low, w.High == w.Low>>(bits.UintSize-1) }

// Add returns w + x.
func (w Wide) Add(x Wide) Wide {
	low, carry := bits.Add(uint(w.Low), uint(x.Low), 0)
	return Wide{High: w.High + x.High + int(carry), Low: int(low)}
}
