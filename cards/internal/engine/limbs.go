package engine

import (
	"math/big"
	"math/bits"
	"slices"
)

// No count passes the number of all deals, so one width holds them all, and
// they can lie side by side with no pointers and no allocation.
type counts struct {
	width int
	limbs []big.Word
}

func (c *counts) at(i int32) []big.Word { return c.limbs[int(i)*c.width:][:c.width] }

// add appends a zero.
func (c *counts) add() { c.limbs = append(c.limbs, make([]big.Word, c.width)...) }

func (c *counts) bytes() int64 { return int64(cap(c.limbs)) * bits.UintSize / 8 }

// view reads limbs as a number, sharing their memory.
func view(z *big.Int, limbs []big.Word) *big.Int { return z.SetBits(slices.Clip(limbs)) }

// An adder has scratch space for long products.
type adder struct{ product big.Int }

// shortLimbs is the longest factor for which the loop below beats math/big.
const shortLimbs = 4

// mulAdd adds x·y to z, which is as wide as x and has room for the sum.
func (a *adder) mulAdd(z, x, y []big.Word) {
	if len(y) > shortLimbs {
		var bx, by big.Int
		x, y = a.product.Mul(view(&bx, x), view(&by, y)).Bits(), []big.Word{1}
	}
	for i, factor := range y {
		z := z[i:]
		x := x[:min(len(x), len(z))]
		var carry uint
		for j, limb := range x {
			hi, lo := bits.Mul(uint(limb), uint(factor))
			lo, c1 := bits.Add(lo, carry, 0)
			lo, c2 := bits.Add(lo, uint(z[j]), 0)
			z[j], carry = big.Word(lo), hi+c1+c2
		}
		for j := len(x); carry != 0; j++ {
			var limb uint
			limb, carry = bits.Add(uint(z[j]), carry, 0)
			z[j] = big.Word(limb)
		}
	}
}
