// Package walk counts deals by going through the kinds of card once. It is dynamic
// programming, of the sort that combinatorics calls the transfer-matrix method.
//
// Sharing the c cards of a kind out as a₀, a₁, … is a split, and can be done in
// c!/(a₀!·a₁!·…) ways: its weight. A deal is one split of each kind, so the
// number of deals is a sum of products of weights. The walk adds up those products
// as it goes, and keeps apart only what can still make a difference: the state of
// the question's machine, and the cards still owed to each hand.
//
// What it knows between two kinds is a layer, a table of counts. Here is "a pair
// in three cards", from three ranks of four cards, after the first rank:
//
//	           owed 0   owed 1   owed 2   owed 3
//	no pair                           4        1
//	a pair          4        6
//
// A split takes a whole row to another row, and moves its counts along the
// columns. So the machine runs once for a row, and the rest is a tight loop over
// its cells. A [Layout] says what the rows and the columns stand for.
//
// The states are kept few in four ways. A part of the question is forgotten once it is
// decided, so "at least one" stops counting at one. A state is dropped as soon as a
// condition fails. Of alike hands, it does not record which is in which state. And
// two groupings of the cards, such as points and suits, can each be followed alone.
//
// Once a row has its answers, the rest of the deal is one product of binomials.
package walk

