package judge

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/syntax"
)

// A link says where each operand of a step comes from: an earlier step, or given.
type link [2]int

// given marks an operand that is a number of the puzzle, or several joined.
const given = -1

// link returns the links of as many of the steps as can have their values.
func (p Puzzle) link(steps []syntax.WorkedStep) ([]link, error) {
	if !p.Rules.InOrder && !p.Rules.Joins() {
		return linkByValue(p.Numbers, steps), nil
	}
	if err := p.matchable(); err != nil {
		return nil, err
	}
	if p.Rules.InOrder {
		// A step that lacks its values in any order need not be tried in every one.
		free := p
		free.Rules.InOrder = false
		links, err := free.link(steps)
		if err != nil {
			return nil, err
		}
		steps = steps[:len(links)]
	}
	l := linker{puzzle: p, steps: steps, runs: make([][]int, len(steps)), tries: maxLinkTries}
	l.extend(nil)
	if l.tries < 0 {
		return nil, fmt.Errorf("%w: the values of these steps can be matched in more than %d ways", fault.ErrTooLarge, maxLinkTries)
	}
	return l.best, nil
}

// linkByValue is for rules by which equal values are all alike.
func linkByValue(numbers []int, steps []syntax.WorkedStep) (links []link) {
	links = make([]link, 0, len(steps))
	sources := map[string][]int{}
	add := func(v arith.Num, source int) {
		key := keyOf(v)
		sources[key] = append(sources[key], source)
	}
	for _, n := range numbers {
		add(arith.Int(n), given)
	}
	for i, s := range steps {
		var l link
		for side, v := range [...]arith.Num{s.Left, s.Right} {
			key := keyOf(v)
			left := sources[key]
			if len(left) == 0 {
				return links
			}
			l[side], sources[key] = left[len(left)-1], left[:len(left)-1]
		}
		links = append(links, l)
		if s.Result.Valid() {
			add(s.Result, i)
		}
	}
	return links
}

// keyOf returns a text that is the same for equal values.
func keyOf(v arith.Num) string {
	if n, isInt := v.Int(); isInt {
		return strconv.Itoa(n)
	}
	return v.Rat().RatString()
}

// A linker backtracks, for rules by which equal values differ: a 12 may be an
// earlier result or a 1 and a 2, and in order only one 4 may be the neighbour.
type linker struct {
	puzzle Puzzle
	steps  []syntax.WorkedStep
	runs   [][]int // the numbers of each step whose result is yet to be used
	best   []link  // the longest found
	tries  int
}

const maxLinkTries = 1 << 16

// extend links further steps, and reports whether to stop. The first way to link
// them all will do: if one way uses up every number, no other can leave a result
// unused, since it would need more numbers in its place.
func (l *linker) extend(links []link) bool {
	at := len(links)
	if at > len(l.best) {
		l.best = slices.Clone(links)
	}
	if at == len(l.steps) {
		return true
	}
	return l.take(l.steps[at].Left, func(left int, first []int) bool {
		return l.take(l.steps[at].Right, func(right int, second []int) bool {
			l.runs[at] = slices.Concat(first, second)
			defer func() { l.runs[at] = nil }()
			l.tries--
			_, fits := l.puzzle.match(slices.DeleteFunc(slices.Clone(l.runs), func(run []int) bool { return run == nil })...)
			return l.tries < 0 || fits && l.extend(append(links, link{left, right}))
		})
	})
}

// take offers each source of v, with its numbers, until try says to stop. Where
// order does not count, an earlier result is always the best choice: it saves
// numbers that can be joined into v later, or be used apart.
func (l *linker) take(v arith.Num, try func(source int, run []int) bool) bool {
	var tried [][]int
	for i, run := range l.runs {
		isRepeat := slices.ContainsFunc(tried, func(other []int) bool { return slices.Equal(other, run) })
		if run == nil || isRepeat || !l.steps[i].Result.Equal(v) {
			continue
		}
		tried = append(tried, run)
		l.runs[i] = nil
		stop := try(i, run)
		l.runs[i] = run
		if stop || !l.puzzle.Rules.InOrder {
			return stop
		}
	}
	n, isInt := v.Int()
	return isInt && try(given, []int{n})
}
