package doudizhu

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

func itself(r Rank) Rank { return r }

// Quads is the number of ordinary bombs: fours of a kind.
func Quads() cards.Stat[Rank] { return cards.OfAKind(4, itself) }

// Rocket is the event that a hand has both jokers.
func Rocket() cards.Event[Rank] { return cards.Has(SmallJoker, BigJoker) }

// Bombs is the number of bombs in a hand: its [Quads], plus one if it has the rocket.
func Bombs() cards.Stat[Rank] { return cards.Sum(Quads(), Rocket().Indicator()) }

// AsLandlord returns the deal in which a player with these 17 cards wins the
// bid. Hand 0 is theirs, with the unseen kitty, and hands 1 and 2 are the
// farmers'. Anything but 17 cards of one deck is [ErrInvalid].
func AsLandlord(hand []Rank) (cards.Deal[Rank], error) {
	if _, err := newTally(hand); err != nil {
		return cards.Deal[Rank]{}, err
	}
	if len(hand) != handSize {
		return cards.Deal[Rank]{}, fmt.Errorf("%w: a hand before the bid has %d cards, not %d", ErrInvalid, handSize, len(hand))
	}
	return Deck().Deal(mostCards, handSize, handSize).Holding(0, hand...), nil
}

// KittyBombs returns the distribution of the number of bombs that the kitty adds to
// these 17 cards. The rocket counts as a bomb. The Dist counts kitties: there are
// 7,770 ways to take 3 of the other 37 cards.
func KittyBombs(hand []Rank) (combin.Dist, error) {
	if _, err := AsLandlord(hand); err != nil {
		return combin.Dist{}, err
	}
	held, err := Bombs().Eval(hand)
	if err != nil {
		return combin.Dist{}, err
	}
	added := Bombs().Map(func(bombs int) int { return bombs - held })
	return Deck().Deal(mostCards).Holding(0, hand...).Dist(context.Background(), added)
}
