package chain

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin/process/internal/linear"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// A component with cycles is a system of equations for each way of making its choices.
// Howard's policy iteration solves one, and moves to the best options under those
// means, until none is better. With two players it is Hoffman and Karp's: Best moves only
// when Worst has found its best reply, since if both move at once they may go round in circles.

// A trial is a component with one option picked at each of its choices, and the means that follow.
type trial struct {
	*solver
	component
	picks []int32
	x     []*big.Int // The means are these over the ledger's denominator, divided by d.
	d     *big.Int
}

func (s *solver) solveCycles(c component) {
	t := trial{solver: s, component: c, picks: meter.Make[int32](s.meter, len(c.nodes))}
	defer meter.Free(s.meter, t.picks)
	for i, v := range c.nodes {
		t.picks[i] = int32(slices.IndexFunc(s.Edges(v), func(e Edge) bool { return e.Weight != 0 }))
	}
	t.solve()
	for t.improve(Worst) || t.improve(Best) {
		t.solve()
	}
	for i, value := range s.ledger.DivideAll(t.x, t.d) {
		v := c.nodes[i]
		s.values[v] = value
		if s.Node(v).Kind != Chance {
			s.take(v, int(t.picks[i]))
		}
	}
}

// solve finds the means under the present picks.
func (t *trial) solve() {
	m, size := t.meter, len(t.component.nodes)
	equations, b := meter.Make[linear.Equation](m, size), meter.Make[*big.Int](m, size)
	defer meter.Free(m, equations)
	defer meter.Free(m, b)
	var held int64
	for i := range size {
		equations[i], b[i] = t.equation(i)
		const termBytes = 80 // with its weight
		bytes := meter.BytesOf(b[i]) + termBytes*int64(len(equations[i].Terms)+1)
		m.Hold(bytes)
		held += bytes
	}
	t.x, t.d = linear.Solve(m, equations, b)
	m.Hold(-held)
}

// equation returns that of the i-th node, with all that is already known gathered in b.
func (t *trial) equation(i int) (e linear.Equation, b *big.Int) {
	v := t.component.nodes[i]
	n, edges := t.Node(v), t.Edges(v)
	e.Total, b = big.NewInt(1), new(big.Int)
	if n.Kind == Chance {
		e.Total = t.leaving(v)
	} else {
		edges = edges[t.picks[i]:][:1]
	}
	t.ledger.AddProduct(b, t.value(n.Gain, &t.weight), t.ledger.Denominator())
	t.meter.Spend(64 * len(edges))
	for _, edge := range edges {
		if j, inside := t.index(edge.To); !inside {
			t.ledger.AddProduct(b, t.value(edge.Weight, &t.weight), t.numerator(edge.To))
		} else if j != i {
			e.Terms = append(e.Terms, linear.Term{Of: j, Weight: t.value(edge.Weight, new(big.Int))})
		}
	}
	return e, b
}

// improve picks the first best option at each choice of one player, and reports
// whether any is better than the one that was picked.
func (t *trial) improve(player Kind) (improved bool) {
	for i, v := range t.component.nodes {
		if t.Node(v).Kind == player && t.isOpen(v) {
			best := t.firstBest(v, t.scaled)
			improved = improved || t.scaled(t.Edges(v)[best].To).Cmp(t.x[i]) != 0
			t.picks[i] = int32(best)
		}
	}
	return improved
}

// scaled returns the mean of v, over the same denominator as x.
func (t *trial) scaled(v ID) *big.Int {
	if i, inside := t.index(v); inside {
		return t.x[i]
	}
	x := new(big.Int)
	t.ledger.AddProduct(x, t.d, t.numerator(v))
	return x
}
