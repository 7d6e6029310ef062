package release_test

import (
	"bytes"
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

var longestRepunit = strings.Repeat("1", len(strconv.Itoa(math.MaxInt))-1)

// repunits returns a puzzle of so many of the numbers 1, 11, 111…, which may be joined.
func repunits(n int) point24.Puzzle {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = combin.Must(strconv.Atoi(longestRepunit[len(longestRepunit)-1-i%10%len(longestRepunit):]))
	}
	return point24.New(numbers...).WithRules(joining)
}

func point24Limits(ctx context.Context) []limit {
	return slices.Concat(searchLimits(ctx), workingLimits("CheckSteps", func(p point24.Puzzle, text string) error {
		return errorOf(p.CheckSteps(text))
	}), workingLimits("Finish", func(p point24.Puzzle, text string) error {
		return errorOf(p.Finish(ctx, text))
	}), textLimits(), []limit{
		{"Finish", 8, 9, func(n int) error {
			return expecting(point24.ErrNoSolution, errorOf(point24.New(span(1, n+1)...).WithTarget(1_987_654_323).Finish(ctx, "1+2=3")))
		}},
		{"Solve with joining", 8, 9, func(n int) error {
			return expecting(point24.ErrNoSolution, errorOf(point24.New(span(1, n)...).WithTarget(1_987_654_323).WithRules(joining).Solve(ctx)))
		}},
		// The numbers 1, 11, 111… can be joined in very many ways, and none gives the 4.
		{"Check of joined digits", 20, 21, func(n int) error {
			return expecting(point24.ErrWrongNumbers, errorOf(repunits(n).Check(strings.Repeat(longestRepunit+"+", 8)+"4")))
		}},
	})
}

func textLimits() []limit {
	const head, tail = `{"version":1,"target":24,"numbers":[`, "1]}"
	padded := func(text string, n int) []byte {
		data := bytes.Repeat([]byte(" "), n)
		copy(data, text)
		return data
	}
	return []limit{
		{"Puzzle's JSON bytes", 64 << 20, 64<<20 + 1, func(n int) error { return new(point24.Puzzle).UnmarshalJSON(padded(head+tail, n)) }},
		{"Puzzle's JSON numbers", 1 << 21, 1<<21 + 100, func(n int) error {
			return new(point24.Puzzle).UnmarshalJSON([]byte(head + strings.Repeat("1,", n-1) + tail))
		}},
		{"Puzzle's JSON written", 1 << 21, 1<<21 + 1, func(n int) error { return errorOf(point24.New(make([]int, n)...).MarshalJSON()) }},
		{"ParsePuzzle bytes", 64 << 20, 64<<20 + 1, func(n int) error {
			return errorOf(point24.ParsePuzzle(strings.Repeat(strings.Repeat(" ", 63)+"1", n/64+1)[:n]))
		}},
		{"ParsePuzzle numbers", 1 << 21, 1<<21 + 1, func(n int) error { return errorOf(point24.ParsePuzzle(strings.Repeat("K", n))) }},
		{"FinalAnswer", 64 << 20, 64<<20 + 1, func(n int) error { return errorOf(point24.FinalAnswer(strings.Repeat("a", n))) }},
		{"Check of a chain", 1 << 12, 1<<12 + 1, func(n int) error { return errorOf(point24.New(4, 6).Check("4*6" + strings.Repeat("=24", n-1))) }},
	}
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

// workingLimits has the limits that CheckSteps and Finish share.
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
		{name + " numbers", 1 << 21, 1<<21 + 1, chain(point24.Rules{})},
		{name + " digits", 1 << 14, 1<<14 + 1, func(n int) error {
			long := strings.Repeat("123456789", n)[:n]
			one := long + "/" + long
			lines := 64 << 20 / (3*len(one) + len(" *  = \n"))
			return read(ones(lines+1, point24.Rules{}), strings.Repeat(one+" * "+one+" = "+one+"\n", lines))
		}},
		{name + " numbers in order", 20, 21, chain(point24.Rules{InOrder: true})},
		{name + " numbers with joining", 20, 21, chain(joining)},
		// A long row of ones can be joined from 1, 11, 111… in very many ways.
		{name + waysToMatch, 9, 18, func(n int) error {
			long := strings.Repeat("1", n)
			return expecting(point24.ErrWrongNumbers, read(repunits(20), long+" - "+long+" = 0\n7*7=49"))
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
