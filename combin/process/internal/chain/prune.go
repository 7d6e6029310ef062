package chain

import (
	"math"
	"math/bits"

	"github.com/reckon/reckon/combin/process/internal/meter"
)

// Exact means can be thousands of digits long, and most options are worse than another
// by far more than the last of those. Action elimination rules them out with bounds of
// one word each, which interval iteration finds. In a game that is sure to end, any
// numbers that the equations would raise nowhere are upper bounds on the means, and
// likewise below. The arithmetic is in fixed point, and rounds outward, so the bounds are
// proofs. Whatever they leave open, such as a tie, is settled exactly afterwards.

// A bound is a mean in units of 2⁻³², plus an offset that makes it positive.
type bound = uint64

const (
	fractionBits       = 32
	offset       bound = 1 << 62
	minSweeps          = 4096 // With a few more for each node, these cost about what an exact solution does.
)

// A side is the upper or the lower bounds.
type side struct {
	bounds []bound
	upper  bool
}

// prune rules out options that are sure to be worse than another. It stops at the first
// component whose numbers do not fit in words, or whose bounds are slow to settle.
func (g *Graph) prune() {
	if !g.choices {
		return
	}
	low, high := side{meter.Make[bound](g.meter, g.Len()), false}, side{meter.Make[bound](g.meter, g.Len()), true}
	defer meter.Free(g.meter, low.bounds)
	defer meter.Free(g.meter, high.bounds)
	for c := range g.components(fromStart) {
		if !g.enclose(c, low, high) {
			return
		}
		for _, v := range c.nodes {
			g.ruleOut(v, low.bounds, high.bounds)
		}
	}
}

// enclose finds the bounds of a component, and reports whether it could.
func (g *Graph) enclose(c component, low, high side) (ok bool) {
	if !g.isCyclic(c) {
		v := c.nodes[0]
		if low.bounds[v], ok = g.estimate(v, low); ok {
			high.bounds[v], ok = g.estimate(v, high)
		}
		return ok
	}
	for _, v := range c.nodes {
		low.bounds[v] = offset
	}
	// Each side is tight if it is approached from the other, and 0 may be on either.
	for _, pass := range [][2]side{{low, high}, {high, low}, {low, high}} {
		for _, v := range c.nodes {
			pass[1].bounds[v] = pass[0].bounds[v]
		}
		if !g.widen(c, pass[1]) {
			return false
		}
	}
	return true
}

// widen moves the bounds of one side outward until they hold, and reports whether they came to.
func (g *Graph) widen(c component, s side) bool {
	for range minSweeps + 4*len(c.nodes) {
		moved := false
		for _, v := range c.nodes {
			x, ok := g.estimate(v, s)
			if !ok {
				return false
			}
			if x != s.bounds[v] && (x > s.bounds[v]) == s.upper {
				s.bounds[v], moved = x, true
			}
		}
		if !moved {
			return true
		}
	}
	return false
}

// estimate applies the equation of v to the bounds of one side, and reports whether all fits in words.
func (g *Graph) estimate(v ID, s side) (x bound, ok bool) {
	n := g.nodes.At(v)
	edges := g.edges.Slice(n.first, n.edges)
	g.meter.Spend(4 * (len(edges) + 1))
	switch {
	case len(edges) == 0:
		return offset, true
	case n.Kind != Chance:
		return extreme(n.Kind, edges, s.bounds), true
	case !n.Total.IsShort() || !n.Gain.IsShort():
		return 0, false
	}
	gain := int64(n.Gain) << fractionBits
	if s.upper {
		gain += int64(n.Total) - 1
	}
	high, low := uint64(gain>>63), uint64(gain)
	for _, e := range edges {
		h, l := bits.Mul64(uint64(e.Weight), s.bounds[e.To])
		var carry uint64
		low, carry = bits.Add64(low, l, 0)
		high += h + carry
	}
	if high >= uint64(n.Total) { // The mean is out of range, above or below.
		return 0, false
	}
	x, _ = bits.Div64(high, low, uint64(n.Total))
	return x, true
}

// extreme returns the bound of the option that a player of this kind would take.
func extreme(kind Kind, options []Edge, bounds []bound) bound {
	least, greatest := bound(math.MaxUint64), bound(0)
	for _, e := range options {
		least, greatest = min(least, bounds[e.To]), max(greatest, bounds[e.To])
	}
	if kind == Worst {
		return least
	}
	return greatest
}

func (g *Graph) ruleOut(v ID, low, high []bound) {
	kind, options := g.Node(v).Kind, g.Edges(v)
	if kind == Chance {
		return
	}
	floor, ceiling := extreme(kind, options, low), extreme(kind, options, high)
	for i, e := range options {
		if high[e.To] < floor || low[e.To] > ceiling {
			options[i].Weight = 0
		}
	}
}
