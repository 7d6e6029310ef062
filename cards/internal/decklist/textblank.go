package decklist

// Magic Online marks a sideboard with nothing but a blank line, and people put
// the same line between their spells and their lands. This file tells the two
// apart. docs/decklists.md states the rule for users.

import (
	"fmt"
	"slices"
	"strings"
)

// A block is the deck's cards between two blank lines.
type block struct {
	from   int         // its first card's index in found
	title  headingKind // what stands right above that card
	titles int         // how many headings it has
	lines  int
	size   int
	basics int // how many of its cards are basic lands
}

// mayBeCommanders reports whether b is one or two single cards.
func (b block) mayBeCommanders() bool { return b.size <= maxPartners && b.size == b.lines }

func isBasicLand(name string) bool {
	name = strings.TrimPrefix(strings.ToLower(name), "snow-covered ")
	return slices.Contains([]string{"plains", "island", "swamp", "mountain", "forest"}, name)
}

// twoBlocks returns the deck's blocks, if it has just two.
func (r *textReader) twoBlocks() (first, second block, ok bool) {
	var blocks []block
	for i, c := range r.found {
		if c.Section != Main {
			continue
		}
		if c.gap || blocks == nil {
			blocks = append(blocks, block{from: i, title: c.title})
		}
		if len(blocks) > 2 {
			break
		}
		b := &blocks[len(blocks)-1]
		b.lines++
		b.size += c.Copies
		if c.title != noHeading {
			b.titles++
		}
		if isBasicLand(c.Name) {
			b.basics += c.Copies
		}
	}
	if len(blocks) != 2 {
		return block{}, block{}, false
	}
	return blocks[0], blocks[1], true
}

// settleBlanks finds a sideboard that only a blank line sets apart.
func (r *textReader) settleBlanks() error {
	first, second, ok := r.twoBlocks()
	if r.sided || !ok || second.title >= label {
		return r.checkSurplus()
	}
	side, doubt := r.isSideboard(first, second)
	if doubt != "" {
		return r.unclearBlank(&r.found[second.from], doubt)
	}
	if !side {
		return nil
	}
	for i := second.from; i < len(r.found); i++ {
		if r.found[i].Section == Main {
			r.found[i].Section = Sideboard
		}
	}
	return nil
}

// isSideboard judges the second of two blocks, or says why it cannot. What the
// headings and the format say counts for more than the sizes.
func (r *textReader) isSideboard(first, second block) (side bool, doubt string) {
	total := r.deckSize()
	before := total - second.size
	endsThere := fullSize(before) && !fullSize(total) // The deck is complete at the blank line.
	goesOn := fullSize(total) && !fullSize(before)    // The second block completes it.
	remarked := second.title == remark
	titled := remarked && first.title != noHeading

	switch {
	case remarked && r.deckstats():
		return false, ""
	case titled && endsThere:
		return false, "the comments may only be headings within the deck"
	case titled, r.marksSide && (!endsThere || second.size != maxSideboard):
		return false, ""
	case first.title == types && (goesOn || first.titles == 1 && before < limitedSize):
		return false, ""
	case remarked && goesOn && !first.mayBeCommanders() && !second.mayBeCommanders():
		return false, ""
	}
	return r.isSideboardBySize(first, second)
}

// isSideboardBySize tries both readings: one whole deck, and a deck with its sideboard.
func (r *textReader) isSideboardBySize(first, second block) (side bool, doubt string) {
	total := r.deckSize()
	before := total - second.size
	short := second.size <= maxSideboard
	whole := fullSize(total) || total == smallSize
	// A draft's sideboard is all the cards left over, so it may be of any size.
	complete := fullSize(before) || limitedSize <= before && before <= maxLimitedSize
	drafted := complete && first.basics > 0 // A drafted deck always has basic lands.
	split := drafted || short && (before >= limitedSize || before == smallSize)
	landsLast := second.basics > first.basics
	needsCommander := r.sizes[Commander] == 0 && total >= constructedSize

	switch {
	case whole && needsCommander && first.mayBeCommanders(), !whole && first.size <= maxSideboard && fullSize(second.size):
		return false, "the cards before it may be a sideboard or a commander"
	case whole && (!split || landsLast):
		return false, ""
	case whole && needsCommander && second.mayBeCommanders():
		return true, "" // Magic Online writes commanders so, and they are not drawn either.
	case whole:
		return false, fmt.Sprintf("this may be one deck of %d cards, or a deck of %d and a sideboard of %d", total, before, second.size)
	case short, complete && !landsLast:
		return true, ""
	case before < limitedSize, landsLast && !fullSize(before):
		return false, ""
	}
	return false, fmt.Sprintf("the %d cards after it are too many for one", second.size)
}

// checkSurplus refuses a group that comes when the deck is already complete, and
// has nothing above it to show that it belongs there. A few cards after several
// groups only make the deck a large one.
func (r *textReader) checkSurplus() error {
	total := r.deckSize()
	if fullSize(total) {
		return nil
	}
	size, gaps := r.sizes[Commander], 0
	for i, c := range r.found {
		if c.Section != Main {
			continue
		}
		complete := size > limitedSize && fullSize(size)
		sideSized := total-size == maxSideboard || total-size == maxSideboard+1 // A companion may come with a sideboard.
		unheaded := c.title == noHeading && !r.marksSide || c.title <= remark && !r.deckstats() && total-size == maxSideboard
		switch {
		case complete && c.title == label:
			return r.refuse(c.at, "the deck is complete without the cards under this heading; put the header Deck or Sideboard in its place")
		case complete && c.gap && unheaded && !r.sided && (sideSized || gaps == 0):
			return r.unclearBlank(&r.found[i], fmt.Sprintf("it is one of several, but the deck has %d cards before it", size))
		case c.gap:
			gaps++
		}
		size += c.Copies
	}
	return nil
}

func (r *textReader) unclearBlank(c *card, why string) error {
	return r.refuse(c.at, "the blank line above may or may not start a sideboard: "+why+"; write Sideboard above a sideboard, or remove the blank line")
}
