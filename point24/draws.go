package point24

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin"
)

// draws is what a Survey and a Generator share: the distinct hands that can be
// drawn from a pool, in ascending order, and the targets to try them on.
type draws struct {
	numbers []int // distinct, ascending
	copies  []int // of each number
	pool    int
	size    int
	replace bool
	hands   combin.Family // of indexes into numbers
	targets []int         // distinct, in the order given
	rules   Rules
}

func newDraws(pool []int, size int, replace bool, targets []int, rules Rules) (*draws, error) {
	switch {
	case size < 1:
		return nil, fmt.Errorf("%w: hands of size %d", ErrInvalid, size)
	case len(pool) == 0 || size > len(pool) && !replace:
		return nil, fmt.Errorf("%w: cannot draw %d from a pool of %d", ErrInvalid, size, len(pool))
	}
	d := &draws{pool: len(pool), size: size, replace: replace, targets: distinct(targets), rules: rules}
	if len(targets) == 0 {
		d.targets = []int{classicTarget}
	}
	for i, n := range slices.Sorted(slices.Values(pool)) {
		if i == 0 || n != d.numbers[len(d.numbers)-1] {
			d.numbers, d.copies = append(d.numbers, n), append(d.copies, 0)
		}
		d.copies[len(d.copies)-1]++
	}
	if size > maxSolved && !d.constructible() {
		return nil, tooManyToSearch(size, maxSolved)
	}
	var err error
	if replace {
		d.hands, err = combin.Multisets(len(d.numbers), size)
	} else {
		d.hands, err = combin.Submultisets(d.copies, size)
	}
	return d, err
}

// distinct returns the first of each value.
func distinct(values []int) []int {
	seen := make(map[int]bool, len(values))
	return slices.DeleteFunc(slices.Clone(values), func(v int) bool {
		repeat := seen[v]
		seen[v] = true
		return repeat
	})
}

// constructible reports whether every puzzle goes to Construct.
func (d *draws) constructible() bool {
	return d.size >= leastCards && slices.Equal(d.targets, []int{classicTarget}) && d.rules.classic() &&
		!slices.ContainsFunc(d.numbers, notCard)
}

// appendHand appends the numbers that an item of hands stands for.
func (d *draws) appendHand(numbers, item []int) []int {
	numbers = slices.Grow(numbers, len(item))
	for _, index := range item {
		numbers = append(numbers, d.numbers[index])
	}
	return numbers
}

// total returns the number of equally likely draws.
func (d *draws) total() *big.Int {
	if d.replace {
		return power(d.pool, d.size)
	}
	return combin.Must(combin.Binomial(d.pool, d.size))
}

// weight returns the number of draws that give an item of hands.
func (d *draws) weight(item []int) *big.Int {
	ways := big.NewInt(1)
	for len(item) > 0 {
		taken, _ := slices.BinarySearch(item, item[0]+1)
		if copies := d.copies[item[0]]; d.replace {
			ways.Mul(ways, combin.Must(combin.Binomial(len(item), taken))).Mul(ways, power(copies, taken))
		} else {
			ways.Mul(ways, combin.Must(combin.Binomial(copies, taken)))
		}
		item = item[taken:]
	}
	return ways
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}
