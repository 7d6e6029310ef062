package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// maxGroupingsTried is the most groupings that are each tried as the first to sort by.
const maxGroupingsTried = 4

// chooseOrder returns the step at which each kind is to be walked.
//
// Any order gives the right answer. But a suit has to be remembered from its first
// card to its last, and each thing that is remembered multiplies the states. So it
// tries some orders that finish keys early, and takes the one that promises fewest.
func chooseOrder(q *question.Question, m *budget.Meter) (stepOf []int) {
	readings := q.Readings()
	base := make([]int, len(q.Copies))
	for kind := range base {
		base[kind] = kind
	}
	if q.Uses(question.Score) || !slices.ContainsFunc(readings, remembers) {
		return base // Unsorted, it is its own inverse.
	}
	// Large kinds have the most splits, so they go early, while the states are few.
	// Before that comes the wish of any leaf that reads its keys in an order.
	slices.SortStableFunc(base, func(a, b int) int { return cmp.Compare(q.Copies[b], q.Copies[a]) })
	wanted := slices.Repeat([]int{math.MaxInt}, len(base))
	for _, r := range readings {
		if r.Leaf.Order != nil && m.Spend(10*len(base)) {
			for kind, place := range places(r.Leaf, base) {
				wanted[kind] = min(wanted[kind], place)
			}
		}
	}
	base = sortedBy(base, wanted)

	// Then each of the widest groupings leads, and last they all do, the narrowest first.
	orders := [][]int{base}
	slices.SortStableFunc(readings, func(a, b question.Reading) int { return cmp.Compare(len(b.Leaf.Kinds), len(a.Leaf.Kinds)) })
	narrow := base
	for _, r := range readings {
		if !m.Spend(50 * len(base)) {
			return question.Inverse(base)
		}
		place := places(r.Leaf, base)
		narrow = sortedBy(narrow, place)
		if r.Leaf.Op != question.Points && len(orders) <= maxGroupingsTried {
			orders = appendNew(orders, sortedBy(base, place))
		}
	}
	orders = appendNew(orders, narrow)

	if len(orders) == 1 {
		return question.Inverse(base)
	}
	best, least := base, math.Inf(1)
	for _, order := range orders {
		if states := estimateStates(q, readings, question.Inverse(order)); states < least {
			best, least = order, states
		}
	}
	return question.Inverse(best)
}

// remembers reports whether a leaf has a key of several kinds, or has an order.
func remembers(r question.Reading) bool {
	return r.Leaf.Order != nil || len(r.Leaf.Kinds) > max(len(r.Leaf.Held), 1)
}

// places returns, by kind, where a leaf would like it in the walk. Keys with no
// order of their own keep the one that they have in base. Points have one key.
func places(leaf *question.Term, base []int) []int {
	const unseen = math.MaxInt
	place := slices.Repeat([]int{unseen}, len(base))
	if leaf.Op == question.Points {
		for _, kind := range leaf.Kinds {
			place[kind] = 0
		}
		return place
	}
	keyPlace := slices.Repeat([]int{unseen}, len(leaf.Held))
	if leaf.Order == nil {
		stepOf := question.Inverse(base)
		for i, key := range leaf.Values {
			keyPlace[key] = min(keyPlace[key], stepOf[leaf.Kinds[i]])
		}
	}
	for position, key := range leaf.Order {
		keyPlace[key] = min(keyPlace[key], position)
	}
	for i, kind := range leaf.Kinds {
		place[kind] = keyPlace[leaf.Values[i]]
	}
	return place
}

func appendNew(orders [][]int, order []int) [][]int {
	if slices.ContainsFunc(orders, func(other []int) bool { return slices.Equal(other, order) }) {
		return orders
	}
	return append(orders, order)
}

func sortedBy(order, place []int) []int {
	order = slices.Clone(order)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(place[a], place[b]) })
	return order
}

// estimateStates returns the logarithm of the states over all steps, as if the
// things that have to be remembered were independent.
func estimateStates(q *question.Question, readings []question.Reading, stepOf []int) float64 {
	change := make([]float64, len(stepOf))
	remember := func(r question.Reading, opens, closes int, values float64) {
		change[opens] += float64(r.Uses) * math.Log(values)
		change[closes] -= float64(r.Uses) * math.Log(values)
	}
	for _, r := range readings {
		if r.Leaf.Op == question.Points {
			opens, closes := len(stepOf), 0
			for _, kind := range r.Leaf.Kinds {
				opens, closes = min(opens, stepOf[kind]), max(closes, stepOf[kind])
			}
			remember(r, opens, closes, min(float64(r.Leaf.Most)-float64(r.Leaf.Least)+1, maxPointsValues))
			continue
		}
		supply := q.Supply(r.Leaf.Leaf, r.Room)
		opens, closes := machine.Lifetimes(r.Leaf.Leaf, stepOf)
		for key, cards := range supply {
			if r.Leaf.Op != question.Fold {
				cards = min(cards, r.Leaf.Need(key))
			}
			if cards > 0 {
				remember(r, opens[key], closes[key], float64(cards+1))
			}
		}
	}
	var now, total float64
	for _, c := range change {
		now += c
		total = max(total, now) + math.Log1p(math.Exp(-math.Abs(total-now)))
	}
	return total
}

// maxPointsValues caps the values that a sum of points is expected to take. A
// threshold usually settles it long before its range is spent.
const maxPointsValues = 8
