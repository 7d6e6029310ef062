// Package ways does the arithmetic of counting: in how many ways cards can be
// shared out, and sums of products of such numbers.
package ways

import (
	"math/big"
	"math/bits"

	"github.com/reckon/reckon/combin"
)

// A Product multiplies binomials and powers together. It stays in a machine word
// for as long as it can. Call Reset before the first factor.
type Product struct {
	small          uint64
	large          big.Int // It counts only if isLarge, and small is then a further factor.
	isLarge        bool
	operand, spare big.Int

	// A walk asks for neighbouring binomials in turn, and getting one from the
	// last is quicker than starting afresh (BenchmarkLargeDeck).
	recent [4]binomial
	oldest int
}

type binomial struct {
	n, k  int
	value big.Int
}

// Reset sets the product to 1.
func (p *Product) Reset() { p.small, p.isLarge = 1, false }

// Times multiplies by x.
func (p *Product) Times(x uint64) {
	high, low := bits.Mul64(p.small, x)
	if high == 0 {
		p.small = low
		return
	}
	p.timesLarge(p.operand.SetUint64(p.small))
	p.small = x
}

// TimesInt multiplies by x.
func (p *Product) TimesInt(x *big.Int) {
	if x.IsUint64() {
		p.Times(x.Uint64())
	} else {
		p.timesLarge(x)
	}
}

func (p *Product) timesLarge(x *big.Int) {
	if !p.isLarge {
		p.large.Set(x)
		p.isLarge = true
		return
	}
	p.spare.Mul(&p.large, x)
	p.large, p.spare = p.spare, p.large
}

// pascalRows is the number of rows of Pascal's triangle that fit in 64 bits.
const pascalRows = 68

var pascal = func() (c [pascalRows][pascalRows]uint64) {
	for n := range c {
		c[n][0] = 1
		for k := 1; k <= n; k++ {
			c[n][k] = c[n-1][k-1] + c[n-1][k]
		}
	}
	return c
}()

// Choose returns C(n, k), for an n of at most 67.
func Choose(n, k int) uint64 { return pascal[n][k] }

// Choose multiplies by C(n, k), for k from 0 to n. The number of all deals has
// been checked, so none of its factors is past the limits of combin.
func (p *Product) Choose(n, k int) {
	k = min(k, n-k)
	switch {
	case k == 0:
	case n < pascalRows:
		p.Times(pascal[n][k])
	case k*bits.Len(uint(n)) <= 64:
		c := uint64(1)
		for i := range uint64(k) {
			c = c * (uint64(n) - i) / (i + 1)
		}
		p.Times(c)
	default:
		p.timesLarge(p.largeBinomial(n, k))
	}
}

func (p *Product) largeBinomial(n, k int) *big.Int {
	for i := range p.recent {
		b := &p.recent[i]
		if b.n == n && b.k == k {
			return &b.value
		}
		if times, over := b.ratioTo(n, k); over != 0 {
			p.spare.Mul(&b.value, p.operand.SetInt64(int64(times)))
			b.value.Quo(&p.spare, p.operand.SetInt64(int64(over)))
			b.n, b.k = n, k
			return &b.value
		}
	}
	b := &p.recent[p.oldest]
	p.oldest = (p.oldest + 1) % len(p.recent)
	b.n, b.k = n, k
	return b.value.Set(combin.Must(combin.Binomial(n, k)))
}

// ratioTo returns C(n, k) over b as a fraction, if they are neighbours, and else 0/0.
func (b *binomial) ratioTo(n, k int) (times, over int) {
	switch [2]int{n - b.n, k - b.k} {
	case [2]int{0, 1}:
		return n - b.k, k
	case [2]int{0, -1}:
		return b.k, n - k
	case [2]int{1, 0}:
		return n, n - k
	case [2]int{-1, 0}:
		return b.n - k, b.n
	}
	return 0, 0
}

// Power multiplies by base to the power n.
func (p *Product) Power(base, n int) {
	switch {
	case base == 1:
	case n*bits.Len(uint(base)) <= 128:
		// The factors go in by as many at a time as fit in a word.
		for perWord := 64 / max(bits.Len(uint(base)), 1); n > 0; n -= perWord {
			power := uint64(1)
			for range min(n, perWord) {
				power *= uint64(base)
			}
			p.Times(power)
		}
	default:
		p.timesLarge(new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(n)), nil))
	}
}

// Share multiplies by the ways for each hand to take so many of some cards.
// With replacement, a hand also picks which of its owed draws those are.
func (p *Product) Share(cards int, take, owed []int, replace bool) {
	for hand, taken := range take {
		switch {
		case taken == 0:
		case replace:
			p.Choose(owed[hand], taken)
			p.Power(cards, taken)
		default:
			p.Choose(cards, taken)
			cards -= taken
		}
	}
}

// AppendTo appends the limbs of the product, of which there are [Product.Limbs] at most.
func (p *Product) AppendTo(limbs []big.Word) []big.Word {
	if !p.isLarge && p.small == uint64(uint(p.small)) {
		return append(limbs, big.Word(p.small))
	}
	if p.small != 1 {
		p.timesLarge(p.operand.SetUint64(p.small))
		p.small = 1
	}
	return append(limbs, p.large.Bits()...)
}

// Limbs returns a bound on the length of the product.
func (p *Product) Limbs() int {
	if !p.isLarge {
		return 2
	}
	return len(p.large.Bits()) + 2
}

// Int returns the product as a new number.
func (p *Product) Int() *big.Int { return p.Into(new(big.Int)) }

// Into sets z to the product, and returns z.
func (p *Product) Into(z *big.Int) *big.Int { return z.SetBits(p.AppendTo(z.Bits()[:0])) }

// Deals returns the number of deals of some hands from so many cards.
func Deals(cards int, owed []int, replace bool) *big.Int {
	if !replace && cards >= pascalRows && len(owed) > 4 { // combin is quicker with many long factors.
		parts := append([]int{cards}, owed...)
		for _, dealt := range owed {
			parts[0] -= dealt
		}
		return combin.Must(combin.Multinomial(parts...))
	}
	var p Product
	p.Reset()
	p.Share(cards, owed, owed, replace)
	return p.Int()
}
