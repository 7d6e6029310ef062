package point24

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// CheckSteps is [Puzzle.Check] for an answer worked one step a line, as
// "8 / 3 = 8/3" or "4 * 5 = 20 (left: 6 10 20)". It reads what [Step] prints.
// Each step uses up two values and must be exact: 0.75 is 3/4, and 2.67 is not
// 8/3. A remark in brackets is passed over, as are blank lines and the "1." or
// "-" of a list. An answer with no step, such as 24 from 24, is that number.
//
// The first false line gets a [*ParseError], whose Line and Reason say where and
// why. It wraps the first of these that applies:
//
//   - [ErrSyntax], for a line that is not a step;
//   - [ErrWrongNumbers], for a value that is not among those left;
//   - [ErrDivideByZero] or [ErrRuleBroken];
//   - [ErrWrongValue], for false arithmetic.
//
// Where every line is true, the Expr is that of the last. The error is then no
// ParseError, but a [*NumbersError] if numbers are left over, or else
// ErrWrongValue if the result is not the target.
//
// It is safe on a stranger's text. With InOrder or Join it takes up to 20
// numbers, and a value may have up to 2¹⁴ digits.
func (p Puzzle) CheckSteps(text string) (Expr, error) {
	if err := cmp.Or(p.validate(), input.Check(ErrSyntax, text, maxText)); err != nil {
		return Expr{}, err
	}
	steps, falseLine := p.readSteps(text)
	if len(steps) == 0 {
		if e, err := Parse(text); err == nil && len(e.tokens) == 1 {
			return p.Check(text)
		}
		return Expr{}, cmp.Or(falseLine, input.ErrorAt(ErrSyntax, text, len(text), len(text), "there are no steps"))
	}
	links, err := p.link(steps)
	if err != nil {
		return Expr{}, err
	}
	if len(links) < len(steps) {
		return Expr{}, p.blameValues(text, steps[:len(links)+1])
	}
	if falseLine != nil {
		return Expr{}, falseLine
	}
	e := assemble(steps, links)
	if err := p.checkNumbers(e.Numbers()); err != nil {
		return e, err
	}
	return e, p.checkValue(steps[len(steps)-1].result)
}

// readSteps reads as far as the first line that is false in itself, whatever
// values are left, and returns the verdict on it. A step on that line is kept.
func (p Puzzle) readSteps(text string) (steps []workedStep, falseLine error) {
	for line := range input.Lines(text) {
		if len(steps) == len(p.numbers) {
			break // That is one step too many already.
		}
		if unwrap(line).Text == "" || noStep.MatchString(line.Text) {
			continue
		}
		s, err := readStep(text, line)
		if err != nil {
			return steps, err
		}
		if s.op == arith.Pow && p.rules.Ops&Power == 0 {
			return steps, s.blame(text, noPowers, ErrSyntax)
		}
		steps = append(steps, s)
		if reason, verdict := p.rules.judge(s.Step); verdict != nil {
			return steps, s.blame(text, reason, verdict)
		}
		if !s.isTrue() {
			reason := fmt.Sprintf("%s is %s, not %s", input.Clip(s.question(ascii)), show(s.result), show(s.claim))
			return steps, s.blame(text, reason, ErrWrongValue)
		}
	}
	return steps, nil
}

func (s workedStep) blame(src, reason string, verdict error) error {
	return input.ErrorAt(verdict, src, s.line.Offset, s.line.End(), reason)
}

// blameValues is the verdict on the last step, whose values are not to be had.
func (p Puzzle) blameValues(src string, steps []workedStep) error {
	s := steps[len(steps)-1]
	if p.rules.InOrder {
		p.rules.InOrder = false
		links, err := p.link(steps)
		if err == nil && len(links) == len(steps) {
			return s.blame(src, outOfOrder, ErrRuleBroken)
		}
	}
	return s.blame(src, fmt.Sprintf("%s and %s are not both among the values left", show(s.left), show(s.right)), ErrWrongNumbers)
}

// A link says where each operand of a step comes from: an earlier step, or given.
type link [2]int

