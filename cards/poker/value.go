package poker

import "fmt"

// A Category is a kind of poker hand. Greater is better.
type Category uint8

// The nine categories. A royal flush is the best StraightFlush.
const (
	HighCard Category = iota
	Pair
	TwoPair
	Trips
	Straight
	Flush
	FullHouse
	Quads
	StraightFlush
)

// Each category has a name, and so many ranks that make it and that break its ties.
var categories = [...]struct {
	name          string
	main, kickers int
}{
	HighCard:      {"high card", 1, 4},
	Pair:          {"pair", 1, 3},
	TwoPair:       {"two pair", 2, 1},
	Trips:         {"three of a kind", 1, 2},
	Straight:      {"straight", 1, 0},
	Flush:         {"flush", 5, 0},
	FullHouse:     {"full house", 1, 1},
	Quads:         {"four of a kind", 1, 1},
	StraightFlush: {"straight flush", 1, 0},
}

// String returns a name such as "two pair" or "three of a kind".
func (c Category) String() string {
	if c > StraightFlush {
		return fmt.Sprintf("Category(%d)", uint8(c))
	}
	return categories[c].name
}

// A Value is the strength of a hand. Greater is better, and equal values split the
// pot. Only the order of values has a meaning. Every hand's is more than zero.
type Value int32

// newValue packs the three parts so that they are compared in turn.
func newValue(c Category, main, kickers rankSet) Value {
	return Value(c)<<(2*numRanks) | Value(main)<<numRanks | Value(kickers)
}

// Category returns the kind of hand that v is.
func (v Value) Category() Category { return Category(v >> (2 * numRanks)) }

var rankNames = [numRanks]struct{ one, many string }{
	{"two", "twos"}, {"three", "threes"}, {"four", "fours"}, {"five", "fives"}, {"six", "sixes"},
	{"seven", "sevens"}, {"eight", "eights"}, {"nine", "nines"}, {"ten", "tens"},
	{"jack", "jacks"}, {"queen", "queens"}, {"king", "kings"}, {"ace", "aces"},
}

// String names the hand as players do, without its kickers: "pair of sixes",
// "two pair, kings and fives" or "flush, ace high".
func (v Value) String() string {
	c, main, kickers := v.Category(), rankSet(v>>numRanks)&allRanks, rankSet(v)&allRanks
	if c > StraightFlush || main.size() != categories[c].main || kickers.size() != categories[c].kickers {
		return fmt.Sprintf("Value(%d)", int32(v))
	}
	first := rankNames[main.highest()]
	switch {
	case c == HighCard:
		return fmt.Sprintf("%v, %s", c, first.one)
	case c == Pair:
		return fmt.Sprintf("%v of %s", c, first.many)
	case c == TwoPair:
		return fmt.Sprintf("%v, %s and %s", c, first.many, rankNames[(main^main.top(1)).highest()].many)
	case c == Trips || c == Quads:
		return fmt.Sprintf("%v, %s", c, first.many)
	case c == FullHouse:
		return fmt.Sprintf("%v, %s full of %s", c, first.many, rankNames[kickers.highest()].many)
	case c == StraightFlush && main.highest() == ace:
		return "royal flush"
	}
	return fmt.Sprintf("%v, %s high", c, first.one)
}
