package process_test

import (
	"math"
	"math/big"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
)

// shares returns the probabilities of a Dist, in the order of their values.
func shares(d combin.Dist, err error) (all []string) {
	for _, p := range combin.Must(d, err).All() {
		all = append(all, p.RatString())
	}
	return all
}

// In Ehrenfest's urn, the number of balls is odd and even by turns.
func TestLongRunOfAPeriodicChain(t *testing.T) {
	urn := process.New(0, func(t *process.Turn, balls int) (int, bool) {
		return balls + 2*t.Pick(balls, 40-balls) - 1, true
	})
	assert.Equal(t, shares(combin.BinomialDist(40, big.NewRat(1, 2))), shares(urn.LongRun(t.Context(), self)))
}

func TestLongRunOfSeveralClosedClasses(t *testing.T) {
	p := process.New(0, func(t *process.Turn, s int) (int, bool) {
		switch s {
		case 0:
			return []int{0, 1, 2, 5}[t.Pick(7, 1, 2, 3)], true
		case 2, 3, 4:
			return (s-1)%3 + 2, true
		case 5, 6:
			return 5 + t.Pick(1, 4), true
		}
		return s, true
	})
	assert.Equal(t, []string{"1/6", "1/9", "1/9", "1/9", "1/10", "2/5"}, shares(p.LongRun(t.Context(), self)))
}

// Stopping pays 1, and going on pays 1 ± 10⁻⁶⁰, whether or not it may come round again.
func TestOptionsThatNoFloatTellsApart(t *testing.T) {
	rare := new(big.Int).Exp(big.NewInt(10), big.NewInt(60), nil)
	luck := combin.Must(combin.NewDist(map[int]*big.Int{0: rare, 1: big.NewInt(1)}))
	const stopped, wentOn = 1, 2
	for bonus, want := range map[int]int{-1: stopped, 0: stopped, +1: wentOn} {
		for _, sides := range []int{1, 2} {
			p := process.New(0, func(t *process.Turn, _ int) (int, bool) {
				if t.Best(2) == 0 {
					t.Score(1)
					return stopped, false
				}
				if t.Die(sides) == 2 {
					return 0, true
				}
				t.Score(1 + bonus*t.Roll(luck))
				return wentOn, false
			})
			assertFigure(t, "1", combin.Must(p.Final(t.Context(), self)).Prob(want))
		}
	}
}

// Bounds on this game settle too slowly to be of use, so policy iteration does it all.
func TestBestPlayOfAGameThatIsSlowToEnd(t *testing.T) {
	assertMean(t, "2500", process.New(50, func(t *process.Turn, chips int) (int, bool) {
		t.Score(1)
		bet := min(3-t.Best(3), chips, 100-chips)
		chips += bet * (2*t.Die(2) - 3)
		return chips, chips > 0 && chips < 100
	}))
}

func TestATurnWithALongTotal(t *testing.T) {
	// The mean number of sixes in a row, of at most 200, is (1 − 6⁻²⁰⁰)/5.
	total := new(big.Int).Exp(big.NewInt(6), big.NewInt(200), nil)
	want := new(big.Rat).SetFrac(new(big.Int).Sub(total, big.NewInt(1)), total.Mul(total, big.NewInt(5)))
	assertMean(t, want.String(), process.New(0, func(t *process.Turn, _ int) (int, bool) {
		for n := 0; n < 200 && t.Die(6) == 6; n++ {
			t.Score(1)
		}
		return 0, false
	}))
}

func TestATotalScoreMayPassAnInt(t *testing.T) {
	assertMean(t, times(whole(math.MinInt), whole(6)).RatString(), process.New(0, func(t *process.Turn, _ int) (int, bool) {
		t.Score(math.MinInt)
		return 0, t.Die(6) < 6
	}))
}

func TestAfterPlaysOnlyTheTurnsAskedFor(t *testing.T) {
	count := process.New(0, func(t *process.Turn, n int) (int, bool) {
		t.Die(3 - n) // A fourth turn would be a mistake.
		return n + 1, true
	})
	assertFigure(t, "1", combin.Must(count.After(t.Context(), 3, self)).Prob(3))
	assertFigure(t, "1", combin.Must(count.After(t.Context(), 0, self)).Prob(0))

	once := process.New(0, func(t *process.Turn, _ int) (int, bool) { return t.Die(2), false })
	assert.Equal(t, []string{"1/2", "1/2"}, shares(once.After(t.Context(), math.MaxInt, self)))
}

func TestASolutionIsSafeToShare(t *testing.T) {
	solution := combin.Must(pigTo(10).Solve(t.Context()))
	var group sync.WaitGroup
	for range 4 {
		group.Add(1)
		go func() {
			defer group.Done()
			for range 20 {
				mean := combin.Must(solution.Mean(pig{}))
				assertFigure(t, "7776/10961", mean)
				mean.Num().SetInt64(0) // The result is the caller's.
				mean.Denom().SetInt64(1)
			}
		}()
	}
	group.Wait()
}

func TestARuleMayAskAboutAnotherProcess(t *testing.T) {
	ctx := t.Context()
	mean, err := process.New(0, func(t *process.Turn, _ int) (int, bool) {
		t.Score(t.Roll(combin.Must(ruin(4).Final(ctx, self))))
		return 0, false
	}).Mean(ctx)
	require.NoError(t, err)
	assertFigure(t, "324/181", mean)
}
