package poker_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
)

const wide = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"

// Each case reports the first player's equity, to compare with other calculators.
func BenchmarkShowdown(b *testing.B) {
	for _, c := range []struct {
		name  string
		table poker.Table
	}{
		{"known", table("", "AhKh", "QsQd")},
		{"narrow", table("", "AK", "QQ")},
		{"middling", table("", "QQ+,AKs", "TT+,AQs+,AKo")},
		{"wide", table("", "QQ+,AK", wide)},
		{"known-random", table("", "AhKh", "random")},
		{"three", table("", "AK", "QQ", "JJ+")},
		{"three-wider", table("", "QQ+,AK", "AQs+,JJ", "99,88,KQs")},
		{"six-known", table("", "AhKh", "QsQd", "JcTc", "7d7h", "As5s", "9d8d")},
		{"flop", table("2h7hJc", wide, "random")},
		{"flop-three", table("2h7hJc", "QQ+,AK", wide, wide)},
		{"river-three", table("2h7hJcQh3s", "QQ+,AK", wide, wide)},
		{"random-random", table("", "random", "random")},
	} {
		b.Run(c.name, func(b *testing.B) {
			var shares []poker.Share
			for b.Loop() {
				shares = combin.Must(c.table.Showdown(b.Context())).Shares()
			}
			equity, _ := shares[0].Equity.Float64()
			b.ReportMetric(1e9*equity, "equity-ppb")
		})
	}
}

func BenchmarkEvaluate(b *testing.B) {
	sampler, rng := combin.Must(cards.Standard().Deal(7).Sampler(b.Context())), rand.New(rand.NewPCG(1, 2))
	var hands [1 << 14][]cards.Card
	for i := range hands {
		hands[i] = sampler.Deal(rng)[0]
	}
	for i := 0; b.Loop(); i++ {
		if _, err := poker.Evaluate(hands[i%len(hands)]); err != nil {
			require.NoError(b, err)
		}
	}
}
