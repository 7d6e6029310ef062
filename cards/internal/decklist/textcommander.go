package decklist

// A commander or a leader is never drawn, yet many lists mark it only by putting it first.

import (
	"slices"
	"strings"
)

const (
	maxPartners   = 2 // commanders that share a deck
	maxCommanders = 4 // or companions; more mean that a header is missing
	maxRepeats    = 5 // A commander's deck repeats only basic lands, but those may be in another language.
	minSorted     = 7 // Fewer lines than this are often in order by chance.

	mayBeCommander = "this may be a commander, leader or hero, which is not drawn; " +
		"write the header Commander above it if so, and the header Deck above each group of the deck"
)

// mayBeLed reports whether g may be a whole deck with its commanders, as in Commander and Brawl.
func (g group) mayBeLed() bool {
	return g.size() == commanderSize || g.size() == constructedSize && g.count(repeats) <= maxRepeats
}

func (g group) mayBeCommanders() bool {
	return len(g) <= maxPartners && g.size() == len(g) && g.count(basicLands) == 0
}

// firstBreak returns the index of the first card that a blank line or a heading parts from the last, or 0.
func (g group) firstBreak() int {
	return 1 + slices.IndexFunc(g[1:], func(c *card) bool { return c.gap || c.title >= label })
}

// repeats counts the lines that a commander's deck could not have.
func repeats(c *card) int { return min(1, max(0, c.Copies-1-basicLands(c))) }

// lacksCommander reports whether a commander could be hiding in the deck.
func (r *textReader) lacksCommander(deck group) bool {
	return len(r.cards(Commander)) == 0 && !r.marksSide && deck[0].title < label
}

// settleFirstGroup finds commanders that a blank line or a heading parts from the deck.
func (r *textReader) settleFirstGroup() {
	deck := r.cards(Main)
	n := deck.firstBreak()
	if n == 0 || !r.lacksCommander(deck) || !deck[:n].mayBeCommanders() {
		return
	}
	total := deck.size()
	titled := deck[0].title == remark && deck[n].title != noHeading // The comment may say what the cards are.
	switch {
	case deck.mayBeLed() && !deck[0].declared && !titled:
		deck[:n].moveTo(Commander)
		r.marksSide = true // The deck is whole, so it has no unmarked sideboard.
	case titled && total != commanderSize, deck[0].declared && !deck[n].gap, r.sided && total+r.sizes[Sideboard] == commanderSize:
	case total > limitedSize && (deck.count(repeats) <= maxRepeats || deck[n:].firstBreak() == 0):
		r.refuse(deck[0].at, mayBeCommander)
	}
}

// settleOrder finds the commanders of Moxfield's export, which stand above the other
// cards while those are in order of name. A list that is nearly so is refused.
func (r *textReader) settleOrder() {
	deck := r.cards(Main)
	if deck.firstBreak() > 0 || deck[0].declared || len(deck) < minSorted || !deck.mayBeLed() || !r.lacksCommander(deck) {
		return
	}
	n, flaws := 0, deck.count(repeats)
	for i := 1; i < len(deck); i++ {
		switch {
		case !outOfOrder(deck[i-1].Name, deck[i].Name):
		case deck[:i].mayBeCommanders():
			n = i
		default:
			flaws++
		}
	}
	switch {
	case flaws == 0:
		deck[:n].moveTo(Commander)
	case n > 0 && 10*flaws <= len(deck):
		r.refuse(deck[0].at, mayBeCommander)
	}
}

// outOfOrder judges by letters alone, since programs sort spaces and punctuation differently.
func outOfOrder(a, b string) bool {
	a = strings.ReplaceAll(strings.ToLower(a), "é", "e")
	b = strings.ReplaceAll(strings.ToLower(b), "é", "e")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return 'a' <= b[i] && b[i] < a[i] && a[i] <= 'z'
		}
	}
	return false
}
