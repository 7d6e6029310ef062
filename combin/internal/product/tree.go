package product

import "math/big"

// A Tree is a product that remembers its halves, their halves, and so on.
type Tree struct {
	Int         *big.Int
	left, right *Tree // nil at a leaf
}

// Tree returns the product, with its parts.
func (f *Factors) Tree() *Tree { return newTree(append(f.full, f.last)) }

func newTree(words []uint64) *Tree {
	if len(words) <= leafWords {
		return &Tree{Int: leaf(words)}
	}
	t, half := new(Tree), len(words)/2
	both(len(words),
		func() { t.left = newTree(words[:half]) },
		func() { t.right = newTree(words[half:]) })
	t.Int = Mul(t.left.Int, t.right.Int)
	return t
}

// Shared returns a divisor of the product that its GCD with x divides: the
// product of the GCDs of x with each leaf. It exceeds that GCD only by primes
// that stand in several leaves.
//
// The GCD of math/big is quadratic. Here x is cut down to a remainder at each
// step from the root, so that only short numbers meet it.
func (t *Tree) Shared(x *big.Int) *big.Int {
	rest := new(big.Int).Rem(x, t.Int)
	if t.left == nil {
		return rest.GCD(nil, nil, rest, t.Int)
	}
	var left, right *big.Int
	both(len(t.Int.Bits()),
		func() { left = t.left.Shared(rest) },
		func() { right = t.right.Shared(rest) })
	return Mul(left, right)
}

// both runs two tasks, at the same time if numbers of so many words are worth it.
func both(words int, first, second func()) {
	if Cores(words) > 1 {
		Together(first, second)
		return
	}
	first()
	second()
}
