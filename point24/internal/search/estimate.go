package search

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/subset"
)

// An estimator finds the values of a set that fall in a window. It works from
// the last step down, as a finder does, but in floats: for a+b to fall between
// 23 and 25 where a is 8, b must fall between 15 and 17. This is interval arithmetic,
// and it only rules values out. Those that are left are worked out exactly.
//
// So it finds near misses, and its cost does not grow with the numbers' size.
type estimator struct {
	tables
	estimates []estimate // for each set
	estimated bool       // some of them belong to this hand

	// The steps from the whole set down to the one being searched. The first
	// has only its window.
	path  [subset.MaxInOrder]link
	depth int
	visit func(arith.Num) bool // nil where any value that may be in the window will do
}

// An estimate is the values of one set, as floats.
type estimate struct {
	sorted bool
	floats []float64   // ascending, for a set of up to maxSorted numbers
	values []arith.Num // the same, exactly

	asked  int
	sketch *sketch // for a set of one more, once it has been asked about often
}

const (
	maxSorted         = 4
	askedBeforeSketch = 40 // about when the questions have cost as much as it will: see BenchmarkSolveEight
)

// A link is a step whose operand a is chosen, and whose b must fall in a window.
type link struct {
	window
	move  int // a place in arith.Undo, or negativeAOverB
	a     float64
	exact *arith.Num // a
}

// forget drops what was known of the last hand.
func (e *estimator) forget() {
	e.tables.forget()
	if e.estimated {
		clear(e.estimates)
		e.estimated = false
	}
}

// mayBeNear reports whether x may make t. A no is certain.
func (e *estimator) mayBeNear(x subset.Set, t arith.Num) bool {
	return !e.within(x, around(t), nil)
}

// likelyMoves returns those of some moves of [arith.Undo] by which a and a value
// of the rest may make t. It spares a finder the exact steps on large numbers.
func (e *estimator) likelyMoves(moves uint64, a arith.Num, rest subset.Set, t window) (likely uint64) {
	if a.Sign() == 0 {
		return moves
	}
	f := a.Float()
	mayWork := func(move int) bool { return !e.within(rest, t.undo(move, f), nil) }
	for ; moves != 0; moves &= moves - 1 {
		move := bits.TrailingZeros64(moves)
		if mayWork(move) || move == aOverB && mayWork(negativeAOverB) {
			likely |= 1 << move
		}
	}
	return likely
}

// within visits every value of x in w, and perhaps others, some more than once.
// It reports whether it came to the end.
func (e *estimator) within(x subset.Set, w window, visit func(arith.Num) bool) bool {
	e.depth = 0
	if e.rules.Powers() {
		return e.each(x, visit)
	}
	if len(e.estimates) < len(e.own) {
		e.estimates = make([]estimate, len(e.own))
	}
	e.estimated, e.visit, e.path[0].window = true, visit, w
	return x.Size() > 1 && !e.mayStep(w) || e.descend(x, 0)
}

// narrow lets a visitor shrink the window of the search that called it.
func (e *estimator) narrow(w window) {
	e.path[0].window = w
	for i := 1; i <= e.depth; i++ {
		e.path[i].window = e.path[i-1].undo(e.path[i].move, e.path[i].a)
	}
}

// descend visits what the values of x in the window at this depth lead to.
func (e *estimator) descend(x subset.Set, depth int) bool {
	w := &e.path[depth].window
	if x.Size() <= maxSorted {
		known := e.sorted(x)
		for i := firstAtLeast(known.floats, w.low); i < len(known.floats) && known.floats[i] <= w.high; i++ {
			if known.floats[i] >= w.low && !e.ascend(known.values[i], depth) {
				return false
			}
		}
		return true
	}
	if e.ruledOut(x, *w) {
		return true
	}
	for _, split := range e.splits[x] {
		if !e.descendBy(split, depth) {
			return false
		}
	}
	return true
}

// descendBy tries each value of the part of a split, with each move.
func (e *estimator) descendBy(split subset.Split, depth int) bool {
	w, next := &e.path[depth].window, &e.path[depth+1]
	part, allowed := e.sorted(split.Part), e.allowed[split.Side].undo
	for i, a := range part.floats {
		if !e.watch.Running() {
			return false
		}
		next.a, next.exact = a, &part.values[i]
		moves := allowed
		if a == 0 {
			moves &= 1<<aPlusB | 1<<aMinusB | 1<<bMinusA
			if w.holds(0) && !e.zeroTimesAnything(split, depth) {
				return false
			}
		} else if w.low < 0 {
			moves |= moves >> aOverB << negativeAOverB
		}
		for ; moves != 0; moves &= moves - 1 {
			next.move = bits.TrailingZeros64(moves)
			next.window = w.undo(next.move, a)
			if e.mayStep(next.window) && !e.descend(split.Rest, depth+1) {
				return false
			}
		}
	}
	return true
}

