package point24_test

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/refdata"
	"github.com/reckon/reckon/point24"
)

// Integers of every kind: cards, zero, negative, and at each edge of the
// machine-word path.
var anyNumber = rapid.OneOf(
	rapid.IntRange(1, 13), rapid.IntRange(0, 3), rapid.IntRange(-4, 4),
	rapid.Custom(func(t *rapid.T) int {
		shift := rapid.SampledFrom([]int{0, 10, 11, 12, 31, 32, 37, 38, 47}).Draw(t, "shift")
		edge := rapid.SampledFrom([]int{math.MaxInt, math.MinInt}).Draw(t, "edge") >> shift
		return edge ^ rapid.IntRange(0, 1).Draw(t, "near")
	}),
)

func anyRules(t *rapid.T) point24.Rules {
	on := rapid.SampledFrom([]bool{false, false, true})
	r := point24.Rules{
		AnySubset: on.Draw(t, "subset"), WholeSteps: on.Draw(t, "whole"),
		NonNegativeSteps: on.Draw(t, "non-negative"), PositiveSteps: on.Draw(t, "positive"),
		InOrder: on.Draw(t, "in order"), Power: on.Draw(t, "power"), Join: on.Draw(t, "join"),
	}
	if on.Draw(t, "fewer operators") {
		r.Without = point24.Ops(rapid.IntRange(1, int(allFour)).Draw(t, "without"))
		r.Power = r.Power || r.Without == allFour && !r.Join
	}
	return r
}

const allFour = point24.Add | point24.Subtract | point24.Multiply | point24.Divide

// anyPuzzle often aims at a value that its numbers can make.
func anyPuzzle(t *rapid.T) (point24.Puzzle, []tree) {
	numbers, rules := rapid.SliceOfN(anyNumber, 1, 4).Draw(t, "numbers"), anyRules(t)
	if rapid.Bool().Draw(t, "four") {
		numbers = rapid.SliceOfN(rapid.IntRange(rapid.IntRange(-2, 1).Draw(t, "least"), 6), 4, 4).Draw(t, "cards")
	}
	target, trees := anyNumber.Draw(t, "target"), everyTree(numbers, rules)
	if len(trees) > 0 && rapid.Bool().Draw(t, "aim") {
		target = int(rapid.SampledFrom(trees).Draw(t, "tree").value.Num().Int64())
	}
	return point24.New(numbers...).WithTarget(target).WithRules(rules), trees
}

func distance(v *big.Rat, target int) *big.Rat {
	d := new(big.Rat).Sub(v, big.NewRat(int64(target), 1))
	return d.Abs(d)
}

func nearest(trees []tree, target int) tree {
	return slices.MinFunc(trees, func(a, b tree) int {
		if order := distance(a.value, target).Cmp(distance(b.value, target)); order != 0 {
			return order
		}
		return a.steps - b.steps
	})
}

func requireSolves(t require.TestingT, p point24.Puzzle, e point24.Expr) {
	value, numbers := readBack(t, e.String())
	require.Zero(t, distance(value, p.Target()).Sign(), "%v: %v", p, e)
	if !p.Rules().AnySubset && !p.Rules().Join {
		require.ElementsMatch(t, p.Numbers(), numbers)
	}
	_, err := p.Check(e.String())
	require.NoError(t, err, "%v: %v", p, e)
}

func TestSolveAndClosestMatchPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, trees := anyPuzzle(t)
		solved, solveErr := p.Solve(ctx)
		closest, closestErr := p.Closest(ctx)
		if len(trees) == 0 {
			require.ErrorIs(t, solveErr, point24.ErrNoSolution)
			require.ErrorIs(t, closestErr, point24.ErrNoSolution)
			return
		}
		best := nearest(trees, p.Target())
		require.NoError(t, closestErr)
		value, used := readBack(t, closest.String())
		require.Equal(t, distance(best.value, p.Target()).String(), distance(value, p.Target()).String())
		require.Len(t, used, best.steps+1)
		if distance(value, p.Target()).Sign() != 0 {
			require.ErrorIs(t, solveErr, point24.ErrNoSolution)
			_, err := p.Check(closest.String())
			require.ErrorIs(t, err, point24.ErrWrongValue)
			return
		}
		require.NoError(t, solveErr)
		requireSolves(t, p, solved)
		whole := p.Rules()
		whole.WholeSteps = true
		if trees := everyTree(p.Numbers(), whole); slices.Contains(integers(trees, math.MinInt, math.MaxInt), p.Target()) {
			requireSolves(t, p.WithRules(whole), solved)
			best = nearest(trees, p.Target())
		}
		require.Len(t, solved.Numbers(), best.steps+1)
		require.Equal(t, combin.Must(p.Solutions(ctx))[0].String(), closest.String())
	})
}

