package walk

import (
	"math/big"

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
func (w *walker) spreadOverTotals(r int32) {
	owed := w.machine.Owed(w.state)[0]
	take, most := w.split, w.Most(w.step, owed)
	for take[0] = w.leastTaken(owed); take[0] <= most && w.meter.Spend(2*w.machine.Work()); take[0]++ {
		copy(w.changed, w.state)
		alive := w.machine.Advance(w.changed, w.step, take, nil)
		answered := alive && w.machine.Answered(w.changed)
		// Once enough cards have decided the question, more would decide it in the same way.
		last := take[0] >= w.machine.Enough(w.step) && (answered || !alive)
		switch {
		case !alive:
		case last:
			w.shift(r, share{owed, take[0], orMore})
		case answered:
			w.shift(r, share{owed, take[0], toTheEnd})
		default:
			w.shift(r, share{owed, take[0], thisStep})
		}
		if last {
			return
		}
	}
}

func (w *walker) leastTaken(owed int) int { return max(owed-w.Capacity(w.left-w.copies()), 0) }

// shareBytes is about what a share takes in a map.
const shareBytes = 80

// A share is the cards that the hand takes of a kind, with how far its weight goes.
type share struct{ owed, taken, extent int }

const (
	thisStep = iota
	toTheEnd // It also deals the rest of the hand, so all answered deals meet in one row.
	orMore   // It does that for this share, and for each larger one.
)

// shift links a row to that of w.changed, moved along by what the move has earned.
func (w *walker) shift(r int32, s share) {
	if s.extent != thisStep {
		clear(w.machine.Owed(w.changed))
	}
	earned := int32(w.machine.TakeTotal(w.changed))
	from, first := w.now.rows[r].span, int32(len(w.bands))
	budget.Append(w.meter, &w.bands, band{span: from, shift: earned, weight: none})
	budget.Append(w.meter, &w.moves, move{weight: w.weighShare(s), bands: span{first, first + 1}})
	w.link(edge{from: r, to: w.rowOf(w.changed), move: int32(len(w.moves) - 1)}, span{from.from + earned, from.to + earned})
}

func (w *walker) weighShare(s share) int32 {
	if weight, known := w.shareWeights[s]; known {
		return weight
	}
	owed, taken := []int{s.owed}, []int{s.taken}
	if s.extent == orMore {
		w.weighLargerShares(s)
	} else {
		w.product.Reset()
		w.product.Share(w.copies(), taken, owed, w.Replace)
	}
	if s.extent == toTheEnd {
		owed[0] -= s.taken
		w.product.Share(w.left-w.copies(), owed, owed, w.Replace)
	}
	weight := w.weights.Add(w.meter, &w.product)
	w.shareWeights[s] = weight
	w.meter.Hold(shareBytes)
	return weight
}

// weighLargerShares sets the product to all the ways to finish, less those of the
// smaller shares, which are few.
func (w *walker) weighLargerShares(s share) {
	larger := ways.Deals(w.left, []int{s.owed}, w.Replace)
	var smaller big.Int
	for taken := w.leastTaken(s.owed); taken < s.taken; taken++ {
		weight := w.weighShare(share{s.owed, taken, toTheEnd})
		if weight == none {
			break
		}
		larger.Sub(larger, ways.View(&smaller, w.weights.At(weight)))
	}
	w.product.Reset()
	w.product.TimesInt(larger)
}
