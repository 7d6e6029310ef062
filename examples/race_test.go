package examples_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/rival"
)

func TestExamplesGiveThePublishedFigures(t *testing.T) {
	up := combin.Must(cards.ParseCards("6s 2s"))
	assert.Equal(t, "1148419537/2728984500", dealerTotals(up[0]).AtLeast(22).String())
	assert.Equal(t, "14497011818/41071216725", dealerTotals(up[1]).AtLeast(22).String())
	assert.Equal(t, "0.0000003073097", landDrops(twin()).AtLeast(20).FloatString(13))
}

// These are the cards of twin, for the simulations.
const (
	other = iota
	land
	pestermite
	splinterTwin
)

func twinCards() []int {
	return slices.Concat(slices.Repeat([]int{other}, 28), slices.Repeat([]int{land}, 24), slices.Repeat([]int{pestermite, splinterTwin}, 4))
}

func BenchmarkLandDrops(b *testing.B) {
	rival.Race(b, 0.002, func() *big.Rat { return landDrops(twin()).AtLeast(10) }, func() float64 {
		deck := twinCards()
		return rival.Simulate(func(rng *rand.Rand) bool {
			lands := 0
			for seen := 1; seen <= 16; seen++ {
				if rival.TurnOver(rng, deck, seen-1) == land {
					lands++
				}
				if lands < seen-6 {
					return false
				}
			}
			return true
		})
	})
}

// The simulation is handed the best policy, which the exact side has to work out.
func BenchmarkMulligan(b *testing.B) {
	chances := londonChances(twin())
	var keeps [5][3][4]bool // by mulligans, halves of the combo, and lands up to three
	for under := range keeps {
		for halves := range 3 {
			for lands := range 4 {
				seven := slices.Concat([]string{"Pestermite", "Splinter Twin"}[:halves], slices.Repeat([]string{"land"}, lands),
					slices.Repeat([]string{"other"}, 7-halves-lands))
				keeps[under][halves][lands] = comboChance(twin(), seven, under).Cmp(chances[under+1]) >= 0
			}
		}
	}
	rival.Race(b, 0.003, func() *big.Rat { return londonChances(twin())[0] }, func() float64 {
		deck := twinCards()
		return rival.Simulate(func(rng *rand.Rand) bool {
			for under := range keeps {
				var held [4]int
				for _, card := range rival.Deal(rng, deck, 7) {
					held[card]++
				}
				halves := min(held[pestermite], 1) + min(held[splinterTwin], 1)
				if !keeps[under][halves][min(held[land], 3)] {
					continue
				}
				held[land] = min(held[land], 7-under-halves)
				held[rival.TurnOver(rng, deck, 7)]++
				held[rival.TurnOver(rng, deck, 8)]++
				return held[pestermite] > 0 && held[splinterTwin] > 0 && held[land] >= 3
			}
			return false
		})
	})
}

// The exact side works out the whole table, and the simulation shares its games among the rows.
func BenchmarkBlackjackDealer(b *testing.B) {
	ups := combin.Must(cards.ParseCards("♠23456789TA"))
	exact := func() *big.Rat {
		busts := new(big.Rat)
		for _, up := range ups {
			busts.Add(busts, dealerTotals(up).AtLeast(22))
		}
		return busts.Quo(busts, big.NewRat(int64(len(ups)), 1))
	}
	rival.Race(b, 0.003, exact, func() float64 {
		decks, game := make([][]int, len(ups)), 0
		for i, up := range ups {
			for card := range cards.Standard().Remove(up).All() {
				decks[i] = append(decks[i], blackjackValue(card))
			}
		}
		return rival.Simulate(func(rng *rand.Rand) bool {
			game = (game + 1) % len(ups)
			hand := blackjackHand{}.with(blackjackValue(ups[game]))
			for drawn := 0; hand.total() < 17; drawn++ {
				hand = hand.with(rival.TurnOver(rng, decks[game], drawn))
			}
			return hand.total() > 21
		})
	})
}

func BenchmarkBirthdays(b *testing.B) {
	rival.Race(b, 0.003, func() *big.Rat { return sharedBirthday(3, 88) }, func() float64 {
		return rival.Simulate(func(rng *rand.Rand) bool {
			var born [365]uint8
			for range 88 {
				day := rng.IntN(len(born))
				born[day]++
				if born[day] == 3 {
					return true
				}
			}
			return false
		})
	})
}
