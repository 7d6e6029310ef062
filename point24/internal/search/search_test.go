package search

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/halt"
	"github.com/reckon/reckon/point24/internal/subset"
)

// Each layer is tested against the tables, and those against a known count.

func dealt(t *testing.T, numbers []int, rules arith.Rules) *searcher {
	t.Helper()
	s := &searcher{puzzle: Puzzle{Target: -1, Rules: rules}}
	s.watch = halt.On(t.Context())
	s.start(numbers, nil)
	return s
}

// Numbers with no relation among them make as many values as unknowns do, which
// is sequence A140606 of the OEIS.
func TestTablesHoldEveryValueOnce(t *testing.T) {
	s := dealt(t, []int{101, 1009, 5003, 7919, 9973}, arith.Rules{})
	for i, want := range []int{1, 6, 68, 1170} {
		assert.Len(t, s.values(subset.All(i+1)), want)
	}
	var streamed valueSet
	s.each(s.all(), func(v arith.Num) bool {
		streamed.add(v)
		return true
	})
	assert.Len(t, streamed.values, 27142)
}

var hands = []struct {
	numbers []int
	rules   arith.Rules
}{
	{[]int{2, 3, 7, 11, 13}, arith.Rules{}},
	{[]int{-5, 0, 3, 3, 8}, arith.Rules{}},
	{[]int{1, 9998, 9999, 9999, 10_000}, arith.Rules{NonNegativeSteps: true}},
	{[]int{-1, 2, math.MaxInt - 1, math.MaxInt, math.MaxInt}, arith.Rules{Ops: arith.Subtracting | arith.Dividing}},
	{[]int{4, -7, 0, 9, 2}, arith.Rules{InOrder: true, WholeSteps: true}},
}

func TestAnEstimateNeverRulesOutAValue(t *testing.T) {
	for _, h := range hands {
		s := dealt(t, h.numbers, h.rules)
		for _, v := range dealt(t, h.numbers, h.rules).values(s.all()) {
			if !s.mayBeNear(s.all(), v) {
				t.Fatalf("%v makes %v", h.numbers, v.Rat())
			}
		}
		assert.NotNil(t, s.estimates[s.all()].sketch, "the questions were enough to earn a sketch")
		assert.False(t, s.mayBeNear(s.all(), arith.Div.Apply(arith.Int(987_654_321), arith.Int(1_000_003))))
	}
}

func TestWithinVisitsJustTheValuesOfTheHand(t *testing.T) {
	for _, h := range hands {
		s := dealt(t, h.numbers, h.rules)
		all := dealt(t, h.numbers, h.rules).filled(s.all())
		for _, w := range []window{{-1, 1}, {0, 0}, {23, 25}, {-300, -0.5}, {1e6, math.Inf(1)}} {
			var visited valueSet
			s.within(s.all(), w, func(v arith.Num) bool {
				visited.add(v)
				return all.index(v, v.Key()) >= 0 || assert.Fail(t, "no such value", "%v: %v", h.numbers, v.Rat())
			})
			missed := slices.IndexFunc(all.values, func(v arith.Num) bool { return w.holds(v.Float()) && visited.index(v, v.Key()) < 0 })
			require.Negative(t, missed, "%v in %v", h.numbers, w)
		}
	}
}

// evaluate returns the value of tokens, and their numbers.
func evaluate(tokens []arith.Token) (value arith.Num, numbers []int) {
	var stack []arith.Num
	for _, t := range tokens {
		if top := len(stack) - 2; t.Op == arith.Leaf {
			stack, numbers = append(stack, arith.Int(t.Number)), append(numbers, t.Number)
		} else {
			stack = append(stack[:top], t.Op.Apply(stack[top], stack[top+1]))
		}
	}
	return stack[0], numbers
}

func TestTheFinderWritesOutAnyValueOfLargeNumbers(t *testing.T) {
	numbers := []int{2311, 3137, 4177, 5323, 6733, 7919}
	rapid.Check(t, func(r *rapid.T) {
		var tokens []arith.Token
		for i, n := range rapid.Permutation(numbers).Draw(r, "order") {
			tokens = append(tokens, arith.Token{Number: n})
			// Each step waits or not, which gives many bracketings.
			for len(tokens) < 2*i+1 && (i == len(numbers)-1 || rapid.Bool().Draw(r, "step")) {
				tokens = append(tokens, arith.Token{Op: rapid.SampledFrom(arith.Moves[:4]).Draw(r, "move").Op})
			}
		}
		want, _ := evaluate(tokens)
		s := dealt(t, numbers, arith.Rules{})
		require.True(r, s.makes(s.all(), want))
		require.True(r, s.large)
		got, used := evaluate(s.appendExpression(nil, s.all(), want))
		require.True(r, got.Equal(want))
		require.ElementsMatch(r, numbers, used)
	})
}

func TestTheExplorerSharesNodes(t *testing.T) {
	s := dealt(t, []int{2, 3, 4}, arith.Rules{NonNegativeSteps: true})
	s.addRoot(s.all(), arith.Int(24))
	var values []float64
	for _, node := range s.graph.Nodes {
		values = append(values, node.Value.Float())
	}
	assert.ElementsMatch(t, []float64{2, 3, 4, 6, 8, 12, 24}, values)
	assert.Len(t, s.graph.Steps, 6)
}

func TestSelections(t *testing.T) {
	for want, p := range map[string]Puzzle{
		"[123][1 23][12 3][1 2 3]":      {Numbers: []int{1, 2, 3}, Rules: arith.Rules{Ops: arith.Joining, InOrder: true}},
		"[101][110][0 11][1 10][0 1 1]": {Numbers: []int{0, 1, 1}, Rules: arith.Rules{Ops: arith.Joining}},
		"[2][21][1][2 1]":               {Numbers: []int{2, 1}, Rules: arith.Rules{Ops: arith.Joining, InOrder: true, AnySubset: true}},
		"[2][-1][2 2][-1 2][-1 2 2]":    {Numbers: []int{2, -1, 2}, Rules: arith.Rules{AnySubset: true}},
	} {
		watch, got := halt.On(t.Context()), ""
		selections(&watch, p.Numbers, p.Rules, func(numbers []int) bool {
			got += fmt.Sprint(numbers)
			return true
		})
		assert.Equal(t, want, got)
	}
}

func TestTheQuartetExplorerLosesNoSolution(t *testing.T) {
	number := rapid.OneOf(rapid.IntRange(1, 4), rapid.IntRange(1, 13), rapid.IntRange(quartetLimit-4, quartetLimit-1))
	rapid.Check(t, func(r *rapid.T) {
		numbers := rapid.SliceOfN(number, 4, 4).Draw(r, "numbers")
		for _, target := range append([]int{1, 2, 3, 4, 6, 12, 24}, numbers...) {
			p := Puzzle{Numbers: numbers, Target: target}
			require.True(r, isPositiveQuartet(p))
			got, err := Solutions(t.Context(), p)
			require.NoError(r, err)
			s := open(t.Context(), p)
			s.addRoots(4, arith.Int(target))
			want, err := s.reader.Distinct(&s.watch, &s.graph, math.MaxInt)
			s.close()
			require.NoError(r, err)
			require.Len(r, got, len(want))
			for _, tokens := range got {
				value, used := evaluate(tokens)
				require.True(r, value.Equal(arith.Int(target)))
				require.ElementsMatch(r, numbers, used)
			}
		}
	})
}
