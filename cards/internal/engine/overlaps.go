package engine

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/seats"
	"github.com/reckon/reckon/cards/internal/engine/ways"
	"github.com/reckon/reckon/combin"
)

// This file has inclusion–exclusion, for a question that only asks how many of some alike hands
// have something: any, none, all, or a number. If Sₖ adds up the deals where k given hands all have
// it, over every choice of those, then exactly j have it in the sum of (−1)ᵏ⁻ʲ·C(k, j)·Sₖ.
//
// "Nobody has a notrump opening" must follow four hands through nearly every deal. But
// few deals give one hand such an opening, fewer give two, and none gives three.

// A crowd is some alike hands, and how a question depends on them.
type crowd struct {
	hands  []int
	has    []*question.Term // by hand: the rarer side of what it is asked
	chance float64          // of that

	opposite map[*question.Term]bool // by Of that reads one of them: whether it asks for the other side
	given    []*question.Term        // the conditions that read none of them
	others   []*question.Term        // the largest other terms that read none of them
}

// findCrowd returns nil if the question has none.
func (p planner) findCrowd(q *question.Question) *crowd {
	if slices.ContainsFunc(q.Roots(), (*question.Term).MayOverflow) {
		return nil
	}
	for _, hands := range q.Alike(true) {
		c := &crowd{hands: hands, opposite: map[*question.Term]bool{}}
		ofs := slices.DeleteFunc(q.Ofs(), func(of *question.Term) bool { return !c.reads(of) })
		if slices.ContainsFunc(ofs, func(of *question.Term) bool { return len(of.Hands) > 1 || !of.IsEvent() }) {
			continue
		}
		has, lacks := ofs[0], q.Not(ofs[0], p.meter)
		if c.chance = p.chanceOf(q.OnePool(has)); c.chance > 0.5 {
			has, lacks, c.chance = lacks, has, 1-c.chance
		}
		if has.Op != question.Of || lacks.Op != question.Of {
			continue
		}
		for _, of := range ofs {
			if opposite := question.Equal(of.Kids[0], lacks.Kids[0]); opposite || question.Equal(of.Kids[0], has.Kids[0]) {
				c.opposite[of] = opposite
			}
		}
		if slices.ContainsFunc(ofs, func(of *question.Term) bool { return !c.knows(of) }) {
			continue
		}
		for _, hand := range hands {
			c.has = append(c.has, question.Pooled([]int{hand}, has.Kids[0]))
		}
		c.separate(q)
		return c
	}
	return nil
}

func (c *crowd) knows(of *question.Term) bool {
	_, known := c.opposite[of]
	return known
}

// chanceOf returns about the chance of the event that a question asks for.
func (p planner) chanceOf(q *question.Question) float64 {
	holds := new(big.Float).SetInt(p.countWhere(q, q.Stats[0]))
	chance, _ := holds.Quo(holds, new(big.Float).SetInt(ways.Deals(q.Size(), q.Owed, q.Replace))).Float64()
	return chance
}

func (c *crowd) reads(t *question.Term) bool {
	return slices.ContainsFunc(t.Hands, func(hand int) bool {
		_, found := slices.BinarySearch(c.hands, hand)
		return found
	})
}

// separate finds the terms that read other hands.
func (c *crowd) separate(q *question.Question) {
	var visit func(terms []*question.Term)
	visit = func(terms []*question.Term) {
		for _, t := range terms {
			switch {
			case t.Op == question.Const, c.knows(t):
			case c.reads(t):
				visit(t.Kids)
			default:
				c.others = append(c.others, t)
			}
		}
	}
	for _, condition := range q.Given.Conditions() {
		if c.reads(condition) {
			visit([]*question.Term{condition})
		} else {
			c.given = append(c.given, condition)
		}
	}
	visit(q.Stats)
}

// value returns the value of t, where the first j hands have the thing and the other terms have these values.
func (c *crowd) value(t *question.Term, j int, others []int) int {
	value, _ := question.Evaluate(t, func(t *question.Term) (int, bool) {
		if opposite, known := c.opposite[t]; known {
			if has := j > 0 && t.Hands[0] <= c.hands[j-1]; has != opposite {
				return 1, true
			}
			return 0, true
		}
		if i := slices.Index(c.others, t); i >= 0 {
			return others[i], true
		}
		return 1, slices.Contains(c.given, t)
	})
	return value
}

