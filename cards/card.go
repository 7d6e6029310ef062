package cards

import "fmt"

// A Rank is the rank of a French playing card, or a joker.
type Rank uint16 // It is no byte, so encoding/json never takes a []Rank for base64.

// The ranks. Two to Ten have their own numbers, and the ace is high.
const (
	Two Rank = iota + 2
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
	SmallJoker
	BigJoker
)

// A Suit is the suit of a French playing card. A joker has the suit 0.
type Suit uint16 // It is no byte, for the same reason as Rank.

// The suits, in bridge order.
const (
	Clubs Suit = iota + 1
	Diamonds
	Hearts
	Spades
)

// A Card is a French playing card or a joker. The zero Card is invalid.
type Card struct {
	rank Rank
	suit Suit
}

// NewCard returns a card. A joker takes the suit 0, and no other rank does;
// anything else is [ErrInvalid].
func NewCard(r Rank, s Suit) (Card, error) {
	if !r.valid() || s > Spades || (r >= SmallJoker) != (s == 0) {
		return Card{}, fmt.Errorf("%w: no card has rank %d and suit %d", ErrInvalid, r, s)
	}
	return Card{r, s}, nil
}

func (r Rank) valid() bool { return Two <= r && r <= BigJoker }

// Rank returns the rank of c.
func (c Card) Rank() Rank { return c.rank }

// Suit returns the suit of c, which for a joker is 0.
func (c Card) Suit() Suit { return c.suit }

// Standard returns the 52 cards, by suit and then by rank.
func Standard() Deck[Card] {
	all := make([]Card, 0, 52)
	for s := Clubs; s <= Spades; s++ {
		for r := Two; r <= Ace; r++ {
			all = append(all, Card{r, s})
		}
	}
	return NewDeck(all...)
}
