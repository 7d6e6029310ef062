// Package decklist reads the deck lists of trading-card games, and writes the
// form in which they are stored.
//
// [Read] tells the formats apart by content, and hands the text to the reader in
// the file of that format's name. Magic's many kinds of plain text shade into
// one another, so they share the reader in text.go, which also takes whatever no
// other format claims.
//
// Every reader would sooner refuse a line than guess at it: a card in the wrong
// section changes every answer, and nothing would show it.
package decklist

import (
	"fmt"
	"io"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

const (
	maxBytes = 4 << 20
	maxCards = 1_000_000
)

// A Section is a part of a list.
type Section uint8

// The sections, in the order in which they are written.
const (
	Commander Section = iota
	Companion
	Main
	Sideboard
	Maybeboard

	// outside holds tokens, planes and the like, which Read leaves out.
	outside

	// Sections is the number of sections that Read returns.
	Sections = int(outside)
)

var sectionNames = [...]string{"Commander", "Companion", "Deck", "Sideboard", "Maybeboard", "Tokens"}

// String returns the header that s is written under.
func (s Section) String() string { return sectionNames[s] }

// An Entry is some copies of a card. Its name has single spaces, and is not empty.
type Entry struct {
	Name    string
	Copies  int
	Section Section
}

// Read returns the entries of a list in the order written. A name may repeat.
func Read(r io.Reader) ([]Entry, error) {
	src, err := input.Read(r, maxBytes)
	if err != nil {
		return nil, err
	}
	l := list{src: src}
	err = readerFor(src)(&l)
	if err != nil {
		return nil, err
	}
	return l.entries, nil
}

func readerFor(src string) func(*list) error {
	switch {
	case isStored(src):
		return readStored
	case isXML(src):
		return readXML
	case isForge(src):
		return readForge
	case isYuGiOh(src):
		return readYuGiOh
	case isHearthstone(src):
		return readHearthstone
	case isPokemon(src):
		return readPokemon
	}
	return readText
}

// A list is a text, and the entries found in it so far.
type list struct {
	src     string
	entries []Entry
	cards   int
}

// add counts an entry against the limit, and keeps it.
func (l *list) add(at input.Span, e Entry) error {
	if e.Name == "" {
		return l.refuse(at, nameless)
	}
	err := l.count(at, e.Copies)
	if err == nil {
		l.keep(e)
	}
	return err
}

func (l *list) count(at input.Span, copies int) error {
	if copies > maxCards-l.cards {
		return input.ErrorAt(fault.ErrTooLarge, l.src, at.Offset, at.End(), fmt.Sprintf("the list has more than %d cards", maxCards))
	}
	l.cards += copies
	return nil
}

func (l *list) keep(e Entry) {
	if e.Section != outside {
		l.entries = append(l.entries, e)
	}
}

func (l *list) refuse(at input.Span, reason string) error { return at.Invalid(l.src, reason) }

// These reasons are given by more than one reader.
const (
	nameless   = "the count is not followed by a name"
	secondDeck = "this belongs to a second deck; read one deck at a time"
)
