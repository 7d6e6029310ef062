package chain

import (
	"maps"
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin/process/internal/linear"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// Where a chain ends up is found forwards, from the mean number of visits to each
// node. Let y be a node's visits divided by its total. Then Total·y = Σ Weight·(the y of
// the node before), plus 1 at the start. These are the equations of the means in a
// graph with every edge turned round, so one solver serves for both.

// Counts gives the values of a distribution their shares, as whole numbers.
type Counts map[int]*big.Int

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

// solve returns the y of some nodes, in proportion.
func (r *mirror) solve(wanted []ID) []*big.Int {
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
	means := r.means(slices.Values(wanted), true)
	y := meter.Make[*big.Int](r.meter, len(wanted))
	for i, v := range wanted {
		y[i] = new(big.Int).Set(means.numerator(v))
		means.ledger.Drop(means.values[v])
		means.values[v] = nil
		r.meter.Hold(meter.BytesOf(y[i]))
	}
	means.ledger.Reduce(y)
	return y
}

// Final returns the distribution of the value at which the chain ends. It must be sure
// to, with its choices made. Ends has the node of each value.
func (g *Graph) Final(ends map[int]ID) Counts {
	r := g.newMirror()
	r.nodes.At(start).Gain = 1
	for c := range g.components(fromStart) {
		for _, v := range c.nodes {
			for _, e := range g.Edges(v) {
				if e.Weight != 0 {
					r.flow(v, e.To, e.Weight)
				}
			}
		}
	}
	var values []int
	var nodes []ID
	for _, value := range slices.Sorted(maps.Keys(ends)) {
		values, nodes = append(values, value), append(nodes, ends[value])
	}
	counts := Counts{}
	for i, y := range r.solve(nodes) {
		counts[values[i]] = y
	}
	return counts
}

// A class is a component that no edge leaves. The chain is sure to come to one, and
// stay. There the share of each state is its visits between two returns to any one
// node, whether or not the class is periodic.
type class struct {
	entry  int   // The chance of coming to the class is the y of this wanted node.
	values []int // The visits to states of each value are the y of those after it.
}

// LongRun returns the share of turns that start in a state of each value. The chain
// must have no ends and no choices.
func (g *Graph) LongRun(value func(state ID) int) Counts {
	r := g.newMirror()
	var classes []class
	var wanted []ID
	entries := meter.Make[ID](g.meter, g.Len()) // what stands for each node, seen from outside its component
	for c := range g.components(fromStart) {
		if g.isClosed(c) {
			entry := r.Add(false)
			for _, v := range c.nodes {
				entries[v] = entry
			}
			values, tallies := g.tour(c, r, value)
			classes = append(classes, class{len(wanted), values})
			wanted = append(append(wanted, entry), tallies...)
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
	return mix(g.meter, classes, r.solve(wanted))
}

func (g *Graph) isClosed(c component) bool {
	for v := range g.successors(c) {
		if _, inside := c.index(v); !inside {
			return false
		}
	}
	return true
}

// tour adds to r the visits on a tour of a class, from one node and back. It returns the
// values of the states, and for each a node that adds up their visits.
func (g *Graph) tour(c component, r *mirror, value func(state ID) int) (values []int, tallies []ID) {
	home := c.nodes[len(c.nodes)-1]
	r.nodes.At(home).Gain = g.Node(home).Total
	tallyOf := map[int]ID{}
	for _, v := range c.nodes {
		for _, e := range g.Edges(v) {
			if e.To != home {
				r.flow(v, e.To, e.Weight)
			}
		}
		if !g.nodes.At(v).isState {
			continue
		}
		k := value(v)
		if _, ok := tallyOf[k]; !ok {
			g.meter.Hold(ValueBytes)
			tallyOf[k] = r.Add(false)
			values, tallies = append(values, k), append(tallies, tallyOf[k])
		}
		r.flow(v, tallyOf[k], g.Node(v).Total)
	}
	return values, tallies
}

// ValueBytes allows for the maps and lists that hold one value of a distribution.
const ValueBytes = 128

// mix weighs the shares within each class by the chance of coming to it.
func mix(m *meter.Meter, classes []class, y []*big.Int) Counts {
	t, certain := newTally(m), new(big.Int)
	for _, c := range classes {
		certain.Add(certain, y[c.entry])
	}
	for _, c := range classes {
		visits, turns := y[c.entry+1:][:len(c.values)], new(big.Int)
		for _, x := range visits {
			turns.Add(turns, x)
		}
		weight := new(big.Int).Mul(y[c.entry], t.ledger.Denominator())
		for _, x := range visits {
			m.SpendOn(x, weight)
			x.Mul(x, weight)
		}
		for i, share := range t.ledger.DivideAll(visits, turns.Mul(turns, certain)) {
			t.add(c.values[i], share)
		}
	}
	return t.counts()
}

// A tally adds up fractions by value.
type tally struct {
	meter  *meter.Meter
	ledger *linear.Ledger
	sums   map[int]*linear.Fraction
}

func newTally(m *meter.Meter) tally {
	return tally{m, linear.NewLedger(m), map[int]*linear.Fraction{}}
}

// add uses x up.
func (t tally) add(value int, x *linear.Fraction) {
	sum, ok := t.sums[value]
	if !ok {
		t.meter.Hold(ValueBytes)
	}
	t.sums[value] = t.ledger.Accumulate(sum, big.NewInt(1), x)
	t.ledger.Drop(x)
}

func (t tally) counts() Counts {
	counts := make(Counts, len(t.sums))
	for value, sum := range t.sums {
		counts[value] = t.ledger.Numerator(sum)
		t.meter.Spend(64)
	}
	return counts
}
