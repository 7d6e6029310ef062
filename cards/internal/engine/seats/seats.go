// Package seats counts, for each k at once, the deals in which k of some alike hands all have
// something. Inclusion–exclusion makes the number of hands that have it out of those.
//
// It is a walk through the kinds, cut down to this one question. Each hand is at a node of the
// decision diagram of what it is to have, and a state is how many hands are at each node: a counter
// abstraction, in the terms of model checking. A hand is idle until it takes its first card, and one
// that stays idle is not among the k. A hand that can no longer have the thing ends its partial
// deal, so there are few states if the thing is rare.
package seats

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/intern"
	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// maxHands keeps the binomials of hands in a word.
const maxHands = 31

// Suit reports whether the weight of every move fits in 64 bits.
func Suit(q *question.Question) bool {
	hands := len(q.Owed)
	fits := !q.Replace && hands <= maxHands
	for _, copies := range q.Copies {
		fits = fits && float64(copies)*math.Log2(float64(hands+1)) < 63
	}
	return fits
}

// A seat is where a hand stands.
type seat struct {
	node, owed int // The node is negative for an idle hand that can no longer start.
	hand       int // of those that are required, or the number after them
	idle       bool
}

// A state has the number of hands at each seat, in fields of a few bits. So a hand is
// seated by an addition, and no sorting is needed.
type state [4]int

// wordBits leaves out the sign.
const wordBits = bits.UintSize - 1

func (s state) plus(other *state, times int) state {
	return state{s[0] + other[0]*times, s[1] + other[1]*times, s[2] + other[2]*times, s[3] + other[3]*times}
}

// A layer has the counts of the partial deals between two steps.
type layer struct {
	seats  []seat
	states intern.Table
	counts ways.Counts
}

// A group is the hands of a state that are at one seat.
type group struct{ seat, hands int }

type counter struct {
	q        *question.Question
	meter    *budget.Meter
	diagrams []*machine.Diagram // by hand
	field    int                // the bits for one seat

	now, next *layer
	targets   [][]*state // by seat and cards taken: one hand at the next seat, or nil
	groups    []group
	count     []big.Word // of the present state
	adder     ways.Adder
}

// Count takes events on one hand each, of a question that must [Suit]. So many hands are like that of
// the last event, and the other events are required. It returns, by k and as far as there are any, the deals of the required
// hands and any k of the alike ones, in which all those have their events. If the meter fails, the
// result means nothing.
func Count(q *question.Question, events []*question.Term, alike int, m *budget.Meter) []*big.Int {
	required := len(events) - 1
	c := &counter{q: q, meter: m, field: bits.Len(uint(alike + required)), now: &layer{}, next: &layer{}}
	var start state
	var owed []int
	for hand, event := range events {
		one := q.OnePool(event)
		c.diagrams = append(c.diagrams, machine.NewDiagram(one.Asking(one.Stats[0]), true, m))
		if m.Err() != nil {
			return nil
		}
		s, hands := seat{hand: hand, owed: one.Owed[0]}, 1
		if hand == required {
			s.idle, hands = true, alike
		}
		if c.diagrams[hand].Nodes(0) == 0 {
			s.node = machine.Failed
		}
		if s.node < 0 && !s.idle {
			return nil
		}
		start = start.plus(c.unit(s), hands)
		for range hands {
			owed = append(owed, s.owed)
		}
	}
	most := ways.Deals(q.Size(), owed, false).BitLen() + len(owed)
	for dealt := range owed { // Fewer hands may have more deals.
		most = max(most, ways.Deals(q.Size(), owed[:dealt], false).BitLen()+len(owed))
	}
	c.next.counts.Width, c.now.counts.Width = ways.WidthFor(most), ways.WidthFor(most)
	c.count = []big.Word{1}
	c.add(start, 1)
	for step := 0; step < len(q.Copies) && m.Err() == nil; step++ {
		c.step(step)
	}
	if m.Err() != nil {
		return nil
	}
	return c.finish(alike)
}

// unit returns the state that has one hand, at a seat of the next layer.
func (c *counter) unit(s seat) *state {
	i := 0
	for i < len(c.next.seats) && c.next.seats[i] != s {
		i++
	}
	if i == len(c.next.seats) {
		c.next.seats = append(c.next.seats, s)
	}
	var unit state
	perWord := wordBits / c.field
	if i >= perWord*len(unit) {
		c.meter.Fail(budget.ErrUnsuitable)
		return &unit
	}
	unit[i/perWord] = 1 << (i % perWord * c.field)
	return &unit
}

