package product

import (
	"math/big"
	"math/bits"
	"slices"
	"sync"
)

// Cut a number into pieces of some 55 bits, and read them as the coefficients of a
// polynomial. The product of two such polynomials has the product's pieces as its
// coefficients, before carrying: 12·34 is (t+2)(3t+4) = 3t²+10t+8, at t = 10.
//
// Modulo a suitable prime, polynomials multiply in n log n steps, by the
// number-theoretic transform of transform.go. That is done for two primes, each on
// a core of its own. The pieces are narrow enough that every coefficient is less
// than the product of the primes, so the Chinese remainder theorem gives it exactly.

// The primes are just below 2⁶², so their product passes 2¹²³.
const productBits = 123

var (
	lesser  = newModulus(1<<62-76<<32+1, 17)
	greater = newModulus(1<<62-18<<32+1, 3)

	// lesserInverse divides by the lesser prime, modulo the greater.
	lesserInverse = greater.factor(greater.pow(lesser.p, greater.p-2))
)

// A modulus is a prime, with a pool of the memory that products modulo it need.
type modulus struct {
	field
	workspaces sync.Pool
}

func newModulus(p, nonSquare uint64) *modulus { return &modulus{field: newField(p, nonSquare)} }

type workspace struct {
	transform
	x, y []block
}

func (m *modulus) borrow() *workspace {
	if w, ok := m.workspaces.Get().(*workspace); ok {
		return w
	}
	return &workspace{transform: transform{field: m.field}}
}

// nttMul is mulDigits by the transform. Neither factor is empty.
func nttMul(z, x, y []big.Word, cores int) []big.Word {
	width := pieceWidth(min(len(x), len(y)))
	blocks := (pieces(len(x), width) + pieces(len(y), width) + blockSize - 1) / blockSize
	a, b := lesser.borrow(), greater.borrow()
	defer lesser.workspaces.Put(a)
	defer greater.workspaces.Put(b)
	both(cores,
		func() { a.multiply(x, y, width, blocks) },
		func() { b.multiply(x, y, width, blocks) })

	z = z[:len(x)+len(y)]
	carryOut(z, a.x[:blocks], b.x[:blocks], width)
	return z
}

// pieceWidth returns the most bits that a piece may have, if the shorter factor has
// so many words. A coefficient adds up at most one product of two pieces for each
// piece of that factor.
func pieceWidth(words int) uint {
	width := uint(productBits / 2)
	for 2*int(width)+bits.Len(uint(pieces(words, width))) > productBits {
		width--
	}
	return width
}

func pieces(words int, width uint) int {
	return int((uint64(words)*bits.UintSize + uint64(width) - 1) / uint64(width))
}

// multiply leaves so many blocks of the product's coefficients in w.x, each below 2p.
func (w *workspace) multiply(x, y []big.Word, width uint, blocks int) {
	levels := max(bits.Len(uint(blocks-1)), 1)
	size := 1 << levels
	w.growRoots(size)
	w.x = slices.Grow(w.x[:0], size)[:size]
	w.y = slices.Grow(w.y[:0], size)[:size]

	// Each level of the inverse doubles its result, and multiplying blocks divides
	// theirs by 2⁶⁴. Scaling one factor beforehand makes up for both.
	xBlocks, yBlocks := cut(w.x, x, width), cut(w.y, y, width)
	w.scale(w.y[:yBlocks], w.factor(uint64(1)<<(64-levels)%w.p))

	w.forward(w.x, 0, xBlocks, blocks)
	w.forward(w.y, 0, yBlocks, blocks)
	w.multiplyBlocks(w.x[:blocks], w.y)
	clear(w.x[blocks:])
	w.inverse(w.x, 0, blocks)
}

// cut fills the polynomial with the pieces of x and then zeros. It returns how many
// blocks the pieces take.
func cut(polynomial []block, x []big.Word, width uint) int {
	n := uint(pieces(len(x), width))
	clear(polynomial[n/blockSize:])
	mask := uint64(1)<<width - 1
	for i := range n {
		at := uint64(i) * uint64(width)
		low, high := get64(x, uint(at/64)), get64(x, uint(at/64)+1)
		polynomial[i/blockSize][i%blockSize] = (low>>(at%64) | high<<1<<(63-at%64)) & mask
	}
	return int(n+blockSize-1) / blockSize
}

// carryOut fills z with the number whose pieces, before carrying, have the
// remainders a and b modulo the two primes.
func carryOut(z []big.Word, a, b []block, width uint) {
	p, q, inverse := lesser.p, greater.p, lesserInverse
	width %= 64 // This spares each shift a test.
	var (
		hi, lo  uint64 // what is carried
		pending uint64 // the bits that do not yet make 64
		at      uint64
	)
	for i := range uint(len(a) * blockSize) {
		// The coefficient is rest + multiple·p, by the Chinese remainder theorem.
		rest := below(p, a[i/blockSize][i%blockSize])
		multiple := below(q, inverse.times(b[i/blockSize][i%blockSize]+q-rest, q))
		hi, lo = addProduct(hi, lo, multiple, p)
		hi, lo = addProduct(hi, lo, rest, 1)

		piece := lo & (1<<width - 1)
		hi, lo = hi>>width, lo>>width|hi<<(-width%64)
		pending |= piece << (at % 64)
		if at%64+uint64(width) >= 64 {
			set64(z, uint(at/64), pending)
			pending = piece >> (-at % 64)
		}
		at += uint64(width)
	}
	set64(z, uint(at/64), pending) // With 32-bit words, z may end halfway through 64 bits.
}

// get64 returns the i-th 64 bits of x, which are 0 past its end.
func get64(x []big.Word, i uint) uint64 {
	if bits.UintSize == 64 {
		return word(x, i)
	}
	return word(x, 2*i) | word(x, 2*i+1)<<32
}

func word(x []big.Word, i uint) uint64 {
	if i >= uint(len(x)) {
		return 0
	}
	return uint64(x[i])
}

// set64 sets the i-th 64 bits of z, as far as it has them.
func set64(z []big.Word, i uint, value uint64) {
	if bits.UintSize == 64 {
		setWord(z, i, value)
		return
	}
	setWord(z, 2*i, value)
	setWord(z, 2*i+1, value>>32)
}

func setWord(z []big.Word, i uint, value uint64) {
	if i < uint(len(z)) {
		z[i] = big.Word(value)
	}
}
