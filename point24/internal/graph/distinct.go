package graph

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/form"
	"github.com/reckon/reckon/point24/internal/halt"
)

// A candidate is the simplest known expression of one node in one normal form.
// The form of a step follows from the forms of its operands, so no other
// expression of that form is ever needed.
type candidate struct {
	form.Operand
	cost        int32
	op          arith.Op
	left, right int32 // candidates; for a number, left is its node
}

// A Reader reads solutions off a graph. The zero Reader is ready for use, and
// keeps its memory from one graph to the next.
type Reader struct {
	graph      *Graph
	watch      *halt.Watch
	perBracket int32

	candidates []candidate
	spans      []span  // the candidates of each node; empty until it is read
	latest     []int32 // for each form ID, 1 + the place of its latest candidate
	forms      form.Table
}

type span struct{ from, to int32 }

// solutionsPerAllocation is few enough that one which is kept pins little memory.
const solutionsPerAllocation = 16

// Size returns how many candidates r has room for.
func (r *Reader) Size() int { return cap(r.candidates) }

// Distinct returns the simplest expression of each distinct solution in g, with
// the simplest of all first, but at most so many.
func (r *Reader) Distinct(watch *halt.Watch, g *Graph, most int) ([][]arith.Token, error) {
	if watch.Err() != nil || len(g.Roots) == 0 {
		return nil, watch.Err()
	}
	r.graph, r.watch, r.perBracket = g, watch, bracketCost
	if g.InOrder {
		r.perBracket = inOrderBracketCost
	}
	r.candidates, r.latest = r.candidates[:0], r.latest[:0]
	r.spans = append(r.spans[:0], make([]span, len(g.Nodes))...)
	r.forms.Reset()
	best := r.readRoots()
	halt.Sort(watch, best, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.Form, b.Form))
	})
	solutions := make([][]arith.Token, min(len(best), most))
	var room []arith.Token
	for i := 0; i < len(solutions) && watch.Running(); i++ {
		size := int(2*(best[i].cost/stepCost) + 1)
		if len(room) < size {
			room = make([]arith.Token, size*min(len(solutions)-i, solutionsPerAllocation))
		}
		solutions[i] = r.appendTokens(room[:0:size], &best[i])
		room = room[size:]
	}
	if watch.Err() != nil {
		return nil, watch.Err()
	}
	return solutions, nil
}

// readRoots returns the simplest candidate of each form among all the roots.
func (r *Reader) readRoots() []candidate {
	for _, root := range r.graph.Roots {
		r.read(root)
	}
	from := int32(len(r.candidates))
	for _, root := range r.graph.Roots {
		for i := r.spans[root].from; i < r.spans[root].to && r.watch.Running(); i++ {
			c := r.candidates[i]
			c.Form &^= 1 // Signs differ only for a target of 0, or the two sides of a near miss.
			at := r.place(from, c.Form, c.cost)
			if at != nil {
				*at = c
			}
		}
	}
	return r.candidates[from:]
}

// read works out the candidates of a node, unless they are known.
func (r *Reader) read(id int32) {
	if r.spans[id].to == 0 {
		r.readNew(id)
	}
}

func (r *Reader) readNew(id int32) {
	if r.watch.Err() != nil {
		return
	}
	steps, node := r.graph.Steps, &r.graph.Nodes[id]
	for i := node.First; i != None; i = steps[i].Next {
		r.read(steps[i].Left)
		r.read(steps[i].Right)
	}
	from, worth := int32(len(r.candidates)), form.WorthOf(node.Value)
	if node.Size == 1 {
		r.candidates = append(r.candidates, candidate{Operand: form.Operand{Form: r.forms.Number(node.Number), Worth: worth}, left: id})
	} else {
		cost := resultCost(node.Value)
		for i := node.First; i != None; i = steps[i].Next {
			r.readStep(from, &steps[i], node, worth, cost)
		}
	}
	r.spans[id] = span{from, int32(len(r.candidates))}
}

// readStep offers the step on each pair of candidates of its operands.
func (r *Reader) readStep(from int32, step *Step, result *Node, worth form.Worth, cost int32) {
	x, y := &r.graph.Nodes[step.Left], &r.graph.Nodes[step.Right]
	op, lefts, rights := step.Op, r.spans[step.Left], r.spans[step.Right]
	cost += operatorCost(op, x, y, result)
	// Other things being equal, the longer or greater operand goes first.
	maySwap := op.Commutes() && !r.graph.InOrder
	rightIsLarger := maySwap && (x.Size < y.Size || x.Size == y.Size && x.Value.Cmp(y.Value) < 0)
	for i := lefts.from; i < lefts.to; i++ {
		for j := rights.from; j < rights.to && r.watch.Running(); j++ {
			id := r.forms.Step(op, r.candidates[i].Operand, r.candidates[j].Operand, worth)
			left, right, a, b := i, j, &r.candidates[i], &r.candidates[j]
			// A chain that op continues goes first, which saves its brackets.
			if maySwap && !a.continues(op) && b.continues(op) || rightIsLarger && a.continues(op) == b.continues(op) {
				left, right, a, b = j, i, b, a
			}
			total := a.cost + b.cost + cost + r.perBracket*brackets(op, a.op, b.op)
			if r.ascends(a, op, b) {
				total += disorderCost
			}
			c := r.place(from, id, total)
			if c != nil {
				c.Form, c.Worth, c.cost, c.op, c.left, c.right = id, worth, total, op, left, right
			}
		}
	}
}

func (c *candidate) continues(op arith.Op) bool { return c.op.Precedence() == op.Precedence() }

// ascends reports whether op continues a chain with a greater number, where
// it need not.
func (r *Reader) ascends(chain *candidate, op arith.Op, next *candidate) bool {
	if chain.op != op || next.op != arith.Leaf || r.graph.InOrder {
		return false
	}
	previous, nodes := &r.candidates[chain.right], r.graph.Nodes
	return previous.op == arith.Leaf && nodes[previous.left].Number < nodes[next.left].Number
}

// place returns where to write a candidate of this form and cost, or nil if
// candidates[from:] has as simple a one.
func (r *Reader) place(from int32, id form.ID, cost int32) *candidate {
	if known := len(r.latest); int(id) >= known {
		r.latest = slices.Grow(r.latest, int(id)+64-known)[:id+64]
		clear(r.latest[known:])
	}
	i := r.latest[id] - 1
	if i >= from && r.candidates[i].cost <= cost {
		return nil
	}
	if i < from {
		i = int32(len(r.candidates))
		r.candidates = append(r.candidates, candidate{})
		r.latest[id] = i + 1
		if i > MaxSteps {
			r.watch.Fail(ErrTooManySteps)
		}
	}
	return &r.candidates[i]
}

func (r *Reader) appendTokens(tokens []arith.Token, c *candidate) []arith.Token {
	if c.op == arith.Leaf {
		return append(tokens, arith.Token{Number: r.graph.Nodes[c.left].Number})
	}
	tokens = r.appendTokens(tokens, &r.candidates[c.left])
	tokens = r.appendTokens(tokens, &r.candidates[c.right])
	return append(tokens, arith.Token{Op: c.op})
}
