package machine

import (
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/intern"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A Diagram is a machine with all its moves worked out: a multi-valued decision diagram,
// with a level of nodes before each step and one after the last. The start is node 0.
//
// A machine only has bounds, so it keeps some states that are hopeless, and some
// that differ in nothing that will matter. A diagram is built forward and then
// minimized backward, and has neither.
type Diagram struct {
	levels []level
}

type level struct {
	// A split has the number Σ take[hand]·stride[hand]. Where the kind makes no
	// difference, the strides are 0.
	strides []int
	splits  int
	next    []int32 // by node and split

	answers []int // by node: its row in values, or −1 if it is not answered
	values  [][]int
	bounds  []bounds // by node: of the first stat
}

type bounds struct{ low, high int }

// These stand in place of a next node.
const (
	Failed     = -1 // The condition cannot hold any more.
	impossible = -2 // No deal has this split here.
)

// Nodes returns the number of nodes before a step. If there are none before the
// first, no deal meets the condition.
func (d *Diagram) Nodes(step int) int { return len(d.levels[step].answers) }

// Split returns a number for a split of a step's kind. Splits with the same
// number lead every node to the same place.
func (d *Diagram) Split(step int, take []int) int {
	split := 0
	for hand, stride := range d.levels[step].strides {
		split += take[hand] * stride
	}
	return split
}

// Next returns the node that a split leads to, or a negative number if there is none.
func (d *Diagram) Next(step, node, split int) int {
	l := &d.levels[step]
	return int(l.next[node*l.splits+split])
}

// Answers returns the stats at a node of the last level.
func (d *Diagram) Answers(node int) []int {
	l := &d.levels[len(d.levels)-1]
	return l.values[l.answers[node]]
}

// NewDiagram works out a question with no sum that may overflow. If it does not
// track the owed cards, it also has paths that give a hand too many or too few.
// If the meter fails, it returns nil.
func NewDiagram(q *question.Question, trackOwed bool, meter *budget.Meter) *Diagram {
	m := New(q, Options{TrackOwed: trackOwed}, meter)
	if m == nil {
		return nil
	}
	e := explorer{q: q, machine: m, meter: meter, left: q.Size(), state: m.Start(), changed: m.Start()}
	e.now, e.next = &intern.Table{}, &intern.Table{}
	e.now.Add(meter, e.state)
	d := &Diagram{levels: make([]level, len(q.Copies)+1)}
	for step := range d.levels {
		if !e.explore(step, &d.levels[step]) {
			return nil
		}
	}
	d.minimize(meter)
	if meter.Err() != nil {
		return nil
	}
	return d
}

// An explorer finds the states of a machine, level by level.
type explorer struct {
	q              *question.Question
	machine        *Machine
	meter          *budget.Meter
	left           int // the cards of the later steps, and the unread ones
	now, next      *intern.Table
	state, changed []int
}

// explore fills in a level, with a node for each state.
func (e *explorer) explore(step int, l *level) bool {
	var takes [][]int
	if step < len(e.q.Copies) {
		e.left -= e.q.Copies[step]
		takes = e.listSplits(step, l)
	}
	nodes := e.now.Len()
	if !e.meter.Hold(int64(nodes) * (4*int64(l.splits) + 64)) {
		return false
	}
	l.next, l.answers = make([]int32, 0, nodes*l.splits), make([]int, nodes)
	for node := range nodes {
		e.now.Load(node, e.state)
		l.answers[node] = -1
		if e.machine.Answered(e.state) {
			l.answers[node] = len(l.values)
			l.values = append(l.values, slices.Clone(e.machine.Answers(e.state)))
		}
		for _, take := range takes {
			l.next = append(l.next, int32(e.follow(step, take, l.answers[node] >= 0)))
		}
		if e.meter.Err() != nil {
			return false
		}
	}
	if e.machine.owedAt < 0 {
		e.sortNext(l)
	}
	e.now, e.next = e.next, e.now
	e.next.Reset()
	return e.meter.Err() == nil
}

// listSplits returns the splits of a step by their numbers, with nil for those
// that no deal has.
func (e *explorer) listSplits(step int, l *level) [][]int {
	hands := len(e.q.Owed)
	l.strides, l.splits = make([]int, hands), 1
	if e.machine.owedAt < 0 && e.machine.Enough(step) == 0 {
		return [][]int{make([]int, hands)}
	}
	for hand, owed := range e.q.Owed {
		choices := e.q.Most(step, owed) + 1
		if !e.meter.Hold(int64(l.splits) * int64(choices) * int64(24+8*hands)) {
			return nil
		}
		l.strides[hand] = l.splits
		l.splits *= choices
	}
	takes := make([][]int, l.splits)
	undealt := e.q.Size() - question.Total(e.q.Owed)
	for split := range takes {
		take := make([]int, hands)
		for hand, owed := range e.q.Owed {
			take[hand] = split / l.strides[hand] % (e.q.Most(step, owed) + 1)
		}
		spare := e.q.Copies[step] - question.Total(take)
		if e.q.Replace || 0 <= spare && spare <= undealt {
			takes[split] = take
		}
	}
	return takes
}

// follow returns the node that a split leads to from e.state.
func (e *explorer) follow(step int, take []int, answered bool) int {
	tracksOwed := e.machine.owedAt >= 0
	if take == nil || !answered && tracksOwed && !e.q.CanTake(e.machine.Owed(e.state), take, e.left) {
		return impossible
	}
	copy(e.changed, e.state)
	alive := e.meter.Spend(e.machine.Work())
	if alive && !answered {
		alive = e.machine.Advance(e.changed, step, take, e.q.Owed)
	}
	if !alive {
		return Failed
	}
	if tracksOwed && e.machine.Answered(e.changed) {
		clear(e.machine.Owed(e.changed)) // All the states with one answer are then one node.
	}
	node, _ := e.next.Add(e.meter, e.changed)
	return node
}

// sortNext renumbers the next level in the order of its states. A split then
// tends to lead neighbouring nodes to neighbouring nodes, and their counts can be
// moved in one loop.
func (e *explorer) sortNext(l *level) {
	order := make([]int, e.next.Len())
	for node := range order {
		order[node] = node
	}
	slices.SortFunc(order, e.next.Compare)
	e.now.Reset()
	for _, node := range order {
		e.next.Load(node, e.state)
		e.now.Add(e.meter, e.state)
	}
	e.now, e.next = e.next, e.now
	l.renumberNext(question.Inverse(order))
}

func (l *level) renumberNext(number []int) {
	for i, node := range l.next {
		if node >= 0 {
			l.next[i] = int32(number[node])
		}
	}
}

// minimize goes back from the last level. It drops the nodes from which every deal
// fails, and merges those whose splits lead to the same places.
func (d *Diagram) minimize(meter *budget.Meter) {
	last := &d.levels[len(d.levels)-1]
	last.bounds = make([]bounds, len(last.answers))
	for node, answer := range last.answers {
		if values := last.values[answer]; len(values) > 0 {
			last.bounds[node] = bounds{values[0], values[0]}
		}
	}
	var rows intern.Table
	for step := len(d.levels) - 2; step >= 0 && meter.Err() == nil; step-- {
		number := d.levels[step].merge(&d.levels[step+1], &rows, meter)
		if step > 0 {
			d.levels[step-1].renumberNext(number)
		}
	}
}

// merge minimizes one level, and returns the new number of each node.
func (l *level) merge(after *level, rows *intern.Table, meter *budget.Meter) []int {
	rows.Reset()
	number, row := make([]int, len(l.answers)), make([]int, l.splits)
	next := l.next
	l.next, l.answers, l.values = l.next[:0], l.answers[:0], nil
	for node := range number {
		b := bounds{math.MaxInt, math.MinInt}
		for split := range row {
			row[split] = int(next[node*l.splits+split])
			if row[split] >= 0 {
				b = bounds{min(b.low, after.bounds[row[split]].low), max(b.high, after.bounds[row[split]].high)}
			}
		}
		number[node] = Failed
		if b.low > b.high || !meter.Spend(50+5*len(row)) {
			continue
		}
		merged, fresh := rows.Add(meter, row)
		number[node] = merged
		if fresh {
			for _, target := range row {
				l.next = append(l.next, int32(target))
			}
			l.answers, l.bounds = append(l.answers, -1), append(l.bounds, b)
		}
	}
	return number
}

// A diagramPart runs the body of an Of from its diagram. Its slot is the node.
type diagramPart struct {
	*Diagram
	pool, slot int
}

func (p *diagramPart) advance(state []int, mv *move) (low, high int) {
	node := p.Next(mv.step, state[p.slot], mv.taken[p.pool])
	state[p.slot] = node
	b := p.levels[mv.step+1].bounds[node]
	return b.low, b.high
}

type diagramUse struct {
	body *question.Term
	room int
}

// maxDiagramWork is the most that is spent on the diagram of one pool. A body
// with more states than that allows is run as it is.
const maxDiagramWork = 30_000_000

// diagram returns the diagram of the body of an Of, or nil if it is to have none.
func (c *compiler) diagram(of *question.Term) *Diagram {
	if !c.options.Diagrams || of.MayOverflow() {
		return nil
	}
	use := diagramUse{of.Kids[0], c.q.Room(of.Hands)}
	for other, d := range c.diagrams { // Alike hands must agree, even on having none.
		if other.room == use.room && question.Equal(other.body, use.body) {
			return d
		}
	}
	var d *Diagram
	_ = c.meter.Try(maxDiagramWork, func() { d = NewDiagram(c.q.OnePool(of), true, c.meter) })
	c.diagrams[use] = d
	for kind := range c.enough {
		c.reads(kind, math.MaxInt)
	}
	return d
}
