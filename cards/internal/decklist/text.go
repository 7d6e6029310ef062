package decklist

// Plain text is what Arena, Magic Online, Moxfield, ManaBox, Archidekt, Deckstats,
// Apprentice, Magic Workstation and XMage write, and what people type. It is read
// in three steps:
//
//  1. Each line is a card (textcard.go), a heading (textheading.go) or blank.
//  2. This file follows the headings down the list, and gives each card a section.
//  3. textlayout.go settles what only the whole list can show, such as an unmarked
//     sideboard (textblank.go), commander (textcommander.go) or leader (textgames.go).

import (
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

type textReader struct {
	*list
	found []card
	sizes [outside + 1]int

	// What is known of the whole list so far.
	game          game
	sided         bool // it names a sideboard
	marksSide     bool // its format always names a sideboard, so a blank line need not be one
	countedHeader bool // a header has a count, as in "Commander (1)"
	tightHeadings int
	fromDeckstats bool
	noted         bool // it marks its commanders with notes, as Deckstats does

	part part

	// What has been seen since the last card.
	blank   bool
	title   heading
	titleAt input.Span
	suspect input.Span // a heading that may be meant to set the next card apart from the deck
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

func readText(l *list, opening []string) {
	r := textReader{list: l, part: part{header: heading{section: Main}}}
	r.found = make([]card, 0, l.room())
	r.fromDeckstats = strings.Contains(l.src, "from deckstats.net")
	r.marksSide = r.fromDeckstats
	r.noted = strings.Contains(l.src, "!Commander")
	if !r.fromDeckstats {
		r.game = gameOf(opening)
	}
	reversed := countsLast(opening)
	for at, text := range l.lines() {
		if reversed {
			text = countFirst(text)
		}
		r.readLine(at, r.game.unlabel(text))
	}
	r.settle()
	l.entries = make([]Entry, 0, len(r.found))
	for _, c := range r.found {
		l.keep(c.Entry)
	}
}

// deckstats reports whether the list is in Deckstats' style, in which every comment heads a group.
func (r *textReader) deckstats() bool { return r.fromDeckstats || r.tightHeadings > 1 }

func (r *textReader) readLine(at input.Span, text string) {
	if r.fromDeckstats {
		text = strings.Replace(text, " #", " # ", 1) // Here a note may start with a digit.
	}
	c, isCard := readCard(text)
	switch {
	case strings.Trim(text, "-=_ ") == "":
		r.blank = true
		if r.title.kind == remark {
			r.title = heading{} // A remark heads only the cards that it touches.
		}
	case !c.marked && isCategory(text, r.src[at.End():]):
		r.backToDeck()
		r.addHeading(at, heading{kind: types})
	case isCard:
		c.at = at
		r.addCard(c)
	case len(r.found) == 0 && strings.HasPrefix(text, "Name ") && strings.Contains(r.src[:min(at.Offset, maxOpening)], "About"): // Arena's title
	case fact().MatchString(text):
		r.marksSide = r.marksSide || strings.HasPrefix(text, "// DATE:") // as preconstructed lists have
	default:
		r.addHeading(at, r.game.heading(readHeading(text)))
	}
}

// onlyGroup reports whether h is a name that a user of Deckstats gave to a group,
// and a header only by chance. There the lines say which cards are set apart.
func (r *textReader) onlyGroup(h heading) bool {
	return r.fromDeckstats && h.tight && h.kind == header &&
		(h.section == Commander && r.noted || h.section == Sideboard && !strings.Contains(h.words, "board"))
}

func (r *textReader) addHeading(at input.Span, h heading) {
	r.checkEmptyLabel()
	switch {
	case h.kind == noHeading:
		r.refuse(at, notACard(at.Text))
	case r.mayBeCard(h):
		r.refuse(at, countAfterName)
	case r.onlyGroup(h):
		h.kind = remark
	}
	if h.tight {
		r.tightHeadings++
	}
	switch {
	case h.kind == header:
		r.startSection(h)
		return
	case h.suspect() && (h.kind == label || len(r.found) > 0 && !r.fromDeckstats):
		r.suspect = at // A remark above the first card is about the deck, and Deckstats' groups are always in it.
	case r.title.kind == remark && r.title.count > 0 && h.comment && h.count > 0 && len(r.found) > 0:
		r.suspect = r.titleAt // Cockatrice counts a zone and then its types, and only the first zone is the deck.
	}
	switch {
	case r.part.leads() && r.endsCommander(h):
		r.backToDeck()
	case !r.part.leads() && r.part.header.section > Main:
		r.endSideSection(h)
	}
	if h.kind >= r.title.kind {
		r.title, r.titleAt = h, at
	}
}

const countAfterName = "this may be a heading, or a card with its count after it; put // before a heading, and the count before a card"

// mayBeCard reports whether h, such as "Opt (4)", stands where a card is likelier
// than a heading: right below a card, in a list that did not begin with a heading.
func (r *textReader) mayBeCard(h heading) bool {
	return h.kind == label && h.count > 0 &&
		(basicLand().MatchString(h.words) || r.part.open && !r.blank && !r.countedHeader && r.found[0].title < label)
}

// checkEmptyLabel refuses "Opt (4)" with no cards below it.
func (r *textReader) checkEmptyLabel() {
	if r.title.kind == label && r.title.count > 0 {
		r.refuse(r.titleAt, countAfterName)
	}
}

func (r *textReader) startSection(h heading) {
	// A card may have been put in the deck for want of a header, and now the deck's own comes.
	if h.section == Main && r.part.header.kind != header && r.part.open && !r.fromDeckstats {
		first := r.found[r.part.from]
		if first.Section == Main && first.title < label && (first.title != remark || !h.comment) {
			r.refuse(first.at, "this stands above the deck's header, so it may be a title or a commander; put // before a title, or a header such as Commander or Deck above it")
		}
	}
	r.countedHeader = r.countedHeader || h.count > 0
	r.sided = r.sided || h.section == Sideboard
	r.part, r.title, r.blank = part{header: h}, heading{}, false
}

// leads reports whether p has the few cards, such as commanders, that usually stand above the deck.
func (p *part) leads() bool { return p.header.section < Main || p.header.undrawn }

// minor reports whether h is a comment under a header that is none, and so of lower rank.
func (p *part) minor(h heading) bool { return h.comment && !p.header.comment }

// endsCommander reports whether a heading that names no section ends a part that leads,
// as "// Lands" ends "// Commander", or only divides it.
func (r *textReader) endsCommander(h heading) bool {
	if r.part.minor(h) {
		return r.part.open && (h.kind == types || r.sizes[Main] == 0)
	}
	return r.part.open || h.kind == types || r.blank
}

// endSideSection decides the same for the sideboard, the maybeboard and tokens.
func (r *textReader) endSideSection(h heading) {
	p := &r.part
	section := p.header.section
	switch {
	case r.fromDeckstats && h.tight, !p.open && p.header.count == 0:
		r.backToDeck() // Deckstats' groups never nest, and an empty section has none.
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
	return fmt.Sprintf("a blank line or a heading leaves it unclear whether this is still the %v section; put a header above it, such as Deck or %[1]v", s)
}

func (r *textReader) addCard(c card) {
	r.count(c.at, c.Copies)
	if !c.moved {
		r.enter(c)
		c.Section = r.part.header.section
	}
	if !r.part.open {
		r.part.from = len(r.found)
	}
	if r.part.header.leaderAt == len(r.found)-r.part.from+1 {
		c.Section = Commander
	}
	if reason := r.doubtCard(c); reason != "" {
		r.refuse(c.at, reason)
	}
	if r.suspect.Text != "" && c.Section == Main {
		r.refuse(r.suspect, "it is unclear whether the cards under this heading are in the deck; write Deck, Sideboard, Commander, Maybeboard or Extra Deck")
	}
	c.gap, c.title = r.part.open && r.blank, r.title.kind
	// Nobody gives a group in the deck a name as exact as Planar Deck, or divides it by type.
	c.unsure = c.Section == outside && !c.moved && !r.sided && !r.part.leads() && !r.part.nested && !strings.Contains(r.part.header.words, " ")
	c.declared = r.part.header.kind == header
	c.commented = r.part.header.comment
	r.found = append(r.found, c)
	r.sizes[c.Section] += c.Copies
	r.sided = r.sided || c.Section == Sideboard
	r.marksSide = r.marksSide || c.xmage || c.archidekt
	r.part.open, r.part.marked = true, c.moved && c.Section == r.part.header.section
	r.blank, r.title, r.suspect = false, heading{}, input.Span{}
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
	case r.part.leads() && r.sizes[Main] == 0:
		r.backToDeck()
	case r.part.leads(), section > Main && r.sizes[Main] == 0:
		r.part.doubt = unclearSection(section)
	}
}

// doubtCard gives the reason, if there is one, not to trust a card.
func (r *textReader) doubtCard(c card) string {
	switch {
	case r.part.doubt != "" && !c.moved:
		return r.part.doubt
	case r.part.header.kind != header && len(r.found) == 0 && 1990 <= c.Copies && c.Copies < 2100:
		return "this looks like a title that starts with a year; put // before it, or the header Deck above it"
	case strings.ContainsAny(c.Name, "([") && straySet().MatchString(c.Name):
		return "it is unclear where the name ends, since other words follow its set; put # before a note"
	case c.Section < Main && r.sizes[c.Section]+c.Copies > maxCommanders:
		return fmt.Sprintf("this makes more than %d cards in the %v section; put the header Deck above the deck", maxCommanders, c.Section)
	case c.Section == Commander && r.part.header.undrawn && c.Copies > 1:
		return "a leader or hero has one copy; put the header Deck above the deck"
	case c.marked && c.Name == "X":
		return "" // Beside a printing, this is a name and not the sign for times.
	}
	return doubtName(c.at.Text, c.Name)
}
