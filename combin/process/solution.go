package process

import (
	"context"
	"fmt"
	"math/big"

	"github.com/reckon/reckon/combin/process/internal/chain"
)

// A Solution knows the mean score from every state of a process. It is immutable and safe to share.
type Solution[S comparable] struct {
	_      [0]func()
	states *states[S]
	graph  *chain.Graph
	means  chain.Means
}

// Solve works out [Process.Mean] from every state that some way of playing can reach.
// It keeps them all, so it needs more of the budget than Mean does.
func (p Process[S]) Solve(ctx context.Context) (Solution[S], error) {
	return run(ctx, p, func(e *explorer[S]) Solution[S] {
		e.exploreToTheEnd()
		return Solution[S]{states: e.states, graph: e.graph, means: e.graph.Solve()}
	})
}

// Mean returns the mean of the score that is still to come, when a turn starts from this state.
// It is [ErrInvalid] if no turn ever does.
func (s Solution[S]) Mean(from S) (*big.Rat, error) {
	v, err := s.node(from)
	if err != nil {
		return nil, err
	}
	return s.means.Of(v), nil
}

// Options returns [Solution.Mean] under each option of the choice that opens a turn from this
// state, with the best play from then on. It is [ErrInvalid] if the turn does not open with a choice.
func (s Solution[S]) Options(from S) ([]*big.Rat, error) {
	v, err := s.node(from)
	if err != nil {
		return nil, err
	}
	if s.graph.Node(v).Kind == chain.Chance {
		return nil, fmt.Errorf("%w: the turn from the state %s does not open with a choice; to ask about a later one, end the turn before it",
			ErrInvalid, quote(from))
	}
	var means []*big.Rat
	for _, option := range s.graph.Edges(v) {
		means = append(means, s.means.Of(option.To))
	}
	return means, nil
}

func (s Solution[S]) node(state S) (chain.ID, error) {
	if s.states == nil {
		return 0, fmt.Errorf("%w: the zero Solution knows no states; get one from Solve", ErrInvalid)
	}
	if err := checkState(state); err != nil {
		return 0, err
	}
	v, _, found := s.states.find(state)
	if !found {
		return 0, fmt.Errorf("%w: no turn of this game starts from the state %s", ErrInvalid, quote(state))
	}
	return v, nil
}
