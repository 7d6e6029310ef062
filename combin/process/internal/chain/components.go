package chain

import (
	"iter"
	"math"

	"github.com/reckon/reckon/combin/process/internal/meter"
)

// A component is a largest set of nodes that can all reach one another. As far as
// cycles allow, each comes after those that it leads to.
type component struct {
	nodes []ID
	marks []uint32
}

// finished marks a node whose component has been yielded.
const finished = math.MaxUint32

// index returns the place of v among the nodes, if it has one. An edge from one of them must lead to v.
func (c component) index(v ID) (i int, inside bool) {
	return int(c.marks[v]), c.marks[v] != finished
}

// A visit is a node on the path of a depth-first search.
type visit struct {
	node       ID
	next, rank uint32 // the edge to try; how many nodes were met up to this one
}

// components yields those that can be reached from some roots, each after all that it
// leads to. It ignores options that are ruled out.
//
// This is Tarjan's algorithm in Pearce's form, which needs one word for each node.
func (g *Graph) components(roots iter.Seq[ID]) iter.Seq[component] {
	return func(yield func(component) bool) {
		m := g.meter
		marks := meter.Make[uint32](m, g.Len()) // the least rank that each node is known to reach
		var path []visit
		var waiting []ID
		defer func() {
			meter.Free(m, marks)
			meter.Free(m, path)
			meter.Free(m, waiting)
		}()
		rank := uint32(0)
		enter := func(v ID) {
			rank++
			marks[v] = rank
			path = meter.Append(m, path, visit{node: v, rank: rank})
		}
		for root := range roots {
			if marks[root] == 0 {
				enter(root)
			}
			for len(path) > 0 {
				top := &path[len(path)-1]
				if v, ok := g.advance(top, marks); ok {
					enter(v)
					continue
				}
				path = path[:len(path)-1]
				waiting = meter.Append(m, waiting, top.node)
				if marks[top.node] < top.rank {
					continue
				}
				from := len(waiting)
				for from > 0 && marks[waiting[from-1]] >= top.rank {
					from--
				}
				if !yieldComponent(component{waiting[from:], marks}, yield) {
					return
				}
				waiting = waiting[:from]
			}
		}
	}
}

// advance follows the edges of a visit as far as a node that is new, if there is one.
func (g *Graph) advance(top *visit, marks []uint32) (v ID, found bool) {
	edges := g.Edges(top.node)
	for ; int(top.next) < len(edges); top.next++ {
		if e := edges[top.next]; e.Weight != 0 {
			if marks[e.To] == 0 {
				return e.To, true
			}
			marks[top.node] = min(marks[top.node], marks[e.To])
		}
	}
	g.meter.Spend(8 * (len(edges) + 1))
	return 0, false
}

func yieldComponent(c component, yield func(component) bool) bool {
	for i, v := range c.nodes {
		c.marks[v] = uint32(i)
	}
	more := yield(c)
	for _, v := range c.nodes {
		c.marks[v] = finished
	}
	return more
}

// reachable yields the nodes of those components.
func (g *Graph) reachable(roots iter.Seq[ID]) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for c := range g.components(roots) {
			for _, v := range c.nodes {
				if !yield(v) {
					return
				}
			}
		}
	}
}

// fromStart is the roots of a search from the start.
func fromStart(yield func(ID) bool) { yield(start) }

// Endless returns a state from which some way of playing never ends, if there is one.
func (g *Graph) Endless() (state ID, found bool) {
	for c := range g.components(fromStart) {
		if state, found = g.trapped(c); found {
			break
		}
	}
	return state, found
}

// trapped returns the first state from which play can be kept within a component. It strikes
// out each node that may be forced to leave: the attractor of the outside, in the terms of games.
func (g *Graph) trapped(c component) (state ID, found bool) {
	if !g.isCyclic(c) {
		return 0, false
	}
	m := g.meter
	defer m.Restore(m.Held())
	// The edges into each node are a linked list, of indexes from 1.
	type link struct{ from, next uint32 }
	links, heads := meter.NewList[link](m), meter.Make[uint32](m, len(c.nodes))
	lives := meter.Make[int32](m, len(c.nodes)) // the edges that each node can yet lose
	var struck []uint32
	lose := func(i uint32) {
		if lives[i]--; lives[i] == 0 {
			struck = meter.Append(m, struck, i)
		}
	}
	for i, v := range c.nodes {
		edges := g.Edges(v)
		m.Spend(8 * len(edges))
		lives[i] = 1
		if g.Node(v).Kind != Chance {
			lives[i] = int32(len(edges))
		}
		for _, e := range edges {
			if j, inside := c.index(e.To); inside {
				heads[j] = links.Add(link{uint32(i), heads[j]}) + 1
			} else {
				lose(uint32(i))
			}
		}
	}
	for k := 0; k < len(struck); k++ { //nolint:intrange // The list grows meanwhile.
		for at := heads[struck[k]]; at > 0; at = links.At(at - 1).next {
			lose(links.At(at - 1).from)
			m.Spend(8)
		}
	}
	for i, v := range c.nodes {
		if lives[i] > 0 && g.nodes.At(v).isState && (!found || v < state) {
			state, found = v, true
		}
	}
	return state, found
}

// HasCycle reports whether play can come back to any node.
func (g *Graph) HasCycle() bool {
	for c := range g.components(fromStart) {
		if g.isCyclic(c) {
			return true
		}
	}
	return false
}

func (g *Graph) isCyclic(c component) bool {
	if len(c.nodes) > 1 {
		return true
	}
	for _, e := range g.Edges(c.nodes[0]) {
		if e.To == c.nodes[0] {
			return true
		}
	}
	return false
}
