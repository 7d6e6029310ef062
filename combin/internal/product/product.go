// Package product multiplies many numbers, or very large ones, on all cores.
package product

import (
	"math/big"
	"math/bits"
	"runtime"
	"sync"
)

// Thresholds, in 64-bit words, set by BenchmarkBinomial in package combin.
const (
	leafWords = 40  // up to here, one factor at a time beats a tree
	forkWords = 600 // from here, half a tree is worth a goroutine
)

// Factors gathers small factors, as many to a word as fit.
type Factors struct {
	full []uint64
	last uint64
}

// NewFactors returns the empty product, with room for a result of so many bits.
func NewFactors(size int) Factors {
	return Factors{full: make([]uint64, 0, size/48+1), last: 1}
}

// Times includes one more factor.
func (f *Factors) Times(x uint64) {
	hi, lo := bits.Mul64(f.last, x)
	if hi != 0 {
		f.full, lo = append(f.full, f.last), x
	}
	f.last = lo
}

// Int returns the product.
func (f *Factors) Int() *big.Int {
	return tree(append(f.full, f.last), Cores(len(f.full)))
}

// tree keeps the two sides of each multiplication alike in size, which is
// where Karatsuba's method pays.
func tree(words []uint64, cores int) *big.Int {
	if len(words) <= leafWords {
		return leaf(words)
	}
	half := len(words) / 2
	if cores < 2 || len(words) < forkWords {
		return new(big.Int).Mul(tree(words[:half], 1), tree(words[half:], 1))
	}
	var x, y *big.Int
	Together(
		func() { x = tree(words[:half], cores/2) },
		func() { y = tree(words[half:], cores-cores/2) })
	return mul(x, y, cores)
}

func leaf(words []uint64) *big.Int {
	z := new(big.Int).SetBits(append(make([]big.Word, 0, (len(words)+1)*64/bits.UintSize), 1))
	var factor big.Int
	for _, w := range words {
		z.Mul(z, factor.SetUint64(w))
	}
	return z
}

// Of returns the product of xs. It may return one of them.
func Of(xs []*big.Int) *big.Int {
	switch len(xs) {
	case 0:
		return big.NewInt(1)
	case 1:
		return xs[0]
	}
	return Mul(Of(xs[:len(xs)/2]), Of(xs[len(xs)/2:]))
}

// Cores returns how many cores are worth using on numbers of so many words.
func Cores(words int) int {
	if words < forkWords {
		return 1
	}
	return runtime.GOMAXPROCS(0)
}

// Together runs its tasks at the same time, and waits for them all.
func Together(first func(), others ...func()) {
	var wg sync.WaitGroup
	wg.Add(len(others))
	for _, task := range others {
		go func() {
			defer wg.Done()
			task()
		}()
	}
	first()
	wg.Wait()
}
