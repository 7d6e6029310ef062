package engine

import (
	"fmt"
	"math"
	"slices"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/fault"
)

// ErrOverflow is the error for a stat whose value does not fit in an int.
var ErrOverflow = fmt.Errorf("%w: a sum of points overflows int", fault.ErrInvalid)

// A question is a condition and some stats, compiled to run on a state: a list
// of ints, in which each part owns some slots.
type question struct {
	seating
	table Table
	meter *Meter
	err   error

	kinds     []kind  // in the order of the walk, after an empty one
	roots     []*part // the condition, then the stats
	readers   []*reader
	machines  map[*Node]*machine
	pools     [][]int // of seats
	start     []int
	seatSlots [][]int // the slots that go with a seat when it trades places

	// The move that is being made.
	step        int
	taken, room []int // by pool: the cards it takes, and the most it may yet get
}

// A part is a compiled Node. Sums are flat, scopes are gone, and Points and
// Groups always stand in a Sum, whose accumulator they add to directly.
type part struct {
	op        Op
	kids      []*part
	reader    *reader
	f         func(int) int
	low, high int
	start     int // of its accumulator
	seat      int // whose copy of an Each it is, or unseated

	// Its slots, with those of its kids. If its parent has other kids, the
	// first says that it is settled.
	from, to int
	acc      int
}

const partBytes = 256

func compile(t Table, roots []*Node, m *Meter) (*question, error) {
	q := &question{seating: newSeating(t, roots), table: t, meter: m, machines: map[*Node]*machine{}}
	for _, root := range roots {
		q.roots = append(q.roots, q.build(root, []int{0}, math.MinInt))
	}
	if q.err != nil {
		return nil, q.err
	}
	kinds, err := mergeKinds(t, q.readers, m)
	if err != nil {
		return nil, err
	}
	walk, err := chooseOrder(len(kinds), q.readers, m)
	if err != nil {
		return nil, err
	}
	for _, r := range q.readers {
		r.schedule(walk, kinds)
	}
	q.kinds = make([]kind, 1, len(kinds)+1)
	for _, k := range walk {
		q.kinds = append(q.kinds, kinds[k])
	}

	q.start, q.seatSlots = make([]int, len(roots)), make([][]int, len(q.seats)) // the answers come first
	for _, root := range q.roots {
		q.layOut(root, true, 0)
	}
	q.taken, q.room = make([]int, len(q.pools)), make([]int, len(q.pools))
	return q, nil
}

func (q *question) fail(err error) {
	if q.err == nil {
		q.err = err
	}
}

// build compiles n for some hands. Values up to floor are all the same to its
// parent, so a greatest value may as well start there.
func (q *question) build(n *Node, hands []int, floor int) *part {
	p := &part{op: n.Op, seat: unseated, f: n.F, low: n.Low, high: n.High}
	if q.fail(q.meter.Reserve(partBytes)); q.err != nil {
		return p
	}
	switch n.Op {
	case Pool:
		return q.build(n.Kids[0], n.Hands, floor)
	case Points, Groups, Sum, Each:
		p.op = Sum
		q.addTo(p, n, hands, unseated)
		return p
	case Run:
		p.start = max(floor, 0)
		p.reader, _ = q.read(n, hands)
	case Fold:
		p.reader, _ = q.read(n, hands)
	case Max:
		p.start = floor
	case Map:
		floor = math.MinInt
	case Between:
		if floor = n.Low - 1; n.Low == math.MinInt {
			floor = n.High
		}
	}
	for _, kid := range n.Kids {
		p.kids = append(p.kids, q.build(kid, hands, floor))
	}
	return p
}

// addTo makes n an addend of total.
func (q *question) addTo(total *part, n *Node, hands []int, seat int) {
	if q.err != nil {
		return
	}
	switch n.Op {
	case Sum:
		for _, kid := range n.Kids {
			q.addTo(total, kid, hands, seat)
		}
	case Pool:
		q.addTo(total, n.Kids[0], n.Hands, seat)
	case Each:
		for i, hand := range n.Hands {
			q.addTo(total, n.Kids[0], n.Hands[i:i+1], q.seatOf[hand])
		}
	case Points, Groups:
		r, known := q.read(n, hands)
		total.start = q.add(total.start, known)
		total.kids = append(total.kids, &part{op: n.Op, reader: r, seat: seat})
	default:
		kid := q.build(n, hands, math.MinInt)
		kid.seat = seat
		total.kids = append(total.kids, kid)
	}
}

func (q *question) add(a, b int) int {
	total, ok := exact.Add(a, b)
	if !ok {
		q.fail(ErrOverflow)
	}
	return total
}

func (q *question) read(n *Node, hands []int) (*reader, int) {
	q.fail(q.meter.Reserve(2*partBytes + 16*int64(len(n.Cards)) + 64*int64(n.Keys+len(n.Order))))
	var pool []int
	for _, hand := range hands {
		if seat := q.seatOf[hand]; seat != unseated {
			pool = append(pool, seat)
		}
	}
	slices.Sort(pool)
	pool = slices.Compact(pool)
	room := 0
	for _, seat := range pool {
		room = min(room+q.seats[seat].room, MaxDealt)
	}
	r, known, ok := newReader(n, q.table, hands, room)
	if !ok {
		q.fail(ErrOverflow)
	}
	if r.pool = slices.IndexFunc(q.pools, func(p []int) bool { return slices.Equal(p, pool) }); r.pool < 0 {
		r.pool, q.pools = len(q.pools), append(q.pools, pool)
	}
	if n.Op == Fold {
		if q.machines[n] == nil { // seats that trade places must number their states alike
			q.machines[n] = &machine{Machine: n.Machine, known: map[[3]int]int{}}
		}
		r.machine = q.machines[n]
	}
	q.readers = append(q.readers, r)
	return r, known
}

// layOut gives p its slots. Acc is its parent's accumulator.
func (q *question) layOut(p *part, flagged bool, acc int) {
	p.from, p.acc = len(q.start), acc
	if flagged {
		q.start = append(q.start, 0)
	}
	switch p.op {
	case Sum, Max, Fold:
		p.acc, q.start = len(q.start), append(q.start, p.start)
	case Run: // the best run, then the present one
		p.acc, q.start = len(q.start), append(q.start, p.start, 0)
	default:
	}
	if p.reader != nil { // its counters come last
		q.start = append(q.start, make([]int, p.reader.counters)...)
	}
	for _, kid := range p.kids {
		q.layOut(kid, p.op == Sum || p.op == Max, p.acc)
	}
	p.to = len(q.start)
	for slot := p.from; slot < p.to && p.seat != unseated; slot++ {
		q.seatSlots[p.seat] = append(q.seatSlots[p.seat], slot)
	}
}

// A machine remembers the steps of a Machine, so that the user's function is
// asked each thing once.
type machine struct {
	Machine
	known map[[3]int]int
}

func (m *machine) next(state, position, held int) (next int, err error) {
	key := [3]int{state, position, held}
	next, ok := m.known[key]
	if !ok {
		next, err = m.Next(state, position, held)
		m.known[key] = next
	}
	return next, err
}

func (q *question) machineBytes() (bytes int64) {
	for _, m := range q.machines {
		bytes += int64(len(m.known)) * int64(80+3*m.StateBytes)
	}
	return bytes
}
