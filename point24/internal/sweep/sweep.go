// Package sweep surveys in the manner of Countdown: many targets, all four
// operators, and a positive integer at every step. It works up from the numbers
// in plain integers, by dynamic programming over subsets, which is far quicker
// than a search for each target (BenchmarkSurvey).
//
// Most of the values that a hand of six meets are made by five of its numbers,
// and these meet nothing more than the sixth. So each set of five is worked out
// once, tried with every number of the pool as the last, and remembered only by
// the targets that it hit.
package sweep

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/subset"
)

// A Sweep is what the goroutines of one survey share.
type Sweep struct {
	pool      []int
	targets   int // how many
	anySubset bool

	place []int32 // for each value up to the greatest target, its bit, or the spare one
	words int     // of a bitmap with that spare bit
	bound int     // no greater value is one step from a target

	values    memo[[]uint32]      // sorted, of each set that lacks two numbers or more
	allButOne memo[subset.Bitmap] // of each set that lacks one, a bitmap for each number of the pool
}

// New returns a sweep of the hands of one size from a sorted pool of distinct
// numbers. It returns nil if the rules do not suit, if the targets are too few
// to pay for it, or if its integers or memory would not stay in bounds.
func New(pool []int, size int, targets []int, rules arith.Rules) *Sweep {
	if rules.Ops != 0 || rules.InOrder || !rules.WholeSteps || !rules.PositiveSteps ||
		len(targets) < 64 || size < 3 || size > 6 || len(pool) > 64 || pool[0] <= 0 {
		return nil
	}
	greatest, top := pool[len(pool)-1], slices.Max(targets)
	if slices.Min(targets) <= 0 || (float64(top)+1)*float64(greatest) > 1<<20 ||
		math.Pow(float64(greatest)+1, float64(size-2)) >= 1<<32 {
		return nil
	}
	w := &Sweep{
		pool:      pool,
		targets:   len(targets),
		anySubset: rules.AnySubset,
		place:     slices.Repeat([]int32{int32(len(targets))}, top+1),
		words:     subset.Words(len(targets) + 1),
		bound:     (top + 1) * greatest,
	}
	for i, target := range targets {
		w.place[target] = int32(i)
	}
	return w
}

// A memo computes each entry once, for all goroutines.
type memo[V []uint32 | subset.Bitmap] struct {
	mu      sync.Mutex
	entries map[subset.Key]func() V
}

func (m *memo[V]) get(key subset.Key, compute func(numbers []int) V) V {
	m.mu.Lock()
	entry := m.entries[key]
	if entry == nil {
		if m.entries == nil {
			m.entries = map[subset.Key]func() V{}
		}
		own := key
		entry = sync.OnceValue(func() V { return compute(own.Numbers()) })
		m.entries[key] = entry
	}
	m.mu.Unlock()
	return entry()
}

// Surveyor returns a function that marks the targets that a sorted hand makes.
// It serves one goroutine.
func (w *Sweep) Surveyor() func(ctx context.Context, hand []int, reached subset.Bitmap) error {
	hit, seen := make(subset.Bitmap, w.words), make(subset.Bitmap, subset.Words(w.bound+1))
	hits := func(numbers []int) subset.Bitmap { return w.withEachLast(numbers, seen) }
	return func(ctx context.Context, hand []int, reached subset.Bitmap) error {
		clear(hit)
		divide(hand, func(part, rest subset.Key) {
			if len(part.Numbers()) > 1 {
				w.mark(hit, w.valuesOf(part), w.valuesOf(rest))
				return
			}
			last, _ := slices.BinarySearch(w.pool, part.Numbers()[0])
			for i, word := range w.allButOne.get(rest, hits)[last*w.words:][:w.words] {
				hit[i] |= word
			}
		})
		spare := w.targets
		hit[spare>>6] &^= 1 << (spare & 63)
		copy(reached, hit)
		return ctx.Err()
	}
}

// divide calls visit with each split of sorted numbers.
func divide(numbers []int, visit func(part, rest subset.Key)) {
	for _, sp := range subset.RepeatsOf(numbers).Splits()[subset.All(len(numbers))] {
		visit(subset.KeyOf(numbers, sp.Part), subset.KeyOf(numbers, sp.Rest))
	}
}

// wholeSteps calls visit with the result of every last step on numbers.
func (w *Sweep) wholeSteps(numbers []int, visit func(uint64)) {
	divide(numbers, func(part, rest subset.Key) {
		bs := w.valuesOf(rest)
		for _, a := range w.valuesOf(part) {
			for _, b := range bs {
				low, high := min(a, b), max(a, b)
				visit(uint64(low) + uint64(high))
				visit(uint64(low) * uint64(high))
				if low != high {
					visit(uint64(high - low))
				}
				if high%low == 0 {
					visit(uint64(high / low))
				}
			}
		}
	})
}

func (w *Sweep) valuesOf(m subset.Key) []uint32 { return w.values.get(m, w.tabulate) }

func (w *Sweep) tabulate(numbers []int) (values []uint32) {
	if len(numbers) == 1 {
		return []uint32{uint32(numbers[0])}
	}
	w.wholeSteps(numbers, func(v uint64) { values = append(values, uint32(v)) })
	slices.Sort(values)
	return slices.Clone(slices.Compact(values))
}

// withEachLast returns the targets that numbers hit with each number of the pool.
// Seen is scratch, which sorts their values and drops repeats.
func (w *Sweep) withEachLast(numbers []int, seen subset.Bitmap) subset.Bitmap {
	w.wholeSteps(numbers, func(v uint64) {
		if v <= uint64(w.bound) {
			seen.Set(int(v))
		}
	})
	values := make([]uint32, 0, 2048)
	for i, word := range seen {
		for ; word != 0; word &= word - 1 {
			values = append(values, uint32(i<<6+bits.TrailingZeros64(word)))
		}
	}
	clear(seen)

	alone := make(subset.Bitmap, w.words)
	if w.anySubset {
		w.markAll(alone, values)
		divide(numbers, func(part, rest subset.Key) {
			w.markAll(alone, w.valuesOf(part))
			w.markAll(alone, w.valuesOf(rest))
		})
	}
	hits := slices.Repeat(alone, len(w.pool))
	for i, last := range w.pool {
		w.mark(hits[i*w.words:], []uint32{uint32(last)}, values)
	}
	return hits
}

func (w *Sweep) markAll(hit subset.Bitmap, sorted []uint32) {
	for _, v := range sorted {
		if uint64(v) >= uint64(len(w.place)) {
			return
		}
		hit.Set(int(w.place[v]))
	}
}

// mark sets the targets that one step on a value of each sorted list hits.
func (w *Sweep) mark(hit subset.Bitmap, as, bs []uint32) {
	place := w.place
	try := func(v uint64) {
		if v < uint64(len(place)) {
			hit.Set(int(place[v]))
		}
	}
	for _, a := range as {
		bound := uint64(a) * uint64(len(place))
		for _, b := range bs {
			if uint64(b) > bound {
				break
			}
			low, high := min(a, b), max(a, b)
			try(uint64(low) + uint64(high))
			try(uint64(low) * uint64(high))
			try(uint64(high - low))
			if high%low == 0 {
				try(uint64(high / low))
			}
		}
	}
}
