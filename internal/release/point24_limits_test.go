package release_test

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

var joining = point24.Rules{Join: true}

func point24Limits(ctx context.Context) []limit {
	return slices.Concat(searchLimits(ctx), workingLimits("CheckSteps", func(p point24.Puzzle, text string) error {
		return errorOf(p.CheckSteps(text))
	}), workingLimits("Parts", func(p point24.Puzzle, text string) error {
		return errorOf(p.Parts(text))
	}), []limit{
		{"Solve with joining", 8, 9, func(n int) error {
			return expecting(point24.ErrNoSolution, errorOf(point24.New(span(1, n)...).WithTarget(1_987_654_323).WithRules(joining).Solve(ctx)))
		}},
		// The numbers 1, 11, 111… can be joined in very many ways, and none gives the 4.
		{"Check of joined digits", 20, 21, func(n int) error {
			longest := strings.Repeat("1", len(strconv.Itoa(math.MaxInt))-1)
			numbers := make([]int, n)
			for i := range numbers {
				numbers[i] = combin.Must(strconv.Atoi(longest[i%len(longest):]))
			}
			return expecting(point24.ErrWrongNumbers, errorOf(point24.New(numbers...).WithRules(joining).Check(strings.Repeat(longest+"+", 8)+"4")))
		}},
	})
}

// searchLimits has puzzles with no solution, so that each search tries everything.
// Solutions and Difficulty work hardest where there are many, so they aim at 24.
func searchLimits(ctx context.Context) (all []limit) {
	primes := []int{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31}
	for _, c := range []struct {
		name  string
		rules point24.Rules
		most  int64 // that Solve takes
	}{
		{"", point24.Rules{}, 8},
		{" in order", point24.Rules{InOrder: true}, 10},
		{" with powers", point24.Rules{Power: true}, 7},
		{" in order with powers", point24.Rules{Power: true, InOrder: true}, 9},
	} {
		puzzle := func(n int) point24.Puzzle {
			return point24.New(primes[:n]...).WithTarget(1_987_654_323).WithRules(c.rules)
		}
		all = append(all, []limit{
			{"Complete" + c.name, c.most, c.most + 1, func(n int) error {
				return expecting(point24.ErrNoSolution, errorOf(puzzle(n).Complete(ctx, combin.Must(point24.Parse("2")))))
			}},
			{"Targets" + c.name, c.most - 1, c.most, func(n int) error { return errorOf(puzzle(n).Targets(ctx, 1, 1000)) }},
			{"Difficulty" + c.name, c.most - 1, c.most, func(n int) error { return errorOf(puzzle(n).WithTarget(24).Difficulty(ctx)) }},
		}...)
		if c.name == "" {
			continue // The rest are among the limits of the classic game.
		}
		all = append(all, []limit{
			{"Solve" + c.name, c.most, c.most + 1, func(n int) error { return expecting(point24.ErrNoSolution, errorOf(puzzle(n).Solve(ctx))) }},
			{"Solutions" + c.name, c.most - 1, c.most, func(n int) error { return errorOf(puzzle(n).WithTarget(24).Solutions(ctx)) }},
			{"Closest" + c.name, c.most - 1, c.most, func(n int) error { return errorOf(puzzle(n).Closest(ctx)) }},
		}...)
	}
	return all
}

// This limit can only be passed by doing its work, which takes seconds.
const waysToMatch = " ways to match"

// workingLimits has the limits that CheckSteps and Parts share.
func workingLimits(name string, read func(point24.Puzzle, string) error) []limit {
	ones := func(n int, rules point24.Rules) point24.Puzzle {
		return point24.New(slices.Repeat([]int{1}, n)...).WithTarget(1).WithRules(rules)
	}
	chain := func(rules point24.Rules) func(int) error {
		return func(n int) error { return read(ones(n, rules), strings.Repeat("1*1=1\n", n-1)) }
	}
	return []limit{
		{name + " bytes", 64 << 20, 64<<20 + 1, func(n int) error {
			const line = "1 * 1 = 1 (the rest are all 1s).\n" // At this length, the numbers are near their limit too.
			text, lines := new(strings.Builder), n/len(line)
			text.Grow(n)
			for range lines {
				text.WriteString(line)
			}
			text.WriteString(strings.Repeat(" ", n%len(line)))
			return read(ones(lines+1, point24.Rules{}), text.String())
		}},
		{name + " numbers", 1 << 21, 1<<21 + 1, func(n int) error { return read(ones(n, point24.Rules{AnySubset: true}), "1*1=1") }},
		{name + " digits", 1 << 14, 1<<14 + 1, func(n int) error {
			long := strings.Repeat("123456789", n)[:n]
			one := long + "/" + long
			lines := 64 << 20 / (3*len(one) + len(" *  = \n"))
			return read(ones(lines+1, point24.Rules{}), strings.Repeat(one+" * "+one+" = "+one+"\n", lines))
		}},
		{name + " numbers in order", 20, 21, chain(point24.Rules{InOrder: true})},
		{name + " numbers with joining", 20, 21, chain(joining)},
		// Every way to pair the ones is tried, since none brings the 2 and the 3 together.
		{name + waysToMatch, 7, 8, func(n int) error {
			p := point24.New(slices.Concat([]int{2}, slices.Repeat([]int{1}, 18), []int{3})...).WithRules(point24.Rules{InOrder: true})
			return expecting(point24.ErrRuleBroken, read(p, strings.Repeat("1*1=1\n", n)+"2*3=6"))
		}},
	}
}

func isRefusedSlowly(l limit) bool { return strings.HasSuffix(l.name, waysToMatch) }

func TestPoint24WorkPastALimitIsRefusedBeforeItIsDone(t *testing.T) {
	checkWorkPast(t, slices.DeleteFunc(point24Limits(t.Context()), isRefusedSlowly), 128<<20)
}

func TestPoint24WorkUnderALimitFinishes(t *testing.T) {
	skipUnlessLimits(t)
	all := point24Limits(t.Context())
	checkWorkUnder(t, all)
	for _, l := range all {
		if isRefusedSlowly(l) {
			t.Run("too many for "+l.name, func(t *testing.T) {
				keepToAGigabyte(t)
				require.ErrorIs(t, l.work(int(l.over)), point24.ErrTooLarge)
			})
		}
	}
}
