// Package effort models how long a practised player needs for a puzzle.
//
// A player may find any path to the target, and is likelier to find one whose
// steps are easy. Each step costs the weighted sum of its features, a path the
// sum of its steps, and the puzzle a soft minimum over all paths:
//
//	cost    = -ln Σ exp(-cost of path)
//	seconds = 4 + exp(scale·cost + weighted features of the hand)
//
// Each further step multiplies that time, which for six numbers can give months.
// So times of over five minutes are bent, to stay under ten.
//
// TestFit derives the weights from players' times, and cross-validates them.
package effort

import (
	"context"
	"math"

	"github.com/reckon/reckon/point24/internal/graph"
	"github.com/reckon/reckon/point24/internal/search"
)

// entering is the seconds that even an obvious answer takes.
const entering = 4

type model struct {
	step  [stepFeatures]float64
	hand  [handFeatures]float64
	scale float64
}

var fitted = model{
	step: [...]float64{
		fraction:        3.06,
		size:            0.69,
		distance:        0.28,
		round:           -0.51,
		earlyTarget:     -0.52,
		addend:          0.29,
		divisor:         0.65,
		byOne:           -0.69,
		doubling:        -0.54,
		vanishing:       1.71,
		factorPair:      1.27,
		forkedProduct:   0.94,
		lastSubtraction: 1.20,
	},
	hand: [...]float64{
		constant: -2.25,
		variety:  0.33,
		factors:  0.11,
		lures:    0.16,
	},
	scale: 0.55,
}

// Seconds returns the time for p, if it has a solution.
func Seconds(ctx context.Context, p search.Puzzle) (seconds float64, solvable bool, err error) {
	err = search.Explore(ctx, p, func(g *graph.Graph) {
		solvable = len(g.Roots) > 0
		if solvable {
			paths := pathSums{ctx, g, float64(p.Target), make([]float64, len(g.Nodes))}
			ease := 0.0
			for _, root := range g.Roots {
				ease += paths.ease(root, true)
			}
			hand := describeHand(p.Numbers, p.Target)
			seconds = humane(entering + math.Exp(dot(fitted.hand[:], hand[:])-fitted.scale*math.Log(ease)))
		}
	})
	if err == nil {
		err = ctx.Err()
	}
	if err != nil {
		return 0, false, err
	}
	return seconds, solvable, nil
}

// No hand of four cards scores more than fittedUpTo seconds for 24, and
// nobody keeps at one puzzle for much more than patience.
const (
	fittedUpTo = 300
	patience   = 600
)

// humane bends a time past fittedUpTo so that it nears patience and never gets
// there. It is smooth and increasing, so puzzles keep their order.
func humane(seconds float64) float64 {
	if seconds <= fittedUpTo {
		return seconds
	}
	const room = patience - fittedUpTo
	excess := fittedUpTo * math.Log(seconds/fittedUpTo)
	return patience - room*room/(room+excess)
}

// pathSums adds over all paths without listing them: costs add along a path,
// so their exponentials multiply.
type pathSums struct {
	ctx    context.Context
	graph  *graph.Graph
	target float64
	known  []float64 // of each node that is not last; 0 until worked out
}

// ease returns Σ exp(-cost) over the paths to a node.
func (s *pathSums) ease(id int32, last bool) (sum float64) {
	g, node := s.graph, &s.graph.Nodes[id]
	if node.Size == 1 {
		return 1
	}
	if !last && s.known[id] > 0 {
		return s.known[id]
	}
	for i := node.First; i >= 0 && s.ctx.Err() == nil; i = g.Steps[i].Next {
		step := g.Steps[i]
		features := describeStep(g, node, step, s.target, last)
		sum += math.Exp(-dot(fitted.step[:], features[:])) * s.ease(step.Left, false) * s.ease(step.Right, false)
	}
	if !last {
		s.known[id] = sum
	}
	return sum
}

func dot(weights, features []float64) (sum float64) {
	for i, w := range weights {
		sum += w * features[i]
	}
	return sum
}
