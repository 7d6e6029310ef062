package judge

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/syntax"
)

// CheckSteps is Check for working.
func (p Puzzle) CheckSteps(text string) ([]arith.Token, error) {
	w, err := p.readWorking(text)
	if errors.Is(err, syntax.ErrSyntax) && isLoneNumber(text) {
		return p.Check(text)
	}
	if err != nil {
		return nil, err
	}
	if len(w.steps) == 0 {
		return nil, input.ErrorAt(syntax.ErrSyntax, text, len(text), len(text), "there are no steps")
	}
	last := len(w.steps) - 1
	e := w.assemble(last)
	err = p.checkNumbers(Numbers(e))
	if unfinished := new(NumbersError); errors.As(err, &unfinished) {
		unfinished.Left = w.valuesLeft()
	}
	return e, cmp.Or(err, p.checkValue(w.steps[last].Result))
}

// Parts returns what the working has made and not yet used.
func (p Puzzle) Parts(steps string) ([][]arith.Token, error) {
	w, err := p.readWorking(steps)
	if errors.Is(err, syntax.ErrSyntax) && isLoneNumber(steps) {
		if _, wrong := p.Check(steps); wrong == nil {
			return nil, nil // This answer needs no step.
		}
	}
	if err != nil {
		return nil, err
	}
	var parts [][]arith.Token
	for _, at := range w.unused() {
		parts = append(parts, w.assemble(at))
	}
	return parts, nil
}

func isLoneNumber(text string) bool {
	e, err := syntax.Parse(text)
	return err == nil && len(e) == 1
}

// readWorking returns the steps of a text, or the verdict on its first false line.
func (p Puzzle) readWorking(text string) (working, error) {
	if err := input.Check(syntax.ErrSyntax, text, syntax.MaxText); err != nil {
		return working{}, err
	}
	if len(p.Numbers) > syntax.MaxNumbers {
		return working{}, syntax.ErrTooManyNumbers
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
func (p Puzzle) readSteps(text string) (steps []syntax.WorkedStep, falseLine error) {
	// Millions of steps would take twice the memory if the slice had to grow.
	steps = make([]syntax.WorkedStep, 0, min(len(p.Numbers), strings.Count(text, "=")+strings.Count(text, "＝")))
	for line := range input.Lines(text) {
		if len(steps) == len(p.Numbers) {
			break // That is one step too many already.
		}
		if syntax.IsBlank(line) {
			continue
		}
		s, err := syntax.ReadStep(text, line)
		if err != nil {
			return steps, err
		}
		steps = append(steps, s.WorkedStep)
		if reason, verdict := p.judgeStep(s.Step); verdict != nil {
			return steps, blameLine(text, s.Line, reason, verdict)
		}
		if !s.IsTrue() {
			reason := fmt.Sprintf("%s is %s, not %s", question(s.Step), show(s.Result), input.Clip(s.ClaimText))
			return steps, blameLine(text, s.Line, reason, ErrWrongValue)
		}
	}
	return steps, nil
}

func blameLine(src string, line input.Span, reason string, verdict error) error {
	return input.ErrorAt(verdict, src, line.Offset, line.End(), reason)
}

// blameValues is the verdict on the last of the steps, whose values are not to
// be had. Those before it are w's.
func (w working) blameValues(src string, steps []syntax.WorkedStep) error {
	s, err := syntax.ReadStep(src, steps[len(steps)-1].Line) // The values are quoted as typed.
	if err != nil {
		return err
	}
	if p := w.puzzle; p.Rules.InOrder {
		p.Rules.InOrder = false
		links, err := p.link(steps)
		if err == nil && len(links) == len(steps) {
			return blameLine(src, s.Line, outOfOrder, ErrRuleBroken)
		}
	}
	var reason string
	left, right := input.Clip(s.LeftText), input.Clip(s.RightText)
	hasLeft, hasRight, same := w.has(s.Left), w.has(s.Right), s.Left.Equal(s.Right)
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
	return blameLine(src, s.Line, reason+" the values left: "+w.valuesLeft(), ErrWrongNumbers)
}
