package walk

import (
	"math"
	"math/big"
	"math/rand/v2"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/question"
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
	firstScout     = 5_000_000
	leastScoutWork = 1_000_000
	roughWork      = 200_000_000 // A forecast of more than this has come from thin samples, and is low.
	explainWork    = 60_000_000
	columnsScout   = 700_000_000 // Columns get no scout before this, since they seldom fill the budget slowly.
)

// foresight is what a walker needs to look ahead.
type foresight struct {
	scout     *scout  // It is nil unless the walker is one.
	started   int64   // the meter's work before the walk
	nextScout int64   // the walk's own work at which it next looks
	foreseen  float64 // the work that it last expected
	overdue   bool    // It has looked since the meter's patience ran out.
	refused   bool    // by a forecast
}

// A forecast is what a scout has found, by step.
type forecast []struct{ work, layer, bytes float64 }

// extrapolate is a forecast that needs no scout. Layers tend to grow up to the middle of a walk and then
// shrink, so the steps from here to the mirror of this one should each take at least as long as it did.
func (w *walker) extrapolate(stepWork int64) {
	if steps := len(w.Copies) - 2*w.step - 1; steps > 0 {
		w.meter.Expect(float64(stepWork) * float64(steps))
	}
}

// isTimeToForesee is true ever less often, and once more when the meter's patience runs out.
func (w *walker) isTimeToForesee() bool {
	done := w.meter.Work() - w.started
	if done < firstScout || w.passes > 1 || w.Layout != OneColumn && w.meter.Elapsed() < columnsScout {
		return false
	}
	return done > w.nextScout || !w.overdue && w.meter.Outlasts(0)
}

// foresee tells the meter how much work is left, or fails it if the walk will not fit.
func (w *walker) foresee() {
	m := w.meter
	done := m.Work() - w.started
	w.overdue = m.Outlasts(0)
	work, bytes := w.forecast(w.scoutWork()).ahead(w.step, w.now.bytes(w))
	w.nextScout = 6 * done
	if work > 2*w.foreseen && work > 40*float64(w.scoutWork()) { // A larger scout would still cost little, and might find more.
		w.nextScout = done
	}
	w.foreseen = max(w.foreseen, work)
	if bytes*w.margin(work) > float64(m.Limit()) {
		w.refused = true
		m.WouldFit(w.wouldFit(bytes))
		m.Fail(budget.ErrFull)
	}
	if work > roughWork {
		work *= doubt
	}
	m.Expect(work)
}

// doubt is how many times its forecast a walk may well need. Chao's estimate is low, and arrays need room to grow.
const doubt = 2.5

// margin returns how many times its forecast must fit in the budget, for a walk with so much work left.
func (w *walker) margin(work float64) float64 {
	switch m := w.meter; {
	case !m.Outlasts(work), !m.IsPrompt(), work < float64(m.Patience())/4:
		return 1
	case w.Fallback: // It has had little time to look ahead.
		return 4 * doubt
	}
	return doubt
}

// wouldFit turns a forecast into advice, which had better be high than low.
func (w *walker) wouldFit(bytes float64) float64 { return 4 * doubt * bytes * math.Sqrt(w.mostParts()) }

// ahead returns the work after a step, and the most memory from it on. The later layers are taken to
// differ from the forecast as the real one before that step does.
func (f forecast) ahead(step int, layer float64) (work, bytes float64) {
	if step >= len(f) {
		return 0, layer
	}
	for _, later := range f[step:] {
		work, bytes = work+later.work, max(bytes, later.bytes)
	}
	scale := 1.0
	if step > 0 {
		scale = layer / f[step-1].layer
	}
	return (work - f[step].work/2) * max(scale, 1), bytes * scale
}

// scoutWork returns a small share of what the walk has done, or of what it was last expected to do.
func (w *walker) scoutWork() int64 {
	work := max(float64(w.meter.Work()-w.started)/8, w.foreseen/20)
	return int64(min(max(work, leastScoutWork), float64(w.meter.Patience())/8))
}

// explainBytes is what a scout may hold to explain a refusal, if the budget is less. One that may add to
// the states of a Fold keeps to the budget, since those last.
const explainBytes = 16 << 20

// explain tells the meter what budget a walk needs, once it has passed this one.
func (w *walker) explain() {
	if w.meter.Lasting() > w.meter.Limit()/2 { // The states of a Fold leave a scout no room.
		return
	}
	work, step, layer := max(2*w.scoutWork(), explainWork), w.step, w.now.bytes(w)
	// The answers and the states of a Fold grow with the rows.
	besides := 1 + float64(w.meter.Lasting()+w.totals.Bytes())/(layer+w.next.bytes(w)+1)
	*w = *w.fork() // This frees its layers.
	room := int64(explainBytes)
	if w.Uses(question.Fold) {
		room = 0
	}
	w.meter.Aside(room, func() {
		_, bytes := w.forecast(work).ahead(step, layer)
		w.meter.WouldFit(w.wouldFit(besides * bytes))
	})
}

