// Package ranking numbers the short hands that can be drawn from a pool, with
// or without regard to order. It works in machine words, so a generator finds
// the hand of a rank in less time than it takes to solve it.
package ranking

import (
	"math/bits"
	"slices"
	"sort"
)

// A Ranking is the hands of one size. A hand is a list of indexes into the
// pool's distinct numbers.
type Ranking struct {
	copies  []int
	size    int
	ordered bool
	// ways[k][i] is the number of hands of k from the numbers i and up, or TooMany.
	ways [][]uint64
}

// TooMany stands for any count that does not fit in an int64.
const TooMany = 1 << 63

// New returns the ranking of hands of a small size, from a pool that has so
// many copies of each number.
func New(copies []int, size int, ordered bool) *Ranking {
	r := &Ranking{copies, size, ordered, make([][]uint64, size+1)}
	r.ways[0] = slices.Repeat([]uint64{1}, len(copies)+1)
	for k := 1; k <= size; k++ {
		r.ways[k] = make([]uint64, len(copies)+1)
		for i := len(copies) - 1; i >= 0; i-- {
			var sum uint64
			for taken := range min(k, copies[i]) + 1 {
				overflow, block := bits.Mul64(r.placings(k, taken), r.ways[k-taken][i+1])
				if overflow != 0 || block >= TooMany-sum {
					sum = TooMany
					break
				}
				sum += block
			}
			r.ways[k][i] = sum
		}
	}
	return r
}

// placings returns the ways to put some equal numbers in the free places.
func (r *Ranking) placings(free, taken int) uint64 {
	ways := uint64(1)
	for i := 0; r.ordered && i < taken; i++ {
		ways = ways * uint64(free-i) / uint64(i+1)
	}
	return ways
}

// Count returns the number of hands, or [TooMany].
func (r *Ranking) Count() uint64 { return r.ways[r.size][0] }

// Unrank fills hand with the one of this rank. There must not be too many.
// Sorted hands are ranked in ascending order, and ordered ones in no useful one.
func (r *Ranking) Unrank(hand []int, rank uint64) {
	for i := range hand {
		hand[i] = -1
	}
	for free, from := r.size, 0; free > 0; {
		// Hands come in blocks, by their least number and how often they have it.
		ways := r.ways[free][from:]
		skipped := sort.Search(len(ways)-1, func(i int) bool { return ways[0]-ways[i+1] > rank })
		rank -= ways[0] - ways[skipped]
		least := from + skipped
		taken := min(free, r.copies[least])
		for {
			block := r.placings(free, taken) * r.ways[free-taken][least+1]
			if rank < block {
				break
			}
			rank -= block
			taken--
		}
		var placing uint64
		if r.ordered {
			placings := r.placings(free, taken)
			rank, placing = rank/placings, rank%placings
		}
		r.place(hand, least, free, taken, placing)
		free, from = free-taken, least+1
	}
}

// place puts copies of an index in the free places of hand, by one of the placings.
func (r *Ranking) place(hand []int, index, free, taken int, placing uint64) {
	for i := 0; taken > 0; i++ {
		if hand[i] >= 0 {
			continue
		}
		free--
		if here := r.placings(free, taken-1); placing >= here {
			placing -= here
		} else {
			hand[i] = index
			taken--
		}
	}
}

// Scan yields every hand in ascending order, in one reused slice.
func (r *Ranking) Scan(yield func([]int) bool) {
	hand, left := make([]int, r.size), slices.Clone(r.copies)
	var fill func(at, from int) bool
	fill = func(at, from int) bool {
		if at == len(hand) {
			return yield(hand)
		}
		if r.ordered {
			from = 0
		}
		for i := from; i < len(left); i++ {
			if left[i] == 0 {
				continue
			}
			hand[at] = i
			left[i]--
			if !fill(at+1, i) {
				return false
			}
			left[i]++
		}
		return true
	}
	fill(0, 0)
}
