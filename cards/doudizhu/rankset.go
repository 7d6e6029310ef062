package doudizhu

import "math/bits"

// A rankSet has bit r set for each rank r in it.
type rankSet uint32

const (
	allRanks rankSet = 1<<(BigJoker+1) - 1<<Three
	runRanks rankSet = 1<<(Ace+1) - 1<<Three // those that a run may hold
	jokers   rankSet = 1<<SmallJoker | 1<<BigJoker
)

// inARow returns so many ranks, from low up.
func inARow(low Rank, length int) rankSet { return (1<<length - 1) << low }

// above returns the ranks that are higher than r.
func above(r Rank) rankSet { return allRanks >> (r + 1) << (r + 1) }

func (s rankSet) has(r Rank) bool { return s>>r&1 != 0 }

func (s rankSet) size() int { return bits.OnesCount32(uint32(s)) }

// low and high return 0 for the empty set.
func (s rankSet) low() Rank  { return Rank(bits.TrailingZeros32(uint32(s)) % 32) }
func (s rankSet) high() Rank { return Rank(bits.Len32(uint32(s >> 1))) }

func (s rankSet) isRun() bool { return s&runRanks == inARow(s.low(), s.size()) }

// all yields the ranks in ascending order.
func (s rankSet) all(yield func(Rank) bool) {
	for s != 0 && yield(s.low()) {
		s &= s - 1
	}
}

// runs yields each stretch of so many ranks in a row, from the lowest. It
// reports whether yield wants more.
func (s rankSet) runs(length int, yield func(rankSet) bool) bool {
	starts := s
	for i := range length {
		starts &= s >> i
	}
	for low := range starts.all {
		if !yield(inARow(low, length)) {
			return false
		}
	}
	return true
}

// subsets is like runs, for ranks that need not be in a row.
func (s rankSet) subsets(size int, yield func(rankSet) bool) bool {
	if size == 0 {
		return yield(0)
	}
	for low := range s.all {
		withLow := func(rest rankSet) bool { return yield(rest | 1<<low) }
		if !(s & above(low)).subsets(size-1, withLow) {
			return false
		}
	}
	return true
}

// A layers is a hand as four sets: the ranks that it holds at least once, twice,
// three times and four times.
type layers [4]rankSet

func (t tally) layers() (l layers) {
	for r, n := range t {
		for i := range n {
			l[i] |= 1 << r
		}
	}
	return l
}

func (l layers) tally() (t tally) {
	for _, layer := range l {
		for r := range layer.all {
			t[r]++
		}
	}
	return t
}

// atLeast returns the ranks that are held so many times or more.
func (l *layers) atLeast(copies uint8) rankSet {
	if int(copies) > len(l) {
		return 0
	}
	return l[copies-1]
}

// without returns l less so many cards of each of these ranks.
func (l *layers) without(ranks rankSet, copies uint8) (rest layers) {
	for i := range l {
		rest[i] = l[i]&^ranks | l.atLeast(uint8(i)+1+copies)&ranks
	}
	return rest
}
