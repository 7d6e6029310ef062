package cards

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/fault"
)

// A DeckList is the list of a trading-card deck, from [ReadDeckList]. Its
// sections are decks of card names. The zero DeckList is empty.
type DeckList struct {
	_        [0]func()
	sections [len(sectionNames)]Deck[string]
}

type section int

const (
	commander section = iota
	companion
	mainDeck
	sideboard
	maybeboard
)

var sectionNames = [...]string{"Commander", "Companion", "Deck", "Sideboard", "Maybeboard"}

// Main returns the cards that are shuffled and drawn.
func (l DeckList) Main() Deck[string] { return l.sections[mainDeck] }

// Sideboard returns the cards that may be swapped in between games.
func (l DeckList) Sideboard() Deck[string] { return l.sections[sideboard] }

// Commander returns the cards under the header Commander.
func (l DeckList) Commander() Deck[string] { return l.sections[commander] }

// Companion returns the cards under the header Companion.
func (l DeckList) Companion() Deck[string] { return l.sections[companion] }

// Maybeboard returns the cards under the header Maybeboard.
func (l DeckList) Maybeboard() Deck[string] { return l.sections[maybeboard] }

// String writes each section that has cards, under its header, in a form that
// [ReadDeckList] reads back.
func (l DeckList) String() string {
	var b strings.Builder
	for s, deck := range l.sections {
		if deck.Size() == 0 {
			continue
		}
		if b.Len() > 0 {
			b.WriteString("\n")
		}
		b.WriteString(sectionNames[s] + "\n")
		for name, copies := range deck.All() {
			fmt.Fprintf(&b, "%d %s\n", copies, name)
		}
	}
	return b.String()
}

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
