package doudizhu

import "fmt"

// A Kind is a kind of play. A pass has the Kind 0.
type Kind uint16 // It is no byte, for the same reason as Rank.

// The kinds of play. A kicker is an extra card that a play carries, as 3334 carries
// the 4. Runs stop at the ace, so none has a 2 or a joker in its body.
const (
	Single             Kind = iota + 1
	Pair                    // two of a rank
	Trio                    // three of a rank
	TrioWithSingle          // a trio, and one kicker
	TrioWithPair            // a trio, and a pair as kickers
	Straight                // 5 to 12 ranks in a row
	PairRun                 // 3 to 10 pairs in a row
	TrioRun                 // 2 to 6 trios in a row: an airplane
	TrioRunWithSingles      // 2 to 5 trios, with a kicker for each
	TrioRunWithPairs        // 2 to 4 trios, with a pair for each
	FourWithSingles         // four of a rank, and two kickers
	FourWithPairs           // four of a rank, and two pairs
	Bomb                    // four of a rank
	JokerBomb               // both jokers: the rocket
	FourRun                 // 2 to 5 fours in a row, under Ratel's rules alone
	FourRunWithSingles      // 2 or 3 fours, with two kickers for each; Ratel's alone
	FourRunWithPairs        // 2 fours, with two pairs for each; Ratel's alone
)

// A shape is a body of ranks in a row, each so wide, and kickers for each rank.
type shape struct {
	name                 string
	width                uint8
	shortest, longest    int
	kickers, kickerWidth int
}

var shapes = [...]shape{
	Single:             {"single", 1, 1, 1, 0, 0},
	Pair:               {"pair", 2, 1, 1, 0, 0},
	Trio:               {"trio", 3, 1, 1, 0, 0},
	TrioWithSingle:     {"trio with single", 3, 1, 1, 1, 1},
	TrioWithPair:       {"trio with pair", 3, 1, 1, 1, 2},
	Straight:           {"straight", 1, 5, 12, 0, 0},
	PairRun:            {"run of pairs", 2, 3, 10, 0, 0},
	TrioRun:            {"run of trios", 3, 2, 6, 0, 0},
	TrioRunWithSingles: {"run of trios with singles", 3, 2, 5, 1, 1},
	TrioRunWithPairs:   {"run of trios with pairs", 3, 2, 4, 1, 2},
	FourWithSingles:    {"four with two singles", 4, 1, 1, 2, 1},
	FourWithPairs:      {"four with two pairs", 4, 1, 1, 2, 2},
	Bomb:               {"bomb", 4, 1, 1, 0, 0},
	JokerBomb:          {"rocket", 1, 2, 2, 0, 0},
	FourRun:            {"run of fours", 4, 2, 5, 0, 0},
	FourRunWithSingles: {"run of fours with singles", 4, 2, 3, 2, 1},
	FourRunWithPairs:   {"run of fours with pairs", 4, 2, 2, 2, 2},
}

// String returns the kind's name, such as "trio with pair".
func (k Kind) String() string {
	if k < Single || int(k) >= len(shapes) {
		return fmt.Sprintf("Kind(%d)", uint16(k))
	}
	return shapes[k].name
}

func (k Kind) isBomb() bool { return k == Bomb || k == JokerBomb }

// A body is a play without its kickers.
type body struct {
	kind  Kind
	ranks rankSet
}

func (b body) length() int { return b.ranks.size() }

func (b body) width() uint8 { return shapes[b.kind].width }

func (b body) kickerCards() int {
	return b.length() * shapes[b.kind].kickers * shapes[b.kind].kickerWidth
}

// size returns the number of cards in a play with this body.
func (b body) size() int { return b.length()*int(b.width()) + b.kickerCards() }

// without returns t less the cards of b.
func (b body) without(t tally) tally {
	for r := range b.ranks.all {
		t[r] -= b.width()
	}
	return t
}

// with returns the play of b and these kickers.
func (b body) with(kickers tally) Play {
	for r := range b.ranks.all {
		kickers[r] += b.width()
	}
	return Play{body: b, cards: kickers}
}
