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
		flow{stage: &w.stage, before: w.now, after: w.next}.alongAll(w.meter)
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

// minParallelWork is the least work that is worth starting goroutines for
// (BenchmarkGuandanFourHands).
const minParallelWork = 150_000

func (f flow) alongAll(meter *budget.Meter) {
	cells := int64(0)
	for _, e := range f.edges {
		cells += int64(f.before.rows[e.from].len())
	}
	if cells*int64(f.after.counts.Width) < minParallelWork {
		f.alongShare(0, 1, meter)
		return
	}
	// One core also gets two workers, so that a turn of a race ends in the same place on any machine.
	f.alongAllTogether(max(budget.Workers(), 2), meter)
}

func (f flow) alongAllTogether(workers int, meter *budget.Meter) {
	meter.Together(workers, func(w budget.Worker) { f.alongShare(w.Index, workers, w.Meter) })
}

// alongShare takes the edges of one worker. Each row that is added to has one worker,
// so no cell needs a lock.
func (f flow) alongShare(worker, workers int, meter *budget.Meter) {
	var adder ways.Adder
	for _, e := range f.edges {
		row := e.to
		if f.backward {
			row = e.from
		}
		if workers > 1 && uint32(row)%uint32(workers) != uint32(worker) {
			continue
		}
		if !f.along(e, &adder, meter) {
			return
		}
	}
}

// maxUnreportedWork is the most that is done on an edge before the meter hears of it.
const maxUnreportedWork = 1 << 14

// oneCell has the bands of every move in OneColumn.
var oneCell = []band{{span: span{0, 1}, weight: none}}

func (f flow) along(e edge, adder *ways.Adder, meter *budget.Meter) bool {
	from, to := &f.before.rows[e.from], &f.after.rows[e.to]
	m := &f.moves[e.move]
	bands := oneCell
	if m.bands.from != none {
		bands = f.bands[m.bands.from:m.bands.to]
	}
	var factor []big.Word
	if m.weight != none {
		factor = f.weights.At(m.weight)
	}
	source, target := &f.before.counts, &f.after.counts
	if f.backward {
		source, target = target, source
	}
	work := 10
	for i := range bands {
		r := &bands[i]
		first := max(r.from, from.from, to.from-r.shift)
		n := int(min(r.to, from.to, to.to-r.shift) - first)
		if n <= 0 {
			continue
		}
		x, z := from.cell(first), to.cell(first+r.shift)
		if f.backward {
			x, z = z, x
		}
		if len(factor) == 1 {
			ways.AddTimesLimb(target, z, source, x, n, factor[0])
			work += 5 + n*target.Width
			continue
		}
		for cell := range n {
			long := factor
			if r.weight != none {
				long = f.weights.At(r.weight + first - r.from + int32(cell))
			}
			adder.AddProduct(target.At(z+cell), source.At(x+cell), long)
			work += 10 + source.Width*len(long)
			if work < maxUnreportedWork {
				continue
			}
			if !meter.Spend(work) {
				return false
			}
			work = 0
		}
	}
	return meter.Spend(work)
}