// given marks an operand that is a number of the puzzle, or several joined.
const given = -1

// link returns the links of as many of the steps as can have their values.
func (p Puzzle) link(steps []workedStep) ([]link, error) {
	if !p.rules.InOrder && p.rules.Ops&Join == 0 {
		return linkByValue(p.numbers, steps), nil
	}
	if err := p.matchable(); err != nil {
		return nil, err
	}
	l := linker{puzzle: p, steps: steps, runs: make([][]int, len(steps)), tries: maxLinkTries}
	l.extend(nil)
	if l.tries < 0 {
		return nil, fmt.Errorf("%w: the values of these steps can be matched in more than %d ways", ErrTooLarge, maxLinkTries)
	}
	return l.best, nil
}

// linkByValue is for rules by which equal values are all alike.
func linkByValue(numbers []int, steps []workedStep) (links []link) {
	sources := map[string][]int{}
	add := func(v arith.Num, source int) {
		key := v.Rat().RatString()
		sources[key] = append(sources[key], source)
	}
	for _, n := range numbers {
		add(arith.Int(n), given)
	}
	for i, s := range steps {
		var l link
		for side, v := range [...]arith.Num{s.left, s.right} {
			key := v.Rat().RatString()
			left := sources[key]
			if len(left) == 0 {
				return links
			}
			l[side], sources[key] = left[len(left)-1], left[:len(left)-1]
		}
		links = append(links, l)
		add(s.claim, i)
	}
	return links
}

// A linker backtracks, for rules by which equal values differ: a 12 may be an
// earlier result or a 1 and a 2, and in order only one 4 may be the neighbour.
type linker struct {
	puzzle Puzzle
	steps  []workedStep
	runs   [][]int // the numbers of each step whose result is yet to be used
	best   []link  // the longest found
	tries  int
}

const maxLinkTries = 1 << 16

// extend links further steps, and reports whether to stop.
func (l *linker) extend(links []link) bool {
	at := len(links)
	if at == len(l.steps) && l.puzzle.checkNumbers(l.runs[at-1]) == nil {
		l.best = slices.Clone(links)
		return true
	}
	if at > len(l.best) {
		l.best = slices.Clone(links)
	}
	if at == len(l.steps) {
		return false
	}
	return l.take(l.steps[at].left, func(left int, first []int) bool {
		return l.take(l.steps[at].right, func(right int, second []int) bool {
			l.runs[at] = slices.Concat(first, second)
			defer func() { l.runs[at] = nil }()
			l.tries--
			_, fits := l.puzzle.match(slices.DeleteFunc(slices.Clone(l.runs), func(run []int) bool { return run == nil })...)
			return l.tries < 0 || fits && l.extend(append(links, link{left, right}))
		})
	})
}

// take offers each source of v, with its numbers, until try says to stop.
func (l *linker) take(v arith.Num, try func(source int, run []int) bool) bool {
	var tried [][]int
	for i, run := range l.runs {
		isRepeat := slices.ContainsFunc(tried, func(other []int) bool { return slices.Equal(other, run) })
		if run == nil || isRepeat || !l.steps[i].claim.Equal(v) {
			continue
		}
		tried = append(tried, run)
		l.runs[i] = nil
		stop := try(i, run)
		l.runs[i] = run
		if stop {
			return true
		}
	}
	n, isInt := v.Int()
	return isInt && try(given, []int{n})
}

// assemble returns the expression of the last step.
func assemble(steps []workedStep, links []link) Expr {
	type operand struct {
		source int
		value  arith.Num
	}
	var tokens []arith.Token // from last to first
	for stack := []operand{{source: len(steps) - 1}}; len(stack) > 0; {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if top.source == given {
			n, _ := top.value.Int()
			tokens = append(tokens, arith.Token{Number: n})
			continue
		}
		s, l := &steps[top.source], links[top.source]
		tokens = append(tokens, arith.Token{Op: s.op})
		stack = append(stack, operand{l[0], s.left}, operand{l[1], s.right})
	}
	slices.Reverse(tokens)
	return Expr{tokens: tokens}
}
