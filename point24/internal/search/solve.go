package search

import (
	"context"
	"math"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/graph"
)

// Solve returns a solution with the fewest steps, or nil if there is none.
func Solve(ctx context.Context, p Puzzle) ([]arith.Token, error) {
	if solution, settled := solveSmall(p); settled {
		return solution, nil
	}
	s := open(ctx, p)
	defer s.close()
	target := arith.Int(p.Target)
	return s.expression(s.smallest(target), target)
}

// Solutions returns the simplest expression of each distinct solution, with
// the simplest of all first.
func Solutions(ctx context.Context, p Puzzle) ([][]arith.Token, error) {
	s := open(ctx, p)
	defer s.close()
	if isPositiveQuartet(p) {
		exploreQuartet(&s.graph, p)
	} else {
		s.addRoots(math.MaxInt, arith.Int(p.Target))
	}
	return s.reader.Distinct(&s.watch, &s.graph, math.MaxInt)
}

// Explore shows the graph of p's solutions to visit, which may not keep it.
func Explore(ctx context.Context, p Puzzle, visit func(*graph.Graph)) error {
	s := open(ctx, p)
	defer s.close()
	s.addRoots(math.MaxInt, arith.Int(p.Target))
	if s.watch.Err() == nil {
		visit(&s.graph)
	}
	return s.watch.Err()
}
