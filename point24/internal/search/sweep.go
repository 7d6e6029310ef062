package search

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"sync"
)

// A sweep surveys in the manner of Countdown: many targets, and every step a
// positive integer. It works up from the numbers in plain integers, and is
// far quicker than asking for each target (BenchmarkSurvey).
//
// A hand less one number is a stem. Stems have by far the most values, but
// these meet nothing more than one last number. So a stem is worked out once,
// tried with every number of the pool, and remembered only by the targets hit.
type sweep struct {
	Survey
	place []int32 // for each value up to the greatest target, its bit, or the spare one
	words int     // of a bitmap with that spare bit
	bound int     // no greater value of a stem can lead to a target

	values memo[[]uint32] // sorted, of each multiset smaller than a stem
	stems  memo[Bitmap]   // one bitmap for each number of the pool
}

// suitsSweep also keeps the sweep's integers and memory in bounds.
func (v Survey) suitsSweep() bool {
	greatest, top := float64(v.Pool[len(v.Pool)-1]), float64(slices.Max(v.Targets))
	return v.Rules.WholeSteps && v.Rules.PositiveSteps && v.Pool[0] > 0 && slices.Min(v.Targets) > 0 &&
		len(v.Targets) >= 64 && 3 <= v.Size && v.Size <= maxTabled+1 && len(v.Pool) <= 64 &&
		(top+1)*greatest <= 1<<20 && math.Pow(greatest+1, float64(v.Size-2)) < 1<<32
}

func newSweep(v Survey) *sweep {
	top := slices.Max(v.Targets)
	w := &sweep{
		Survey: v,
		place:  slices.Repeat([]int32{int32(len(v.Targets))}, top+1),
		words:  Words(len(v.Targets) + 1),
		bound:  (top + 1) * v.Pool[len(v.Pool)-1],
	}
	for i, target := range v.Targets {
		w.place[target] = int32(i)
	}
	return w
}

// A memo computes each entry once, for all goroutines.
type memo[V []uint32 | Bitmap] struct {
	mu      sync.Mutex
	entries map[multiset]func() V
}

func (m *memo[V]) get(key multiset, compute func(numbers []int) V) V {
	m.mu.Lock()
	entry := m.entries[key]
	if entry == nil {
		if m.entries == nil {
			m.entries = map[multiset]func() V{}
		}
		own := key
		entry = sync.OnceValue(func() V { return compute(own.numbers[:own.size]) })
		m.entries[key] = entry
	}
	m.mu.Unlock()
	return entry()
}

func (w *sweep) surveyor() Surveyor {
	hit, seen := make(Bitmap, w.words), make(Bitmap, Words(w.bound+1))
	stem := func(numbers []int) Bitmap { return w.stem(numbers, seen) }
	return func(ctx context.Context, hand []int, reached Bitmap) error {
		clear(hit)
		divide(hand, func(part, rest multiset) {
			if part.size > 1 {
				w.mark(hit, w.valuesOf(part), w.valuesOf(rest))
				return
			}
			last, _ := slices.BinarySearch(w.Pool, part.numbers[0])
			for i, word := range w.stems.get(rest, stem)[last*w.words:][:w.words] {
				hit[i] |= word
			}
		})
		spare := len(w.Targets)
		hit[spare>>6] &^= 1 << (spare & 63)
		copy(reached, hit)
		return ctx.Err()
	}
}

// divide calls visit with each split of sorted numbers.
func divide(numbers []int, visit func(part, rest multiset)) {
	for _, sp := range repeatsOf(numbers).splits()[1<<len(numbers)-1] {
		visit(multisetOf(numbers, sp.part), multisetOf(numbers, sp.rest))
	}
}

// wholeSteps calls visit with the result of every last step on numbers.
func (w *sweep) wholeSteps(numbers []int, visit func(uint64)) {
	divide(numbers, func(part, rest multiset) {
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

func (w *sweep) valuesOf(m multiset) []uint32 { return w.values.get(m, w.tabulate) }

func (w *sweep) tabulate(numbers []int) (values []uint32) {
	if len(numbers) == 1 {
		return []uint32{uint32(numbers[0])}
	}
	w.wholeSteps(numbers, func(v uint64) { values = append(values, uint32(v)) })
	slices.Sort(values)
	return slices.Clone(slices.Compact(values))
}

// stem returns the targets that numbers hit with each number of the pool.
// Seen is scratch, which sorts their values and drops repeats.
func (w *sweep) stem(numbers []int, seen Bitmap) Bitmap {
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

	alone := make(Bitmap, w.words)
	if w.Rules.AnySubset {
		w.markAll(alone, values)
		divide(numbers, func(part, rest multiset) {
			w.markAll(alone, w.valuesOf(part))
			w.markAll(alone, w.valuesOf(rest))
		})
	}
	hits := slices.Repeat(alone, len(w.Pool))
	for i, last := range w.Pool {
		w.mark(hits[i*w.words:], []uint32{uint32(last)}, values)
	}
	return hits
}

func (w *sweep) markAll(hit Bitmap, sorted []uint32) {
	for _, v := range sorted {
		if uint64(v) >= uint64(len(w.place)) {
			return
		}
		hit.Set(int(w.place[v]))
	}
}

// mark sets the targets that one step on a value of each sorted list hits.
func (w *sweep) mark(hit Bitmap, as, bs []uint32) {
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
