package cards

import (
	"bytes"
	"io"

	"github.com/reckon/reckon/cards/internal/decklist"
	"github.com/reckon/reckon/internal/fault"
)

// A DeckList is the list of a trading-card deck, from [ReadDeckList]. Its
// sections are decks of card names. The zero DeckList is empty.
type DeckList struct {
	_        [0]func()
	sections [decklist.Sections]Deck[string]
}

// ReadDeckList reads a deck list as people type it, or as a deck builder or game
// saves it. It tells these apart by content:
//
//	4 Opt (XLN) 65             Arena, Magic Online, Moxfield, ManaBox, Archidekt
//	SB: 4 [XLN:65] Opt         XMage, Magic Workstation, Apprentice, Deckstats
//	4 Opt|XLN|1                Forge
//	<card number="4" …/>       Cockatrice, and Magic Online's XML
//	4 Eevee SIT 11             Pokémon
//	1234567                    Yu-Gi-Oh, whose cards are named by passcode
//	# 2x (1) Wisp              Hearthstone
//	4xOP01-013                 One Piece, Digimon, Star Wars Unlimited
//	2x Jab (red)               Flesh and Blood
//
// Set codes, ids, [categories] and #tags are dropped, so that the printings of a
// card add up. So do names that differ only in letter case or leading zeros, under
// the first spelling. Tokens, planes, bases, a hero's equipment, and egg and extra
// decks are left out. Spaces, a BOM and the kind of line end change nothing.
//
// # Typed lists
//
// Write each card as "4 Opt" or "4x Opt", or else every card as "Opt x4". A line
// such as Deck, Sideboard, Commander, Companion, Maybeboard or Extra is a header:
// it starts that section. Other headings, such as "Lands (20)", only group cards.
// Where no header says so, a blank line sets apart a commander, or the sideboard
// after a whole deck; docs/decklists.md has the rule.
//
// A line that starts with // or # is a comment. After a name only # starts one,
// because // is part of names such as "Fire // Ice".
//
// # Errors
//
// A line that is not understood, such as a title with no // before it, is a
// [*ParseError] that wraps [ErrInvalid]. So is a text with no card, and a card
// whose section is in doubt: the message names the header that settles it. More
// than 4 MiB, or more than a million cards, is [ErrTooLarge]. What
// [DeckList.String] wrote may have 8 MiB.
func ReadDeckList(r io.Reader) (DeckList, error) { return newDeckList(decklist.Read(r)) }

func newDeckList(entries []decklist.Entry, err error) (DeckList, error) {
	if err != nil {
		return DeckList{}, err
	}
	var l DeckList
	for _, e := range entries {
		l.sections[e.Section] = l.sections[e.Section].Add(e.Name, e.Copies)
	}
	return l, nil
}

// Main returns the cards that are shuffled and drawn.
func (l DeckList) Main() Deck[string] { return l.sections[decklist.Main] }

// Sideboard returns the cards that may be swapped in between games. Magic Online
// and XMage save a commander as a sideboard, so in their lists it is here too.
func (l DeckList) Sideboard() Deck[string] { return l.sections[decklist.Sideboard] }

// Commander returns the commanders, or another game's leader or hero.
func (l DeckList) Commander() Deck[string] { return l.sections[decklist.Commander] }

// Companion returns the cards that the list marks as companions.
func (l DeckList) Companion() Deck[string] { return l.sections[decklist.Companion] }

// Maybeboard returns the cards that are only being considered for the deck.
func (l DeckList) Maybeboard() Deck[string] { return l.sections[decklist.Maybeboard] }

func (l DeckList) entries() []decklist.Entry {
	var entries []decklist.Entry
	for s, deck := range l.sections {
		for name, copies := range deck.All() {
			entries = append(entries, decklist.Entry{Name: name, Copies: copies, Section: decklist.Section(s)})
		}
	}
	return entries
}

// String writes each section that has cards, under its header, in a form that
// [ReadDeckList] reads back with every name whole. Its first line is
// "// Exact names" if the list would otherwise be read differently.
func (l DeckList) String() string { return decklist.Write(l.entries()) }

// MarshalText writes [DeckList.String].
func (l DeckList) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText opens what [DeckList.String] has written in any release, exactly as
// it stands, the empty list too. More than 8 MiB, which no release could write, is
// [ErrTooLarge]. It reads any other text as [ReadDeckList] does.
func (l *DeckList) UnmarshalText(text []byte) error {
	if l == nil {
		return fault.NilReceiver("DeckList")
	}
	z, err := newDeckList(decklist.ReadStored(bytes.NewReader(text)))
	if err == nil {
		*l = z
	}
	return err
}
