package decklist

// Some things in a plain list have two meanings. "24 Lands" may be a heading, or
// 24 cards. "// Tokens" may head tokens, or the cards that make them. What tells the
// two apart is the rest of the list, and above all its size, since decks come in
// few sizes. Where nothing does, the list is refused.

import (
	"slices"
)

const (
	smallSize       = 30 // as in Hearthstone
	limitedSize     = 40
	maxSpare        = 2 // Players often keep a card or two more than they must.
	constructedSize = 60
	commanderSize   = 100
	maxSideboard    = 15
	minSideboard    = 10 // Fewer cards after several groups are likelier to be one more.
)

// fullSize reports whether a deck, with its commanders, may have just n cards.
// One or two commanders are often listed apart, or not at all.
func fullSize(n int) bool {
	return n == limitedSize || n == constructedSize || commanderSize-maxPartners <= n && n <= commanderSize
}

func (r *textReader) settle() {
	if r.err != nil {
		return
	}
	r.checkEmptyLabel()
	r.settleCounts()
	r.settleTokens()
	out := r.cards(outside)
	switch {
	case len(r.cards(Main)) > 0:
		r.settleGame()
		r.settleFirstGroup()
		r.settleBlanks()
		r.settleOrder()
	case len(out) > 0:
		r.refuse(out[0].at, "the cards from here are left out, and so the deck has none; put the header Deck above the deck")
	}
}

func (r *textReader) cards(s Section) group {
	g := make(group, 0, min(len(r.found), r.sizes[s]))
	for i := range r.found {
		if r.found[i].Section == s {
			g = append(g, &r.found[i])
		}
	}
	return g
}

// deckSize counts the deck with its commanders.
func (r *textReader) deckSize() int { return r.cards(Main).size() + r.cards(Commander).size() }

var typeName = pattern(`^(?i:(?:other )?spells|lands|creatures|instants(?: and sorc.*)?|sorceries|artifacts|enchantments|planeswalkers):?$`)

// settleCounts takes out lines such as "24 Lands" that are followed by just so many cards.
// One may match by chance, but not all of several. Where none does, they are a way
// to list cards whose names do not matter.
func (r *textReader) settleCounts() {
	var named []int // indexes in found
	for i, c := range r.found {
		if typeName().MatchString(c.Name) {
			named = append(named, i)
		}
	}
	above := slices.DeleteFunc(slices.Clone(named), func(i int) bool { return !r.countsRun(i, 1) })
	below := slices.DeleteFunc(slices.Clone(named), func(i int) bool { return !r.countsRun(i, -1) })
	switch {
	case len(named) > 1 && len(above) == len(named):
		for _, i := range above {
			r.found[i].Section = outside
			r.found[i+1].title = types
		}
	case len(above) > 0:
		r.refuse(r.found[above[0]].at, mayBeHeading)
	case len(named) > 1 && len(below) == len(named):
		r.refuse(r.found[below[len(below)-1]].at, mayBeHeading)
	}
}

// countsRun reports whether card i has as many copies as the run of cards after it, or before it if step is -1.
func (r *textReader) countsRun(i, step int) bool {
	n := 0
	for j := i + step; 0 <= j && j < len(r.found); j += step {
		c := r.found[j]
		if r.found[max(j, j-step)].gap || c.Section != r.found[i].Section || typeName().MatchString(c.Name) {
			break
		}
		n += c.Copies
	}
	return n > 0 && n == r.found[i].Copies
}

// settleTokens puts back in the deck the cards under a header such as Tokens,
// where that was only the name of a group.
func (r *textReader) settleTokens() {
	var amid, last group // the unsure cards that have others after them, and the rest
	for i := range r.found {
		c := &r.found[i]
		if c.unsure {
			last = append(last, c)
		} else if c.Section == Main || c.Section != outside && r.fromDeckstats {
			amid, last = append(amid, last...), nil
		}
	}
	r.settleTokenGroup(amid, true)
	r.settleTokenGroup(last, false)
}

func (r *textReader) settleTokenGroup(g group, amid bool) {
	without := r.deckSize()
	with := without + g.size()
	commented := len(g) > 0 && g[0].commented
	needed := fullSize(with) && (!fullSize(without) || r.sizes[Commander] > 0 && with == commanderSize)
	// Deckstats puts real tokens last.
	ownGroup := commented && amid && r.deckstats()
	switch {
	case needed && (commented || amid), ownGroup && !fullSize(without):
		for _, c := range g {
			c.Section, c.title = Main, types
		}
	case ownGroup, commented && !fullSize(without) && (amid || r.fromDeckstats):
		r.refuse(g[0].at, "the comment above may head cards outside the deck, or a group in it; rename it, or remove its cards")
	}
}
