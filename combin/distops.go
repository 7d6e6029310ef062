package combin

import (
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/reckon/reckon/internal/exact"
)

// Map returns the distribution of f(k), over the same total. It calls f once
// for each possible value. A nil f, or an empty Dist, is [ErrInvalid].
func (d Dist) Map(f func(int) int) (Dist, error) {
	if f == nil {
		return Dist{}, fmt.Errorf("%w: Map of a nil function", ErrInvalid)
	}
	if len(d.values) == 0 {
		return Dist{}, errEmptyDist
	}
	counts := histogram{}
	for k, count := range d.counts() {
		counts.add(f(k), count)
	}
	return counts.dist(d.base), nil
}

// Given returns the distribution of a value of d, given that holds is true of
// it. Those values keep their counts, and the total is what they add up to.
// It calls holds once for each possible value.
//
// A nil function, or a condition that no possible value meets, is [ErrInvalid].
func (d Dist) Given(holds func(int) bool) (Dist, error) {
	if holds == nil {
		return Dist{}, fmt.Errorf("%w: Given of a nil function", ErrInvalid)
	}
	var z Dist
	for k, count := range d.counts() {
		if holds(k) {
			z.push(k, count)
		}
	}
	switch len(z.values) {
	case 0:
		return Dist{}, fmt.Errorf("%w: the condition is impossible: it holds for none of the %d values", ErrInvalid, len(d.values))
	case len(d.values):
		return d, nil // with the known primes of its total
	}
	return z, nil
}

// Add returns the distribution of the sum of a value of d and an independent
// value of other. Its total is the product of theirs. To add many values of
// one distribution, use [Dist.Sum].
//
// It visits every pair of values, and some 10⁸ pairs, or fewer with long
// counts, are [ErrTooLarge]. An empty Dist, or a sum that overflows int, is [ErrInvalid].
func (d Dist) Add(other Dist) (Dist, error) {
	if len(d.values) == 0 || len(other.values) == 0 {
		return Dist{}, errEmptyDist
	}
	low, lowFits := exact.Add(d.least(), other.least())
	high, highFits := exact.Add(d.greatest(), other.greatest())
	if !lowFits || !highFits {
		return Dist{}, fmt.Errorf("%w: the sum of the two distributions overflows int", ErrInvalid)
	}
	pairs := float64(len(d.values)) * float64(len(other.values))
	if err := checkDistSize(min(pairs, float64(uint(high-low))+1), d.totalBits()+other.totalBits()); err != nil {
		return Dist{}, err
	}
	return d.Combine(other, func(a, b int) int { return a + b })
}

// Combine returns the distribution of f(a, b), for a value a of d and an
// independent value b of other. Its total is the product of theirs.
// A nil f, or an empty Dist, is [ErrInvalid].
//
// It calls f once for each pair of values, and some 10⁸ pairs, or fewer with
// long counts, are [ErrTooLarge]. So is a result past the size of a Dist, which
// is found out as soon as f has returned that many different values.
func (d Dist) Combine(other Dist, f func(a, b int) int) (Dist, error) {
	if f == nil {
		return Dist{}, fmt.Errorf("%w: Combine by a nil function", ErrInvalid)
	}
	if len(d.values) == 0 || len(other.values) == 0 {
		return Dist{}, errEmptyDist
	}
	ours, theirs := d.totalBits(), other.totalBits()
	if work := float64(len(d.values)) * float64(len(other.values)) * productWork(ours, theirs); work > maxWork {
		return Dist{}, tooMuchWork(fmt.Sprintf("pairing distributions of %d and %d values, with totals of %.0f and %.0f bits,",
			len(d.values), len(other.values), ours, theirs), work)
	}
	otherCounts := make([]*big.Int, 0, len(other.values))
	for _, count := range other.counts() {
		otherCounts = append(otherCounts, new(big.Int).Set(count))
	}
	counts, pairs := histogram{}, new(big.Int)
	for a, count := range d.counts() {
		for j, b := range other.values {
			isNew := counts.add(f(a, b), pairs.Mul(count, otherCounts[j]))
			if !isNew {
				continue
			}
			if err := checkDistSize(float64(len(counts)), ours+theirs); err != nil {
				return Dist{}, err
			}
		}
	}
	return counts.dist(jointBase(d.primes(), other.primes())), nil
}

// productWork estimates the work of adding a product of numbers of these sizes to a count.
func productWork(a, b float64) float64 { return 64 + a/64*b/64 }

// A histogram gathers positive counts in any order.
type histogram map[int]*big.Int

// add reports whether k is new.
func (h histogram) add(k int, count *big.Int) bool {
	sum := h[k]
	if sum == nil {
		words := make([]big.Word, 0, len(count.Bits())+1) // with room to add in place
		h[k] = new(big.Int).SetBits(words).Set(count)
		return true
	}
	sum.Add(sum, count)
	return false
}

// dist uses h up: each count turns into its running total, to be held only once.
func (h histogram) dist(base *big.Int) Dist {
	d := Dist{values: make([]int, 0, len(h)), upTo: make([]*big.Int, len(h)), base: base}
	d.values = slices.AppendSeq(d.values, maps.Keys(h))
	slices.Sort(d.values)
	sum := new(big.Int)
	for i, k := range d.values {
		count := h[k]
		d.upTo[i] = count.Set(sum.Add(sum, count))
	}
	return d
}
