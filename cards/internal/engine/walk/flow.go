package walk

import (
	"math"
	"math/big"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// flush gives the new rows their cells, and adds the counts along the edges.
func (w *walker) flush() {
	if len(w.edges) > 0 && w.placeRows() {
		(&flow{stage: &w.stage, before: w.now, after: w.next}).alongAll(w.meter)
	}
}

// placeRows makes room for the counts of the rows that have none yet. Only
// OneColumn does so more than once in a step, since only its rows never widen.
func (w *walker) placeRows() bool {
	counts := &w.next.counts
	placed := len(counts.Limbs) / counts.Width
	cells := int64(placed)
	for r := placed; r < len(w.next.rows); r++ {
		w.next.rows[r].first = int(cells)
		cells += int64(w.next.rows[r].len())
	}
	if cells*int64(counts.Width) > math.MaxInt/16 {
		w.meter.Fail(budget.ErrFull)
	}
	have, limbs := len(counts.Limbs), int(cells)*counts.Width
	if w.meter.Err() != nil || !budget.Grow(w.meter, &counts.Limbs, limbs-have) {
		return false
	}
	counts.Limbs = counts.Limbs[:limbs]
	clear(counts.Limbs[have:])
	return w.meter.Spend((limbs - have) / 2)
}

// A flow adds counts along the edges of a stage.
type flow struct {
	*stage
	before, after *layer
	backward      bool // The counts go from after to before.
}

// minSharedWork is the least work that is worth starting goroutines for
// (BenchmarkGuandanFourHands).
const minSharedWork = 150_000

func (f *flow) alongAll(meter *budget.Meter) {
	cells := int64(0)
	for _, e := range f.edges {
		cells += int64(f.before.rows[e.from].len())
	}
	workers := uint32(1)
	if cells*int64(f.after.counts.Width) > minSharedWork {
		workers = uint32(budget.Workers())
	}
	meter.Together(int(workers), func(worker budget.Worker) {
		var adder ways.Adder
		for _, e := range f.edges {
			// Each row that is added to has one worker, so no cell needs a lock.
			row := e.to
			if f.backward {
				row = e.from
			}
			if workers > 1 && uint32(row)%workers != uint32(worker.Index) {
				continue
			}
			if !f.along(e, &adder, worker.Meter) {
				return
			}
		}
	})
}

// maxRunWork is the most that is done between two looks at the meter.
const maxRunWork = 1 << 20

// oneCell has the runs of every move in OneColumn.
var oneCell = []run{{span: span{0, 1}, weight: none}}

func (f *flow) along(e edge, adder *ways.Adder, meter *budget.Meter) bool {
	from, to := f.before.rows[e.from], f.after.rows[e.to]
	m := &f.moves[e.move]
	var factor []big.Word
	if m.weight != none {
		factor = f.weights.At(m.weight)
	}
	runs := oneCell
	if m.runs.from != none {
		runs = f.runs[m.runs.from:m.runs.to]
	}
	work := 10
	for _, r := range runs {
		part := r.within(from.span).within(span{to.from - r.shift, to.to - r.shift})
		if part.len() <= 0 {
			continue
		}
		if r.weight != none {
			factor = f.weights.At(r.weight)
		}
		x := f.before.counts.Slice(from.cell(part.from), part.len())
		z := f.after.counts.Slice(to.cell(part.from+r.shift), part.len())
		if f.backward {
			x, z = z, x
		}
		if len(x.Limbs)*len(factor) > maxRunWork {
			addCellByCell(z, x, factor, adder, meter)
			continue
		}
		adder.AddTimes(z, x, factor)
		work += 5 + len(x.Limbs)*len(factor)
		if work > maxRunWork {
			if !meter.Spend(work) {
				return false
			}
			work = 0
		}
	}
	return meter.Spend(work)
}

func addCellByCell(z, x ways.Counts, factor []big.Word, adder *ways.Adder, meter *budget.Meter) {
	for i := 0; i < len(x.Limbs)/x.Width && meter.Spend(x.Width*len(factor)); i++ {
		adder.AddTimes(z.Slice(i, 1), x.Slice(i, 1), factor)
	}
}
