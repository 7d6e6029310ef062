package engine

import (
	"math/big"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// With replacement, what one hand gets tells nothing about another. So for "my five dice
// beat the best of five other players", each player's sum is counted alone. Those
// distributions are then combined, from the leaves up, as the terms say.

// hasIndependentParts reports whether q asks for one stat that can be counted so.
func hasIndependentParts(q *question.Question) bool {
	return q.Replace && q.Given.Least == 1 && len(q.Stats) == 1 && !q.Stats[0].MayOverflow() && combinesIndependent(q.Stats[0])
}

// combinesIndependent reports whether t combines kids of which no two read the same hand.
func combinesIndependent(t *question.Term) bool {
	read := 0
	for _, kid := range t.Kids {
		read += len(kid.Hands)
	}
	return t.Op != question.Of && len(t.Hands) > 1 && read == len(t.Hands)
}

func countIndependent(q *question.Question, method Method, m *budget.Meter) []ways.Outcome {
	stat := q.Stats[0]
	unread := question.Total(q.Owed) - q.Room(stat.Hands)
	totals := independent{q, method, m}.totals(stat)
	return totals.Outcomes(m, ways.Deals(q.Size(), []int{unread}, true), big.NewInt(1))
}

type independent struct {
	q      *question.Question
	method Method
	meter  *budget.Meter
}

// totals counts the rolls of the hands that t reads, by the value of t.
func (c independent) totals(t *question.Term) *ways.Totals {
	if !combinesIndependent(t) {
		return c.countWhole(t)
	}
	rolls := c.q.Room(t.Kids[0].Hands)
	sofar := c.combine(c.totals(t.Kids[0]), c.countWhole(question.Always), rolls, func(x, _ int) int { return t.Start(x) })
	for i, kid := range t.Kids[1:] {
		if c.meter.Err() != nil {
			break
		}
		rolls += c.q.Room(kid.Hands)
		sofar = c.combine(sofar, c.totals(kid), rolls, func(value, x int) int { return t.TakeIn(value, i+1, x) })
	}
	return sofar
}

func (c independent) countWhole(t *question.Term) *ways.Totals {
	if t.Op == question.Const {
		totals := c.newTotals(0)
		totals.AddInt(c.meter, []int{t.Number}, big.NewInt(1))
		return totals
	}
	var found counter
	solve(reduce(c.q.Asking(question.Always, t), c.meter).Question, c.method, &found, c.meter)
	if c.meter.Err() != nil {
		return c.newTotals(0)
	}
	return found.totals // With replacement, no method counts a deal twice.
}

func (c independent) newTotals(rolls int) *ways.Totals {
	return ways.NewTotals(1, ways.Deals(c.q.Size(), []int{rolls}, true))
}

// combine counts the pairs of a roll from a and a roll from b, by f of their values.
func (c independent) combine(a, b *ways.Totals, rolls int, f func(x, y int) int) *ways.Totals {
	pairs := c.newTotals(rolls)
	x, y := make([]int, 1), make([]int, 1)
	for i := range a.Len() {
		first := a.Load(i, x)
		for j := range b.Len() {
			second := b.Load(j, y)
			if !c.meter.SpendUnknown(60 + len(first)*len(second)) {
				return pairs
			}
			if pair := pairs.Find(c.meter, []int{f(x[0], y[0])}); pair >= 0 {
				pairs.Add(pair, first, second)
			}
		}
	}
	c.meter.Release(a.Bytes() + b.Bytes())
	return pairs
}
