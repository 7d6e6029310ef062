package cards_test

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// The benchmarks here race an exact answer against what people do without one. Each
// reports both times, the best of its rounds, and the rival's over reckon's as "ratio".

// race also checks that the two answers agree, to within so much.
func race(b *testing.B, within float64, exact, rival func() float64) {
	b.Helper()
	best := [2]time.Duration{math.MaxInt64, math.MaxInt64}
	for b.Loop() {
		var answers [2]float64
		for i, side := range []func() float64{exact, rival} {
			start := time.Now()
			answers[i] = side()
			best[i] = min(best[i], time.Since(start))
		}
		require.InDelta(b, answers[0], answers[1], within)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(best[0].Seconds()*1000, "reckon-ms")
	b.ReportMetric(best[1].Seconds()*1000, "rival-ms")
	b.ReportMetric(float64(best[1])/float64(best[0]), "ratio")
}

const simulated = 1_000_000

// simulate returns the mean of a million games. Each shuffles the cards that it deals
// to the top of the deck, and looks at them.
func simulate[C comparable](deck []C, dealt int, look func(top []C) bool) float64 {
	rng, hits := seeded(), 0
	for range simulated {
		for i := range dealt {
			turnOver(rng, deck, i)
		}
		if look(deck[:dealt]) {
			hits++
		}
	}
	return float64(hits) / simulated
}

func turnOver[C comparable](rng *rand.Rand, deck []C, i int) C {
	j := i + rng.IntN(len(deck)-i)
	deck[i], deck[j] = deck[j], deck[i]
	return deck[i]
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

func BenchmarkTable(b *testing.B) {
	for _, c := range []struct {
		name  string
		event func() cards.Event[card]
		has   func(h holding) bool
	}{
		{"flush", flush, holding.flush},
		{"quads", func() cards.Event[card] { return ofAKind(4) }, func(h holding) bool { return h[1]&h[2]&h[3]&h[4] != 0 }},
		{"fullHouse", fullHouse, func(h holding) bool {
			return h.trips() && bits.OnesCount16(h[1]&h[2]|h[3]&h[4]|(h[1]|h[2])&(h[3]|h[4])) > 1
		}},
		{"straight", straight, func(h holding) bool { return runTop(h[1]|h[2]|h[3]|h[4]) != 0 }},
		{"flushOrTrips", func() cards.Event[card] { return cards.Or(flush(), ofAKind(3)) }, func(h holding) bool { return h.flush() || h.trips() }},
	} {
		for _, players := range []int{2, 6, 10} {
			b.Run(fmt.Sprintf("%s/%d", c.name, players), func(b *testing.B) {
				exact := func() float64 {
					return float(combin.Must(holdem(cards.Standard(), players).Prob(ctx, anyone(c.event()))))
				}
				race(b, 0.003, exact, func() float64 {
					return simulate(standardCards(), 5+2*players, func(top []card) bool {
						board := holding{}.with(top[:5])
						for top = top[5:]; len(top) > 0; top = top[2:] {
							if c.has(board.with(top[:2])) {
								return true
							}
						}
						return false
					})
				})
			})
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
				exact := func() float64 { return float(combin.Must(bridge().Prob(ctx, c.event(players)))) }
				race(b, 0.0002, exact, func() float64 {
					deck := standardCards()
					return simulate(deck, 39, func([]card) bool { // The last hand is what is left.
						for player, fits := range c.fits[:players] {
							var h bridgeHand
							for _, c := range deck[13*player:][:13] {
								h.points += max(int(c.Rank())-10, 0)
								h.length[c.Suit()]++
							}
							if !fits(h) {
								return false
							}
						}
						return true
					})
				})
			})
		}
	}
}

func BenchmarkShowdown(b *testing.B) {
	exact := func() float64 {
		return float64(combin.Must(showdown("AhKh", "QsQd").Count(ctx, lead().AtLeast(1))).Int64())
	}
	race(b, 0, exact, func() float64 {
		rest := slices.Collect(keysOf(cards.Standard().Remove(parse("AhKh QsQd")...)))
		first, second := parse("2c2c2c2c2c AhKh"), parse("2c2c2c2c2c QsQd")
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