// A scout is a walker that visits only a sample of the rows.
type scout struct {
	diagram *machine.Diagram // of a walk with SplitColumns
	parts   float64          // that its layers can be taken in

	reached []reached // by row of the next layer
	cells   int64     // about as many as those have
	edges   int64
	work    int64 // of the edges of this step
}

// reached has the number of rows that lead to one, and the last of them.
type reached struct{ times, from int32 }

func (s *scout) noteEdge(w *walker, e edge) {
	if s == nil {
		return
	}
	if int(e.to) == len(s.reached) {
		budget.Append(w.meter, &s.reached, reached{from: none})
		s.cells += int64(w.now.rows[e.from].len())
	}
	if int(e.to) < len(s.reached) && s.reached[e.to].from != e.from {
		s.reached[e.to] = reached{s.reached[e.to].times + 1, e.from}
	}
	s.edges++
	s.work += int64(w.edgeWork() + w.now.rows[e.from].len()*w.next.counts.Width)
}

// forecast sends a scout that may do about so much work.
func (w *walker) forecast(work int64) (f forecast) {
	m := w.meter
	m.Borrow(func() {
		_ = m.Try(4*work, func() { // A scout that cannot finish has still seen something.
			s := w.fork()
			s.scout = &scout{diagram: w.diagram, parts: w.mostParts()}
			if w.diagram != nil { // Its columns are known, so the scout needs only the rows.
				s.diagram, s.Layout = nil, OneColumn
			}
			s.begin()
			s.scoutAhead(work/int64(len(w.Copies)+1), &f)
		})
	})
	return f
}

func (w *walker) scoutAhead(stepWork int64, f *forecast) {
	rng := rand.New(rand.NewPCG(1, 1)) // The same question always gets the same verdict.
	room := float64(w.meter.Free()) / 8
	rows, layerBytes, kept := 1.0, 0.0, 0.0
	for ; len(w.next.rows) > 0 && w.meter.Err() == nil; w.step++ {
		w.startStep()
		w.scout.reached, w.scout.cells, w.scout.work, w.scout.edges = w.scout.reached[:0], 0, 0, 0
		visited := 0.0
		for _, r := range rng.Perm(len(w.now.rows)) {
			if w.scout.work > stepWork || w.meter.Err() != nil || visited > 0 && w.bytesFor(len(w.next.rows), float64(w.scout.cells)) > room {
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
		before, work, edges := layerBytes, float64(w.scout.work)/share, float64(w.scout.edges)/share
		edgeBytes := edges * float64(budget.Bytes[edge](1))
		layerBytes = w.next.bytes(w) * rows / float64(len(w.next.rows))
		switch d := w.scout.diagram; {
		case d != nil:
			layerBytes = w.bytesFor(1, float64(d.Nodes(w.step+1))/w.scout.parts) * rows
			work += edges * float64(d.Nodes(w.step)*w.next.counts.Width)
		case w.owed != nil && share < 1: // A row that has more edges would have more of the columns.
			layerBytes = max(layerBytes, w.bytesFor(1, float64(len(w.owed.next.lists)/w.hands)/2)*rows)
		}
		switch {
		case w.isSampler:
			kept += edgeBytes + rows*float64(budget.Bytes[row](1))
			edgeBytes = 0
		case w.Layout == OneColumn && w.scout.diagram == nil:
			edgeBytes = 0
		}
		*f = append(*f, forecast{{work, layerBytes, before + layerBytes + edgeBytes + kept}}...)
		w.flush()
		w.left -= w.copies()
	}
}

// bytes returns about the memory that a layer of a walk needs at once.
func (l *layer) bytes(w *walker) float64 {
	cells := 0.0
	for _, r := range l.rows {
		if r.to > r.from {
			cells += float64(r.len())
		}
	}
	return w.bytesFor(len(l.rows), cells/w.mostParts())
}

func (w *walker) bytesFor(rows int, cells float64) float64 {
	const rowBytes = 40 // with its place in the index, but not its state
	return float64(rows)*float64(rowBytes+len(w.state)) + cells*float64(budget.Bytes[big.Word](w.next.counts.Width))
}

// estimateRows returns the rows of a layer, from those that a share of the layer before has reached.
// It errs on the low side, since by chance a sample reaches more or fewer rows twice.
func estimateRows(rows []reached, share float64) float64 {
	if share == 1 {
		return float64(len(rows))
	}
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
