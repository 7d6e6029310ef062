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
// a kind. It also returns the new number of each kind. If the meter fails, neither
// means anything.
//
// The kinds are numbered by the role that they play, and not by where they came
// from. So asking for a flush after the 7♥ is the [Same] as after the 2♣.
func (q *Question) After(hand, kind int, m *budget.Meter) (*Question, []int) {
	held := make([][]int, len(q.Owed))
	held[hand] = []int{kind}
	simple := Simplify(q.Without(hand, kind), held, m)
	readings := simple.Readings()
	kindOf, kinds := equalKinds(simple, readings, m)
	for _, r := range readings {
		m.Spend(kindWork * len(r.Leaf.Kinds))
	}
	if m.Err() != nil {
		return simple, kindOf
	}
	sortByRole(simple, kindOf, kinds)
	return Renumber(simple, kindOf, kinds, m), kindOf
}

// kindWork is about what a kind of a leaf costs in After, beyond what its steps charge for.
const kindWork = 80

// sortByRole renumbers merged kinds in the order of a hash of the role that each
// plays. A kind's hash starts as its size, and then takes in the terms that read it
// and the other kinds that those read. Graph theory calls this colour refinement.
// It may leave equal questions looking different, which only costs time.
func sortByRole(q *Question, kindOf []int, kinds int) {
	r := refinement{kindOf: kindOf, role: make([]uint64, kinds), next: make([]uint64, kinds), met: make([]int, kinds)}
	for kind, copies := range q.Copies {
		if kindOf[kind] != None {
			r.next[kindOf[kind]] += uint64(copies)
		}
	}
	for range 2 {
		copy(r.role, r.next)
		r.lastBody = nil
		for i, root := range q.Roots() {
			r.visit(root, uint64(i))
		}
	}
	order := make([]int, kinds)
	for kind := range order {
		order[kind] = kind
	}
	// Of kinds with the same role, those that the question reads together stay together.
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(r.next[a], r.next[b]), cmp.Compare(r.met[a], r.met[b])) })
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

// A refinement has the hashes of sortByRole, by merged kind.
type refinement struct {
	kindOf     []int
	role, next []uint64 // before this round, and after it
	met        []int    // when the search first met the kind, from 1
	meetings   int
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
	above = Mix(above, t.ownHash())
	if t.Hands == nil && t.depth <= maxSiblingDepth {
		above = Mix(above, r.rolesUnder(t))
	}
	for _, kid := range t.Kids {
		r.visit(kid, above)
	}
	if t.IsLeaf() {
		r.visitLeaf(t, above)
	}
}

// maxSiblingDepth is the deepest term within which kinds take in one another's hashes.
const maxSiblingDepth = 2

// rolesUnder returns a hash of the kinds that t reads, whatever their order.
func (r *refinement) rolesUnder(t *Term) uint64 {
	var hash uint64
	for _, kid := range t.Kids {
		hash += r.rolesUnder(kid)
	}
	if t.IsLeaf() {
		for _, kind := range t.Kinds {
			hash += Mix(0, r.role[r.kindOf[kind]])
		}
	}
	return hash
}

func (r *refinement) visitLeaf(t *Term, above uint64) {
	// The keys of Groups can trade places, so each is known only by what is in it.
	var keys []uint64
	if t.Op == Groups {
		keys = make([]uint64, len(t.Held))
		for i, kind := range t.Kinds {
			keys[t.Values[i]] += Mix(uint64(t.Held[t.Values[i]]), r.role[r.kindOf[kind]])
		}
	}
	for i, kind := range t.Kinds {
		merged, value := r.kindOf[kind], uint64(t.Values[i])
		if keys != nil {
			value = keys[value]
		}
		r.next[merged] += Mix(above, value)
		if r.met[merged] == 0 {
			r.meetings++
			r.met[merged] = r.meetings
		}
	}
}
