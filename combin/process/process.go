package process

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process/internal/chain"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

const (
	defaultBudget = 256 << 20
	maxBudget     = 32 << 30 // Within this, nodes and edges can be numbered in 32 bits.
	maxTurns      = 1 << 20  // of After, whose time grows with their square
)

// A Process is a game: a state to start from, and a rule for one turn. It is immutable,
// and safe to share if its rule is. Each method plays the game out afresh, and calls the
// rule on the caller's goroutine.
type Process[S comparable] struct {
	start  S
	rule   func(*Turn, S) (S, bool)
	budget int
}

// New returns the process that begins at start. The rule plays one turn from s, and says
// whether another follows. It must depend only on s and on what t tells it.
//
// States are compared with ==, and the work grows with their number. So keep in a
// state only what can still matter, and give the points to [Turn.Score].
func New[S comparable](start S, rule func(t *Turn, s S) (next S, again bool)) Process[S] {
	return Process[S]{start: start, rule: rule}
}

// WithBudget sets the bytes that one computation may hold; 0 is the default of 256 MiB.
// That covers the states with the strings and other values that they refer to, the moves
// between them, and the arithmetic. Garbage that Go has yet to collect comes on top.
// Past the budget, the error is [ErrTooLarge].
func (p Process[S]) WithBudget(bytes int) Process[S] {
	p.budget = bytes
	return p
}

// Mean returns the mean of the total score, with the best play on both sides.
//
// It is [ErrInvalid] if some way of playing may never end. The message then shows a
// state from which the game goes on for ever.
func (p Process[S]) Mean(ctx context.Context) (*big.Rat, error) {
	return run(ctx, p, func(e *explorer[S]) *big.Rat {
		e.exploreToTheEnd()
		e.forgetStates()
		return e.graph.Mean()
	})
}

// Final returns the distribution of the value of the last state, which is the one that the
// rule returns with false. Choices are made as for [Process.Mean], and the game must be sure to end.
func (p Process[S]) Final(ctx context.Context, value func(S) int) (combin.Dist, error) {
	return p.dist(ctx, value, func(e *explorer[S]) combin.Dist {
		e.exploreToTheEnd()
		e.forgetStates()
		e.graph.Choose()
		return e.graph.Final(func(end chain.ID) int { return e.endValues[end] })
	})
}

// After returns the distribution of the value of the state after so many turns. A game
// that has ended keeps its last state.
//
// It visits only the states within reach, so the game need not end, and its states need
// not run out. But if those turns hold a choice, it is made as for [Process.Mean], which needs both.
func (p Process[S]) After(ctx context.Context, turns int, value func(S) int) (combin.Dist, error) {
	if turns < 0 {
		return combin.Dist{}, fmt.Errorf("%w: a negative number of turns, %d", ErrInvalid, turns)
	}
	return p.dist(ctx, value, func(e *explorer[S]) combin.Dist {
		e.explore(turns)
		if e.graph.HasChoices() {
			e.exploreToTheEnd()
			e.graph.Choose()
		}
		if turns > maxTurns && e.graph.HasCycle() {
			e.meter.Fail(fmt.Errorf("%w: %d turns of a game that can go on so long, and the limit is %d; ask for Final or LongRun",
				ErrTooLarge, turns, maxTurns))
		}
		return e.graph.After(turns, e.valueOfNode())
	})
}

// LongRun returns the share of turns that start in a state of each value, as a game
// goes on for ever. If chance decides which states it keeps to, this is the mean share.
//
// A game that can end, or that has a choice, is [ErrInvalid].
func (p Process[S]) LongRun(ctx context.Context, value func(S) int) (combin.Dist, error) {
	return p.dist(ctx, value, func(e *explorer[S]) combin.Dist {
		e.exploreForEver()
		return e.graph.LongRun(e.valueOfNode())
	})
}

// run gives a computation an explorer that has met only the start.
func run[S comparable, T any](ctx context.Context, p Process[S], compute func(*explorer[S]) T) (T, error) {
	var result, none T
	switch {
	case p.rule == nil:
		return none, fmt.Errorf("%w: a process with a nil rule", ErrInvalid)
	case p.budget < 0:
		return none, fmt.Errorf("%w: a negative budget, %d", ErrInvalid, p.budget)
	}
	err := meter.Run(ctx, min(int64(cmp.Or(p.budget, defaultBudget)), maxBudget), func(m *meter.Meter) {
		e := newExplorer(m, p.start, p.rule)
		defer e.replay.close()
		result = compute(e)
	})
	if err != nil {
		return none, err
	}
	return result, nil
}

// dist is run for a computation that needs the values of states.
func (p Process[S]) dist(ctx context.Context, value func(S) int, compute func(*explorer[S]) combin.Dist) (combin.Dist, error) {
	if value == nil {
		return combin.Dist{}, fmt.Errorf("%w: a nil function for the value of a state", ErrInvalid)
	}
	return run(ctx, p, func(e *explorer[S]) combin.Dist {
		e.value = value
		return compute(e)
	})
}
