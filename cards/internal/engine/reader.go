package engine

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/exact"
)

// A reader is a leaf of the question, fitted to the hands that it reads and to
// the walk. Points have the single key 0.
type reader struct {
	op   Op
	pool int // which seats it reads

	cards, values []int // as in the Node, less the cards that cannot matter
	order         []int
	lastPosition  []int // by key, in order
	held          []int // by key
	copies        []int // by key: those still to be dealt
	need          []int // by key: the most cards that can make a difference
	leastNeed     int   // of the keys that are still in doubt
	machine       *machine

	keyOf, pointsOf []int // by kind

	steps    []readerStep
	counter  []int // by key: which of its counters the key uses
	counters int
	ahead    []stretch // of a Run, by position in order
}

const (
	unseen          = -1
	noCounter       = -1
	readerStepBytes = 96
)

// A readerStep is what a reader does at one step of the walk.
type readerStep struct {
	key, points int

	// After this step:
	done      int // of a Run or Fold: the positions of order that are read
	keyCopies int // the cards of this key that are left
	low, high int // what all the cards that are left could add
	least     int // of Points: the least that one of them is worth, or 0
	greatest  int
}

// A stretch describes a Run's order from some position on.
type stretch struct {
	here  int // the keys in a row from here that can be filled
	later int // the most that start further on
	free  int // the positions that need no cards of their own
}

// newReader fits a leaf to some hands. It also returns what is known already,
// which the reader will not count. Room is at least what the hands are owed.
func newReader(n *Node, t Table, hands []int, room int) (r *reader, known int, ok bool) {
	r = &reader{op: n.Op, order: n.Order, leastNeed: math.MaxInt}
	keys, owed := max(n.Keys, 1), 0
	r.held, r.copies, r.need = make([]int, keys), make([]int, keys), make([]int, keys)
	r.lastPosition = make([]int, keys)
	for position, key := range n.Order {
		r.lastPosition[key] = position
	}
	ok = true
	for _, hand := range hands {
		owed += t.Owed[hand]
		for _, card := range t.Held[hand] {
			switch i, seen := slices.BinarySearch(n.Cards, card); {
			case !seen:
			case n.Op != Points:
				r.held[n.Values[i]]++
			case ok:
				known, ok = exact.Add(known, n.Values[i])
			}
		}
	}
	keyAt := func(i int) int {
		if n.Op == Points {
			return 0
		}
		return n.Values[i]
	}
	for i, card := range n.Cards {
		r.copies[keyAt(i)] += t.Copies[card]
	}

	inDoubt := make([]bool, keys)
	for key := range keys {
		most := min(r.copies[key], room)
		if n.Op == Points || n.Op == Fold {
			r.need[key], inDoubt[key] = most, most > 0
			continue
		}
		r.need[key] = max(n.Width-r.held[key], 0)
		if inDoubt[key] = 0 < r.need[key] && r.need[key] <= most; inDoubt[key] {
			r.leastNeed = min(r.leastNeed, r.need[key])
		} else if r.need[key] == 0 && n.Op == Groups {
			known++
		}
	}
	r.cards, r.values = make([]int, 0, len(n.Cards)), make([]int, 0, len(n.Cards))
	for i, card := range n.Cards {
		if t.Copies[card] > 0 && inDoubt[keyAt(i)] {
			r.cards, r.values = append(r.cards, card), append(r.values, n.Values[i])
		}
	}

	// Where every card is worth the same, the size of the hand says it all.
	if n.Op == Points && ok && len(r.cards) > 0 && r.copies[0] == t.Size() && slices.Min(r.values) == slices.Max(r.values) {
		known, ok = addTimes(known, r.values[0], owed)
		r.cards, r.values = nil, nil
	}
	return r, known, ok
}

// addTimes returns sum + x·n, for n up to MaxDealt, and whether it fits in an int.
func addTimes(sum, x, n int) (int, bool) {
	product := x * n
	if n > 1 && exact.Abs(x) > math.MaxInt/MaxDealt && product/n != x {
		return 0, false
	}
	return exact.Add(sum, product)
}

