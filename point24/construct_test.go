package point24_test

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

// wholeCensus reports whether to run the longest enumerations whole, as CI does.
func wholeCensus() bool { return os.Getenv("RECKON_CENSUS") != "" }

func TestNineCardCensusOfConstruct(t *testing.T) {
	t.Parallel()
	all := hands(9)
	require.Len(t, all, 293_930)
	for i, hand := range all {
		if !wholeCensus() && i%50 != 0 {
			continue
		}
		requireConstructs(t, hand)
	}
}

// requireConstructs works through the solution for a sorted hand.
func requireConstructs(t *testing.T, hand []int) {
	t.Helper()
	e := combin.Must(point24.Construct(hand))
	value, numbers := readBack(t, e.String())
	slices.Sort(numbers)
	if value.RatString() != "24" || !slices.Equal(hand, numbers) {
		t.Fatalf("%v: made %v from %v", hand, value, numbers)
	}
	for _, s := range combin.Must(e.Steps()) {
		if result := s.Result(); !result.IsInt() || result.Sign() <= 0 {
			t.Fatalf("%v: %v has the step %v", hand, e, s)
		}
	}
}

var positiveWholeSteps = point24.Rules{WholeSteps: true, NonNegativeSteps: true, PositiveSteps: true}

// With the stalls below, this is the proof's last case for any number of cards.
func TestEveryEndingNeedsOnlyPositiveWholeSteps(t *testing.T) {
	var unsolvable [][]int
	for _, rest := range hands(3) {
		if _, err := point24.New(append(rest, 1, 1, 1)...).WithRules(positiveWholeSteps).Solve(ctx); err != nil {
			unsolvable = append(unsolvable, rest)
		}
	}
	assert.Equal(t, [][]int{{1, 1, 1}, {1, 1, 2}, {1, 1, 3}, {1, 2, 2}}, unsolvable)
}

// Step 1 uses two cards for each one, so ten cards can stall it as well.
func TestConstructOnEveryStall(t *testing.T) {
	stalls := 0
	for size := 5; size <= 6; size++ {
		for rest := range combin.Must(combin.Combinations(13-size, size)).All() {
			hand := []int{1, 1}
			for i, n := range rest {
				hand = append(hand, 2+n+i) // no two are neighbours
			}
			stalled := point24.New(hand...).WithRules(positiveWholeSteps)
			requireSolves(t, stalled, combin.Must(stalled.Solve(ctx)))
			hand = append(hand[2:], hand[2], hand[2], hand[3], hand[3])
			requireConstructs(t, slices.Sorted(slices.Values(hand)))
			stalls++
		}
	}
	assert.Equal(t, 63, stalls)
}

func TestConstructOnLongHands(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		low := rapid.IntRange(1, 13).Draw(t, "low")
		cards := rapid.SliceOfN(rapid.IntRange(low, rapid.IntRange(low, 13).Draw(t, "high")), 10, 200).Draw(t, "cards")
		rules := point24.Rules{
			WholeSteps: rapid.Bool().Draw(t, "whole"), NonNegativeSteps: rapid.Bool().Draw(t, "non-negative"), PositiveSteps: rapid.Bool().Draw(t, "positive"),
		}
		p := point24.New(cards...).WithRules(rules)
		requireSolves(t, p.WithRules(positiveWholeSteps), combin.Must(p.Solve(ctx)))
	})
	for card := 1; card <= 13; card++ {
		for size := 9; size <= 200; size++ {
			cards := slices.Repeat([]int{card}, size)
			value, numbers := readBack(t, combin.Must(point24.Construct(cards)).String())
			require.Equal(t, "24", value.RatString())
			require.Equal(t, cards, numbers)
		}
	}
}

func TestConstructOnAMillionCards(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	t.Parallel()
	for _, cards := range [][]int{randomCards(1e6), slices.Repeat([]int{7}, 1e6)} {
		e := combin.Must(point24.Construct(cards))
		assert.Equal(t, "24", combin.Must(e.Value()).RatString())
		back, err := point24.New(cards...).Check(e.LaTeX())
		require.NoError(t, err)
		assert.True(t, back.Same(e))
	}
}

func TestLongHandsAreSurveyedUnderRulesOnSteps(t *testing.T) {
	report := combin.Must(point24.Survey{Pool: upTo(3), Size: 9, Replace: true, Rules: positiveWholeSteps}.Run(ctx))
	assert.Equal(t, 55, combin.Must(report.For(24)).Solvable())
}

func TestEightOnesFail(t *testing.T) {
	_, err := point24.New(slices.Repeat([]int{1}, 8)...).Solve(ctx)
	require.ErrorIs(t, err, point24.ErrNoSolution)
}

func TestConstructRefusals(t *testing.T) {
	for _, cards := range [][]int{nil, upTo(8), upTo(14), span(0, 9)} {
		_, err := point24.Construct(cards)
		require.ErrorIs(t, err, point24.ErrInvalid)
	}
	_, err := point24.Construct(slices.Repeat([]int{1}, 1<<21+1))
	require.ErrorIs(t, err, point24.ErrTooLarge)
	_, err = point24.New(upTo(9)...).WithRules(point24.Rules{Without: point24.Divide}).Solve(ctx)
	require.ErrorIs(t, err, point24.ErrTooLarge)
}