import (
	"errors"
	"math"
	"math/big"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/intern"
	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// A Layout is a way to arrange the counts of a layer. All give the same answer.
type Layout uint8

const (
	// OwedColumns has a row for each state, and a column for each list of owed cards.
	OwedColumns Layout = iota
	// SortedOwedColumns also sorts what alike hands are owed, which leaves fewer
	// columns. It fails with budget.ErrUnsuitable if a state ever tells those hands apart.
	SortedOwedColumns
	// OneColumn puts the owed cards in the state. It wastes no cell, and it can
	// sort any alike hands, but it runs the machine for each cell. It suits many hands.
	OneColumn
	// SplitColumns is OneColumn for one side of a [question.Split], with a column
	// for each state of the other side. In bridge the rows are then shapes, and
	// the columns points.
	SplitColumns
	// TotalColumns is for the distribution of one hand's sum. It is OneColumn with the
	// running total taken out of the state, and a column for each value of that.
	TotalColumns
)

// A Plan is a question with no Score, whose kinds are in the order of the walk.
type Plan struct {
	*question.Question
	Layout   Layout
	Fallback bool // Another layout has failed to fit.

	// These are for SplitColumns.
	questions *question.Split
	diagram   *machine.Diagram // of the second of those
}

// SplitPlan returns a plan with SplitColumns, for the leaves that inColumns picks. If the meter fails,
// the result means nothing.
func SplitPlan(q *question.Question, inColumns func(leaf *question.Term) bool, m *budget.Meter) Plan {
	split := q.Split(inColumns, m)
	if m.Err() != nil {
		return Plan{}
	}
	return Plan{Question: q, Layout: SplitColumns, questions: split, diagram: machine.NewDiagram(split.Sides[1], false, m)}
}

// Columns returns the most that a layer of a [SplitPlan] has.
func (p Plan) Columns() (most int) {
	for step := range p.Copies {
		most = max(most, p.diagram.Nodes(step))
	}
	return most
}

// A layer has the counts of the partial deals between two steps.
type layer struct {
	states intern.Table // by row
	rows   []row
	counts ways.Counts
}

// A row stores only the columns from its first count to its last.
type row struct {
	span
	first int // its first cell, among the counts of its layer
}

// A span is the numbers from…to−1.
type span struct{ from, to int32 }

func (s span) len() int { return int(s.to - s.from) }

// A stage has the links from one layer to the next.
type stage struct {
	edges   []edge
	moves   []move
	lists   []int // the splits of the moves, and their twins
	bands   []band
	weights ways.List
}

// An edge leads from a row to a row of the next layer.
type edge struct{ from, to, move int32 }

// A walker carries the counts from layer to layer.
type walker struct {
	Plan
	meter   *budget.Meter
	machine *machine.Machine
	alike   [][]int
	deals   *big.Int // the number of them all
	totals  *ways.Totals
	record  *record // If it is not nil, every stage is kept for a sampler.

	now, next *layer
	stage
	step int
	left int // the cards that this step and the later ones deal from

	owed            *owedColumns // for the two layouts that have them
	splitBands      []span       // of the diagram's splits in this step
	larger, smaller big.Int      // scratch for TotalColumns
	dealer

	isSampler bool
	passes    int // how many times the rest of the walk is made
	foresight

	state, changed []int
	room, from     []int
	answers        []int
}

// Count sorts the deals that meet the condition by their answers. If the meter
// fails, the result means nothing.
func Count(p Plan, meter *budget.Meter) *ways.Totals {
	var totals *ways.Totals
	meter.Borrow(func() {
		if w := newWalker(p, meter); w != nil {
			w.run()
			totals = w.totals
		}
	})
	if totals != nil {
		meter.Hold(totals.Bytes())
	}
	return totals
}

func newWalker(p Plan, meter *budget.Meter) *walker {
	w := &walker{Plan: p, meter: meter, deals: ways.Deals(p.Size(), p.Owed, p.Replace)}
	w.started = meter.Work()
	rows, options := p.Question, machine.Options{TrackOwed: true, Diagrams: len(p.Owed) > 1}
	switch p.Layout {
	case OwedColumns, SortedOwedColumns:
		if p.Layout == SortedOwedColumns {
			w.alike = p.Alike(false)
		}
		options = machine.Options{}
	case OneColumn:
		w.alike = p.Alike(true)
	case TotalColumns:
	case SplitColumns:
		rows = p.questions.Sides[0]
	}
	options.Alike = w.alike
	w.machine = machine.New(rows, options, meter)
	if meter.Err() != nil {
		return nil
	}
	w = w.fork()
	if rows.Given.Most == 1 && (w.diagram == nil || p.questions.Sides[1].Given.Most == 1 && w.diagram.Nodes(0) > 0) {
		w.begin() // Otherwise no deal meets the condition, and there is no first row.
	}
	return w
}

// fork returns a walker with no rows, which shares w's machine.
func (w *walker) fork() *walker {
	hands := len(w.Owed)
	return &walker{
		Plan: w.Plan, meter: w.meter, machine: w.machine, alike: w.alike, deals: w.deals,
		isSampler: w.isSampler, foresight: foresight{started: w.started}, passes: 1,
		totals: ways.NewTotals(len(w.Stats), w.deals), now: &layer{}, next: &layer{}, left: w.Size(), dealer: newDealer(hands),
		state: w.machine.Start(), changed: w.machine.Start(),
		room: make([]int, hands), from: make([]int, hands), answers: make([]int, len(w.Stats)),
	}
}

// begin makes the first row.
func (w *walker) begin() {
	start := int32(0)
	switch w.Layout {
	case OwedColumns, SortedOwedColumns:
		w.owed = newOwedColumns(w.Question, w.alike, w.meter)
	case TotalColumns:
		start = zeroColumn + int32(w.machine.TakeTotal(w.state))
	default:
	}
	w.next.states.Add(w.meter, w.state)
	w.next.rows = []row{{span: span{start, start + 1}}}
	w.next.counts = ways.Counts{Limbs: []big.Word{1}, Width: 1}
}

// run is walk for a whole question.
func (w *walker) run() {
	w.walk()
	if errors.Is(w.meter.Err(), budget.ErrFull) && !w.refused {
		w.explain()
	}
}

// walk goes on until every deal has its answers or has been dropped.
func (w *walker) walk() {
	for ; len(w.next.rows) > 0 && w.meter.Err() == nil; w.step++ {
		start := w.meter.Work()
		w.startStep()
		for r := range w.now.rows {
			w.visit(int32(r))
			if w.isTimeToForesee() {
				w.foresee()
			}
			if w.meter.Err() != nil {
				return
			}
		}
		if parts := w.partsNeeded(); parts > 1 {
			w.finishInParts(parts)
			return
		}
		w.flush()
		w.record.keep(w)
		w.left -= w.copies()
		w.extrapolate(w.meter.Work() - start)
	}
}

// copies returns the number of cards in this step's kind. After the last, it is 0.
func (w *walker) copies() int {
	if w.step == len(w.Copies) {
		return 0
	}
	return w.Copies[w.step]
}

func (w *walker) startStep() {
	w.now, w.next = w.next, w.now
	w.next.states.TakeIndex(&w.now.states)
	w.next.rows = w.next.rows[:0]
	w.next.counts = ways.Counts{Limbs: w.next.counts.Limbs[:0], Width: w.widthFor(w.Size() - w.left + w.copies())}
	w.forgetMoves()
	occupied := span{math.MaxInt32, 0}
	for r := range w.now.rows {
		w.now.trim(r)
		if w.now.rows[r].len() > 0 {
			occupied = occupied.cover(w.now.rows[r].span)
		}
	}
	w.meter.Spend(500 + 4*len(w.now.rows))
	if w.owed != nil {
		w.startOwedStep(occupied)
	}
}

// widthFor returns the limbs that hold the ways to share out so many of the cards.
func (w *walker) widthFor(cards int) int {
	places := len(w.Owed) // where a card can go
	if question.Total(w.Owed) < w.Size() {
		places++
	}
	size := float64(w.deals.BitLen())
	switch {
	case w.Layout == TotalColumns: // It has whole deals in its answered row.
	case w.Replace: // Each roll is one of these cards, or is not yet made.
		size = min(size, float64(question.Total(w.Owed))*math.Log2(float64(cards)+1)+2)
	default:
		size = min(size, float64(cards)*math.Log2(float64(max(places, 1)))+2)
	}
	return ways.WidthFor(int(size))
}

func (s span) cover(other span) span { return span{min(s.from, other.from), max(s.to, other.to)} }

// trim drops the empty cells at both ends of a row.
func (l *layer) trim(r int) {
	row := &l.rows[r]
	for row.len() > 0 && l.counts.IsZero(row.first) {
		row.from++
		row.first++
	}
	for row.len() > 0 && l.counts.IsZero(row.first+row.len()-1) {
		row.to--
	}
}

// cell returns the place of a row's column among the counts.
func (r row) cell(column int32) int { return r.first + int(column-r.from) }

func (w *walker) visit(r int32) {
	if w.now.rows[r].len() == 0 {
		return
	}
	w.now.states.Load(int(r), w.state)
	answered, last := w.machine.Answered(w.state), w.step == len(w.Copies)
	switch {
	case answered && (last || w.diagram == nil):
		w.finish(r)
	case last:
		w.meter.Fail(question.ErrOverflow)
	case w.Layout == TotalColumns:
		w.spreadOverTotals(r)
	case w.owed != nil:
		w.spreadOverOwedColumns(r)
	default:
		w.spread(r)
	}
}

// edgeWork returns about the cost of following a move.
func (w *walker) edgeWork() int {
	if w.Layout == OneColumn && w.alike != nil { // Each state is sorted too.
		return 2 * w.machine.Work()
	}
	return w.machine.Work()
}

// batchEdges is how many edges OneColumn gathers before it adds their counts.
const batchEdges = 1 << 12

// spread makes every move from a row that has the owed cards in its state.
func (w *walker) spread(r int32) {
	moves := w.movesOfState()
	for i := moves.from; i < moves.to && w.meter.Spend(w.edgeWork()); i++ {
		reached := span{0, 1}
		if w.diagram != nil {
			reached = w.reach(w.now.rows[r], w.diagramBands(i))
		}
		if reached.len() <= 0 {
			continue
		}
		copy(w.changed, w.state)
		alive := w.machine.Advance(w.changed, w.step, w.take(w.moves[i]), nil)
		if !alive {
			continue
		}
		if w.alike != nil {
			w.machine.Sort(w.changed, w.from)
		}
		w.link(edge{from: r, to: w.rowOf(w.changed), move: i}, reached)
	}
	if w.Layout == OneColumn && !w.isSampler && len(w.edges) > batchEdges {
		w.flush()
		w.edges = w.edges[:0]
		if len(w.lists) > maxListed {
			w.forgetMoves()
		}
	}
}

// rowOf returns the row of the next layer that has a state, or −1 if the meter fails.
func (w *walker) rowOf(state []int) int32 {
	r, fresh := w.next.states.Add(w.meter, state)
	if !fresh {
		return int32(r)
	}
	if w.Layout == SortedOwedColumns && !w.machine.Symmetric(state) {
		w.meter.Fail(budget.ErrUnsuitable)
	}
	if !budget.Append(w.meter, &w.next.rows, row{span: span{math.MaxInt32, 0}}) {
		return -1
	}
	return int32(r)
}

// link adds an edge, and widens its target to the columns that it reaches.
func (w *walker) link(e edge, reached span) {
	if e.to < 0 || !budget.Append(w.meter, &w.edges, e) {
		return
	}
	target := &w.next.rows[e.to]
	target.span = target.cover(reached)
	w.record.noteOrder(w)
	w.scout.noteEdge(w, e)
}

// fill returns s with a length of n, and x in every place.
func fill[T any](m *budget.Meter, s []T, n int, x T) []T {
	s = s[:0]
	if !budget.Grow(m, &s, n) {
		return nil
	}
	s = s[:n]
	for i := range s {
		s[i] = x
	}
	return s
}
