package search

import (
	"math/bits"
	"sync/atomic"
)

// MaxNumbers is the most numbers that a search takes.
const MaxNumbers = 8

// A set picks some of the sorted numbers, one bit for each. It is canonical
// if, among equal numbers, it picks the first ones.
type set uint8

func (x set) size() int { return bits.OnesCount8(uint8(x)) }

func (x set) first() int { return bits.TrailingZeros8(uint8(x)) }

// repeats marks each number that equals the one before it.
type repeats set

func repeatsOf(sorted []int) (r repeats) {
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			r |= 1 << i
		}
	}
	return r
}

// gaps returns the numbers that x passes over for an equal neighbour.
func (r repeats) gaps(x set) set { return (x & set(r)) >> 1 &^ x }

func (r repeats) canonical(x set) set {
	for gaps := r.gaps(x); gaps != 0; gaps = r.gaps(x) {
		x ^= gaps | gaps<<1
	}
	return x
}

// A split divides a set in two canonical sets, of which part is not the larger.
type split struct{ part, rest set }

// splits lists, for each canonical set, each distinct way to divide it.
type splits [1 << MaxNumbers][]split

// Splits depend only on which numbers repeat, so hands share them.
var splitsByRepeats [1 << MaxNumbers]atomic.Pointer[splits]

func (r repeats) splits() *splits {
	if known := splitsByRepeats[r].Load(); known != nil {
		return known
	}
	all := new(splits)
	for i := range all {
		if x := set(i); r.gaps(x) == 0 {
			all[x] = r.splitsOf(x)
		}
	}
	splitsByRepeats[r].Store(all)
	return all
}

// splitsOf puts even splits first, and then those that take large numbers:
// they leave a smaller problem behind.
func (r repeats) splitsOf(x set) (list []split) {
	for size := x.size() / 2; size > 0; size-- {
		for part := x; part > 0; part = (part - 1) & x {
			if part.size() != size || r.gaps(part) != 0 {
				continue
			}
			if rest := r.canonical(x ^ part); part <= rest || size < rest.size() {
				list = append(list, split{part, rest})
			}
		}
	}
	return list
}