// mayStep reports whether the rules let a step give any value in w.
func (e *estimator) mayStep(w window) bool {
	return w.low <= w.high &&
		(w.high >= 0 || !e.rules.NonNegativeSteps && !e.rules.PositiveSteps) &&
		(!e.rules.WholeSteps || math.Floor(w.high) >= w.low)
}

// zeroTimesAnything visits the 0 that a part worth 0 makes with any rest.
func (e *estimator) zeroTimesAnything(split subset.Split, depth int) bool {
	zero := arith.Int(0)
	for _, move := range [...]int{aTimesB, aOverB} {
		if e.allowed[split.Side].undo>>move&1 != 0 && e.rules.Allow(zero) &&
			e.partner(split.Rest, arith.Undo[move], zero, zero).Valid() {
			return e.ascend(zero, depth)
		}
	}
	return true
}

// ascend takes b exactly through the steps of the path, and visits the result.
func (e *estimator) ascend(b arith.Num, depth int) bool {
	if e.visit == nil {
		return false
	}
	for i := depth; i > 0; i-- {
		step := &e.path[i]
		b = arith.Undo[min(step.move, aOverB)].Apply(*step.exact, b)
		if !e.rules.Allow(b) {
			return e.watch.Running()
		}
	}
	e.depth = depth
	return e.visit(b) && e.watch.Running()
}

func firstAtLeast(sorted []float64, low float64) int {
	from, to := 0, len(sorted)
	for from < to {
		middle := int(uint(from+to) / 2)
		if sorted[middle] < low {
			from = middle + 1
		} else {
			to = middle
		}
	}
	return from
}

func (e *estimator) sorted(x subset.Set) *estimate {
	if !e.estimates[x].sorted {
		e.sort(x)
	}
	return &e.estimates[x]
}

func (e *estimator) sort(x subset.Set) {
	type entry struct {
		float float64
		index int
	}
	values := e.values(x)
	entries := make([]entry, len(values))
	for i, v := range values {
		entries[i] = entry{v.Float(), i}
	}
	slices.SortFunc(entries, func(p, q entry) int { return cmp.Compare(p.float, q.float) })
	known := estimate{sorted: true, floats: make([]float64, len(values)), values: make([]arith.Num, len(values))}
	for i, entry := range entries {
		known.floats[i], known.values[i] = entry.float, values[entry.index]
	}
	e.estimates[x] = known
}

// ruledOut reports whether a sketch shows that x has no value in w.
func (e *estimator) ruledOut(x subset.Set, w window) bool {
	if x.Size() != maxSorted+1 {
		return false
	}
	first, last, few := w.cells()
	if !few {
		return false
	}
	known := &e.estimates[x]
	if known.sketch == nil {
		known.asked++
		if known.asked <= askedBeforeSketch {
			return false
		}
		known.sketch = e.sketch(x)
		e.stored += len(known.sketch)
	}
	return !known.sketch.mayHold(first, last)
}

// sketch takes in every magnitude that a last step on x can give, whatever the
// rules and the signs.
func (e *estimator) sketch(x subset.Set) *sketch {
	s := new(sketch)
	for _, split := range e.splits[x] {
		part, rest := e.sorted(split.Part), e.sorted(split.Rest)
		for i, a := range part.floats {
			for j := 0; j < len(rest.floats) && e.watch.Running(); j++ {
				b := rest.floats[j]
				s.add(a * b)
				s.add(a / b)
				s.add(b / a)
				sum, difference := a+b, a-b
				// Where most digits cancel, those left are not good enough.
				if math.Abs(sum) < math.Abs(a)*0x1p-10 {
					sum = arith.Add.Apply(part.values[i], rest.values[j]).Float()
				} else if math.Abs(difference) < math.Abs(a)*0x1p-10 {
					difference = arith.Sub.Apply(part.values[i], rest.values[j]).Float()
				}
				s.add(sum)
				s.add(difference)
			}
		}
	}
	return s
}
