package point24

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// CheckSteps is [Puzzle.Check] for working: an answer with one step a line, as
// "8 / 3 = 8/3" or "4 * 5 = 20 (left: 6 10 20)". It reads what [Step] prints,
// and also a step with its result first, as "20 = 4 * 5". A remark in brackets
// is passed over, as are blank lines and the "1." or "-" of a list. An answer
// that needs no step, such as 24 from 24, is written as that number.
//
// A step has one operator, uses up two values, and must be exact: 0.75 is 3/4,
// and 2.67 is not 8/3. Since a value may be a fraction, "8/1/3 = 24" is read as
// 8 divided by 1/3, though Check reads 8/1/3 from the left, as 8/3. Either slash
// may be the operator, and a reading that makes the line true is preferred.
//
// The first false line gets a [*ParseError], whose Line and Reason say where and
// why. It wraps the first of these that applies:
//
//   - [ErrSyntax], for a line that is not a step;
//   - [ErrWrongNumbers], for a value that is not among those left;
//   - [ErrDivideByZero] or [ErrRuleBroken];
//   - [ErrWrongValue], for false arithmetic.
//
// Where every line is true, the Expr is the expression behind the last line's
// result, and an error is not a ParseError. It is a [*NumbersError] if values
// are left over, or else ErrWrongValue if the result is not the target. To go on
// from unfinished working, use [Puzzle.Parts].
//
// It is safe on a stranger's text, which may have up to 64 MiB, and 2¹⁴ digits in
// a row. The puzzle may have up to 2²¹ numbers, or 20 with InOrder or Join. With
// InOrder, up to 2¹⁶ ways are tried to match equal values to the steps. More is
// [ErrTooLarge].
func (p Puzzle) CheckSteps(text string) (Expr, error) {
	w, err := p.readWorking(text)
	if errors.Is(err, ErrSyntax) && isLoneNumber(text) {
		return p.Check(text)
	}
	if err != nil {
		return Expr{}, err
	}
	if len(w.steps) == 0 {
		return Expr{}, input.ErrorAt(ErrSyntax, text, len(text), len(text), "there are no steps")
	}
	last := len(w.steps) - 1
	e := w.assemble(last)
	err = p.checkNumbers(e.Numbers())
	if unfinished := new(NumbersError); errors.As(err, &unfinished) {
		unfinished.left = w.valuesLeft()
	}
	return e, cmp.Or(err, p.checkValue(w.steps[last].result))
}

// Parts reads working as [Puzzle.CheckSteps] does, and returns what the player
// has made and not yet used, in the order made. For 3 5 7 10, the lines
// "7*10 = 70" and "3+5 = 8" give 7*10 and 3+5. Pass them to [Puzzle.Complete] to
// learn whether the player can still win.
//
// The error is the [*ParseError] of the first false line. It is nil for working
// that is true, even if that is unfinished or misses the target. No steps give no
// parts. The limits are those of CheckSteps.
//
// Complete finds a solution with these parts whenever the player can still win,
// with two exceptions:
//
//   - With AnySubset, a player may win by leaving a result unused, but Complete
//     looks only for solutions that use every part.
//   - With InOrder, a line does not say which of two equal values it uses. That
//     matters only where one of them is the result of an earlier line. Parts
//     takes such a result if the order allows it, and the earliest of several,
//     though the other value might have won. For 2 2 1 4 1, "2+2 = 4" and then
//     "4*1 = 4" give (2+2)*1, and not 2+2 and 4*1.
func (p Puzzle) Parts(steps string) ([]Expr, error) {
	w, err := p.readWorking(steps)
	if errors.Is(err, ErrSyntax) && isLoneNumber(steps) {
		if _, wrong := p.Check(steps); wrong == nil {
			return nil, nil // This answer needs no step.
		}
	}
	if err != nil {
		return nil, err
	}
	var parts []Expr
	for _, at := range w.unused() {
		parts = append(parts, w.assemble(at))
	}
	return parts, nil
}

func isLoneNumber(text string) bool {
	e, err := Parse(text)
	return err == nil && len(e.tokens) == 1
}

// readWorking returns the steps of a text, or the verdict on its first false line.
func (p Puzzle) readWorking(text string) (working, error) {
	if err := cmp.Or(p.validate(), input.Check(ErrSyntax, text, maxText)); err != nil {
		return working{}, err
	}
	if len(p.numbers) > maxNumbers {
		return working{}, errTooManyNumbers
	}
	steps, falseLine := p.readSteps(text)
	if len(steps) == 0 {
		return working{}, falseLine
	}
	links, err := p.link(steps)
	if err != nil {
		return working{}, err
	}
	w := working{p, steps[:len(links)], links}
	if len(links) < len(steps) {
		return working{}, w.blameValues(text, steps[:len(links)+1])
	}
	return w, falseLine
}

// readSteps reads as far as the first line that is false in itself, whatever
// values are left, and returns the verdict on it. A step on that line is kept.
func (p Puzzle) readSteps(text string) (steps []workedStep, falseLine error) {
	// Millions of steps would take twice the memory if the slice had to grow.
	steps = make([]workedStep, 0, min(len(p.numbers), strings.Count(text, "=")+strings.Count(text, "＝")))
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
		steps = append(steps, s.workedStep)
		if reason, verdict := p.rules.judge(s.Step); verdict != nil {
			return steps, s.blame(text, reason, verdict)
		}
		if !s.isTrue() {
			reason := fmt.Sprintf("%s is %s, not %s", input.Clip(s.question(ascii)), show(s.result), input.Clip(s.claimText))
			return steps, s.blame(text, reason, ErrWrongValue)
		}
	}
	return steps, nil
}

func (s workedStep) blame(src, reason string, verdict error) error {
	return input.ErrorAt(verdict, src, s.line.Offset, s.line.End(), reason)
}

// blameValues is the verdict on the last of the steps, whose values are not to
// be had. Those before it are w's.
func (w working) blameValues(src string, steps []workedStep) error {
	s, err := readStep(src, steps[len(steps)-1].line) // The values are quoted as typed.
	if err != nil {
		return err
	}
	if p := w.puzzle; p.rules.InOrder {
		p.rules.InOrder = false
		links, err := p.link(steps)
		if err == nil && len(links) == len(steps) {
			return s.blame(src, outOfOrder, ErrRuleBroken)
		}
	}
	var reason string
	left, right := input.Clip(s.leftText), input.Clip(s.rightText)
	hasLeft, hasRight, same := w.has(s.left), w.has(s.right), s.left.Equal(s.right)
	switch {
	case !hasLeft && !hasRight && !same:
		reason = fmt.Sprintf("neither %s nor %s is among", left, right)
	case !hasLeft:
		reason = left + " is not among"
	case !hasRight:
		reason = right + " is not among"
	case same:
		reason = "there is only one " + left + " among"
	default: // They would be joined from the same number.
		reason = fmt.Sprintf("%s and %s cannot both be made of", left, right)
	}
	return s.blame(src, reason+" the values left: "+w.valuesLeft(), ErrWrongNumbers)
}
