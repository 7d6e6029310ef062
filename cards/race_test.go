package cards_test

import (
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/rival"
)

// The benchmarks here race an exact answer against a million simulated deals.

func simulate(dealt int, look func(deck []card) bool) float64 {
	deck := standardCards()
	return rival.Simulate(func(rng *rand.Rand) bool {
		rival.Deal(rng, deck, dealt)
		return look(deck)
	})
}

func standardCards() []card { return slices.Collect(keysOf(cards.Standard())) }

// A holding has the ranks of each suit as bits.
type holding [5]uint16

func (h holding) with(hand []card) holding {
	for _, c := range hand {
		h[c.Suit()] |= 1 << c.Rank()
	}
	return h
}

func (h holding) flush() bool {
	return max(bits.OnesCount16(h[1]), bits.OnesCount16(h[2]), bits.OnesCount16(h[3]), bits.OnesCount16(h[4])) >= 5
}

func (h holding) trips() bool { return h[1]&h[2]&(h[3]|h[4])|h[3]&h[4]&(h[1]|h[2]) != 0 }

func (h holding) straight() bool {
	ranks := h[1] | h[2] | h[3] | h[4]
	ranks |= ranks >> cards.Ace << 1
	return ranks&(ranks<<1)&(ranks<<2)&(ranks<<3)&(ranks<<4) != 0
}

func (h holding) quads() bool { return h[1]&h[2]&h[3]&h[4] != 0 }

func (h holding) fullHouse() bool {
	return h.trips() && bits.OnesCount16(h[1]&h[2]|h[3]&h[4]|(h[1]|h[2])&(h[3]|h[4])) > 1
}

// raceTable asks whether any of some players, who each hold so many cards, has something with the board.
func raceTable(b *testing.B, players, size int, event func() cards.Event[card], has func(holding) bool) {
	b.Helper()
	exact := func() *big.Rat {
		return combin.Must(cards.Standard().Deal(append([]int{5}, slices.Repeat([]int{size}, players)...)...).Prob(ctx, anyone(event())))
	}
	rival.Race(b, 0.003, exact, func() float64 {
		return simulate(5+size*players, func(deck []card) bool {
			board := holding{}.with(deck[:5])
			for player := range players {
				if has(board.with(deck[5+size*player:][:size])) {
					return true
				}
			}
			return false
		})
	})
}

// These should take no longer than ten million deals do, which is a ratio of 0.1.
func BenchmarkHardTable(b *testing.B) {
	b.Run("flushOrStraight/9", func(b *testing.B) {
		raceTable(b, 9, 2, func() cards.Event[card] { return cards.Or(flush(), straight()) }, func(h holding) bool { return h.flush() || h.straight() })
	})
	b.Run("strong/5", func(b *testing.B) {
		raceTable(b, 5, 2, strongHand, func(h holding) bool { return h.straight() || h.flush() || h.fullHouse() || h.quads() })
	})
	b.Run("straight/fourOfFour", func(b *testing.B) { raceTable(b, 4, 4, straight, holding.straight) })
	b.Run("flushVersusStraight", func(b *testing.B) {
		exact := func() *big.Rat {
			return combin.Must(holdem(cards.Standard(), 2).Prob(ctx, cards.And(flush().Of(0, 1), straight().Of(0, 2))))
		}
		rival.Race(b, 0.0003, exact, func() float64 {
			return simulate(9, func(deck []card) bool {
				board := holding{}.with(deck[:5])
				return board.with(deck[5:7]).flush() && board.with(deck[7:9]).straight()
			})
		})
	})
}

func BenchmarkTable(b *testing.B) {
	for _, c := range []struct {
		name  string
		event func() cards.Event[card]
		has   func(h holding) bool
	}{
		{"flush", flush, holding.flush},
		{"quads", func() cards.Event[card] { return ofAKind(4) }, holding.quads},
		{"fullHouse", fullHouse, holding.fullHouse},
		{"straight", straight, holding.straight},
		{"flushOrTrips", func() cards.Event[card] { return cards.Or(flush(), ofAKind(3)) }, func(h holding) bool { return h.flush() || h.trips() }},
	} {
		for _, players := range []int{2, 6, 10} {
			b.Run(fmt.Sprintf("%s/%d", c.name, players), func(b *testing.B) { raceTable(b, players, 2, c.event, c.has) })
		}
	}
}

// A bridgeHand is what a simulation needs to know of 13 cards.
type bridgeHand struct {
	points int
	length [5]int
}

func (h bridgeHand) balanced() bool {
	c, d, s, t := h.length[1], h.length[2], h.length[3], h.length[4]
	return c*c+d*d+s*s+t*t <= 47
}

func BenchmarkAuction(b *testing.B) {
	within := func(x, low, high int) bool { return low <= x && x <= high }
	for _, c := range []struct {
		name  string
		event func(players int) cards.Event[card]
		fits  []func(h bridgeHand) bool
	}{
		{"tight", auction, []func(h bridgeHand) bool{
			func(h bridgeHand) bool { return within(h.points, 15, 17) && h.balanced() },
			func(h bridgeHand) bool {
				return within(h.points, 5, 10) && h.length[cards.Spades] == 6 && h.length[cards.Hearts] <= 3
			},
			func(h bridgeHand) bool { return h.points >= 8 && h.length[cards.Hearts] >= 5 },
			func(h bridgeHand) bool { return h.points <= 9 && h.length[cards.Spades] >= 3 },
		}},
		{"loose", looseAuction, []func(h bridgeHand) bool{
			func(h bridgeHand) bool { return within(h.points, 12, 14) && h.balanced() },
			func(h bridgeHand) bool { return within(h.points, 8, 16) && h.length[cards.Diamonds] >= 5 },
			func(h bridgeHand) bool { return within(h.points, 6, 9) && h.length[cards.Spades] >= 4 },
			func(h bridgeHand) bool { return h.points <= 11 && slices.Max(h.length[:]) >= 5 },
		}},
	} {
		for _, players := range []int{3, 4} {
			b.Run(fmt.Sprintf("%s/%d", c.name, players), func(b *testing.B) {
				raceAuction(b, 0.0002, func() cards.Event[card] { return c.event(players) }, c.fits[:players]...)
			})
		}
	}
	b.Run("passPassNotrump", func(b *testing.B) {
		passes := func(h bridgeHand) bool { return h.points <= 11 && slices.Max(h.length[:]) < 7 }
		raceAuction(b, 0.001, passPassNotrump, passes, passes, func(h bridgeHand) bool { return within(h.points, 15, 17) && h.balanced() })
	})
}

func raceAuction(b *testing.B, within float64, event func() cards.Event[card], fits ...func(h bridgeHand) bool) {
	b.Helper()
	rival.Race(b, within, func() *big.Rat { return combin.Must(bridge().Prob(ctx, event())) }, func() float64 {
		return simulate(39, func(deck []card) bool { // The last hand is what is left.
			for player, fit := range fits {
				var h bridgeHand
				for _, c := range deck[13*player:][:13] {
					h.points += max(int(c.Rank())-10, 0)
					h.length[c.Suit()]++
				}
				if !fit(h) {
					return false
				}
			}
			return true
		})
	})
}
