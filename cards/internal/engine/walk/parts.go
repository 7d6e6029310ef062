package walk

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// The layers of a bridge auction swell in the middle of each suit, and shrink again at its end. Counts
// only ever add up, so a layer that does not fit can go to the end of the walk a part of its rows at
// a time. That repeats only the rows that several parts lead to.

// maxPasses is the most times that the end of a walk is made.
const maxPasses = 12

// mostParts returns how many parts a layer can be taken in.
func (w *walker) mostParts() float64 {
	if w.Layout != SplitColumns || w.isSampler {
		return 1
	}
	return maxPasses
}

// partsNeeded returns how many parts the next layer has to be taken in.
func (w *walker) partsNeeded() int {
	if w.mostParts() == 1 {
		return 1
	}
	cells := 0.0
	for _, r := range w.next.rows {
		cells += float64(r.len())
	}
	bytes := cells * float64(budget.Bytes[big.Word](w.next.counts.Width))
	room := float64(w.meter.Free() + budget.Bytes[big.Word](cap(w.next.counts.Limbs)))
	if 2*bytes <= room { // The layer after it needs as much.
		return 1
	}
	parts := 3*bytes/room + 1
	if parts*float64(w.passes) > maxPasses {
		w.meter.WouldFit(3 * bytes)
		w.meter.Fail(budget.ErrFull)
		return 1
	}
	return int(parts)
}

// finishInParts takes the place of the flush of this step, and of all the later steps.
func (w *walker) finishInParts(parts int) {
	all, width := w.next.rows, w.next.counts.Width
	w.meter.Release(budget.Bytes[big.Word](cap(w.next.counts.Limbs)))
	w.next.counts.Limbs = nil
	p := w.fork()
	p.totals, p.passes = w.totals, w.passes*parts
	for part := 0; part < parts && w.meter.Err() == nil; part++ {
		from, to := len(all)*part/parts, len(all)*(part+1)/parts
		p.next.rows = fill(w.meter, p.next.rows, len(all), row{})
		if w.meter.Err() != nil {
			return
		}
		copy(p.next.rows[from:], all[from:to])
		p.next.counts.Limbs, p.next.counts.Width = p.next.counts.Limbs[:0], width
		if p.placeRows() {
			flow{stage: &w.stage, before: w.now, after: p.next}.alongAll(w.meter)
		}
		p.next.rows = slices.Delete(p.next.rows[:to], 0, from)
		p.next.states.Reset()
		for r := from; r < to; r++ {
			w.next.states.Load(r, w.state)
			p.next.states.Add(w.meter, w.state)
		}
		p.step, p.left = w.step+1, w.left-w.copies()
		p.walk()
	}
}
