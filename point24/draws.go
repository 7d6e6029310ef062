package point24

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24/internal/halt"
	"github.com/reckon/reckon/point24/internal/ranking"
)

// draws is what a Survey and a Generator share: the distinct hands that can be
// drawn from a pool, and the targets to try them on. An item is a hand as
// indexes into numbers.
type draws struct {
	numbers []int // distinct, ascending
	copies  []int // of each number
	pool    int
	size    int
	replace bool
	targets []int // distinct, in the order given
	rules   Rules

	short *ranking.Ranking // the items, if a search takes hands of this size
	long  combin.Family    // or else
}

// newDraws keeps watch on ctx, since a pool or its targets may run to millions.
func newDraws(ctx context.Context, pool []int, size int, replace bool, targets []int, rules Rules) (*draws, error) {
	switch {
	case size < 1:
		return nil, fmt.Errorf("%w: hands of size %d", ErrInvalid, size)
	case len(pool) == 0 || size > len(pool) && !replace:
		return nil, fmt.Errorf("%w: cannot draw %d from a pool of %d", ErrInvalid, size, len(pool))
	}
	watch := halt.On(ctx)
	d := &draws{pool: len(pool), size: size, replace: replace, targets: distinct(&watch, targets), rules: rules}
	if len(targets) == 0 {
		d.targets = []int{classicTarget}
	}
	d.numbers, d.copies = countCopies(&watch, pool)
	if err := cmp.Or(rules.validate(), watch.Err()); err != nil {
		return nil, err
	}
	return d, d.listHands()
}

func (d *draws) listHands() (err error) {
	switch {
	case d.size <= d.rules.maxSolved() && d.replace:
		d.short = ranking.New(slices.Repeat([]int{d.size}, len(d.numbers)), d.size, d.rules.InOrder)
	case d.size <= d.rules.maxSolved():
		d.short = ranking.New(d.copies, d.size, d.rules.InOrder)
	case !d.constructible():
		err = tooManyToSearch(d.size, d.rules.maxSolved())
	case d.replace:
		d.long, err = combin.Multisets(len(d.numbers), d.size)
	default:
		d.long, err = combin.Submultisets(d.copies, d.size)
	}
	return err
}

// distinct returns the first of each value.
func distinct(watch *halt.Watch, values []int) []int {
	if slices.IsSorted(values) {
		return slices.Compact(slices.Clone(values))
	}
	firsts, seen := make([]int, 0, len(values)), map[int]bool{}
	for i := 0; i < len(values) && watch.Running(); i++ {
		if v := values[i]; !seen[v] {
			seen[v] = true
			firsts = append(firsts, v)
		}
	}
	return firsts
}

// countCopies returns the distinct numbers of a pool, and the copies of each.
func countCopies(watch *halt.Watch, pool []int) (numbers, copies []int) {
	sorted := slices.Clone(pool)
	halt.Sort(watch, sorted, cmp.Compare)
	for i := 0; i < len(sorted) && watch.Running(); i++ {
		if i == 0 || sorted[i] != sorted[i-1] {
			numbers, copies = append(numbers, sorted[i]), append(copies, 0)
		}
		copies[len(copies)-1]++
	}
	return numbers, copies
}

// constructible reports whether every puzzle goes to Construct.
func (d *draws) constructible() bool {
	return d.size >= leastCards && slices.Equal(d.targets, []int{classicTarget}) && d.rules.suitConstruct() &&
		!slices.ContainsFunc(d.numbers, notCard)
}

// hands returns the number of hands, and whether it fits in an int64.
func (d *draws) hands() (count int64, fits bool) {
	if d.short != nil {
		return int64(d.short.Count()), d.short.Count() < ranking.TooMany
	}
	n := d.long.Count()
	return n.Int64(), n.IsInt64()
}

// scan yields every item in ascending order, in one reused slice.
func (d *draws) scan() iter.Seq[[]int] {
	if d.short != nil {
		return d.short.Scan
	}
	return d.long.Scan()
}

// unrank fills hand with the numbers of the one of this rank.
func (d *draws) unrank(hand []int, rank int64) error {
	item := hand
	if d.short != nil {
		d.short.Unrank(item, uint64(rank))
	} else {
		var err error
		item, err = d.long.Unrank(big.NewInt(rank))
		if err != nil {
			return err
		}
	}
	d.appendHand(hand[:0], item)
	return nil
}

// appendHand appends the numbers that an item stands for.
func (d *draws) appendHand(numbers, item []int) []int {
	numbers = slices.Grow(numbers, len(item))
	for _, index := range item {
		numbers = append(numbers, d.numbers[index])
	}
	return numbers
}

// total returns the number of equally likely draws.
func (d *draws) total() *big.Int {
	switch {
	case d.replace:
		return power(d.pool, d.size)
	case d.rules.InOrder:
		return combin.Must(combin.Falling(d.pool, d.size))
	default:
		return combin.Must(combin.Binomial(d.pool, d.size))
	}
}

// weight returns the number of draws that give an item.
func (d *draws) weight(item []int) *big.Int {
	if d.rules.InOrder {
		return d.weightInOrder(item)
	}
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

func (d *draws) weightInOrder(item []int) *big.Int {
	ways := big.NewInt(1)
	for i, index := range item {
		left := d.copies[index]
		for _, earlier := range item[:i] {
			if earlier == index && !d.replace {
				left--
			}
		}
		ways.Mul(ways, big.NewInt(int64(left)))
	}
	return ways
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}
