package point24

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/search"
)

// Generator makes solvable puzzles at random, with no repeats. Its first
// fields are those of a [Survey]. The rest are filters, where zero means no
// bound.
type Generator struct {
	_ [0]func()

	Pool    []int // repeats are copies
	Size    int   // of a hand
	Replace bool  // draw with replacement
	Targets []int // none: 24
	Rules   Rules

	MinDifficulty, MaxDifficulty float64 // as [Puzzle.Difficulty] scores it
	MinSolutions, MaxSolutions   int     // as [Puzzle.Solutions] counts them
	NeedsFractions               bool    // no solution keeps to whole steps
}

// Puzzles yields every puzzle that passes the filters, once, in a random order.
// Each pair of a distinct hand and a target is as likely as any other, and the
// numbers come sorted, unless the rules have InOrder. A nil rng is the global
// source.
//
// The sequence always ends with an error: [ErrExhausted] when no more puzzles
// exist, the context's error, or what is wrong with g. Memory grows with the
// number of puzzles tried.
func (g Generator) Puzzles(ctx context.Context, rng *rand.Rand) iter.Seq2[Puzzle, error] {
	if ctx == nil {
		return func(yield func(Puzzle, error) bool) { yield(Puzzle{}, fault.Context(ctx)) }
	}
	d, candidates, err := g.plan(ctx)
	return func(yield func(Puzzle, error) bool) {
		if err != nil {
			yield(Puzzle{}, err)
			return
		}
		made, hand := 0, make([]int, d.size)
		for i := range shuffled(exact.Rand(rng), candidates) {
			p, passes, err := g.try(ctx, d, i, hand)
			if err != nil {
				yield(Puzzle{}, err)
				return
			}
			if !passes {
				continue
			}
			made++
			p.numbers = slices.Clone(hand)
			if !yield(p, nil) {
				return
			}
		}
		yield(Puzzle{}, fmt.Errorf("%w: %d of the %d candidates are solvable and pass the filters", ErrExhausted, made, candidates))
	}
}

// Take returns the first n of [Generator.Puzzles]. If it cannot, it returns
// those that it found, and the error.
func (g Generator) Take(ctx context.Context, rng *rand.Rand, n int) ([]Puzzle, error) {
	if n < 0 {
		return nil, fmt.Errorf("%w: cannot take %d puzzles", ErrInvalid, n)
	}
	if n == 0 {
		_, _, err := g.plan(context.Background())
		return nil, err
	}
	var puzzles []Puzzle
	for p, err := range g.Puzzles(ctx, rng) {
		if err != nil {
			return puzzles, err
		}
		puzzles = append(puzzles, p)
		if len(puzzles) == n {
			break
		}
	}
	return puzzles, nil
}

// shuffled yields 0 to n-1 in a random order. It is the shuffle of Fisher and
// Yates, and stores only the places that it has disturbed.
func shuffled(rng *rand.Rand, n int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		offset := map[int64]int64{} // of the value at a place, from that place
		for last := n - 1; last >= 0; last-- {
			i := rng.Int64N(last + 1)
			if !yield(i + offset[i]) {
				return
			}
			offset[i] = last + offset[last] - i
			delete(offset, last)
		}
	}
}

func (g Generator) boundsDifficulty() bool { return g.MinDifficulty != 0 || g.MaxDifficulty != 0 }
func (g Generator) boundsSolutions() bool  { return g.MinSolutions > 1 || g.MaxSolutions != 0 }

// possible is false for a NaN too.
func possible[T int | float64](low, high T) bool { return low >= 0 && (high == 0 || low <= high) }

func between[T int | float64](x, low, high T) bool { return low <= x && (high == 0 || x <= high) }

func (g Generator) plan(ctx context.Context) (d *draws, candidates int64, err error) {
	d, err = newDraws(ctx, g.Pool, g.Size, g.Replace, g.Targets, g.Rules)
	maxSolved, maxListed := g.Rules.maxSolved(), g.Rules.maxListed()
	switch {
	case err != nil:
		return nil, 0, err
	case !possible(g.MinDifficulty, g.MaxDifficulty):
		return nil, 0, fmt.Errorf("%w: difficulty from %g to %g", ErrInvalid, g.MinDifficulty, g.MaxDifficulty)
	case !possible(g.MinSolutions, g.MaxSolutions):
		return nil, 0, fmt.Errorf("%w: from %d to %d solutions", ErrInvalid, g.MinSolutions, g.MaxSolutions)
	case g.NeedsFractions && g.Rules.WholeSteps:
		return nil, 0, fmt.Errorf("%w: NeedsFractions, where the rules demand whole steps", ErrInvalid)
	case g.Size > maxListed && (g.boundsDifficulty() || g.boundsSolutions()):
		return nil, 0, tooManyToSearch(g.Size, maxListed)
	case g.Size > maxSolved && g.NeedsFractions:
		return nil, 0, tooManyToSearch(g.Size, maxSolved)
	}
	hands, fits := d.hands()
	targets := int64(len(d.targets))
	if !fits || hands > math.MaxInt64/targets {
		return nil, 0, fmt.Errorf("%w: more than 2^63 pairs of a hand and a target", ErrTooLarge)
	}
	return d, hands * targets, nil
}

// try returns the candidate of rank i, with its numbers in hand, and whether
// it passes.
func (g Generator) try(ctx context.Context, d *draws, i int64, hand []int) (p Puzzle, passes bool, err error) {
	if err := fault.Context(ctx); err != nil {
		return p, false, err
	}
	targets := int64(len(d.targets))
	if err := d.unrank(hand, i/targets); err != nil {
		return p, false, err
	}
	p = Puzzle{hand, d.targets[i%targets], d.rules}
	passes, err = p.solvable(ctx)
	if passes && g.NeedsFractions {
		whole := p
		whole.rules.WholeSteps = true
		passes, err = whole.solvable(ctx)
		passes = !passes && err == nil
	}
	if passes && g.boundsDifficulty() {
		var seconds float64
		seconds, err = p.Difficulty(ctx)
		passes = err == nil && between(seconds, g.MinDifficulty, g.MaxDifficulty)
	}
	if passes && g.boundsSolutions() {
		var solutions []Expr
		solutions, err = p.Solutions(ctx)
		passes = err == nil && between(len(solutions), g.MinSolutions, g.MaxSolutions)
	}
	return p, passes, err
}

func (p Puzzle) solvable(ctx context.Context) (bool, error) {
	_, err := p.solveBy(ctx, search.Solve)
	if errors.Is(err, ErrNoSolution) {
		return false, nil
	}
	return err == nil, err
}
