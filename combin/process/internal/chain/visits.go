package chain

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process/internal/fraction"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// Where a chain ends up is found forwards, from the mean number of visits to each
// node. Let y be a node's visits divided by its total. Then Total·y = Σ Weight·(the y of
// the node before), plus 1 at the start. These are the equations of the means in a
// graph with every edge turned round, so one solver serves for both.

// A mirror is a graph with its edges turned round. Each node keeps its ID and its total.
type mirror struct {
	*Graph
	arcs meter.List[arc] // the edges, until they are sorted by node
}

type arc struct {
	from ID
	Edge
}

func (g *Graph) newMirror() *mirror {
	r := &mirror{New(g.meter), meter.NewList[arc](g.meter)}
	r.Numbers = g.Numbers
	for v := range ID(g.Len()) {
		r.nodes.At(r.Add(false)).Total = g.Node(v).Total
	}
	return r
}

// flow adds so many times the y of one node to the equation of another.
func (r *mirror) flow(from, to ID, weight Number) {
	r.arcs.Add(arc{to, Edge{from, weight}})
	r.nodes.At(to).edges++
	r.meter.Spend(8)
}

// solve returns the y of some nodes.
func (r *mirror) solve(wanted []ID) Means {
	for v := range ID(r.Len()) {
		n := r.nodes.At(v)
		n.first, n.edges = r.edges.Extend(int(n.edges)), 0
	}
	for i := range uint32(r.arcs.Len()) {
		a := r.arcs.At(i)
		r.nodes.At(a.from).edges++
		edges := r.Edges(a.from)
		edges[len(edges)-1] = a.Edge
		r.meter.Spend(8)
	}
	r.arcs.Free()
	return r.means(slices.Values(wanted))
}

// Final returns the distribution of the value of the end that the chain comes to.
// It must be sure to, with its choices made.
func (g *Graph) Final(value func(end ID) int) combin.Dist {
	r := g.newMirror()
	r.nodes.At(start).Gain = 1
	var ends []ID
	for v := range g.reachable(fromStart) {
		if len(g.Edges(v)) == 0 {
			ends = meter.Append(g.meter, ends, v)
		}
		for _, e := range g.Edges(v) {
			if e.Weight != 0 {
				r.flow(v, e.To, e.Weight)
			}
		}
	}
	y := r.solve(ends)
	t := newHistogram(g.meter, y.calc)
	for _, v := range ends {
		t.addProduct(value(v), one, y.values[v])
	}
	return t.dist()
}

// A class is a component that no edge leaves. The chain is sure to come to one, and
// stay. There the share of each state is its visits between two returns to any one
// node, whether or not the class is periodic.
type class struct {
	entry  ID    // Its y is the chance of coming to the class.
	values []int // of its states
	visits []ID  // by value, the node whose y is the visits to those states
}

// LongRun returns the share of turns that start in a state of each value. The chain
// must have no ends and no choices.
func (g *Graph) LongRun(valueOf func(state ID) int) combin.Dist {
	r := g.newMirror()
	var classes []class
	var wanted []ID
	entries := meter.Make[ID](g.meter, g.Len()) // what stands for each node, seen from outside its component
	for c := range g.components(fromStart) {
		if g.isClosed(c) {
			class := g.tour(c, r, valueOf)
			for _, v := range c.nodes {
				entries[v] = class.entry
			}
			classes, wanted = append(classes, class), append(append(wanted, class.entry), class.visits...)
			continue
		}
		for _, v := range c.nodes {
			entries[v] = v
		}
		for _, v := range c.nodes {
			for _, e := range g.Edges(v) {
				r.flow(v, entries[e.To], e.Weight)
			}
		}
	}
	r.nodes.At(entries[start]).Gain = 1
	y := r.solve(wanted)
	t := newHistogram(g.meter, y.calc)
	for _, c := range classes {
		c.share(y, t)
	}
	return t.dist()
}

func (g *Graph) isClosed(c component) bool {
	for v := range g.successors(c) {
		if _, inside := c.index(v); !inside {
			return false
		}
	}
	return true
}

// tour adds to r the visits on a tour of a closed component, from one node and back.
func (g *Graph) tour(c component, r *mirror, valueOf func(state ID) int) class {
	k := class{entry: r.Add(false)}
	home := c.nodes[len(c.nodes)-1]
	r.nodes.At(home).Gain = g.Node(home).Total
	visits := map[int]ID{}
	for _, v := range c.nodes {
		for _, e := range g.Edges(v) {
			if e.To != home {
				r.flow(v, e.To, e.Weight)
			}
		}
		if !g.nodes.At(v).isState {
			continue
		}
		value := valueOf(v)
		if _, ok := visits[value]; !ok {
			g.meter.Hold(ValueBytes)
			visits[value] = r.Add(false)
			k.values, k.visits = append(k.values, value), append(k.visits, visits[value])
		}
		r.flow(v, visits[value], g.Node(v).Total)
	}
	return k
}

// share divides the chance of coming to a class among its values.
func (k class) share(y Means, t histogram) {
	var visits []*fraction.Fraction
	for _, v := range k.visits {
		visits = append(visits, y.values[v])
	}
	counts, turns := y.calc.Counts(visits), new(big.Int)
	for _, count := range counts {
		turns.Add(turns, count)
	}
	each := y.calc.Divide(y.values[k.entry], turns)
	for i, count := range counts {
		t.addProduct(k.values[i], count, each)
	}
}
