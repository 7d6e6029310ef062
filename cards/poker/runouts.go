package poker

import "sync"

// A stock is the number of cards of each rank.
type stock [numRanks]int8

// A runout is the ranks of some cards that come on the board. It is a shorter
// runout, and some copies of a rank that is higher than all of those.
type runout struct {
	ranks        rankBag
	shorter      uint16 // an index in runoutTables.all
	rank, copies uint8
}

// A suitedRunout is the cards of one suit among those that come.
type suitedRunout struct {
	ranks rankSet
	// For each runout of the other cards, this has the index of the two together,
	// among the runouts of their size.
	together []uint16
}

// runoutTables is what every showdown looks up. It takes about 300 kB.
type runoutTables struct {
	all   []runout           // shortest first, and so with the 6,175 of five cards last
	start [boardSize + 2]int // where those of each size begin

	suited  [boardSize + 1][boardSize + 1][]suitedRunout // by the cards to come, and how many are of the suit
	flushes [allRanks + 1]Value                          // 0 for fewer than five ranks
}

var tables = sync.OnceValue(func() *runoutTables {
	t := &runoutTables{all: []runout{{}}}
	t.start[1] = 1
	for size := 1; size <= boardSize; size++ {
		t.addRunouts(size)
	}
	for _, toCome := range []int{0, 1, 2, boardSize} {
		t.addSuited(toCome)
	}
	for ranks := range allRanks + 1 {
		if ranks.size() >= handSize {
			t.flushes[ranks] = flushValue(ranks)
		}
	}
	return t
})

func (t *runoutTables) ofSize(n int) []runout { return t.all[t.start[n]:t.start[n+1]] }

func (t *runoutTables) addRunouts(size int) {
	for copies := 1; copies <= min(size, numSuits); copies++ {
		for i, shorter := range t.ofSize(size - copies) {
			for rank := shorter.ranks.atLeast(1).highest() + 1; rank < numRanks; rank++ {
				ranks := shorter.ranks
				for range copies {
					ranks = ranks.with(1 << rank)
				}
				t.all = append(t.all, runout{ranks, uint16(t.start[size-copies] + i), uint8(rank), uint8(copies)})
			}
		}
	}
	t.start[size+1] = len(t.all)
}

func (t *runoutTables) addSuited(toCome int) {
	index := make(map[rankBag]uint16, len(t.ofSize(toCome)))
	for i, r := range t.ofSize(toCome) {
		index[r.ranks] = uint16(i)
	}
	for ranks := range allRanks + 1 {
		// A flush leaves room on the board for at most two cards of other suits.
		size := ranks.size()
		if size > toCome || toCome-size > holeSize {
			continue
		}
		others := t.ofSize(toCome - size)
		together := make([]uint16, len(others))
		for i, other := range others {
			together[i] = index[other.ranks.with(ranks)]
		}
		t.suited[toCome][size] = append(t.suited[toCome][size], suitedRunout{ranks, together})
	}
}

// choose[n][k] is the number of ways to pick k of n cards of one rank.
var choose = [numSuits + 1][numSuits + 1]int32{{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}}

// countWays sets ways[i] to the number of ways to draw t.all[i] from some cards,
// for the runouts of up to n cards.
func (t *runoutTables) countWays(ways []int32, from stock, n int) {
	ways[0] = 1
	for i := 1; i < t.start[n+1]; i++ {
		r := t.all[i]
		ways[i] = ways[r.shorter] * choose[from[r.rank]][r.copies]
	}
}
