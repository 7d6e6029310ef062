package search

import (
	"context"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
)

// maxWhole is the most numbers for which SolveWhole avoids fractions. With more,
// to prove that they are needed can take far longer than to find a solution.
const maxWhole = 6

// SolveWhole is [Solve], but a step gives a fraction only if every solution has
// such a step.
func SolveWhole(ctx context.Context, p Puzzle) ([]arith.Token, error) {
	if len(p.Numbers) > maxWhole || p.Rules.WholeSteps {
		return Solve(ctx, p)
	}
	whole := p
	whole.Rules.WholeSteps = true
	if isLikelyWhole(p) {
		if solution, err := Solve(ctx, whole); solution != nil || err != nil {
			return solution, err
		}
		return Solve(ctx, p)
	}
	solution, err := Solve(ctx, p)
	if hasFraction(solution) {
		if better, err := Solve(ctx, whole); better != nil || err != nil {
			return better, err
		}
	}
	return solution, err
}

// isLikelyWhole reports whether to look for whole steps first. That is quicker
// for five or six cards, which nearly always have them: see BenchmarkSolve. But a
// puzzle with no solution is then searched twice.
func isLikelyWhole(p Puzzle) bool {
	return len(p.Numbers) > 4 && p.Rules.Ops == 0 && !p.Rules.InOrder && isBelow(p, 1<<7)
}

func hasFraction(tokens []arith.Token) bool {
	if !slices.ContainsFunc(tokens, func(t arith.Token) bool { return t.Op == arith.Div || t.Op == arith.Pow }) {
		return false
	}
	stack := make([]arith.Num, 0, maxWhole)
	for _, t := range tokens {
		if t.Op == arith.Leaf {
			stack = append(stack, arith.Int(t.Number))
			continue
		}
		top := len(stack) - 2
		stack = append(stack[:top], t.Op.Apply(stack[top], stack[top+1]))
		if !stack[top].IsInt() {
			return true
		}
	}
	return false
}
