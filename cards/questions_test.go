package cards_test

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards"
)

// A problem is one question in several wordings. Each returns the answer as text.
type problem struct {
	name     string
	want     string // if it is known from elsewhere: a fraction, or a percentage to eight places
	wordings []wording
}

type wording func() (string, error)

func chance[C comparable](deal cards.Deal[C], e cards.Event[C]) wording {
	return func() (string, error) {
		p, err := deal.Prob(ctx, e)
		return fmt.Sprint(p), err
	}
}

// byComplement asks for the chance that e does not fail.
func byComplement[C comparable](deal cards.Deal[C], fails cards.Event[C]) wording {
	return func() (string, error) {
		p, err := deal.Prob(ctx, fails)
		if err != nil {
			return "", err
		}
		p.Num().Sub(p.Denom(), p.Num())
		return p.String(), nil
	}
}

// byDist reads the chance of n or more off a whole distribution.
func byDist[C comparable](deal cards.Deal[C], s cards.Stat[C], n int) wording {
	return func() (string, error) {
		d, err := deal.Dist(ctx, s)
		return fmt.Sprint(d.AtLeast(n)), err
	}
}

func seats(first, last int) (hands []int) {
	for hand := first; hand <= last; hand++ {
		hands = append(hands, hand)
	}
	return hands
}

func each[T any](hands []int, f func(hand int) T) (parts []T) {
	for _, hand := range hands {
		parts = append(parts, f(hand))
	}
	return parts
}

var aceToAce = []cards.Rank{cards.Ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, cards.Jack, cards.Queen, cards.King, cards.Ace}

func longestRun() cards.Stat[card] { return cards.LongestRun(1, card.Rank, aceToAce...) }

func mostOfARank() cards.Stat[card] {
	return cards.Fold(card.Rank, aceToAce[1:], 0, func(most int, _ cards.Rank, held int) int { return max(most, held) }, same[int])
}

func straightByFold() cards.Event[card] {
	next := func(run int, _ cards.Rank, held int) int {
		if run < 5 && held == 0 {
			return 0
		}
		return min(run+1, 5)
	}
	return cards.Fold(card.Rank, aceToAce, 0, next, same[int]).AtLeast(5)
}

func flushByCounts() cards.Event[card] {
	return cards.Max(length(cards.Clubs), length(cards.Diamonds), length(cards.Hearts), length(cards.Spades)).AtLeast(5)
}

func straightFlush() cards.Event[card] {
	return cards.Or(each(seats(1, 4), func(suit int) cards.Event[card] {
		return longestRun().Where(cards.OfSuit(cards.Suit(suit))).AtLeast(5)
	})...)
}

// atTable asks whether any player has an event with the board, which may be put in several ways.
func atTable(name string, deck cards.Deck[card], players, size int, events ...cards.Event[card]) problem {
	deal := deck.Deal(append([]int{5}, slices.Repeat([]int{size}, players)...)...)
	has := func(e cards.Event[card]) []cards.Event[card] {
		return each(seats(1, players), func(hand int) cards.Event[card] { return e.Of(0, hand) })
	}
	p := problem{name: name}
	for _, e := range events {
		p.wordings = append(p.wordings, chance(deal, cards.Or(has(e)...)))
	}
	howMany := cards.Sum(each(seats(1, players), func(hand int) cards.Stat[card] { return events[0].Indicator().Of(0, hand) })...)
	p.wordings = append(p.wordings, byComplement(deal, cards.And(has(cards.Not(events[0]))...)), byDist(deal, howMany, 1))
	return p
}

func shortDeck() cards.Deck[card] {
	return cards.NewDeck(slices.DeleteFunc(standardCards(), func(c card) bool { return c.Rank() < 6 })...)
}

func strongHand() cards.Event[card] { return cards.Or(straight(), flush(), fullHouse(), ofAKind(4)) }

func pokerProblems() []problem {
	deck, headsUp := cards.Standard(), holdem(cards.Standard(), 2)
	versus := func(a, b cards.Event[card]) wording { return chance(headsUp, cards.And(a.Of(0, 1), b.Of(0, 2))) }
	longest := func(players int) problem {
		best := cards.Max(each(seats(1, players), func(hand int) cards.Stat[card] { return longestRun().Of(0, hand) })...)
		return problem{name: fmt.Sprint("longestRun/", players), wordings: []wording{byDist(holdem(deck, players), best, 5)}}
	}
	six := holdem(deck, 6).Given(flush().Of(0, 1))
	rivals := func(e cards.Event[card]) cards.Event[card] {
		return cards.Or(each(seats(2, 6), func(hand int) cards.Event[card] { return e.Of(0, hand) })...)
	}
	return []problem{
		{"flushVersusTrips", "26937/18009460", []wording{
			versus(flush(), mostOfARank().AtLeast(3)), versus(flush(), ofAKind(3)), versus(ofAKind(3), flushByCounts()),
		}},
		{"flushVersusStraight", "10177/5993064", []wording{versus(flush(), straight()), versus(flushByCounts(), straightByFold())}},
		longest(2),
		longest(9),
		{"flushMeetsFullHouse", "", []wording{chance(six, rivals(fullHouse())), byComplement(six, cards.Not(rivals(fullHouse())))}},
		atTable("flush/9", deck, 9, 2, flush(), flushByCounts()),
		atTable("trips/9", deck, 9, 2, ofAKind(3), mostOfARank().AtLeast(3)),
		atTable("straight/9", deck, 9, 2, straight(), straightByFold()),
		atTable("flushOrStraight/3", deck, 3, 2, cards.Or(flush(), straight())),
		atTable("flushOrStraight/9", deck, 9, 2, cards.Or(flush(), straight()), cards.Or(straightByFold(), flushByCounts())),
		atTable("strong/5", deck, 5, 2, strongHand()),
		atTable("strong/short/6", shortDeck(), 6, 2, strongHand()),
		atTable("straightFlush/6", deck, 6, 2, straightFlush()),
		atTable("straight/fourOfFour", deck, 4, 4, straight(), straightByFold()),
		atTable("flush/sixOfFour", deck, 6, 4, flush(), flushByCounts()),
	}
}

