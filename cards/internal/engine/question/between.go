package question

import (
	"math"
	"slices"
)

// maxPushDepth is the deepest term that a comparison is moved into. Without a
// limit, negating a question again and again would take quadratic time.
const maxPushDepth = 32

// between returns the event low ≤ t ≤ high. An end that t cannot pass becomes
// the end of int, so that "at least" and "at most" each have one form.
func (s *simplifier) between(t *Term, low, high int) *Term {
	if low > high || high < t.Least || low > t.Most {
		return Constant(0)
	}
	if low <= t.Least {
		low = math.MinInt
	}
	if high >= t.Most {
		high = math.MaxInt
	}
	if low == math.MinInt && high == math.MaxInt {
		return Always
	}
	if t.depth <= maxPushDepth {
		if simpler := s.push(t, low, high); simpler != nil {
			return simpler
		}
	}
	return seal(&Term{Op: Between, Kids: []*Term{t}, Low: low, High: high, Most: 1})
}

// push moves a comparison into t, or returns nil if no rule applies.
func (s *simplifier) push(t *Term, low, high int) *Term {
	s.meter.Spend(termWork)
	atLeast, atMost := high == math.MaxInt, low == math.MinInt
	switch {
	case t.Op == Of:
		return s.within(t.Hands, func() *Term { return s.between(t.Kids[0], low, high) })
	case t.Op == Between && atLeast:
		return t
	case t.Op == Between && t.High == math.MaxInt:
		return s.between(t.Kids[0], math.MinInt, t.Low-1)
	case t.Op == Between && t.Low == math.MinInt:
		return s.between(t.Kids[0], t.High+1, math.MaxInt)
	case t.Op == Max && atLeast, t.Op == Min && atMost:
		return s.compareEach(Max, t.Kids, low, high)
	case t.Op == Max && atMost, t.Op == Min && atLeast:
		return s.compareEach(Min, t.Kids, low, high)
	case t.Op == Sum && !t.Wide:
		return s.pushIntoSum(t, low, high)
	case t.Op == Run && atLeast:
		return s.completeRun(t, low)
	case t.Op == Run && atMost:
		if complete := s.completeRun(t, high+1); complete != nil {
			return s.between(complete, math.MinInt, 0)
		}
	}
	return nil
}

func (s *simplifier) compareEach(op Op, terms []*Term, low, high int) *Term {
	events := make([]*Term, len(terms))
	for i, t := range terms {
		events[i] = s.between(t, low, high)
	}
	return s.extreme(op, events)
}

// pushIntoSum moves a constant to the other side of the comparison. It also finds
// "and" and "or": a sum is at its least just when every addend is, and likewise
// at its most.
func (s *simplifier) pushIntoSum(t *Term, low, high int) *Term {
	addends := addendsOf(t)
	if i := slices.IndexFunc(t.Kids, func(kid *Term) bool { return kid.Op == Const }); i >= 0 {
		constant := t.Weights[i] * t.Kids[i].Number
		rest := s.sum(slices.Delete(addends, i, i+1))
		return s.between(rest, max(low, t.Least)-constant, min(high, t.Most)-constant)
	}
	var op Op
	var atTop, negated bool // The comparison says that the sum is at its top or its bottom, or that it is not.
	switch {
	case high == t.Least:
		op = Min
	case low == t.Most:
		op, atTop = Min, true
	case low == t.Least+1 && high == math.MaxInt:
		op, negated = Max, true
	case high == t.Most-1 && low == math.MinInt:
		op, atTop, negated = Max, true, true
	default:
		return nil
	}
	events := make([]*Term, len(addends))
	for i, a := range addends {
		kid := a.term
		switch kidAtTop := atTop == (a.weight > 0); {
		case kidAtTop && negated:
			events[i] = s.between(kid, math.MinInt, kid.Most-1)
		case kidAtTop:
			events[i] = s.between(kid, kid.Most, math.MaxInt)
		case negated:
			events[i] = s.between(kid, kid.Least+1, math.MaxInt)
		default:
			events[i] = s.between(kid, math.MinInt, kid.Least)
		}
	}
	return s.extreme(op, events)
}

// maxCompletedOrder is the longest order of a Run that completeRun spells out.
const maxCompletedOrder = 64

// completeRun spells out the ways to make a run of this length, for a pool that
// is owed too few cards to make one alone. Holding 5, 6 and 8 with two cards to
// come, a run of five is (4 and 7) or (7 and 9). The other keys then drop out of
// the question. It returns nil where that would not pay.
func (s *simplifier) completeRun(run *Term, length int) *Term {
	if s.room >= length || len(run.Order) > maxCompletedOrder {
		return nil
	}
	filled := make([]*Term, len(run.Held))
	ways := []*Term{Constant(0)}
	for start := 0; start+length <= len(run.Order); start++ {
		keys := run.Order[start : start+length]
		if missingCards(run, keys) > s.room {
			continue
		}
		events := []*Term{Always}
		for _, key := range keys {
			if run.Held[key] >= run.Width {
				continue
			}
			if filled[key] == nil {
				filled[key] = s.between(s.countOfKeys(run, key, key), run.Width-run.Held[key], math.MaxInt)
			}
			events = append(events, filled[key])
		}
		ways = append(ways, s.extreme(Min, events))
	}
	return s.extreme(Max, ways)
}

// missingCards returns the cards that it takes to fill these keys of a Run.
func missingCards(run *Term, keys []int) int {
	missing := 0
	for i, key := range keys {
		if !slices.Contains(keys[:i], key) {
			missing += min(run.Width-run.Held[key], MaxDealt+1)
		}
	}
	return missing
}

// Rises reports whether one more card can never lower t.
func (t *Term) Rises() bool { return t.direction() > 0 }

// direction is 1 if a card can only raise t, −1 if it can only lower it, and 0
// if that is not known.
func (t *Term) direction() int {
	switch t.Op {
	case Const, Groups, Run:
		return 1
	case Points:
		return commonSign(t.Values)
	case Highest:
		return max(commonSign(t.Worth), 0)
	case Between:
		if t.High == math.MaxInt {
			return t.Kids[0].direction()
		}
		if t.Low == math.MinInt {
			return -t.Kids[0].direction()
		}
	case Of, Sum, Max, Min:
		return t.commonDirection()
	default:
	}
	return 0
}

func (t *Term) commonDirection() int {
	var directions []int
	for i, kid := range t.Kids {
		direction := kid.direction()
		switch {
		case direction == 0:
			return 0
		case kid.Op == Const:
		case t.Op == Sum && t.Weights[i] < 0:
			directions = append(directions, -direction)
		default:
			directions = append(directions, direction)
		}
	}
	return commonSign(directions)
}

func commonSign(xs []int) int {
	switch {
	case len(xs) == 0 || slices.Min(xs) >= 0:
		return 1
	case slices.Max(xs) <= 0:
		return -1
	}
	return 0
}
