package cards

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

const (
	maxListBytes  = 4 << 20
	maxListCards  = 1_000_000
	maxSideboard  = 15 // that a blank line alone can set apart
	maxCommanders = 4  // or companions; more means that a header is missing
)

// ReadDeckList reads a deck list as deck builders and games export it:
//
//	// A comment, or # a comment
//	Deck
//	4 Lightning Bolt
//	4x Shock
//	1 Fire // Ice
//	20 Mountain (M21) 269
//	SB: 2 Duress
//
// The headers are Deck, Sideboard, Commander, Companion and Maybeboard. They may
// have a count, or be written as a comment. A tag such as [Sideboard] or *CMDR*
// moves one line. In a list that names no sideboard, a blank line before the last
// 15 cards or fewer starts one.
//
// Set codes, collector numbers, [categories] and #tags are dropped, so that
// printings of a card add up. Names are otherwise kept as written, letter case
// too. Spaces, tabs, a BOM and the kind of line end change nothing.
//
// A line that is not understood, a title too, is a [*ParseError] that wraps
// [ErrInvalid]. So is one whose section is in doubt. More than 4 MiB, or a
// million cards, is [ErrTooLarge].
func ReadDeckList(r io.Reader) (DeckList, error) {
	src, err := input.Read(r, maxListBytes)
	if err != nil {
		return DeckList{}, err
	}
	p := listParser{src: src, section: mainDeck}
	for line := range input.Lines(src) {
		if err := p.read(line); err != nil {
			return DeckList{}, err
		}
	}
	if err := cmp.Or(p.findHeadings(), p.findSideboard()); err != nil {
		return DeckList{}, err
	}
	var list DeckList
	for _, e := range p.entries {
		list.sections[e.section] = list.sections[e.section].Add(e.name, e.copies)
	}
	return list, nil
}

type listParser struct {
	src     string
	entries []entry
	cards   int
	counts  [len(sectionNames)]int

	section             section
	headed, sided       bool // there has been a header; a sideboard has been named
	about               bool // the last line was Arena's About
	open, blank, titled bool // since the last header, an entry; since that, a blank line; and a comment
}

func (p *listParser) read(line input.Span) error {
	text := strings.Join(strings.FieldsFunc(line.Text, input.IsSpace), " ")
	narrow, about := strings.Map(input.Narrow, text), p.about
	p.about = strings.EqualFold(text, "About")
	switch s, isHeader := findSection(headerLine, narrow); {
	case isHeader && s == mainDeck && !p.headed && p.counts[mainDeck] > 0:
		return p.entries[0].line.Invalid(p.src, "this stands above the deck's header, so it may be a title; put // before it, or a header above it")
	case isHeader:
		p.section, p.headed, p.sided, p.open = s, true, p.sided || s == sideboard, false
	case text == "":
		p.blank, p.titled = true, false
	case isComment(narrow), p.about, about && strings.HasPrefix(text, "Name "):
		p.titled = true
	default:
		return p.add(line, text)
	}
	return nil
}

func (p *listParser) add(line input.Span, text string) error {
	e, ok := readEntry(text, p.section)
	if !ok {
		return line.Invalid(p.src, `this is neither a card, such as "4 Name", nor a header; put // before a title`)
	}
	if e.copies > maxListCards-p.cards {
		return input.ErrorAt(ErrTooLarge, p.src, line.Offset, line.End(), fmt.Sprintf("the list has more than %d cards", maxListCards))
	}
	e.line, e.gap, e.titled = line, p.open && p.blank, p.titled
	if reason := p.doubt(e); reason != "" {
		return line.Invalid(p.src, reason)
	}
	p.entries, p.cards, p.sided = append(p.entries, e), p.cards+e.copies, p.sided || e.section == sideboard
	p.counts[e.section] += e.copies
	p.open, p.blank, p.titled = true, false, false
	return nil
}

var (
	noName    = regexp.MustCompile(`^(?:[xX×ｘＸ](?: |$)|#\D|#$|// )`)
	totalName = regexp.MustCompile(`^(?:(?i:cards?(?: total)?|total)|` + sectionWords + `(?i: cards?)?):?$`)
	typeName  = regexp.MustCompile(`^(?i:(?:other )?spells|lands|creatures|instants(?: and sorc.*)?|sorceries|artifacts|enchantments|planeswalkers):?$`)
)

// doubt gives the reason, if there is one, not to trust an entry.
func (p *listParser) doubt(e entry) string {
	early := e.section != mainDeck && p.counts[mainDeck] == 0
	switch name := sectionNames[e.section]; {
	case noName.MatchString(e.name):
		return "the count is not followed by a name"
	case totalName.MatchString(e.name):
		return mayBeHeading
	case !p.headed && len(p.entries) == 0 && 1990 <= e.copies && e.copies < 2100:
		return "this looks like a title that starts with a year; put // before it, or the header Deck above it"
	case e.section == p.section && (e.gap && e.section < mainDeck || early && (e.gap || p.open && e.titled)):
		return "a blank line or a comment leaves it unclear whether this is still the " + name + " section; put a header above it"
	case e.section < mainDeck && p.counts[e.section]+e.copies > maxCommanders:
		return fmt.Sprintf("this makes more than %d cards in the %s section; put the header Deck above the deck", maxCommanders, name)
	}
	return ""
}

const mayBeHeading = "this looks like a heading that counts cards; put // before it"

// findHeadings refuses a line such as "24 Lands" above just so many cards.
// Elsewhere it is a way to list cards whose names do not matter.
func (p *listParser) findHeadings() error {
	var heading *entry
	below := 0
	for i, e := range slices.Backward(p.entries) {
		isType := typeName.MatchString(e.name)
		if isType && below > 0 && below == e.copies {
			heading = &p.entries[i]
		}
		if below += e.copies; isType || e.gap || i > 0 && p.entries[i-1].section != e.section {
			below = 0
		}
	}
	if heading != nil {
		return heading.line.Invalid(p.src, mayBeHeading)
	}
	return nil
}

// findSideboard moves the block after a blank line to the sideboard, if the list
// names none.
func (p *listParser) findSideboard() error {
	var main, side []*entry
	cards := 0
	for i := range p.entries {
		switch e := &p.entries[i]; {
		case p.sided || e.section != mainDeck:
		case side == nil && !e.gap:
			main = append(main, e)
		case side != nil && e.gap:
			return unclearBlank(p.src, e, "it is the second blank line among the cards")
		default:
			side, cards = append(side, e), cards+e.copies
		}
	}
	if cards > maxSideboard {
		return unclearBlank(p.src, side[0], fmt.Sprintf("the %d cards after it are too many for one", cards))
	}
	if len(side) > 0 && side[0].titled && main[0].titled {
		return unclearBlank(p.src, side[0], "the comments may only be headings within the deck")
	}
	for _, e := range side {
		e.section = sideboard
	}
	return nil
}

func unclearBlank(src string, e *entry, why string) error {
	return e.line.Invalid(src, "the blank line above may or may not start a sideboard: "+why+"; remove it, or add the header Sideboard")
}
