package walk

import (
	"math"
	"math/big"
	"math/rand/v2"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// A long walk should know how long it will be, and one that cannot fit should say so before it has
// spent its budget. So now and then it sends a scout ahead: the same walk, which visits only some
// random rows of each layer. If those nearly all lead to different rows, the next layer is far larger
// than what the scout has seen of it.
//
// Ecologists count species in the same way. With f₁ rows reached once and f₂ reached twice, about
// f₁²/(2·f₂) or more have not been reached: this is Chao's estimator.

// These are amounts of work, in rough nanoseconds.
const (
	firstScout     = 30_000_000
	leastScoutWork = 15_000_000
	columnsScout   = 700_000_000 // Columns get no scout before this, since they seldom fill the budget slowly.
)

// A forecast is what a scout has found, for the whole walk.
type forecast struct{ work, bytes float64 }

// foresee tells the meter how much work is left, or fails it if the walk will not fit. It is called
// ever less often, and once more when the meter's patience runs out.
func (w *walker) foresee() {
	m := w.meter
	done, elapsed := m.Work()-w.started, m.Elapsed()
	if w.Layout != OneColumn && elapsed < columnsScout {
		w.nextScout = done + firstScout
		return
	}
	f := w.forecast(max(done/4, leastScoutWork))
	w.nextScout = max(6*done, int64(min(f.work/4, budget.Patience)))
	if elapsed < budget.Patience {
		w.nextScout = min(w.nextScout, done+max((budget.Patience-elapsed)*done/elapsed, done/2))
	}
	left := f.work - float64(done)
	if elapsed/budget.Patience == 1 && left > budget.Patience {
		f.bytes *= 1.5 // Chao's estimate is low.
	}
	if f.bytes > float64(m.Limit()) {
		m.Fail(budget.ErrFull)
	}
	m.Expect(left)
}

// explain tells the meter what budget a walk needs, once it has passed this one.
func (w *walker) explain() {
	const margin = 3 // A forecast is low, and arrays need room to grow.
	work := min((w.meter.Work()-w.started)/4+2*leastScoutWork, budget.Patience/8)
	*w = *w.fork() // This frees its layers.
	w.meter.Aside(func() { w.meter.WouldFit(margin * w.forecast(work).bytes) })
}

// A scout is a walker that visits only a sample of the rows.
type scout struct {
	reached []reached // by row of the next layer
	work    int64     // of the edges of this step
}

// reached has the number of rows that lead to one, and the last of them.
type reached struct{ times, from int32 }

func (s *scout) noteEdge(w *walker, e edge) {
	if s == nil {
		return
	}
	if int(e.to) == len(s.reached) {
		budget.Append(w.meter, &s.reached, reached{from: none})
	}
	if int(e.to) < len(s.reached) && s.reached[e.to].from != e.from {
		s.reached[e.to] = reached{s.reached[e.to].times + 1, e.from}
	}
	s.work += int64(w.edgeWork() + w.now.rows[e.from].len()*w.next.counts.Width)
}

// forecast sends a scout that may do about so much work.
func (w *walker) forecast(work int64) (f forecast) {
	m := w.meter
	m.Borrow(func() {
		_ = m.Try(budget.Unlimited, func() { // A scout that has no room to finish has still seen something.
			s := w.fork()
			s.scout = &scout{}
			s.begin()
			s.scoutAhead(work/int64(len(w.Copies)+1), &f)
		})
	})
	return f
}

func (w *walker) scoutAhead(stepWork int64, f *forecast) {
	rng := rand.New(rand.NewPCG(1, 1)) // The same question always gets the same verdict.
	rows, layerBytes, kept := 1.0, 0.0, 0.0
	for ; len(w.next.rows) > 0 && w.meter.Err() == nil; w.step++ {
		w.startStep()
		w.scout.reached, w.scout.work = w.scout.reached[:0], 0
		visited := 0.0
		for _, r := range rng.Perm(len(w.now.rows)) {
			if w.scout.work > stepWork || w.meter.Err() != nil {
				break
			}
			w.visit(int32(r))
			visited++
		}
		if w.meter.Err() != nil || len(w.next.rows) == 0 {
			return
		}
		share := min(visited/rows, 1)
		rows = estimateRows(w.scout.reached, share)
		f.work += float64(w.scout.work) / share

		before, edgeBytes := layerBytes, float64(budget.Bytes[edge](len(w.edges)))/share
		layerBytes = rows * w.rowBytes()
		switch {
		case w.isSampler:
			kept += edgeBytes + rows*float64(budget.Bytes[row](1))
			edgeBytes = 0
		case w.Layout == OneColumn:
			edgeBytes = 0
		}
		f.bytes = max(f.bytes, before+layerBytes+edgeBytes+kept)
		w.flush()
		w.left -= w.copies()
	}
}

// rowBytes returns the mean memory of a row of the next layer.
func (w *walker) rowBytes() float64 {
	cells := 0.0
	for _, r := range w.next.rows {
		cells += float64(max(r.len(), 0))
	}
	if w.canGoInParts() {
		cells /= maxPasses
	}
	cellBytes := cells * float64(budget.Bytes[big.Word](w.next.counts.Width))
	const indexBytes = 24
	return cellBytes/float64(len(w.next.rows)) + float64(budget.Bytes[row](1)) + indexBytes + float64(len(w.state))
}

// estimateRows returns the rows of a layer, from those that a share of the layer before has reached.
// It errs on the low side, since by chance a sample reaches more or fewer rows twice.
func estimateRows(rows []reached, share float64) float64 {
	var once, twice float64
	for _, r := range rows {
		switch r.times {
		case 1:
			once++
		case 2:
			twice++
		}
	}
	twice += 2*math.Sqrt(twice) + 2
	return float64(len(rows)) + once*once*(1-share)/(2*twice*(1-share)+once*share)
}
