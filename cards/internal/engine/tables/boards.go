// Package tables sorts boards by what a question does on the hands that are left, however it
// is written. It suits players who hold few cards.
//
// Once a board is known, what is asked of a player is a table, with a value for each hand. Two
// boards leave the same question if their tables differ only in the names of the cards. But
// hold'em has 2,598,960 boards, of 1,081 hands each. So the question is first cut into parts
// that tell few cards apart, such as the one about ranks and the one about suits:
//
//  1. Each part is tabulated on its own boards, of which the ranks have 6,175.
//  2. Every board is then known by its parts' tables, and by how their cards overlap. For "a
//     flush or a straight", that leaves some thousands.
//  3. One board of each of those has the whole question tabulated, which merges them further.
package tables

import (
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/intern"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// A Board is the question that some boards leave.
type Board struct {
	Rest *question.Question // The shared hands are owed nothing in it. It is not simplified.
	Ways uint64             // the number of those boards
}

// Suit reports whether these shared hands leave every pool few enough cards for a table.
func Suit(q *question.Question, shared []int) bool {
	large := func(r reading) bool { return r.size > question.MaxTableCards }
	return !slices.ContainsFunc(ask(q, shared).readings, large) && ways.Deals(q.Size(), sizesOf(q, shared), q.Replace).BitLen() < 56
}

func sizesOf(q *question.Question, hands []int) []int {
	sizes := make([]int, len(hands))
	for i, hand := range hands {
		sizes[i] = q.Owed[hand]
	}
	return sizes
}

// Deal returns the different questions that the shared hands leave. The question must [Suit],
// and have no Score. If the meter fails, the result means nothing.
func Deal(q *question.Question, shared []int, m *budget.Meter) []Board {
	d := dealer{asked: ask(q, shared), meter: m, sizes: sizesOf(q, shared), left: q.Piles()}
	for _, size := range d.sizes {
		d.board = append(d.board, make([]int, size))
	}
	d.parts = cut(q, d.readings, m)
	m.Expect(d.leastWork())
	for _, p := range d.parts {
		p.tabulate(q, d.sizes, m)
	}
	if m.Err() != nil {
		return nil
	}
	d.deal(0, 0, 1)
	return d.merge()
}

// A dealer goes through every board, and groups those that are the same to each part.
type dealer struct {
	*asked
	meter *budget.Meter
	parts []*part
	sizes []int // of the shared hands

	board [][]int // by shared hand: its kinds, ascending
	left  []int   // by kind, with the unread cards last

	keys   intern.Table // by group
	ways   []uint64     // by group
	boards []int        // by group: the cards of its first board
	key    []int
	cells  []int
}

// boardWork is about the cost of looking a board up in one part.
const boardWork = 50

func (d *dealer) leastWork() float64 {
	work := countBoards(d.q, d.left, d.sizes) * boardWork * float64(len(d.parts))
	for _, p := range d.parts {
		work += countBoards(d.q, p.copies, d.sizes) * tableWork(p.readings, len(p.copies))
	}
	return work
}

// countBoards returns about the number of different boards from piles of these sizes.
func countBoards(q *question.Question, piles, sizes []int) float64 {
	byKinds, byCards := 1.0, 1.0
	for _, size := range sizes {
		byKinds *= manyHands(len(piles), size)
		byCards *= manyHands(q.Capacity(q.Size())-size+1, size)
	}
	return math.Min(byKinds, byCards)
}

// deal goes on from a place in a shared hand. The cards before it can come in so many ways.
func (d *dealer) deal(hand, place int, ways uint64) {
	switch {
	case hand == len(d.board):
		d.note(ways)
		return
	case place == len(d.board[hand]):
		d.deal(hand+1, 0, ways)
		return
	}
	cards, first := d.board[hand], 0
	if place > 0 {
		first = cards[place-1]
	}
	if d.q.Replace {
		ways *= uint64(place + 1)
	}
	for kind := first; kind < len(d.left) && d.meter.Err() == nil; kind++ {
		copies := d.left[kind]
		if copies == 0 {
			continue
		}
		cards[place] = kind
		next := ways * uint64(copies)
		if kind == first && place > 0 {
			next /= uint64(place + 1 - slices.Index(cards, kind))
		}
		if !d.q.Replace {
			d.left[kind]--
		}
		d.deal(hand, place+1, next)
		d.left[kind] = copies
	}
}

// note adds the present board to its group.
func (d *dealer) note(ways uint64) {
	d.key = d.key[:0]
	telling := 0
	for _, p := range d.parts {
		p.find(d.board)
		d.key = append(d.key, int(p.now.table))
		if p.now.classes > 1 {
			telling++
		}
	}
	if telling > 1 { // Otherwise the one table that tells cards apart also says how many there are.
		d.addOverlaps()
	}
	if !d.meter.Spend(boardWork * len(d.parts)) {
		return
	}
	group, fresh := d.keys.Add(d.meter, d.key)
	if fresh && budget.Append(d.meter, &d.ways, 0) && budget.Grow(d.meter, &d.boards, question.Total(d.sizes)) {
		for _, cards := range d.board {
			d.boards = append(d.boards, cards...)
		}
	}
	if d.meter.Err() == nil {
		d.ways[group] += ways
	}
}

// maxCells is the most combinations of a class from each part.
const maxCells = 1 << 12

// findCells sets the cell of each kind, which stands for its classes in all the parts. It returns
// how many there can be.
func (d *dealer) findCells() (cells int) {
	d.cells = append(d.cells[:0], make([]int, len(d.left))...)
	cells = 1
	for _, p := range d.parts {
		if p.now.classes == 1 {
			continue
		}
		for kind, pile := range p.pileOf {
			d.cells[kind] += cells * int(p.classOf[pile])
		}
		cells *= int(p.now.classes)
		if cells > maxCells {
			d.meter.Fail(budget.ErrUnsuitable)
			return 0
		}
	}
	return cells
}

// addOverlaps adds to the key the cards that are left in each cell.
func (d *dealer) addOverlaps() {
	start, cells := len(d.key), d.findCells()
	if !d.meter.Spend(4*len(d.left) + 2*cells) {
		return
	}
	d.key = append(d.key, make([]int, cells)...)
	for kind, cell := range d.cells {
		d.key[start+cell] += d.left[kind]
	}
}

// merge tabulates the whole question on a board of each group.
func (d *dealer) merge() []Board {
	var boards []Board
	taskOf := func(group int) task {
		left, board := d.q.Piles(), make([][]int, len(d.sizes))
		cards := d.boards[group*question.Total(d.sizes):]
		for hand, size := range d.sizes {
			board[hand], cards = cards[:size], cards[size:]
			take(d.q, left, board[hand])
		}
		for _, p := range d.parts {
			p.find(board)
		}
		d.findCells()
		return task{board, pilesOf(d.q, left, d.cells)}
	}
	classify(newTabulators(d.q, d.readings), len(d.ways), taskOf, d.meter, func(group, table int, f *form) {
		if table == len(boards) {
			rest := d.tabulated(f)
			d.meter.Hold(rest.Bytes())
			boards = append(boards, Board{Rest: rest})
		}
		boards[table].Ways += d.ways[group]
	})
	return boards
}

// take removes some cards from piles, and reports whether they were all there.
func take(q *question.Question, piles, cards []int) bool {
	for _, pile := range cards {
		if piles[pile] == 0 {
			return false
		}
		if !q.Replace {
			piles[pile]--
		}
	}
	return true
}
