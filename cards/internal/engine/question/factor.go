package question

import (
	"math"
	"slices"
)

// This file gives one form to the ways of comparing one hand with several. "Mine − a ≥ 1 and
// mine − b ≥ 1" and "Min(mine − a, mine − b) ≥ 1" both become "mine − Max(a, b) ≥ 1", in which
// the others can be counted apart from mine.

// A margin is a kid of a Max or a Min, read as mine − other or its opposite, or as a comparison
// of that with a number.
type margin struct {
	mine, other *Term
	sign        int // of mine
	compared    bool
	least       int // If it is compared, it says that the margin is at least this.
}

// margins returns the two ways to read t as a margin, or none.
func margins(t *Term) []margin {
	var m margin
	sign := 1
	switch {
	case t.Op != Between:
	case t.High == math.MaxInt:
		t, m.compared, m.least = t.Kids[0], true, t.Low
	case t.Low == math.MinInt:
		t, m.compared, m.least, sign = t.Kids[0], true, -t.High, -1
	}
	if t.Op != Sum || t.Wide || len(t.Hands) < 2 || !slices.Equal(t.Weights, []int{1, -1}) && !slices.Equal(t.Weights, []int{-1, 1}) {
		return nil
	}
	both := []margin{m, m}
	for i := range both {
		both[i].mine, both[i].other, both[i].sign = t.Kids[i], t.Kids[1-i], sign*t.Weights[i]
	}
	return both
}

func (m margin) matches(other margin) bool {
	return m.sign == other.sign && m.compared == other.compared && m.least == other.least && Equal(m.mine, other.mine)
}

// factor joins the kids of a Max or a Min that are margins of one term over others.
func (s *simplifier) factor(op Op, kids []*Term) []*Term {
	for i := 0; i+1 < len(kids) && i < maxCompared; i++ {
		for _, m := range margins(kids[i]) {
			others, rest := []*Term{m.other}, slices.Clone(kids[:i+1])
			for _, kid := range kids[i+1:] {
				readings := margins(kid)
				if j := slices.IndexFunc(readings, m.matches); j >= 0 {
					others = append(others, readings[j].other)
				} else {
					rest = append(rest, kid)
				}
			}
			if s.meter.Spend(50*len(kids)) && len(others) > 1 {
				kids, rest[i] = rest, s.marginOver(op, m, others)
				break
			}
		}
	}
	return kids
}

// marginOver returns the Max or Min of the margins like m over some others.
func (s *simplifier) marginOver(op Op, m margin, others []*Term) *Term {
	if m.sign > 0 { // The greatest margin is then over the least of them.
		op = opposite(op)
	}
	t := s.sum([]addend{{m.mine, m.sign}, {s.extreme(op, others), -m.sign}})
	if m.compared {
		return s.between(t, m.least, math.MaxInt)
	}
	return t
}
