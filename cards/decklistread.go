package cards

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

const (
	maxListBytes = 4 << 20
	maxListCards = 1_000_000
	maxSideboard = 15 // that a blank line alone can set apart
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
// The headers are Deck, Sideboard, Commander, Companion and Maybeboard. Set codes
// and collector numbers are dropped, so that printings of a card add up. In a
// list that names no sideboard, a blank line before the last 15 cards or fewer
// starts one. Where blank lines could mean more than that, they are an error.
//
// Spaces, tabs, a BOM and the kind of line end change nothing. Any line that is
// not understood, a title too, is a [*ParseError] that wraps [ErrInvalid].
// More than 4 MiB, or a million cards, is [ErrTooLarge].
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
	if err := p.findSideboard(); err != nil {
		return DeckList{}, err
	}
	var list DeckList
	for _, e := range p.entries {
		list.sections[e.section] = list.sections[e.section].Add(e.name, e.copies)
	}
	return list, nil
}

type entry struct {
	line    input.Span
	section section
	name    string
	copies  int
	gap     bool // a blank line parts it from the last entry of its section
	titled  bool // a comment stands right above it
}

type listParser struct {
	src     string
	entries []entry
	cards   int

	section             section
	headed, sided       bool // there has been a header; a sideboard has been named
	open, blank, titled bool // since the last header, an entry; since that, a blank line; and a comment
}

var (
	headerLine = regexp.MustCompile(`^(?:(?://|#) ?)?(?i:(deck|main ?(?:deck|board)?)|(sideboard|side|sb)|(commanders?)|(companion)|(maybeboard)) ?:? ?(?:\(\d+\)|\d+)?:?$`)
	entryLine  = regexp.MustCompile(`^((?i:sb) ?: ?)?(\d+)(?: ?[xX×])? (.+)$`)
	// A set code and collector number, a mark for foil, or a comment.
	entryTail = regexp.MustCompile(`(?: \(\w{2,6}\) [\w★†-]*\d\S*| \((?:[A-Z\d]{2,6}|[a-z\d]{2,5})\)| \[\w{2,6}\]| \*\w+\*| # .*)+$`)
)

func (p *listParser) read(line input.Span) error {
	text := strings.Map(narrowCount, strings.Join(strings.FieldsFunc(line.Text, input.IsSpace), " "))
	if m := headerLine.FindStringSubmatch(text); m != nil {
		named := slices.IndexFunc(m[1:], func(s string) bool { return s != "" })
		p.section = []section{mainDeck, sideboard, commander, companion, maybeboard}[named]
		p.headed, p.sided, p.open = true, p.sided || p.section == sideboard, false
		return nil
	}
	switch {
	case text == "":
		p.blank, p.titled = true, false
		return nil
	case strings.HasPrefix(text, "//") || strings.HasPrefix(text, "#"):
		p.titled = true
		return nil
	}
	m := entryLine.FindStringSubmatch(text)
	if m == nil {
		return line.Invalid(p.src, `this is neither a card, such as "4 Name", nor a header; put // before a title`)
	}
	e := entry{line: line, section: p.section, name: entryTail.ReplaceAllString(m[3], ""), gap: p.open && p.blank, titled: p.titled}
	e.copies, _ = strconv.Atoi(m[2]) // too many digits give the greatest int
	if m[1] != "" {
		e.section, p.sided = sideboard, true
	}
	if reason := p.doubt(e); reason != "" {
		return line.Invalid(p.src, reason)
	}
	if e.copies > maxListCards-p.cards {
		return input.ErrorAt(ErrTooLarge, p.src, line.Offset, line.End(), fmt.Sprintf("the list has more than %d cards", maxListCards))
	}
	p.entries, p.cards = append(p.entries, e), p.cards+e.copies
	p.open, p.blank, p.titled = true, false, false
	return nil
}

// narrowCount reads full-width digits, and leaves the rest of a name alone.
func narrowCount(r rune) rune {
	if '０' <= r && r <= '９' {
		return input.Narrow(r)
	}
	return r
}

// doubt gives the reason, if there is one, not to trust an entry.
func (p *listParser) doubt(e entry) string {
	switch word, _, _ := strings.Cut(e.name, " "); {
	case slices.Contains([]string{"x", "X", "×"}, word):
		return "the count is not followed by a name"
	case !p.headed && len(p.entries) == 0 && 1990 <= e.copies && e.copies < 2100:
		return "this looks like a title that starts with a year; put // before it, or the header Deck above it"
	case e.gap && e.section < mainDeck:
		return "a blank line leaves it unclear whether this is still the " + sectionNames[e.section] + " section; put a header above it"
	}
	return ""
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