func notrump() cards.Event[card] { return cards.And(highCardPoints().Between(15, 17), balanced()) }

func passes() cards.Event[card] {
	return cards.And(highCardPoints().AtMost(11), cards.OfAKind(7, card.Suit).Exactly(0))
}

func passPassNotrump() cards.Event[card] {
	return cards.And(passes().Of(0), passes().Of(1), notrump().Of(2))
}

// losers counts the i-th of A, K and Q in each suit, if it is missing from i cards or more.
func losers() cards.Stat[card] {
	var lost []cards.Stat[card]
	for _, suit := range suits {
		for i, rank := range []cards.Rank{cards.Ace, cards.King, cards.Queen} {
			honour, _ := cards.NewCard(rank, suit)
			lost = append(lost, cards.And(cards.Not(cards.Has(honour)), length(suit).AtLeast(i+1)).Indicator())
		}
	}
	return cards.Sum(lost...)
}

func raiseByLosers() cards.Event[card] {
	return cards.And(
		cards.And(highCardPoints().Between(12, 19), length(cards.Spades).AtLeast(5), losers().AtMost(7)).Of(0),
		cards.And(highCardPoints().Between(9, 12), length(cards.Spades).AtLeast(4), losers().Exactly(8)).Of(2),
	)
}

func bridgeProblems() []problem {
	all := seats(0, 3)
	short := cards.And(length(cards.Clubs).AtMost(6), length(cards.Diamonds).AtMost(6), length(cards.Hearts).AtMost(6), length(cards.Spades).AtMost(6))
	quiet := cards.And(cards.Not(highCardPoints().AtLeast(12)), short)
	opens := cards.Or(highCardPoints().AtLeast(12), cards.OfAKind(7, card.Suit).AtLeast(1))
	southPasses := bridge().Given(passes().Of(0))
	return []problem{
		{"noNotrump", "81.06953416%", []wording{
			byComplement(bridge(), notrump().InAny(all...)),
			chance(bridge(), cards.Not(notrump().InAny(all...))),
			chance(bridge(), cards.Not(notrump()).InAll(all...)),
			chance(bridge(), notrump().Indicator().SumOver(all...).Exactly(0)),
			byDist(bridge(), notrump().Indicator().SumOver(all...).Map(func(n int) int { return -n }), 0),
		}},
		{"notrumpAfterAPass", "", []wording{
			chance(southPasses, notrump().InAny(1, 2, 3)), byComplement(southPasses, cards.Not(notrump()).InAll(1, 2, 3)),
		}},
		{"passPassNotrump", "342595476446813486898/11313559923142241498125", []wording{
			chance(bridge(), passPassNotrump()),
			chance(bridge(), cards.And(notrump().Of(0), quiet.InAll(2, 3))),
			byComplement(bridge(), cards.Or(opens.InAny(0, 1), cards.Not(notrump()).Of(2))),
		}},
		{"passedOut", "", []wording{chance(bridge(), passes().InAll(all...)), byComplement(bridge(), opens.InAny(all...))}},
	}
}

func packProblems() []problem {
	packs := func(name string, deck cards.Deck[int], hands, size int, e event) problem {
		deal, all := deck.Deal(slices.Repeat([]int{size}, hands)...), seats(0, hands-1)
		howMany := e.Indicator().SumOver(all...)
		return problem{name: name, wordings: []wording{
			byDist(deal, howMany, hands/8), chance(deal, howMany.AtLeast(hands/8)),
			byComplement(deal, cards.Not(e).Indicator().SumOver(all...).AtLeast(hands-hands/8+1)),
		}}
	}
	return []problem{
		packs("packs/80", cards.NewDeck[int]().Add(0, 280).Add(1, 120), 80, 5, cards.Count(cards.Is(1)).AtLeast(3)),
		packs("packs/24", cards.NewDeck[int]().Add(0, 200).Add(1, 40).Add(2, 20), 24, 8, cards.Has(1, 1, 2)),
	}
}
