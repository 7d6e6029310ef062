package machine

import (
	"math"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/internal/exact"
)

// This file has the parts that combine other parts.

// A summand is a leaf that hands its value to a sum as it is earned.
type summand interface {
	// add makes a move, and returns what that gains, with bounds on what later moves can.
	add(state []int, mv *move) (gain, low, high int)
}

type weightedSummand struct {
	summand
	weight int
}

type weightedKid struct {
	settling
	weight int
}

// A sum keeps in its slot the total of all that its addends have settled or earned.
type sum struct {
	slot     int
	summands []weightedSummand
	kids     []weightedKid
}

func (p *sum) advance(state []int, mv *move) (low, high int) {
	total := state[p.slot]
	for _, t := range p.summands {
		gain, l, h := t.add(state, mv)
		total += t.weight * gain
		low += min(t.weight*l, t.weight*h)
		high += max(t.weight*l, t.weight*h)
	}
	for i := range p.kids {
		kid, weight := &p.kids[i], p.kids[i].weight
		if kid.settled(state) {
			continue
		}
		l, h := kid.advance(state, mv)
		if l == h {
			kid.settle(state)
			total += weight * l
			continue
		}
		low += min(weight*l, weight*h)
		high += max(weight*l, weight*h)
	}
	state[p.slot] = total
	return total + low, total + high
}

// A wideSum is a sum that may overflow, so its total takes two slots. One that
// ends out of range never settles, and neither does whatever depends on it.
type wideSum sum

func (p *wideSum) advance(state []int, mv *move) (low, high int) {
	total := exact.Wide{Low: state[p.slot], High: state[p.slot+1]}
	var least, most exact.Wide
	widen := func(weight, l, h int) {
		if weight < 0 {
			l, h = h, l
		}
		least, most = least.AddProduct(weight, l), most.AddProduct(weight, h)
	}
	for _, t := range p.summands {
		gain, l, h := t.add(state, mv)
		total = total.AddProduct(t.weight, gain)
		widen(t.weight, l, h)
	}
	for i := range p.kids {
		kid, weight := &p.kids[i], p.kids[i].weight
		if kid.settled(state) {
			continue
		}
		l, h := kid.advance(state, mv)
		if l == h {
			kid.settle(state)
			total = total.AddProduct(weight, l)
			continue
		}
		widen(weight, l, h)
	}
	state[p.slot], state[p.slot+1] = total.Low, total.High
	low, lowFits := total.Add(least).Int()
	high, highFits := total.Add(most).Int()
	if !lowFits || !highFits {
		return math.MinInt, math.MaxInt
	}
	return low, high
}

// An extreme keeps in its slot the value that its kids are sure to reach. A kid
// that cannot get past that is settled, whatever its own value will be.
type extreme struct {
	slot int
	kids []settling
}

type maximum extreme

func (p *maximum) advance(state []int, mv *move) (low, high int) {
	low, high = state[p.slot], state[p.slot]
	for i := range p.kids {
		kid := &p.kids[i]
		if kid.settled(state) {
			continue
		}
		l, h := kid.advance(state, mv)
		low, high = max(low, l), max(high, h)
		if h <= low {
			kid.settle(state)
		}
	}
	state[p.slot] = low
	return low, high
}

type minimum extreme

func (p *minimum) advance(state []int, mv *move) (low, high int) {
	low, high = state[p.slot], state[p.slot]
	for i := range p.kids {
		kid := &p.kids[i]
		if kid.settled(state) {
			continue
		}
		l, h := kid.advance(state, mv)
		low, high = min(low, l), min(high, h)
		if l >= high {
			kid.settle(state)
		}
	}
	state[p.slot] = high
	return low, high
}

type between struct {
	kid       part
	low, high int
}

func (p *between) advance(state []int, mv *move) (low, high int) {
	low, high = p.kid.advance(state, mv)
	switch {
	case high < p.low || low > p.high:
		return 0, 0
	case p.low <= low && high <= p.high:
		return 1, 1
	}
	return 0, 1
}

// A mapped part knows nothing until its kid is settled, so the user's function
// only ever sees values that some deal gives.
type mapped struct {
	kid   part
	f     func(int) int
	meter *budget.Meter
}

func (p *mapped) advance(state []int, mv *move) (low, high int) {
	low, high = p.kid.advance(state, mv)
	if low != high || !p.meter.SpendUnknown(10) { // Once the meter has failed, a Fold gives no real value.
		return math.MinInt, math.MaxInt
	}
	value := p.f(low)
	return value, value
}
