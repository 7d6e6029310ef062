package machine

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/internal/exact"
)

// A compiler turns terms into parts, and gives each its slots.
type compiler struct {
	*Machine
	q       *question.Question
	options Options
	meter   *budget.Meter

	grouped []bool // by hand: it is in a group of alike hands
	owner   int    // the hand whose own term is being compiled, or −1
	pool    int    // of the Of that is being compiled
	poolOf  map[string]int

	// Hands with the same body share these, which never change.
	pointsSteps map[*question.Term][]pointsStep
	keyPlans    map[*question.Term]*keyPlan
	diagrams    map[diagramUse]*Diagram
}

const partBytes = 160

func newCompiler(q *question.Question, options Options, meter *budget.Meter) *compiler {
	hands := len(q.Owed)
	c := &compiler{
		Machine: &Machine{
			owedAt: -1, hands: hands, enough: make([]int, len(q.Copies)),
			alike: options.Alike, ownSlots: make([][]int, hands),
		},
		q: q, options: options, meter: meter,
		grouped: make([]bool, hands), owner: -1, poolOf: map[string]int{},
		pointsSteps: map[*question.Term][]pointsStep{},
		keyPlans:    map[*question.Term]*keyPlan{},
		diagrams:    map[diagramUse]*Diagram{},
	}
	for _, group := range options.Alike {
		for _, hand := range group {
			c.grouped[hand] = true
		}
	}
	return c
}

func (c *compiler) compile() *Machine {
	roots := c.q.Roots()
	c.start = make([]int, len(roots), len(roots)+c.hands+16)
	if c.options.TrackOwed {
		c.owedAt = len(c.start)
		for hand, owed := range c.q.Owed {
			c.ownSlots[hand] = []int{c.slot(owed)}
		}
	}
	for i, t := range roots {
		root := c.settling(t, math.MinInt)
		if t.Op == question.Const {
			root.settle(c.start)
			c.start[i] = t.Number
		}
		c.roots = append(c.roots, root)
	}
	if c.meter.Err() != nil {
		return nil
	}
	c.move.taken, c.move.room = make([]int, len(c.pools)), make([]int, len(c.pools))
	c.scratch = make([]int, len(c.start))
	return c.Machine
}

// slot adds a slot to the state, and returns its place.
func (c *compiler) slot(start int) int {
	if c.owner >= 0 {
		c.ownSlots[c.owner] = append(c.ownSlots[c.owner], len(c.start))
	}
	c.start = append(c.start, start)
	return len(c.start) - 1
}

// slots adds n slots that start at 0, and returns the place of the first.
func (c *compiler) slots(n int) int {
	first := len(c.start)
	for range n {
		c.slot(0)
	}
	return first
}

// enter notes the pool that t reads, and the hand that owns it. It returns the owner
// for leave to put back.
func (c *compiler) enter(t *question.Term) (owner int) {
	owner = c.owner
	if owner < 0 {
		c.owner = c.ownerOf(t)
	}
	if t.Op == question.Of {
		c.pool = c.number(t.Hands)
	}
	return owner
}

func (c *compiler) leave(owner int) { c.owner = owner }

// ownerOf returns the one alike hand that t reads, or −1 if it reads none or several.
func (c *compiler) ownerOf(t *question.Term) int {
	owner := -1
	for _, hand := range t.Hands {
		if !c.grouped[hand] {
			continue
		}
		if owner >= 0 {
			return -1
		}
		owner = hand
	}
	return owner
}

func (c *compiler) number(pool []int) int {
	var name []byte
	for _, hand := range pool {
		name = binary.AppendUvarint(name, uint64(hand))
	}
	i, known := c.poolOf[string(name)]
	if !known {
		i = len(c.pools)
		c.poolOf[string(name)] = i
		c.pools = append(c.pools, pool)
	}
	return i
}

func (c *compiler) settling(t *question.Term, floor int) settling {
	defer c.leave(c.enter(t))
	p := settling{from: c.slot(0)}
	p.part = c.part(t, floor)
	p.to = len(c.start)
	return p
}

