package chain

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin/process/internal/fraction"
	"github.com/reckon/reckon/combin/process/internal/linear"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// A component with cycles is a system of equations for each way of making its choices.
// Howard's policy iteration solves one, and moves to the best options under those
// means, until none is better. With two players it is Hoffman and Karp's: Best moves only
// when Worst has found its best reply, since if both move at once they may go round in circles.

// solveCycles finds the means of a component, and makes its choices.
func (s *solver) solveCycles(c component) {
	picks := meter.Make[int](s.meter, len(c.nodes)) // by place in the component
	defer meter.Free(s.meter, picks)
	for i, v := range c.nodes {
		picks[i] = slices.IndexFunc(s.Edges(v), func(e Edge) bool { return e.Weight != 0 })
	}
	for more := true; more; more = s.improve(c, picks, Worst) || s.improve(c, picks, Best) {
		for i, mean := range s.evaluate(c, picks) {
			s.set(c.nodes[i], mean)
		}
	}
	for i, v := range c.nodes {
		if s.Node(v).Kind != Chance {
			s.take(v, picks[i])
		}
	}
}

// evaluate returns the means of a component, with one option picked at each choice.
func (s *solver) evaluate(c component, picks []int) []*fraction.Fraction {
	m := s.meter
	defer m.Restore(m.Held())
	equations, b := meter.Make[linear.Equation](m, len(c.nodes)), meter.Make[*fraction.Fraction](m, len(c.nodes))
	for i, v := range c.nodes {
		edges := s.Edges(v)
		if s.Node(v).Kind != Chance {
			edges = edges[picks[i]:][:1]
		}
		weights, terms := meter.Make[big.Int](m, len(edges)+1), meter.Make[linear.Term](m, len(edges))[:0]
		b[i] = new(fraction.Fraction)
		for k, e := range edges {
			weight := s.value(e.Weight, &weights[k+1])
			if j, inside := c.index(e.To); !inside {
				s.calc.AddProduct(b[i], weight, s.values[e.To])
			} else if j != i {
				terms = append(terms, linear.Term{Of: j, Weight: weight})
			}
		}
		s.calc.AddProduct(b[i], s.value(s.Node(v).Gain, &s.weight), fraction.One)
		equations[i] = linear.Equation{Total: s.leaving(v, &weights[0]), Terms: terms}
		m.Hold(b[i].Bytes() + meter.Bytes[big.Word](len(weights)))
		m.Spend(64 * len(weights))
	}
	return linear.Solve(m, s.calc, equations, b)
}

// improve picks the first best option at each choice of one player, and reports
// whether any is better than the one that was picked.
func (s *solver) improve(c component, picks []int, player Kind) (improved bool) {
	for i, v := range c.nodes {
		if s.Node(v).Kind == player && s.isOpen(v) {
			picks[i] = s.firstBest(v)
			improved = improved || s.calc.Cmp(s.values[s.Edges(v)[picks[i]].To], s.values[v]) != 0
		}
	}
	return improved
}
