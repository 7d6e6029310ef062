package combin

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/reckon/reckon/internal/exact"
)

// Arrangements returns the distinct orderings of a multiset that has copies[i]
// of index i.
func Arrangements(copies []int) (Family, error) {
	if err := checkSizes("number of copies", copies...); err != nil {
		return Family{}, err
	}
	length := 0
	for _, n := range copies {
		if n > maxItemLength-length {
			return Family{}, fmt.Errorf("%w: arrangements of more than %d things", ErrTooLarge, maxItemLength)
		}
		length += n
	}
	a := arrangements{slices.Clone(copies), length, exact.MultinomialBits(copies)}
	return newFamily(a, length, a.size)
}

// Of the arrangements of what is left, those that start with an index make up
// the same share as that index does of what is left.
type arrangements struct {
	copies []int
	length int
	size   float64
}

func (a arrangements) count() *big.Int { return multinomial(a.copies) }

func (a arrangements) first() []int {
	item := make([]int, 0, a.length)
	for index, n := range a.copies {
		for range n {
			item = append(item, index)
		}
	}
	return item
}

func (a arrangements) scan(item []int, yield func([]int) bool) {
	scanBy(func() bool { return rearrange(item) }, item, yield)
}

// rearrange steps to the next ordering, by Narayana's algorithm: it raises the last
// index that has a greater one behind it, by as little as it can, and sorts the rest.
func rearrange(item []int) bool {
	i := len(item) - 2
	for i >= 0 && item[i] >= item[i+1] {
		i--
	}
	if i < 0 {
		return false
	}
	j := len(item) - 1
	for item[j] <= item[i] {
		j--
	}
	item[i], item[j] = item[j], item[i]
	slices.Reverse(item[i+1:])
	return true
}

func (a arrangements) contains(item []int) bool {
	return slices.Equal(slices.Sorted(slices.Values(item)), a.first())
}

func (a arrangements) rankWork() float64 {
	return float64(a.length) * (2*stepWork(a.size) + float64(a.length)/8)
}

// take removes one index from the sorted list left, whose arrangements ways
// counts. It returns how many of them start with a lower index.
func take(left *[]int, index int, ways *big.Int) *big.Int {
	from, _ := slices.BinarySearch(*left, index)
	to, _ := slices.BinarySearch(*left, index+1)
	earlier := scale(new(big.Int).Set(ways), uint64(from), uint64(len(*left)))
	scale(ways, uint64(to-from), uint64(len(*left)))
	*left = slices.Delete(*left, to-1, to)
	return earlier
}

func (a arrangements) rank(item []int) *big.Int {
	left, ways, rank := a.first(), a.count(), new(big.Int)
	for _, index := range item {
		rank.Add(rank, take(&left, index, ways))
	}
	return rank
}

func (a arrangements) unrank(rank *big.Int) []int {
	left, ways, item := a.first(), a.count(), make([]int, a.length)
	for i := range item {
		at := big.NewInt(int64(len(left)))
		item[i] = left[at.Mul(at, rank).Quo(at, ways).Int64()]
		rank.Sub(rank, take(&left, item[i], ways))
	}
	return item
}