func TestEveryPlainSolutionIsSameAsOneOfSolutions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, trees := anyPuzzle(t)
		solutions := combin.Must(p.Solutions(ctx))
		for i, e := range solutions {
			requireSolves(t, p, e)
			requireRoundTrips(t, e)
			require.False(t, slices.ContainsFunc(solutions[:i], e.Same), "%v is listed twice", e)
			require.GreaterOrEqual(t, len(e.Numbers()), len(solutions[max(i-1, 0)].Numbers()))
		}
		for _, plain := range trees {
			if distance(plain.value, p.Target()).Sign() == 0 {
				require.True(t, slices.ContainsFunc(solutions, combin.Must(point24.Parse(plain.text)).Same), "%v misses %s", p, plain.text)
			}
		}
	})
}

// Larger hands are where sets get their tables in mid-search.
func TestLargerHandsMatchPlainSearch(t *testing.T) {
	for _, c := range []struct {
		numbers []int
		rules   point24.Rules
	}{
		{[]int{2, 3, 7, 11, 13}, point24.Rules{}},
		{[]int{-5, 0, 3, 3, 8}, point24.Rules{}},
		{[]int{-9, -2, 4, 7, math.MaxInt}, point24.Rules{NonNegativeSteps: true}},
		{[]int{1, 1, 2, 2, 5, 9}, point24.Rules{}},
		{[]int{-3, 1, 1, 2, 2, 2, 5}, point24.Rules{WholeSteps: true}},
		{[]int{1, 1, 1, 2, 2, 2, 3, 3}, point24.Rules{WholeSteps: true, PositiveSteps: true}},
	} {
		values := everyValue(c.numbers, c.rules)
		for target := -40; target < 400; target += 3 {
			p := point24.New(c.numbers...).WithRules(c.rules).WithTarget(target)
			e, err := p.Solve(ctx)
			if _, solvable := values[big.NewInt(int64(target)).String()]; solvable {
				require.NoError(t, err, p)
				requireSolves(t, p, e)
			} else {
				require.ErrorIs(t, err, point24.ErrNoSolution, p)
			}
		}
	}
}

// Four numbers under the classic rules have a search of their own, up to 2047.
func TestFourNumbersMatchPlainSearch(t *testing.T) {
	number := rapid.OneOf(rapid.IntRange(0, 3), rapid.IntRange(0, 13), rapid.IntRange(2044, 2048), rapid.IntRange(0, 1<<17))
	rapid.Check(t, func(t *rapid.T) {
		numbers := rapid.SliceOfN(number, 4, 4).Draw(t, "numbers")
		values := everyValue(numbers, point24.Rules{})
		for _, from := range []int{-2, 2000} {
			for target := from; target < from+60; target++ {
				p := point24.New(numbers...).WithTarget(target)
				e, err := p.Solve(ctx)
				if _, solvable := values[strconv.Itoa(target)]; solvable {
					require.NoError(t, err, p)
					requireSolves(t, p, e)
				} else {
					require.ErrorIs(t, err, point24.ErrNoSolution, p)
				}
			}
		}
	})
}

func TestProductsDoNotWrapAround(t *testing.T) {
	for _, numbers := range [][]int{{1 << 10, 1 << 13, 1 << 17, 1 << 24}, {1 << 12, 1 << 15, 1 << 18, 1 << 19}} { // each product is 2⁶⁴
		_, err := point24.New(numbers...).WithTarget(0).Solve(ctx)
		assert.ErrorIs(t, err, point24.ErrNoSolution, numbers)
	}
}

func TestSolveUsesAFractionOnlyIfItMust(t *testing.T) {
	for _, c := range []struct{ size, every, target int }{{4, 1, 24}, {5, 7, 24}, {5, 23, 331}, {6, 41, 24}, {6, 401, 997}} {
		fractions := 0
		for some := range slices.Chunk(hands(c.size), c.every) {
			p := point24.New(some[0]...).WithTarget(c.target)
			e, err := p.Solve(ctx)
			if err == nil && slices.ContainsFunc(combin.Must(e.Steps()), func(s point24.Step) bool { return !s.Result().IsInt() }) {
				fractions++
				_, err := p.WithRules(point24.Rules{WholeSteps: true}).Solve(ctx)
				require.ErrorIs(t, err, point24.ErrNoSolution, "%v: %v", p, e)
			}
		}
		if c.size == 4 {
			assert.Equal(t, 1362-1346, fractions)
		}
	}
}

