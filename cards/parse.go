package cards

import (
	"io"
	"iter"

	"github.com/reckon/reckon/cards/internal/cardtext"
)

// ParseCards reads cards of the standard 52-card deck, and jokers, as people type
// them. It returns them in the order written.
//
//	Ah 10s Tc K♠ ♠K J♤ 🂣      one by one, with or without gaps: AhKd
//	♠AQ53 ♥QJ9 ♦K963 ♣T9       suit by suit, with a dash for a void
//	JT84.A987.8.T982           spades, hearts, diamonds and clubs, as in PBN
//	SmallJoker BigJoker        or 小王 and 大王, or the black 🃏 and the red 🂿
//
// Letter case, full-width characters, commas and square brackets change nothing,
// so what fmt prints for a []Card parses back. Repeats are kept, for games with
// several decks. Anything unclear, such as a rank with no suit or a joker that
// could be either, is a [*ParseError] that wraps [ErrInvalid]. More than 1 MiB
// is [ErrTooLarge].
func ParseCards(s string) ([]Card, error) {
	hand, err := cardtext.Parse(s)
	if err != nil {
		return nil, err
	}
	return fromText(hand), nil
}

// ParseDeal reads a bridge deal in PBN or LIN, and returns the hands of north,
// east, south and west. A hand that is not given is nil.
//
//	E:AK2.QJ3.T987.654 - - -              PBN: the first seat, then the hands clockwise
//	[Deal "E:AK2.QJ3.T987.654 - - -"]     the same as a tag
//	md|3SAK2HQJ3DT987C654,,,|             LIN: the dealer, then south, west, north and east
//
// The deal may stand in the whole record of a board, or in a link with lin= in
// it. LIN leaves out east when it gives the other three, and east then gets the
// remaining cards, from the top spade down. Other hands keep the order written.
// PBN's comments, in braces or after ; or %, are skipped, and only the deal itself
// has to be UTF-8. For a file of several boards, use [ReadDeals].
//
// Every card must be named. An x for a small card, a card that is dealt twice, a
// hand of more or fewer than 13 cards, or a second deal is a [*ParseError] that
// wraps [ErrInvalid]. More than 1 MiB is [ErrTooLarge].
func ParseDeal(s string) ([][]Card, error) { return fromDeal(cardtext.ParseDeal(s)) }

// ReadDeals yields each board of a PBN or LIN file, as [ParseDeal] would return it.
// It reads r as the loop goes, in memory that does not grow with the file, so the
// sequence can be used only once. PBN's [Deal "#"] repeats the deal before it.
//
// A board with a fault yields a [*ParseError] that names the board and its line in
// the file, and the loop may go on to the next. A file with no board yields one
// such error. They wrap [ErrInvalid], or [ErrTooLarge] for a deal of more than
// 4,096 bytes. An error from r ends the sequence.
func ReadDeals(r io.Reader) iter.Seq2[[][]Card, error] {
	return func(yield func([][]Card, error) bool) {
		for deal, err := range cardtext.ReadDeals(r) {
			if !yield(fromDeal(deal, err)) {
				return
			}
		}
	}
}

func fromDeal(deal cardtext.Hands, err error) ([][]Card, error) {
	if err != nil {
		return nil, err
	}
	hands := make([][]Card, len(deal))
	for seat, hand := range deal {
		hands[seat] = fromText(hand)
	}
	return hands, nil
}

func fromText(hand []cardtext.Card) []Card {
	var cards []Card
	for _, c := range hand {
		cards = append(cards, Card{Rank(c.Rank), Suit(c.Suit)})
	}
	return cards
}
