package engine

import (
	"errors"
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/walk"
)

func (p planner) countByWalk(q *question.Question) counted { return once(byWalk(p, q, walk.Count)) }

func (p planner) sampleByWalk(q *question.Question) Sampler { return byWalk(p, q, walk.NewSampler) }

// byWalk tries the layouts that suit a question, until one fits.
func byWalk[T any](p planner, q *question.Question, run func(walk.Plan, *budget.Meter) T) (result T) {
	var err error
	var full []walk.Layout
	for _, plan := range walkPlans(q, p.force, p.meter) {
		if plan.Layout == walk.OwedColumns && slices.Contains(full, walk.SortedOwedColumns) {
			continue // It would only be larger.
		}
		plan.Fallback = full != nil
		err = p.meter.Try(budget.Unlimited, func() { result = run(plan, p.meter) })
		if !budget.OutOfReach(err) {
			break
		}
		if errors.Is(err, budget.ErrFull) {
			full = append(full, plan.Layout)
		}
	}
	p.meter.Fail(err)
	return result
}

// These limit the layouts with a column for each list of owed cards.
const (
	maxOwedColumns = 1 << 17
	maxOwedSplits  = 1 << 11 // of one kind, with several hands
	maxUnsorted    = 3       // alike hands; with more, sorting them matters more than columns do
)

// maxTotal is the largest running total that gets a column for each of its values.
const maxTotal = 1 << 16

// walkPlans returns the layouts to try, the most promising first. OneColumn takes
// any question, so it is always the last.
func walkPlans(q *question.Question, force Switches, m *budget.Meter) []walk.Plan {
	var plans []walk.Plan
	free := !force.forcesWalk() && len(q.Owed) > 0 && !q.Uses(question.Table) // Only OneColumn makes diagrams of those.
	wanted := func(forced, promising bool) bool { return forced && len(q.Owed) > 0 || free && promising }
	add := func(layout walk.Layout, forced, promising bool) {
		if wanted(forced, promising) {
			plans = append(plans, walk.Plan{Question: q, Layout: layout})
		}
	}
	mostAlike := 1
	for _, group := range q.Alike(false) {
		mostAlike = max(mostAlike, len(group))
	}
	if long := longLived(q, force.SplitColumns); long != nil && wanted(force.SplitColumns, mostAlike <= maxUnsortedSplit) {
		var plan walk.Plan
		isLong := func(leaf *question.Term) bool { return slices.Contains(long, leaf) }
		err := m.Try(budget.Unlimited, func() { plan = walk.SplitPlan(q, isLong, m) })
		if err == nil && (plan.Columns() != 1 || force.SplitColumns) { // One column would gain nothing.
			plans = append(plans, plan)
		}
	}
	if len(q.Owed) == 1 && len(q.Stats) == 1 && machine.IsTotal(q.Stats[0]) && q.Stats[0].Magnitude() <= maxTotal {
		add(walk.TotalColumns, force.TotalColumns, q.Stats[0].Most-q.Stats[0].Least > q.Owed[0] || q.Uses(question.Highest))
	}
	columns := fewOwedColumns(q)
	add(walk.SortedOwedColumns, force.SortedOwedColumns, columns && mostAlike > 1)
	add(walk.OwedColumns, force.OwedColumns, columns && mostAlike <= maxUnsorted)
	return append(plans, walk.Plan{Question: q, Layout: walk.OneColumn})
}

// fewOwedColumns reports whether the lists of owed cards, and the splits of a kind,
// are few enough to give each list a column.
func fewOwedColumns(q *question.Question) bool {
	if len(q.Owed) <= 1 || len(q.Copies) == 0 {
		return true
	}
	columns, splits := 1.0, 1.0
	largest := q.Capacity(slices.Max(q.Copies))
	for _, owed := range q.Owed {
		columns *= float64(owed + 1)
		splits *= float64(min(owed, largest) + 1)
	}
	hands := len(q.Owed)
	if question.Total(q.Owed) == q.Size() && !q.Replace { // The last hand gets whatever is left.
		columns /= float64(slices.Max(q.Owed) + 1)
		hands--
	}
	sharings := 1.0
	for hand := range hands {
		sharings *= (float64(largest) + float64(hand+1)) / float64(hand+1)
	}
	return columns <= maxOwedColumns && min(splits, sharings) <= maxOwedSplits
}

// These limit the questions that are split, and the leaves that get their columns.
const (
	maxUnsortedSplit = 4 // alike hands, which that layout cannot sort
	maxLongLived     = 8
	maxLongWorth     = 1 << 20
)

// longLived returns the Points leaves that have to be remembered for most of the
// walk, such as high-card points while the suits go by. It returns nil if giving
// them columns of their own would not pay. With anyway, it takes any that it can.
func longLived(q *question.Question, anyway bool) []*question.Term {
	if slices.ContainsFunc(q.Roots(), (*question.Term).MayOverflow) {
		return nil
	}
	var long []*question.Term
	readings := q.Readings()
	for _, r := range readings {
		leaf := r.Leaf
		if leaf.Op != question.Points || worth(q, leaf) > maxLongWorth {
			continue
		}
		steps := leaf.Kinds[len(leaf.Kinds)-1] - leaf.Kinds[0] + 1
		if anyway || 2*steps > len(q.Copies) && steps > 4 && (len(q.Owed) > 1 || !leaf.IsCount()) {
			long = append(long, leaf)
		}
	}
	if !anyway && (len(long) > maxLongLived || len(long) == len(readings)) {
		return nil
	}
	return long
}

// worth returns the most that a Points leaf could add up, in either direction.
func worth(q *question.Question, leaf *question.Term) float64 {
	total := 0.0
	for i, kind := range leaf.Kinds {
		total += math.Abs(float64(leaf.Values[i])) * float64(q.Most(kind, question.Total(q.Owed)))
	}
	return total
}
