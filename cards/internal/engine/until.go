package engine

import (
	"fmt"
	"math/big"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/fault"
)

// DrawsUntil takes a job with one hand, which is owed nothing, and one stat, an event.
// It returns how many cards have been turned over when the event first holds, over a
// common total. One more than the deck has stands for never.
//
// Cards that the event does not read only make the wait longer. So it first finds the
// wait among the read cards alone, and then spreads those out over the whole deck.
func DrawsUntil(job Job) ([]ways.Outcome, error) {
	m := job.Meter
	if holdsNow(job.Question, m) && m.Err() == nil {
		return []ways.Outcome{{Values: []int{0}, Count: big.NewInt(1)}}, nil
	}
	q := readCards(job.Question, m)
	wait := waitCardByCard
	if !job.Force.CardByCard && q.Stats[0].Rises() {
		wait = waitByCounting
	}
	outcomes := spread(wait(q, m), q.Owed[0], job.Size(), m)
	return outcomes, m.Err()
}

// holdsNow reports whether the event holds on the cards that are in the hand already.
func holdsNow(q *question.Question, m *budget.Meter) bool {
	stopped := *q
	stopped.Owed = []int{0}
	var event *question.Term
	m.Borrow(func() { event = question.Simplify(&stopped, nil, m).Stats[0] })
	if event.Op != question.Const {
		m.Fail(question.ErrOverflow)
	}
	return event.Least == 1
}

// readCards returns the question on a deck of only the cards that it reads.
//
// Simplify assumes that a hand has one size, and here it may stop at any. So the hand is
// owed all n cards, and the deck gets n unread blanks. A hand of k cards is then the
// same as a full hand with n−k blanks in it.
func readCards(q *question.Question, m *budget.Meter) *question.Question {
	padded := *q
	padded.Owed, padded.Unread = []int{q.Size()}, q.Size()
	read, _ := question.MergeKinds(question.Simplify(&padded, nil, m), m)
	cards := question.Total(read.Copies)
	read.Owed, read.Unread = []int{cards}, cards
	return question.Simplify(read, nil, m)
}

// waitByCounting suits an event that no card can undo. That has come by the k-th card
// just when it holds on a hand of k.
func waitByCounting(q *question.Question, m *budget.Meter) []ways.Outcome {
	cards := q.Owed[0]
	var waits chances
	before, by := new(big.Rat), new(big.Rat)
	for k := 1; k <= cards+1 && m.Err() == nil && before.Cmp(big.NewRat(1, 1)) < 0; k++ {
		by.SetInt64(1)
		if k <= cards {
			hand := *q
			hand.Owed, hand.Unread = []int{k}, 0
			m.Borrow(func() { by = chanceOfEvent(question.Simplify(&hand, nil, m), m) })
		}
		chance := new(big.Rat).Sub(by, before)
		if m.Spend(ways.GCDWork(by.Denom())) {
			waits.addOne(k, chance.Num(), chance.Denom(), m)
		}
		before.Set(by)
	}
	return waits.overOneTotal(m)
}

func chanceOfEvent(q *question.Question, m *budget.Meter) *big.Rat {
	if event := q.Stats[0]; event.Op == question.Const || m.Err() != nil {
		return big.NewRat(int64(event.Number), 1)
	}
	var counts [2]big.Int
	for _, o := range (planner{meter: m}).countEvent(q) {
		counts[o.Values[0]].Set(o.Count)
	}
	return exact.Ratio(&counts[1], counts[0].Add(&counts[0], &counts[1]))
}

// waitCardByCard suits any event. It deals the hand as boards.go deals a board, and
// takes out the positions in which the event holds, or never can.
func waitCardByCard(q *question.Question, m *budget.Meter) []ways.Outcome {
	cards := q.Owed[0]
	var waits chances
	total := big.NewInt(1)
	level := []*position{firstPosition(q)}
	for k := 1; len(level) > 0 && m.Err() == nil; k++ {
		if k > cards {
			waits.addOne(k, waysOf(level), total, m)
			break
		}
		total.Mul(total, big.NewInt(int64(cards-k+1)))
		var goOn, holds, never []*position
		for _, p := range dealCard(level, 0, cards, m) {
			switch {
			case m.Err() != nil:
				return nil
			case p.Stats[0].Most == 0:
				never = append(never, p)
			case holdsNow(p.Question, m):
				holds = append(holds, p)
			default:
				goOn = append(goOn, p)
			}
		}
		waits.addOne(k, waysOf(holds), total, m)
		waits.addOne(cards+1, waysOf(never), total, m)
		for _, done := range [][]*position{level, holds, never} {
			for _, p := range done {
				m.Release(p.bytes)
			}
		}
		level = goOn
	}
	return waits.overOneTotal(m)
}

func waysOf(positions []*position) *big.Int {
	sum := new(big.Int)
	for _, p := range positions {
		sum.Add(sum, p.ways)
	}
	return sum
}

// maxSpreadBits keeps each product in spread short enough to notice a context's end.
const maxSpreadBits = 1 << 20

// spread turns waits among so many read cards into waits in the whole deck. Of the
// C(size, read) places that those can have, the j-th is at k in C(k−1, j−1)·C(size−k, read−j).
func spread(waits []ways.Outcome, read, size int, m *budget.Meter) []ways.Outcome {
	if m.Err() != nil || read == size {
		return waits
	}
	if bits := exact.BinomialBits(float64(read), float64(size-read)); bits > maxSpreadBits {
		m.Fail(fmt.Errorf("%w: the number of orders has about %.3g bits, and the limit is %d", fault.ErrTooLarge, bits, maxSpreadBits))
		return nil
	}
	places, total := ways.Deals(size, []int{read}, false), new(big.Int)
	for _, wait := range waits {
		total.Add(total, wait.Count)
	}
	all := ways.NewTotals(1, total.Mul(total, places))
	var product ways.Product
	var limbs []big.Word
	for _, wait := range waits {
		j := wait.Values[0]
		if j > read {
			all.AddInt(m, []int{size + 1}, new(big.Int).Mul(wait.Count, places))
			continue
		}
		for k := j; k <= size-read+j && m.Spend(ways.GCDWork(total)/8); k++ {
			product.Reset()
			product.Choose(k-1, j-1)
			product.Choose(size-k, read-j)
			limbs = product.AppendTo(limbs[:0])
			if i := all.Find(m, []int{k}); i >= 0 {
				all.Add(i, wait.Count.Bits(), limbs)
			}
		}
	}
	return all.Outcomes(m, big.NewInt(1), big.NewInt(1))
}
