package doudizhu

import "fmt"

// A Kind is a kind of play. The zero Kind is that of no play.
type Kind uint8

// The kinds of play. Runs stop at the ace.
const (
	Single             Kind = iota + 1
	Pair                    // two of a rank
	Trio                    // three of a rank
	TrioWithSingle          // and one kicker
	TrioWithPair            // and a pair
	Straight                // 5 to 12 ranks in a row
	PairRun                 // 3 to 10 pairs in a row
	TrioRun                 // 2 to 6 trios in a row: an airplane
	TrioRunWithSingles      // 2 to 5 trios, with a kicker for each
	TrioRunWithPairs        // 2 to 4 trios, with a pair for each
	FourWithSingles         // four of a rank, and two kickers
	FourWithPairs           // four of a rank, and two pairs
	Bomb                    // four of a rank
	JokerBomb               // both jokers: the rocket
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
}

// String returns the kind's name, such as "trio with pair".
func (k Kind) String() string {
	if k < Single || k > JokerBomb {
		return fmt.Sprintf("Kind(%d)", uint8(k))
	}
	return shapes[k].name
}

// A body is a play without its kickers.
type body struct {
	kind   Kind
	low    Rank
	length int
}

func (b body) high() Rank { return b.low + Rank(b.length) - 1 }

func (b body) kickerCards() int {
	return b.length * shapes[b.kind].kickers * shapes[b.kind].kickerWidth
}

// bodies yields every body that the cards hold, by kind, length and rank.
func (t tally) bodies(yield func(body) bool) {
	for kind := Single; kind <= JokerBomb; kind++ {
		s, lowest, highest := shapes[kind], Three, BigJoker
		if kind == JokerBomb {
			lowest = SmallJoker
		} else if s.shortest > 1 {
			highest = Ace
		}
		for length := s.shortest; length <= s.longest; length++ {
			for r, run := lowest, 0; r <= highest; r++ {
				if run++; t[r] < s.width {
					run = 0
				}
				if run >= length && !yield(body{kind, r + 1 - Rank(length), length}) {
					return
				}
			}
		}
	}
}

// kickerFault gives the reason, if there is one, that the body cannot take
// these kickers. It does not count them.
func (b body) kickerFault(kickers tally) string {
	if kickers[SmallJoker] > 0 && kickers[BigJoker] > 0 {
		return "its kickers cannot include both jokers"
	}
	for r := Three; r <= BigJoker; r++ {
		switch n := kickers[r]; {
		case n == 0:
		case b.low <= r && r <= b.high():
			return "its kickers cannot share a rank with its body"
		case shapes[b.kind].kickerWidth == 2 && n != 2:
			return "its kickers must be pairs of different ranks"
		case n == 4:
			return "its kickers cannot be four of a rank"
		case n == 3 && r <= Ace && (r == b.low-1 || r == b.high()+1):
			return "its kickers cannot be a trio that extends the run"
		}
	}
	return ""
}
