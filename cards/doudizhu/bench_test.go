package doudizhu_test

import (
	"testing"

	"github.com/reckon/reckon/cards"
	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

// Every benchmark builds its deck and its question anew each time.

func BenchmarkBombInOneHand(b *testing.B) {
	for b.Loop() {
		combin.Must(ddz.Deck().Deal(17).Prob(ctx, ddz.Bombs().AtLeast(1)))
	}
}

func BenchmarkLongestStraight(b *testing.B) {
	for b.Loop() {
		combin.Must(ddz.Deck().Deal(17).Dist(ctx, straight()))
	}
}

func BenchmarkBombInAnyHand(b *testing.B) {
	for b.Loop() {
		combin.Must(ddz.Deck().Deal(17, 17, 17).Prob(ctx, ddz.Bombs().AtLeast(1).InAny(cards.AllHands)))
	}
}

func BenchmarkBombsAtTheTable(b *testing.B) {
	for b.Loop() {
		combin.Must(ddz.Deck().Deal(20, 17, 17).Dist(ctx, ddz.Bombs().SumOver(cards.AllHands)))
	}
}

// Two rounds in, with most of the trios still unseen.
func BenchmarkMidGame(b *testing.B) {
	p := ddz.Position{Hand: hand("3334456789TJQKA2"), Played: hand("3445566"), NextSize: 16, PreviousSize: 15, Landlord: ddz.Next, Kitty: hand("9K")}
	for _, text := range []string{"8", "34567", "334455", "33344", "33344456", "3334445566", "333444555678"} {
		b.Run(text, func(b *testing.B) {
			asked := play(text)
			for b.Loop() {
				combin.Must(p.BeatProb(ctx, asked, ddz.Next, ddz.Previous))
			}
		})
	}
}
