package poker

import (
	"fmt"

	"github.com/reckon/reckon/cards"
)

// Evaluate returns the value of the best five of five, six or seven cards. It
// allocates nothing. Any other number of cards, a card twice or a joker is [ErrInvalid].
func Evaluate(hand []cards.Card) (Value, error) {
	if len(hand) < handSize || len(hand) > holeSize+boardSize {
		return 0, fmt.Errorf("%w: a poker hand has 5 to 7 cards, not %d", ErrInvalid, len(hand))
	}
	set, err := cardSet(0).add(hand)
	if err != nil {
		return 0, fmt.Errorf("%w: in the hand, %w", ErrInvalid, err)
	}
	for suit := range numSuits {
		// Seven cards are too few for both a flush and a full house or four of a kind.
		if suited := set.inSuit(suit); suited.size() >= handSize {
			return flushValue(suited), nil
		}
	}
	return plainValue(rankBag(0).plus(set)), nil
}

// flushValue is the value of five or more cards of one suit.
func flushValue(suited rankSet) Value {
	if top := straightTop(suited); top != 0 {
		return newValue(StraightFlush, top, 0)
	}
	return newValue(Flush, suited.top(handSize), 0)
}

// plainValue is the value of five to seven cards, if they make no flush.
func plainValue(b rankBag) Value {
	all, pairs, trips, quads := b.atLeast(1), b.atLeast(2), b.atLeast(3), b.atLeast(4)
	straight := straightTop(all)
	switch {
	case quads != 0:
		return newValue(Quads, quads, (all &^ quads).top(1))
	case trips != 0 && pairs.size() >= 2:
		trips = trips.top(1)
		return newValue(FullHouse, trips, (pairs &^ trips).top(1))
	case straight != 0:
		return newValue(Straight, straight, 0)
	case trips != 0:
		return newValue(Trips, trips, (all &^ trips).top(2))
	case pairs.size() >= 2:
		pairs = pairs.top(2)
		return newValue(TwoPair, pairs, (all &^ pairs).top(1))
	case pairs != 0:
		return newValue(Pair, pairs, (all &^ pairs).top(3))
	}
	return newValue(HighCard, all.top(handSize), 0)
}

// straightTop returns the top rank of the best five in a row, or the empty set.
func straightTop(s rankSet) rankSet {
	s = s<<1 | s>>ace // The ace also plays below the two.
	return (s & (s << 1) & (s << 2) & (s << 3) & (s << 4) >> 1).top(1)
}
