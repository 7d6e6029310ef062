// Package graph holds every solution of a puzzle with their common parts
// shared, as an AND–OR graph, and reads the distinct ones off it.
//
// For 24 from 2 3 4, there is one root, and these steps give it:
//
//	24 = 4 * 6     6 = 2 * 3
//	24 = 3 * 8     8 = 2 * 4
//	24 = 2 * 12   12 = 3 * 4
//
// All three expressions have one normal form, so there is one distinct solution,
// and the simplest way to write it is 4*3*2.
package graph

import (
	"fmt"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/arith"
)

// A Graph is nodes, and the steps that make them from one another.
type Graph struct {
	Nodes   []Node
	Steps   []Step
	Roots   []int32 // the nodes that make the target
	InOrder bool    // the operands of a step may not change places
}

// A Node is a value that some of the numbers make on the way to the target.
type Node struct {
	Value  arith.Num
	Size   int   // how many numbers make it
	Number int   // where Size is 1
	First  int32 // of the steps that give it, or None
}

// A Step makes one node from two others.
type Step struct {
	Op          arith.Op
	Left, Right int32 // nodes
	Next        int32 // of the steps that give the same node, or None
}

// None stands for no node or step.
const None = -1

// MaxSteps bounds the memory of a graph, and of the solutions read from it.
// A puzzle comes near only where a step swallows whatever the other numbers
// make, as 0 times anything does, or 1 to the power of anything.
const MaxSteps = 1 << 21

// ErrTooManySteps marks solutions that pass [MaxSteps].
var ErrTooManySteps = fmt.Errorf("%w: the solutions have more than %d different steps", fault.ErrTooLarge, MaxSteps)

// Reset empties g, and keeps its memory.
func (g *Graph) Reset(inOrder bool) {
	g.Nodes, g.Steps, g.Roots, g.InOrder = g.Nodes[:0], g.Steps[:0], g.Roots[:0], inOrder
}

// AddNode adds a node that has no steps yet.
func (g *Graph) AddNode(value arith.Num, size, number int) int32 {
	g.Nodes = append(g.Nodes, Node{value, size, number, None})
	return int32(len(g.Nodes) - 1)
}

// AddStep records that left op right gives the node.
func (g *Graph) AddStep(node int32, op arith.Op, left, right int32) {
	g.Steps = append(g.Steps, Step{op, left, right, g.Nodes[node].First})
	g.Nodes[node].First = int32(len(g.Steps) - 1)
}
