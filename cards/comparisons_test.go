package cards_test

import (
	"slices"

	"github.com/reckon/reckon/cards"
)

// beats asks whether hand 0 has more than each other hand.
func beats[C comparable](name, want string, deal cards.Deal[C], s cards.Stat[C], hands int) problem {
	others := seats(1, hands-1)
	best := cards.Max(each(others, func(hand int) cards.Stat[C] { return s.Of(hand) })...)
	return problem{name, want, []wording{
		chance(deal, s.Of(0).Minus(best).AtLeast(1)),
		chance(deal, cards.And(each(others, func(hand int) cards.Event[C] { return s.Of(0).Minus(s.Of(hand)).AtLeast(1) })...)),
		byComplement(deal, cards.Or(each(others, func(hand int) cards.Event[C] { return s.Of(hand).Minus(s.Of(0)).AtLeast(0) })...)),
		chance(deal, cards.Min(each(others, func(hand int) cards.Stat[C] { return s.Of(0).Minus(s.Of(hand)) })...).AtLeast(1)),
	}}
}

func comparisonProblems() []problem {
	d6, pips := cards.NewDeck(1, 2, 3, 4, 5, 6), cards.Points(same[int])
	players := func(n int) cards.Deal[int] { return d6.Roll(slices.Repeat([]int{5}, n)...) }
	return []problem{
		beats("dice/5", "17.14674768%", players(5), pips, 5),
		beats("dice/8/given", "32.69041382%", players(8).Given(pips.AtLeast(20).Of(0)), pips, 8),
		beats("dice/bestThree", "", players(6).Given(pips.AtMost(25).InAll(cards.AllHands)), cards.Highest(3, same[int]), 6),
		beats("mostPoints", "", bridge(), highCardPoints(), 4),
		beats("mostPairs", "", cards.Standard().Deal(7, 7, 7, 7), cards.OfAKind(2, card.Rank), 4),
		beats("mostMarked", "", cards.NewDeck[int]().Add(0, 280).Add(1, 120).Deal(slices.Repeat([]int{10}, 30)...), cards.Count(cards.Is(1)), 30),
		beats("highCard", "", cards.Standard().Deal(3, 3, 3, 3, 3), cards.Highest(1, func(c card) int { return int(c.Rank()) }), 5),
	}
}
