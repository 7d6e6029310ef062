package point24_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

func tally(s point24.Survey) point24.Tally { return combin.Must(combin.Must(s.Run(ctx)).For(24)) }

func TestFourCardCensus(t *testing.T) {
	for _, c := range []struct {
		top, solvable, whole int
		dealt, replaced      *big.Rat
	}{
		{9, 404, 397, big.NewRat(53_364, 58_905), big.NewRat(5804, 6561)},
		{10, 566, 556, big.NewRat(79_936, 91_390), big.NewRat(8558, 10_000)},
		{13, 1362, 1346, big.NewRat(217_817, 270_725), big.NewRat(22_615, 28_561)},
	} {
		s := point24.Survey{Pool: slices.Repeat(upTo(c.top), 4), Size: 4}
		assert.Equal(t, c.solvable, tally(s).Solvable())
		assert.Equal(t, c.dealt.String(), tally(s).Prob().String())
		s.Replace = true
		assert.Equal(t, c.replaced.String(), tally(s).Prob().String())
		s.Rules.WholeSteps = true
		assert.Equal(t, c.whole, tally(s).Solvable())
	}
}

func TestLongHandCensus(t *testing.T) {
	t.Parallel()
	for top, unsolvable := range map[int][]int{10: {41, 10, 2, 1, 0}, 13: {84, 10, 2, 1, 0}} {
		for i, want := range unsolvable {
			if !wholeCensus() && i > 1 {
				break
			}
			assert.Len(t, slices.Collect(tally(point24.Survey{Pool: upTo(top), Size: 5 + i, Replace: true}).Unsolvable()), want)
		}
	}
}

func TestCountdownCensus(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	t.Parallel()
	s, heard := countdownSurvey(), []int{0}
	s.Progress = func(done, _ int) { heard = append(heard, done) }
	perfect, games := 0, 0
	for _, reach := range combin.Must(s.Run(ctx)).Reach() {
		games += reach
		if reach == 900 {
			perfect++
		}
	}
	assert.Equal(t, 1226, perfect)
	assert.Equal(t, 10_871_986, games)
	assert.IsIncreasing(t, heard)
	assert.Equal(t, 13_243, heard[len(heard)-1])
}

func TestSurveyMatchesSolve(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := point24.Survey{Pool: rapid.SliceOfN(anyNumber, 4, 6).Draw(t, "pool"), Size: rapid.IntRange(1, 4).Draw(t, "size"), Rules: anyRules(t)}
		s.Targets = rapid.SliceOfNDistinct(rapid.IntRange(-1, 30), 1, 4, rapid.ID).Draw(t, "targets")
		if rapid.Bool().Draw(t, "like Countdown") {
			s.Pool, s.Size = rapid.SliceOfN(rapid.IntRange(1, 30), 6, 6).Draw(t, "tiles"), rapid.IntRange(3, 6).Draw(t, "size")
			s.Targets = span(rapid.IntRange(1, 3).Draw(t, "least"), 66)
			s.Rules.WholeSteps, s.Rules.PositiveSteps = true, true
			if s.Rules.InOrder || s.Rules.Power || s.Rules.Join {
				s.Pool, s.Size = s.Pool[:4], 3
			}
		}
		report := combin.Must(s.Run(ctx))
		draws := combin.Must(combin.Combinations(len(s.Pool), s.Size))
		if s.Rules.InOrder {
			draws = combin.Must(combin.Permutations(len(s.Pool), s.Size))
		}
		for _, target := range s.Targets {
			unsolvable, wins := slices.Collect(combin.Must(report.For(target)).Unsolvable()), int64(0)
			for hand := range draws.All() {
				for i := range hand {
					hand[i] = s.Pool[hand[i]]
				}
				if !s.Rules.InOrder {
					slices.Sort(hand)
				}
				_, err := point24.New(hand...).WithTarget(target).WithRules(s.Rules).Solve(ctx)
				require.Equal(t, err != nil, slices.ContainsFunc(unsolvable, func(h []int) bool { return slices.Equal(h, hand) }), "%d from %v", target, hand)
				if err == nil {
					wins++
				}
			}
			require.Equal(t, big.NewRat(wins, draws.Count().Int64()).String(), combin.Must(report.For(target)).Prob().String())
		}
	})
}

func TestSurveyRefusals(t *testing.T) {
	for want, surveys := range map[error][]point24.Survey{
		point24.ErrInvalid:  {{}, {Pool: upTo(3), Size: 4}, {Size: 4, Replace: true}, {Pool: upTo(3), Size: -1}},
		point24.ErrTooLarge: {{Pool: upTo(1000), Size: 4}, {Pool: upTo(14), Size: 9}, {Pool: upTo(2), Size: math.MaxInt, Replace: true}},
	} {
		for _, s := range surveys {
			_, err := s.Run(ctx)
			require.ErrorIs(t, err, want)
		}
	}
	_, err := combin.Must(point24.Survey{Pool: upTo(4), Size: 4}.Run(ctx)).For(25)
	require.ErrorIs(t, err, point24.ErrInvalid)
}

func TestASurveyNamesItsNumberOfHandsTruly(t *testing.T) {
	_, err := point24.Survey{Pool: upTo(13), Size: 1 << 20, Replace: true}.Run(ctx)
	require.ErrorContains(t, err, "2^63 hands or more")
	_, err = point24.Survey{Pool: upTo(1000), Size: 4}.Run(ctx)
	require.ErrorContains(t, err, "41417124750 hands")
}

