package walk

import (
	"math"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// A band says that a move takes some neighbouring columns to neighbouring columns
// of the next layer. The bands of a move are in ascending order.
type band struct {
	span
	shift int32 // from a column to the one that it goes to
	// With replacement each column has a weight of its own. This is that of the first,
	// and the others follow it. It is none if the weight of the move applies.
	weight int32
}

// addBand adds a column to the bands that start at first.
func (w *walker) addBand(first int, from, to, weight int32) {
	if n := len(w.bands); n > first {
		if last := &w.bands[n-1]; last.to == from && last.shift == to-from {
			last.to++
			return
		}
	}
	budget.Append(w.meter, &w.bands, band{span{from, from + 1}, to - from, weight})
	if len(w.bands) > maxIndex {
		w.meter.Fail(budget.ErrFull)
	}
}

// diagramBands returns the bands of a move, where the columns are the nodes of a diagram.
func (w *walker) diagramBands(i int32) span {
	m := &w.moves[i]
	if m.bands.from != none {
		return m.bands
	}
	split := w.diagram.Split(w.step, w.take(*m))
	for len(w.splitBands) <= split {
		w.splitBands = append(w.splitBands, span{none, none})
	}
	if w.splitBands[split].from == none {
		first := len(w.bands)
		for node := range w.diagram.Nodes(w.step) {
			if next := w.diagram.Next(w.step, node, split); next >= 0 {
				w.addBand(first, int32(node), int32(next), none)
			}
		}
		w.meter.Spend(5 * w.diagram.Nodes(w.step))
		w.splitBands[split] = span{int32(first), int32(len(w.bands))}
	}
	m.bands = w.splitBands[split]
	return m.bands
}

func (s span) within(other span) span { return span{max(s.from, other.from), min(s.to, other.to)} }

// reach returns the columns that some bands take a row to.
func (w *walker) reach(from row, bands span) span {
	reached := span{math.MaxInt32, 0}
	for _, r := range w.bands[bands.from:bands.to] {
		if part := r.within(from.span); part.len() > 0 {
			reached = reached.cover(span{part.from + r.shift, part.to + r.shift})
		}
	}
	w.meter.Spend(2 * bands.len())
	return reached
}
