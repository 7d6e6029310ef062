package question

import (
	"cmp"
	"math"
	"slices"

	"github.com/reckon/reckon/internal/exact"
)

// maxNarrow is the largest magnitude that plain int arithmetic is trusted with.
// It leaves room to add a bound on the rest of a sum to its first part.
const maxNarrow = math.MaxInt / 4

// An addend is a kid of a Sum, with its weight.
type addend struct {
	term   *Term
	weight int
}

func (a addend) magnitude() float64 { return math.Abs(float64(a.weight)) * a.term.magnitude }

func magnitudeOf(addends []addend) float64 {
	magnitude := 0.0
	for _, a := range addends {
		magnitude += a.magnitude()
	}
	return magnitude
}

func addendsOf(sum *Term) []addend {
	addends := make([]addend, len(sum.Kids))
	for i, kid := range sum.Kids {
		addends[i] = addend{kid, sum.Weights[i]}
	}
	return addends
}

func termsOf(addends []addend) []*Term {
	terms := make([]*Term, len(addends))
	for i, a := range addends {
		terms[i] = a.term
	}
	return terms
}

// plus returns t + n.
func (s *simplifier) plus(t *Term, n int) *Term {
	if n == 0 {
		return t
	}
	return s.sum([]addend{{t, 1}, {Constant(n), 1}})
}

func (s *simplifier) sum(addends []addend) *Term {
	addends = flatten(addends)
	if magnitudeOf(addends) <= maxNarrow { // Otherwise a part of the sum might overflow where the whole does not.
		addends = s.poolPoints(s.gatherPools(addends, s.sum))
	}
	addends = s.joinPoints(addends)
	addends = joinConstants(addends)
	varying := slices.DeleteFunc(slices.Clone(addends), func(a addend) bool { return a.term.Op == Const })
	switch {
	case len(addends) == 0:
		return Constant(0)
	case len(addends) == 1 && addends[0].weight == 1:
		return addends[0].term
	case len(varying) > 0 && inOnePool(varying):
		for i, a := range addends {
			if a.term.Op == Of {
				addends[i].term = a.term.Kids[0]
			}
		}
		return s.within(varying[0].term.Hands, func() *Term { return s.sum(addends) })
	}
	t := &Term{Op: Sum, Kids: termsOf(addends), Weights: make([]int, len(addends))}
	for i, a := range addends {
		t.Weights[i] = a.weight
		low, high := a.weight*a.term.Least, a.weight*a.term.Most
		t.Least += min(low, high)
		t.Most += max(low, high)
	}
	t.magnitude = magnitudeOf(addends)
	if t.magnitude > maxNarrow {
		t.Wide, t.Least, t.Most = true, math.MinInt, math.MaxInt
	}
	sortKids(t)
	return seal(t)
}

func inOnePool(addends []addend) bool {
	return !slices.ContainsFunc(addends, func(a addend) bool {
		return a.term.Op != Of || !slices.Equal(a.term.Hands, addends[0].term.Hands)
	})
}

// flatten replaces each inner sum by its addends, where their weights still fit.
func flatten(addends []addend) []addend {
	flat := make([]addend, 0, len(addends))
	for _, a := range addends {
		inner := a.term
		fits := a.weight == 1 || a.weight == -1 && !slices.Contains(inner.Weights, math.MinInt)
		if inner.Op != Sum || !fits || len(inner.Kids) > maxFlatKids {
			flat = append(flat, a)
			continue
		}
		for i, kid := range inner.Kids {
			flat = append(flat, addend{kid, a.weight * inner.Weights[i]})
		}
	}
	return flat
}

// poolPoints makes one pool of hands that add the same points to a sum, since it makes
// no difference which of them has a card.
func (s *simplifier) poolPoints(addends []addend) []addend {
	isPoints := func(a addend) bool { return a.term.Op == Of && a.term.Kids[0].Op == Points }
	i := slices.IndexFunc(addends, isPoints)
	if i < 0 {
		return addends
	}
	first := addends[i]
	same := func(a addend) bool {
		return isPoints(a) && a.weight == first.weight && Equal(a.term.Kids[0], first.term.Kids[0])
	}
	var hands []int
	for _, a := range addends {
		if same(a) {
			hands = append(hands, a.term.Hands...)
		}
	}
	slices.Sort(hands)
	if len(hands) == len(first.term.Hands) || len(slices.Compact(slices.Clone(hands))) < len(hands) {
		return addends
	}
	pool := s.within(hands, func() *Term { return s.dealtPoints(first.term.Kids[0].Leaf) })
	return append(slices.DeleteFunc(addends, same), addend{pool, first.weight})
}

// joinPoints adds up the Points leaves card by card, into one.
func (s *simplifier) joinPoints(addends []addend) []addend {
	isPoints := func(a addend) bool { return a.term.Op == Points }
	leaves, magnitude := 0, 0.0
	for _, a := range addends {
		if isPoints(a) {
			leaves++
			magnitude += a.magnitude()
		}
	}
	if leaves < 2 || magnitude > maxNarrow {
		return addends
	}
	var cards []kindValue
	for _, a := range addends {
		if isPoints(a) {
			for i, kind := range a.term.Kinds {
				cards = append(cards, kindValue{kind, a.weight * a.term.Values[i]})
			}
		}
	}
	s.meter.Spend(50 * len(cards))
	slices.SortFunc(cards, func(a, b kindValue) int { return cmp.Compare(a.kind, b.kind) })
	joined := &Leaf{}
	for i, card := range cards {
		if i > 0 && card.kind == cards[i-1].kind {
			joined.Values[len(joined.Values)-1] += card.value
		} else {
			joined.add(card.kind, card.value)
		}
	}
	return append(slices.DeleteFunc(addends, isPoints), addend{s.dealtPoints(joined), 1})
}

// joinConstants adds up the constants into one, unless that overflows: the rest
// of the sum may yet bring it back into range.
func joinConstants(addends []addend) []addend {
	isConstant := func(a addend) bool { return a.term.Op == Const }
	var sum exact.Wide
	for _, a := range addends {
		if isConstant(a) {
			sum = sum.AddProduct(a.weight, a.term.Number)
		}
	}
	total, fits := sum.Int()
	if !fits {
		return addends
	}
	addends = slices.DeleteFunc(addends, isConstant)
	if total != 0 {
		addends = append(addends, addend{Constant(total), 1})
	}
	return addends
}
