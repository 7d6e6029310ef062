package decklist

// Some things in a plain list have two meanings. "24 Lands" may be a heading, or
// 24 cards. "// Tokens" may head tokens, or the cards that make them. What tells the
// two apart is the rest of the list, and above all its size, since decks come in
// few sizes. Where nothing does, the list is refused.

import (
	"regexp"
	"slices"
)

const (
	smallSize       = 30 // as in Hearthstone
	limitedSize     = 40
	maxLimitedSize  = 42 // Players of a draft often keep a card or two more than they must.
	constructedSize = 60
	commanderSize   = 100
	maxSideboard    = 15
	maxPartners     = 2 // commanders that share a deck
)

// fullSize reports whether a deck, with its commanders, may have just n cards.
// One or two commanders are often listed apart, or not at all.
func fullSize(n int) bool {
	return n == limitedSize || n == constructedSize || commanderSize-maxPartners <= n && n <= commanderSize
}

func (r *textReader) settle() error {
	for _, step := range []func() error{r.checkEmptyLabel, r.settleCounts, r.settleTokens, r.settleBlanks, r.checkSuspects} {
		err := step()
		if err != nil {
			return err
		}
	}
	return nil
}

// deckSize counts the deck with its commanders.
func (r *textReader) deckSize() int {
	n := 0
	for _, c := range r.found {
		if c.Section == Main || c.Section == Commander {
			n += c.Copies
		}
	}
	return n
}

var typeName = regexp.MustCompile(`^(?i:(?:other )?spells|lands|creatures|instants(?: and sorc.*)?|sorceries|artifacts|enchantments|planeswalkers):?$`)

// countedHeadings finds lines such as "24 Lands" that are followed by just so
// many cards. Elsewhere such a line is a way to list cards whose names do not matter.
type countedHeadings struct {
	seen     int   // entries so far
	lines    int   // those that name a type
	matching []int // the indexes of those whose count is right, the last aside

	last      Entry // the last that names a type, while its group goes on
	lastIndex int
	below     int
}

// see takes the next entry. A gap before it ends a group.
func (h *countedHeadings) see(e Entry, gap bool) {
	isType := typeName.MatchString(e.Name)
	if isType || gap || e.Section != h.last.Section {
		h.endGroup()
	}
	if isType {
		h.last, h.lastIndex = e, h.seen
		h.lines++
	} else {
		h.below += e.Copies
	}
	h.seen++
}

func (h *countedHeadings) endGroup() {
	if h.below > 0 && h.below == h.last.Copies {
		h.matching = append(h.matching, h.lastIndex)
	}
	h.last, h.below = Entry{}, 0
}

// certain reports, after the last entry, whether the lines are surely headings:
// one may match by chance, but not all of several.
func (h *countedHeadings) certain() bool {
	h.endGroup()
	return h.lines > 1 && len(h.matching) == h.lines
}

// settleCounts takes out the headings that look like cards.
func (r *textReader) settleCounts() error {
	var above, below countedHeadings
	for _, c := range r.found {
		above.see(c.Entry, c.gap)
	}
	if above.certain() {
		for _, i := range above.matching {
			r.found[i].Section = outside
			r.found[i+1].title = types
		}
		return nil
	}
	if len(above.matching) > 0 {
		return r.refuse(r.found[above.matching[0]].at, mayBeHeading)
	}
	if above.lines < 2 {
		return nil
	}
	gap := false
	for _, c := range slices.Backward(r.found) {
		below.see(c.Entry, gap)
		gap = c.gap
	}
	if below.certain() {
		return r.refuse(r.found[len(r.found)-1-below.matching[0]].at, mayBeHeading)
	}
	return nil
}

// settleTokens puts back in the deck the cards under a header such as Tokens,
// where that was only the name of a group.
func (r *textReader) settleTokens() error {
	var amid, last []*card // the unsure cards that have others after them, and the rest
	for i := range r.found {
		c := &r.found[i]
		if c.unsure {
			last = append(last, c)
		} else if c.Section == Main || c.Section != outside && r.fromDeckstats {
			amid, last = append(amid, last...), nil
		}
	}
	err := r.settleTokenGroup(amid, true)
	if err != nil {
		return err
	}
	return r.settleTokenGroup(last, false)
}

func (r *textReader) settleTokenGroup(group []*card, amid bool) error {
	if len(group) == 0 {
		return nil
	}
	without := r.deckSize()
	with := without
	for _, c := range group {
		with += c.Copies
	}
	commented := group[0].commented
	needed := fullSize(with) && (!fullSize(without) || r.sizes[Commander] > 0 && with == commanderSize)
	// Deckstats puts real tokens last.
	ownGroup := commented && amid && r.deckstats()
	switch {
	case needed && (commented || amid), ownGroup && !fullSize(without):
		for _, c := range group {
			c.Section, c.title = Main, types
		}
	case ownGroup, commented && !fullSize(without) && (amid || r.fromDeckstats):
		return r.refuse(group[0].at, "the comment above may head cards outside the deck, or a group in it; rename it, or remove its cards")
	}
	return nil
}

// checkSuspects refuses a heading such as "Sideboard options:" whose cards have stayed in the deck.
func (r *textReader) checkSuspects() error {
	for _, s := range r.suspects {
		if s.below < len(r.found) && r.found[s.below].Section == Main {
			return r.refuse(s.at, "it is unclear whether the cards under this heading are in the deck; write Deck, Sideboard, Commander, Maybeboard or Extra Deck")
		}
	}
	return nil
}
