// Package chain answers questions about a Markov chain, or about a game in which two
// players steer one. It knows nothing of rules or of what a state is.
//
// The graph is taken one strongly connected component at a time, each after those that it
// leads to. Most are single nodes, whose means follow by substitution. The others go
// to package linear. Once its choices are made, a game is a plain chain.
package chain

import (
	"math"
	"math/big"

	"github.com/reckon/reckon/combin/process/internal/meter"
)

// An ID numbers the nodes of a graph from 0.
type ID = uint32

// A Kind says who picks the edge to follow from a node.
type Kind uint8

// The kinds of node. A Chance node with no edges is an end.
const (
	Chance Kind = iota
	Best
	Worst
)

// An Edge of a Chance node is followed in proportion to its weight. Any other is an
// option, whose weight is 1 until it is ruled out, and then 0.
type Edge struct {
	To     ID
	Weight Number
}

// A Node is the equation of a mean: Total·mean = Gain + Σ Weight·(the mean of To).
// A choice has a Total of 1 and no Gain, so this holds of it once one option is left.
type Node struct {
	Kind        Kind
	Total, Gain Number
}

// End is a node at which the game is over.
var End = Node{Total: 1}

type node struct {
	Node
	first, edges uint32
	isState      bool // A turn starts here. Other nodes lie within a turn.
}

// A Graph is a chain or a game that starts at node 0.
type Graph struct {
	*Numbers
	meter   *meter.Meter
	nodes   meter.List[node]
	edges   meter.List[Edge]
	choices bool
}

const start ID = 0

// New returns a graph with no nodes.
func New(m *meter.Meter) *Graph {
	return &Graph{
		Numbers: &Numbers{meter: m, known: map[string]Number{}},
		meter:   m, nodes: meter.NewList[node](m), edges: meter.NewList[Edge](m),
	}
}

// Add returns a new node, which is an end until it is defined.
func (g *Graph) Add(isState bool) ID {
	return g.nodes.Add(node{Node: End, first: g.edges.Extend(0), isState: isState})
}

// define gives a node its equation, and a copy of some edges.
func (g *Graph) define(v ID, n Node, edges []Edge) {
	defined := g.nodes.At(v)
	defined.Node, defined.first, defined.edges = n, g.edges.Extend(len(edges)), uint32(len(edges))
	copy(g.Edges(v), edges)
	g.choices = g.choices || n.Kind != Chance
}

// Len returns the number of nodes.
func (g *Graph) Len() int { return g.nodes.Len() }

// HasChoices reports whether any node is a choice.
func (g *Graph) HasChoices() bool { return g.choices }

// Node returns the equation of v.
func (g *Graph) Node(v ID) Node { return g.nodes.At(v).Node }

// Edges returns the edges from v.
func (g *Graph) Edges(v ID) []Edge {
	n := g.nodes.At(v)
	return g.edges.Slice(n.first, n.edges)
}

// A Number is a whole number in four bytes. One from -MaxShort to MaxShort stands for
// itself, and any other is an index into the Numbers of its graph.
type Number int32

// MaxShort is the greatest Number that stands for itself.
const MaxShort = 1 << 30

// IsShort reports whether n stands for itself.
func (n Number) IsShort() bool { return n <= MaxShort }

// Numbers keeps each long number once.
type Numbers struct {
	meter *meter.Meter
	long  []*big.Int
	known map[string]Number
}

// Int returns x as a Number.
func (t *Numbers) Int(x int64) Number {
	if -MaxShort <= x && x <= MaxShort {
		return Number(x)
	}
	return t.Big(big.NewInt(x))
}

// Big returns x as a Number, and may keep it.
func (t *Numbers) Big(x *big.Int) Number {
	if x.IsInt64() && -MaxShort <= x.Int64() && x.Int64() <= MaxShort {
		return Number(x.Int64())
	}
	key := string(append(x.Bytes(), byte(x.Sign())))
	t.meter.Spend(len(key))
	n, ok := t.known[key]
	if !ok {
		const mapEntryBytes = 64
		t.meter.Hold(2*meter.BytesOf(x) + mapEntryBytes)
		n = math.MaxInt32 - Number(len(t.long))
		t.long, t.known[key] = meter.Append(t.meter, t.long, x), n
	}
	return n
}

// value returns n, in scratch if it is short. The result must not be changed.
func (t *Numbers) value(n Number, scratch *big.Int) *big.Int {
	if n.IsShort() {
		return scratch.SetInt64(int64(n))
	}
	return t.long[math.MaxInt32-n]
}
