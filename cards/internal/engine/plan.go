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

// The planner has one rule. Every method that can take a question enters a [budget.Race], the
// most promising first. They take turns, and the first to finish gives the answer. One that can
// tell that it has far to go waits until the others have done as much, and one that runs out of
// memory drops out. No work is repeated, so with n methods a wrong guess costs at most n times
// what the best of them takes, and some milliseconds.

// Switches force methods, wherever those can take the question. Only tests set them.
type Switches struct {
	// These are the walk, in each of its layouts.
	OwedColumns, SortedOwedColumns, OneColumn, SplitColumns, TotalColumns bool

	Boards, Tables, InTurn, Overlaps, Seats, Thresholds, Listing bool

	Rejection, PartRejection bool // for a sampler
	CardByCard               bool // for DrawsUntil
}

func (s Switches) forcesWalk() bool {
	return s.OwedColumns || s.SortedOwedColumns || s.OneColumn || s.SplitColumns || s.TotalColumns
}

// A planner answers simplified questions. What its methods return means nothing if the meter has failed.
type planner struct {
	force  Switches
	meter  *budget.Meter
	nested bool // The question is one of many that another method has left.
}

// A method fails with budget.ErrUnsuitable if it cannot take the question after all.
type method[T any] struct {
	promising, forced bool
	run               func(q *question.Question) T
}

func race[T any](q *question.Question, m *budget.Meter, methods ...method[T]) (result T) {
	var promising []func() T
	for _, method := range methods {
		if method.forced {
			err := m.Try(budget.Unlimited, func() { result = method.run(q) })
			if !errors.Is(err, budget.ErrUnsuitable) {
				m.Fail(err)
				return result
			}
		}
		if method.promising {
			promising = append(promising, func() T { return method.run(q) })
		}
	}
	return budget.Race(m, promising...)
}

// counted is the totals of a question, which have each deal so many times.
type counted struct {
	*ways.Totals
	repeats *big.Int
}

func once(totals *ways.Totals) counted { return counted{totals, big.NewInt(1)} }

// solve counts a reduced question.
func (p planner) solve(q *question.Question) counted {
	switch {
	case p.meter.Err() != nil:
		return counted{}
	case len(q.Owed) == 0:
		return once(walk.Count(walk.Plan{Question: q, Layout: walk.OneColumn}, p.meter))
	case q.Uses(question.Score):
		plan := listing.NewPlan(q, p.meter)
		p.meter.Fail(plan.TooLong())
		return once(plan.Count(p.meter))
	}
	several, tabulated := len(q.Owed) > 1, q.Uses(question.Table)
	shared := several && !tabulated && sharedHands(q) != nil
	separate := several && !shared
	players := separate && p.nested && len(q.Owed) > 2 // Boards mostly leave a table of alike players.
	thresholds := hasThresholds(q)
	return race(q, p.meter,
		method[counted]{several && q.Replace, false, p.countInTurn},
		method[counted]{players, false, p.countOverlaps},
		method[counted]{true, p.force.forcesWalk(), p.countByWalk},
		method[counted]{shared, p.force.Boards && !tabulated, p.countBoards},
		method[counted]{shared, p.force.Tables && !tabulated, p.countTables},
		method[counted]{separate && !players, p.force.Overlaps || p.force.Seats, p.countOverlaps},
		method[counted]{thresholds && len(q.Stats[0].Kids) > fewHands, thresholds && p.force.Thresholds, p.countThresholds},
		method[counted]{separate && !q.Replace, p.force.InTurn, p.countInTurn},
		method[counted]{true, p.force.Listing, p.countByListing},
	)
}

// countedSamplers are the methods that draw from a reduced question without rejection.
func (p planner) countedSamplers(q *question.Question) []method[Sampler] {
	scores := q.Uses(question.Score)
	return []method[Sampler]{
		{q.Replace && len(q.Owed) > 1, false, p.sampleApart},
		{!scores, p.force.forcesWalk() && !scores, p.sampleByWalk},
		{!scores && sharedHands(q) != nil, p.force.Boards && !scores, p.sampleBoards},
		{true, p.force.Listing, p.sampleByListing},
	}
}

// sampleCounted makes a sampler for a reduced question that knows its number of deals.
func (p planner) sampleCounted(q *question.Question) Sampler {
	return race(q, p.meter, p.countedSamplers(q)...)
}

// sample makes any sampler for a reduced question.
func (p planner) sample(q *question.Question) Sampler {
	conditional := q.Given.Op != question.Const
	return race(q, p.meter, append(p.countedSamplers(q),
		method[Sampler]{conditional, p.force.Rejection && conditional, p.sampleByRejection},
		method[Sampler]{conditional, p.force.PartRejection && conditional, p.sampleByPartRejection},
	)...)
}

// planListing waits for as long as a listing is known to take.
func (p planner) planListing(q *question.Question) *listing.Plan {
	scores := q.Uses(question.Score)
	if !scores { // Looking for the hands that meet their conditions is slow, and seldom leaves few enough.
		p.meter.Expect(listing.NewPlan(q.Asking(question.Always), p.meter).Work())
	}
	plan := listing.NewPlan(q, p.meter)
	if len(q.Owed) == 0 || plan.TooLong() != nil || !scores && plan.Deals() > maxListed {
		p.meter.Fail(budget.ErrUnsuitable)
	}
	p.meter.Expect(plan.Work())
	return plan
}

// maxListed is the most deals that are listed for a question that needs no listing.
const maxListed = 1 << 27

func (p planner) countByListing(q *question.Question) counted {
	return once(p.planListing(q).Count(p.meter))
}

func (p planner) sampleByListing(q *question.Question) Sampler {
	return p.planListing(q).NewSampler(p.meter)
}
