package point24

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/effort"
	"github.com/reckon/reckon/point24/internal/search"
)

// searchable returns p for a search that takes at most so many numbers.
func (p Puzzle) searchable(ctx context.Context, most int) (search.Puzzle, error) {
	if err := fault.Context(ctx); err != nil {
		return search.Puzzle{}, err
	}
	if len(p.numbers) > most {
		return search.Puzzle{}, tooManyToSearch(len(p.numbers), most)
	}
	return p.plain(), p.validate()
}

func tooManyToSearch(numbers, most int) error {
	return fmt.Errorf("%w: %d numbers, and by these rules this search takes at most %d", ErrTooLarge, numbers, most)
}

// solution wraps the result of a search for one expression.
func solution(tokens []arith.Token, err error) (Expr, error) {
	if err == nil && tokens == nil {
		err = ErrNoSolution
	}
	return Expr{tokens: tokens}, err
}

// Solve returns a solution, or [ErrNoSolution]. With up to six numbers, it has a
// fraction only if every solution does. Subject to that, it has the fewest steps.
// For the simplest solution, use [Puzzle.Closest].
//
// Nine or more cards of 1 to 13 go to [Construct], if the target is 24 and the
// rules are the classic ones, or only restrict the steps.
func (p Puzzle) Solve(ctx context.Context) (Expr, error) { return p.solveBy(ctx, search.SolveWhole) }

func (p Puzzle) solveBy(ctx context.Context, solve func(context.Context, search.Puzzle) ([]arith.Token, error)) (Expr, error) {
	if p.constructible() {
		if err := fault.Context(ctx); err != nil {
			return Expr{}, err
		}
		return construct(ctx, p.numbers)
	}
	puzzle, err := p.searchable(ctx, p.rules.maxSolved())
	if err != nil {
		return Expr{}, err
	}
	return solution(solve(ctx, puzzle))
}

// Solutions returns one of each distinct solution, in its simplest form, and
// the simplest of all first. It is empty if there is none. Simpler means fewer
// steps, then fewer fractions, then fewer negative steps, and then fewer
// divisions and brackets, and smaller numbers on the way.
//
// If the target can be made as 0 times anything, or as 1 to the power of anything,
// there can be too many solutions to list, which is [ErrTooLarge].
func (p Puzzle) Solutions(ctx context.Context) ([]Expr, error) {
	puzzle, err := p.searchable(ctx, p.rules.maxListed())
	if err != nil {
		return nil, err
	}
	found, err := search.Solutions(ctx, puzzle)
	if err != nil {
		return nil, err
	}
	solutions := make([]Expr, len(found))
	for i, tokens := range found {
		solutions[i].tokens = tokens
	}
	return solutions, nil
}

// Closest returns the expression whose value is nearest the target, among
// those that keep the rules. Ties go to fewer steps, then to the simpler
// expression, so a puzzle that has solutions gets its simplest. Only where the
// rules allow no expression at all is the error [ErrNoSolution].
//
// If there are too many solutions to list and compare, it returns one with the
// fewest steps.
func (p Puzzle) Closest(ctx context.Context) (Expr, error) {
	puzzle, err := p.searchable(ctx, p.rules.maxListed())
	if err != nil {
		return Expr{}, err
	}
	return solution(search.Closest(ctx, puzzle))
}

// Targets returns the integers from low to high that p's numbers can make by
// its rules, ascending. The target of p plays no part. The range may be of any
// width, and is empty if low is above high.
func (p Puzzle) Targets(ctx context.Context, low, high int) ([]int, error) {
	puzzle, err := p.searchable(ctx, p.rules.maxListed())
	if err != nil || low > high {
		return nil, err
	}
	return search.Targets(ctx, puzzle.Numbers, puzzle.Rules, low, high)
}

// Difficulty returns about the seconds that a practised player needs, from 5
// for 1 1 3 8 to a minute or more for 1 4 5 6, or [ErrNoSolution]. A score is
// always under ten minutes, and a later release may change it.
//
// The model was fitted to four cards, the target 24 and the classic rules. For
// any other game, a score only ranks that game's puzzles against each other. Do
// not compare scores across rules: a puzzle scores as easier the more ways there
// are to solve it, so 4 6 7 7 gets 5.4 in the classic game, and 14.5 with only
// + and -.
func (p Puzzle) Difficulty(ctx context.Context) (float64, error) {
	puzzle, err := p.searchable(ctx, p.rules.maxListed())
	if err != nil {
		return 0, err
	}
	seconds, solvable, err := effort.Seconds(ctx, puzzle)
	if err == nil && !solvable {
		err = ErrNoSolution
	}
	return seconds, err
}
