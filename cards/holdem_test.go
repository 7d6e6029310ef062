package cards_test

import (
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/combin"
)

type card = cards.Card

func parse(text string) []card { return combin.Must(cards.ParseCards(text)) }

// holdem deals a board, which is hand 0, and two cards to each player.
func holdem(deck cards.Deck[card], players int) cards.Deal[card] {
	return deck.Deal(append([]int{5}, slices.Repeat([]int{2}, players)...)...)
}

func flush() cards.Event[card] { return cards.OfAKind(5, card.Suit).AtLeast(1) }

func ofAKind(n int) cards.Event[card] { return cards.OfAKind(n, card.Rank).AtLeast(1) }

func straight() cards.Event[card] {
	return cards.LongestRun(1, card.Rank, cards.Ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, cards.Jack, cards.Queen, cards.King, cards.Ace).AtLeast(5)
}

func fullHouse() cards.Event[card] {
	return cards.And(ofAKind(3), cards.OfAKind(2, card.Rank).AtLeast(2))
}

func anyone(e cards.Event[card]) cards.Event[card] { return e.With(0).InAny() }

func TestTableOfNine(t *testing.T) {
	table := holdem(cards.Standard(), 9)
	for _, method := range []engine.Method{engine.Best, engine.OneColumn, engine.BoardsFirst} {
		assert.Equal(t, "4873365341/31750677980", combin.Must(table.Forcing(method).Prob(ctx, anyone(flush()))).String())
		assert.Equal(t, "297107/22511825", combin.Must(table.Forcing(method).Prob(ctx, anyone(ofAKind(4)))).String())
	}
	var each []cards.Event[card]
	for player := 1; player <= 9; player++ {
		each = append(each, flush().Of(0, player))
	}
	assert.Equal(t, "4873365341/31750677980", combin.Must(table.Prob(ctx, cards.Or(each...))).String())
}

// The mean number of players who have something is that of one player, times their
// number. One player's chance comes from a walk on one hand, with no board.
func TestTablesAgreeWithOneHand(t *testing.T) {
	short := slices.DeleteFunc(slices.Collect(keysOf(cards.Standard())), func(c card) bool { return c.Rank() < 6 })
	for name, c := range map[string]struct {
		deck    cards.Deck[card]
		players int
		event   cards.Event[card]
	}{
		"flush or trips":       {cards.Standard(), 9, cards.Or(flush(), ofAKind(3))},
		"straight":             {cards.Standard(), 5, straight()},
		"full house":           {cards.Standard(), 10, fullHouse()},
		"short flush or quads": {cards.NewDeck(short...), 6, cards.Or(flush(), ofAKind(4))},
	} {
		one := combin.Must(c.deck.Deal(7).Prob(ctx, c.event))
		players := combin.Must(holdem(c.deck, c.players).Dist(ctx, c.event.Indicator().With(0).SumOver()))
		assert.Equal(t, one.Mul(one, big.NewRat(int64(c.players), 1)).String(), players.Mean().String(), name)
		assert.Equal(t, players.AtLeast(1).String(), combin.Must(holdem(c.deck, c.players).Prob(ctx, anyone(c.event))).String(), name)
	}
}

func keysOf(deck cards.Deck[card]) func(yield func(card) bool) {
	return func(yield func(card) bool) {
		for c := range deck.All() {
			if !yield(c) {
				return
			}
		}
	}
}

// checkSamples draws deals, and compares how often an event holds with its exact chance.
func checkSamples(t *testing.T, deal cards.Deal[card], given, event cards.Event[card]) {
	t.Helper()
	const draws = 2000
	sampler, rng, hits := combin.Must(deal.Given(given).Sampler(ctx)), seeded(), 0
	for range draws {
		hands := sampler.Deal(rng)
		require.True(t, combin.Must(given.Eval(hands...)))
		dealt := slices.Concat(hands...)
		require.Len(t, slices.Collect(keysOf(cards.NewDeck(dealt...))), len(dealt), "a card is dealt twice")
		if combin.Must(event.Eval(hands...)) {
			hits++
		}
	}
	assert.InDelta(t, float(combin.Must(deal.Given(given).Prob(ctx, event))), float64(hits)/draws, 0.05)
}