// counted is a context that has ended by the second time that it is asked.
type counted struct {
	context.Context
	asked int
}

func (c *counted) Err() error {
	c.asked++
	if c.asked > 1 {
		return context.Canceled
	}
	return nil
}

func TestManyTargetsAreNotSortedOutAfterTheContextEnds(t *testing.T) {
	targets := span(1, 1<<20)
	slices.Reverse(targets)
	allocations := testing.AllocsPerRun(1, func() {
		_, err := point24.Survey{Pool: upTo(4), Size: 4, Targets: targets}.Run(&counted{Context: ctx})
		require.ErrorIs(t, err, context.Canceled)
		_, err = point24.Generator{Pool: upTo(4), Size: 4, Targets: targets}.Take(&counted{Context: ctx}, nil, 1)
		require.ErrorIs(t, err, context.Canceled)
	})
	assert.Less(t, allocations, 200.0, "a set of all the targets takes thousands")
}

func TestGeneratorMatchesSurvey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := point24.Generator{
			Pool: rapid.SliceOfN(rapid.IntRange(-1, 6), 4, 5).Draw(t, "pool"), Size: rapid.IntRange(1, 4).Draw(t, "size"),
			Replace: rapid.Bool().Draw(t, "replace"), Targets: []int{rapid.IntRange(-1, 12).Draw(t, "target")}, Rules: anyRules(t),
		}
		var want, got [][]int
		for hand, reach := range combin.Must(point24.Survey{Pool: g.Pool, Size: g.Size, Replace: g.Replace, Targets: g.Targets, Rules: g.Rules}.Run(ctx)).Reach() {
			if reach > 0 {
				want = append(want, hand)
			}
		}
		puzzles, err := g.Take(ctx, seeded(), math.MaxInt)
		require.ErrorIs(t, err, point24.ErrExhausted)
		for _, p := range puzzles {
			got = append(got, p.Numbers())
		}
		slices.SortFunc(got, slices.Compare)
		require.Equal(t, want, got)
	})
}

func TestGeneratorYieldsEachPuzzleOnce(t *testing.T) {
	deck := slices.Repeat(upTo(13), 4)
	for want, g := range map[int]point24.Generator{
		1362:        {},
		1362 - 1346: {NeedsFractions: true},
		515:         {MaxSolutions: 1},
		2 + 3:       {MinSolutions: 9, MaxSolutions: 10},
	} {
		g.Pool, g.Size = deck, 4
		puzzles, err := g.Take(ctx, seeded(), math.MaxInt)
		require.ErrorIs(t, err, point24.ErrExhausted)
		seen := map[string]bool{}
		for _, p := range puzzles {
			seen[p.String()] = true
		}
		assert.Len(t, puzzles, want)
		assert.Len(t, seen, want)
		assert.Equal(t, puzzles[:3], combin.Must(g.Take(ctx, seeded(), 3)))
	}
	for _, p := range combin.Must(point24.Generator{Pool: deck, Size: 4, Targets: []int{24, 36}, MinDifficulty: 10, MaxDifficulty: 12}.Take(ctx, nil, 50)) {
		assert.InDelta(t, 11, combin.Must(p.Difficulty(ctx)), 1)
	}
}

func TestGeneratorRefusals(t *testing.T) {
	for _, g := range []point24.Generator{
		{MinDifficulty: math.NaN()}, {MaxDifficulty: math.NaN()}, {MinDifficulty: 9, MaxDifficulty: 8}, {MaxSolutions: -1},
		{NeedsFractions: true, Rules: point24.Rules{WholeSteps: true}},
	} {
		g.Pool, g.Size = upTo(9), 4
		_, err := g.Take(ctx, nil, 1)
		require.ErrorIs(t, err, point24.ErrInvalid)
	}
}

// Fewer operators leave fewer paths, so scores do not compare across rules.
func TestDifficultyDependsOnTheRules(t *testing.T) {
	p := point24.New(4, 6, 7, 7)
	assert.InDelta(t, 5.4, combin.Must(p.Difficulty(ctx)), 0.05)
	assert.InDelta(t, 14.5, combin.Must(p.WithRules(point24.Rules{Without: point24.Multiply | point24.Divide}).Difficulty(ctx)), 0.05)
}

func TestDifficulty(t *testing.T) {
	var seconds []float64
	for _, hand := range [][]int{{1, 1, 3, 8}, {2, 5, 7, 10}, {1, 4, 5, 6}} {
		seconds = append(seconds, combin.Must(point24.New(hand...).Difficulty(ctx)))
	}
	for _, p := range []point24.Puzzle{
		point24.Countdown(953, []int{25, 50, 75, 100, 3, 6}), point24.Countdown(952, []int{25, 50, 75, 100, 3, 6}),
	} {
		seconds = append(seconds, combin.Must(p.Difficulty(ctx)))
	}
	assert.IsIncreasing(t, seconds)
	assert.Less(t, slices.Max(seconds), 600.0)
	rapid.Check(t, func(t *rapid.T) {
		p, _ := anyPuzzle(t)
		score, err := p.Difficulty(ctx)
		if _, unsolved := p.Solve(ctx); errors.Is(unsolved, point24.ErrNoSolution) {
			require.ErrorIs(t, err, point24.ErrNoSolution)
			return
		}
		require.NoError(t, err)
		require.True(t, score >= 4 && score < 600, score)
	})
}
