package search

import (
	"context"
	"fmt"
	"math/bits"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/arith"
)

// A Graph holds every solution of a puzzle, with their common parts shared.
type Graph struct {
	Nodes []Node
	Steps []Step
	Roots []int32 // the nodes that make the target
}

// A Node is a value that some of the numbers make on the way to the target.
type Node struct {
	Value  arith.Num
	Size   int   // how many numbers make it
	Number int   // where Size is 1
	First  int32 // of the steps that give it, or -1
}

// A Step makes one node from two others.
type Step struct {
	Op          arith.Op
	Left, Right int32 // nodes
	Next        int32 // of the steps that give the same node, or -1
}

// maxSteps bounds the memory of a graph, and of the solutions read from it.
// Only a target of 0 comes near, since 0 times anything is a solution.
const maxSteps = 1 << 21

var errTooManySteps = fmt.Errorf("%w: the solutions have more than %d different steps", fault.ErrTooLarge, maxSteps)

// A graph is a Graph being built.
type graph struct {
	Graph
	known [1 << MaxNumbers]known
}

// known lists the nodes of one set.
type known struct {
	table
	nodes []int32 // for each value in the table
	all   bool    // every value of the set has its node
}

// Explore shows the graph of p's solutions to visit, which may not keep it.
func Explore(ctx context.Context, p Puzzle, visit func(*Graph)) error {
	s := open(ctx, p)
	defer s.close()
	s.startGraph()
	if s.addRoots(arith.Int(p.Target), MaxNumbers); s.err == nil {
		visit(&s.graph.Graph)
	}
	return s.err
}

func (s *searcher) startGraph() {
	g := &s.graph
	g.Nodes, g.Steps, g.Roots = g.Nodes[:0], g.Steps[:0], g.Roots[:0]
	for i := range 1 << len(s.numbers) {
		if k := &g.known[i]; len(k.nodes) > 0 || k.all {
			k.reset()
			k.nodes, k.all = k.nodes[:0], false
		}
	}
}

// addRoots adds the solutions that use at most so many numbers.
func (s *searcher) addRoots(target arith.Num, most int) {
	for x := range s.hands {
		if x.size() > most {
			break
		}
		if !s.mayEnd(x, target) {
			continue
		}
		if root := s.node(x, target); root != none {
			s.graph.Roots = append(s.graph.Roots, root)
		}
	}
}

// lookup returns the node where x makes v, and whether it had to be added.
func (s *searcher) lookup(x set, v arith.Num) (id int32, added bool) {
	g, k := &s.graph, &s.graph.known[x]
	if i := k.add(v); i < len(k.nodes) {
		return k.nodes[i], false
	}
	id = int32(len(g.Nodes))
	k.nodes = append(k.nodes, id)
	g.Nodes = append(g.Nodes, Node{Value: v, Size: x.size(), Number: s.numbers[x.first()], First: -1})
	return id, true
}

// none stands for no node.
const none = -1

// node returns the node where x makes v, with all its steps, or none. The node
// is looked up only at its first step, since most leads come to nothing.
func (s *searcher) node(x set, v arith.Num) int32 {
	if known := s.graph.known[x].nodes; x.size() == 1 && len(known) > 0 {
		return known[0]
	}
	if x.size() == 1 || s.reach(x).complete {
		id, added := s.lookup(x, v)
		if added && x.size() > 1 {
			s.addSteps(x, v, id)
		}
		return id
	}
	return s.addSteps(x, v, none)
}

func (s *searcher) addSteps(x set, v arith.Num, id int32) int32 {
	add := func(move arith.Move, w *way, b int32) (more bool) {
		if id == none {
			if id, more = s.lookup(x, v); !more {
				return false
			}
		}
		s.link(id, move, s.node(w.part, w.a), b)
		return true
	}
	s.leads(x, v, func(w *way, _ *reach) bool {
		if !w.b.Valid() {
			for _, b := range s.allNodes(w.rest) {
				if !add(w.move, w, b) {
					return false
				}
				if s.graph.Nodes[b].Value.Sign() != 0 {
					add(arith.Move{Op: arith.Div}, w, b)
				}
			}
			return true
		}
		if w.part == w.rest && w.a.Cmp(w.b) < 0 {
			return true // its mirror image will come
		}
		b := s.node(w.rest, w.b)
		return b == none || add(w.move, w, b)
	})
	return id
}

// allNodes returns a node for each value of x. It works up from the numbers,
// which is far quicker than a search for each value.
func (s *searcher) allNodes(x set) []int32 {
	g, k := &s.graph, &s.graph.known[x]
	if x.size() == 1 {
		s.lookup(x, s.values(x)[0])
	}
	if k.all {
		return k.nodes
	}
	k.all = true
	finished := int32(len(g.Nodes)) // nodes before this have their steps
	var results [6]arith.Num
	for _, sp := range s.splits[x] {
		for _, a := range s.allNodes(sp.part) {
			for _, b := range s.allNodes(sp.rest) {
				if !s.running() {
					return nil
				}
				arith.Combine(&results, g.Nodes[a].Value, g.Nodes[b].Value)
				for moves := s.rules.Allowed(&results); moves != 0; moves &= moves - 1 {
					i := bits.TrailingZeros64(moves)
					if id, _ := s.lookup(x, results[i]); id >= finished {
						s.link(id, arith.Moves[i], a, b)
					}
				}
			}
		}
	}
	return k.nodes
}

func (s *searcher) link(id int32, move arith.Move, a, b int32) {
	g := &s.graph
	switch {
	case len(g.Steps) >= maxSteps:
		s.err = errTooManySteps
		return
	case move.Swapped && a == b:
		return
	case move.Swapped:
		a, b = b, a
	}
	g.Steps = append(g.Steps, Step{move.Op, a, b, g.Nodes[id].First})
	g.Nodes[id].First = int32(len(g.Steps) - 1)
	s.stored++
}
