package point24_test

import (
	"encoding/json"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

func TestCensusesByOtherRules(t *testing.T) {
	for _, c := range []struct {
		top             int
		rules           point24.Rules
		solvable, hands int
	}{
		{13, point24.Rules{Without: point24.Multiply | point24.Divide}, 220, 1820},
		{13, point24.Rules{Without: point24.Divide}, 1163, 1820},
		{10, point24.Rules{Power: true}, 586, 715},
		{9, point24.Rules{Join: true}, 437, 495},
	} {
		report := combin.Must(point24.Survey{Pool: upTo(c.top), Size: 4, Replace: true, Rules: c.rules}.Run(ctx))
		assert.Equal(t, c.hands, report.Hands())
		assert.Equal(t, c.solvable, combin.Must(report.For(24)).Solvable(), c.rules)
	}
	tickets := point24.Survey{Pool: span(0, 9), Size: 4, Replace: true, Targets: []int{10}, Rules: point24.Rules{InOrder: true}}
	tens := combin.Must(combin.Must(tickets.Run(ctx)).For(10))
	assert.Equal(t, 5878, tens.Solvable())
	assert.Equal(t, "2939/5000", tens.Prob().String())
}

func TestOneHundredFromTheDigitsInOrder(t *testing.T) {
	p := point24.New(upTo(9)...).WithTarget(100).WithRules(point24.Rules{Without: point24.Multiply | point24.Divide, Join: true, InOrder: true})
	solutions := combin.Must(p.Solutions(ctx))
	require.Len(t, solutions, 11)
	for _, e := range solutions {
		requireSolves(t, p, e)
		assert.NotContains(t, e.String(), "(")
	}
	assert.Equal(t, "123-45-67+89", solutions[0].String())
	assert.Equal(t, "123-45-67+89", combin.Must(p.Closest(ctx)).String())
	assert.Len(t, combin.Must(p.Solve(ctx)).Numbers(), 4)
}

// integers returns the values that are ints from low to high, ascending.
func integers(trees []tree, low, high int) (targets []int) {
	for _, t := range trees {
		n := t.value.Num()
		if t.value.IsInt() && n.IsInt64() && int64(low) <= n.Int64() && n.Int64() <= int64(high) {
			targets = append(targets, int(n.Int64()))
		}
	}
	slices.Sort(targets)
	return slices.Compact(targets)
}

func TestTargetsMatchPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, trees := anyPuzzle(t)
		low, high := anyNumber.Draw(t, "low"), anyNumber.Draw(t, "high")
		require.Equal(t, integers(trees, low, high), combin.Must(p.Targets(ctx, low, high)))
		require.Equal(t, integers(trees, math.MinInt, math.MaxInt), combin.Must(p.Targets(ctx, math.MinInt, math.MaxInt)))
	})
}

// Rapid draws some sets of operators rarely, so this takes each in turn.
func TestEverySetOfOperators(t *testing.T) {
	for ops := range point24.Ops(64) {
		rules := point24.Rules{Without: ops & allFour, Power: ops&16 != 0, Join: ops&32 != 0}
		if ops == allFour {
			continue // It leaves no operator.
		}
		for _, numbers := range [][]int{{1, 0, 3, 2}, {2, -1, 2, 5}, {7, 1, 4, 9}} {
			for _, rules.InOrder = range []bool{false, true} {
				p := point24.New(numbers...).WithRules(rules)
				targets := integers(slices.Collect(maps.Values(everyValue(numbers, p.Rules()))), -20, 40)
				for target := -20; target <= 40; target++ {
					_, err := p.WithTarget(target).Solve(ctx)
					require.Equal(t, slices.Contains(targets, target), err == nil, p.WithTarget(target))
				}
			}
		}
	}
}

// Five numbers and more are where estimates and tables come in.
func TestLongerHandsMatchPlainSearchByAnyRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		size := 5
		if rules.Power || rules.Join && !rules.InOrder {
			rules.InOrder = true
		} else if rules.InOrder {
			size = 6
		}
		kinds := rapid.SliceOfN(rapid.OneOf(anyNumber, rapid.IntRange(1000, 9999)), 3, 3).Draw(t, "kinds")
		numbers := rapid.SliceOfN(rapid.SampledFrom(kinds), size, size).Draw(t, "numbers")
		trees := slices.Collect(maps.Values(everyValue(numbers, rules)))
		p := point24.New(numbers...).WithRules(rules).WithTarget(anyNumber.Draw(t, "target"))
		all := integers(trees, math.MinInt, math.MaxInt)
		require.Equal(t, all, combin.Must(p.Targets(ctx, math.MinInt, math.MaxInt)))
		require.Equal(t, integers(trees, -5, 30), combin.Must(p.Targets(ctx, -5, 30)))
		if len(all) > 0 {
			solvable := p.WithTarget(rapid.SampledFrom(all).Draw(t, "solvable"))
			requireSolves(t, solvable, combin.Must(solvable.Solve(ctx)))
		}
		closest, err := p.Closest(ctx)
		if len(trees) == 0 {
			require.ErrorIs(t, err, point24.ErrNoSolution)
			return
		}
		require.NoError(t, err)
		value, _ := readBack(t, closest.String())
		require.Equal(t, distance(nearest(trees, p.Target()).value, p.Target()).String(), distance(value, p.Target()).String())
	})
}

