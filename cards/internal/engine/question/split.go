package question

import (
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// A Split is a question cut into two sides that share no leaf, such as the shapes
// and the points of bridge hands. Both sides are about the same deal.
//
// Each side has the conditions that it can check alone. Its stats are the values
// that the rest of the question needs from it.
type Split struct {
	Sides [2]*Question

	// The rest of the question reads stat i of side s as the Input 2i+s.
	given *Term
	stats []*Term
}

// Split cuts q in two. The leaves for which second is true go to side 1. A Map
// never does, since that side may meet values that no deal gives. The question must
// have no sum that may overflow.
func (q *Question) Split(second func(leaf *Term) bool, m *budget.Meter) *Split {
	c := cutter{simplifier: newSimplifier(q, m), second: second, sides: map[*Term]sides{}}
	var alone [2][]*Term
	var joint []*Term
	for _, condition := range q.Conditions() {
		for side := range alone {
			alone[side] = append(alone[side], c.implied(condition, side))
		}
		if c.sidesOf(condition) == bothSides {
			joint = append(joint, c.outline(condition, nil))
		}
	}
	split := &Split{given: &Term{Op: Min, Kids: append(joint, Always)}}
	for _, stat := range q.Stats {
		split.stats = append(split.stats, c.outline(stat, nil))
	}
	for side := range alone {
		split.Sides[side] = q.Asking(c.extreme(Min, alone[side]), c.needed[side]...)
	}
	return split
}

// Join works out the stats of the whole question from those of its two sides,
// and reports whether the condition holds.
func (s *Split) Join(first, second, stats []int) bool {
	inputs := [2][]int{first, second}
	input := func(t *Term) (int, bool) {
		if t.Op != Input {
			return 0, false
		}
		return inputs[t.Number%2][t.Number/2], true
	}
	if holds, _ := Evaluate(s.given, input); holds == 0 {
		return false
	}
	for i, stat := range s.stats {
		stats[i], _ = Evaluate(stat, input)
	}
	return true
}

// sides is a set of the two sides, with a bit for each.
type sides uint8

const bothSides sides = 3

// A cutter makes a Split. Where its methods take hands, those are the pool of the
// Of above the term, or nil.
type cutter struct {
	*simplifier
	second func(leaf *Term) bool
	sides  map[*Term]sides
	needed [2][]*Term
}

func (c *cutter) sidesOf(t *Term) sides {
	set, known := c.sides[t]
	if known {
		return set
	}
	switch {
	case t.IsLeaf() && c.second(t):
		set = 2
	case t.IsLeaf(), t.Op == Map:
		// Side 1 may meet values that no deal gives, which a user's function must not see.
		set = 1
	}
	for _, kid := range t.Kids {
		set |= c.sidesOf(kid)
	}
	c.sides[t] = set
	return set
}

func (c *cutter) onlyReads(t *Term, side int) bool { return c.sidesOf(t)&^(1<<side) == 0 }

// scoped puts a part of a body back under its Of.
func scoped(t *Term, hands []int) *Term {
	if hands == nil {
		return t
	}
	return Pooled(hands, t)
}

// Conditions is [Term.Conditions] of the condition, but it also looks inside each Of.
func (q *Question) Conditions() []*Term { return conditions(q.Given, nil) }

func conditions(event *Term, hands []int) []*Term {
	if event.Op == Of {
		return conditions(event.Kids[0], event.Hands)
	}
	parts := event.Conditions()
	if len(parts) == 1 {
		return []*Term{scoped(event, hands)}
	}
	var all []*Term
	for _, part := range parts {
		all = append(all, conditions(part, hands)...)
	}
	return all
}

// implied returns an event that one side can check alone, and that holds wherever
// this event does. It lets that side drop hopeless deals early.
func (c *cutter) implied(event *Term, side int) *Term {
	switch {
	case c.onlyReads(event, side):
		return event
	case event.Op == Of:
		return c.within(event.Hands, func() *Term { return c.implied(event.Kids[0], side) })
	case event.Op == Between && event.Kids[0].Op == Sum:
		return c.impliedBySum(event, side)
	case event.Op != Max && event.Op != Min, slices.ContainsFunc(event.Kids, func(kid *Term) bool { return !kid.IsEvent() }):
		return Always
	}
	kids := make([]*Term, len(event.Kids))
	for i, kid := range event.Kids {
		kids[i] = c.implied(kid, side)
	}
	return c.extreme(event.Op, kids)
}

// impliedBySum widens the range of a sum by what the other side could add.
func (c *cutter) impliedBySum(event *Term, side int) *Term {
	sum := event.Kids[0]
	var own, others []addend
	for _, a := range addendsOf(sum) {
		if c.onlyReads(a.term, side) {
			own = append(own, a)
		} else {
			others = append(others, a)
		}
	}
	rest := c.sum(others)
	low, high := event.Low, event.High
	if low != math.MinInt {
		low -= rest.Most
	}
	if high != math.MaxInt {
		high -= rest.Least
	}
	return c.between(c.sum(own), low, high)
}

// outline returns t with an Input in place of each part that reads only one side.
func (c *cutter) outline(t *Term, hands []int) *Term {
	if t.Op == Const {
		return t
	}
	for side := range c.needed {
		if c.onlyReads(t, side) {
			return c.input(scoped(t, hands), side)
		}
	}
	if t.Op == Of {
		return c.outline(t.Kids[0], t.Hands)
	}
	outline := &Term{Op: t.Op, Low: t.Low, High: t.High, Callback: t.Callback}
	for _, a := range c.gatherSides(t, hands) {
		outline.Kids = append(outline.Kids, c.outline(a.term, hands))
		outline.Weights = append(outline.Weights, a.weight)
	}
	return outline
}

// gatherSides returns the kids of t, with those of each side joined into one, so
// that a side has fewer values to remember.
func (c *cutter) gatherSides(t *Term, hands []int) []addend {
	var bySides [bothSides + 1][]addend
	for i, kid := range t.Kids {
		weight := 1
		if t.Op == Sum {
			weight = t.Weights[i]
		}
		bySides[c.sidesOf(kid)] = append(bySides[c.sidesOf(kid)], addend{kid, weight})
	}
	var kids []addend
	for set, part := range bySides {
		c.room = c.q.Room(hands)
		switch {
		case len(part) < 2 || sides(set) == bothSides:
			kids = append(kids, part...)
		case t.Op == Sum:
			kids = append(kids, addend{c.sum(part), 1})
		default:
			kids = append(kids, addend{c.extreme(t.Op, termsOf(part)), 1})
		}
	}
	return kids
}

func (c *cutter) input(t *Term, side int) *Term {
	i := slices.IndexFunc(c.needed[side], func(other *Term) bool { return Equal(t, other) })
	if i < 0 {
		i = len(c.needed[side])
		c.needed[side] = append(c.needed[side], t)
	}
	return &Term{Op: Input, Number: 2*i + side}
}
