package machine

import (
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/question"
)

// This file has the leaves that sort cards by key.

// groups earns 1 as each key is filled.
type groups struct {
	keyed
	leastNeed int
}

// decided is the counter of a key that is filled, or that never can be.
const decided = -1

func (c *compiler) groups(t *question.Term) summand { return &groups{c.keyed(t), leastNeed(t.Leaf)} }

func (p *groups) add(state []int, mv *move) (gain, low, high int) {
	counters, step := p.countersIn(state), &p.steps[mv.step]
	if step.key != noKey {
		var once int
		counter := &once
		if p.counter[step.key] != usedAtOnce {
			counter = &counters[p.counter[step.key]]
		}
		gain = fill(counter, mv.taken[p.pool], p.enough[step.key], step.supply)
	}
	keys, cards := step.keysLeft, mv.room[p.pool]
	for _, counter := range counters {
		if counter == decided {
			keys--
		} else {
			cards += counter
		}
	}
	if cards < p.leastNeed {
		clear(counters)
	}
	return gain, 0, fillable(keys, cards, p.leastNeed)
}

// fill adds cards to the counter of a key, and returns 1 if that fills the key.
func fill(counter *int, taken, need, supply int) (gain int) {
	if *counter != decided {
		*counter += taken
		if *counter >= need {
			gain = 1
		}
		if *counter >= need || *counter+supply < need {
			*counter = decided
		}
	}
	if supply == 0 {
		*counter = 0
	}
	return gain
}

// A run has two slots: the longest run so far, and the one that is under way.
type run struct {
	keyed
	slot      int
	leastNeed int
	ahead     []stretch // by position
}

// A stretch describes the order of a run from some position on.
type stretch struct {
	here  int // the keys in a row from here that can be filled
	later int // the longest such row that starts further on
	free  int // the positions that need no cards of their own
}

func (c *compiler) run(t *question.Term, floor int) part {
	p := &run{keyed: c.keyed(t), slot: c.slot(max(floor, 0)), leastNeed: leastNeed(t.Leaf)}
	c.slot(0)
	if !c.meter.Hold(24 * int64(len(p.Order))) {
		return nil
	}
	p.ahead = make([]stretch, len(p.Order)+1)
	for position, key := range slices.Backward(p.Order) {
		next := p.ahead[position+1]
		s := stretch{later: max(next.later, next.here), free: next.free}
		if p.enough[key] == 0 || p.counter[key] != neverDealt {
			s.here = next.here + 1
		}
		if p.enough[key] == 0 || p.lastUse[key] != position {
			s.free++
		}
		p.ahead[position] = s
	}
	return p
}

func (p *run) advance(state []int, mv *move) (low, high int) {
	counters := p.countersIn(state)
	step := p.count(counters, mv)
	best, length := state[p.slot], state[p.slot+1]
	for position := step.from; position < step.to; position++ {
		length++
		if p.use(counters, position, mv) < p.Width {
			length = 0
		}
		best = max(best, length)
	}
	ahead := p.ahead[step.to]
	more := ahead.free + fillable(len(p.Order), mv.room[p.pool]+question.Total(counters), p.leastNeed)
	longest := length + min(ahead.here, more)
	if longest <= best {
		length = 0 // This run can no longer matter.
	}
	state[p.slot], state[p.slot+1] = best, length
	return best, max(best, longest, min(ahead.later, more))
}

// highest earns the worth of each card that it keeps. Its slot counts those cards.
type highest struct {
	keyed
	slot int
	held int
}

func (c *compiler) highest(t *question.Term) summand {
	return &highest{keyed: c.keyed(t), slot: c.slot(0), held: question.Total(t.Held)}
}

func (p *highest) add(state []int, mv *move) (gain, low, high int) {
	if state[p.slot] == p.Width {
		return 0, 0, 0
	}
	counters := p.countersIn(state)
	step := p.count(counters, mv)
	wanted := p.Width - state[p.slot]
	for position := step.from; position < step.to; position++ {
		kept := min(p.use(counters, position, mv), wanted)
		gain += kept * p.Worth[position]
		wanted -= kept
	}
	more := min(wanted, mv.room[p.pool]+question.Total(counters)+p.held)
	if more == 0 || step.to == len(p.Order) {
		clear(counters)
		state[p.slot] = p.Width
		return gain, 0, 0
	}
	state[p.slot] = p.Width - wanted
	return gain, more * min(p.Worth[len(p.Worth)-1], 0), more * max(p.Worth[step.to], 0)
}

// A fold keeps the number of the user's state in its slot.
type fold struct {
	keyed
	*question.Callback
	slot int
}

func (p *fold) advance(state []int, mv *move) (low, high int) {
	counters := p.countersIn(state)
	step := p.count(counters, mv)
	for position := step.from; position < step.to; position++ {
		state[p.slot] = p.Next(state[p.slot], position, p.use(counters, position, mv))
	}
	if step.to < len(p.Order) {
		return math.MinInt, math.MaxInt
	}
	value := p.Value(state[p.slot])
	return value, value
}

// A table keeps the keys of its pool's cards in its slots, in ascending order. Cards that it
// does not see, and those still to come, have the key 0.
type table struct {
	*question.Term
	pool, first int
}

func (c *compiler) table(t *question.Term) part {
	for _, kind := range t.Kinds {
		c.reads(kind, math.MaxInt)
	}
	return &table{Term: t, pool: c.pool, first: c.slots(t.Width)}
}

func (p *table) advance(state []int, mv *move) (low, high int) {
	hand := state[p.first:][:p.Width]
	if i, seen := slices.BinarySearch(p.Kinds, mv.step); seen && mv.taken[p.pool] > 0 {
		for card := range mv.taken[p.pool] {
			hand[card] = p.Values[i]
		}
		slices.Sort(hand)
	}
	if mv.room[p.pool] > 0 && mv.step < p.Kinds[len(p.Kinds)-1] {
		return p.Least, p.Most
	}
	value := p.Worth[question.Rank(hand)]
	return value, value
}
