package walk

import (
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/intern"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// owedColumns number the lists of owed cards, for the present layer and the next.
type owedColumns struct {
	q         *question.Question
	start     []int // what is owed at first
	below     []int // by hand: the alike hand before it, which is never owed more, or none
	alike     [][]int
	now, next *owedLists

	occupied span    // the columns that some row has a count in
	finishes []int32 // by column from the first occupied: the weight of the ways to finish
	most     []int   // by hand: the most that it is owed in the present row
	after    []int   // scratch for one list

	effects  intern.Table
	effectOf []int32 // by move
	targets  []int32 // by effect: the row that it leads the present row to
}

// owedLists are all the lists that can be owed in one layer, in lexicographic order.
type owedLists struct {
	hands int
	lists []int

	// Lists that differ only in the last hand have consecutive columns: a block. The other
	// hands, read as the digits of a number, give the block's index. Blocks has the column
	// that each would start at, if the last hand could be owed 0.
	low, high, strides []int
	blocks             []int32
}

func (l *owedLists) at(column int32) []int { return l.lists[int(column)*l.hands:][:l.hands] }

func (l *owedLists) block(owed []int) int {
	block := 0
	for hand, stride := range l.strides {
		block += (owed[hand] - l.low[hand]) * stride
	}
	return block
}

func (l *owedLists) column(owed []int) int32 { return l.blocks[l.block(owed)] + int32(owed[l.hands-1]) }

func newOwedColumns(q *question.Question, alike [][]int, meter *budget.Meter) *owedColumns {
	hands := len(q.Owed)
	newLists := func() *owedLists {
		scratch := make([]int, 3*hands)
		return &owedLists{hands: hands, low: scratch[:hands], high: scratch[hands:][:hands], strides: scratch[2*hands:][:hands-1]}
	}
	c := &owedColumns{
		q: q, start: slices.Clone(q.Owed), below: slices.Repeat([]int{none}, hands), alike: alike,
		now: newLists(), next: newLists(), most: make([]int, hands), after: make([]int, hands),
	}
	for _, group := range alike {
		for i, hand := range group[1:] {
			c.below[hand] = group[i]
		}
	}
	sortAlike(c.start, alike, nil)
	c.list(c.next, q.Size(), meter)
	return c
}

// sortAlike sorts what alike hands are owed. If who is not nil, it is moved along.
func sortAlike(owed []int, alike [][]int, who []int) {
	for _, group := range alike {
		for i := 1; i < len(group); i++ {
			for j := i; j > 0 && owed[group[j-1]] > owed[group[j]]; j-- {
				a, b := group[j-1], group[j]
				owed[a], owed[b] = owed[b], owed[a]
				if who != nil {
					who[a], who[b] = who[b], who[a]
				}
			}
		}
	}
}

// list fills l with what can be owed when so many cards are left.
func (c *owedColumns) list(l *owedLists, left int, meter *budget.Meter) {
	dealt, toCome := c.q.Capacity(c.q.Size()-left), c.q.Capacity(left)
	total := question.Total(c.start)
	for hand, owed := range c.start {
		l.low[hand], l.high[hand] = max(owed-dealt, 0), min(owed, toCome)
	}
	blocks := 1
	for hand := range l.strides {
		l.strides[hand] = blocks
		choices := l.high[hand] - l.low[hand] + 1
		if blocks > maxIndex/choices {
			meter.Fail(budget.ErrFull)
			return
		}
		blocks *= choices
	}
	l.lists, l.blocks = l.lists[:0], fill(meter, l.blocks, blocks, 0)
	if meter.Spend(blocks) {
		c.listFrom(l, 0, total-dealt, toCome, meter)
	}
}

// listFrom lists what the hands from this one on can be owed: from least to most in all.
func (c *owedColumns) listFrom(l *owedLists, hand, least, most int, meter *budget.Meter) {
	low := max(l.low[hand], least-question.Total(l.high[hand+1:]))
	high := min(l.high[hand], most-question.Total(l.low[hand+1:]))
	if c.below[hand] != none {
		low = max(low, c.after[c.below[hand]])
	}
	last := hand == l.hands-1
	if last && low <= high {
		l.blocks[l.block(c.after)] = int32(len(l.lists)/l.hands - low)
		budget.Grow(meter, &l.lists, (high-low+1)*l.hands)
	}
	for owed := low; owed <= high && meter.Spend(5); owed++ {
		c.after[hand] = owed
		if last {
			l.lists = append(l.lists, c.after...)
		} else {
			c.listFrom(l, hand+1, least-owed, most-owed, meter)
		}
	}
}
