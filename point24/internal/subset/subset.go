// Package subset names the subsets of a hand of numbers, and lists the ways in
// which the last step of an expression can split each in two.
package subset

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// The most numbers that a hand may have.
const (
	MaxSorted  = 8  // where they may be used in any order
	MaxInOrder = 10 // where they may not, which leaves far fewer splits
)

// A Set picks some numbers of a hand, with one bit for each.
type Set uint16

// All returns the whole of a hand of n numbers.
func All(n int) Set { return 1<<n - 1 }

// Size returns how many numbers x picks.
func (x Set) Size() int { return int(sizes[x%(1<<MaxInOrder)]) }

// A search asks for sizes all the time, and not every processor counts bits.
var sizes = func() (sizes [1 << MaxInOrder]uint8) {
	for x := range sizes {
		sizes[x] = uint8(bits.OnesCount(uint(x)))
	}
	return sizes
}()

// First returns the position of the first number that x picks.
func (x Set) First() int { return bits.TrailingZeros16(uint16(x)) }

// Repeats marks each number of a sorted hand that equals the one before it.
type Repeats Set

// RepeatsOf returns the repeats of a sorted hand.
func RepeatsOf(sorted []int) (r Repeats) {
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			r |= 1 << i
		}
	}
	return r
}

// Canonical reports whether x picks the first ones among equal numbers. Of the
// sets that hold the same numbers just one does, so a search meets no other.
func (r Repeats) Canonical(x Set) bool { return r.gaps(x) == 0 }

// gaps returns the numbers that x passes over for an equal neighbour.
func (r Repeats) gaps(x Set) Set { return (x & Set(r)) >> 1 &^ x }

// closeGaps returns the canonical set with the numbers of x.
func (r Repeats) closeGaps(x Set) Set {
	for gaps := r.gaps(x); gaps != 0; gaps = r.gaps(x) {
		x ^= gaps | gaps<<1
	}
	return x
}

// A Side says where the part of a [Split] may stand in a step.
type Side uint8

// The sides.
const (
	Either Side = iota
	Left
	Right
)

// A Split divides a set in two, of which Part is not the larger.
type Split struct {
	Part, Rest Set
	Side       Side
}

// Splits lists each distinct way to divide each canonical set. It is shared,
// and only for reading. Even splits come first, since they leave the smallest
// problems behind.
type Splits [][]Split

var splitsByRepeats [1 << MaxSorted]atomic.Pointer[Splits]

// Splits returns the splits of any sorted hand with these repeats.
func (r Repeats) Splits() Splits {
	if known := splitsByRepeats[r].Load(); known != nil {
		return *known
	}
	all := make(Splits, 1<<MaxSorted)
	for x := range Set(len(all)) {
		if r.Canonical(x) {
			all[x] = r.splitsOf(x)
		}
	}
	splitsByRepeats[r].Store(&all)
	return all
}

func (r Repeats) splitsOf(x Set) (list []Split) {
	for size := x.Size() / 2; size > 0; size-- {
		for part := x; part > 0; part = (part - 1) & x {
			if part.Size() != size || !r.Canonical(part) {
				continue
			}
			rest := r.closeGaps(x ^ part)
			if part <= rest || size < rest.Size() {
				list = append(list, Split{part, rest, Either})
			}
		}
	}
	return list
}

// InOrder returns the splits of a hand whose numbers keep their order: each
// cuts a set into its first numbers and its last.
func InOrder() Splits { return inOrder() }

var inOrder = sync.OnceValue(func() Splits {
	all := make(Splits, 1<<MaxInOrder)
	for x := range Set(len(all)) {
		for size := x.Size() / 2; size > 0; size-- {
			last := x.dropFirst(size)
			all[x] = append(all[x], Split{x ^ last, last, Left})
			if 2*size < x.Size() {
				last = x.dropFirst(x.Size() - size)
				all[x] = append(all[x], Split{last, x ^ last, Right})
			}
		}
	}
	return all
})

func (x Set) dropFirst(n int) Set {
	for range n {
		x &= x - 1
	}
	return x
}

// A Key names up to five numbers, whichever hand they come from.
type Key struct {
	numbers [5]int
	size    int
}

// KeyOf returns the key of the numbers that x picks.
func KeyOf(numbers []int, x Set) (k Key) {
	for ; x != 0; x &= x - 1 {
		k.numbers[k.size] = numbers[x.First()]
		k.size++
	}
	return k
}

// Numbers returns the numbers of k.
func (k *Key) Numbers() []int { return k.numbers[:k.size] }

// A Bitmap is a subset of a list of any length, such as a survey's targets.
type Bitmap []uint64

// Words returns the length of a Bitmap of so many bits.
func Words(bits int) int { return (bits + 63) / 64 }

// Has reports whether bit i is set.
func (b Bitmap) Has(i int) bool { return b[i>>6]>>(i&63)&1 != 0 }

// Set sets bit i.
func (b Bitmap) Set(i int) { b[i>>6] |= 1 << (i & 63) }
