// Package decklist reads the deck lists of trading-card games, and writes the
// form in which they are stored.
//
// [Read] tells the formats apart by content, and hands the text to the reader in
// the file of that format's name. The many kinds of plain text shade into one
// another, so they share the reader in text.go, which takes whatever is left.
//
// Every reader would sooner refuse a line than guess at it: a card in the wrong
// section changes every answer, and nothing would show it.
package decklist

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

const (
	maxBytes   = 4 << 20
	maxCards   = 1_000_000
	maxOpening = 500 // lines that tell the format, and bytes of each
	// The stored form adds at most two bytes to a line, the count before a passcode.
	maxStoredBytes = 2 * maxBytes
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

// readFormat reads any format but the stored one.
func readFormat(src string) ([]Entry, error) {
	l := list{src: src, err: input.Check(fault.ErrInvalid, src, maxBytes)}
	l.read()
	if len(l.entries) == 0 {
		l.refuse(input.Span{}, noCard)
	}
	spellAlike(l.entries)
	return l.entries, l.err
}

var leadingZeros = pattern(`(^|\D)0+(\d)`)

// spellAlike gives each card its first spelling, where others differ in letter case,
// leading zeros or the shape of an apostrophe.
func spellAlike(entries []Entry) {
	first := map[string]string{}
	for i, e := range entries {
		key := strings.ReplaceAll(strings.ToLower(strings.ToUpper(e.Name)), "’", "'")
		if strings.Contains(key, "0") {
			key = leadingZeros().ReplaceAllString(key, "$1$2")
		}
		first[key] = cmp.Or(first[key], e.Name)
		entries[i].Name = first[key]
	}
}

// A list is a text, and the entries found in it so far. The first error ends the reading.
type list struct {
	src     string
	entries []Entry
	cards   int
	err     error
}

// read tells the format from the opening lines, which are all of any real list.
func (l *list) read() {
	var opening []string
	for _, text := range l.lines() {
		if len(opening) == maxOpening {
			break
		}
		if text != "" {
			opening = append(opening, text[:min(len(text), maxOpening)])
		}
	}
	switch {
	case len(opening) == 0:
	case strings.HasPrefix(opening[0], "<"):
		readXML(l)
	case isForge(opening):
		readForge(l)
	case isYuGiOh(opening):
		readYuGiOh(l)
	case isHearthstone(opening):
		readHearthstone(l)
	case isPokemon(opening):
		readPokemon(l)
	default:
		readText(l, opening)
	}
}

// room is about the most cards that the text can hold. Growing a slice to it would take five times the memory.
func (l *list) room() int {
	return min(strings.Count(l.src, "\n")+1, len(l.src)/len("1 a\n"), maxCards)
}

// add counts an entry against the limit, and keeps it.
func (l *list) add(at input.Span, e Entry) {
	if e.Name == "" {
		l.refuse(at, nameless)
	}
	l.count(at, e.Copies)
	l.keep(e)
}

func (l *list) count(at input.Span, copies int) {
	if l.err == nil && copies > maxCards-l.cards {
		l.err = input.ErrorAt(fault.ErrTooLarge, l.src, at.Offset, at.End(), fmt.Sprintf("the list has more than %d cards", maxCards))
	}
	l.cards += copies
}

func (l *list) keep(e Entry) {
	if e.Section != outside && e.Copies > 0 {
		l.entries = append(l.entries, e)
	}
}

func (l *list) refuse(at input.Span, reason string) {
	if l.err == nil {
		l.err = at.Invalid(l.src, reason)
	}
}

// These reasons are given by more than one reader.
const (
	noCard       = `there is no card of a deck in this text; write each as in "4 Name"`
	mayBeHeading = "this looks like a heading that counts cards; put // before it"
	nameless     = "the count is not followed by a name"
	secondDeck   = "this belongs to a second deck; read one deck at a time"
)
