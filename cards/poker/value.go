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

var categoryNames = [...]string{
	"high card", "pair", "two pair", "three of a kind", "straight", "flush", "full house", "four of a kind", "straight flush",
}

// String returns a name such as "two pair" or "three of a kind".
func (c Category) String() string {
	if c > StraightFlush {
		return fmt.Sprintf("Category(%d)", uint8(c))
	}
	return categoryNames[c]
}

// A Value is the strength of a hand. Greater is better, and equal values split the
// pot. Only the order of values has a meaning. Every hand's is more than zero.
type Value int32

// newValue packs a category, the ranks that make it and the kickers, to be compared in turn.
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
	if c > StraightFlush || main == 0 || c == FullHouse && kickers == 0 {
		return fmt.Sprintf("Value(%d)", int32(v))
	}
	first := rankNames[main.highest()]
	switch {
	case c == HighCard:
		return fmt.Sprintf("%v, %s", c, first.one)
	case c == Pair:
		return fmt.Sprintf("%v of %s", c, first.many)
	case c == TwoPair:
		return fmt.Sprintf("%v, %s and %s", c, first.many, rankNames[main.lowest()].many)
	case c == Trips || c == Quads:
		return fmt.Sprintf("%v, %s", c, first.many)
	case c == FullHouse:
		return fmt.Sprintf("%v, %s full of %s", c, first.many, rankNames[kickers.highest()].many)
	case c == StraightFlush && main.highest() == ace:
		return "royal flush"
	}
	return fmt.Sprintf("%v, %s high", c, first.one)
}
