package engine

import (
	"math"
	"math/big"

	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// This file turns stats into conditions. A condition drops the deals that it rules out, so none
// of them has to be counted.

// countEvent takes a question with no condition, whose one stat is an event. It counts
// one side of the event, and gets the other by subtracting.
func (p planner) countEvent(q *question.Question) []ways.Outcome {
	event, side := q.Stats[0], 1
	if cheaperToDeny(event) {
		event, side = q.Not(event, p.meter), 0
	}
	var counts [2]*big.Int
	counts[side] = p.countWhere(q, event)
	counts[1-side] = new(big.Int).Sub(ways.Deals(q.Size(), q.Owed, q.Replace), counts[side])
	var outcomes []ways.Outcome
	for value, count := range counts {
		if count.Sign() > 0 {
			outcomes = append(outcomes, ways.Outcome{Values: []int{value}, Count: count})
		}
	}
	return outcomes
}

// countWhere returns the number of deals where an event holds.
func (p planner) countWhere(q *question.Question, event *question.Term) *big.Int {
	var found []ways.Outcome
	p.meter.Borrow(func() { found = p.countOutcomes(q.Asking(event)) })
	if len(found) == 0 || p.meter.Err() != nil {
		return new(big.Int)
	}
	return found[0].Count
}

// cheaperToDeny reports whether the deals where an event fails are easier to count than those
// where it holds. It picks the same side of an event and of its opposite.
func cheaperToDeny(event *question.Term) bool {
	if event.Uses(question.Score) {
		return false
	}
	body := event
	if body.Op == question.Of {
		body = body.Kids[0]
	}
	// "Nobody has it" drops a deal at the first who does. "Fewer than n cards" has n
	// splits of a kind, where "n or more" has as many as the hand is large.
	switch {
	case body.Op == question.Max, body.Op == question.Between && body.Kids[0].Op == question.Between:
		return true
	case body.Op == question.Min && event.Op != question.Of:
		return false
	}
	return event.Op == question.Of && event.Rises()
}

const (
	// maxThresholds is the most values of a stat that each get a count of their own.
	maxThresholds = 32
	// fewHands is the most whose best is as quick to count directly.
	fewHands = 4
)

// hasThresholds reports whether q asks for the best or the worst of several hands, and that has few values.
func hasThresholds(q *question.Question) bool {
	if len(q.Stats) != 1 {
		return false
	}
	t := q.Stats[0]
	return (t.Op == question.Max || t.Op == question.Min) && !t.IsEvent() && !t.MayOverflow() && float64(t.Most)-float64(t.Least) < maxThresholds
}

// countThresholds counts the deals where nobody passes each value, and takes the differences. No
// state then has to remember the best hand so far.
func (p planner) countThresholds(q *question.Question) counted {
	stat := q.Stats[0]
	totals, before := newTotals(q), new(big.Int)
	for i := 0; i <= stat.Most-stat.Least && p.meter.Err() == nil; i++ {
		value, low, high := stat.Least+i, math.MinInt, stat.Least+i
		if stat.Op == question.Min {
			value, low, high = stat.Most-i, stat.Most-i, math.MaxInt
		}
		within := p.countWhere(q, q.All([]*question.Term{q.Given, q.Between(stat, low, high, p.meter)}, p.meter))
		totals.AddInt(p.meter, []int{value}, before.Sub(within, before))
		before = within
	}
	return once(totals)
}

func newTotals(q *question.Question) *ways.Totals {
	return ways.NewTotals(len(q.Stats), ways.Deals(q.Size(), q.Owed, q.Replace))
}
