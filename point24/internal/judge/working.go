package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/syntax"
)

// A working is the true steps of a player, each with the source of its operands.
type working struct {
	puzzle Puzzle
	steps  []syntax.WorkedStep
	links  []link
}

// assemble returns the expression of the step at an index.
func (w working) assemble(at int) []arith.Token {
	type operand struct {
		source int
		value  arith.Num
	}
	var tokens []arith.Token // from last to first
	for stack := []operand{{source: at}}; len(stack) > 0; {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if top.source == given {
			n, _ := top.value.Int()
			tokens = append(tokens, arith.Token{Number: n})
			continue
		}
		s, l := &w.steps[top.source], w.links[top.source]
		tokens = append(tokens, arith.Token{Op: s.Op})
		stack = append(stack, operand{l[0], s.Left}, operand{l[1], s.Right})
	}
	slices.Reverse(tokens)
	return tokens
}

// unused returns the indexes of the steps whose results no later step takes.
func (w working) unused() (indexes []int) {
	used := make([]bool, len(w.steps))
	for _, l := range w.links {
		for _, source := range l {
			if source != given {
				used[source] = true
			}
		}
	}
	for i := range used {
		if !used[i] {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// numbers returns the operands that are the puzzle's numbers, or several joined.
func (w working) numbers() (numbers []int) {
	for i, l := range w.links {
		for side, v := range [...]arith.Num{w.steps[i].Left, w.steps[i].Right} {
			if l[side] == given {
				n, _ := v.Int()
				numbers = append(numbers, n)
			}
		}
	}
	return numbers
}

// has reports whether a further step could take v, if order did not count.
func (w working) has(v arith.Num) bool {
	if slices.ContainsFunc(w.unused(), func(i int) bool { return w.steps[i].Result.Equal(v) }) {
		return true
	}
	n, isInt := v.Int()
	w.puzzle.Rules.AnySubset = true
	return isInt && w.puzzle.checkNumbers(append(w.numbers(), n)) == nil
}

// valuesLeft lists, for a message, the results and then the numbers that are
// yet to be used: "70, 3 and 5".
func (w working) valuesLeft() string {
	results, used := w.unused(), w.numbers()
	numbers, joined := differences(w.puzzle.Numbers, used)
	if len(joined) > 0 {
		numbers, _ = w.puzzle.joinedDifferences(used)
	}
	var words []string
	for _, i := range results[:min(len(results), maxShown)] {
		words = append(words, show(w.steps[i].Result))
	}
	for _, n := range numbers[:min(len(numbers), maxShown-len(words))] {
		words = append(words, strconv.Itoa(n))
	}
	if more := len(results) + len(numbers) - len(words); more > 0 {
		words = append(words, fmt.Sprintf("%d more", more))
	}
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
