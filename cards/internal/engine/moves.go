package engine

import (
	"math/big"
	"math/bits"
	"slices"
)

// A move shares a kind out, from one list of owed cards.
type move struct {
	split   int32 // what each seat takes
	pattern int32 // the same with its ties and the size of the kind, which fix its weight

	// What is then owed, under the arrangement that was last asked for.
	arrangement, owed int32
}

// A dealer lists and weighs moves. It knows nothing of the question.
type dealer struct {
	splits, patterns, arrangements roster
	lastArrangement                int32
	weights                        [][]big.Word // by pattern
	splitOf                        []int32      // by pattern
	numberBytes                    int64        // of the weights
	chooser                        chooser

	// Of the present step.
	size, left int // the cards of its kind, and of all the kinds from it on
	moves      []move
	moveEnds   []int32
	moveLists  pairMap // by ties and owed: an index into moveEnds
	arranged   pairMap // by arrangement and move: what is then owed
	endings    [][]big.Word
	endBytes   int64

	pattern, parts, split, after, arrangedOwed, from []int // scratch
}

func newDealer(seats, cards int) dealer {
	scratch := func() []int { return make([]int, seats) }
	return dealer{
		left: cards, lastArrangement: absent, pattern: make([]int, seats+1), parts: make([]int, seats+1),
		split: scratch(), after: scratch(), arrangedOwed: scratch(), from: scratch(),
	}
}

func (d *dealer) bytes() int64 {
	return d.splits.bytes() + d.patterns.bytes() + d.arrangements.bytes() + d.moveLists.bytes() + d.arranged.bytes() +
		d.numberBytes + d.endBytes + 16*int64(cap(d.moves)) + 24*int64(cap(d.weights)+cap(d.endings))
}

func numberBytes(limbs []big.Word) int64 { return int64(cap(limbs)) * bits.UintSize / 8 }

func (w *walker) startStep(size int) {
	w.size, w.left = size, w.left-w.size
	w.moves, w.moveEnds = w.moves[:0], append(w.moveEnds[:0], 0)
	w.moveLists.reset()
	w.arranged.reset()
	w.endings, w.endBytes = append(w.endings[:0], make([][]big.Word, w.now.owed.ids.len())...), 0
}

func (d *dealer) internArrangement(arrangement []int) int32 {
	if d.lastArrangement == absent || !slices.Equal(arrangement, d.arrangements.at(d.lastArrangement)) {
		d.lastArrangement, _ = d.arrangements.intern(arrangement)
	}
	return d.lastArrangement
}

// movesOf returns the range of w.moves that start from a list of owed cards.
func (w *walker) movesOf(ties, id int32) (from, to int32) {
	list := w.moveLists.at(ties, id)
	if *list == absent {
		*list = int32(len(w.moveEnds))
		owed := w.now.owed.at(id)
		for seat, place := range w.arrangements.at(ties) {
			_, tied := untie(place)
			w.pattern[seat] = tie(0, tied && owed[seat] == owed[seat-1])
		}
		w.pattern[len(owed)] = w.size
		w.listMoves(owed, 0, w.size, w.left)
		w.moveEnds = append(w.moveEnds, int32(len(w.moves)))
	}
	return w.moveEnds[*list-1], w.moveEnds[*list]
}

// listMoves shares so many cards among the seats from this one on and the
// undealt rest, which have so many places in all.
func (w *walker) listMoves(owed []int, seat, cards, places int) {
	if seat == len(owed) {
		w.addMove()
		return
	}
	places -= owed[seat]
	most := min(cards, owed[seat])
	_, tied := untie(w.pattern[seat])
	if tied {
		most = min(most, w.split[seat-1])
	}
	for taken := max(cards-places, 0); taken <= most && w.spend(32); taken++ {
		w.split[seat], w.pattern[seat] = taken, tie(taken, tied)
		w.listMoves(owed, seat+1, cards-taken, places)
	}
}

func (w *walker) addMove() {
	pattern, fresh := w.patterns.intern(w.pattern)
	if fresh {
		split, fresh := w.splits.intern(w.split)
		if fresh {
			w.transitions = append(w.transitions, transition{})
		}
		weight := w.weigh().Bits()
		w.weights, w.splitOf = append(w.weights, weight), append(w.splitOf, split)
		w.numberBytes += numberBytes(weight)
	}
	w.moves = append(w.moves, move{split: w.splitOf[pattern], pattern: pattern, arrangement: absent})
}

// weigh counts the ways to pick the cards of w.pattern, and to hand its shares
// to tied seats in some other order.
func (w *walker) weigh() *big.Int {
	weight := w.choose(w.size, w.split)
	var factor big.Int
	tiedSeats, equalShares := 0, 0
	for seat, taken := range w.split {
		if _, tied := untie(w.pattern[seat]); !tied {
			tiedSeats, equalShares = 1, 1
			continue
		}
		if tiedSeats, equalShares = tiedSeats+1, equalShares+1; taken != w.split[seat-1] {
			equalShares = 1
		}
		weight.Mul(weight, factor.SetInt64(int64(tiedSeats))).Quo(weight, factor.SetInt64(int64(equalShares)))
	}
	return weight
}

// choose counts the ways to give each seat its share of so many cards.
func (w *walker) choose(cards int, shares []int) *big.Int {
	ways := w.chooser.ways(append(append(w.parts[:0], shares...), cards-sum(shares)))
	w.spend(256 + 64*len(ways.Bits()))
	return ways
}

// owedAfter returns what is owed in the next layer after a move.
func (w *walker) owedAfter(move, owed, arrangement int32) int32 {
	id := new(int32)
	if *id = absent; w.moves[move].arrangement != absent { // most moves only ever see one
		id = w.arranged.at(arrangement, move)
	}
	if *id == absent {
		split := w.splits.at(w.moves[move].split)
		for seat, before := range w.now.owed.at(owed) {
			w.after[seat] = before - split[seat]
		}
		arrange(w.arrangements.at(arrangement), w.after, w.arrangedOwed, w.from)
		*id, _ = w.next.owed.intern(w.arrangedOwed)
	}
	return *id
}

// completions counts the ways to deal what is owed from the cards that are left.
func (w *walker) completions(owed int32) []big.Word {
	if w.endings[owed] == nil {
		w.endings[owed] = w.choose(w.left, w.now.owed.at(owed)).Bits()
		w.endBytes += numberBytes(w.endings[owed])
	}
	return w.endings[owed]
}
