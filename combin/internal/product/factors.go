package product

import (
	"math/big"
	"math/bits"
)

// Thresholds, in words, set by BenchmarkBinomial in package combin.
const (
	leafWords  = 24  // up to here, one word at a time beats a call to math/big
	chainWords = 200 // up to here, one leaf at a time beats two equal halves
)

// Factors gathers small factors, as many to a word as fit. Make one with
// NewFactors, and do not use it after Int or Tree.
type Factors struct {
	full []big.Word
	last uint
}

// NewFactors returns the empty product, with room for a result of so many bits.
func NewFactors(size int) Factors {
	const bitsUsed = bits.UintSize * 3 / 4
	return Factors{full: make([]big.Word, 0, size/bitsUsed+1), last: 1}
}

// Times includes one more factor.
func (f *Factors) Times(x uint) {
	hi, lo := bits.Mul(f.last, x)
	if hi != 0 {
		f.full = append(f.full, big.Word(f.last))
		lo = x
	}
	f.last = lo
}

func (f *Factors) words() []big.Word { return append(f.full, big.Word(f.last)) }

// Int returns the product, which takes over the memory of f.
func (f *Factors) Int() *big.Int {
	words := f.words()
	if len(words) <= leafWords {
		return number(leaf(words))
	}
	return number(multiplyOut(words, make([]big.Word, len(words)), Cores(len(words))))
}

// multiplyOut overwrites some factors with the digits of their product, which
// never needs more words than they do. The scratch space is as long.
//
// Fast multiplication pays where the two sides are alike in size, so a long list
// is cut in half. A short one is multiplied out as on paper whatever its shape,
// and math/big does that quickest when one side is long.
func multiplyOut(words, scratch []big.Word, cores int) []big.Word {
	if len(words) <= leafWords {
		return leaf(words)
	}
	cut := len(words) / 2
	if len(words) <= chainWords {
		cut = (len(words) - 1) / leafWords * leafWords
	}
	var x, y []big.Word
	if cores < 2 || len(words) < forkWords {
		x = multiplyOut(words[:cut], scratch[:cut], 1)
		y = multiplyOut(words[cut:], scratch[cut:], 1)
	} else {
		x, y = multiplyOutHalves(words, scratch, cores)
	}
	return words[:copy(words, mulDigits(scratch, x, y, cores))]
}

// multiplyOutHalves gives each half its share of the cores.
func multiplyOutHalves(words, scratch []big.Word, cores int) (x, y []big.Word) {
	half := len(words) / 2
	Together(
		func() { x = multiplyOut(words[:half], scratch[:half], cores/2) },
		func() { y = multiplyOut(words[half:], scratch[half:], cores-cores/2) })
	return x, y
}

// leaf is multiplyOut for a few words. The first i words always hold the product
// of the first i factors.
//
//go:noinline // Inlined, its loop runs out of registers.
func leaf(words []big.Word) []big.Word {
	for i := 1; i < len(words); i++ {
		factor := uint(words[i])
		var carry uint
		for j, digit := range words[:i] {
			hi, lo := bits.Mul(uint(digit), factor)
			lo, overflow := bits.Add(lo, carry, 0)
			carry, _ = bits.Add(hi, 0, overflow)
			words[j] = big.Word(lo)
		}
		words[i] = big.Word(carry)
	}
	return words
}
