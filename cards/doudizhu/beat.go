package doudizhu

import "github.com/reckon/reckon/cards"

// CanBeat holds where a hand has a legal play that beats p. For the zero Play
// it is the zero Event, which is invalid.
func CanBeat(p Play) cards.Event[Rank] {
	higher := func(r Rank) bool { return r > p.Rank() }
	switch p.Kind() {
	case 0:
		return cards.Event[Rank]{}
	case JokerBomb:
		return cards.Or[Rank]()
	case Bomb:
		return cards.Or(Quads().Where(higher).AtLeast(1), Rocket())
	case FourWithSingles, FourWithPairs: // a higher one would hold a bomb
		return Bombs().AtLeast(1)
	default:
		return cards.Sum(Bombs(), canFollow(p.body, higher).Indicator()).AtLeast(1)
	}
}

// canFollow holds where a hand has a higher play of b's kind and length. It need
// only be right for hands with no bomb, so no rank is held four times, and the
// jokers are not both there to be kickers.
func canFollow(b body, higher func(Rank) bool) cards.Event[Rank] {
	width := int(shapes[b.kind].width)
	hasBody := cards.OfAKind(width, itself).Where(higher).AtLeast(1)
	if b.length > 1 {
		hasBody = runFrom(b.low+1, width).AtLeast(b.length)
	}
	switch shapes[b.kind].kickerWidth {
	case 0:
		return hasBody
	case 2: // each trio of the body counts as a pair too
		return cards.And(hasBody, cards.OfAKind(2, itself).AtLeast(2*b.length))
	}
	// Any other card is a kicker, save the third of a trio next to the body. A
	// body at the top of its run has one such trio at most, and that matters
	// only to a hand with no card to spare.
	size, needed := cards.Count(Rank.valid), 4*b.length
	noLongerRun := runFrom(Three, width).AtMost(b.length)
	if b.length < 3 { // it has too few kickers to use a trio
		return cards.And(hasBody, size.AtLeast(needed))
	}
	return cards.And(hasBody, size.AtLeast(needed), cards.Or(size.AtLeast(needed+1), noLongerRun))
}

// runFrom is the longest run of this width among the ranks from low to the ace.
func runFrom(low Rank, width int) cards.Stat[Rank] {
	var order []Rank
	for r := low; r <= Ace; r++ {
		order = append(order, r)
	}
	return cards.LongestRun(width, itself, order...)
}
