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
//
// Set codes, collector numbers, [categories] and #tags are dropped, so that the
// printings of a card add up. Names are otherwise kept as written, letter case
// too: see [Lookup]. Tokens, planes and Yu-Gi-Oh's extra deck are left out.
// Spaces, tabs, a BOM and the kind of line end change nothing.
//
// # Typed lists
//
// Write each card as "4 Opt" or "4x Opt", or else every card as "Opt x4". A line
// such as Deck, Sideboard, Commander, Companion, Maybeboard or Extra is a header:
// it starts that section. Other headings, such as "Lands (20)", only group cards.
//
// A line that starts with // or # is a comment. After a name only # starts one,
// because // is part of names such as "Fire // Ice". So "4 Bolt // removal" is a
// card called "Bolt // removal".
//
// # Blank lines
//
// Magic Online marks a sideboard with a blank line alone, and people also put
// one between spells and lands. To be safe, write Sideboard above a sideboard, or
// use no blank lines. If a list names no sideboard, and one blank line parts it
// into two groups without headings, the total decides:
//
//   - If it is no usual size of a deck (30, 40, 60, or 98 to 100), the second
//     group is the sideboard, provided that it has 15 cards or fewer, or that the
//     first is a whole deck of 40 to 42, 60, or 98 to 100 cards.
//   - If it is a usual size, the list is one deck. But it is refused if it could
//     also be a legal deck and its sideboard, as 46 and 14 cards could, unless most
//     of its basic lands (Plains, Island, Swamp, Mountain, Forest) come after the
//     blank line.
//
// One or two single cards that end a list of 60 or 100 are commanders, and are in
// [DeckList.Sideboard]. docs/decklists.md has examples, and the rarer cases. Print
// list.Main().Size() to check how a list was read.
//
// # Errors
//
// A line that is not understood, such as a title with no // before it, is a
// [*ParseError] that wraps [ErrInvalid]. So is a card whose section is in doubt.
// More than 4 MiB, or more than a million cards, is [ErrTooLarge].
func ReadDeckList(r io.Reader) (DeckList, error) {
	entries, err := decklist.Read(r)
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

// Commander returns the cards that the list marks as commanders.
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
// [ReadDeckList] reads back with every name whole.
func (l DeckList) String() string { return decklist.Write(l.entries()) }

// MarshalText writes [DeckList.String].
func (l DeckList) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads what [ReadDeckList] does.
func (l *DeckList) UnmarshalText(text []byte) error {
	if l == nil {
		return fault.NilReceiver("DeckList")
	}
	z, err := ReadDeckList(bytes.NewReader(text))
	if err == nil {
		*l = z
	}
	return err
}