// Hands too long for the plain search must at least find what was built from them.
func TestLongHandsFindAValueThatTheyMake(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, size := anyRules(t), 6
		if rules.InOrder {
			size = 8
		}
		number := rapid.OneOf(rapid.IntRange(-2, 9), rapid.IntRange(1, 99))
		if !rules.Power && !rules.Join {
			number, size = rapid.OneOf(number, rapid.IntRange(1000, 9999), rapid.IntRange(-99_999, 99_999)), size+1
		}
		numbers := rapid.SliceOfN(number, size, size).Draw(t, "numbers")
		var row []tree
		for _, n := range numbers {
			row = append(row, tree{value: big.NewRat(int64(n), 1)})
		}
		for len(row) > 1 {
			at := rapid.IntRange(0, len(row)-2).Draw(t, "at")
			steps := appendSteps(nil, row[at], row[at+1], rules)
			if len(steps) == 0 {
				return
			}
			row = slices.Replace(row, at, at+2, rapid.SampledFrom(steps).Draw(t, "step"))
		}
		for _, target := range integers(row, math.MinInt, math.MaxInt) {
			p := point24.New(numbers...).WithTarget(target).WithRules(rules)
			e, err := p.Solve(ctx)
			require.NoError(t, err, p)
			requireSolves(t, p, e)
		}
	})
}

// anyAttempt returns an expression on p's numbers, by laxer rules than p's.
func anyAttempt(t *rapid.T, p point24.Puzzle, anySubset bool) tree {
	lax := point24.Rules{AnySubset: anySubset, Without: p.Rules().Without &^ point24.Subtract, Power: p.Rules().Power, Join: p.Rules().Join, InOrder: rapid.Bool().Draw(t, "keeps order")}
	return rapid.SampledFrom(everyTree(p.Numbers(), lax)).Draw(t, "attempt")
}

func stepsOf(e point24.Expr, style func(point24.Step) string) string {
	var lines []string
	for _, s := range combin.Must(e.Steps()) {
		lines = append(lines, style(s))
	}
	if len(lines) == 0 {
		return e.String()
	}
	return strings.Join(lines, "\n")
}

func TestCheckAndCheckStepsMatchPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, trees := anyPuzzle(t)
		attempt := anyAttempt(t, p, rapid.Bool().Draw(t, "short"))
		p = p.WithTarget(int(attempt.value.Num().Int64()))
		e := combin.Must(point24.Parse(attempt.text))
		steps := stepsOf(e, rapid.SampledFrom([]func(point24.Step) string{point24.Step.String, point24.Step.Pretty}).Draw(t, "style"))
		right := slices.ContainsFunc(trees, func(x tree) bool { return x.text == attempt.text }) && distance(attempt.value, p.Target()).Sign() == 0

		_, err := p.Check(attempt.text)
		require.Equal(t, right, err == nil, "%v: %s: %v", p, attempt.text, err)
		worked, err := p.CheckSteps(steps)
		if right {
			require.NoError(t, err, "%v:\n%s", p, steps)
		}
		// The same steps may also be those of another expression.
		if err == nil {
			requireSolves(t, p, worked)
		}
	})
}

// holdsApart reports whether text has all the parts, with none inside another.
func holdsApart(text string, parts []string) bool {
	if len(parts) == 0 {
		return true
	}
	for i := range text {
		if strings.HasPrefix(text[i:], parts[0]) && holdsApart(text[:i]+"#"+text[i+len(parts[0]):], parts[1:]) {
			return true
		}
	}
	return false
}

func TestCompleteMatchesPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, trees := anyPuzzle(t)
		var texts []string
		var parts []point24.Expr
		for range rapid.IntRange(1, 2).Draw(t, "parts") {
			some := rapid.Permutation(p.Numbers()).Draw(t, "order")[:min(2, len(p.Numbers()))]
			text := anyAttempt(t, point24.New(some...).WithRules(p.Rules()), true).text
			texts, parts = append(texts, text), append(parts, combin.Must(point24.Parse(text)))
		}
		trees = slices.DeleteFunc(trees, func(x tree) bool { return !holdsApart(x.text, texts) })
		if len(trees) > 0 && rapid.IntRange(0, 3).Draw(t, "aim") > 0 {
			p = p.WithTarget(int(rapid.SampledFrom(trees).Draw(t, "goal").value.Num().Int64()))
		}
		trees = slices.DeleteFunc(trees, func(x tree) bool { return distance(x.value, p.Target()).Sign() != 0 })

		e, err := p.Complete(ctx, parts...)
		if len(trees) == 0 {
			require.ErrorIs(t, err, point24.ErrNoSolution)
			return
		}
		require.NoError(t, err)
		require.Len(t, e.Numbers(), nearest(trees, p.Target()).steps+1)
		require.True(t, slices.ContainsFunc(trees, func(x tree) bool { return combin.Must(point24.Parse(x.text)).String() == e.String() }), e)
	})
}

