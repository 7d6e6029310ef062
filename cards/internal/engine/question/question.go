// Package question holds a question about a deal as plain data, and rewrites it
// into forms that are cheaper to count. Nothing here counts deals.
//
// "One of hands 0 and 1 has four of a kind" arrives as
//
//	Between[1…](Sum(Of[0](Between[1…](Groups)), Of[1](Between[1…](Groups))))
//
// [Simplify] makes that Max(Of[0](b), Of[1](b)), with one shared body b. [MergeKinds]
// then finds that no term tells the suits apart, and leaves 13 kinds of 4 cards.
// [Alike] finds that the two hands can trade places.
//
// Questions and terms are never changed once they are built.
package question

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/internal/fault"
)

// MaxDealt is the most cards that a deal may owe to its hands.
const MaxDealt = 1 << 24

// ErrOverflow is the error for a stat whose value does not fit in an int.
var ErrOverflow = fmt.Errorf("%w: a sum or difference overflows int", fault.ErrInvalid)

// A Question is a deck, the hands to deal from it, and what is asked of them.
// The deck comes in kinds, numbered from 0: cards that no term tells apart.
type Question struct {
	Copies  []int // of each kind
	Unread  int   // the cards of no kind, which no term reads
	Owed    []int // to each hand
	Replace bool  // Each card is put back, and the order of the draws counts.

	Given *Term // 1 on the deals that count, and 0 on the rest
	Stats []*Term
}

// Size returns the number of cards in the deck.
func (q *Question) Size() int { return Total(q.Copies) + q.Unread }

// Roots returns the condition, and then the stats.
func (q *Question) Roots() []*Term { return append([]*Term{q.Given}, q.Stats...) }

// Asking returns the same deal with another condition and other stats.
func (q *Question) Asking(given *Term, stats ...*Term) *Question {
	other := *q
	other.Given, other.Stats = given, stats
	return &other
}

// Room returns what some hands are owed together.
func (q *Question) Room(hands []int) int {
	room := 0
	for _, hand := range hands {
		room += q.Owed[hand]
	}
	return room
}

// Most returns the most cards of a kind that fit in so much room.
func (q *Question) Most(kind, room int) int {
	if q.Replace && q.Copies[kind] > 0 {
		return room
	}
	return min(q.Copies[kind], room)
}

// Uses reports whether any term of the question has one of these ops.
func (q *Question) Uses(ops ...Op) bool {
	return q.Given.Uses(ops...) || slices.ContainsFunc(q.Stats, func(t *Term) bool { return t.Uses(ops...) })
}

// A Reading is a leaf, with the places where the question uses it.
type Reading struct {
	Leaf *Term
	Room int // the most that a pool which it reads is owed
	Uses int
}

// Readings returns the different leaves, in the order of first use.
func (q *Question) Readings() []Reading {
	var readings []Reading
	place := map[*Term]int{}
	var visit func(t *Term, room int)
	visit = func(t *Term, room int) {
		if t.Op == Of {
			room = q.Room(t.Hands)
		}
		for _, kid := range t.Kids {
			visit(kid, room)
		}
		if !t.IsLeaf() {
			return
		}
		i, known := place[t]
		if !known {
			i = len(readings)
			place[t] = i
			readings = append(readings, Reading{Leaf: t})
		}
		readings[i].Room = max(readings[i].Room, room)
		readings[i].Uses++
	}
	visit(q.Given, 0)
	for _, stat := range q.Stats {
		visit(stat, 0)
	}
	return readings
}

// Ofs returns every Of, with repeats.
func (q *Question) Ofs() []*Term { return appendOfs(nil, q.Roots()) }

func appendOfs(ofs, terms []*Term) []*Term {
	for _, t := range terms {
		if t.Op == Of {
			ofs = append(ofs, t)
		} else {
			ofs = appendOfs(ofs, t.Kids)
		}
	}
	return ofs
}

// Pools returns the hands of every Of, with repeats. Each hand that a Score tells
// apart is a pool too.
func (q *Question) Pools() [][]int {
	var pools [][]int
	for _, of := range q.Ofs() {
		pools = append(pools, of.Hands)
		for i := 0; i < len(of.Hands) && of.TellsHandsApart(); i++ {
			pools = append(pools, of.Hands[i:i+1])
		}
	}
	return pools
}

// Total adds up a list.
func Total(xs []int) int {
	total := 0
	for _, x := range xs {
		total += x
	}
	return total
}

// CanTake reports whether hands that are owed so many cards can take these, and
// still get the rest from so many cards that are left.
func (q *Question) CanTake(owed, take []int, left int) bool {
	rest := 0
	for hand, cards := range take {
		if cards > owed[hand] {
			return false
		}
		rest += owed[hand] - cards
	}
	return rest <= q.Capacity(left)
}

// Capacity returns the most that can be dealt from so many cards.
func (q *Question) Capacity(cards int) int {
	if q.Replace && cards > 0 {
		return MaxDealt
	}
	return cards
}

// OnePool returns the question in which the pool of an Of is the only hand, and
// the Of is the only stat.
func (q *Question) OnePool(of *Term) *Question {
	one := q.Asking(Always, Pooled([]int{0}, of.Kids[0]))
	one.Owed = []int{q.Room(of.Hands)}
	return one
}

// Terms returns the number of terms, counting a shared one each time that it is used.
func (q *Question) Terms() int {
	var count func(t *Term) int
	count = func(t *Term) int {
		terms := 1
		for _, kid := range t.Kids {
			terms += count(kid)
		}
		return terms
	}
	return count(&Term{Kids: q.Roots()}) - 1
}

// Bytes returns about the memory that q takes.
func (q *Question) Bytes() int64 {
	seen := map[*Term]bool{}
	var size func(t *Term) int64
	size = func(t *Term) int64 {
		if seen[t] {
			return 0
		}
		seen[t] = true
		bytes := budget.Bytes[Term](1) + budget.Bytes[int](len(t.Kids)+len(t.Weights)+2*len(t.Hands)+2)
		if t.Leaf != nil {
			bytes += budget.Bytes[Leaf](1) + budget.Bytes[int](2*len(t.Kinds)+len(t.Held)+len(t.Worth))
		}
		for _, kid := range t.Kids {
			bytes += size(kid)
		}
		return bytes
	}
	return size(&Term{Kids: q.Roots()}) + budget.Bytes[int](len(q.Copies)+len(q.Owed))
}

// Piles returns a new list of the copies of each kind, and then the unread cards.
func (q *Question) Piles() []int { return append(slices.Clip(q.Copies), q.Unread) }