// places returns, by kind, where the reader would like it in the walk. Keys
// with no order of their own keep the one that they have in base.
func (r *reader) places(base []int) []int {
	placeOf := slices.Repeat([]int{math.MaxInt}, len(r.need))
	for position, key := range r.order {
		placeOf[key] = min(placeOf[key], position)
	}
	places := make([]int, len(base))
	for i, k := range base {
		key := r.keyOf[k]
		if key == unseen {
			places[k] = math.MaxInt
			continue
		}
		if placeOf[key] == math.MaxInt {
			placeOf[key] = i
		}
		places[k] = placeOf[key]
	}
	return places
}

// lifetimes returns, by key, the step of its first kind and the step after
// which it can be forgotten. Steps count from 1; a key with no kind opens at 0.
func (r *reader) lifetimes(walk []int) (opens, closes []int) {
	opens, closes = make([]int, len(r.need)), make([]int, len(r.need))
	for i, k := range walk {
		if key := r.keyOf[k]; key != unseen {
			if closes[key] = i + 1; opens[key] == 0 {
				opens[key] = i + 1
			}
		}
	}
	// A key in an order waits for all those before it.
	wait := 0
	for _, key := range r.order {
		wait = max(wait, closes[key])
		closes[key] = wait
	}
	return opens, closes
}

// schedule works out what the reader does at each step. Step 0 deals nothing.
func (r *reader) schedule(walk []int, kinds []kind) {
	r.steps = make([]readerStep, len(walk)+1)
	r.steps[0].key = unseen
	left, complete := slices.Clone(r.copies), make([]int, len(r.need))
	for i, k := range walk {
		step := &r.steps[i+1]
		if step.key, step.points = r.keyOf[k], r.pointsOf[k]; step.key != unseen {
			left[step.key] -= kinds[k].size
			step.keyCopies, complete[step.key] = left[step.key], i+1
		}
	}
	done := 0
	for i := range r.steps {
		for done < len(r.order) && complete[r.order[done]] <= i {
			done++
		}
		r.steps[i].done = done
	}
	for i := len(walk); i > 0; i-- {
		r.steps[i-1].lookAhead(r.op, r.steps[i], kinds[walk[i-1]].size)
	}
	if r.op != Points {
		r.assignCounters(walk)
	}
	if r.op == Run {
		r.measureStretches()
	}
}

// lookAhead bounds what is left after s, given the next step and its cards.
func (s *readerStep) lookAhead(op Op, next readerStep, size int) {
	s.low, s.high = next.low, next.high
	s.least, s.greatest = min(next.least, next.points), max(next.greatest, next.points)
	size = min(size, MaxDealt)
	switch {
	case next.key == unseen:
	case op == Groups && next.keyCopies == 0:
		s.high++
	case next.points > 0:
		s.high = saturate(s.high, next.points, size, math.MaxInt)
	case next.points < 0:
		s.low = saturate(s.low, next.points, size, math.MinInt)
	}
}

// saturate is addTimes, with limit in place of an overflow.
func saturate(sum, x, n, limit int) int {
	if z, ok := addTimes(sum, x, n); ok {
		return z
	}
	return limit
}

// assignCounters lets keys that are never open together share a counter.
func (r *reader) assignCounters(walk []int) {
	opens, closes := r.lifetimes(walk)
	r.counter = slices.Repeat([]int{noCounter}, len(opens))
	var closing, free []int
	for key, open := range opens {
		if open > 0 {
			closing = append(closing, key)
		}
	}
	closing = sortedBy(closing, closes)
	for i, step := range r.steps {
		if step.key != unseen && opens[step.key] == i {
			if len(free) == 0 {
				free = append(free, r.counters)
				r.counters++
			}
			r.counter[step.key], free = free[len(free)-1], free[:len(free)-1]
		}
		for ; len(closing) > 0 && closes[closing[0]] == i; closing = closing[1:] {
			free = append(free, r.counter[closing[0]])
		}
	}
}

func (r *reader) measureStretches() {
	r.ahead = make([]stretch, len(r.order)+1)
	for position, key := range slices.Backward(r.order) {
		next := r.ahead[position+1]
		s := stretch{later: max(next.later, next.here), free: next.free}
		if r.need[key] == 0 || r.counter[key] != noCounter {
			s.here = next.here + 1
		}
		if r.need[key] == 0 || r.lastPosition[key] != position {
			s.free++
		}
		r.ahead[position] = s
	}
}