func TestCompleteSaysWhatIsWrongWithAPart(t *testing.T) {
	for part, want := range map[string]error{
		"8/5": point24.ErrWrongNumbers, "8/(3-3)": point24.ErrDivideByZero, "8/3": point24.ErrRuleBroken, "8^3": point24.ErrRuleBroken,
	} {
		_, err := point24.New(3, 3, 8, 8).WithRules(point24.Rules{WholeSteps: true}).Complete(ctx, combin.Must(point24.Parse(part)))
		require.ErrorIs(t, err, want)
		require.ErrorIs(t, err, point24.ErrNoSolution)
	}
	_, err := point24.New(24).Complete(ctx, point24.Expr{})
	require.ErrorIs(t, err, point24.ErrInvalid)

	nine := point24.New(upTo(9)...)
	requireSolves(t, nine, combin.Must(nine.Complete(ctx, combin.Must(point24.Parse("9/7")))))
	_, err = nine.Complete(ctx, combin.Must(point24.Parse("9")))
	require.ErrorIs(t, err, point24.ErrTooLarge)
}

func TestLimitsByRules(t *testing.T) {
	for _, c := range []struct {
		rules point24.Rules
		most  int
	}{
		{point24.Rules{Without: point24.Subtract | point24.Multiply | point24.Divide, Join: true}, 8},
		{point24.Rules{Without: point24.Subtract | point24.Multiply | point24.Divide, Power: true}, 7},
		{point24.Rules{InOrder: true}, 10},
		{point24.Rules{Without: point24.Subtract | point24.Multiply | point24.Divide, Power: true, InOrder: true}, 9},
	} {
		threes := func(n int) point24.Puzzle {
			return point24.New(slices.Repeat([]int{3}, n)...).WithTarget(3 * n).WithRules(c.rules)
		}
		requireSolves(t, threes(c.most), combin.Must(threes(c.most).Solve(ctx)))
		assert.Equal(t, []int{3 * (c.most - 1)}, combin.Must(threes(c.most-1).Targets(ctx, 3*(c.most-1), 3*(c.most-1))))
		_, err := threes(c.most + 1).Solve(ctx)
		require.ErrorIs(t, err, point24.ErrTooLarge)
		_, err = threes(c.most).Solutions(ctx)
		require.ErrorIs(t, err, point24.ErrTooLarge)
	}
}

func TestUnknownOperatorsAndNoneAreInvalid(t *testing.T) {
	for _, without := range []point24.Ops{point24.Divide | 16, allFour} {
		rules := point24.Rules{Without: without}
		p := point24.New(12, 12).WithRules(rules)
		errorOf := func(_ point24.Expr, err error) error { return err }
		_, surveyErr := point24.Survey{Pool: upTo(4), Size: 4, Rules: rules}.Run(ctx)
		_, jsonErr := json.Marshal(p)
		_, textErr := point24.ParsePuzzle(p.String())
		for _, err := range []error{errorOf(p.Solve(ctx)), errorOf(p.Check("12+12")), errorOf(p.CheckSteps("12+12=24")), surveyErr, jsonErr, textErr} {
			assert.ErrorIs(t, err, point24.ErrInvalid)
		}
	}
}

func TestStoredRules(t *testing.T) {
	for want, rules := range map[string]point24.Rules{
		"24 from 4 6":            {},
		"24 from 4 6 with power": {Power: true},
		"24 from 4 6 with in-order, no-multiply, no-divide, join": {Without: point24.Multiply | point24.Divide, Join: true, InOrder: true},
	} {
		assert.Equal(t, want, point24.New(4, 6).WithRules(rules).String())
	}
	stored := combin.Must(json.Marshal(point24.New(4, 6).WithRules(point24.Rules{})))
	assert.JSONEq(t, `{"version":1,"numbers":[4,6],"target":24}`, string(stored))
}

func TestCheckStepsOnLongTexts(t *testing.T) {
	p := point24.New(randomCards(20_000)...)
	_, err := p.CheckSteps(stepsOf(combin.Must(p.Solve(ctx)), point24.Step.String))
	require.NoError(t, err)

	_, err = p.CheckSteps("1 + 1 = " + strings.Repeat("2", 1<<20))
	require.ErrorIs(t, err, point24.ErrTooLarge)
	_, err = p.CheckSteps("1 + 1 = " + strings.Repeat("2", 1000))
	require.ErrorContains(t, err, "22…")
	_, err = p.CheckSteps("1 + 1 = 2")
	require.ErrorContains(t, err, "with 2, 1, 1, 1, ")
	require.ErrorContains(t, err, "1 and 19983 more left")
}