// allMustHave reports whether the condition asks for the last term of the sum, which is then no help.
func (c *crowd) allMustHave(q *question.Question) bool {
	return slices.ContainsFunc(q.Given.Conditions(), func(t *question.Term) bool { return c.knows(t) && !c.opposite[t] })
}

func (p planner) countOverlaps(q *question.Question) counted {
	m, c := p.meter, p.findCrowd(q)
	if c == nil || c.allMustHave(q) {
		m.Fail(budget.ErrUnsuitable)
		return counted{}
	}
	var sums [][]ways.Outcome
	if p.force.Overlaps || m.Try(budget.Unlimited, func() { sums = p.overlapsAtOnce(q, c) }) != nil {
		sums = p.overlapsOneByOne(q, c)
	}
	totals, answers, valueWork := newTotals(q), make([]int, len(q.Stats)), 30*q.Terms()
	for j := 0; j < len(sums) && m.Err() == nil; j++ {
		for _, o := range exactly(j, sums, m) {
			if o.Count.Sign() == 0 || !m.SpendUnknown(valueWork) || c.value(q.Given, j, o.Values) == 0 {
				continue
			}
			for i, stat := range q.Stats {
				answers[i] = c.value(stat, j, o.Values)
			}
			totals.AddInt(m, answers, o.Count)
		}
	}
	return once(totals)
}

// rare is the greatest chance at which the terms are worth counting one by one. Above it, the last
// of them are about as much work as the whole question.
const rare = 0.25

// overlapsOneByOne returns each Sₖ that is not 0, by the values of the other terms.
func (p planner) overlapsOneByOne(q *question.Question, c *crowd) (sums [][]ways.Outcome) {
	if !p.force.Overlaps && (p.nested || c.chance > rare) {
		p.meter.Fail(budget.ErrUnsuitable)
		return nil
	}
	p.nested, p.force.Overlaps, p.force.Seats = true, false, false
	term := func(k int) []ways.Outcome {
		outcomes := p.countOutcomes(q.Asking(q.All(slices.Concat(c.given, c.has[:k]), p.meter), c.others...))
		for i, o := range outcomes {
			outcomes[i].Count = new(big.Int).Mul(o.Count, combin.Must(combin.Binomial(len(c.hands), k)))
		}
		return outcomes
	}
	last := term(len(c.hands)) // It is the hardest unless it is 0, so a sum that will not fit is refused early.
	for k := range c.hands {
		outcomes := term(k)
		if len(outcomes) == 0 {
			return sums
		}
		sums = append(sums, outcomes)
	}
	return append(sums, last)
}

// overlapsAtOnce is overlapsOneByOne for a question whose other hands each have a condition, and no more.
func (p planner) overlapsAtOnce(q *question.Question, c *crowd) (sums [][]ways.Outcome) {
	events := slices.DeleteFunc(slices.Clone(c.given), func(t *question.Term) bool { return t.Least == 1 })
	notOwn := func(t *question.Term) bool { return t.Op != question.Of || len(t.Hands) > 1 }
	if c.others != nil || slices.ContainsFunc(events, notOwn) || len(events)+len(c.hands) != len(q.Owed) || !seats.Suit(q) {
		p.meter.Fail(budget.ErrUnsuitable)
		return nil
	}
	size := q.Owed[c.hands[0]]
	for k, deals := range seats.Count(q, append(events, c.has[0]), len(c.hands), p.meter) {
		rest := slices.Repeat([]int{size}, len(c.hands)-k)
		deals.Mul(deals, ways.Deals(q.Size()-question.Total(q.Owed)+question.Total(rest), rest, false))
		sums = append(sums, []ways.Outcome{{Count: deals}})
	}
	return sums
}

// exactly returns the deals in which j hands have the thing, by the values of the other terms.
func exactly(j int, sums [][]ways.Outcome, m *budget.Meter) []ways.Outcome {
	outcomes := make([]ways.Outcome, len(sums[j]))
	var term big.Int
	for i, o := range sums[j] {
		outcomes[i] = ways.Outcome{Values: o.Values, Count: new(big.Int)}
	}
	for k := j; k < len(sums); k++ {
		factor := combin.Must(combin.Binomial(k, j))
		if (k-j)%2 == 1 {
			factor.Neg(factor)
		}
		for _, o := range sums[k] {
			if !m.Spend(200 + len(o.Count.Bits())*len(factor.Bits())) {
				return nil
			}
			sum := ways.Find(outcomes, o.Values) // Where more hands have it, fewer do too.
			sum.Add(sum, term.Mul(o.Count, factor))
		}
	}
	return outcomes
}
