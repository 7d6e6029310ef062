package cards

import (
	"fmt"

	"github.com/reckon/reckon/cards/internal/cardtext"
	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// String returns "2" to "9", "T", "J", "Q", "K", "A", "SmallJoker" or "BigJoker".
func (r Rank) String() string {
	switch {
	case !r.valid():
		return fmt.Sprintf("Rank(%d)", uint16(r))
	case r == SmallJoker:
		return "SmallJoker"
	case r == BigJoker:
		return "BigJoker"
	}
	return cardtext.RankLetters[r-Two:][:1]
}

// String returns "c", "d", "h" or "s", and nothing for a joker's suit.
func (s Suit) String() string {
	switch {
	case s == 0:
		return ""
	case s > Spades:
		return fmt.Sprintf("Suit(%d)", uint16(s))
	}
	return cardtext.SuitLetters[s-Clubs:][:1]
}

// String returns the rank and the suit, as in "Ah", "Tc" or "BigJoker".
func (c Card) String() string {
	if c == (Card{}) {
		return "Card(invalid)"
	}
	return c.rank.String() + c.suit.String()
}

func marshal(value fmt.Stringer, valid bool) ([]byte, error) {
	if !valid {
		return nil, fmt.Errorf("%w: %v has no text form", ErrInvalid, value)
	}
	return []byte(value.String()), nil
}

// MarshalText writes [Rank.String]. An invalid rank is [ErrInvalid].
func (r Rank) MarshalText() ([]byte, error) { return marshal(r, r.valid()) }

// MarshalText writes [Suit.String]. An invalid suit is [ErrInvalid].
func (s Suit) MarshalText() ([]byte, error) { return marshal(s, s <= Spades) }

// MarshalText writes [Card.String]. The zero Card is [ErrInvalid].
func (c Card) MarshalText() ([]byte, error) { return marshal(c, c != Card{}) }

// UnmarshalText reads a rank in any form that [ParseCards] does.
func (r *Rank) UnmarshalText(text []byte) error {
	if r == nil {
		return fault.NilReceiver("Rank")
	}
	rank, ok := cardtext.ParseRank(string(text))
	if !ok {
		return fmt.Errorf("%w: %s is not a rank", ErrInvalid, input.Quote(text))
	}
	*r = Rank(rank)
	return nil
}

// UnmarshalText reads a suit's letter or symbol. No text is a joker's suit.
func (s *Suit) UnmarshalText(text []byte) error {
	if s == nil {
		return fault.NilReceiver("Suit")
	}
	suit, ok := cardtext.ParseSuit(string(text))
	if len(text) > 0 && !ok {
		return fmt.Errorf("%w: %s is not a suit", ErrInvalid, input.Quote(text))
	}
	*s = Suit(suit)
	return nil
}

// UnmarshalText reads one card, in any form that [ParseCards] does.
func (c *Card) UnmarshalText(text []byte) error {
	if c == nil {
		return fault.NilReceiver("Card")
	}
	cards, err := ParseCards(string(text))
	if err != nil {
		return err
	}
	if len(cards) != 1 {
		return fmt.Errorf("%w: %s is %d cards, not one", ErrInvalid, input.Quote(text), len(cards))
	}
	*c = cards[0]
	return nil
}
