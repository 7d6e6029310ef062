package engine

import (
	"cmp"
	"math"
	"slices"
)

// A kind is a set of cards that no reader can tell apart.
type kind struct {
	cards []int
	size  int
}

// mergeKinds returns the kinds that some reader sees, and tells each reader
// what it makes of them.
func mergeKinds(t Table, readers []*reader, m *Meter) ([]kind, error) {
	class, classes := make([]int, len(t.Copies)), 1 // class 0 is unseen
	split := map[[2]int]int{}
	for _, r := range readers {
		clear(split)
		for i, card := range r.cards {
			key := [2]int{class[card], r.values[i]}
			if split[key] == 0 {
				split[key] = classes
				classes++
			}
			class[card] = split[key]
		}
		if err := m.Reserve(0); err != nil {
			return nil, err
		}
	}

	var kinds []kind
	kindOf := make([]int, classes) // from 1
	for card, c := range class {
		if c == 0 {
			continue
		}
		if kindOf[c] == 0 {
			kinds = append(kinds, kind{})
			kindOf[c] = len(kinds)
		}
		k := &kinds[kindOf[c]-1]
		k.cards, k.size = append(k.cards, card), k.size+t.Copies[card]
	}
	for _, r := range readers {
		if err := m.Reserve(int64(len(kinds)+1) * readerStepBytes); err != nil {
			return nil, err
		}
		r.keyOf, r.pointsOf = slices.Repeat([]int{unseen}, len(kinds)), make([]int, len(kinds))
		for i, card := range r.cards {
			if k := kindOf[class[card]] - 1; r.op == Points {
				r.keyOf[k], r.pointsOf[k] = 0, r.values[i]
			} else {
				r.keyOf[k] = r.values[i]
			}
		}
	}
	return kinds, nil
}

// maxLeaders bounds the orders that are tried.
const maxLeaders = 4

// chooseOrder returns the order in which to walk the kinds. Any order gives the
// right answer, but a key needs a counter from its first kind until it is used,
// and each open counter multiplies the states. So it tries some orders that
// close keys early, and takes the one whose counters promise the fewest states.
func chooseOrder(kinds int, readers []*reader, m *Meter) ([]int, error) {
	// First, as the runs and folds want their keys.
	wanted := slices.Repeat([]int{math.MaxInt}, kinds)
	base := make([]int, kinds)
	for k := range base {
		base[k] = k
	}
	for _, r := range readers {
		if r.op == Run || r.op == Fold {
			for k, place := range r.places(base) {
				wanted[k] = min(wanted[k], place)
			}
		}
	}
	base = sortedBy(base, wanted)
	orders := [][]int{base}

	// Then led by each of the widest groupings, and last by all the readers,
	// narrowest first.
	readers = slices.Clone(readers)
	slices.SortStableFunc(readers, func(a, b *reader) int { return len(b.cards) - len(a.cards) })
	narrow := base
	for _, r := range readers {
		places := r.places(base)
		narrow = sortedBy(narrow, places)
		if r.op != Points && len(orders) <= maxLeaders {
			orders = appendNew(orders, sortedBy(base, places))
		}
		if err := m.Reserve(0); err != nil {
			return nil, err
		}
	}
	if orders = appendNew(orders, narrow); len(orders) == 1 {
		return base, nil
	}

	best, least := base, math.Inf(1)
	for _, order := range orders {
		if states := estimateStates(order, readers); states < least {
			best, least = order, states
		}
	}
	return best, nil
}

func appendNew(orders [][]int, order []int) [][]int {
	if slices.ContainsFunc(orders, func(o []int) bool { return slices.Equal(o, order) }) {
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
// counters were independent.
func estimateStates(order []int, readers []*reader) float64 {
	change := make([]float64, len(order)+1)
	for _, r := range readers {
		opens, closes := r.lifetimes(order)
		for key, open := range opens {
			if open > 0 {
				values := math.Log(float64(r.need[key]) + 1)
				change[open] += values
				change[closes[key]] -= values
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
