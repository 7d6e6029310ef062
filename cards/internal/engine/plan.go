package engine

import (
	"errors"
	"math"
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/listing"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/walk"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// A Method is a way to count. Users always get Best. Tests force the others in
// turn, on any question that they can take, and check that all agree.
type Method uint8

// The methods. Those in the middle are the layouts of package walk.
const (
	Best Method = iota
	BestWalk
	OwedColumns
	SortedOwedColumns
	OneColumn
	SplitColumns
	BoardsFirst
	Listing
)

// A goal is what is wanted from a method: counts, or a sampler. It keeps the result
// of the last call, which means nothing if the meter has failed.
type goal interface {
	walk(p walk.Plan, m *budget.Meter)
	boards(b *boards, m *budget.Meter)
	list(p *listing.Plan, m *budget.Meter)
}

type counter struct {
	totals  *ways.Totals
	repeats *big.Int // how many times the totals have each deal
}

func (c *counter) walk(p walk.Plan, m *budget.Meter) {
	c.totals, c.repeats = walk.Count(p, m), big.NewInt(1)
}

func (c *counter) boards(b *boards, m *budget.Meter) { c.totals, c.repeats = b.count(m), b.orders }

func (c *counter) list(p *listing.Plan, m *budget.Meter) {
	c.totals, c.repeats = p.Count(m), big.NewInt(1)
}

type samplerMaker struct{ made Sampler }

func (s *samplerMaker) walk(p walk.Plan, m *budget.Meter)     { s.made = walk.NewSampler(p, m) }
func (s *samplerMaker) boards(b *boards, m *budget.Meter)     { s.made = b.sampler(m) }
func (s *samplerMaker) list(p *listing.Plan, m *budget.Meter) { s.made = p.NewSampler(m) }

// solve reaches a goal for a reduced question, by the method that suits it.
func solve(q *question.Question, method Method, g goal, m *budget.Meter) {
	switch {
	case m.Err() != nil:
	case len(q.Owed) == 0:
		g.walk(walk.Plan{Question: q, Layout: walk.OneColumn}, m)
	case method == Listing || q.Uses(question.Score):
		plan := listing.NewPlan(q, m)
		m.Fail(plan.TooLong())
		g.list(plan, m)
	case method == BoardsFirst:
		if b := dealBoards(q, append(sharedHands(q), 0), m); b != nil {
			g.boards(b, m)
		}
	case method == Best:
		solveBest(q, g, m)
	default:
		solveByWalk(q, method, g, m)
	}
}

// These are amounts of work, in rough nanoseconds (BenchmarkTable).
const (
	quickWork     = 5_000_000     // A walk that needs no more is good enough.
	maxBoardsWork = 3_000_000_000 // Boards that take longer to deal are a last resort.
	maxListedWork = 1 << 27       // in deals: listing is only a way out for so many
)

// solveBest walks, unless a board is shared and dealing it first looks cheaper.
// If one method passes the budget, it tries the others.
func solveBest(q *question.Question, g goal, m *budget.Meter) {
	tryWalk := func(work int64) error { return m.Try(work, func() { solveByWalk(q, BestWalk, g, m) }) }
	tryBoards := func(work int64) error {
		return m.Try(budget.Unlimited, func() {
			var b *boards
			m.Fail(m.Try(work, func() { b = dealBoards(q, sharedHands(q), m) }))
			if m.Err() == nil && (work == budget.Unlimited || tryWalk(b.estimateWork(m)/walkShare) != nil) {
				g.boards(b, m)
			}
		})
	}
	var err error
	if sharedHands(q) == nil {
		err = tryWalk(budget.Unlimited)
	} else if err = tryWalk(quickWork); outOfReach(err) {
		boardsErr := tryBoards(maxBoardsWork)
		if err = boardsErr; outOfReach(err) {
			err = tryWalk(budget.Unlimited)
		}
		if outOfReach(err) && errors.Is(boardsErr, budget.ErrSlow) {
			err = tryBoards(budget.Unlimited)
		}
	}
	if outOfReach(err) {
		if plan := listing.NewPlan(q, m); plan.Deals() <= maxListedWork && plan.TooLong() == nil {
			g.list(plan, m)
			return
		}
	}
	m.Fail(err)
}

// walkShare says how much of the work that the boards are expected to take is
// risked on a plain walk first.
const walkShare = 8

func outOfReach(err error) bool {
	return errors.Is(err, budget.ErrFull) || errors.Is(err, budget.ErrSlow)
}

// solveByWalk tries the layouts that suit a question, until one fits.
func solveByWalk(q *question.Question, method Method, g goal, m *budget.Meter) {
	var err error
	var full []walk.Layout
	for _, p := range walkPlans(q, method, m) {
		if p.Layout == walk.OwedColumns && slices.Contains(full, walk.SortedOwedColumns) {
			continue // It would only be larger.
		}
		err = m.Try(budget.Unlimited, func() { g.walk(p, m) })
		switch {
		case errors.Is(err, budget.ErrFull):
			full = append(full, p.Layout)
		case errors.Is(err, budget.ErrUnsuitable):
		default:
			return
		}
	}
	m.Fail(err)
}

// These limit the layouts with a column for each list of owed cards.
const (
	maxOwedColumns = 1 << 17
	maxOwedSplits  = 1 << 11 // of one kind, with several hands
	maxUnsorted    = 3       // alike hands; with more, sorting them matters more than columns do
)

// walkPlans returns the layouts to try, the most promising first. OneColumn takes
// any question, so it is always the last.
func walkPlans(q *question.Question, method Method, m *budget.Meter) []walk.Plan {
	var plans []walk.Plan
	add := func(layout walk.Layout, forced Method, promising bool) {
		if method == forced || method == BestWalk && promising {
			plans = append(plans, walk.Plan{Question: q, Layout: layout})
		}
	}
	mostAlike := 1
	for _, group := range q.Alike(false) {
		mostAlike = max(mostAlike, len(group))
	}
	if long := longLived(q, method == SplitColumns); long != nil {
		add(walk.SplitColumns, SplitColumns, mostAlike <= 4)
		for i := range plans {
			plans[i].Split = q.Split(func(leaf *question.Term) bool { return slices.Contains(long, leaf) }, m)
		}
	}
	columns := fewOwedColumns(q)
	add(walk.SortedOwedColumns, SortedOwedColumns, columns && mostAlike > 1)
	add(walk.OwedColumns, OwedColumns, columns && mostAlike <= maxUnsorted)
	return append(plans, walk.Plan{Question: q, Layout: walk.OneColumn})
}

// fewOwedColumns reports whether the lists of owed cards, and the splits of a kind,
// are few enough to give each list a column.
func fewOwedColumns(q *question.Question) bool {
	if len(q.Owed) == 1 || len(q.Copies) == 0 {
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

// These limit the leaves that get the columns of a split question.
const (
	maxLongLived = 8
	maxLongWorth = 1 << 20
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

// cheaperToDeny reports whether the deals where an event fails are easier to count
// than those where it holds.
func cheaperToDeny(q *question.Question, event *question.Term) bool {
	if event.Uses(question.Score) {
		return false
	}
	body := event
	if body.Op == question.Of {
		body = body.Kids[0]
	}
	// "Nobody has it" drops a deal at the first who does. "Fewer than n cards" has n
	// splits of a kind, where "n or more" has as many as the hand is large.
	return body.Op == question.Max || event.Op == question.Of && event.Rises()
}
