package search

import (
	"math/bits"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/graph"
	"github.com/reckon/reckon/point24/internal/subset"
)

// An explorer follows every last step where a finder stops at the first, and
// records them in a graph. The graph may go on from one hand to the next.
type explorer struct {
	finder
	graph    graph.Graph
	nodes    []nodeIndex // for each set
	explored bool        // some of them belong to this hand
}

// A nodeIndex lists the nodes of one set.
type nodeIndex struct {
	valueSet
	ids []int32 // for each of those values
	all bool    // every value of the set has its node
}

// forget drops what was known of the last hand, but not its part of the graph.
func (e *explorer) forget() {
	e.finder.forget()
	if !e.explored {
		return
	}
	e.explored = false
	for i := range e.nodes {
		if index := &e.nodes[i]; len(index.ids) > 0 || index.all {
			index.reset()
			index.ids, index.all = index.ids[:0], false
		}
	}
}

// addRoot adds the ways in which x makes the target, if there are any.
func (e *explorer) addRoot(x subset.Set, target arith.Num) {
	if !e.mayMakeTarget(x, target) {
		return
	}
	sets := 1 << len(e.numbers)
	if cap(e.nodes) < sets {
		e.nodes = make([]nodeIndex, sets)
	}
	e.nodes, e.explored = e.nodes[:sets], true
	root := e.node(x, target)
	if root != graph.None {
		e.graph.Roots = append(e.graph.Roots, root)
	}
}

// lookup returns the node where x makes v, and whether it had to be added.
func (e *explorer) lookup(x subset.Set, v arith.Num) (id int32, added bool) {
	index := &e.nodes[x]
	i := index.add(v)
	if i < len(index.ids) {
		return index.ids[i], false
	}
	id = e.graph.AddNode(v, x.Size(), e.numbers[x.First()])
	index.ids = append(index.ids, id)
	return id, true
}

// node returns the node where x may make v, with all its steps, or None.
func (e *explorer) node(x subset.Set, v arith.Num) int32 {
	if ids := e.nodes[x].ids; x.Size() == 1 && len(ids) > 0 {
		return ids[0]
	}
	if x.Size() > 1 && !e.table(x).filled {
		return e.addSteps(x, v, graph.None)
	}
	id, added := e.lookup(x, v)
	if added && x.Size() > 1 {
		e.addSteps(x, v, id)
	}
	return id
}

// addSteps gives a node its steps. An id of None is looked up only at the first
// step that works, since most questions come to nothing.
func (e *explorer) addSteps(x subset.Set, v arith.Num, id int32) int32 {
	add := func(step *lastStep, b int32) (more bool) {
		if id == graph.None {
			id, more = e.lookup(x, v)
			if !more {
				return false // It has its steps already.
			}
		}
		e.link(id, step.move, step.Side, e.node(step.Part, step.a), b)
		return true
	}
	e.lastSteps(x, v, func(step *lastStep, _ *table) bool {
		if !step.b.Valid() {
			for _, b := range e.allNodes(step.Rest) {
				if !e.watch.Running() || gives(step.move, step.a, e.graph.Nodes[b].Value, v) && !add(step, b) {
					return false
				}
			}
			return true
		}
		if step.Part == step.Rest && step.a.Cmp(step.b) < 0 {
			return true // Its mirror image will come.
		}
		b := e.node(step.Rest, step.b)
		return b == graph.None || add(step, b)
	})
	return id
}

// allNodes returns a node for each value of x. It works up from the numbers,
// which is far quicker than a search for each value.
func (e *explorer) allNodes(x subset.Set) []int32 {
	index := &e.nodes[x]
	if x.Size() == 1 {
		e.lookup(x, e.values(x)[0])
	}
	if index.all {
		return index.ids
	}
	index.all = true
	finished := int32(len(e.graph.Nodes)) // Nodes before this have their steps.
	var z results
	for _, split := range e.splits[x] {
		for _, a := range e.allNodes(split.Part) {
			for _, b := range e.allNodes(split.Rest) {
				if !e.watch.Running() {
					return nil
				}
				moves := e.combine(&z, split.Side, e.graph.Nodes[a].Value, e.graph.Nodes[b].Value)
				for ; moves != 0; moves &= moves - 1 {
					i := bits.TrailingZeros64(moves)
					id, _ := e.lookup(x, z[i])
					if id >= finished {
						e.link(id, resultMoves[i], split.Side, a, b)
					}
				}
			}
		}
	}
	return index.ids
}

// link records that a move on the nodes a and b gives the node id.
func (e *explorer) link(id int32, move arith.Move, side subset.Side, a, b int32) {
	switch {
	case len(e.graph.Steps) >= graph.MaxSteps:
		e.watch.Fail(graph.ErrTooManySteps)
	case move.Swapped && a == b: // It is the step that is not swapped.
	case move.Swapped || side == subset.Right:
		e.graph.AddStep(id, move.Op, b, a)
	default:
		e.graph.AddStep(id, move.Op, a, b)
	}
}