// load sets the groups and the count to those of a state.
func (c *counter) load(l *layer, i int) {
	c.groups, c.count = c.groups[:0], l.counts.At(i)
	var s state
	l.states.Load(i, s[:])
	for w, word := range s {
		for seat := w * (wordBits / c.field); word != 0; seat, word = seat+1, word>>c.field {
			if hands := word & (1<<c.field - 1); hands > 0 {
				c.groups = append(c.groups, group{seat, hands})
			}
		}
	}
}

func (c *counter) step(step int) {
	c.now, c.next = c.next, c.now
	c.next.seats, c.next.counts.Limbs = c.next.seats[:0], c.next.counts.Limbs[:0]
	c.next.states.TakeIndex(&c.now.states)
	copies := c.q.Copies[step]
	c.targets = make([][]*state, len(c.now.seats))
	for i, s := range c.now.seats {
		for taken := range min(s.owed, copies) + 1 {
			c.targets[i] = append(c.targets[i], c.follow(step, s, taken))
		}
	}
	c.meter.Spend(500 * len(c.targets))
	start := c.meter.Mark()
	for i := 0; i < c.now.states.Len() && c.meter.Err() == nil; i++ {
		if i%1024 == 1023 {
			c.meter.Project(start, i, c.now.states.Len())
		}
		c.load(c.now, i)
		c.share(c.groups, c.groups[0].hands, len(c.targets[c.groups[0].seat])-1, copies, state{}, 1)
	}
}

// follow returns the unit of the seat that a hand goes to, or nil if it has none.
func (c *counter) follow(step int, s seat, taken int) *state {
	if s.node >= 0 {
		s.node = max(c.diagrams[s.hand].Next(step, s.node, taken), machine.Failed)
	}
	s.owed, s.idle = s.owed-taken, s.idle && taken == 0
	if s.node < 0 && !s.idle {
		return nil
	}
	return c.unit(s)
}

// share gives out some cards. So many hands of the first group have yet to get their share, which is at most most.
func (c *counter) share(groups []group, hands, most, cards int, to state, weight uint64) {
	targets := c.targets[groups[0].seat]
	if !c.meter.Spend(15) {
		return
	}
	for taken := min(most, cards); taken > 0; taken-- {
		if targets[taken] == nil {
			continue
		}
		dealt := weight
		for n, left := 1, cards; n <= hands && left >= taken; n, left = n+1, left-taken {
			dealt *= ways.Choose(left, taken)
			c.share(groups, hands-n, taken-1, left-taken, to.plus(targets[taken], n), dealt*ways.Choose(hands, n))
		}
	}
	if hands > 0 {
		if targets[0] == nil {
			return
		}
		to = to.plus(targets[0], hands)
	}
	if len(groups) == 1 {
		c.add(to, weight)
		return
	}
	c.share(groups[1:], groups[1].hands, len(c.targets[groups[1].seat])-1, cards, to, weight)
}

// add adds the present count, times a weight, to a state of the next layer.
func (c *counter) add(s state, weight uint64) {
	counts := &c.next.counts
	place, fresh := c.next.states.Add(c.meter, s[:])
	if fresh && budget.Grow(c.meter, &counts.Limbs, counts.Width) {
		counts.Limbs = append(counts.Limbs, make([]big.Word, counts.Width)...)
	}
	if c.meter.Spend(30) {
		c.adder.AddTimes(counts.At(place), c.count, weight)
	}
}

// finish deals the unread cards. Idle hands may start with those alone.
func (c *counter) finish(alike int) []*big.Int {
	deals := make([]*big.Int, alike+1)
	for k := range deals {
		deals[k] = new(big.Int)
	}
	var product ways.Product
	var count, term big.Int
	var owed []int
	for i := 0; i < c.next.states.Len() && c.meter.Spend(300); i++ {
		c.load(c.next, i)
		owed = owed[:0]
		var idle seat
		idlers := 0
		for _, g := range c.groups {
			s := c.next.seats[g.seat]
			if s.idle {
				idle, idlers = s, g.hands
				continue
			}
			for range g.hands {
				owed = append(owed, s.owed)
			}
		}
		for started := 0; started <= idlers && question.Total(owed) <= c.q.Unread && (started == 0 || idle.node >= 0); started++ {
			product.Reset()
			product.Choose(idlers, started)
			product.Share(c.q.Unread, owed, owed, false)
			product.TimesInt(ways.View(&count, c.count))
			sum := deals[alike-idlers+started]
			sum.Add(sum, product.Into(&term))
			owed = append(owed, idle.owed)
		}
	}
	return deals
}
