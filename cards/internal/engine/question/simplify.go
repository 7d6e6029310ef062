package question

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// Simplify returns a question with the same answers, in which
//
//   - the cards that each hand holds already are part of the leaves;
//   - what is the same on every deal is a constant;
//   - nested sums, maxima and minima are flat, and their parts that read one pool
//     stand under one Of;
//   - "and" is a Min, "or" is a Max, and comparisons stand next to the leaves;
//   - equal bodies are one term.
//
// Held lists the kinds in each hand, and may be nil. The copies and owed cards
// of q must leave those out. If the meter fails, the result means nothing.
func Simplify(q *Question, held [][]int, m *budget.Meter) *Question {
	s := newSimplifier(q, m)
	s.held = held
	stats := make([]*Term, len(q.Stats))
	for i, stat := range q.Stats {
		stats[i] = s.term(stat)
	}
	return q.Asking(s.term(q.Given), stats...)
}

// Not returns the opposite of a simplified event of q.
func (q *Question) Not(event *Term, m *budget.Meter) *Term {
	return q.Between(event, math.MinInt, 0, m)
}

// Between returns the event that a simplified term of q is in low…high.
func (q *Question) Between(t *Term, low, high int, m *budget.Meter) *Term {
	return newSimplifier(q, m).between(t, low, high)
}

// CountOf returns the number of cards of one kind in a pool.
func (q *Question) CountOf(kind int, hands []int, m *budget.Meter) *Term {
	s := newSimplifier(q, m)
	return s.within(hands, func() *Term { return s.dealtPoints(&Leaf{Kinds: []int{kind}, Values: []int{1}}) })
}

// All returns the event that all of some simplified events of q hold.
func (q *Question) All(events []*Term, m *budget.Meter) *Term {
	return newSimplifier(q, m).extreme(Min, append([]*Term{Always}, events...))
}

// A simplifier builds terms from the leaves up. Each of its methods that takes
// terms expects simplified ones, apart from term and of.
type simplifier struct {
	q     *Question
	size  int // of the deck
	held  [][]int
	meter *budget.Meter

	bodies map[bodyUse]*Term
	equals map[bodyHash][]*Term

	// These describe the pool of the Of that is being simplified.
	room  int
	cards []int // the kinds that it holds
}

// A bodyUse has all that the simplified form of a body depends on. The ten
// players of a table then need their common body simplified only once.
type bodyUse struct {
	body  *Term
	room  int
	cards string
}

type bodyHash struct {
	hash uint64
	room int
}

// termWork is about the cost of building one term.
const termWork = 600

func newSimplifier(q *Question, m *budget.Meter) *simplifier {
	return &simplifier{q: q, size: q.Size(), meter: m, bodies: map[bodyUse]*Term{}, equals: map[bodyHash][]*Term{}}
}

func (s *simplifier) term(t *Term) *Term {
	if !s.meter.Spend(termWork) {
		return Always
	}
	switch {
	case t.Op == Const:
		return Constant(t.Number)
	case t.Op == Of:
		return s.of(t)
	case t.IsLeaf():
		return s.leaf(t)
	}
	kids := make([]*Term, len(t.Kids))
	for i, kid := range t.Kids {
		kids[i] = s.term(kid)
	}
	return s.rebuild(t, kids)
}

// rebuild returns a Sum, Max, Min, Map or Between like t, over other kids.
func (s *simplifier) rebuild(t *Term, kids []*Term) *Term {
	switch t.Op {
	case Sum:
		return s.sum(addendsOf(&Term{Kids: kids, Weights: t.Weights}))
	case Map:
		return s.mapped(kids[0], t.Callback)
	case Between:
		return s.between(kids[0], t.Low, t.High)
	default:
		return s.extreme(t.Op, kids)
	}
}

func (s *simplifier) of(t *Term) *Term {
	hands := make([]int, 0, len(t.Hands))
	s.cards = s.cards[:0]
	for _, hand := range t.Hands {
		if s.q.Owed[hand] > 0 {
			hands = append(hands, hand)
		}
		if s.held != nil {
			s.cards = append(s.cards, s.held[hand]...)
		}
	}
	s.room = s.q.Room(hands)
	var cards []byte
	for _, kind := range s.cards {
		cards = binary.AppendUvarint(cards, uint64(kind))
	}
	use := bodyUse{t.Kids[0], s.room, string(cards)}
	body, known := s.bodies[use]
	if !known {
		body = s.share(s.term(use.body))
		s.bodies[use] = body
	}
	return Pooled(hands, body)
}

// within returns an Of for these hands, with the body that build makes.
func (s *simplifier) within(hands []int, build func() *Term) *Term {
	s.room = s.q.Room(hands)
	return Pooled(hands, s.share(build()))
}

// Pooled returns a simplified body under an Of.
func Pooled(hands []int, body *Term) *Term {
	if body.Op == Const {
		return body
	}
	return seal(&Term{Op: Of, Hands: hands, Kids: []*Term{body}, Least: body.Least, Most: body.Most, magnitude: body.magnitude})
}

// share returns the first body that was equal to this one. Bounds depend on the
// room, so only pools with the same room share.
func (s *simplifier) share(body *Term) *Term {
	key := bodyHash{body.hash, s.room}
	for _, earlier := range s.equals[key] {
		if Equal(earlier, body) && earlier.Least == body.Least && earlier.Most == body.Most {
			return earlier
		}
	}
	s.equals[key] = append(s.equals[key], body)
	return body
}

func (s *simplifier) mapped(kid *Term, f *Callback) *Term {
	switch {
	case s.meter.Err() != nil: // The kid means nothing, so the user's function must not see it.
		return Always
	case kid.Op == Const:
		return Constant(f.Map(kid.Number))
	case kid.Op == Of:
		return s.within(kid.Hands, func() *Term { return s.mapped(kid.Kids[0], f) })
	}
	return seal(&Term{Op: Map, Kids: []*Term{kid}, Callback: f, Least: math.MinInt, Most: math.MaxInt})
}

// gatherPools replaces the terms that read the same pool by one Of, with the
// body that join makes of their bodies.
func (s *simplifier) gatherPools(terms []addend, join func(bodies []addend) *Term) []addend {
	var others, pools []addend
	for _, a := range terms {
		if a.term.Op == Of {
			pools = append(pools, a)
		} else {
			others = append(others, a)
		}
	}
	slices.SortStableFunc(pools, func(a, b addend) int { return slices.Compare(a.term.Hands, b.term.Hands) })
	for len(pools) > 0 {
		hands, n := pools[0].term.Hands, 1
		for n < len(pools) && slices.Equal(pools[n].term.Hands, hands) {
			n++
		}
		joined := pools[0]
		if n > 1 {
			bodies := make([]addend, n)
			for i, a := range pools[:n] {
				bodies[i] = addend{a.term.Kids[0], a.weight}
			}
			joined = addend{s.within(hands, func() *Term { return join(bodies) }), 1}
		}
		others, pools = append(others, joined), pools[n:]
	}
	return others
}
