package examples_test

import (
	"cmp"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/rival"
)

// These tests put hold'em to package cards, through Score. Package poker answers the same far sooner.

func pokerValue(hand []cards.Card) int { return int(combin.Must(poker.Evaluate(hand))) }

// Two players are all in before the flop. Hand 0 is the board.
func showdown(first, second string) (cards.Deal[cards.Card], cards.Stat[cards.Card]) {
	deal := cards.Standard().Deal(5, 2, 2).
		Holding(1, combin.Must(cards.ParseCards(first))...).
		Holding(2, combin.Must(cards.ParseCards(second))...)
	value := cards.Score(pokerValue)
	return deal, value.Of(0, 1).Minus(value.Of(0, 2))
}

func TestShowdowns(t *testing.T) {
	deal, lead := showdown("AhKh", "QsQd")
	joint := combin.Must(deal.Joint(t.Context(), lead.AtLeast(1).Indicator(), lead.Exactly(0).Indicator()))
	assert.Equal(t, "787966 6732 1712304", fmt.Sprint(combin.Must(joint.Count(1, 0)), combin.Must(joint.Count(0, 1)), joint.Total()))

	deal, lead = showdown("JsTs", "9h9d")
	sign := combin.Must(deal.Dist(t.Context(), lead.Map(func(x int) int { return cmp.Compare(x, 0) })))
	assert.Equal(t, "833473 6496", fmt.Sprint(sign.Count(1), sign.Count(0)))
}

func TestRangeAgainstRange(t *testing.T) {
	holds := func(text string) cards.Event[cards.Card] {
		return combin.Must(combin.Must(poker.ParseRange(text)).Event())
	}
	aceKing := cards.Score(func(hand []cards.Card) int { return int(hand[0].Rank() + hand[1].Rank()) }).Exactly(int(cards.Ace + cards.King))
	ranges := cards.And(cards.Or(holds("QQ+"), aceKing).Of(1), holds("JJ-99").Of(2))
	deal, lead := showdown("", "")
	deal = deal.Holding(0, combin.Must(cards.ParseCards("2h 7h Jc"))...).Given(ranges)
	wins := lead.AtLeast(1)
	assert.Equal(t, "83729/168300", combin.Must(deal.Prob(t.Context(), wins)).String())

	const draws = 2000
	sampler, rng, hits := combin.Must(deal.Given(wins).Sampler(t.Context())), rand.New(rand.NewPCG(1, 2)), 0
	for range draws {
		hands := sampler.Deal(rng)
		require.True(t, combin.Must(cards.And(ranges, wins).Eval(hands...)))
		if combin.Must(aceKing.Of(1).Eval(hands...)) {
			hits++
		}
	}
	want, _ := combin.Must(deal.Given(wins).Prob(t.Context(), aceKing.Of(1))).Float64()
	assert.InDelta(t, want, float64(hits)/draws, 0.04)
}

// The rival is a plain loop over the boards, with the same evaluator.
func BenchmarkShowdown(b *testing.B) {
	exact := func() *big.Rat {
		deal, lead := showdown("AhKh", "QsQd")
		return new(big.Rat).SetInt(combin.Must(deal.Count(b.Context(), lead.AtLeast(1))))
	}
	rival.Race(b, 0, exact, func() float64 {
		held := combin.Must(cards.ParseCards("AhKh QsQd"))
		var rest []cards.Card
		for card := range cards.Standard().Remove(held...).All() {
			rest = append(rest, card)
		}
		first, second := slices.Concat(rest[:5], held[:2]), slices.Concat(rest[:5], held[2:])
		wins := 0
		for i := range rest {
			first[0], second[0] = rest[i], rest[i]
			for j := range i {
				first[1], second[1] = rest[j], rest[j]
				for k := range j {
					first[2], second[2] = rest[k], rest[k]
					for l := range k {
						first[3], second[3] = rest[l], rest[l]
						for _, last := range rest[:l] {
							first[4], second[4] = last, last
							if pokerValue(first) > pokerValue(second) {
								wins++
							}
						}
					}
				}
			}
		}
		return float64(wins)
	})
}
