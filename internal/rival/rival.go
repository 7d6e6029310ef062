// Package rival has what benchmarks need to time an exact answer beside what people
// do without one.
package rival

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
	"time"
)

// Race times the two sides in turn, and checks that their answers agree to within so
// much. It reports the best time of each, and the rival's over reckon's as "ratio".
func Race(b *testing.B, within float64, exact func() *big.Rat, other func() float64) {
	b.Helper()
	ours, theirs := time.Duration(math.MaxInt64), time.Duration(math.MaxInt64)
	for b.Loop() {
		start := time.Now()
		want, _ := exact().Float64()
		middle := time.Now()
		got := other()
		ours, theirs = min(ours, middle.Sub(start)), min(theirs, time.Since(middle))
		if math.Abs(got-want) > within {
			b.Fatalf("the exact answer is %v, and the rival's %v", want, got)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()*1000, "reckon-ms")
	b.ReportMetric(theirs.Seconds()*1000, "rival-ms")
	b.ReportMetric(float64(theirs)/float64(ours), "ratio")
}

// Simulate returns the share of a million games that play reports as won.
func Simulate(play func(rng *rand.Rand) bool) float64 {
	const games = 1_000_000
	rng, won := rand.New(rand.NewPCG(1, 2)), 0
	for range games {
		if play(rng) {
			won++
		}
	}
	return float64(won) / games
}

// TurnOver shuffles a random card from place i or below to place i, and returns it.
func TurnOver[C comparable](rng *rand.Rand, deck []C, i int) C {
	j := i + rng.IntN(len(deck)-i)
	deck[i], deck[j] = deck[j], deck[i]
	return deck[i]
}

// Deal shuffles so many random cards to the top of a deck, and returns them.
func Deal[C comparable](rng *rand.Rand, deck []C, cards int) []C {
	for i := range cards {
		TurnOver(rng, deck, i)
	}
	return deck[:cards]
}
