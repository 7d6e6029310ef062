package cardtext

import (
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

// The group of each pattern is the deal. In a link, LIN's bars and commas may be escaped.
var (
	pbnTag  = regexp.MustCompile(`(?i)\[\s*Deal\s*["“]([^"“”]*)["”]\s*\]`)
	linTag  = regexp.MustCompile(`(?im)(?:^|[|=\r\x{FEFF}]|%7C)\s*md(?:\||%7C)((?:[^|%]|%[^7])*)`)
	pbnSeat = regexp.MustCompile(`^[NESWnesw]\s*[:：]`)
	bareLIN = regexp.MustCompile(`^[0-4](?i:S|,)`)
	// BBO writes 0, or nothing, where it has no dealer.
	linDealer = regexp.MustCompile(`^[0-4]?`)
	linComma  = regexp.MustCompile(`,|%2[Cc]`)
)

// ParseDeal reads a bridge deal in PBN or LIN, and returns its hands from north.
func ParseDeal(src string) ([seats][]Card, error) {
	if err := input.Check(fault.ErrInvalid, src, maxBytes); err != nil {
		return [seats][]Card{}, err
	}
	d := deal{src: src}
	err := d.read()
	return d.hands, err
}

type deal struct {
	src     string
	hands   [seats][]Card
	holders [spades + 1][ace + 1]string // the name of the seat that has each card
}

func (d *deal) read() error {
	pbn, lin := d.find(pbnTag), d.find(linTag)
	tags := slices.Concat(pbn, lin)
	whole := trimmed(input.Span{Text: d.src})
	switch {
	case len(tags) > 1:
		return tags[1].Invalid(d.src, "this is a second deal; read one board at a time")
	case len(pbn) == 1:
		return d.readPBN(pbn[0])
	case len(lin) == 1:
		return d.readLIN(lin[0])
	case pbnSeat.MatchString(whole.Text):
		return d.readPBN(whole)
	case bareLIN.MatchString(whole.Text):
		return d.readLIN(whole)
	}
	return whole.Invalid(d.src, `this has no deal: PBN starts with a seat, as in N:, and may stand in [Deal "…"]; LIN starts with md|`)
}

// find returns the first two deals that stand in such a tag.
func (d *deal) find(tag *regexp.Regexp) []input.Span {
	var found []input.Span
	for _, m := range tag.FindAllStringSubmatchIndex(d.src, 2) {
		found = append(found, trimmed(input.Span{Text: d.src[m[2]:m[3]], Offset: m[2]}))
	}
	return found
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
