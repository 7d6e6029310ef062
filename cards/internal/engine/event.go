package engine

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
	"github.com/reckon/reckon/combin"
)

// countEvent takes a question with no condition, whose one stat is an event. It counts
// one side of the event, and gets the other by subtracting. As a condition, the event
// drops the deals that it rules out, so none of them has to be counted.
func countEvent(q *question.Question, method Method, m *budget.Meter) []ways.Outcome {
	event, all := q.Stats[0], ways.Deals(q.Size(), q.Owed, q.Replace)
	var holds *big.Int
	direct := func() {
		if cheaperToDeny(event) {
			holds = new(big.Int).Sub(all, countWhere(q, q.Not(event, m), method, m))
		} else {
			holds = countWhere(q, event, method, m)
		}
	}
	byOverlaps := func() { holds = countOverlaps(q, event.Kids, m) }
	switch {
	case !isAnyOfAlike(q, event) || method != Best && method != Overlaps:
		direct()
	case method == Overlaps:
		byOverlaps()
	default:
		err := m.Try(maxDirectWork, direct)
		if outOfReach(err) {
			err = m.Try(maxOverlapsWork, byOverlaps)
		}
		if outOfReach(err) {
			direct()
		}
	}
	if m.Err() != nil {
		return nil
	}
	var outcomes []ways.Outcome
	for value, count := range []*big.Int{all.Sub(all, holds), holds} {
		if count.Sign() > 0 {
			outcomes = append(outcomes, ways.Outcome{Values: []int{value}, Count: count})
		}
	}
	return outcomes
}

// countWhere returns the number of deals where an event holds.
func countWhere(q *question.Question, event *question.Term, method Method, m *budget.Meter) *big.Int {
	var found []ways.Outcome
	m.Borrow(func() { found = countOutcomes(q.Asking(event), method, m) })
	if len(found) == 0 {
		return new(big.Int)
	}
	return found[0].Count
}

// cheaperToDeny reports whether the deals where an event fails are easier to count
// than those where it holds.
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
	return body.Op == question.Max || event.Op == question.Of && event.Rises()
}

// These are amounts of work, in rough nanoseconds.
const (
	maxDirectWork   = 30_000_000
	maxOverlapsWork = 3_000_000_000
)

// isAnyOfAlike reports whether an event asks the same of each of some alike hands, alone.
func isAnyOfAlike(q *question.Question, event *question.Term) bool {
	if event.Op != question.Max || len(event.Kids) != len(event.Hands) || event.Uses(question.Score) || event.MayOverflow() {
		return false
	}
	for _, kid := range event.Kids {
		if kid.Op != question.Of || len(kid.Hands) != 1 || !kid.IsEvent() {
			return false
		}
	}
	return slices.ContainsFunc(q.Alike(true), func(group []int) bool { return slices.Equal(group, event.Hands) })
}

// countOverlaps counts the deals where any of n alike hands has something, by
// inclusion–exclusion: the sum of ±C(n, k) times the deals where the first k all have it.
//
// "Nobody has a notrump opening" must follow four hands through nearly every deal. But
// few deals give one hand such an opening, fewer give two, and none gives three.
func countOverlaps(q *question.Question, has []*question.Term, m *budget.Meter) *big.Int {
	sum := new(big.Int)
	for k := 1; k <= len(has) && m.Err() == nil; k++ {
		deals := countWhere(q, q.All(has[:k], m), Best, m)
		if deals.Sign() == 0 {
			break
		}
		deals.Mul(deals, combin.Must(combin.Binomial(len(has), k)))
		if k%2 == 0 {
			deals.Neg(deals)
		}
		sum.Add(sum, deals)
	}
	return sum
}
