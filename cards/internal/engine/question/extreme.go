package question

import (
	"math"
	"slices"
)

// maxFlatKids is the most kids that are moved up into their parent. Without a
// limit, a question that was built one part at a time would take quadratic time.
const maxFlatKids = 256

// extreme returns the Max or Min of some terms.
func (s *simplifier) extreme(op Op, terms []*Term) *Term {
	s.meter.Spend(termWork + 100*len(terms))
	var flat []addend
	for _, t := range terms {
		if t.Op != op || len(t.Kids) > maxFlatKids {
			flat = append(flat, addend{t, 1})
			continue
		}
		for _, kid := range t.Kids {
			flat = append(flat, addend{kid, 1})
		}
	}
	flat = s.gatherPools(flat, func(bodies []addend) *Term { return s.extreme(op, termsOf(bodies)) })
	kids := dropOutdone(op, s.factor(op, termsOf(flat)))
	if 1 < len(kids) && len(kids) <= maxCompared {
		if s.asksTooMuch(op, kids) {
			return valueIfUnmet(op)
		}
		kids = dropImplied(op, s.joinWanted(op, kids))
	}
	t := &Term{Op: op, Kids: kids}
	sortKids(t)
	t.Kids = slices.CompactFunc(t.Kids, Equal)
	if len(t.Kids) == 1 {
		return t.Kids[0]
	}
	t.Least, t.Most = t.Kids[0].Least, t.Kids[0].Most
	for _, kid := range t.Kids {
		if op == Max {
			t.Least, t.Most = max(t.Least, kid.Least), max(t.Most, kid.Most)
		} else {
			t.Least, t.Most = min(t.Least, kid.Least), min(t.Most, kid.Most)
		}
	}
	return seal(t)
}

// dropOutdone drops the kids of a Max that can never pass the one with the best
// lower bound, and likewise for a Min.
func dropOutdone(op Op, kids []*Term) []*Term {
	best := kids[0]
	for _, kid := range kids {
		if op == Max && (kid.Least > best.Least || kid.Least == best.Least && kid.Most > best.Most) ||
			op == Min && (kid.Most < best.Most || kid.Most == best.Most && kid.Least < best.Least) {
			best = kid
		}
	}
	return slices.DeleteFunc(kids, func(kid *Term) bool {
		return kid != best && (op == Max && kid.Most <= best.Least || op == Min && kid.Least >= best.Most)
	})
}

// maxCompared is the most kids that are all compared with one another.
const maxCompared = 32

// Demand reads a kid of a Min as "has at least so many of these kinds", and a kid of
// a Max as the opposite of that. It returns nil for any other term.
func (t *Term) Demand(parent Op) (kinds []int, cards int) {
	switch {
	case t.Op != Between || !t.Kids[0].IsCount():
	case parent == Min && t.High == math.MaxInt:
		return t.Kids[0].Kinds, t.Low
	case parent == Max && t.Low == math.MinInt:
		return t.Kids[0].Kinds, t.High + 1
	}
	return nil, 0
}

// asksTooMuch reports whether some demands that share no kind need more cards than
// the pool is owed. If the other kids are events, that decides their parent.
func (s *simplifier) asksTooMuch(op Op, kids []*Term) bool {
	var used []int
	needed := 0
	for _, kid := range kids {
		if !kid.IsEvent() {
			return false
		}
		kinds, cards := kid.Demand(op)
		if len(kinds) <= maxCompared && !slices.ContainsFunc(kinds, func(kind int) bool { return slices.Contains(used, kind) }) {
			used = append(used, kinds...)
			needed += cards
		}
	}
	return needed > s.room
}

// valueIfUnmet returns the value of a Min or Max of events, one of whose demands is not met.
func valueIfUnmet(op Op) *Term {
	if op == Max {
		return Always
	}
	return Constant(0)
}

// wanted returns the kinds of the event "has one of these", under a Max, or of "has
// none of these", under a Min. It returns nil for any other term.
func wanted(op Op, t *Term) []int {
	if kinds, cards := t.Demand(opposite(op)); cards == 1 {
		return kinds
	}
	return nil
}

func opposite(op Op) Op {
	if op == Max {
		return Min
	}
	return Max
}

// joinWanted makes "a 4, or a 9" into "one of the 4s and 9s", whose kinds can merge.
func (s *simplifier) joinWanted(op Op, kids []*Term) []*Term {
	var kinds []int
	var first *Term
	joined := 0
	for _, kid := range kids {
		if more := wanted(op, kid); more != nil {
			kinds, first = append(kinds, more...), kid
			joined++
		}
	}
	if joined < 2 {
		return kids
	}
	slices.Sort(kinds)
	kinds = slices.Compact(kinds)
	count := s.dealtPoints(&Leaf{Kinds: kinds, Values: slices.Repeat([]int{1}, len(kinds))})
	kids = slices.DeleteFunc(kids, func(kid *Term) bool { return wanted(op, kid) != nil })
	return append(kids, s.between(count, first.Low, first.High))
}

// dropImplied drops "a 4 and a 7" from beside "one of the 4s and 9s" under a Max, and
// the opposites under a Min.
func dropImplied(op Op, kids []*Term) []*Term {
	i := slices.IndexFunc(kids, func(kid *Term) bool { return wanted(op, kid) != nil })
	if i < 0 {
		return kids
	}
	enough := wanted(op, kids[i])
	covered := func(t *Term) bool {
		kinds := wanted(op, t)
		return kinds != nil && len(common(kinds, enough)) == len(kinds)
	}
	return slices.DeleteFunc(kids, func(kid *Term) bool {
		return kid.Op == opposite(op) && slices.ContainsFunc(kid.Kids, covered)
	})
}
