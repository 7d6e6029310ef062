package decklist

// Plain text is what Arena, Magic Online, Moxfield, ManaBox, Archidekt, Deckstats,
// Apprentice, Magic Workstation and XMage write, and what people type. It is read
// in three steps:
//
//  1. Each line is a card (textcard.go), a heading (textheading.go) or blank.
//  2. This file follows the headings down the list, and gives each card a section.
//  3. textlayout.go and textblank.go settle what only the whole list can show, such
//     as whether a blank line starts a sideboard.

import (
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// More commanders or companions than this mean that a header is missing.
const maxCommanders = 4

type textReader struct {
	*list
	found []card
	sizes [outside + 1]int

	// What is known of the whole list so far.
	headed        bool // it has a header
	sided         bool // it names a sideboard
	marksSide     bool // its format always names a sideboard, so a blank line need not be one
	countedHeader bool // a header has a count, as in "Commander (1)"
	tightHeadings int
	fromDeckstats bool
	noted         bool // it marks its commanders with notes, as Deckstats does
	suspects      []suspect

	part part

	// What has been seen since the last card.
	blank   bool
	about   bool // the last line was Arena's About
	title   heading
	titleAt input.Span
}

// A part is the run of lines under one header.
type part struct {
	header heading
	open   bool   // it has a card
	from   int    // that card's index in found
	nested bool   // a heading stands between the header and the first card
	marked bool   // its last card named this section too, as SB: does
	doubt  string // why the next card's section is unclear, unless that card names it
}

// A suspect is a heading that may be meant to set the card below it apart from the deck.
type suspect struct {
	at    input.Span
	below int // index in found
}

func readText(l *list) error {
	r := textReader{list: l, part: part{header: heading{section: Main}}}
	// Growing this a line at a time would take five times the memory.
	r.found = make([]card, 0, min(strings.Count(l.src, "\n")+1, len(l.src)/len("1 a\n")))
	r.fromDeckstats = strings.Contains(l.src, "from deckstats.net")
	r.marksSide = r.fromDeckstats
	r.noted = strings.Contains(l.src, "!Commander")
	reversed := countsLast(l.src)
	for at, text := range lines(l.src) {
		if reversed {
			text, _ = countFirst(text)
		}
		err := r.read(at, text)
		if err != nil {
			return err
		}
	}
	err := r.settle()
	if err != nil {
		return err
	}
	l.entries = make([]Entry, 0, len(r.found))
	for _, c := range r.found {
		l.keep(c.Entry)
	}
	return nil
}

// deckstats reports whether the list is in Deckstats' style, in which every comment heads a group.
func (r *textReader) deckstats() bool { return r.fromDeckstats || r.tightHeadings > 1 }

func (r *textReader) read(at input.Span, text string) error {
	about := r.about
	r.about = strings.EqualFold(text, "About")
	if strings.Trim(text, "-=_ ") == "" {
		r.skipLine()
		return nil
	}
	if r.fromDeckstats {
		text = strings.Replace(text, " #", " # ", 1) // Here a note may start with a digit.
	}
	c, isCard := readCard(text)
	switch {
	case isCard:
		c.at = at
		return r.addCard(c)
	case r.about, about && strings.HasPrefix(text, "Name "):
		return nil
	case fact.MatchString(text):
		r.marksSide = r.marksSide || strings.HasPrefix(text, "// DATE:") // as preconstructed lists have
		return nil
	}
	h := readHeading(text)
	if r.onlyGroup(h) {
		h.kind = remark
	}
	return r.addHeading(at, h)
}

// onlyGroup reports whether h is a name that a user of Deckstats gave to a group,
// and a header only by chance. There the lines say which cards are set apart.
func (r *textReader) onlyGroup(h heading) bool {
	if !r.fromDeckstats || !h.tight || h.kind != header {
		return false
	}
	return h.section == Commander && r.noted || h.section == Sideboard && !strings.Contains(h.words, "board")
}

func (r *textReader) skipLine() {
	r.blank = true
	if r.title.kind == remark {
		r.title = heading{} // A remark heads only the cards that it touches.
	}
}

func (r *textReader) addHeading(at input.Span, h heading) error {
	err := r.checkEmptyLabel()
	switch {
	case err != nil:
		return err
	case h.kind == noHeading:
		return r.refuse(at, notACard(at.Text))
	case r.mayBeCard(h):
		return r.refuse(at, countAfterName)
	case h.tight:
		r.tightHeadings++
	}
	if h.kind == header {
		return r.startSection(h)
	}
	// A remark above the first card is about the deck, and Deckstats' groups are always in it.
	if h.suspect() && (h.kind == label || len(r.found) > 0 && !r.fromDeckstats) {
		r.suspects = append(r.suspects, suspect{at, len(r.found)})
	}
	r.endSection(h)
	if h.kind >= r.title.kind {
		r.title, r.titleAt = h, at
	}
	return nil
}

const countAfterName = "this may be a heading, or a card with its count after it; put // before a heading, and the count before a card"

// mayBeCard reports whether h, such as "Opt (4)", stands where a card is likelier
// than a heading: right below a card, in a list that did not begin with a heading.
func (r *textReader) mayBeCard(h heading) bool {
	if h.kind != label || h.count <= 0 {
		return false
	}
	return isBasicLand(h.words) || r.part.open && !r.blank && !r.countedHeader && r.found[0].title < label
}

// checkEmptyLabel refuses "Opt (4)" with no cards below it.
func (r *textReader) checkEmptyLabel() error {
	if r.title.kind == label && r.title.count > 0 {
		return r.refuse(r.titleAt, countAfterName)
	}
	return nil
}

func (r *textReader) startSection(h heading) error {
	if h.section == Main {
		stray := r.strayCard(h)
		if stray != nil {
			return r.refuse(stray.at, "this stands above the deck's header, so it may be a title; put // before it, or a header above it")
		}
	}
	r.headed = true
	r.countedHeader = r.countedHeader || h.count > 0
	r.sided = r.sided || h.section == Sideboard
	r.part, r.title, r.blank = part{header: h}, heading{}, false
	return nil
}

// strayCard returns a card that was put in the deck for want of a header, now
// that the deck's own header h has come.
func (r *textReader) strayCard(h heading) *card {
	if r.part.header.kind == header || !r.part.open || r.fromDeckstats {
		return nil
	}
	first := &r.found[r.part.from]
	if first.Section != Main || first.title >= label || first.title == remark && h.comment {
		return nil
	}
	return first
}

// endSection decides whether a heading that names no section ends the present
// one, as "// Lands" ends "// Commander", or only divides it.
func (r *textReader) endSection(h heading) {
	section := r.part.header.section
	switch {
	case section < Main && r.endsCommander(h):
		r.backToDeck()
	case section > Main:
		r.endSideSection(h)
	}
}

// minor reports whether h is a comment under a header that is none, and so of lower rank.
func (p *part) minor(h heading) bool { return h.comment && !p.header.comment }

func (r *textReader) endsCommander(h heading) bool {
	switch {
	case !r.part.minor(h):
		return r.part.open || h.kind == types || r.blank
	case h.kind == types:
		return r.part.open
	}
	return r.part.open && r.sizes[Main] == 0
}

// endSideSection is endSection for the sideboard, the maybeboard and tokens.
func (r *textReader) endSideSection(h heading) {
	p := &r.part
	section := p.header.section
	switch {
	case r.fromDeckstats && h.tight:
		r.backToDeck() // Its groups never nest.
	case !p.open && p.header.count == 0:
		r.backToDeck() // The section says that it is empty.
	case !p.open:
		p.nested = true
	case r.sizes[Main] == 0 && !p.nested && h.kind == types:
		r.backToDeck() // The deck has yet to come.
	case r.sizes[Main] == 0 && (p.nested || section != outside):
		p.doubt = unclearSection(section)
	case p.nested, p.minor(h):
	case p.marked:
		r.backToDeck() // Were this still the sideboard, its cards would go on saying so.
	case section == outside && !r.sided:
		r.backToDeck() // settleTokens looks at this again.
	case section == Maybeboard && h.tight && p.header.tight:
		r.backToDeck() // This is Deckstats' style, without its name.
	case h.kind != remark:
		p.doubt = unclearSection(section)
	}
}

func (r *textReader) backToDeck() {
	r.part, r.blank = part{header: heading{section: Main}}, false
}

func unclearSection(s Section) string {
	return fmt.Sprintf("a blank line or a heading leaves it unclear whether this is still the %v section; put a header above it", s)
}

func (r *textReader) addCard(c card) error {
	err := r.count(c.at, c.Copies)
	if err != nil {
		return err
	}
	if !c.moved {
		r.enter(c)
		c.Section = r.part.header.section
	}
	reason := r.doubtCard(c)
	if reason != "" {
		return r.refuse(c.at, reason)
	}
	c.gap, c.title = r.part.open && r.blank, r.title.kind
	// Nobody gives a group in the deck a name as exact as Planar Deck.
	c.unsure = c.Section == outside && !c.moved && !r.sided && !strings.Contains(r.part.header.words, " ")
	c.commented = r.part.header.comment
	if !r.part.open {
		r.part.from = len(r.found)
	}
	r.found = append(r.found, c)
	r.sizes[c.Section] += c.Copies
	r.sided = r.sided || c.Section == Sideboard
	r.marksSide = r.marksSide || c.xmage
	r.part.open, r.part.marked = true, c.moved && c.Section == r.part.header.section
	r.blank, r.title = false, heading{}
	return nil
}

// enter ends the present section before c, a card that names none, if it is over.
// After a blank line the deck comes next if it has not come yet, but only a
// commander is surely over so soon.
func (r *textReader) enter(c card) {
	section := r.part.header.section
	switch {
	case c.xmage && r.part.header.words == "sb":
		r.backToDeck() // XMage passes over a bare SB:.
	case !r.part.open || !r.blank:
	case section < Main && r.sizes[Main] == 0:
		r.backToDeck()
	case section < Main, section > Main && r.sizes[Main] == 0:
		r.part.doubt = unclearSection(section)
	}
}

// doubtCard gives the reason, if there is one, not to trust a card.
func (r *textReader) doubtCard(c card) string {
	switch {
	case r.part.doubt != "" && !c.moved:
		return r.part.doubt
	case !r.headed && len(r.found) == 0 && 1990 <= c.Copies && c.Copies < 2100:
		return "this looks like a title that starts with a year; put // before it, or the header Deck above it"
	case strings.ContainsAny(c.Name, "([") && straySet.MatchString(c.Name):
		return "it is unclear where the name ends, since other words follow its set; put # before a note"
	case c.Section < Main && r.sizes[c.Section]+c.Copies > maxCommanders:
		return fmt.Sprintf("this makes more than %d cards in the %v section; put the header Deck above the deck", maxCommanders, c.Section)
	case c.marked && c.Name == "X":
		return "" // Beside a printing, this is a name and not the sign for times.
	}
	return doubtName(c.Name)
}
