package tables

import (
	"cmp"
	"iter"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// This file gives tables a canonical form. Piles that can trade places in every hand are merged
// into a class. The classes are then ordered by colour refinement, with ties broken by
// individualization, as graphs are. That may leave equal tables looking different, which only
// costs time.

// A table has a value for each hand of a size, by [question.Rank].
type table struct {
	values []int
	size   int
	with   [][]int32 // from ranksWith; only mergeTwins needs it
}

// A form is some tables over classes of cards.
type form struct {
	// These have the largest class first, and the others in the order of their piles, which
	// suits a walk.
	copies []int
	tables [][]int

	// These have the classes in canonical order.
	key     []int // the copies and the tables
	classOf []int // by pile
}

func newForm(tables []table, piles []pile, m *budget.Meter) *form {
	classes, classOf := mergeTwins(tables, piles)
	f, merged := &form{classOf: classOf}, make([]table, len(tables))
	for i, t := range tables {
		merged[i] = t.over(classes)
		f.tables = append(f.tables, merged[i].values)
		m.Spend(5*len(t.values) + 150*len(merged[i].values))
	}
	for _, class := range classes {
		f.copies = append(f.copies, class.copies)
	}
	order := canonicalOrder(merged, f.copies)
	place, sorted := question.Inverse(order), make([]pile, len(order))
	for i, class := range order {
		sorted[i] = pile{classes[class].copies, slices.Repeat([]int{class}, len(classes[class].cards))}
		f.key = append(f.key, sorted[i].copies)
	}
	f.key = append(f.key, 0) // No class is empty, so this ends them.
	for _, t := range merged {
		for _, value := range t.over(sorted).values {
			if value != undefined { // The copies say where those are.
				f.key = append(f.key, value)
			}
		}
	}
	for pile, class := range classOf {
		classOf[pile] = place[class]
	}
	m.Spend(2000)
	return f
}

// mergeTwins returns the classes, with the largest first, and the class of each pile. The cards of
// a class are piles. An empty pile is put down to any class.
func mergeTwins(tables []table, piles []pile) (classes []pile, classOf []int) {
	classOf = make([]int, len(piles))
	for i, p := range piles {
		if p.copies == 0 {
			continue
		}
		classOf[i] = slices.IndexFunc(classes, func(class pile) bool {
			return !slices.ContainsFunc(tables, func(t table) bool { return t.tellsApart(class.cards[0], i) })
		})
		if classOf[i] < 0 {
			classOf[i], classes = len(classes), append(classes, pile{cards: make([]int, 0, question.MaxTableCards)})
		}
		class := &classes[classOf[i]]
		class.copies += p.copies
		for range min(len(p.cards), question.MaxTableCards-len(class.cards)) {
			class.cards = append(class.cards, i)
		}
	}
	if classes == nil { // The board has taken the whole deck.
		return []pile{{}}, classOf
	}
	largest := 0
	for i, class := range classes {
		if class.copies > classes[largest].copies {
			largest = i
		}
	}
	for i, class := range classOf {
		switch {
		case class == largest:
			classOf[i] = 0
		case class < largest:
			classOf[i]++
		}
	}
	return slices.Concat(classes[largest:largest+1], classes[:largest], classes[largest+1:]), classOf
}

// hands yields the hands of a size from so many keys, by rank. A hand must not be kept or changed.
func hands(keys, size int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var room [question.MaxTableCards]int
		hand := room[:size]
		for yield(hand) {
			i := 0
			for ; i+1 < size && hand[i] == hand[i+1]; i++ {
				hand[i] = 0
			}
			if i == size || hand[i]+1 == keys {
				return
			}
			hand[i]++
		}
	}
}

// ranksWith returns, for each key and each hand that is one card short, the rank of the two together.
func ranksWith(keys, size int) [][]int32 {
	ranks := make([][]int32, keys)
	for key := 0; key < keys && size > 0; key++ {
		var room [question.MaxTableCards]int
		for rest := range hands(keys, size-1) {
			ranks[key] = append(ranks[key], int32(question.Rank(insert(append(room[:0], rest...), key))))
		}
	}
	return ranks
}

// tellsApart reports whether some hand changes its value when a card of one pile is traded for one of another.
func (t table) tellsApart(a, b int) bool {
	for rest, rank := range t.with[a] {
		if x, y := t.values[rank], t.values[t.with[b][rest]]; x != y && x != undefined && y != undefined {
			return true
		}
	}
	return false
}

// over returns the table for other piles, whose cards are the keys of this one.
func (t table) over(piles []pile) table {
	other := table{values: make([]int, 0, question.Hands(len(piles), t.size)), size: t.size}
	for hand := range hands(len(piles), t.size) {
		other.values = append(other.values, t.valueOf(hand, piles))
	}
	return other
}

func (t table) valueOf(hand []int, piles []pile) int {
	var room [question.MaxTableCards]int
	keys, taken := room[:0], 0
	for i, pile := range hand {
		if i > 0 && pile != hand[i-1] {
			taken = 0
		}
		if taken == len(piles[pile].cards) {
			return undefined
		}
		keys = insert(keys, piles[pile].cards[taken])
		taken++
	}
	return t.values[question.Rank(keys)]
}

// canonicalOrder sorts the classes by a hash of the role that each plays.
func canonicalOrder(tables []table, copies []int) []int {
	roles, order := make([]uint64, len(copies)), make([]int, len(copies))
	for class, n := range copies {
		roles[class], order[class] = question.Mix(0, uint64(n)), class
	}
	for known := 0; ; {
		roles = refine(tables, roles)
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(roles[a], roles[b]) })
		different, tied := 1, -1
		for i := len(order) - 1; i > 0; i-- {
			if roles[order[i]] == roles[order[i-1]] {
				tied = order[i-1]
			} else {
				different++
			}
		}
		if tied < 0 {
			return order
		}
		if different <= known {
			roles[tied]++
		}
		known = different
	}
}

// refine lets the role of each class take in the hands that have it.
func refine(tables []table, roles []uint64) []uint64 {
	next := make([]uint64, len(roles))
	for class, role := range roles {
		next[class] = question.Mix(role, 0)
	}
	for i, t := range tables {
		rank := 0
		for hand := range hands(len(roles), t.size) {
			hash := question.Mix(uint64(i), uint64(t.values[rank]))
			for _, class := range hand {
				hash += roles[class]
			}
			hash = question.Mix(hash, 0)
			for _, class := range hand {
				next[class] += hash
			}
			rank++
		}
	}
	return next
}
