package walk

import (
	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// This file has the TotalColumns layout (BenchmarkDice). For the best five of twenty
// dice, a row is "three are kept, and 17 dice are to come", and a column is what those
// three add up to. What a move earns is the same in every column, so it only shifts
// the row along.

// zeroColumn is the column of a total of 0. No total on the way is further from it.
const zeroColumn = 1 << 28

// spreadOverTotals makes every move from a row.
//
// Once enough cards have decided the question, more would decide it in the same way,
// and often fewer would too. All those shares are one edge.
func (w *walker) spreadOverTotals(r int32) {
	owed := w.machine.Owed(w.state)[0]
	least, most := w.leastTaken(owed), w.Most(w.step, owed)
	if enough := max(w.machine.Enough(w.step), least); enough < most {
		if decided := w.tryShare(enough); !decided.alive || decided.answered {
			for enough > least && w.tryShare(enough-1) == decided {
				enough--
			}
			w.shift(r, share{owed, enough, orMore}, w.tryShare(enough))
			most = enough - 1
		}
	}
	for taken := least; taken <= most && w.meter.Err() == nil; taken++ {
		result, extent := w.tryShare(taken), thisStep
		if result.answered {
			extent = toTheEnd
		}
		w.shift(r, share{owed, taken, extent}, result)
	}
}

// A result is what the machine makes of a share.
type result struct {
	alive, answered bool
	earned          int
}

// tryShare runs the machine from w.state, and leaves the next state in w.changed.
func (w *walker) tryShare(taken int) result {
	w.split[0] = taken
	copy(w.changed, w.state)
	alive := w.meter.Spend(w.machine.Work()) && w.machine.Advance(w.changed, w.step, w.split, nil)
	if !alive {
		return result{}
	}
	return result{alive: true, answered: w.machine.Answered(w.changed), earned: w.machine.TakeTotal(w.changed)}
}

func (w *walker) leastTaken(owed int) int { return max(owed-w.Capacity(w.left-w.copies()), 0) }

// A share is the cards that the hand takes of a kind, with how far its weight goes.
type share struct{ owed, taken, extent int }

const (
	thisStep = iota
	toTheEnd // It also deals the rest of the hand, so all answered deals meet in one row.
	orMore   // It does that for this share, and for each larger one.
)

// shift links a row to that of w.changed, moved along by what the move has earned.
func (w *walker) shift(r int32, s share, result result) {
	if !result.alive {
		return
	}
	if result.answered {
		clear(w.machine.Owed(w.changed))
	}
	earned := int32(result.earned)
	from, first := w.now.rows[r].span, int32(len(w.bands))
	budget.Append(w.meter, &w.bands, band{span: from, shift: earned, weight: none})
	budget.Append(w.meter, &w.moves, move{weight: w.weights.Add(w.meter, w.weigh(s)), bands: span{first, first + 1}})
	w.link(edge{from: r, to: w.rowOf(w.changed), move: int32(len(w.moves) - 1)}, span{from.from + earned, from.to + earned})
}

// weigh sets the product to the weight of a share.
func (w *walker) weigh(s share) *ways.Product {
	if s.extent == orMore {
		return w.weighLargerShares(s)
	}
	rest := []int{s.owed - s.taken}
	w.product.Reset()
	w.product.Share(w.copies(), []int{s.taken}, []int{s.owed}, w.Replace)
	if s.extent == toTheEnd {
		w.product.Share(w.left-w.copies(), rest, rest, w.Replace)
	}
	return &w.product
}

// weighLargerShares takes all the ways to finish, less those of the smaller shares,
// which are few.
func (w *walker) weighLargerShares(s share) *ways.Product {
	owed := []int{s.owed}
	w.product.Reset()
	w.product.Share(w.left, owed, owed, w.Replace)
	larger := w.product.Into(&w.larger)
	for taken := w.leastTaken(s.owed); taken < s.taken && w.meter.Spend(50+20*len(larger.Bits())); taken++ {
		larger.Sub(larger, w.weigh(share{s.owed, taken, toTheEnd}).Into(&w.smaller))
	}
	w.product.Reset()
	w.product.TimesInt(larger)
	return &w.product
}
