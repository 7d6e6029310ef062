package combin

import (
	"fmt"
	"iter"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/reckon/reckon/combin/internal/product"
	"github.com/reckon/reckon/internal/exact"
)

// Dist is a distribution over integers: whole-number counts over one total.
// It is immutable and safe to share. The zero Dist is empty: it has no
// values, its counts, probabilities and moments are all 0, and no other Dist can
// be made from it.
type Dist struct {
	_      [0]func()
	values []int      // ascending; each has a positive count
	upTo   []*big.Int // running totals, so that a tail is one look-up
	base   *big.Int   // if not nil, a number with all the primes of the total
}

const maxDistBytes = 256 << 20

// checkDistSize refuses a Dist of so many values over a total of size bits.
func checkDistSize(values, size float64) error {
	if size > maxBits {
		return tooManyBits("the total of this distribution", size)
	}
	const overhead = 64 // of a value and its big.Int
	if bytes := values * (overhead + size/8); bytes > maxDistBytes {
		return fmt.Errorf("%w: a distribution of %.0f values over a total of %.0f bits needs about %.0f MiB, and the limit is %d",
			ErrTooLarge, values, size, bytes/(1<<20), maxDistBytes>>20)
	}
	return nil
}

var errNoOutcome = fmt.Errorf("%w: a distribution needs at least one outcome", ErrInvalid)

// NewDist returns the distribution in which each key has so many outcomes.
// A nil or negative count, or no outcome at all, is [ErrInvalid].
func NewDist(counts map[int]*big.Int) (Dist, error) {
	return CollectDist(func(yield func(int, *big.Int) bool) {
		for _, k := range slices.Sorted(maps.Keys(counts)) {
			if !yield(k, counts[k]) {
				return
			}
		}
	})
}

// CollectDist is [NewDist] for counts that come one by one, and so need no map. A value
// that repeats has its counts added, and one below the last is [ErrInvalid].
func CollectDist(counts iter.Seq2[int, *big.Int]) (Dist, error) {
	if counts == nil {
		return Dist{}, fmt.Errorf("%w: CollectDist of a nil sequence", ErrInvalid)
	}
	var d Dist
	size, last := 0, math.MinInt
	for k, count := range counts {
		switch {
		case count == nil || count.Sign() < 0:
			return Dist{}, fmt.Errorf("%w: the count of %d is %s", ErrInvalid, k, exact.Brief(count))
		case k < last:
			return Dist{}, fmt.Errorf("%w: the value %d comes after %d; sort the values, or give NewDist a map", ErrInvalid, k, last)
		}
		size, last = max(size, count.BitLen()), k
		if len(d.values) > 0 && d.greatest() == k {
			d.total().Add(d.total(), count)
			continue
		}
		if err := checkDistSize(float64(len(d.values)+1), float64(size)); err != nil {
			return Dist{}, err
		}
		d.push(k, count)
	}
	if size == 0 {
		return Dist{}, errNoOutcome
	}
	return d, nil
}

// push adds a value above all the others to a Dist that is being built.
func (d *Dist) push(k int, count *big.Int) {
	if count.Sign() == 0 {
		return
	}
	// Left to itself, Add would take four spare words for each of millions of values.
	words := make([]big.Word, 0, max(len(d.total().Bits()), len(count.Bits()))+1)
	d.upTo = append(d.upTo, new(big.Int).SetBits(words).Add(d.total(), count))
	d.values = append(d.values, k)
}

// before returns the count of the first i values. It must not be changed.
func (d Dist) before(i int) *big.Int {
	if i == 0 {
		return new(big.Int)
	}
	return d.upTo[i-1]
}

func (d Dist) total() *big.Int { return d.before(len(d.values)) }

func (d Dist) totalBits() float64 { return float64(d.total().BitLen()) }

// least and greatest need a Dist that is not empty.
func (d Dist) least() int    { return d.values[0] }
func (d Dist) greatest() int { return d.values[len(d.values)-1] }

// strideOf returns the greatest step that leads from the first of some ascending
// values to all the others: 2 for 1, 3 and 7. It is 1 if there are no others.
func strideOf(values []int) uint {
	stride := uint(0)
	for _, k := range values {
		stride = gcd(stride, uint(k-values[0]))
	}
	return max(stride, 1)
}

