package combin

import (
	"math"
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin/internal/product"
)

// Product returns the lists whose i-th index is below sizes[i]: the Cartesian
// product. With no sizes it has one empty item.
func Product(sizes ...int) (Family, error) {
	if err := checkSizes("size", sizes...); err != nil || slices.Contains(sizes, 0) {
		return Family{}, err
	}
	r := radices(slices.Clone(sizes))
	return newFamily(r, len(r), r.size())
}

// radices rank an item by reading its indexes as digits.
type radices []int

func (r radices) size() float64 {
	size := 0.0
	for _, radix := range r {
		size += math.Log2(float64(radix))
	}
	return size
}

func (r radices) count() *big.Int {
	factors := product.NewFactors(len(r))
	for _, radix := range r {
		factors.Times(uint(radix))
	}
	return factors.Int()
}

func (r radices) first() []int { return make([]int, len(r)) }

func (r radices) scan(item []int, yield func([]int) bool) { scanBy(r.stepper(item), item, yield) }

func (r radices) stepper(item []int) func() bool {
	return func() bool {
		for i := len(r) - 1; i >= 0; i-- {
			item[i]++
			if item[i] < r[i] {
				return true
			}
			item[i] = 0
		}
		return false
	}
}

func (r radices) contains(item []int) bool {
	return slices.EqualFunc(item, r, func(digit, radix int) bool { return 0 <= digit && digit < radix })
}

func (r radices) rankWork() float64 { return float64(len(r)) * stepWork(r.size()) / 2 }

func (r radices) rank(item []int) *big.Int {
	rank, word := new(big.Int), new(big.Int)
	for i, radix := range r {
		rank.Mul(rank, word.SetInt64(int64(radix)))
		rank.Add(rank, word.SetInt64(int64(item[i])))
	}
	return rank
}

func (r radices) unrank(rank *big.Int) []int {
	item, word, digit := make([]int, len(r)), new(big.Int), new(big.Int)
	for i, radix := range slices.Backward(r) {
		rank.QuoRem(rank, word.SetInt64(int64(radix)), digit)
		item[i] = int(digit.Int64())
	}
	return item
}
