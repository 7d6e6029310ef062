package question

import (
	"cmp"
	"slices"
)

// Alike returns the groups of hands that can trade places without changing the
// question. Each group has two or more hands, in ascending order. With sameSize,
// they must also be owed the same number of cards.
//
// A term is a hand's own if it reads that hand and no other of any group, though
// it may read hands that are in none, such as a board. Hands are alike when each
// has the same own terms under the same parents, and every other Of reads all of
// them or none.
func (q *Question) Alike(sameSize bool) [][]int {
	if len(q.Owed) < 2 {
		return nil
	}
	var groups [][]int
	taken := make([]bool, len(q.Owed)) // by a group, or by the own terms of one
	grouped := make([]bool, len(q.Owed))
	for _, candidates := range q.lookAlikes(sameSize) {
		group, own := q.trulyAlike(candidates)
		if group == nil {
			continue
		}
		var read []int
		for _, o := range own {
			read = append(read, o.term.Hands...)
		}
		if anyOf(group, taken) || anyOf(read, grouped) {
			continue
		}
		for _, hand := range read {
			taken[hand] = true
		}
		for _, hand := range group {
			taken[hand], grouped[hand] = true, true
		}
		groups = append(groups, group)
	}
	return groups
}

func anyOf(hands []int, marked []bool) bool {
	return slices.ContainsFunc(hands, func(hand int) bool { return marked[hand] })
}

// maxGroups is the most groups that are examined, since each takes a pass over the question.
const maxGroups = 32

// lookAlikes groups the hands by a hash of the terms that read them, largest group first.
func (q *Question) lookAlikes(sameSize bool) [][]int {
	looks := make([]uint64, len(q.Owed))
	var visit func(t *Term, above uint64)
	visit = func(t *Term, above uint64) {
		above = Mix(above, t.hash)
		if t.Op == Of {
			for _, hand := range t.Hands {
				looks[hand] += above
			}
			return
		}
		for _, kid := range t.Kids {
			visit(kid, above)
		}
	}
	for i, root := range q.Roots() {
		visit(root, uint64(i))
	}
	var groups [][]int
	groupOf := map[uint64]int{}
	for hand, look := range looks {
		if sameSize {
			look = Mix(look, uint64(q.Owed[hand]))
		}
		i, known := groupOf[look]
		if !known || sameSize && q.Owed[groups[i][0]] != q.Owed[hand] {
			i = len(groups)
			groupOf[look] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], hand)
	}
	groups = slices.DeleteFunc(groups, func(group []int) bool { return len(group) < 2 })
	slices.SortStableFunc(groups, func(a, b []int) int { return cmp.Compare(len(b), len(a)) })
	return groups[:min(len(groups), maxGroups)]
}

// An ownTerm is a term that reads one hand of a group, and the place where it stands.
type ownTerm struct {
	term   *Term
	parent int // counted in the order of the search
	weight int
}

// trulyAlike returns the candidates if they are alike, with the first one's own terms.
func (q *Question) trulyAlike(candidates []int) (group []int, own []ownTerm) {
	owned := map[int][]ownTerm{}
	parents := 0
	var visit func(o ownTerm) bool
	visit = func(o ownTerm) bool {
		read := common(o.term.Hands, candidates)
		switch {
		case len(read) == 0:
			return true
		case len(read) == 1:
			owned[read[0]] = append(owned[read[0]], o)
			return true
		case o.term.Op == Of:
			return len(read) == len(candidates) && !o.term.TellsHandsApart()
		}
		parents++
		parent := parents
		for i, kid := range o.term.Kids {
			weight := 1
			if o.term.Op == Sum {
				weight = o.term.Weights[i]
			}
			if !visit(ownTerm{kid, parent, weight}) {
				return false
			}
		}
		return true
	}
	for _, root := range q.Roots() {
		parents++
		if !visit(ownTerm{root, parents, 1}) {
			return nil, nil
		}
	}
	first := candidates[0]
	for _, hand := range candidates[1:] {
		same := func(a, b ownTerm) bool {
			return a.parent == b.parent && a.weight == b.weight && equalBut(a.term, b.term, first, hand)
		}
		if !slices.EqualFunc(owned[first], owned[hand], same) {
			return nil, nil
		}
	}
	return candidates, owned[first]
}

// common returns the numbers that are in both of two ascending lists.
func common(hands, others []int) []int {
	var both []int
	for _, hand := range hands {
		if _, found := slices.BinarySearch(others, hand); found {
			both = append(both, hand)
		}
	}
	return both
}
