package walk

import (
	"math"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// A run says that a move takes some neighbouring columns to neighbouring columns
// of the next layer. The runs of a move are in ascending order.
type run struct {
	span
	shift int32 // from a column to the one that it goes to
	// With replacement each column has a weight of its own. This is that of the first,
	// and the others follow it. It is none if the weight of the move applies.
	weight int32
}

// addRun adds a column to the runs that start at first.
func (w *walker) addRun(first int, from, to, weight int32) {
	if n := len(w.runs); n > first {
		if last := &w.runs[n-1]; last.to == from && last.shift == to-from {
			last.to++
			return
		}
	}
	budget.Append(w.meter, &w.runs, run{span{from, from + 1}, to - from, weight})
	if len(w.runs) > maxIndex {
		w.meter.Fail(budget.ErrFull)
	}
}

// diagramRuns returns the runs of a move, where the columns are the nodes of a diagram.
func (w *walker) diagramRuns(i int32) span {
	m := &w.moves[i]
	if m.runs.from != none {
		return m.runs
	}
	split := w.diagram.Split(w.step, w.take(*m))
	for len(w.splitRuns) <= split {
		w.splitRuns = append(w.splitRuns, span{none, none})
	}
	if w.splitRuns[split].from == none {
		first := len(w.runs)
		for node := range w.diagram.Nodes(w.step) {
			if next := w.diagram.Next(w.step, node, split); next >= 0 {
				w.addRun(first, int32(node), int32(next), none)
			}
		}
		w.meter.Spend(5 * w.diagram.Nodes(w.step))
		w.splitRuns[split] = span{int32(first), int32(len(w.runs))}
	}
	m.runs = w.splitRuns[split]
	return m.runs
}

func (s span) within(other span) span { return span{max(s.from, other.from), min(s.to, other.to)} }

// reach returns the columns that some runs take a row to.
func (w *walker) reach(from row, runs span) span {
	reached := span{math.MaxInt32, 0}
	for _, r := range w.runs[runs.from:runs.to] {
		if part := r.within(from.span); part.len() > 0 {
			reached = reached.cover(span{part.from + r.shift, part.to + r.shift})
		}
	}
	w.meter.Spend(2 * runs.len())
	return reached
}
