package engine

import (
	"fmt"
	"math/big"
	"math/rand/v2"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/listing"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
	"github.com/reckon/reckon/internal/fault"
)

// ErrImpossible is the error for a condition that no deal meets.
var ErrImpossible = fmt.Errorf("%w: impossible condition: no deal meets every Given", fault.ErrInvalid)

// A Job is a question as the user put it, in which each different card is a kind.
type Job struct {
	*question.Question
	Held  [][]int // by hand: the cards that it has already
	Force Switches
	Meter *budget.Meter
}

func (job Job) planner() planner { return planner{force: job.Force, meter: job.Meter} }

// Count sorts the deals that meet the condition by the values of the stats. It
// returns the possible outcomes in lexicographic order.
func Count(job Job) ([]ways.Outcome, error) {
	m := job.Meter
	q := question.Simplify(job.Question, job.Held, m)
	if m.Err() != nil {
		return nil, m.Err()
	}
	outcomes := job.planner().count(q)
	switch {
	case m.Err() != nil:
		return nil, refuse(q, m)
	case len(outcomes) == 0:
		return nil, ErrImpossible
	}
	return outcomes, nil
}

func (p planner) count(q *question.Question) []ways.Outcome {
	if q.Given.Least == 1 && len(q.Stats) == 1 && q.Stats[0].IsEvent() {
		return p.countEvent(q)
	}
	return p.countOutcomes(q)
}

func (p planner) countOutcomes(q *question.Question) []ways.Outcome {
	r := reduce(q, p.meter)
	c := p.solve(r.Question)
	if p.meter.Err() != nil {
		return nil
	}
	return c.Outcomes(p.meter, r.unreadDeals(), c.repeats)
}

// A Sampler draws deals uniformly from those that meet a condition. Nothing changes
// it once it is made.
type Sampler interface {
	// Deal returns the kinds that are dealt to each hand, in any order. An unread
	// card has the number after the last kind.
	Deal(rng *rand.Rand) [][]int
	// Deals returns the number of deals that it draws from, or nil if it has not counted them. It
	// must not be changed.
	Deals() *big.Int
	// DrawWork returns about the cost of one deal.
	DrawWork() float64
}

// NewSampler returns a sampler for a job with no stats.
func NewSampler(job Job) (Sampler, error) {
	m, p := job.Meter, job.planner()
	q := question.Simplify(job.Question, job.Held, m)
	if m.Err() != nil {
		return nil, m.Err()
	}
	s := p.newSampler(q, p.sample)
	switch {
	case m.Err() != nil:
		return nil, refuse(q, m)
	case s.Deals() != nil && s.Deals().Sign() == 0:
		return nil, ErrImpossible
	}
	return s, nil
}

// newSampler reduces a question, for a function that makes a sampler for that.
func (p planner) newSampler(q *question.Question, sample func(*question.Question) Sampler) Sampler {
	r := reduce(q, p.meter)
	if p.meter.Err() != nil {
		return nil
	}
	s := sample(r.Question)
	if p.meter.Err() != nil {
		return nil
	}
	return r.sampler(s, p.meter)
}

// Each calls f with every deal that meets the condition, until f is false. It gives
// the kinds that are dealt to each hand, ascending, and the number of physical deals
// that have them. Neither may be kept or changed.
func Each(job Job, f func(hands [][]int, deals *big.Int) bool) error {
	m := job.Meter
	q := question.Simplify(job.Question, job.Held, m)
	found := false
	visit := func(hands [][]int, deals *big.Int) bool {
		found = true
		return f(hands, deals)
	}
	switch {
	case m.Err() != nil, q.Given.Most == 0:
	case question.Total(q.Owed) > 0:
		plan := listing.NewPlan(q, m)
		m.Fail(plan.TooLong())
		plan.Each(m, visit)
	case q.Given.Op == question.Const:
		visit(make([][]int, len(q.Owed)), big.NewInt(1))
	default: // With nothing left to deal, only a sum that overflows has no value.
		m.Fail(question.ErrOverflow)
	}
	if !found {
		m.Fail(ErrImpossible)
	}
	return m.Err()
}
