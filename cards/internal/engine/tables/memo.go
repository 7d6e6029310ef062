package tables

import (
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A memo has the values of a part's reading by the whole pool, board and all. The 11 million pairs of
// a board of ranks and a hand of four make only 300,000 different pools (BenchmarkHardTable).
type memo struct {
	pileOf []int   // by kind
	values []int   // by the rank of a pool; undefined until it is known
	counts [][]int // by place in a pool and by pile: what that adds to the rank

	pool []int // the piles of the present pool but for its last card, ascending
}

// maxMemo is the most pools that are remembered.
const maxMemo = 1 << 19

// newMemo returns nil if the pools are too many.
func newMemo(p partition, size int, m *budget.Meter) *memo {
	pools := manyHands(p.piles, size)
	if pools > maxMemo || budget.Bytes[int](int(pools)) > m.Free()/32 || !m.Hold(budget.Bytes[int](int(pools))) {
		return nil
	}
	c := &memo{pileOf: p.pileOf, values: slices.Repeat([]int{undefined}, int(pools)), counts: make([][]int, size)}
	for place := range c.counts {
		for pile := range p.piles {
			c.counts[place] = append(c.counts[place], question.Hands(pile, place+1))
		}
	}
	return c
}

// ranks appends the ranks of the pools that have these kinds and each last one. The last ones must be
// in the order of their piles.
func (c *memo) ranks(ranks, kinds, last []int) []int {
	pool, rank := c.pool[:0], 0
	for _, kind := range kinds {
		pool = insert(pool, c.pileOf[kind])
	}
	for i, pile := range pool {
		rank += c.counts[i+1][pile]
	}
	at := 0
	for _, kind := range last {
		pile := c.pileOf[kind]
		for ; at < len(pool) && pool[at] < pile; at++ { // That card moves ahead of the last one.
			rank += c.counts[at][pool[at]] - c.counts[at+1][pool[at]]
		}
		ranks = append(ranks, rank+c.counts[at][pile])
	}
	c.pool = pool
	return ranks
}
