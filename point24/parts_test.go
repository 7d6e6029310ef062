package point24_test

import (
	"fmt"
	"math/big"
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
	worth *big.Rat
	made  bool // by a step
}

// A move is a line of working, and the row that it leaves.
type move struct {
	line     string
	operands [2]*big.Rat
	leaves   row
}

// startingRows returns each row that a player may begin with, having decided
// which numbers to join and which to leave out.
func startingRows(numbers []int, rules point24.Rules) (rows []row) {
	if len(numbers) == 0 {
		return []row{nil}
	}
	for set := 1; set < 1<<len(numbers); set += 2 { // The first number is in it.
		var rest []int
		for i, n := range numbers {
			if set>>i&1 == 0 && (!rules.InOrder || set>>i == 0) {
				rest = append(rest, n)
			}
		}
		if rules.InOrder && !rules.AnySubset && set&(set+1) != 0 {
			continue
		}
		for _, digits := range writings(numbers, set, rules) {
			if set == 1 || digits[0] != '0' && !strings.Contains(digits, "-") {
				first := row{{worth: big.NewRat(int64(combin.Must(strconv.Atoi(digits))), 1)}}
				for _, others := range startingRows(rest, rules) {
					rows = append(rows, slices.Concat(first, others))
				}
			}
		}
	}
	if rules.AnySubset {
		rows = append(rows, startingRows(numbers[1:], rules)...)
	}
	return rows
}

func (r row) moves(rules point24.Rules) (moves []move) {
	for i, x := range r {
		for j, y := range r {
			if i == j || rules.InOrder && j != i+1 {
				continue
			}
			left, right := tree{text: "(" + x.worth.RatString() + ")", value: x.worth}, tree{text: "(" + y.worth.RatString() + ")", value: y.worth}
			for _, s := range appendSteps(nil, left, right, rules) {
				next := slices.Clone(r)
				next[i] = value{s.value, true}
				line := s.text[1:len(s.text)-1] + " = " + s.value.RatString()
				moves = append(moves, move{line, [2]*big.Rat{x.worth, y.worth}, slices.Delete(next, j, j+1)})
			}
		}
	}
	return moves
}

// ends adds each value that can be made from all of the row.
func (r row) ends(rules point24.Rules, trees []tree) []tree {
	if len(r) == 1 {
		return append(trees, tree{value: r[0].worth})
	}
	for _, m := range r.moves(rules) {
		trees = m.leaves.ends(rules, trees)
	}
	return trees
}

// hasTwin reports whether v is a result, and is in the row a second time.
func (r row) hasTwin(v *big.Rat) bool {
	equal := slices.DeleteFunc(slices.Clone(r), func(x value) bool { return x.worth.Cmp(v) != 0 })
	return len(equal) > 1 && slices.ContainsFunc(equal, func(x value) bool { return x.made })
}

// The plain search follows every row that the lines so far may have left.
func TestPartsAndCompleteMatchPlainSearchOnTheValuesLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		numbers := rapid.SliceOfN(rapid.SampledFrom([]int{1, 2, 1, 2, 3, 4, 12, 0, -1}), 4, 5).Draw(t, "numbers")
		p, rows := point24.New(numbers...).WithRules(rules), startingRows(numbers, rules)
		var lines []string
		ambiguous := false
		for range rapid.IntRange(len(numbers)-3, len(numbers)-1).Draw(t, "steps") {
			var moves []move
			for _, r := range rows {
				moves = append(moves, r.moves(rules)...)
			}
			if len(moves) == 0 {
				break
			}
			m := moves[rapid.IntRange(0, len(moves)-1).Draw(t, "move")]
			ambiguous = ambiguous || slices.ContainsFunc(rows, func(r row) bool { return r.hasTwin(m.operands[0]) || r.hasTwin(m.operands[1]) })
			lines, rows = append(lines, m.line), nil
			for _, other := range moves {
				if other.line == m.line {
					rows = append(rows, other.leaves)
				}
			}
		}
		var ends []tree
		met := map[string]bool{}
		for _, r := range rows {
			if !met[fmt.Sprint(r.worths())] {
				met[fmt.Sprint(r.worths())] = true
				ends = r.ends(rules, ends)
			}
		}
		parts, err := p.Parts(strings.Join(lines, "\n"))
		require.NoError(t, err, "%v: %q", p, lines)
		winnable := integers(ends, -2, 14)
		for target := -2; target <= 14; target++ {
			e, err := p.WithTarget(target).Complete(ctx, parts...)
			if err == nil {
				require.Contains(t, winnable, target, "%v: %q: %v", p, lines, e)
				continue
			}
			require.ErrorIs(t, err, point24.ErrNoSolution)
			if !rules.InOrder || !ambiguous {
				require.NotContains(t, winnable, target, "%v: %q: %v", p, lines, parts)
			}
		}
	})
}

func (r row) worths() (worths []string) {
	for _, v := range r {
		worths = append(worths, v.worth.RatString())
	}
	return worths
}

func TestParts(t *testing.T) {
	for _, c := range []struct{ puzzle, steps, want string }{
		{"3 5 7 10", "7*10=70\n3+5=8", "[7*10 3+5]"},
		{"4 4 8 8", "4*8=32\n4+8=12", "[4*8 4+8]"},
		{"4 4 8 8", "4*8=32\n4+8=12\n32-12=20", "[4*8-(4+8)]"},
		{"4 4 8 8", " \n(left: 4 4 8 8)", "[]"},
		{"24 7 with any-subset", "24", "[]"},
		{"1 2 3 4 5 with join", "3*4=12\n12+5=17", "[3*4+5]"},
		{"4 6 2 2 with in-order", "2+2=4\n4*6=24", "[2+2 4*6]"},
	} {
		assert.Equal(t, c.want, fmt.Sprint(combin.Must(combin.Must(point24.ParsePuzzle(c.puzzle)).Parts(c.steps))))
	}
	// The ones can be paired in millions of ways, and the first that fits will do.
	ones := point24.New(slices.Repeat([]int{1}, 20)...).WithRules(point24.Rules{Join: true, InOrder: true})
	assert.Len(t, combin.Must(ones.Parts(strings.Repeat("1*1=1\n", 15))), 1)
	_, err := ones.Parts(strings.Repeat("1*1=1\n", 15) + "7*1=7")
	require.ErrorContains(t, err, "7 is not among")

	_, err = point24.New(3, 3, 8, 8).Parts("24")
	require.ErrorIs(t, err, point24.ErrSyntax)
	_, err = point24.Puzzle{}.Parts("")
	require.ErrorIs(t, err, point24.ErrInvalid)
}

// These are the two exceptions that Parts documents.
func TestWinnablePositionsThatCompleteCallsLost(t *testing.T) {
	for _, c := range []struct{ puzzle, begun, rest string }{
		{"5 9 4 6 with any-subset", "5*9=45", "4*6=24"},
		{"-12 from 2 2 1 4 1 with in-order", "2+2=4\n4*1=4", "1-4=-3\n4*(-3)=-12"},
	} {
		p := combin.Must(point24.ParsePuzzle(c.puzzle))
		_, err := p.CheckSteps(c.begun + "\n" + c.rest)
		require.NoError(t, err)
		_, err = p.Complete(ctx, combin.Must(p.Parts(c.begun))...)
		require.ErrorIs(t, err, point24.ErrNoSolution)
	}
}
