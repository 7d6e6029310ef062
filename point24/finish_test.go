package point24_test

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

// A row is the values that a player has left. It knows nothing of expressions.
type row []value

type value struct {
	worth string
	made  bool // by a step
}

// An operand is a value that a step may take, with a bit for each place that it uses.
type operand struct {
	tree
	places int
}

// operands returns each value of the row, and each number that can be joined from it.
func (r row) operands(rules point24.Rules) (all []operand) {
	numbers, made := make([]int, len(r)), 0
	for i, v := range r {
		worth, _ := new(big.Rat).SetString(v.worth)
		all = append(all, operand{tree{text: "(" + v.worth + ")", value: worth}, 1 << i})
		numbers[i], _ = strconv.Atoi(v.worth)
		if v.made {
			made |= 1 << i
		}
	}
	for places := 1; places < 1<<len(r); places++ {
		if places&made != 0 || bits.OnesCount(uint(places)) < 2 {
			continue
		}
		for _, digits := range writings(numbers, places, rules) {
			if worth, ok := new(big.Rat).SetString(digits); ok && digits[0] != '0' && digits[0] != '-' {
				all = append(all, operand{tree{text: "(" + digits + ")", value: worth}, places})
			}
		}
	}
	return all
}

// A move is a line of working, and the row that it leaves.
type move struct {
	line   string
	leaves row
}

func (r row) moves(rules point24.Rules) (moves []move) {
	operands := r.operands(rules)
	for _, x := range operands {
		for _, y := range operands {
			gone := x.places | y.places
			first := bits.TrailingZeros(uint(gone))
			if rules.InOrder { // What a step reaches across is left out for good.
				gone = 1<<bits.Len(uint(gone)) - 1<<first
			}
			if x.places&y.places != 0 || rules.InOrder && !isBefore(x.places, y.places) || !rules.AnySubset && gone != x.places|y.places {
				continue
			}
			for _, s := range appendSteps(nil, x.tree, y.tree, rules) {
				next := append(slices.Clone(r[:first]), value{s.value.RatString(), true})
				for i := first; i < len(r); i++ {
					if gone>>i&1 == 0 {
						next = append(next, r[i])
					}
				}
				moves = append(moves, move{s.text[1:len(s.text)-1] + " = " + s.value.RatString(), next})
			}
		}
	}
	return moves
}

// addEnds adds each value with which a game can end from here.
func (r row) addEnds(rules point24.Rules, ends, met map[string]bool) {
	if met[fmt.Sprint(r)] {
		return
	}
	met[fmt.Sprint(r)] = true
	for _, x := range r.operands(rules) {
		if rules.AnySubset || x.places == 1<<len(r)-1 {
			ends[x.value.RatString()] = true
		}
	}
	for _, m := range r.moves(rules) {
		m.leaves.addEnds(rules, ends, met)
	}
}

func (r row) list() string {
	var worths []string
	for _, v := range r {
		worths = append(worths, v.worth)
	}
	slices.Sort(worths)
	return " (left: " + strings.Join(worths, " ") + ")"
}

// The plain search follows every row that the lines so far may have left.
func TestFinishMatchesPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		numbers := rapid.SliceOfN(rapid.SampledFrom([]int{1, 2, 1, 2, 3, 4, 12, 0, -1}), 4, 5).Draw(t, "numbers")
		p, rows := point24.New(numbers...).WithRules(rules), []row{nil}
		for _, n := range numbers {
			rows[0] = append(rows[0], value{worth: strconv.Itoa(n)})
		}
		working := ""
		for range rapid.IntRange(len(numbers)-3, len(numbers)-1).Draw(t, "steps") {
			var moves []move
			for _, r := range rows {
				moves = append(moves, r.moves(rules)...)
			}
			if len(moves) == 0 {
				break
			}
			m, list := rapid.SampledFrom(moves).Draw(t, "move"), ""
			if (!rules.InOrder || !rules.AnySubset) && rapid.Bool().Draw(t, "lists") {
				list = m.leaves.list()
				_, err := p.Finish(ctx, working+m.line+append(m.leaves[1:], value{worth: "77777"}).list())
				require.ErrorIs(t, err, point24.ErrWrongNumbers)
			}
			working, rows = working+m.line+list+"\n", nil
			for _, other := range moves {
				if other.line == m.line && (list == "" || other.leaves.list() == list) {
					rows = append(rows, other.leaves)
				}
			}
		}
		ends, met := map[string]bool{}, map[string]bool{}
		for _, r := range rows {
			r.addEnds(rules, ends, met)
		}
		for target := -4; target <= 24; target++ {
			goal := p.WithTarget(target)
			e, err := goal.Finish(ctx, working)
			if !ends[strconv.Itoa(target)] {
				require.ErrorIs(t, err, point24.ErrNoSolution, "%v: %q: %v", goal, working, e)
				continue
			}
			require.NoError(t, err, "%v: %q", goal, working)
			requireSolves(t, goal, e)
			if !rules.AnySubset {
				requireHasSteps(t, e, working)
			}
		}
	})
}

