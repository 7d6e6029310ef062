package combin

import (
	"math/big"
	"slices"
	"sort"
)

// Permutations returns the ways to line up k different indexes of 0…n−1.
// It is empty for k > n.
func Permutations(n, k int) (Family, error) {
	if err := checkSizes("size", n, k); err != nil || k > n {
		return Family{}, err
	}
	p := permutations{n, k}
	return newFamily(p, k, p.size())
}

// The rank of a permutation is its Lehmer code, read as a number in mixed radix:
// the i-th digit says which of the n−i unused indexes comes next.
type permutations struct{ n, k int }

func (p permutations) size() float64 { return fallingBits(uint64(p.n), uint64(p.k)) }

func (p permutations) count() *big.Int { return falling(uint64(p.n), uint64(p.k)) }

func (p permutations) first() []int { return ascending(p.k, 1) }

func (p permutations) scan(item []int, yield func([]int) bool) { scanBy(p.stepper(item), item, yield) }

func (p permutations) stepper(item []int) func() bool {
	if p.k == p.n {
		return func() bool { return rearrange(item) }
	}
	used := append(make(indexSet, 0, p.k), item...)
	slices.Sort(used)
	return func() bool {
		for i := len(item) - 1; i >= 0; i-- {
			digit := used.remove(item[i]) + 1
			if digit == p.n-i {
				continue
			}
			for ; i < len(item); i, digit = i+1, 0 {
				item[i] = used.take(digit)
			}
			return true
		}
		return false
	}
}

func (p permutations) contains(item []int) bool {
	return within(item, p.k, p.n) && len(slices.Compact(slices.Sorted(slices.Values(item)))) == p.k
}

func (p permutations) rankWork() float64 { return float64(p.k) * stepWork(p.size()) / 2 }

func (p permutations) radices() radices {
	sizes := make(radices, p.k)
	for i := range sizes {
		sizes[i] = p.n - i
	}
	return sizes
}

func (p permutations) rank(item []int) *big.Int {
	used, digits := indexSet(slices.Sorted(slices.Values(item))), make([]int, p.k)
	for i, index := range slices.Backward(item) {
		digits[i] = used.remove(index)
	}
	return p.radices().rank(digits)
}

func (p permutations) unrank(rank *big.Int) []int {
	item, used := p.radices().unrank(rank), make(indexSet, 0, p.k)
	for i, digit := range item {
		item[i] = used.take(digit)
	}
	return item
}

// An indexSet is a sorted list of the indexes in use. Its size follows k,
// since n may be vast.
type indexSet []int

// take adds the unused index that has so many unused ones below it, and returns it.
func (s *indexSet) take(digit int) int {
	used := *s
	at := sort.Search(len(used), func(i int) bool { return used[i]-i > digit })
	*s = slices.Insert(used, at, digit+at)
	return digit + at
}

// remove undoes take, and returns its digit.
func (s *indexSet) remove(index int) int {
	at, _ := slices.BinarySearch(*s, index)
	*s = slices.Delete(*s, at, at+1)
	return index - at
}
