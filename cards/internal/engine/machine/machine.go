// Package machine answers a question while the cards are dealt, one kind at a time.
//
// All that it remembers of the cards so far is a state: a short list of ints, in
// which each part of the question owns some slots. Deals that reach the same
// state have the same future, so they can be counted together. The fewer the
// states, the faster the count, and so the machine forgets all that it can.
//
// After each kind, every part works out bounds on its final value. A part whose
// bounds meet is settled: its value goes to its parent, and its slots are cleared.
// Take "15 to 17 points and no void", dealt suit by suit:
//
//	after        points  suits held  bounds of the answer
//	clubs        4       1           0…1
//	diamonds     11      2           0…1
//	hearts       19      3           0…0, so the state is settled as "no"
//
// A part that reads one hand can also be worked out beforehand, as a [Diagram].
package machine

import (
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// Options say what a machine's state has to hold.
type Options struct {
	// TrackOwed puts the cards that each hand is owed in the state.
	TrackOwed bool
	// Alike has the groups of hands that Sort, Twins and Symmetric work on.
	Alike [][]int
	// Diagrams lets the machine work out each pool's part beforehand. That pays
	// where the same state of one hand comes up beside many states of the others.
	Diagrams bool
}

// A Machine runs a simplified question that has no Score. The kinds come in the
// order of their numbers, and each is one step. It is for one goroutine.
type Machine struct {
	start  []int
	roots  []settling // the condition, then the stats; their values are in the first slots
	owedAt int        // the first slot of the owed cards, or −1
	hands  int
	pools  [][]int
	enough []int // by step

	alike    [][]int
	ownSlots [][]int // by hand: the slots that go with it when it trades places

	move    move
	scratch []int
}

// A move is the sharing out of one kind, as the parts see it.
type move struct {
	step  int
	taken []int // by pool: the cards of this kind that it gets
	room  []int // by pool: the most cards that it can get afterwards
}

// A part is a term with its place in the state.
type part interface {
	// advance makes a move in the part's slots, and returns bounds on its final value.
	advance(state []int, mv *move) (low, high int)
}

// A settling part can be settled before its parent is. Its first slot says so.
type settling struct {
	part
	from, to int // its slots, with those of its kids
}

func (p *settling) settled(state []int) bool { return state[p.from] != 0 }

func (p *settling) settle(state []int) {
	clear(state[p.from:p.to])
	state[p.from] = 1
}

// New compiles a question. If the meter fails, it returns nil.
func New(q *question.Question, options Options, meter *budget.Meter) *Machine {
	return newCompiler(q, options, meter).compile()
}

// Start returns the state before any card is dealt.
func (m *Machine) Start() []int { return slices.Clone(m.start) }

// Work returns about the cost of one Advance, and of storing its state.
func (m *Machine) Work() int { return 50 + 6*len(m.start) }

// Advance deals the kind of a step: each hand takes so many cards, and can get at
// most so many afterwards. It reports whether the condition can still hold.
// A machine that tracks the owed cards takes a nil room.
func (m *Machine) Advance(state []int, step int, take, room []int) bool {
	if m.owedAt >= 0 {
		room = m.Owed(state)
		for hand, cards := range take {
			room[hand] -= cards
		}
	}
	mv := &m.move
	mv.step = step
	for i, pool := range m.pools {
		taken, left := 0, 0
		for _, hand := range pool {
			taken += take[hand]
			left += room[hand]
		}
		mv.taken[i], mv.room[i] = taken, min(left, question.MaxDealt)
	}
	for i := range m.roots {
		root := &m.roots[i]
		if root.settled(state) {
			continue
		}
		low, high := root.advance(state, mv)
		if i == 0 && high == 0 {
			return false
		}
		if low == high {
			root.settle(state)
			state[i] = low
		}
	}
	return true
}

// Answered reports whether the condition and all the stats are settled. After the
// last step they are, unless a sum has overflowed on a deal where it matters.
func (m *Machine) Answered(state []int) bool {
	for i := range m.roots {
		if !m.roots[i].settled(state) {
			return false
		}
	}
	return true
}

// Answers returns the slots that have the values of the stats, once they are settled.
func (m *Machine) Answers(state []int) []int { return state[1:len(m.roots)] }

// TakeTotal returns what the only stat has earned so far, and sets that to 0. The stat
// must be one for which [IsTotal] is true.
func (m *Machine) TakeTotal(state []int) int {
	answer, running := &state[1], &state[m.roots[1].part.(*sum).slot]
	total := *answer + *running
	*answer, *running = 0, 0
	return total
}

// IsTotal reports whether a machine without diagrams keeps a stat as a running total.
func IsTotal(stat *question.Term) bool {
	return stat.Op == question.Of && addsDirectly(stat.Kids[0], 1)
}

// Owed returns the slots that have the cards owed to each hand.
func (m *Machine) Owed(state []int) []int { return state[m.owedAt:][:m.hands] }

// Enough returns a number of cards of a step's kind past which a pool gains
// nothing by taking more. It is 0 if no part reads the kind.
func (m *Machine) Enough(step int) int { return m.enough[step] }