func requireHasSteps(t require.TestingT, e point24.Expr, working string) {
	bare := strings.NewReplacer("(", "", ")", "", " ", "")
	steps := strings.Split(bare.Replace(stepsOf(e, point24.Step.String)), "\n")
	for line := range strings.Lines(working) {
		line, _, _ = strings.Cut(strings.TrimSpace(bare.Replace(line)), "left")
		at := slices.Index(steps, line)
		require.NotEqual(t, -1, at, "%v lacks %s", e, line)
		steps = slices.Delete(steps, at, at+1)
	}
}

func TestFinish(t *testing.T) {
	for _, c := range []struct{ puzzle, working, want string }{
		{"500 from 100 5 7 9 with any-subset, whole-steps, positive-steps", "7*9=63", "5*100"},
		{"-12 from 2 2 1 4 1 with in-order", "2+2 = 4\n4*1 = 4", "(2+2)*(1-4*1)"},
		{"1 2 4 6 with any-subset", "4*6=24\n1+2=3", "4*6"},
		{"24 7 with any-subset", "24", "24"},
		{"3 3 8 8", "Steps:\n(left: 3 3 8 8)", "8/(3-8/3)"},
		{"3 3 8 8", "8*3=24", ""},
		{"6 8 8 10", "10-6=4", "(10-6)*8-8"},
		{"19 from 1 2 3 4 5 with join", "3*4=12\n12+5=17 (left: 1 2 17)", "(3*4+5)*1+2"},
		{"19 from 1 2 3 4 5 with join", "3*4=12\n12+5=17 (left: 12 17)", ""},
		{"1 2 3 4 with join", "1*2=2\n3+4=7", ""},
	} {
		e, err := combin.Must(point24.ParsePuzzle(c.puzzle)).Finish(ctx, c.working)
		if c.want == "" {
			require.ErrorIs(t, err, point24.ErrNoSolution, c.working)
		} else {
			require.NoError(t, err, c.working)
			assert.True(t, e.Same(combin.Must(point24.Parse(c.want))), "%s: %v", c.working, e)
		}
	}
}

func TestFinishRefusals(t *testing.T) {
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	_, err := point24.New(4, 6).Finish(cancelled, "4*6=24")
	require.ErrorIs(t, err, context.Canceled)
	_, err = point24.Puzzle{}.Finish(ctx, "")
	require.ErrorIs(t, err, point24.ErrInvalid)
	_, err = point24.New(3, 3, 8, 8).Finish(ctx, "24")
	require.ErrorIs(t, err, point24.ErrSyntax)

	// The limit is on the values left.
	ten := point24.New(upTo(10)...)
	_, err = ten.Finish(ctx, "1+2=3")
	require.ErrorIs(t, err, point24.ErrTooLarge)
	requireSolves(t, ten, combin.Must(ten.Finish(ctx, "1+2=3\n3+3=6")))
}

// The ones can be paired in millions of ways, but those leave few different rows.
func TestManyEqualValuesInOrder(t *testing.T) {
	ones := point24.New(slices.Repeat([]int{1}, 20)...).WithTarget(12).WithRules(point24.Rules{Join: true, InOrder: true})
	requireSolves(t, ones, combin.Must(ones.Finish(ctx, strings.Repeat("1*1=1\n", 15))))
}
