package cards_test

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/combin"
)

func bridge() cards.Deal[card] { return cards.Standard().Deal(13, 13, 13, 13) }

func length(s cards.Suit) cards.Stat[card] { return cards.Count(cards.OfSuit(s)) }

// auction describes the first so many of north, east, south and west.
func auction(players int) cards.Event[card] {
	points := highCardPoints()
	return cards.And([]cards.Event[card]{
		cards.And(points.Between(15, 17), balanced()).Of(0),
		cards.And(points.Between(5, 10), length(cards.Spades).Exactly(6), length(cards.Hearts).AtMost(3)).Of(1),
		cards.And(points.AtLeast(8), length(cards.Hearts).AtLeast(5)).Of(2),
		cards.And(points.AtMost(9), length(cards.Spades).AtLeast(3)).Of(3),
	}[:players]...)
}

// looseAuction rules out less than auction does, and so has more states.
func looseAuction(players int) cards.Event[card] {
	points, longSuit := highCardPoints(), cards.OfAKind(5, card.Suit).AtLeast(1)
	return cards.And([]cards.Event[card]{
		cards.And(points.Between(12, 14), balanced()).Of(0),
		cards.And(points.Between(8, 16), length(cards.Diamonds).AtLeast(5)).Of(1),
		cards.And(points.Between(6, 9), length(cards.Spades).AtLeast(4)).Of(2),
		cards.And(points.AtMost(11), longSuit).Of(3),
	}[:players]...)
}

func TestBridgeAuction(t *testing.T) {
	for players, want := range map[int]string{2: "50489333771447133861379200", 3: "8514402525893944572455808", 4: "3223788077633902843994496"} {
		assert.Equal(t, want, combin.Must(bridge().Count(ctx, auction(players))).String())
	}
}

// No deal has three hands of 15 points, so the chance of one is 4·P(north) − 6·P(north and east).
func TestAnyoneOpensNotrump(t *testing.T) {
	opens := cards.And(highCardPoints().Between(15, 17), balanced())
	one, two := combin.Must(bridge().Count(ctx, opens.Of(0))), combin.Must(bridge().Count(ctx, opens.InAll(0, 1)))
	want := one.Sub(one.Lsh(one, 2), two.Mul(two, big.NewInt(6)))
	assert.Equal(t, want.String(), combin.Must(bridge().Count(ctx, opens.InAny(cards.AllHands))).String())
}

// The two hands that nothing reads are alike, and the two that are read are not.
func TestAnyOfUnlikeHands(t *testing.T) {
	deal := cards.NewDeck(1, 2, 3, 4, 5, 6).Deal(1, 2, 1, 1).Forcing(engine.Switches{Overlaps: true})
	assert.Equal(t, "1/2", combin.Must(deal.Prob(ctx, cards.Has(1).InAny(0, 1))).String())
}

func TestBridgeDealsAreSampled(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds under the race detector")
	}
	checkSamples(t, bridge(), auction(4), highCardPoints().AtLeast(11).Of(2))
	checkSamples(t, bridge(), looseAuction(3), length(cards.Spades).AtLeast(5).Of(2))
}
