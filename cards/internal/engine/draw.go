package engine

import (
	"math/big"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// A Rule says when to stop drawing. Its states are numbered, and it starts at 0.
type Rule struct {
	Next  func(state, kind int) (next int, again bool)
	Value func(state int) int
}

// Draw turns over the cards of a deck with so many of each kind, until the rule stops
// or none is left. It returns the values of the last states, over a common total.
//
// What happens next depends only on the state and on the cards that are left. So all
// the orders that agree in those are one entry, with the chance of them all: a
// dealer's 2 then 9 goes on just as 9 then 2 does.
func Draw(copies []int, rule Rule, m *budget.Meter) ([]ways.Outcome, error) {
	d := drawer{rule: rule, meter: m, entry: append([]int{0}, copies...), total: big.NewInt(1)}
	for _, n := range copies {
		d.left += n
	}
	if d.left == 0 {
		return []ways.Outcome{{Values: []int{rule.Value(0)}, Count: big.NewInt(1)}}, nil
	}
	now := ways.NewTotals(len(d.entry), d.total)
	now.AddInt(m, d.entry, d.total)
	for ; now.Len() > 0 && m.Err() == nil; d.left-- {
		now = d.draw(now)
	}
	outcomes := d.stops.overOneTotal(m)
	return outcomes, m.Err()
}

type drawer struct {
	rule  Rule
	meter *budget.Meter
	left  int
	total *big.Int // The counts of the present entries are chances over this.
	entry []int    // a state, and then the cards left of each kind
	stops chances
}

// draw turns over one more card in every entry, and returns those that draw again.
func (d *drawer) draw(now *ways.Totals) *ways.Totals {
	d.total.Mul(d.total, big.NewInt(int64(d.left)))
	next, stopped := ways.NewTotals(len(d.entry), d.total), ways.NewTotals(1, d.total)
	start := d.meter.Mark()
	for i := range now.Len() {
		if i%1024 == 1023 {
			d.meter.Project(start, i, now.Len())
		}
		count := now.Load(i, d.entry)
		state, left := d.entry[0], d.entry[1:]
		for kind, copies := range left {
			if copies == 0 || !d.meter.Spend(50+2*len(left)+len(count)) {
				continue
			}
			after, again := d.rule.Next(state, kind)
			switch {
			case d.meter.Err() != nil:
			case again && d.left > 1:
				d.entry[0] = after
				left[kind]--
				next.AddTimes(d.meter, d.entry, count, copies)
				left[kind]++
			default:
				stopped.AddTimes(d.meter, []int{d.rule.Value(after)}, count, copies)
			}
		}
		if d.meter.Err() != nil {
			return next
		}
	}
	d.meter.Release(now.Bytes())
	d.stops.add(stopped, d.total, d.meter)
	// The total is a falling factorial, but a deck of few kinds needs far less than that.
	if d.total.BitLen() > 256 {
		d.total.Quo(d.total, next.Reduce(d.meter, d.total))
	}
	return next
}
