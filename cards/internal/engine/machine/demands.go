package machine

import (
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A demand asks a pool for so many cards from a set of kinds.
type demand struct {
	kinds []int
	cards int
}

// demands checks many demands together, such as the 511 that nine overlapping
// roles make. Each has a slot for the cards that it still lacks.
//
// Two demands that have the same kinds still to come are one: only the greater
// lack matters. "2 of {a, c} and 2 of {b, c}" is a demand on c alone, once a and b
// are dealt. Separate parts would keep both lacks, and so far more states.
type demands struct {
	pool         int
	first, slots int
	steps        [][]transfer
	negated      bool // It gives 1 where some demand is not met.
}

// A transfer takes the cards of a step off one demand, and passes on what it still lacks.
type transfer struct {
	from, to int
	supply   int // of its later kinds
}

func (p *demands) advance(state []int, mv *move) (low, high int) {
	met, decided := p.meet(state[p.first:][:p.slots], mv)
	switch {
	case !decided:
		return 0, 1
	case met != p.negated:
		return 1, 1
	}
	return 0, 0
}

func (p *demands) meet(lacks []int, mv *move) (met, decided bool) {
	for _, t := range p.steps[mv.step] {
		lack := lacks[t.from] - mv.taken[p.pool]
		if lack > t.supply {
			return false, true
		}
		lacks[t.from] = 0
		lacks[t.to] = max(lacks[t.to], lack)
	}
	greatest := slices.Max(lacks)
	return greatest == 0, greatest == 0 || greatest > mv.room[p.pool]
}

// demandsAmong finds the kids of a Min that are demands, or those of a Max that
// are the opposites of demands. One alone is left among the others.
func demandsAmong(t *question.Term) (found []demand, others []*question.Term) {
	for _, kid := range t.Kids {
		if kinds, cards := kid.Demand(t.Op); kinds != nil {
			found = append(found, demand{kinds, cards})
		} else {
			others = append(others, kid)
		}
	}
	if len(found) < 2 {
		return nil, t.Kids
	}
	return found, others
}

// A tail is the kinds that a demand has still to see: one kind, and a shorter tail.
type tail struct {
	kind   int
	rest   *tail
	supply int
	slot   int // of the first demand to come to this tail, or −1
}

func (c *compiler) demands(all []demand, negated bool) part {
	p := &demands{pool: c.pool, first: len(c.start), negated: negated}
	waiting := map[int][]*tail{} // by their first kind
	tails := map[tail]*tail{}
	for _, d := range all {
		if !c.meter.Hold(128*int64(len(d.kinds))) || !c.meter.Spend(50*len(d.kinds)) {
			return nil
		}
		t := c.tailOf(d, tails)
		if t.slot < 0 {
			t.slot = c.slot(0) - p.first
			waiting[t.kind] = append(waiting[t.kind], t)
		}
		c.start[p.first+t.slot] = max(c.start[p.first+t.slot], d.cards)
	}
	p.slots = len(c.start) - p.first
	p.steps = budget.Make[[]transfer](c.meter, len(c.q.Copies))
	c.meter.Spend(10 * len(p.steps))
	for kind := range p.steps {
		for _, t := range waiting[kind] {
			if t.rest == nil {
				p.steps[kind] = append(p.steps[kind], transfer{from: t.slot, to: t.slot})
				continue
			}
			if t.rest.slot < 0 {
				t.rest.slot = t.slot
				waiting[t.rest.kind] = append(waiting[t.rest.kind], t.rest)
			}
			p.steps[kind] = append(p.steps[kind], transfer{from: t.slot, to: t.rest.slot, supply: t.rest.supply})
		}
	}
	return p
}

// tailOf returns all the kinds of a demand as a tail, such that equal tails are one.
func (c *compiler) tailOf(d demand, tails map[tail]*tail) *tail {
	var t *tail
	supply := 0
	for _, kind := range slices.Backward(d.kinds) {
		c.reads(kind, d.cards)
		supply = min(supply+c.supply(kind), question.MaxDealt)
		longer := tail{kind: kind, rest: t, supply: supply, slot: -1}
		t = tails[longer]
		if t == nil {
			t = &longer
			tails[longer] = t
		}
	}
	return t
}
