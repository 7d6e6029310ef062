package tables

import (
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A part is some terms of a question that tell few kinds apart between them. Kinds that they do
// not tell apart are one pile.
type part struct {
	readings []reading
	partition
	copies []int // by pile

	entries  []entry // by the rank of a board of piles
	classing []uint8 // by that rank and by pile

	// These describe the board that was last looked up.
	now     entry
	classOf []uint8 // by pile
}

// An entry has the number of the tables that a board leaves, and how many classes of card they tell apart.
type entry struct{ table, classes int32 }

// A partition sorts the kinds, and the unread cards after them, into piles.
type partition struct {
	pileOf []int
	piles  int
}

// split returns the partition that also tells apart the kinds with different marks.
func (p partition) split(mark func(kind int) [2]int) partition {
	finer, numbers := partition{pileOf: make([]int, len(p.pileOf))}, map[[3]int]int{}
	for kind, pile := range p.pileOf {
		m := mark(kind)
		key := [3]int{pile, m[0], m[1]}
		if _, known := numbers[key]; !known {
			numbers[key] = len(numbers)
		}
		finer.pileOf[kind] = numbers[key]
	}
	finer.piles = len(numbers)
	return finer
}

// fewPiles is how many piles a part may have, unless one of its leaves alone has more. It keeps
// the ranks and the suits of any usual deck apart.
const fewPiles = 16

// A cutter cuts bodies into parts.
type cutter struct {
	whole partition // of one pile
	meter *budget.Meter
	parts []*part
}

func cut(q *question.Question, readings []reading, m *budget.Meter) []*part {
	c := cutter{whole: partition{make([]int, len(q.Copies)+1), 1}, meter: m}
	for _, r := range readings {
		c.cut(r, &question.Term{Op: question.Max, Kids: []*question.Term{r.body}})
	}
	for _, p := range c.parts {
		p.copies = make([]int, p.piles)
		for kind, copies := range q.Piles() {
			p.copies[p.pileOf[kind]] += copies
		}
	}
	return c.parts
}

// refine returns p, split by all the leaves of t, and the most piles that any one of those makes.
func (c *cutter) refine(p partition, t *question.Term) (finer partition, widest int) {
	if !t.IsLeaf() {
		for _, kid := range t.Kids {
			var piles int
			p, piles = c.refine(p, kid)
			widest = max(widest, piles)
		}
		return p, widest
	}
	if !c.meter.Spend(100 * len(p.pileOf)) {
		return p, 0
	}
	mark := func(kind int) [2]int {
		if i, seen := slices.BinarySearch(t.Kinds, kind); seen {
			return [2]int{1, t.Values[i]}
		}
		return [2]int{}
	}
	return p.split(mark), c.whole.split(mark).piles
}

// cut takes a Sum, Max or Min. It gives each kid to a part, or cuts it in turn. The kids that go to one part are joined
// as t joins them, since "a straight or a full house" has fewer tables than the two of them have.
func (c *cutter) cut(r reading, t *question.Term) {
	joined := map[*part]*question.Term{}
	for i, kid := range t.Kids {
		own, widest := c.refine(c.whole, kid)
		if own.piles > max(widest, fewPiles) {
			for len(kid.Kids) == 1 {
				kid = kid.Kids[0]
			}
			c.cut(r, kid)
			continue
		}
		p := c.place(own)
		if joined[p] == nil {
			joined[p] = &question.Term{Op: t.Op, Wide: t.Wide}
			r.body = joined[p]
			p.readings = append(p.readings, r)
		}
		joined[p].Kids = append(joined[p].Kids, kid)
		if t.Op == question.Sum {
			joined[p].Weights = append(joined[p].Weights, t.Weights[i])
		}
	}
}

// place returns the part that grows least by taking in a partition, or a new one.
func (c *cutter) place(own partition) *part {
	var best *part
	finest := own
	for _, p := range c.parts {
		both := p.split(func(kind int) [2]int { return [2]int{own.pileOf[kind]} })
		c.meter.Spend(50 * len(own.pileOf))
		if both.piles <= max(p.piles, own.piles, fewPiles) && (best == nil || both.piles-p.piles < finest.piles-best.piles) {
			best, finest = p, both
		}
	}
	if best == nil {
		best = &part{}
		c.parts = append(c.parts, best)
	}
	best.partition = finest
	return best
}

// maxPartBoards keeps the rank of a board within an int.
const maxPartBoards = 1 << 24

// tabulate fills in the entry of every board.
func (p *part) tabulate(q *question.Question, sizes []int, m *budget.Meter) {
	boards := 1.0
	for _, size := range sizes {
		boards *= manyHands(p.piles, size)
	}
	if boards > maxPartBoards || p.piles > math.MaxUint8 {
		m.Fail(budget.ErrUnsuitable)
		return
	}
	if !m.Hold(int64(boards) * int64(8+p.piles)) {
		return
	}
	p.entries, p.classing = make([]entry, int(boards)), make([]uint8, int(boards)*p.piles)
	cards := make([][]int, p.piles)
	for kind, pile := range p.pileOf {
		cards[pile] = slices.Repeat([]int{kind}, question.MaxTableCards)
	}
	taskOf := func(rank int) task {
		t, left := task{make([][]int, len(sizes)), make([]pile, p.piles)}, slices.Clone(p.copies)
		for hand, size := range slices.Backward(sizes) {
			hands := question.Hands(p.piles, size)
			t.board[hand], rank = unrank(rank%hands, size), rank/hands
			if !take(q, left, t.board[hand]) {
				return task{}
			}
			for i, pile := range t.board[hand] {
				t.board[hand][i] = cards[pile][0]
			}
		}
		for i, copies := range left {
			t.piles[i] = pile{copies, cards[i][:min(q.Capacity(copies), question.MaxTableCards)]}
		}
		return t
	}
	m.Borrow(func() {
		classify(p.newTabulators(q, sizes, m), len(p.entries), taskOf, m, func(rank, table int, f *form) {
			p.entries[rank] = entry{int32(table), int32(len(f.copies))}
			for pile, class := range f.classOf {
				p.classing[rank*p.piles+pile] = uint8(class)
			}
		})
	})
}

// newTabulators gives a memo to each reading of both a board and other cards.
func (p *part) newTabulators(q *question.Question, sizes []int, m *budget.Meter) []*tabulator {
	tabulators := newTabulators(q, p.readings)
	for i, r := range p.readings {
		size := r.size
		for _, hand := range r.shared {
			size += sizes[hand]
		}
		for _, t := range tabulators {
			if 0 < r.size && r.size < size {
				t.memos[i] = newMemo(p.partition, size, m)
			}
		}
	}
	return tabulators
}

// unrank undoes [question.Rank].
func unrank(rank, size int) []int {
	hand := make([]int, size)
	for i := size - 1; i >= 0; i-- {
		for question.Hands(hand[i]+1, i+1) <= rank {
			hand[i]++
		}
		rank -= question.Hands(hand[i], i+1)
	}
	return hand
}

// find looks up a board of kinds.
func (p *part) find(board [][]int) {
	rank := 0
	for _, cards := range board {
		var room [16]int
		piles := room[:0]
		for _, kind := range cards {
			piles = insert(piles, p.pileOf[kind])
		}
		rank = rank*question.Hands(p.piles, len(cards)) + question.Rank(piles)
	}
	p.now, p.classOf = p.entries[rank], p.classing[rank*p.piles:]
}

// insert adds a number to a short ascending list.
func insert(list []int, x int) []int {
	list = append(list, x)
	i := len(list) - 1
	for ; i > 0 && list[i-1] > x; i-- {
		list[i] = list[i-1]
	}
	list[i] = x
	return list
}
