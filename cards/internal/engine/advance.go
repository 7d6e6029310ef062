package engine

import (
	"math"

	"github.com/reckon/reckon/internal/exact"
)

// A fate is what a move makes of a state.
type fate uint8

const (
	open     fate = iota
	answered      // every root is settled, and its answer is in the state's first slots
	dead          // the condition has failed
)

// advance changes state s by one move. Each seat takes split[seat] cards of the
// step's kind, and gets at most room[seat] afterwards.
func (q *question) advance(s []int, step int, split, room []int) fate {
	q.step = step
	for i, pool := range q.pools {
		q.taken[i], q.room[i] = 0, 0
		for _, seat := range pool {
			q.taken[i] += split[seat]
			q.room[i] += room[seat]
		}
		q.room[i] = min(q.room[i], MaxDealt)
	}
	result := answered
	for i, root := range q.roots {
		if root.settled(s) {
			continue
		}
		switch low, high := q.bounds(root, s); {
		case i == 0 && high == 0:
			return dead
		case low == high:
			root.settle(s)
			s[i] = low
		default:
			result = open
		}
	}
	return result
}

func (p *part) settled(s []int) bool { return s[p.from] != 0 }

func (p *part) settle(s []int) {
	clear(s[p.from:p.to])
	s[p.from] = 1
}

// bounds makes the move in p's slots, and bounds its final value. For Points and
// Groups, that is the value which they have not yet added to their Sum.
func (q *question) bounds(p *part, s []int) (low, high int) {
	switch p.op {
	case Points:
		return q.points(p, s)
	case Groups:
		return 0, q.groups(p, s)
	case Run:
		return q.run(p, s)
	case Fold:
		return q.fold(p, s)
	case Sum:
		return q.sum(p, s)
	case Max:
		return q.max(p, s)
	case Map:
		if low, high = q.bounds(p.kids[0], s); low != high || q.err != nil {
			return math.MinInt, math.MaxInt
		}
		value := p.f(low)
		return value, value
	default: // Between
		switch low, high = q.bounds(p.kids[0], s); {
		case high < p.low || low > p.high || p.low > p.high:
			return 0, 0
		case p.low <= low && high <= p.high:
			return 1, 1
		}
		return 0, 1
	}
}

func (q *question) sum(p *part, s []int) (low, high int) {
	fits := true
	widen := func(l, h int) {
		var lowFits, highFits bool
		low, lowFits = exact.Add(low, l)
		high, highFits = exact.Add(high, h)
		fits = fits && lowFits && highFits
	}
	for _, kid := range p.kids {
		if kid.settled(s) {
			continue
		}
		if l, h := q.bounds(kid, s); l == h {
			kid.settle(s)
			s[p.acc] = q.add(s[p.acc], l)
		} else {
			widen(l, h)
		}
	}
	if widen(s[p.acc], s[p.acc]); !fits {
		return math.MinInt, math.MaxInt // go on, and see if a deal really overflows
	}
	return low, high
}

func (q *question) max(p *part, s []int) (low, high int) {
	low, high = s[p.acc], s[p.acc]
	for _, kid := range p.kids {
		if kid.settled(s) {
			continue
		}
		l, h := q.bounds(kid, s)
		if low, high = max(low, l), max(high, h); h <= low {
			kid.settle(s)
		}
	}
	s[p.acc] = low
	return low, high
}

func (q *question) points(p *part, s []int) (low, high int) {
	r := p.reader
	step, room := &r.steps[q.step], q.room[r.pool]
	if taken := q.taken[r.pool]; taken > 0 && step.key != unseen {
		var ok bool
		if s[p.acc], ok = addTimes(s[p.acc], step.points, taken); !ok {
			q.fail(ErrOverflow)
		}
	}
	if step.low != 0 {
		low = max(step.low, saturate(0, step.least, room, math.MinInt))
	}
	high = min(step.high, saturate(0, step.greatest, room, math.MaxInt))
	if low == math.MinInt || high == math.MaxInt {
		return math.MinInt, math.MaxInt
	}
	return low, high
}

func (p *part) counters(s []int) []int { return s[p.to-p.reader.counters : p.to] }

// closed marks the counter of a key that is filled, or that never can be.
const closed = -1