func gcd(a, b uint) uint {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (d Dist) countAt(i int) *big.Int { return new(big.Int).Sub(d.upTo[i], d.before(i)) }

// counts yields each value with its count, in one reused number.
func (d Dist) counts() iter.Seq2[int, *big.Int] {
	return func(yield func(int, *big.Int) bool) {
		count := new(big.Int)
		for i, k := range d.values {
			if !yield(k, count.Sub(d.upTo[i], d.before(i))) {
				return
			}
		}
	}
}

// Count returns the number of outcomes with the value k, unreduced.
func (d Dist) Count(k int) *big.Int {
	if i, found := slices.BinarySearch(d.values, k); found {
		return d.countAt(i)
	}
	return new(big.Int)
}

// Total returns the number of all outcomes.
func (d Dist) Total() *big.Int { return new(big.Int).Set(d.total()) }

// Prob returns the probability of k.
func (d Dist) Prob(k int) *big.Rat { return d.share(d.Count(k)) }

// AtLeast returns the probability of k or more.
func (d Dist) AtLeast(k int) *big.Rat {
	i, _ := slices.BinarySearch(d.values, k)
	return d.share(new(big.Int).Sub(d.total(), d.before(i)))
}

// AtMost returns the probability of k or less.
func (d Dist) AtMost(k int) *big.Rat {
	return d.share(d.before(sort.Search(len(d.values), func(i int) bool { return d.values[i] > k })))
}

// All yields the possible values in ascending order, with their probabilities.
func (d Dist) All() iter.Seq2[int, *big.Rat] {
	return func(yield func(int, *big.Rat) bool) {
		r := reducer{dist: d}
		for i, k := range d.values {
			if !yield(k, r.prob(i)) {
				return
			}
		}
	}
}

// moment returns the sum of value^order over all outcomes.
func (d Dist) moment(order int) *big.Int {
	sum, value := new(big.Int), new(big.Int)
	for k, term := range d.counts() {
		value.SetInt64(int64(k))
		for range order {
			term.Mul(term, value)
		}
		sum.Add(sum, term)
	}
	return sum
}

// Mean returns the expected value.
func (d Dist) Mean() *big.Rat {
	sum := d.moment(1)
	mean := d.share(new(big.Int).Abs(sum))
	if sum.Sign() < 0 {
		mean.Neg(mean)
	}
	return mean
}

// Variance returns the expected square of the distance from the mean.
func (d Dist) Variance() *big.Rat {
	// One fraction is reduced, since each step in big.Rat would run a GCD.
	sum, total := d.moment(1), d.total()
	spread := product.Mul(d.moment(2), total)
	spread.Sub(spread, product.Mul(sum, sum))
	return exact.SmoothRatio(spread, product.Mul(total, total), d.shortBase())
}

var errEmptyDist = fmt.Errorf("%w: the distribution is empty; for one that is always 0, write Uniform(0, 0)", ErrInvalid)

// Quantile returns the least possible k with AtMost(k) ≥ p.
// A p outside [0, 1], or an empty Dist, is [ErrInvalid].
func (d Dist) Quantile(p *big.Rat) (int, error) {
	if err := exact.CheckProb(p); err != nil {
		return 0, err
	}
	if len(d.values) == 0 {
		return 0, errEmptyDist
	}
	outcomes, rest := new(big.Int).Mul(p.Num(), d.total()), new(big.Int)
	outcomes.QuoRem(outcomes, p.Denom(), rest)
	if rest.Sign() != 0 {
		outcomes.Add(outcomes, big.NewInt(1))
	}
	return d.valueOf(outcomes), nil
}

// valueOf returns the value of the n-th outcome, counted from 1.
func (d Dist) valueOf(n *big.Int) int {
	i, _ := slices.BinarySearchFunc(d.upTo, n, (*big.Int).Cmp)
	return d.values[i]
}

// Sample draws a value with exactly its probability. A nil rng is the global
// source. An empty Dist is [ErrInvalid].
func (d Dist) Sample(rng *rand.Rand) (int, error) {
	if len(d.values) == 0 {
		return 0, errEmptyDist
	}
	n := exact.Below(exact.Rand(rng), d.total())
	return d.valueOf(n.Add(n, big.NewInt(1))), nil
}
