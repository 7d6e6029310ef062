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
	Held   [][]int // by hand: the cards that it has already
	Method Method
	Meter  *budget.Meter
}

func (job Job) simplify() (*question.Question, error) {
	q := question.Simplify(job.Question, job.Held, job.Meter)
	return q, job.Meter.Explain(func() string { return TooManyParts })
}

// Count sorts the deals that meet the condition by the values of the stats. It
// returns the possible outcomes in lexicographic order.
func Count(job Job) ([]ways.Outcome, error) {
	m := job.Meter
	q, err := job.simplify()
	if err != nil {
		return nil, err
	}
	count := countOutcomes
	switch {
	case job.Method == Best && hasIndependentParts(q):
		count = countIndependent
	case q.Given.Least == 1 && len(q.Stats) == 1 && q.Stats[0].IsEvent():
		count = countEvent
	}
	outcomes := count(q, job.Method, m)
	switch {
	case m.Err() != nil:
		return nil, m.Explain(func() string { return advice(q) })
	case len(outcomes) == 0:
		return nil, ErrImpossible
	}
	return outcomes, nil
}

func countOutcomes(q *question.Question, method Method, m *budget.Meter) []ways.Outcome {
	r := reduce(q, m)
	var c counter
	solve(r.Question, method, &c, m)
	if m.Err() != nil {
		return nil
	}
	return c.totals.Outcomes(m, r.unreadDeals(), c.repeats)
}

// A Sampler draws deals uniformly from those that meet a condition. Nothing changes
// it once it is made.
type Sampler interface {
	// Deal returns the kinds that are dealt to each hand, in any order. An unread
	// card has the number after the last kind.
	Deal(rng *rand.Rand) [][]int
	// Deals returns the number of deals that it draws from. It must not be changed.
	Deals() *big.Int
}

// NewSampler returns a sampler for a job with no stats.
func NewSampler(job Job) (Sampler, error) {
	m := job.Meter
	q, err := job.simplify()
	if err != nil {
		return nil, err
	}
	s := newSampler(q, job.Method, m)
	switch {
	case m.Err() != nil:
		return nil, m.Explain(func() string { return advice(q) })
	case s.Deals().Sign() == 0:
		return nil, ErrImpossible
	}
	return s, nil
}

func newSampler(q *question.Question, method Method, m *budget.Meter) Sampler {
	r := reduce(q, m)
	var s samplerMaker
	solve(r.Question, method, &s, m)
	if m.Err() != nil {
		return nil
	}
	return r.sampler(s.made, m)
}

// Each calls f with every deal that meets the condition, until f is false. It gives
// the kinds that are dealt to each hand, ascending, and the number of physical deals
// that have them. Neither may be kept or changed.
func Each(job Job, f func(hands [][]int, deals *big.Int) bool) error {
	m := job.Meter
	q, err := job.simplify()
	if err != nil {
		return err
	}
	found := false
	visit := func(hands [][]int, deals *big.Int) bool {
		found = true
		return f(hands, deals)
	}
	switch {
	case q.Given.Most == 0:
	case question.Total(q.Owed) > 0:
		plan := listing.NewPlan(q, m)
		m.Fail(plan.TooLong())
		plan.Each(m, visit)
	case q.Given.Op == question.Const:
		visit(make([][]int, len(q.Owed)), big.NewInt(1))
	default: // With nothing left to deal, only a sum that overflows has no value.
		m.Fail(question.ErrOverflow)
	}
	switch {
	case m.Err() != nil:
		return m.Explain(func() string { return TooManyParts })
	case !found:
		return ErrImpossible
	}
	return nil
}
