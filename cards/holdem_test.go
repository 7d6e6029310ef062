package cards_test

import (
	"math/big"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/combin"
)

type card = cards.Card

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

func anyone(e cards.Event[card]) cards.Event[card] { return e.With(0).InAny(cards.AllHands) }

func TestTableOfNine(t *testing.T) {
	table := holdem(cards.Standard(), 9)
	for _, method := range []engine.Switches{{}, {OneColumn: true}, {Boards: true}, {Tables: true}} {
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
		"straight":             {cards.Standard(), 10, straight()},
		"full house":           {cards.Standard(), 10, fullHouse()},
		"short flush or quads": {cards.NewDeck(short...), 6, cards.Or(flush(), ofAKind(4))},
	} {
		one := combin.Must(c.deck.Deal(7).Prob(ctx, c.event))
		players := combin.Must(holdem(c.deck, c.players).Dist(ctx, c.event.Indicator().With(0).SumOver(cards.AllHands)))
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

func TestMapAndFoldStayOnTheCallersGoroutine(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	goroutine := func() string { return strings.Fields(string(debug.Stack()))[1] }
	caller, calls := goroutine(), 0
	check := func(x int) int {
		if calls++; calls%512 == 1 && goroutine() != caller { // The race detector sees the others.
			t.Error("a callback left the caller's goroutine")
		}
		return x
	}
	most := cards.Fold(card.Suit, suits, 0, func(most int, _ cards.Suit, held int) int { return check(max(most, held)) }, check)
	for _, s := range []cards.Stat[card]{
		cards.Or(flush(), ofAKind(3)).Indicator().With(0).SumOver(cards.AllHands).Map(check),
		cards.Or(most.AtLeast(4), cards.OfAKind(2, card.Rank).Map(check).AtLeast(2)).With(0).InAny(cards.AllHands).Indicator(),
	} {
		var answers []string
		for _, force := range []engine.Switches{{}, {Boards: true}, {Tables: true}} {
			calls = 0
			answers = append(answers, combin.Must(cards.NewDeck(slices.DeleteFunc(standardCards(), func(c card) bool { return c.Rank() < 10 })...).Deal(3, 2, 2).Forcing(force).Dist(ctx, s)).String())
			assert.Positive(t, calls)
			assert.Equal(t, answers[0], answers[len(answers)-1])
		}
	}
}
