package chain

import (
	"iter"
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin/process/internal/fraction"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// Means holds the exact means of some nodes.
type Means struct {
	calc   *fraction.Calculator
	values []*fraction.Fraction
}

// Of returns the mean of v. Any number of goroutines may call it.
func (s Means) Of(v ID) *big.Rat { return s.calc.Rat(meter.Unlimited(), s.values[v]) }

// Mean returns the mean of the start, with best play. No way of playing may be endless.
func (g *Graph) Mean() *big.Rat {
	g.prune()
	s := g.means(fromStart)
	return s.calc.Rat(g.meter, s.values[start])
}

// Solve returns the mean of every node, with best play. No way of playing may be endless.
func (g *Graph) Solve() Means {
	g.prune()
	return g.means(func(yield func(ID) bool) {
		for v := range ID(g.Len()) {
			if !yield(v) {
				return
			}
		}
	})
}

// Choose leaves only the best option at each choice that best play can reach.
// No way of playing may be endless.
func (g *Graph) Choose() {
	if !g.choices {
		return
	}
	defer g.meter.Restore(g.meter.Held())
	g.prune()
	var open []ID
	for v := range g.reachable(fromStart) {
		if g.isOpen(v) {
			open = meter.Append(g.meter, open, v)
		}
	}
	g.means(slices.Values(open))
}

// isOpen reports whether v is a choice that still has several options.
func (g *Graph) isOpen(v ID) bool {
	if g.Node(v).Kind == Chance {
		return false
	}
	options := 0
	for _, e := range g.Edges(v) {
		options += int(e.Weight)
	}
	return options > 1
}

// A solver works out means, and forgets each once nothing more will read it.
type solver struct {
	*Graph
	Means
	readers       []uint32          // by node, the edges that have yet to read its mean
	sum           fraction.Fraction // scratch
	weight, total big.Int           // scratch
}

// means works out the mean of all that the roots lead to, and makes the choices there.
// It keeps only those of the roots.
func (g *Graph) means(roots iter.Seq[ID]) Means {
	m := g.meter
	s := solver{Graph: g, readers: meter.Make[uint32](m, g.Len())}
	s.Means = Means{fraction.NewCalculator(m), meter.Make[*fraction.Fraction](m, g.Len())}
	defer meter.Free(m, s.readers)
	for c := range g.components(roots) {
		for v := range g.successors(c) {
			s.readers[v]++
		}
	}
	for v := range roots {
		s.readers[v]++
	}
	var read []ID
	for c := range g.components(roots) {
		read = read[:0]
		for v := range g.successors(c) { // Solving rules some of these out.
			read = meter.Append(m, read, v)
		}
		switch v := c.nodes[0]; {
		case len(c.nodes) > 1:
			s.solveCycles(c)
		case g.Node(v).Kind == Chance:
			s.substitute(v)
		default:
			chosen := s.firstBest(v)
			s.take(v, chosen)
			s.set(v, s.values[g.Edges(v)[chosen].To])
		}
		for _, v := range read {
			if s.readers[v]--; s.readers[v] == 0 {
				s.set(v, nil)
			}
		}
	}
	return s.Means
}

// successors yields the far end of each edge of a component that is not ruled out.
func (g *Graph) successors(c component) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for _, v := range c.nodes {
			for _, e := range g.Edges(v) {
				if e.Weight != 0 && !yield(e.To) {
					return
				}
			}
			g.meter.Spend(len(g.Edges(v)))
		}
	}
}

// set gives v a mean, or with nil forgets it.
func (s *solver) set(v ID, mean *fraction.Fraction) {
	s.meter.Hold(mean.Bytes() - s.values[v].Bytes())
	s.values[v] = mean
}

// substitute solves a Chance node that is in no cycle, but for loops to itself.
func (s *solver) substitute(v ID) {
	s.sum.Reset()
	for _, e := range s.Edges(v) {
		s.calc.AddProduct(&s.sum, s.value(e.Weight, &s.weight), s.values[e.To]) // That of v is still nil.
	}
	s.calc.AddProduct(&s.sum, s.value(s.Node(v).Gain, &s.weight), fraction.One)
	s.set(v, s.calc.Divide(&s.sum, s.leaving(v, &s.total)))
}

// leaving sets total to that of v, less the weight of its loops to itself, and returns it.
func (s *solver) leaving(v ID, total *big.Int) *big.Int {
	total.Set(s.value(s.Node(v).Total, &s.weight))
	for _, e := range s.Edges(v) {
		if e.To == v {
			total.Sub(total, s.value(e.Weight, &s.weight))
		}
	}
	return total
}

// firstBest returns the first of the options left at v that is best for its player.
func (s *solver) firstBest(v ID) int {
	better := +1
	if s.Node(v).Kind == Worst {
		better = -1
	}
	options, best := s.Edges(v), -1
	for i, e := range options {
		if e.Weight != 0 && (best < 0 || s.calc.Cmp(s.values[e.To], s.values[options[best].To]) == better) {
			best = i
		}
		s.meter.Spend(16)
	}
	return best
}

// take rules out all options at v but one.
func (s *solver) take(v ID, chosen int) {
	options := s.Edges(v)
	for i := range options {
		if i != chosen {
			options[i].Weight = 0
		}
	}
}
