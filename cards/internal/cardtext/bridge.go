package cardtext

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// The seats, clockwise.
const (
	north = iota
	east
	south
	west
	seats
)

const handSize = 13

var seatNames = [seats]string{"North", "East", "South", "West"}

var (
	pbnSeat = regexp.MustCompile(`^[NESWnesw]\s*[:：]`)
	bareLIN = regexp.MustCompile(`^[0-4](?i:S|,)`)
	// BBO writes 0, or nothing, where it has no dealer.
	linDealer = regexp.MustCompile(`^[0-4]?`)
	// In a link, LIN's commas may be escaped.
	linComma = regexp.MustCompile(`,|%2[Cc]`)
)

// Hands are the cards of a deal, from north.
type Hands [seats][]Card

// ParseDeal reads a bridge deal in PBN or LIN, bare or in the record of one board.
func ParseDeal(src string) (Hands, error) {
	if len(src) > maxBytes {
		return Hands{}, input.Check(fault.ErrInvalid, src, maxBytes)
	}
	s := recordScanner{stream: newStream(strings.NewReader(src))}
	first, found := s.next()
	if !found {
		return bareDeal(src).hands()
	}
	second, found := s.next()
	if found {
		return Hands{}, cmp.Or(first.err, second.err, second.refuse("this is a second deal; read a file of several boards with ReadDeals"))
	}
	return first.hands()
}

func bareDeal(src string) record {
	r := record{src: src, deal: trimmed(input.Span{Text: src})}
	switch {
	case pbnSeat.MatchString(r.deal.Text):
		r.notation = pbn
	case bareLIN.MatchString(r.deal.Text):
		r.notation = lin
	default:
		r.err = cmp.Or(input.Check(fault.ErrInvalid, src, maxBytes),
			r.refuse(`this has no deal: PBN starts with a seat, as in N:, and may stand in [Deal "…"]; LIN starts with md|`))
	}
	return r
}

func (r record) hands() (Hands, error) {
	if r.err != nil {
		return Hands{}, r.err
	}
	d := deal{src: r.src}
	read := d.readPBN
	if r.notation == lin {
		read = d.readLIN
	}
	err := input.Check(fault.ErrInvalid, r.src, maxBytes)
	if err == nil {
		err = read(r.deal)
	}
	return d.hands, r.start.locate(err)
}

type deal struct {
	src     string
	hands   Hands
	holders [spades + 1][ace + 1]string // the name of the seat that has each card
}

func trimmed(s input.Span) input.Span {
	text := strings.TrimLeftFunc(s.Text, input.IsSpace)
	return input.Span{Text: strings.TrimRightFunc(text, input.IsSpace), Offset: s.End() - len(text)}
}

func after(s input.Span, n int) input.Span {
	return input.Span{Text: s.Text[n:], Offset: s.Offset + n}
}

func (d *deal) readPBN(text input.Span) error {
	prefix := pbnSeat.FindString(text.Text)
	if prefix == "" {
		return text.Invalid(d.src, "a PBN deal starts with the seat of its first hand: N:, E:, S: or W:")
	}
	first := strings.IndexByte("NESW", strings.ToUpper(prefix)[0])
	words := slices.Collect(after(text, len(prefix)).Fields(input.IsSeparator))
	if len(words) != seats {
		return text.Invalid(d.src, fmt.Sprintf("a deal has 4 hands, not %d; write each without spaces, and - for one that is not known", len(words)))
	}
	for i, word := range words {
		tokens, err := scan(d.src, word, unnamedInDeal)
		if err != nil {
			return err
		}
		if len(tokens) == 0 || len(tokens) == 1 && tokens[0].mark == '-' {
			continue
		}
		hand, err := dottedHand(d.src, tokens)
		if err != nil {
			return err
		}
		err = d.give((first+i)%seats, word, hand)
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *deal) readLIN(text input.Span) error {
	rest := after(text, len(linDealer.FindString(text.Text)))
	if rest.Text == "" {
		return text.Invalid(d.src, "this deal has no hands")
	}
	for i := range seats {
		word := rest
		rest = after(rest, len(rest.Text))
		comma := linComma.FindStringIndex(word.Text)
		if comma != nil {
			rest = after(word, comma[1])
			word.Text = word.Text[:comma[0]]
		}
		hand, err := d.linHand(word)
		if err != nil {
			return err
		}
		err = d.give((south+i)%seats, word, hand)
		if err != nil {
			return err
		}
	}
	if rest.Text != "" {
		return rest.Invalid(d.src, "a deal has 4 hands, and this is a fifth")
	}
	if d.hands[south] != nil && d.hands[west] != nil && d.hands[north] != nil && d.hands[east] == nil {
		d.hands[east] = d.undealt()
	}
	return nil
}

// linHand returns the ranks of a word such as SAK2HQJ3DT987C654, each with its
// suit. The letter of a void suit may be there or not.
func (d *deal) linHand(word input.Span) ([]token, error) {
	tokens, err := scan(d.src, word, unnamedInDeal)
	if err != nil {
		return nil, err
	}
	var hand []token
	var suit uint8
	for _, t := range tokens {
		switch {
		case t.isSuit():
			suit = t.Suit
		case t.isRank() && suit != 0:
			t.Suit = suit
			hand = append(hand, t)
		case t.mark != '-':
			return nil, t.Invalid(d.src, "a hand in LIN is the letter of each suit and then its ranks, as in SAK2HQJ3DT987C654")
		}
	}
	return hand, nil
}

// give checks a seat's cards, and records them. A hand with none is not known.
func (d *deal) give(seat int, word input.Span, hand []token) error {
	name := seatNames[seat]
	for _, t := range hand {
		holder := &d.holders[t.Suit][t.Rank]
		if *holder != "" {
			return t.Invalid(d.src, fmt.Sprintf("%s is dealt twice: to %s, and again to %s", t.letters(), *holder, name))
		}
		*holder = name
		d.hands[seat] = append(d.hands[seat], t.Card)
	}
	if len(hand) != 0 && len(hand) != handSize {
		return word.Invalid(d.src, fmt.Sprintf("%s has %d cards, not %d", name, len(hand), handSize))
	}
	return nil
}

func (d *deal) undealt() []Card {
	var rest []Card
	for suit := uint8(spades); suit >= clubs; suit-- {
		for rank := uint8(ace); rank >= two; rank-- {
			if d.holders[suit][rank] == "" {
				rest = append(rest, Card{rank, suit})
			}
		}
	}
	return rest
}
