package engine

import (
	"errors"
	"math/big"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/listing"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/walk"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// A Method is a way to count. Users always get Best. Tests force the others in
// turn, on any question that they can take, and check that all agree.
type Method uint8

// The methods. Those that end in Column or Columns are the layouts of package walk, and
// Overlaps is the inclusion–exclusion of event.go.
const (
	Best Method = iota
	BestWalk
	OwedColumns
	SortedOwedColumns
	OneColumn
	SplitColumns
	TotalColumns
	BoardsFirst
	Listing
	Overlaps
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

func (c *counter) boards(b *boards, m *budget.Meter) { c.totals, c.repeats = b.count(m), b.repeats }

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
		hands := sharedHands(q)
		if hands == nil {
			hands = []int{0} // Tests force this method on any question.
		}
		if b := dealBoards(q, hands, m); b != nil {
			g.boards(b, m)
		}
	case method == Best, method == Overlaps:
		solveBest(q, g, m)
	default:
		solveByWalk(q, method, g, m)
	}
}

// These are amounts of work, in rough nanoseconds (BenchmarkTable).
const (
	quickWork     = 5_000_000     // A walk that needs no more is good enough.
	maxBoardsWork = 3_000_000_000 // Boards that take longer to deal are left for later.
)

const (
	// walkShare says what part of the work that the boards are expected to take is first
	// risked on a plain walk.
	walkShare = 8
	// maxFallbackDeals is the most deals that are listed when nothing else fits.
	maxFallbackDeals = 1 << 27
)

// solveBest tries the methods in the order of their promise, until one reaches the goal.
func solveBest(q *question.Question, g goal, m *budget.Meter) {
	shared := sharedHands(q)
	var err error
	if shared == nil {
		err = tryWalk(q, g, budget.Unlimited, m)
	} else {
		err = tryTable(q, shared, g, m)
	}
	if outOfReach(err) {
		plan := listing.NewPlan(q, m)
		if plan.Deals() <= maxFallbackDeals && plan.TooLong() == nil {
			g.list(plan, m)
			return
		}
	}
	m.Fail(err)
}

func outOfReach(err error) bool {
	return errors.Is(err, budget.ErrFull) || errors.Is(err, budget.ErrSlow)
}

func tryWalk(q *question.Question, g goal, work int64, m *budget.Meter) error {
	return m.Try(work, func() { solveByWalk(q, BestWalk, g, m) })
}

// tryTable is for a question with shared hands. Neither method's cost is known
// beforehand, so each first gets a limited amount of work.
func tryTable(q *question.Question, shared []int, g goal, m *budget.Meter) error {
	err := tryWalk(q, g, quickWork, m)
	if !outOfReach(err) {
		return err
	}
	boardsErr := m.Try(budget.Unlimited, func() { boardsOrWalk(q, shared, g, m) })
	if !outOfReach(boardsErr) {
		return boardsErr
	}
	err = tryWalk(q, g, budget.Unlimited, m)
	if !outOfReach(err) || errors.Is(boardsErr, budget.ErrFull) {
		return err
	}
	return m.Try(budget.Unlimited, func() {
		if b := dealBoards(q, shared, m); b != nil {
			g.boards(b, m)
		}
	})
}

// boardsOrWalk deals the boards, if that is quick. It then goes on from them, unless a
// plain walk turns out to take much less than that would.
func boardsOrWalk(q *question.Question, shared []int, g goal, m *budget.Meter) {
	var b *boards
	m.Fail(m.Try(maxBoardsWork, func() { b = dealBoards(q, shared, m) }))
	if b == nil {
		return
	}
	err := tryWalk(q, g, b.estimateWork(m)/walkShare, m)
	if outOfReach(err) {
		g.boards(b, m)
	}
}