func TestTablesAreSampled(t *testing.T) {
	table := holdem(cards.Standard(), 9)
	checkSamples(t, table, anyone(flush()), flush().Of(0, 9))
	checkSamples(t, table, anyone(cards.Or(flush(), ofAKind(3))), anyone(flush()))
}

// pokerValue ranks the best five of some cards.
func pokerValue(hand []card) int {
	var suits [5]uint16
	for _, c := range hand {
		suits[c.Suit()] |= 1 << c.Rank()
	}
	c, d, h, s := suits[1], suits[2], suits[3], suits[4]
	once, twice := c|d|h|s, c&d|h&s|(c|d)&(h|s)
	thrice, four := c&d&(h|s)|h&s&(c|d), c&d&h&s
	var suited uint16
	for _, ranks := range suits {
		if bits.OnesCount16(ranks) >= 5 {
			suited = ranks
		}
	}
	value := func(category int, main, kickers uint16) int { return category<<26 | int(main>>2)<<13 | int(kickers>>2) }
	switch {
	case runTop(suited) != 0:
		return value(8, runTop(suited), 0)
	case four != 0:
		return value(7, four, highest(once&^four, 1))
	case thrice != 0 && bits.OnesCount16(twice) > 1:
		return value(6, highest(thrice, 1), highest(twice&^highest(thrice, 1), 1))
	case suited != 0:
		return value(5, highest(suited, 5), 0)
	case runTop(once) != 0:
		return value(4, runTop(once), 0)
	case thrice != 0:
		return value(3, thrice, highest(once&^thrice, 2))
	}
	pairs := highest(twice, 2)
	n := bits.OnesCount16(pairs)
	return value(n, pairs, highest(once&^pairs, 5-2*n))
}

func highest(ranks uint16, n int) uint16 {
	for bits.OnesCount16(ranks) > n {
		ranks &= ranks - 1
	}
	return ranks
}

func runTop(ranks uint16) uint16 {
	ranks |= ranks >> cards.Ace << 1
	return highest(ranks&(ranks<<1)&(ranks<<2)&(ranks<<3)&(ranks<<4), 1)
}

// lead is how far player 1 is ahead of player 2.
func lead() cards.Stat[card] {
	value := cards.Score(pokerValue).With(0)
	return value.Of(1).Minus(value.Of(2))
}

func showdown(first, second string) cards.Deal[card] {
	return holdem(cards.Standard(), 2).Holding(1, parse(first)...).Holding(2, parse(second)...)
}

func TestShowdowns(t *testing.T) {
	joint := combin.Must(showdown("AhKh", "QsQd").Joint(ctx, lead().AtLeast(1).Indicator(), lead().Exactly(0).Indicator()))
	assert.Equal(t, "787966 6732 1712304", fmt.Sprint(joint.Count(1, 0), joint.Count(0, 1), joint.Total()))
	sign := combin.Must(showdown("JsTs", "9h9d").Dist(ctx, lead().Map(func(x int) int { return max(min(x, 1), -1) })))
	assert.Equal(t, "833473 6496", fmt.Sprint(sign.Count(1), sign.Count(0)))
}

func TestRangeAgainstRange(t *testing.T) {
	pairOf := func(ranks ...cards.Rank) cards.Event[card] {
		return ofAKind(2).Indicator().Where(func(c card) bool { return slices.Contains(ranks, c.Rank()) }).AtLeast(1)
	}
	aceKing := cards.Score(func(hand []card) int { return int(hand[0].Rank() * hand[1].Rank()) }).Exactly(int(cards.Ace * cards.King))
	ranges := cards.And(cards.Or(pairOf(cards.Queen, cards.King, cards.Ace), aceKing).Of(1), pairOf(9, 10, cards.Jack).Of(2))
	flop := holdem(cards.Standard(), 2).Holding(0, parse("2h 7h Jc")...)
	assert.Equal(t, "83729/168300", combin.Must(flop.Given(ranges).Prob(ctx, lead().AtLeast(1))).String())
	checkSamples(t, flop, cards.And(ranges, lead().AtLeast(1)), aceKing.Of(1))
}
