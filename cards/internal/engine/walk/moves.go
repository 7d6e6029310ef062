package walk

import (
	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/intern"
	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// A move is a split of the step's kind.
//
// Alike hands that are in the same state are twins. Whichever of nine twins takes
// a card, the sorted state comes out the same. So a twin never takes more than the
// one before it, and the weight of the move counts the other orders too.
type move struct {
	take   int32 // where the cards of each hand start, in the lists
	twins  int32 // likewise, or none
	weight int32 // or none, if it has not been needed yet, or each band has its own
	bands  span  // It starts at none until they are needed.
}

const none = -1

// maxListed is how large the lists may grow before the moves are listed afresh.
const maxListed = 1 << 20

// A dealer has what it takes to list and to weigh moves.
type dealer struct {
	product ways.Product

	// Rows with the same owed cards and twins share a list of moves.
	listed    intern.Table
	moveLists []span

	hands         int
	limit, twin   []int // by hand: the most that it can take, and its twin
	key           []int // those two lists as one
	split         []int
	twins, equals []int // by hand: its twins so far, and those of them that take as much as it does
}

func newDealer(hands int) dealer {
	scratch := make([]int, 5*hands)
	return dealer{
		hands: hands, key: scratch[:2*hands], limit: scratch[:hands], twin: scratch[hands:][:hands],

		split: scratch[2*hands:][:hands], twins: scratch[3*hands:][:hands], equals: scratch[4*hands:],
	}
}

func (w *walker) take(m move) []int { return w.lists[m.take:][:w.hands] }

func (w *walker) forgetMoves() {
	w.edges, w.moves, w.lists, w.bands = w.edges[:0], w.moves[:0], w.lists[:0], w.bands[:0]
	w.weights.Reset()
	w.listed.Reset()
	w.moveLists, w.splitBands = w.moveLists[:0], w.splitBands[:0]
}

// movesOfState returns the moves from w.state, which has the owed cards in it.
func (w *walker) movesOfState() span {
	owed, twin := w.limit, w.twin
	copy(owed, w.machine.Owed(w.state))
	w.machine.Twins(w.state, twin)
	list, fresh := w.listed.Add(w.meter, w.key)
	if fresh {
		budget.Append(w.meter, &w.moveLists, w.listWeighedMoves(owed, twin))
	}
	if w.meter.Err() != nil {
		return span{}
	}
	return w.moveLists[list]
}

func (w *walker) listWeighedMoves(owed, twin []int) span {
	twins := int32(none)
	if w.alike != nil && budget.Grow(w.meter, &w.lists, len(twin)) {
		twins = int32(len(w.lists))
		w.lists = append(w.lists, twin...)
	}
	moves := w.listMoves(question.Total(owed))
	for i := moves.from; i < moves.to && w.meter.Err() == nil; i++ {
		m := &w.moves[i]
		w.product.Reset()
		w.product.Share(w.copies(), w.take(*m), owed, w.Replace)
		if w.alike != nil {
			w.timesOrders(w.take(*m), twin)
		}
		m.twins, m.weight = twins, w.weights.Add(w.meter, &w.product)
	}
	return moves
}

// listMoves lists the splits that w.limit and w.twin allow. Owed is the least that the
// hands are owed between them.
func (w *walker) listMoves(owed int) span {
	first := len(w.moves)
	least := owed - w.Capacity(w.left-w.copies())
	w.listFrom(0, least, w.Capacity(w.copies()), question.Total(w.limit))
	return span{int32(first), int32(len(w.moves))}
}

// listFrom shares between least and most cards among the hands from this one on.
// Room is what those hands can take in all.
func (w *walker) listFrom(hand, least, most, room int) {
	if hand == w.hands {
		if budget.Grow(w.meter, &w.lists, w.hands) {
			budget.Append(w.meter, &w.moves, move{take: int32(len(w.lists)), twins: none, weight: none, bands: span{none, none}})
			w.lists = append(w.lists, w.split...)
			w.meter.Spend(20 + 5*w.hands)
		}
		if len(w.lists) > maxIndex {
			w.meter.Fail(budget.ErrFull)
		}
		return
	}
	room -= w.limit[hand]
	limit := min(most, w.limit[hand])
	if twin := w.twin[hand]; twin != machine.NoTwin {
		limit = min(limit, w.split[twin])
	}
	for taken := max(least-room, 0); taken <= limit && w.meter.Spend(10); taken++ {
		w.split[hand] = taken
		w.listFrom(hand+1, least-taken, most-taken, room)
	}
}

// maxIndex keeps places in the tables of a stage within 32 bits, whatever the budget.
const maxIndex = 1 << 30

// timesOrders multiplies by the ways to hand the same shares to twins in any order.
func (w *walker) timesOrders(take, twin []int) {
	for hand, before := range twin {
		w.twins[hand], w.equals[hand] = 1, 1
		if before == machine.NoTwin {
			continue
		}
		w.twins[hand] += w.twins[before]
		if take[hand] == take[before] {
			w.equals[hand] += w.equals[before]
			w.equals[before] = 0 // Only the last of equal shares counts them.
		}
	}
	for hand, equals := range w.equals {
		if 0 < equals && equals < w.twins[hand] {
			w.product.Choose(w.twins[hand], equals)
		}
	}
}
