package cards_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

func TestMarginalsMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := randomGame(t, 2, 7)
		stats := []stat{g.ask.stat(1), g.ask.stat(1), g.ask.stat(1)}
		joint := combin.Must(g.deal.Joint(ctx, stats...))
		for i, s := range stats {
			want, got := map[int]int64{}, map[int]int64{}
			for _, d := range g.deals {
				want[combin.Must(s.Eval(d.hands...))] += d.ways
			}
			marginal := combin.Must(joint.Marginal(i))
			for value := range marginal.All() {
				got[value] = marginal.Count(value).Int64()
			}
			require.Equal(t, want, got)
		}
		require.ErrorIs(t, errorOf(joint.Marginal(len(stats))), cards.ErrInvalid)
	})
}
