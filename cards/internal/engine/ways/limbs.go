package ways

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// A List keeps numbers end to end, with no pointers and no allocation for each.
type List struct {
	limbs []big.Word
	ends  []int
}

// Add appends a product, and returns its index. If the meter fails, that is −1.
func (l *List) Add(m *budget.Meter, p *Product) int32 {
	if !budget.Grow(m, &l.limbs, p.Limbs()) || !budget.Grow(m, &l.ends, 1) || !m.Spend(20+20*p.Limbs()) {
		return -1
	}
	l.limbs = p.AppendTo(l.limbs)
	l.ends = append(l.ends, len(l.limbs))
	return int32(len(l.ends) - 1)
}

// At returns the limbs of a number.
func (l *List) At(i int32) []big.Word {
	if i == 0 {
		return l.limbs[:l.ends[0]]
	}
	return l.limbs[l.ends[i-1]:l.ends[i]]
}

// Reset empties the list, and keeps its memory.
func (l *List) Reset() { l.limbs, l.ends = l.limbs[:0], l.ends[:0] }

// Counts are numbers of one width in limbs, side by side. The width is chosen to
// hold any count that can arise, so none ever carries into its neighbour.
type Counts struct {
	Limbs []big.Word
	Width int
}

// WidthFor returns the limbs that hold a number of so many bits.
func WidthFor(size int) int { return max((size+bits.UintSize-1)/bits.UintSize, 1) }

// At returns the limbs of count i.
func (c *Counts) At(i int) []big.Word { return c.Limbs[i*c.Width:][:c.Width] }

// IsZero reports whether count i is 0.
func (c *Counts) IsZero(i int) bool {
	for _, limb := range c.At(i) {
		if limb != 0 {
			return false
		}
	}
	return true
}

// View sets z to count i, sharing its memory.
func (c *Counts) View(z *big.Int, i int) *big.Int { return View(z, c.At(i)) }

// View sets z to the number with these limbs, sharing their memory.
func View(z *big.Int, limbs []big.Word) *big.Int { return z.SetBits(slices.Clip(limbs)) }

// An Adder has scratch space for one goroutine. The zero Adder is ready.
type Adder struct{ product, x, y big.Int }

// shortLimbs is the longest factor for which the loops here beat math/big
// (BenchmarkLargeDeck).
const shortLimbs = 4

// AddTimesLimb adds n counts of x, starting at i and each times a factor, to those of
// z that start at j. The width of z is at least that of x.
func AddTimesLimb(z *Counts, j int, x *Counts, i, n int, factor big.Word) {
	counts, sums := x.Limbs[i*x.Width:][:n*x.Width], z.Limbs[j*z.Width:][:n*z.Width]
	switch z.Width {
	case 1:
		sums = sums[:len(counts)]
		for k, count := range counts {
			sums[k] += count * factor
		}
	case x.Width:
		// No count carries into the next, so they can all be taken for one long number.
		addTimesLimb(sums, counts, factor)
	case 2:
		for k, count := range counts {
			sum := sums[2*k : 2*k+2]
			high, low := bits.Mul(uint(count), uint(factor))
			low, carry := bits.Add(low, uint(sum[0]), 0)
			high, _ = bits.Add(high, uint(sum[1]), carry)
			sum[0], sum[1] = big.Word(low), big.Word(high)
		}
	default:
		for k := range n {
			addTimesLimb(sums[k*z.Width:], counts[k*x.Width:][:x.Width], factor)
		}
	}
}

// AddProduct adds x·y to z, which has room for the sum.
func (a *Adder) AddProduct(z, x, y []big.Word) {
	if len(y) == 1 && len(x) <= len(z) {
		addTimesLimb(z, x, y[0])
		return
	}
	for len(x) > 0 && x[len(x)-1] == 0 {
		x = x[:len(x)-1]
	}
	if len(x) < len(y) {
		x, y = y, x
	}
	if len(y) > shortLimbs {
		addTimesLimb(z, a.product.Mul(View(&a.x, x), View(&a.y, y)).Bits(), 1)
		return
	}
	for i, limb := range y {
		addTimesLimb(z[i:], x, limb)
	}
}

// AddTimes is AddProduct for a factor of 64 bits.
func (a *Adder) AddTimes(z, x []big.Word, y uint64) {
	if y == uint64(big.Word(y)) {
		addTimesLimb(z, x, big.Word(y))
		return
	}
	a.AddProduct(z, x, []big.Word{big.Word(y), big.Word(y >> 32)})
}

// addTimesLimb adds x·y to z, which has room for the sum.
func addTimesLimb(z, x []big.Word, y big.Word) {
	var carry uint
	sums := z[:len(x)]
	for i, limb := range x {
		high, low := bits.Mul(uint(limb), uint(y))
		low, c := bits.Add(low, uint(sums[i]), 0)
		high, _ = bits.Add(high, 0, c)
		low, c = bits.Add(low, carry, 0)
		carry, _ = bits.Add(high, 0, c)
		sums[i] = big.Word(low)
	}
	for i := len(x); carry != 0; i++ {
		var limb uint
		limb, carry = bits.Add(uint(z[i]), carry, 0)
		z[i] = big.Word(limb)
	}
}