func TestHardHands(t *testing.T) {
	for hand, want := range map[string]string{
		"1 3 4 6": "6/(1-3/4)", "1 5 5 5": "(5-1/5)*5", "1 6 6 8": "6/(1-6/8)", "3 3 7 7": "(3/7+3)*7",
		"3 3 8 8": "8/(3-8/3)", "4 4 7 7": "(4-4/7)*7", "1 1 1 11 13": "13*1*1*1+11",
	} {
		p := combin.Must(point24.ParsePuzzle(hand))
		requireSolves(t, p, combin.Must(p.Solve(ctx)))
		assert.True(t, combin.Must(p.Closest(ctx)).Same(combin.Must(point24.Parse(want))), hand)
	}
}

func TestDistinctSolutionCounts(t *testing.T) {
	byCount, byTop := make([]int, 12), map[int]int{}
	for _, hand := range hands(4) {
		count := len(combin.Must(point24.New(hand...).Solutions(ctx)))
		byCount[count]++
		for _, top := range []int{9, 10, 13} {
			if hand[3] <= top {
				byTop[top] += count
			}
		}
	}
	assert.Equal(t, []int{458, 515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1}, byCount)
	assert.Equal(t, map[int]int{9: 995, 10: 1343, 13: 3017}, byTop)
}

func TestPublishedSolutions(t *testing.T) {
	rows := refdata.Rows(t, "24-solutions.tsv")
	require.Len(t, rows, 1362)
	for _, row := range rows {
		p := combin.Must(point24.ParsePuzzle(row[0]))
		ours := combin.Must(p.Solutions(ctx))
		require.Len(t, ours, len(row)-1, row[0])
		for _, listed := range row[1:] {
			left := slices.DeleteFunc(slices.Clone(ours), combin.Must(p.Check(listed)).Same)
			require.Len(t, left, len(ours)-1, listed)
			ours = left
		}
	}
}

func TestSame(t *testing.T) {
	classes := []string{
		"4*6  6*4  4*6*1  4*6/1  4*6+0  4*6+5-5  4*6*7/7  4*(6+1-1)  4*6*(3-2)  4/(1/6)  (-4)*(-6)  4*6+0*9  4*6-(5-5)/3",
		"(13-9)*(12-6)  (9-13)*(6-12)  (12-6)*(13-9)",
		"20+(7-3)  20-(3-7)  7+20-3  20+7+(-3)",
		"(9-8)*1+7  1+7", "9-8+7  (9-8+7)*1",
		"2+2", "2*2", "4-2", "4/2", "2-4", "(5+1)*(5-1)", "5*5-1", "24",
		"0  3-3  0*1", "0*5  5*0  0*(-5)", "1+2-3  3-2-1", "1/0", "2/0",
	}
	for i, class := range classes {
		for j, other := range classes {
			for a := range strings.SplitSeq(class, "  ") {
				for b := range strings.SplitSeq(other, "  ") {
					assert.Equal(t, i == j, combin.Must(point24.Parse(a)).Same(combin.Must(point24.Parse(b))), "%s and %s", a, b)
				}
			}
		}
	}
}

func TestSimplestFormComesFirst(t *testing.T) {
	for puzzle, want := range map[string]string{
		"1 2 3 4": "4*3*2*1", "6 6 6 6": "6+6+6+6", "1 1 4 6": "6*4*1*1",
		"24 from 4 6 24 with any-subset": "24", "-2 from 3 5": "3-5",
	} {
		first := combin.Must(combin.Must(point24.ParsePuzzle(puzzle)).Solutions(ctx))[0]
		assert.Equal(t, want, first.String())
	}
}

func TestSearchRefusals(t *testing.T) {
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	for most, search := range map[int][]func(point24.Puzzle, context.Context) error{
		8: {func(p point24.Puzzle, ctx context.Context) error { _, err := p.Solve(ctx); return err }},
		7: {
			func(p point24.Puzzle, ctx context.Context) error { _, err := p.Solutions(ctx); return err },
			func(p point24.Puzzle, ctx context.Context) error { _, err := p.Closest(ctx); return err },
			func(p point24.Puzzle, ctx context.Context) error { _, err := p.Difficulty(ctx); return err },
		},
	} {
		for _, run := range search {
			require.ErrorIs(t, run(point24.New(), ctx), point24.ErrInvalid)
			require.ErrorIs(t, run(point24.New(24), nil), point24.ErrInvalid)
			require.ErrorIs(t, run(point24.New(24), cancelled), context.Canceled)
			require.NoError(t, run(point24.New(slices.Repeat([]int{3}, most)...).WithTarget(3*most), ctx))
			require.ErrorIs(t, run(point24.New(upTo(most+1)...).WithTarget(25), ctx), point24.ErrTooLarge)
		}
	}
}

func TestFirstStepIsWorthAHint(t *testing.T) {
	for _, hand := range hands(4) {
		if e, err := point24.New(hand...).Closest(ctx); err == nil {
			first := combin.Must(e.Steps())[0]
			assert.NotRegexp(t, `[*/] 1 =`, first.String(), e)
		}
	}
}
