package walk

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/intern"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A Sampler draws uniformly from the deals that meet a condition. Nothing changes
// it once it is made.
//
// It has the record of a walk, in which each cell has been given the number of ways
// to finish the deal from there. A draw goes forward from the first cell, and takes
// each edge in proportion to the deals behind it. This is the recursive method of random
// generation, and it rejects no deal.
type Sampler struct {
	q      *question.Question
	layout Layout
	alike  [][]int
	deals  *big.Int
	record
}

// A record has all the steps of a walk. Its methods do nothing if it is nil.
type record struct {
	steps  []*recordedStep
	orders intern.Table // the ways in which Sort has moved the hands

	present recordedStep
}

type recordedStep struct {
	stage
	layer           // Its counts are of the ways to finish, and it has none if it was thinned out.
	orders  []int32 // by edge
	endings []ending
	left    int
}

// An ending is a cell that has its answers, with the ways to deal the other cards.
type ending struct{ row, column, weight int32 }

func (r *record) noteOrder(w *walker) {
	if r != nil && w.Layout == OneColumn && w.alike != nil {
		order, _ := r.orders.Add(w.meter, w.from)
		budget.Append(w.meter, &r.present.orders, int32(order))
	}
}

func (r *record) noteEnding(w *walker, e ending) {
	if r != nil {
		budget.Append(w.meter, &r.present.endings, e)
	}
}

// keep takes the stage and the rows of a step from the walker.
func (r *record) keep(w *walker) {
	if r == nil {
		return
	}
	step := r.present
	step.stage, step.rows, step.left = w.stage, w.now.rows, w.left
	r.steps = append(r.steps, &step)
	r.present, w.stage, w.now.rows = recordedStep{}, stage{}, nil
	w.meter.Hold(budget.Bytes[recordedStep](1))
}

// NewSampler returns a sampler for a plan with no stats. If the meter fails, the
// result means nothing.
func NewSampler(p Plan, meter *budget.Meter) *Sampler {
	s := &Sampler{q: p.Question, layout: p.Layout}
	w := newWalker(p, meter)
	if w == nil {
		return nil
	}
	w.record, w.isSampler = &s.record, true
	w.run()
	s.alike, s.deals = w.alike, w.totals.Sum()
	for _, l := range []*layer{w.now, w.next} {
		meter.Release(budget.Bytes[big.Word](cap(l.counts.Limbs)))
		*l = layer{}
	}
	if meter.Err() == nil && s.deals.Sign() > 0 {
		s.countBackward(w)
	}
	return s
}

// Deals returns the number of deals that meet the condition. It must not be changed.
func (s *Sampler) Deals() *big.Int { return s.deals }

// DrawWork returns about the cost of one deal.
func (s *Sampler) DrawWork() (work float64) {
	for _, step := range s.steps {
		work += 500 + 120*float64(len(step.edges))/float64(len(step.rows))
	}
	return work
}

// countBackward gives each cell its ways to finish.
func (s *Sampler) countBackward(w *walker) {
	limbs := make([]int, len(s.steps))
	for i, step := range s.steps {
		cells := 0
		for r := range step.rows {
			step.rows[r].first = cells
			cells += step.rows[r].len()
		}
		step.counts.Width = w.widthFor(step.left)
		limbs[i] = cells * step.counts.Width
	}
	thinned := s.thinOut(limbs, w.meter.Free())
	needed := float64(w.meter.Limit()-w.meter.Free()) + float64(budget.Bytes[big.Word](question.Total(limbs)))
	for i, step := range slices.Backward(s.steps) {
		step.counts.Limbs = budget.Make[big.Word](w.meter, limbs[i])
		if w.meter.Err() != nil {
			w.meter.WouldFit(needed)
			return
		}
		for _, e := range step.endings {
			copy(step.counts.At(step.rows[e.row].cell(e.column)), step.weights.At(e.weight))
		}
		if len(step.edges) == 0 {
			continue
		}
		after := s.steps[i+1]
		flow{stage: &step.stage, before: &step.layer, after: &after.layer, backward: true}.alongAll(w.meter)
		if thinned[i+1] {
			w.meter.Release(budget.Bytes[big.Word](limbs[i+1]))
			after.counts.Limbs = nil
		}
	}
}

// maxLookAhead is the most cells that a draw may add up to get a count that was not kept.
const maxLookAhead = 1 << 11

// thinOut picks layers whose counts are not to be kept, if they will not all fit.
// Where a step has few moves, a count is cheap to work out from the next layer.
func (s *Sampler) thinOut(limbs []int, free int64) []bool {
	thinned := make([]bool, len(limbs))
	bySize := make([]int, len(limbs))
	needed := int64(0)
	for i, n := range limbs {
		bySize[i] = i
		needed += budget.Bytes[big.Word](n)
	}
	slices.SortStableFunc(bySize, func(a, b int) int { return cmp.Compare(limbs[b], limbs[a]) })
	spare := 2 * budget.Bytes[big.Word](limbs[bySize[0]]) // Two thinned layers exist while they are counted.
	if needed <= free {
		return thinned
	}
	for _, i := range bySize {
		if needed+spare <= free {
			break
		}
		if i == 0 || len(s.steps[i].endings) > 0 {
			continue
		}
		thinned[i] = true
		if s.lookAhead(thinned, i) > maxLookAhead {
			thinned[i] = false
			continue
		}
		needed -= budget.Bytes[big.Word](limbs[i])
	}
	return thinned
}

// lookAhead returns about how many cells a draw adds up, to choose its way into
// the stretch of thinned layers around layer i.
func (s *Sampler) lookAhead(thinned []bool, i int) float64 {
	for thinned[i] {
		i--
	}
	cells := 1.0
	for ; ; i++ {
		cells *= float64(len(s.steps[i].edges)) / float64(len(s.steps[i].rows))
		if i+1 == len(thinned) || !thinned[i+1] {
			return cells
		}
	}
}
