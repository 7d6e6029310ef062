package product

import "math/bits"

// This is the fast Fourier transform of Cooley and Tukey, modulo a prime.
//
// A polynomial modulo t²ᵐ − w² is known by its remainders modulo tᵐ − w and tᵐ + w.
// If its halves are low and high, those are low + w·high and low − w·high. The
// transform splits in this way again and again, starting from tⁿ − 1:
//
//	node 0, with w = 1:               t¹⁶ − 1
//	nodes 0 and 1, w = 1 and i:   t⁸ − 1      t⁸ + 1
//	blocks:                   t⁴−1  t⁴+1    t⁴−i  t⁴+i     where i² = −1
//
// Node k of a level has the nodes 2k and 2k+1 under it, and its w depends on k alone.
// At four coefficients the splitting stops, and two such blocks are multiplied as on
// paper. The inverse then joins the halves again, level by level.
//
// A product that has m blocks of coefficients is known by its first m remainders, so
// the others are never worked out. That is van der Hoeven's truncated Fourier transform.
// Without it, the time would double at each power of two.

// A block is four neighbouring coefficients. The loops are written out for each,
// which spreads the cost of looping over four.
type block [blockSize]uint64

const blockSize = 4

type transform struct {
	field
	roots []factor // the w of each node
}

// growRoots prepares for a polynomial of so many blocks. The table doubles by
// appending a copy of itself, times a root of unity of twice the order.
func (t *transform) growRoots(blocks int) {
	if len(t.roots) == 0 {
		t.roots = []factor{t.factor(1)}
	}
	for 2*len(t.roots) < blocks {
		order := uint64(4 * len(t.roots))
		step := t.pow(t.nonSquare, (t.p-1)/order)
		for _, w := range t.roots {
			t.roots = append(t.roots, t.factor(below(t.p, w.times(step, t.p))))
		}
	}
}

// inverseRoot returns 1/w. Between two powers of two, the roots of nodes that
// mirror each other multiply to −1.
func (t *transform) inverseRoot(node int) factor {
	if node == 0 {
		return t.roots[0]
	}
	first := 1 << (bits.Len(uint(node)) - 1)
	return t.roots[node^(first-1)].negated(t.p)
}

func (t *transform) scale(x []block, w factor) {
	for i := range x {
		for j, value := range &x[i] {
			x[i][j] = w.times(value, t.p)
		}
	}
}

// forward turns x, whose blocks are zero from length on, into its remainders. It
// works out only the first so many that are wanted. All numbers stay below 4p.
func (t *transform) forward(x []block, node, length, wanted int) {
	if wanted <= 0 || len(x) == 1 {
		return
	}
	if min(length, wanted) >= len(x) {
		t.forwardWhole(x, node)
		return
	}
	half := len(x) / 2
	low, high := x[:half], x[half:]
	overlap := max(length-half, 0)
	split(low[:overlap], high, t.roots[node], t.p)
	copy(high[overlap:], low[overlap:])
	t.forward(low, 2*node, min(length, half), wanted)
	t.forward(high, 2*node+1, min(length, half), wanted-half)
}

func (t *transform) forwardWhole(x []block, node int) {
	half := len(x) / 2
	split(x[:half], x[half:], t.roots[node], t.p)
	if half > 1 {
		t.forwardWhole(x[:half], 2*node)
		t.forwardWhole(x[half:], 2*node+1)
	}
}

// split turns the halves of a polynomial into its two remainders.
func split(low, high []block, w factor, p uint64) {
	high = high[:len(low)]
	for i := range low {
		x, y := &low[i], &high[i]
		x[0], y[0] = splitPair(x[0], y[0], w, p)
		x[1], y[1] = splitPair(x[1], y[1], w, p)
		x[2], y[2] = splitPair(x[2], y[2], w, p)
		x[3], y[3] = splitPair(x[3], y[3], w, p)
	}
}

func splitPair(x, y uint64, w factor, p uint64) (sum, difference uint64) {
	y = w.times(y, p)
	x = below(2*p, x)
	return x + y, x - y + 2*p
}

// multiplyBlocks multiplies each remainder in x by that in y, and divides it by 2⁶⁴.
func (t *transform) multiplyBlocks(x, y []block) {
	for i := range x {
		c := t.roots[i/2]
		if i%2 == 1 {
			c = c.negated(t.p)
		}
		t.multiplyBlock(&x[i], &y[i], c)
	}
}

// multiplyBlock works modulo t⁴ − c, so a term that reaches t⁴ comes round times c.
func (t *transform) multiplyBlock(x, y *block, c factor) {
	p := t.p
	a := block{below(2*p, x[0]), below(2*p, x[1]), below(2*p, x[2]), below(2*p, x[3])}
	b0, b1, b2, b3 := below(2*p, y[0]), below(2*p, y[1]), below(2*p, y[2]), below(2*p, y[3])
	c1, c2, c3 := c.times(b1, p), c.times(b2, p), c.times(b3, p)
	x[0] = t.dot(&a, b0, c3, c2, c1)
	x[1] = t.dot(&a, b1, b0, c3, c2)
	x[2] = t.dot(&a, b2, b1, b0, c3)
	x[3] = t.dot(&a, b3, b2, b1, b0)
}

// inverse undoes forward. On entry, x[:known] holds remainders, and the rest of x the
// polynomial's own coefficients, times len(x). On return, all of x holds coefficients
// times len(x). All numbers stay below 2p.
func (t *transform) inverse(x []block, node, known int) {
	if known == 0 || len(x) == 1 {
		return
	}
	if known == len(x) {
		t.inverseWhole(x, node)
		return
	}
	half, w, p := len(x)/2, t.roots[node], t.p
	low, high := x[:half], x[half:]
	if known >= half {
		// The first remainder is known whole. Where high is known too, so is the second.
		t.inverse(low, 2*node, half)
		for i := known - half; i < half; i++ {
			for j, y := range &high[i] {
				high[i][j] = below(2*p, low[i][j]-w.times(y, p)+2*p)
			}
		}
		t.inverse(high, 2*node+1, known-half)
		join(low, high, t.inverseRoot(node), p)
		return
	}
	// High is known whole. Where low is known too, so is the first remainder.
	for i := known; i < half; i++ {
		for j, y := range &high[i] {
			twice := below(2*p, low[i][j]+w.times(y, p))
			low[i][j] = (twice + twice%2*p) / 2
		}
	}
	t.inverse(low, 2*node, known)
	for i := range low {
		for j, y := range &high[i] {
			twice := below(2*p, 2*low[i][j])
			low[i][j] = below(2*p, twice-w.times(y, p)+2*p)
		}
	}
}

func (t *transform) inverseWhole(x []block, node int) {
	half := len(x) / 2
	if half > 1 {
		t.inverseWhole(x[:half], 2*node)
		t.inverseWhole(x[half:], 2*node+1)
	}
	join(x[:half], x[half:], t.inverseRoot(node), t.p)
}

// join turns two remainders into twice the halves of their polynomial.
func join(low, high []block, inverse factor, p uint64) {
	high = high[:len(low)]
	for i := range low {
		x, y := &low[i], &high[i]
		x[0], y[0] = joinPair(x[0], y[0], inverse, p)
		x[1], y[1] = joinPair(x[1], y[1], inverse, p)
		x[2], y[2] = joinPair(x[2], y[2], inverse, p)
		x[3], y[3] = joinPair(x[3], y[3], inverse, p)
	}
}

func joinPair(x, y uint64, inverse factor, p uint64) (low, high uint64) {
	return below(2*p, x+y), inverse.times(x-y+2*p, p)
}
