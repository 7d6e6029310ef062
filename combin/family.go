package combin

import (
	"fmt"
	"iter"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/input"
)

// Family is a finite set of index lists in lexicographic order. Nothing is
// listed or counted until it is asked for, so a family may have far more items
// than an int can count. It is immutable and safe to share. The zero Family is
// empty.
//
// An item may have up to 2²⁰ indexes. Rank, Unrank, Slice and Sample take time
// at least quadratic in that length; they are [ErrTooLarge] where it would pass
// some seconds, which is at tens of thousands of indexes.
type Family struct {
	_     [0]func()
	order order           // nil if there are no items
	size  func() *big.Int // of this family, which may be a slice of its order
	start *big.Int        // of a slice: the rank in order of its first item
	first []int           // of a slice
}

// An order is one kind of family, with at least one item.
//
// An item's rank is the number of items before it. For each place, add up those that
// agree with it so far and have a smaller index there. Each such number is the count
// of a smaller family of the same kind.
type order interface {
	count() *big.Int
	first() []int
	// scan yields item and all that follow it. It works on item, and yields
	// another slice, so that nothing the caller does can derail it.
	scan(item []int, yield func([]int) bool)
	contains(item []int) bool
	// rankWork estimates the operations on words that rank or unrank takes.
	rankWork() float64
	rank(item []int) *big.Int
	// unrank may change rank.
	unrank(rank *big.Int) []int
}

const maxItemLength = 1 << 20

// newFamily makes a family of items so long, whose count has size bits.
func newFamily(o order, length int, size float64) (Family, error) {
	if length > maxItemLength {
		return Family{}, fmt.Errorf("%w: items of %d indexes, and the limit is %d", ErrTooLarge, length, maxItemLength)
	}
	if size > maxBits {
		return Family{}, tooManyBits("the count of this family", size)
	}
	return Family{order: o, size: sync.OnceValue(o.count)}, nil
}

// stepWork estimates the work of multiplying and dividing a number of size
// bits by a word.
func stepWork(size float64) float64 { return 64 + size/8 }

// Count returns the number of items.
func (f Family) Count() *big.Int {
	if f.order == nil {
		return new(big.Int)
	}
	return new(big.Int).Set(f.size())
}

// String says how many items f has.
func (f Family) String() string { return fmt.Sprintf("a family of %v", f.Count()) }

// All yields the items in order, each in a fresh slice that is safe to collect.
func (f Family) All() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for item := range f.Scan() {
			if !yield(slices.Clone(item)) {
				return
			}
		}
	}
}

// Scan yields the items in order, in one reused slice: there is no allocation
// for each item. The slice is for reading only. Each step rewrites just the
// indexes that change, so use [Family.All] to keep or to edit an item.
func (f Family) Scan() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		switch {
		case f.order == nil:
		case f.start == nil:
			f.order.scan(f.order.first(), yield)
		default:
			left := uint64(math.MaxUint64) // more than any scan reaches
			if f.size().IsUint64() {
				left = f.size().Uint64()
			}
			f.order.scan(slices.Clone(f.first), func(item []int) bool {
				left--
				return yield(item) && left > 0
			})
		}
	}
}

// scanBy is scan for a step that turns item into its successor, or reports
// that it was the last.
func scanBy(step func() bool, item []int, yield func([]int) bool) {
	for shown := slices.Clone(item); yield(shown) && step(); {
		copy(shown, item)
	}
}

func (f Family) checkRanking() error {
	if f.order == nil {
		return fmt.Errorf("%w: the family is empty", ErrInvalid)
	}
	if f.order.rankWork() > maxWork {
		return fmt.Errorf("%w: the items of this family are too long to rank", ErrTooLarge)
	}
	return nil
}