func (q *question) groups(p *part, s []int) (high int) {
	r, counters := p.reader, p.counters(s)
	step := &r.steps[q.step]
	if step.key != unseen {
		c, need := &counters[r.counter[step.key]], r.need[step.key]
		if *c != closed {
			if *c += q.taken[r.pool]; *c >= need {
				*c, s[p.acc] = closed, q.add(s[p.acc], 1)
			} else if step.keyCopies < need-*c {
				*c = closed
			}
		}
		if step.keyCopies == 0 {
			*c = 0
		}
	}
	high, cards := step.high, q.room[r.pool]
	for _, c := range counters {
		if c == closed {
			high--
		} else {
			cards += c
		}
	}
	return fillable(high, cards, r.leastNeed)
}

// fillable returns how many of some keys so many cards could fill.
func fillable(keys, cards, need int) int {
	if cards < need {
		return 0
	}
	return min(keys, int(uint32(cards)/uint32(need))) // a short division is much faster
}

// count adds the move to its key's counter, and returns the positions of the
// order that can now be read.
func (q *question) count(r *reader, counters []int) (from, to int) {
	step := &r.steps[q.step]
	if step.key != unseen {
		c := &counters[r.counter[step.key]]
		*c = min(*c+q.taken[r.pool], r.need[step.key])
	}
	if q.step > 0 {
		from = r.steps[q.step-1].done
	}
	return from, step.done
}

// use returns the cards dealt of the key at a position, and frees its counter
// if the key does not come again.
func (r *reader) use(counters []int, position int) int {
	key := r.order[position]
	if r.counter[key] == noCounter {
		return 0
	}
	dealt := counters[r.counter[key]]
	if r.lastPosition[key] == position {
		counters[r.counter[key]] = 0
	}
	return dealt
}

func (q *question) run(p *part, s []int) (low, high int) {
	r, counters := p.reader, p.counters(s)
	best, run := s[p.acc], s[p.acc+1]
	from, to := q.count(r, counters)
	for position := from; position < to; position++ {
		if run++; r.use(counters, position) < r.need[r.order[position]] {
			run = 0
		}
		best = max(best, run)
	}
	ahead := r.ahead[to]
	more := ahead.free + fillable(len(r.order), q.room[r.pool]+sum(counters), r.leastNeed)
	reach := run + min(ahead.here, more)
	if reach <= best {
		run = 0 // it can no longer matter
	}
	s[p.acc], s[p.acc+1] = best, run
	return best, max(best, reach, min(ahead.later, more))
}

func (q *question) fold(p *part, s []int) (low, high int) {
	r, counters := p.reader, p.counters(s)
	from, to := q.count(r, counters)
	for position := from; position < to && q.err == nil; position++ {
		s[p.acc], q.err = r.machine.next(s[p.acc], position, r.held[r.order[position]]+r.use(counters, position))
	}
	if to < len(r.order) || q.err != nil {
		return math.MinInt, math.MaxInt
	}
	value := r.machine.Value(s[p.acc])
	return value, value
}

// sortSeats puts alike seats in the order of their slots, writing the state s
// so sorted to sorted, and the order to arrangement. It returns s itself where
// nothing moved.
func (q *question) sortSeats(s, sorted, arrangement []int) []int {
	compare := func(a, b int) int {
		for i, slot := range q.seatSlots[a] {
			if x, y := s[slot], s[q.seatSlots[b][i]]; x < y {
				return -1
			} else if x > y {
				return 1
			}
		}
		return 0
	}
	start, moved := 0, false
	for seat := range q.seats {
		if !q.seats[seat].alike {
			start = seat
		}
		at, order := seat, 1
		for ; at > start; at-- {
			before, _ := untie(arrangement[at-1])
			if order = compare(before, seat); order <= 0 {
				break
			}
			arrangement[at], moved = arrangement[at-1], true
		}
		arrangement[at] = tie(seat, order == 0)
	}
	if !moved {
		return s
	}
	copy(sorted, s)
	for seat, place := range arrangement {
		old, _ := untie(place)
		for i, slot := range q.seatSlots[seat] {
			sorted[slot] = s[q.seatSlots[old][i]]
		}
	}
	return sorted
}
