package point24

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/search"
)

// Complete returns a solution that has each of these parts in it, or
// [ErrNoSolution]: "I began with 8/3; can I still win?" The parts are what the
// player has made so far, so each has numbers of its own. A part that has gone
// into a later one is not listed again. The solution uses every part, even with
// AnySubset. To go on from a player's working, use [Puzzle.Finish].
//
// If a part is itself at fault, the error also wraps the verdict that
// [Puzzle.Check] would give: [ErrWrongNumbers], [ErrDivideByZero] or
// [ErrRuleBroken].
func (p Puzzle) Complete(ctx context.Context, parts ...Expr) (Expr, error) {
	if len(parts) == 0 {
		return p.Solve(ctx)
	}
	if err := cmp.Or(fault.Context(ctx), p.validate()); err != nil {
		return Expr{}, err
	}
	checked, err := p.checkParts(parts)
	if errors.Is(err, ErrInvalid) || errors.Is(err, ErrTooLarge) {
		return Expr{}, err
	}
	if err != nil {
		return Expr{}, fmt.Errorf("%w: %w", ErrNoSolution, err)
	}
	size := len(p.numbers)
	if !p.rules.AnySubset && !p.rules.InOrder && !p.rules.Join {
		for _, part := range checked {
			size -= len(part.Numbers) - 1
		}
	}
	if size > p.rules.maxSolved() {
		return Expr{}, tooManyToSearch(size, p.rules.maxSolved())
	}
	return solution(search.Complete(ctx, p.plain(), checked))
}

func (p Puzzle) checkParts(parts []Expr) ([]search.Part, error) {
	tokens := make([][]arith.Token, len(parts))
	for i, e := range parts {
		tokens[i] = e.tokens
	}
	values, err := p.judge().CheckParts(tokens, func(i int) string { return input.Clip(parts[i].String()) })
	checked := make([]search.Part, len(values))
	for i, value := range values {
		checked[i] = search.Part{Tokens: tokens[i], Numbers: parts[i].Numbers(), Value: value}
	}
	return checked, verdict(err)
}