// Rank returns the position of item, from 0. An item that is not in the family
// is [ErrInvalid]. Indexes start at 0, and those of a combination must ascend.
func (f Family) Rank(item []int) (*big.Int, error) {
	if err := f.checkRanking(); err != nil {
		return nil, err
	}
	if f.order.contains(item) {
		rank := f.order.rank(item)
		if f.start == nil {
			return rank, nil
		}
		rank.Sub(rank, f.start)
		if rank.Sign() >= 0 && rank.Cmp(f.size()) < 0 {
			return rank, nil
		}
	}
	return nil, fmt.Errorf("%w: %s is not in the family, whose items look like its first, %s",
		ErrInvalid, input.ClipList(item), input.ClipList(f.firstItem()))
}

// firstItem needs a family that is not empty.
func (f Family) firstItem() []int {
	if f.start == nil {
		return f.order.first()
	}
	return f.first
}

// Unrank returns the item at a position, from 0. A rank outside the family is
// [ErrInvalid].
func (f Family) Unrank(rank *big.Int) ([]int, error) {
	if err := f.checkRanking(); err != nil {
		return nil, err
	}
	if rank == nil || rank.Sign() < 0 || rank.Cmp(f.size()) >= 0 {
		return nil, fmt.Errorf("%w: no rank %s in a family of %s", ErrInvalid, exact.Brief(rank), exact.Brief(f.size()))
	}
	return f.order.unrank(f.orderRank(rank)), nil
}

// orderRank turns a rank in f into a fresh rank in its order.
func (f Family) orderRank(rank *big.Int) *big.Int {
	if f.start == nil {
		return new(big.Int).Set(rank)
	}
	return new(big.Int).Add(rank, f.start)
}

// Slice returns the family of the items with ranks from ≤ rank < to, which it
// ranks from 0 again. Slices let goroutines or machines share an enumeration.
// As in a slice expression, a nil from is the start, a nil to is the end, and
// bounds out of range are an error, here [ErrInvalid].
func (f Family) Slice(from, to *big.Int) (Family, error) {
	if from == nil {
		from = new(big.Int)
	}
	if err := f.checkSlice(from, to); err != nil {
		return Family{}, err
	}
	count := f.Count()
	if to == nil {
		to = count
	}
	if from.Cmp(to) > 0 || to.Cmp(count) > 0 {
		return Family{}, fmt.Errorf("%w: no slice [%s:%s] in a family of %s", ErrInvalid, exact.Brief(from), exact.Brief(to), exact.Brief(count))
	}
	size := new(big.Int).Sub(to, from)
	if size.Sign() == 0 {
		return Family{}, nil
	}
	first, err := f.Unrank(from)
	if err != nil {
		return Family{}, err
	}
	return Family{order: f.order, size: func() *big.Int { return size }, start: f.orderRank(from), first: first}, nil
}

// checkSlice refuses what it can without the count, which may take seconds.
func (f Family) checkSlice(from, to *big.Int) error {
	switch {
	case from.Sign() < 0:
		return fmt.Errorf("%w: no slice starts at the negative rank %s", ErrInvalid, exact.Brief(from))
	case to != nil && from.Cmp(to) > 0:
		return fmt.Errorf("%w: the slice [%s:%s] ends before it starts", ErrInvalid, exact.Brief(from), exact.Brief(to))
	case f.order == nil:
		return nil
	case to == nil && from.Sign() == 0, to != nil && from.Cmp(to) < 0:
		return f.checkRanking() // the slice is not empty, so it has a first item to find
	}
	return nil
}

// Sample draws an item, exactly uniformly. A nil rng is the global source.
// An empty family is [ErrInvalid].
func (f Family) Sample(rng *rand.Rand) ([]int, error) {
	if err := f.checkRanking(); err != nil {
		return nil, err
	}
	return f.Unrank(exact.Below(exact.Rand(rng), f.size()))
}

// within reports whether item has so many indexes, all in [0, n).
func within(item []int, length, n int) bool {
	return len(item) == length && !slices.ContainsFunc(item, func(i int) bool { return i < 0 || i >= n })
}

// ascending returns 0, step, 2·step, ….
func ascending(length, step int) []int {
	item := make([]int, length)
	for i := range item {
		item[i] = i * step
	}
	return item
}
