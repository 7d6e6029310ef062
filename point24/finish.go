package point24

import (
	"cmp"
	"context"
	"errors"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/judge"
	"github.com/reckon/reckon/point24/internal/search"
)

// Finish answers "can I still win?" It returns a solution that a player can reach
// after this working, or [ErrNoSolution] if the game is lost. The solution has the
// player's own steps in it, save any whose result it leaves unused, as AnySubset
// allows. Its further steps give a fraction only if they must.
//
// The working is read as [Puzzle.CheckSteps] reads it, and may be unfinished or
// empty. Its first false line gets the same [*ParseError], and not ErrNoSolution.
// Where a line does not say which of two equal values it uses, either may win.
func (p Puzzle) Finish(ctx context.Context, working string) (Expr, error) {
	if err := cmp.Or(fault.Context(ctx), p.validate()); err != nil {
		return Expr{}, err
	}
	hands, err := p.judge().Hands(ctx, working)
	if err != nil {
		return Expr{}, err
	}
	if len(hands) == 0 {
		return p.Solve(ctx)
	}
	whole := p
	whole.rules.WholeSteps = true
	e, err := whole.finishAny(ctx, hands)
	if errors.Is(err, ErrNoSolution) && !p.rules.WholeSteps {
		return p.finishAny(ctx, hands)
	}
	return e, err
}

// finishAny returns a solution from one of the hands. The game is lost only if
// every one of them could be searched.
func (p Puzzle) finishAny(ctx context.Context, hands [][]*judge.Value) (Expr, error) {
	failure := ErrNoSolution
	for _, hand := range hands {
		if len(hand) > p.rules.maxSolved() {
			failure = tooManyToSearch(len(hand), p.rules.maxSolved())
			continue
		}
		puzzle, parts := p.plain(), make([]*search.Part, len(hand))
		puzzle.Numbers = make([]int, len(hand))
		for i, v := range hand {
			if v.IsResult() {
				parts[i] = &search.Part{Tokens: v.Tokens(), Value: v.Num}
			} else {
				puzzle.Numbers[i], _ = v.Int()
			}
		}
		if tokens, err := search.Finish(ctx, puzzle, parts); tokens != nil || err != nil {
			return solution(tokens, err)
		}
		if err := ctx.Err(); err != nil { // Searches this short never ask.
			return Expr{}, err
		}
	}
	return Expr{}, failure
}
