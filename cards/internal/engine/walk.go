package engine

import (
	"fmt"
	"slices"
)

// A layer holds the cells that exist between two steps.
type layer struct {
	states interner
	info   []stateInfo
	owed   roster
	cells  []cell
	counts counts
}

type stateInfo struct {
	last     int32 // of its cells
	ties     int32 // an arrangement that moves nothing, with this state's ties
	answered bool
}

type cell struct {
	owed     int32
	previous int32 // of the same state, or absent
}

func (l *layer) bytes() int64 {
	return l.states.bytes() + l.owed.bytes() + l.counts.bytes() + 12*int64(cap(l.info)) + 8*int64(cap(l.cells))
}

func (l *layer) reset() {
	l.states.reset()
	l.owed.reset()
	l.info, l.cells, l.counts.limbs = l.info[:0], l.cells[:0], l.counts.limbs[:0]
}

// A transition is where a split takes the present state.
type transition struct {
	visit       int // it holds only while this is walker.visit
	state       int32
	arrangement int32
}

// A walker carries the counts from layer to layer.
type walker struct {
	*question
	dealer
	adder
	now, next *layer
	index     pairMap // the cells of next, by state and owed
	fuel      int     // the work that may be done before the next poll

	visit       int // of a state
	transitions []transition

	answers interner
	totals  counts // by answer

	trail *trail // if not nil, it records every step

	state, changed, sorted, mostOwed, seatRoom, arrangement []int // scratch
}

// pollWork is about the nanoseconds between looks at the context and budget.
const pollWork = 200_000

func newWalker(q *question, width int) *walker {
	seats := len(q.seats)
	w := &walker{
		question: q,
		dealer:   newDealer(seats, q.table.Size()),
		now:      &layer{counts: counts{width: width}},
		next:     &layer{counts: counts{width: width}},
		totals:   counts{width: width},
		state:    slices.Clone(q.start), changed: slices.Clone(q.start), sorted: slices.Clone(q.start),
		mostOwed: make([]int, seats), seatRoom: make([]int, seats), arrangement: make([]int, seats),
	}
	id, _ := w.next.owed.intern(q.owed())
	w.cell(w.intern(q.start, false), id)
	w.next.counts.limbs[0] = 1
	return w
}

// walk goes on until every deal has its answers or has been dropped.
func (w *walker) walk() error {
	for step := 0; len(w.next.cells) > 0 && w.err == nil; step++ {
		w.now, w.next = w.next, w.now
		w.next.reset()
		w.index.reset()
		size := 0 // after the last kind, every state is answered
		if step < len(w.kinds) {
			size = w.kinds[step].size
		}
		w.startStep(size)
		w.trail.startStep(w.now)
		for id, info := range w.now.info {
			w.now.states.load(int32(id), w.state)
			if info.answered {
				w.cashIn(info)
			} else {
				w.spread(step, info)
			}
			if w.err != nil {
				break
			}
		}
		w.poll()
	}
	return w.err
}

// spend reports whether the walk may go on, after so much more work.
func (w *walker) spend(work int) bool {
	if w.fuel -= work; w.fuel < 0 {
		w.poll()
	}
	return w.err == nil
}

func (w *walker) poll() {
	w.fuel = pollWork
	bytes := w.now.bytes() + w.next.bytes() + w.index.bytes() + w.bytes() + w.answers.bytes() +
		w.totals.bytes() + w.machineBytes() + w.trail.bytes() + 16*int64(cap(w.transitions))
	w.fail(w.meter.Check(bytes, func() string {
		return fmt.Sprintf("it tells %d kinds of card and %d hands apart, and had %d states after %d of the kinds; "+
			"read fewer hands, fix shared cards with Holding, ask for an event rather than a distribution, mix fewer groupings such as rank and suit",
			len(w.kinds)-1, len(w.seats), max(w.now.states.len(), w.next.states.len()), w.step)
	}))
}

// spread makes every move from every cell of the present state.
func (w *walker) spread(step int, info stateInfo) {
	w.visit++
	clear(w.mostOwed)
	for c := info.last; c != absent; c = w.now.cells[c].previous {
		for seat, owed := range w.now.owed.at(w.now.cells[c].owed) {
			w.mostOwed[seat] = max(w.mostOwed[seat], owed)
		}
	}
	for c := info.last; c != absent && w.err == nil; c = w.now.cells[c].previous {
		count, owed := w.now.counts.at(c), w.now.cells[c].owed
		from, to := w.movesOf(info.ties, owed)
		for i := from; i < to; i++ {
			m := &w.moves[i]
			t := &w.transitions[m.split]
			if t.visit != w.visit {
				*t = w.transition(step, w.splits.at(m.split))
			}
			if t.state == absent {
				continue
			}
			if m.arrangement != t.arrangement {
				m.arrangement, m.owed = t.arrangement, w.owedAfter(i, owed, t.arrangement)
			}
			target, weight := w.cell(t.state, m.owed), w.weights[m.pattern]
			w.mulAdd(w.next.counts.at(target), count, weight)
			if w.trail != nil {
				w.trail.addEdge(c, edge{target, m.pattern, t.arrangement})
			}
			if !w.spend(16 + len(count)*len(weight)) {
				return
			}
		}
	}
}

func (w *walker) transition(step int, split []int) transition {
	t := transition{visit: w.visit, state: absent}
	if !w.spend(64 + 8*len(w.state)) {
		return t
	}
	for seat, taken := range split {
		w.seatRoom[seat] = w.mostOwed[seat] - taken
	}
	w.level(w.seatRoom)
	copy(w.changed, w.state)
	if f := w.advance(w.changed, step, split, w.seatRoom); f != dead {
		sorted := w.sortSeats(w.changed, w.sorted, w.arrangement)
		t.arrangement = w.internArrangement(w.arrangement)
		t.state = w.intern(sorted, f == answered)
	}
	return t
}

// intern adds a state to the next layer. Its ties are those of w.arrangement.
func (w *walker) intern(state []int, answered bool) int32 {
	id, fresh := w.next.states.intern(state)
	if fresh {
		for i, place := range w.arrangement {
			_, tied := untie(place)
			w.arrangement[i] = tie(i, tied)
		}
		w.next.info = append(w.next.info, stateInfo{absent, w.internArrangement(w.arrangement), answered})
	}
	return id
}

// cell returns a cell of the next layer, which it adds if need be.
func (w *walker) cell(state, owed int32) int32 {
	at := w.index.at(state, owed)
	if *at == absent {
		l := w.next
		*at = int32(len(l.cells))
		l.cells = append(l.cells, cell{owed, l.info[state].last})
		l.info[state].last = *at
		l.counts.add()
	}
	return *at
}

// cashIn adds the deals of an answered state to the total of its answers.
func (w *walker) cashIn(info stateInfo) {
	answer, fresh := w.answers.intern(w.state[1:len(w.roots)])
	if fresh {
		w.totals.add()
	}
	for c := info.last; c != absent; c = w.now.cells[c].previous {
		count, ways := w.now.counts.at(c), w.completions(w.now.cells[c].owed)
		w.mulAdd(w.totals.at(answer), count, ways)
		w.trail.addEnd(c, ways)
		if !w.spend(16 + len(count)*len(ways)) {
			return
		}
	}
}
