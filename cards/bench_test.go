package cards_test

import (
	"fmt"
	"testing"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// Every benchmark builds its deck and its question anew each time.

func BenchmarkBridgeNotrump(b *testing.B) {
	for b.Loop() {
		combin.Must(cards.Standard().Deal(13).Prob(ctx, cards.And(highCardPoints().Between(15, 17), balanced())))
	}
}

func BenchmarkGuandanFourHands(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		combin.Must(guandan().Deal(27, 27, 27, 27).Dist(ctx, cards.OfAKind(4, same[int]).SumOver(cards.AllHands)))
	}
}

func BenchmarkPokerHighCardOfSeven(b *testing.B) {
	for b.Loop() {
		_, holds := pokerHands()
		combin.Must(cards.Standard().Deal(7).Prob(ctx, cards.Not(cards.Or(holds[:len(holds)-1]...))))
	}
}

func BenchmarkLargeDeck(b *testing.B) {
	for _, c := range [][2]int{{2000, 100}, {20_000, 100}, {20_000, 1000}} {
		b.Run(fmt.Sprintf("deck=%d/hand=%d", c[0], c[1]), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				deck := cards.NewDeck[int]().Add(0, c[0]/100).Add(1, c[0]/10).Add(2, c[0]/100*89)
				combin.Must(deck.Deal(c[1]).Prob(ctx, cards.Has(0, 0, 1, 1, 1)))
			}
		})
	}
}

func BenchmarkDice(b *testing.B) {
	faces := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}
	for _, c := range []struct {
		name string
		dice int
		stat func() stat
	}{
		{"best5", 20, func() stat { return cards.Highest(5, same[int]) }},
		{"straight", 30, func() stat { return cards.LongestRun(1, same[int], faces...) }},
		{"matching", 50, func() stat {
			var counts []stat
			for _, face := range faces {
				counts = append(counts, cards.Count(cards.Is(face)))
			}
			return cards.Max(counts...)
		}},
	} {
		for _, dice := range []int{c.dice, 10 * c.dice} {
			b.Run(fmt.Sprintf("%s/%dd10", c.name, dice), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					combin.Must(cards.NewDeck(faces...).Roll(dice).Dist(ctx, c.stat()))
				}
			})
		}
	}
}
