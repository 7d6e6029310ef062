package decklist

// Magic Online marks a sideboard with nothing but a blank line, and people put
// the same line between their spells and their lands. This file tells the two
// apart, by the rule that docs/decklists.md states.

import (
	"fmt"
	"slices"
)

// A group is some of the deck's cards, in the order written.
type group []*card

func (g group) size() int { return g.count(func(c *card) int { return c.Copies }) }

func (g group) count(each func(*card) int) int {
	n := 0
	for _, c := range g {
		n += each(c)
	}
	return n
}

var basicLand = pattern(`^(?i:(?:snow-covered )?(?:plains|island|swamp|mountain|forest|wastes))$`)

func basicLands(c *card) int {
	if basicLand().MatchString(c.Name) {
		return c.Copies
	}
	return 0
}

func (g group) moveTo(s Section) {
	for _, c := range g {
		c.Section = s
	}
}

// firstGap returns the index of the first card after a blank line, or 0.
func (g group) firstGap() int {
	return 1 + slices.IndexFunc(g[1:], func(c *card) bool { return c.gap })
}

// settleBlanks finds a sideboard that only a blank line sets apart.
func (r *textReader) settleBlanks() {
	deck := r.cards(Main)
	n := deck.firstGap()
	first, second := deck[:n], deck[n:]
	if n == 0 || second.firstGap() > 0 || r.onlyGroups(first, second) {
		r.checkSurplus(deck, n)
		return
	}
	side, inDeck := r.readings(first, second)
	switch {
	case side && !inDeck, r.endsInCommanders(second):
		second.moveTo(Sideboard)
	case side == inDeck:
		r.unclearBlank(second[0], r.deckSize()-second.size())
	}
}

// onlyGroups reports whether the headings or the format show that a blank line marks no sideboard.
func (r *textReader) onlyGroups(first, second group) bool {
	total := r.deckSize()
	above, between := first[0].title, second[0].title
	switch {
	case between >= label, between == remark && (above != noHeading || r.deckstats()):
		return true
	case r.endsInCommanders(second) && total == commanderSize && !r.marksSide:
		return false
	case r.sided, r.marksSide && second.size() != maxSideboard:
		return true
	}
	return fullSize(total) && (above == types || between == remark) || above == types && first.size() < limitedSize
}

// endsInCommanders reports whether last is what Magic Online and XMage save as the sideboard of a commander's deck.
func (r *textReader) endsInCommanders(last group) bool {
	return last.mayBeCommanders() && len(r.cards(Commander)) == 0 && r.cards(Main).mayBeLed()
}

// readings reports whether the second of two groups could be a sideboard, and whether it could be part of the deck.
func (r *textReader) readings(first, second group) (side, inDeck bool) {
	total, size := r.deckSize(), second.size()
	before := total - size
	usual := fullSize(total) || total == smallSize
	long := size > maxSideboard
	// A draft's sideboard is all the cards left over, so it may be of any size.
	drafted := limitedSize <= before && before <= limitedSize+maxSpare && first.count(basicLands) > 0
	side = drafted || !long && !usual && (before == limitedSize || before >= constructedSize || total < limitedSize)

	lands := second.count(basicLands)
	tooFew := before < limitedSize
	inDeck = 2*lands > size && lands > first.count(basicLands) || tooFew && long || usual && (tooFew || long)
	sideFirst := before <= maxSideboard && !usual && (size == limitedSize || size >= constructedSize)
	return side, inDeck && !sideFirst
}

// checkSurplus refuses cards that come when the deck is already whole, and have
// nothing above them to show that they belong there. A few cards after several
// groups only make the deck a large one.
func (r *textReader) checkSurplus(deck group, firstGap int) {
	total := r.deckSize()
	if fullSize(total) {
		return
	}
	before := total - deck.size()
	for i, c := range deck {
		whole := fullSize(before) || fullSize(before-1) || fullSize(before-maxSpare)
		sideSized := minSideboard <= total-before && total-before <= maxSideboard+1 // A companion may come with it.
		unheaded := c.title == noHeading || c.title == remark && !r.deckstats()
		switch {
		case c.title == label && before > limitedSize && fullSize(before):
			r.refuse(c.at, "the deck is complete without the cards under this heading; put the header Deck or Sideboard in its place")
		case !c.gap || !unheaded || r.sided || r.marksSide:
		case whole && sideSized, i == firstGap && before >= limitedSize:
			r.unclearBlank(c, before)
		}
		before += c.Copies
	}
}

func (r *textReader) unclearBlank(c *card, before int) {
	r.refuse(c.at, fmt.Sprintf("it is unclear whether the blank line above parts a deck of %d cards, or sets %d apart from the other %d; "+
		"write the header Deck above each group of the deck, and Sideboard or Commander above any other", r.deckSize(), r.deckSize()-before, before))
}
