package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon"
	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/halt"
	"github.com/reckon/reckon/point24/internal/syntax"
)

// CheckSteps is Check for working.
func (p Puzzle) CheckSteps(text string) ([]arith.Token, error) {
	w, err := p.follow(context.Background(), text)
	if errors.Is(err, syntax.ErrSyntax) && isLoneNumber(text) {
		return p.Check(text)
	}
	if err != nil {
		return nil, err
	}
	if w.steps == 0 {
		return nil, input.ErrorAt(syntax.ErrSyntax, text, len(text), len(text), "there are no steps")
	}
	// If one hand has used every number and result, so has any other: to leave a
	// result unused, it would need more numbers in its place.
	left := w.table.hands()[0].values
	last := left[slices.IndexFunc(left, func(v *Value) bool { return v.step == w.steps })]
	e := last.Tokens()
	err = p.checkNumbers(Numbers(e))
	if unfinished := new(NumbersError); errors.As(err, &unfinished) {
		unfinished.Left = w.valuesLeft()
	}
	return e, cmp.Or(err, p.checkValue(last.Num))
}

// Hands returns each list of values that true working may have left a player,
// in their order if that counts. It returns none if no step has been taken.
func (p Puzzle) Hands(ctx context.Context, text string) ([][]*Value, error) {
	w, err := p.follow(ctx, text)
	if errors.Is(err, syntax.ErrSyntax) && isLoneNumber(text) {
		if _, wrong := p.Check(text); wrong == nil {
			return nil, nil // This answer needs no step.
		}
	}
	if err != nil || w.steps == 0 {
		return nil, err
	}
	var hands [][]*Value
	for _, h := range w.table.hands() {
		hands = append(hands, h.values)
	}
	return hands, nil
}

func isLoneNumber(text string) bool {
	e, err := syntax.Parse(text)
	return err == nil && len(e) == 1
}

// A working is what a player has written so far, all of it true.
type working struct {
	Puzzle
	src   string
	table table
	steps int32
	won   bool // the last step made the target
}

// follow plays the steps of a text, or returns the verdict on its first false line.
func (p Puzzle) follow(ctx context.Context, text string) (*working, error) {
	if err := input.Check(syntax.ErrSyntax, text, syntax.MaxText); err != nil {
		return nil, err
	}
	w, watch := &working{Puzzle: p, src: text}, halt.On(ctx)
	switch {
	case len(p.Numbers) > syntax.MaxNumbers:
		return nil, syntax.ErrTooManyNumbers
	case !p.Rules.InOrder && !p.Rules.Joins():
		w.table = newPile(&watch, p.Numbers)
	case p.matchable() != nil:
		return nil, p.matchable()
	default:
		w.table = newRows(&watch, p)
	}
	for item := range syntax.Items(text) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if closed, err := w.read(item); closed || err != nil {
			return w, cmp.Or(watch.Err(), err) // A table that was stopped lacks values.
		}
	}
	return w, watch.Err()
}

// read judges an item, and reports whether the closing answer began there.
func (w *working) read(item syntax.Item) (closed bool, err error) {
	if w.steps > 0 && item.IsMarked() {
		return true, w.close(item)
	}
	if item.Body.Text == "" {
		return false, w.confirm(item.Span)
	}
	s, err := syntax.ReadStep(w.src, item.Body)
	if errors.Is(err, syntax.ErrSyntax) && w.steps > 0 && item.Closes(w.src, w.won) {
		return true, w.close(item)
	}
	if err != nil {
		return false, err
	}
	if reason, verdict := w.play(s); verdict != nil {
		return false, w.blame(item.Span, reason, verdict)
	}
	return false, w.confirm(item.Body)
}

// play takes a step, or returns the error that it earns and the reason for it.
func (w *working) play(s syntax.TypedStep) (reason string, verdict error) {
	w.steps++
	result := Value{Num: s.Result, key: keyOf(s.Result), step: w.steps, op: s.Op, left: newValue(s.Left), right: newValue(s.Right)}
	if !w.table.play(result) {
		return w.lacks(s, result)
	}
	if reason, verdict := w.judgeStep(s.Step); verdict != nil {
		return reason, verdict
	}
	if !s.IsTrue() {
		return fmt.Sprintf("%s is %s, not %s", question(s.Step), show(s.Result), input.Plain(s.ClaimText)), ErrWrongValue
	}
	w.won = s.Result.Equal(arith.Int(w.Target))
	return "", nil
}

// lacks is the verdict on a step whose values are not to be had.
func (w *working) lacks(s syntax.TypedStep, result Value) (reason string, verdict error) {
	if r, isRows := w.table.(*rows); isRows && w.Rules.InOrder && r.inAnyOrder().play(result) {
		return outOfOrder, ErrRuleBroken
	}
	left, right := input.Plain(s.LeftText), input.Plain(s.RightText)
	hasLeft, hasRight, same := w.table.has(result.left), w.table.has(result.right), s.Left.Equal(s.Right)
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
	return reason + " the values left: " + w.valuesLeft(), ErrWrongNumbers
}

// confirm judges each "(left: …)" in a piece of the text.
func (w *working) confirm(text input.Span) error {
	for list, err := range syntax.Lists(w.src, text, len(w.Numbers)) {
		if err != nil {
			return err
		}
		if !w.table.confirm(list.Values) {
			return w.blame(list.Span, "the values left are "+w.valuesLeft(), ErrWrongNumbers)
		}
	}
	return nil
}

// close judges the answer that follows the steps, from an item to the end.
func (w *working) close(from syntax.Item) error {
	answers, rest, err := syntax.Closing(w.src, from)
	if err != nil {
		return err
	}
	for _, answer := range answers {
		if _, err := w.Check(answer); err != nil {
			return w.blameAnswer(from.Span, err)
		}
	}
	return w.confirm(rest)
}

// blameAnswer moves Check's verdict to its place in the working.
func (w *working) blameAnswer(at input.Span, err error) error {
	verdict := errors.Unwrap(err)
	reason := strings.TrimPrefix(err.Error(), verdict.Error()+": ")
	if inner := new(reckon.ParseError); errors.As(err, &inner) {
		reason = inner.Reason
	}
	return w.blame(at, "the answer is not right: "+reason, verdict)
}

func (w *working) blame(at input.Span, reason string, verdict error) error {
	return input.ErrorAt(verdict, w.src, at.Offset, at.End(), reason)
}

// valuesLeft lists, for a message, the results and then the numbers that are
// yet to be used: "70, 3 and 5".
func (w *working) valuesLeft() string {
	h := w.table.hands()[0]
	values := slices.Concat(h.values, h.passed)
	slices.SortFunc(values, func(x, y *Value) int {
		switch {
		case x.IsResult() != y.IsResult():
			return cmp.Compare(y.step, x.step)
		case x.IsResult():
			return cmp.Compare(x.step, y.step)
		default:
			return x.Cmp(y.Num)
		}
	})
	var words []string
	for _, v := range values[:min(len(values), maxShown)] {
		words = append(words, show(v.Num))
	}
	if more := len(values) - len(words); more > 0 {
		words = append(words, fmt.Sprintf("%d more", more))
	}
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