// part compiles t. Values up to floor are all the same to its parent, so a
// greatest value may as well start there. Under "at least 5", runs of 0 to 4 are
// alike, so the longest run starts at 4 and has no states below that.
func (c *compiler) part(t *question.Term, floor int) part {
	if !c.meter.Hold(partBytes) || !c.meter.Spend(100) {
		return nil
	}
	defer c.leave(c.enter(t))
	switch t.Op {
	case question.Const:
		return nil // Only a root is compiled as one, and that is settled from the start.
	case question.Of:
		if d := c.diagram(t); d != nil {
			return &diagramPart{Diagram: d, pool: c.pool, slot: c.slot(0)}
		}
		return c.part(t.Kids[0], floor)
	case question.Run:
		return c.run(t, floor)
	case question.Fold:
		return &fold{keyed: c.keyed(t), Callback: t.Callback, slot: c.slot(0)}
	case question.Table:
		return c.table(t)
	case question.Max, question.Min:
		return c.extreme(t, floor)
	case question.Map:
		return &mapped{kid: c.part(t.Kids[0], math.MinInt), f: t.Callback.Map, meter: c.meter}
	case question.Between:
		floor = t.High
		if t.Low != math.MinInt {
			floor = t.Low - 1
		}
		return &between{kid: c.part(t.Kids[0], floor), low: t.Low, high: t.High}
	default:
		return c.sum(t)
	}
}

func (c *compiler) extreme(t *question.Term, floor int) part {
	p := extreme{}
	start := math.MaxInt
	if t.Op == question.Max {
		start = floor
	}
	p.slot = c.slot(start)
	demands, others := demandsAmong(t)
	if demands != nil {
		kid := settling{from: c.slot(0)}
		kid.part = c.demands(demands, t.Op == question.Max)
		kid.to = len(c.start)
		p.kids = append(p.kids, kid)
	}
	for _, kid := range others {
		switch {
		case kid.Op != question.Const:
			p.kids = append(p.kids, c.settling(kid, floor))
		case t.Op == question.Max:
			c.start[p.slot] = max(c.start[p.slot], kid.Number)
		default:
			c.start[p.slot] = min(c.start[p.slot], kid.Number)
		}
	}
	if t.Op == question.Max {
		return (*maximum)(&p)
	}
	return (*minimum)(&p)
}

// sum compiles a Sum, or a leaf that adds to one.
func (c *compiler) sum(t *question.Term) part {
	p := &sum{slot: c.slot(0)}
	if !t.Wide {
		c.start[p.slot], _ = c.addTo(p, t, 1, exact.Wide{}).Int()
		return p
	}
	c.slot(0)
	var start exact.Wide
	for i, kid := range t.Kids {
		start = c.addTo(p, kid, t.Weights[i], start)
	}
	c.start[p.slot], c.start[p.slot+1] = start.Low, start.High
	return (*wideSum)(p)
}

// addTo makes t an addend of p. A constant is added to start, which it returns.
//
// Leaves that can hand over their value bit by bit do so, even from under an Of.
// The bombs of three hands then make one running total, and not three.
func (c *compiler) addTo(p *sum, t *question.Term, weight int, start exact.Wide) exact.Wide {
	defer c.leave(c.enter(t))
	switch {
	case t.Op == question.Const:
		return start.AddProduct(weight, t.Number)
	case t.Op == question.Of && addsDirectly(t.Kids[0], weight):
		return c.addTo(p, t.Kids[0], weight, start)
	case t.Op == question.Sum && addsDirectly(t, weight):
		for i, kid := range t.Kids {
			start = c.addTo(p, kid, weight*t.Weights[i], start)
		}
	case addsDirectly(t, weight):
		p.summands = append(p.summands, weightedSummand{c.summand(t), weight})
	default:
		p.kids = append(p.kids, weightedKid{c.settling(t, math.MinInt), weight})
	}
	return start
}

// addsDirectly reports whether t can add straight to the sum above it.
func addsDirectly(t *question.Term, weight int) bool {
	if t.Op == question.Sum {
		return !t.Wide && exact.Abs(weight) == 1
	}
	return slices.Contains([]question.Op{question.Points, question.Groups, question.Highest}, t.Op)
}

func (c *compiler) summand(t *question.Term) summand {
	if !c.meter.Hold(partBytes) {
		return nil
	}
	switch t.Op {
	case question.Points:
		return c.points(t)
	case question.Groups:
		return c.groups(t)
	default:
		return c.highest(t)
	}
}

// reads notes that a part tells apart up to so many cards of a kind.
func (c *compiler) reads(kind, cards int) { c.enough[kind] = max(c.enough[kind], cards) }

// supply returns the most cards of a kind that a pool could get.
func (c *compiler) supply(kind int) int { return c.q.Most(kind, question.MaxDealt) }
