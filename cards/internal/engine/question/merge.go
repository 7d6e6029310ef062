package question

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// None is the new number of a kind or a hand that no term reads.
const None = -1

// MergeKinds merges the kinds that no term tells apart. It also returns the new
// number of each old kind.
func MergeKinds(q *Question, m *budget.Meter) (*Question, []int) {
	kindOf, kinds := equalKinds(q, q.Readings(), m)
	return Renumber(q, kindOf, kinds, m), kindOf
}

// equalKinds is partition refinement. It starts with all kinds in one class, and lets
// each leaf split the classes by the values that it gives them.
func equalKinds(q *Question, readings []Reading, m *budget.Meter) (kindOf []int, kinds int) {
	type classValue struct{ class, value int }
	class := make([]int, len(q.Copies)) // Class 0 has the kinds that no leaf sees.
	classes := 1
	for _, r := range readings {
		if !m.Spend(30 * len(r.Leaf.Kinds)) {
			break
		}
		split := make(map[classValue]int, len(r.Leaf.Kinds))
		for i, kind := range r.Leaf.Kinds {
			old := classValue{class[kind], r.Leaf.Values[i]}
			next, known := split[old]
			if !known {
				next = classes
				split[old] = next
				classes++
			}
			class[kind] = next
		}
	}
	return class, closeGaps(class, classes)
}

// closeGaps renumbers classes from 0 in the order of their first members, with
// None for class 0. It returns how many there are.
func closeGaps(class []int, classes int) int {
	number := make([]int, classes) // from 1
	used := 0
	for i, c := range class {
		if c != 0 && number[c] == 0 {
			used++
			number[c] = used
		}
		class[i] = number[c] - 1
	}
	return used
}

// Renumber gives each kind the new number that kindOf has for it. Kinds that get
// the same number must be equal to every term, and those that get None unread.
func Renumber(q *Question, kindOf []int, kinds int, m *budget.Meter) *Question {
	next := q.rewrite(m, func(t *Term) {
		if t.IsLeaf() {
			m.Hold(16 * int64(len(t.Kinds)))
			m.Spend(30 * len(t.Kinds))
			t.Leaf = t.renumbered(kindOf)
		}
		if t.Op == Groups {
			t.renumberKeys()
		}
	})
	next.Copies = make([]int, kinds)
	for kind, copies := range q.Copies {
		if kindOf[kind] == None {
			next.Unread += copies
		} else {
			next.Copies[kindOf[kind]] += copies
		}
	}
	return next
}

func (l *Leaf) renumbered(kindOf []int) *Leaf {
	cards := make([]kindValue, len(l.Kinds))
	for i, kind := range l.Kinds {
		cards[i] = kindValue{kindOf[kind], l.Values[i]}
	}
	slices.SortFunc(cards, func(a, b kindValue) int { return cmp.Compare(a.kind, b.kind) })
	cards = slices.Compact(cards)
	next := *l
	both := make([]int, 2*len(cards))
	next.Kinds, next.Values = both[:0:len(cards)], both[len(cards):][:0]
	for _, card := range cards {
		next.add(card.kind, card.value)
	}
	return &next
}

// rewrite copies q, and lets change alter the copy of each term. Terms that were
// shared stay shared. If the meter fails, the result means nothing.
func (q *Question) rewrite(m *budget.Meter, change func(t *Term)) *Question {
	copies := map[*Term]*Term{}
	var rewrite func(t *Term) *Term
	rewrite = func(t *Term) *Term {
		if t.Op == Const || !m.Spend(termWork) {
			return t
		}
		if known := copies[t]; known != nil {
			return known
		}
		next := *t
		next.Kids, next.Weights = slices.Clone(t.Kids), slices.Clone(t.Weights)
		for i, kid := range t.Kids {
			next.Kids[i] = rewrite(kid)
		}
		change(&next)
		if len(next.Kids) > 1 {
			sortKids(&next)
		}
		if t.Hands == nil { // Only bodies and their parts are ever shared.
			copies[t] = &next
		}
		return seal(&next)
	}
	stats := make([]*Term, len(q.Stats))
	for i, stat := range q.Stats {
		stats[i] = rewrite(stat)
	}
	return q.Asking(rewrite(q.Given), stats...)
}

// MergeHands makes one hand of those that are only ever read together, such as a
// flop, a turn and a river. It leaves out the hands that no term reads, whose
// cards may as well stay in the deck. It also returns the new number of each hand.
func MergeHands(q *Question, m *budget.Meter) (*Question, []int) {
	class := make([]int, len(q.Owed))
	classes := 1
	for _, pool := range q.Pools() {
		split := map[int]int{}
		for _, hand := range pool {
			if split[class[hand]] == 0 {
				split[class[hand]] = classes
				classes++
			}
			class[hand] = split[class[hand]]
		}
	}
	hands := closeGaps(class, classes)
	if hands == len(q.Owed) {
		return q, class
	}
	next := q.rewrite(m, func(t *Term) {
		if t.Op != Of {
			return
		}
		pool := make([]int, len(t.Hands))
		for i, hand := range t.Hands {
			pool[i] = class[hand]
		}
		slices.Sort(pool)
		t.Hands = slices.Compact(pool)
	})
	next.Owed = make([]int, hands)
	for hand, owed := range q.Owed {
		if class[hand] != None {
			next.Owed[class[hand]] += owed
		}
	}
	return next, class
}
