package question

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// Without returns q with one card of a kind gone from the deck, and one card less
// owed to a hand. An unread card has the number after the last kind.
func (q *Question) Without(hand, kind int) *Question {
	next := *q
	next.Copies, next.Owed = slices.Clone(q.Copies), slices.Clone(q.Owed)
	next.Owed[hand]--
	switch {
	case q.Replace:
	case kind == len(q.Copies):
		next.Unread--
	default:
		next.Copies[kind]--
	}
	return &next
}

// After returns the question that is left once a hand has been dealt one card of
// a kind. It also returns the new number of each kind.
//
// The kinds are numbered by the part that they play, and not by where they came
// from. So asking for a flush after the 7♥ is the [Same] as after the 2♣.
func (q *Question) After(hand, kind int, m *budget.Meter) (*Question, []int) {
	held := make([][]int, len(q.Owed))
	held[hand] = []int{kind}
	simple := Simplify(q.Without(hand, kind), held, m)
	kindOf, kinds := equalKinds(simple, simple.Readings(), m)
	sortByPart(simple, kindOf, kinds)
	return Renumber(simple, kindOf, kinds, m), kindOf
}

// sortByPart renumbers merged kinds in the order of a hash of the part that each
// plays. A kind's hash starts as its size, and then takes in the terms that read
// it and the kinds that share a key with it. Graph theory calls this colour
// refinement. It may leave equal questions looking different, which only costs time.
func sortByPart(q *Question, kindOf []int, kinds int) {
	part := make([]uint64, kinds)
	for kind, copies := range q.Copies {
		if kindOf[kind] != None {
			part[kindOf[kind]] += uint64(copies)
		}
	}
	for range 2 {
		r := refinement{kindOf: kindOf, part: part, next: slices.Clone(part)}
		for i, root := range q.Roots() {
			r.visit(root, uint64(i))
		}
		part = r.next
	}
	order := make([]int, kinds)
	for kind := range order {
		order[kind] = kind
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(part[a], part[b]) })
	place := Inverse(order)
	for kind, merged := range kindOf {
		if merged != None {
			kindOf[kind] = place[merged]
		}
	}
}

// Inverse returns the place of each number in an ordering of 0, 1, ….
func Inverse(order []int) []int {
	place := make([]int, len(order))
	for i, x := range order {
		place[x] = i
	}
	return place
}

// A refinement is one round of sortByPart.
type refinement struct {
	kindOf     []int
	part, next []uint64
	lastBody   *Term
}

// visit takes a hash of the terms above t.
func (r *refinement) visit(t *Term, above uint64) {
	if t.Op == Of {
		if t.Kids[0] == r.lastBody { // Another player with the same body tells nothing new.
			return
		}
		r.lastBody = t.Kids[0]
	}
	above = mix(mix(above, t.ownHash()), uint64(len(t.Kids)))
	for _, kid := range t.Kids {
		r.visit(kid, above)
	}
	if !t.IsLeaf() {
		return
	}
	// Only the keys of Groups can trade places. To other leaves, each value is special.
	if t.Op != Groups {
		for i, kind := range t.Kinds {
			r.next[r.kindOf[kind]] += mix(above, uint64(t.Values[i]))
		}
		return
	}
	keys := make([]uint64, len(t.Held))
	for i, kind := range t.Kinds {
		keys[t.Values[i]] += mix(0, r.part[r.kindOf[kind]])
	}
	for i, kind := range t.Kinds {
		key := t.Values[i]
		r.next[r.kindOf[kind]] += mix(mix(above, keys[key]), uint64(t.Held[key]))
	}
}
