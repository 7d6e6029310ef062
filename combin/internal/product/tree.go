package product

import "math/big"

// A Tree is a product tree: a product that remembers its halves, their halves, and so on.
type Tree struct {
	Int         *big.Int
	left, right *Tree // nil at a leaf
}

// Tree returns the product, with its parts. They take over the memory of f.
func (f *Factors) Tree() *Tree { return newTree(f.words()) }

func newTree(words []big.Word) *Tree {
	if len(words) <= leafWords {
		return &Tree{Int: number(leaf(words))}
	}
	t, half := new(Tree), len(words)/2
	both(Cores(len(words)),
		func() { t.left = newTree(words[:half]) },
		func() { t.right = newTree(words[half:]) })
	t.Int = Mul(t.left.Int, t.right.Int)
	return t
}

// Shared returns the product of the GCDs of x with each leaf. That divides the
// whole product, and is a multiple of its GCD with x. It exceeds that GCD only by
// primes that stand in several leaves.
//
// The GCD of math/big is quadratic. Here x is cut down to a remainder at each
// step from the root, as in a remainder tree, so that only short numbers meet it.
func (t *Tree) Shared(x *big.Int) *big.Int {
	_, rest := QuoRem(x, t.Int)
	if t.left == nil {
		return rest.GCD(nil, nil, rest, t.Int)
	}
	var left, right *big.Int
	both(Cores(len(t.Int.Bits())),
		func() { left = t.left.Shared(rest) },
		func() { right = t.right.Shared(rest) })
	return Mul(left, right)
}
