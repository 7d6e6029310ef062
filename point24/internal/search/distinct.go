package search

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/form"
)

// Solutions returns the simplest expression of each distinct solution, with
// the simplest of all first.
func Solutions(ctx context.Context, p Puzzle) ([][]arith.Token, error) {
	s := open(ctx, p)
	defer s.close()
	s.startGraph()
	s.addRoots(arith.Int(p.Target), MaxNumbers)
	return s.distinct(math.MaxInt)
}

// A variant is the simplest known expression of one node in one normal form.
// The form of a step follows from the forms of its operands, so no other
// expression of that form is ever needed.
type variant struct {
	form        form.ID
	cost        int32
	op          arith.Op
	left, right int32 // variants; for a number, left is its node
}

// variants holds the variants of each node of the graph.
type variants struct {
	list  []variant
	spans []span  // for each node; empty until it is worked out
	at    []int32 // for each form ID, 1 + the place in list of its latest variant
	forms form.Table
}

type span struct{ from, to int32 }

// distinct reads the solutions off the graph, and returns at most so many.
func (s *searcher) distinct(most int) ([][]arith.Token, error) {
	g, vs := &s.graph, &s.variants
	if s.err != nil || len(g.Roots) == 0 {
		return nil, s.err
	}
	vs.list, vs.at = vs.list[:0], vs.at[:0]
	vs.spans = append(vs.spans[:0], make([]span, len(g.Nodes))...)
	vs.forms.Reset()
	for _, root := range g.Roots {
		s.varyOnce(root)
	}
	if s.err != nil {
		return nil, s.err
	}
	from := int32(len(vs.list))
	for _, root := range g.Roots {
		for i := vs.spans[root].from; i < vs.spans[root].to; i++ {
			v := vs.list[i]
			v.form &^= 1 // signs differ only where the target is 0, or in Closest
			vs.offer(from, v)
		}
	}
	best := vs.list[from:]
	slices.SortFunc(best, func(a, b variant) int {
		if !s.running() {
			return 0
		}
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.form, b.form))
	})
	solutions := make([][]arith.Token, min(len(best), most))
	for i := 0; i < len(solutions) && s.running(); i++ {
		solutions[i] = s.spell(make([]arith.Token, 0, 2*(best[i].cost/stepCost)+1), best[i])
	}
	if s.err != nil {
		return nil, s.err
	}
	return solutions, nil
}

func (s *searcher) varyOnce(id int32) {
	if s.variants.spans[id].to == 0 {
		s.vary(id)
	}
}

// vary works out the variants of a node.
func (s *searcher) vary(id int32) {
	g, vs := &s.graph, &s.variants
	if s.err != nil {
		return
	}
	node := &g.Nodes[id]
	for i := node.First; i >= 0; i = g.Steps[i].Next {
		s.varyOnce(g.Steps[i].Left)
		s.varyOnce(g.Steps[i].Right)
	}
	from := int32(len(vs.list))
	if node.Size == 1 {
		vs.list = append(vs.list, variant{form: vs.forms.Number(node.Number), left: id})
	}
	for i, cost := node.First, resultCost(node.Value); i >= 0; i = g.Steps[i].Next {
		s.varyStep(from, &g.Steps[i], node.Value, cost)
	}
	vs.spans[id] = span{from, int32(len(vs.list))}
	s.stored += len(vs.list) - int(from)
}

// varyStep offers the step on each pair of variants of its operands.
func (s *searcher) varyStep(from int32, step *Step, result arith.Num, cost int32) {
	vs := &s.variants
	x, y := &s.graph.Nodes[step.Left], &s.graph.Nodes[step.Right]
	op, lefts, rights := step.Op, vs.spans[step.Left], vs.spans[step.Right]
	cost += operatorCost(op, x, y, result)
	commutes := op == arith.Add || op == arith.Mul
	rightIsLarger := commutes && (x.Size < y.Size || x.Size == y.Size && x.Value.Cmp(y.Value) < 0)
	for i := lefts.from; i < lefts.to; i++ {
		for j := rights.from; j < rights.to && s.running(); j++ {
			a, b := &vs.list[i], &vs.list[j]
			v := variant{op: op, left: i, right: j}
			v.form = vs.forms.Step(op, form.Operand{Form: a.form, Value: x.Value}, form.Operand{Form: b.form, Value: y.Value}, result)
			// A chain that op continues goes first, which saves its brackets.
			aChains, bChains := a.op.Precedence() == op.Precedence(), b.op.Precedence() == op.Precedence()
			if aChains == bChains && rightIsLarger || commutes && bChains && !aChains {
				v.left, v.right, a, b = j, i, b, a
			}
			if v.cost = a.cost + b.cost + cost + bracketsCost(op, a.op, b.op); s.outOfOrder(&v) {
				v.cost += disorderCost
			}
			if vs.offer(from, v); len(vs.list) > maxSteps {
				s.err = errTooManySteps
			}
		}
	}
}

// outOfOrder reports whether v continues a chain with a greater number.
func (s *searcher) outOfOrder(v *variant) bool {
	list, nodes := s.variants.list, s.graph.Nodes
	chain, next := &list[v.left], &list[v.right]
	if chain.op != v.op || next.op != arith.Leaf {
		return false
	}
	previous := &list[chain.right]
	return previous.op == arith.Leaf && nodes[previous.left].Number < nodes[next.left].Number
}

// offer keeps v, unless list[from:] has as simple a variant of its form.
func (vs *variants) offer(from int32, v variant) {
	if missing := 2*vs.forms.Len() - len(vs.at); missing > 0 {
		vs.at = append(vs.at, make([]int32, missing)...)
	}
	if i := vs.at[v.form] - 1; i < from {
		vs.list = append(vs.list, v)
		vs.at[v.form] = int32(len(vs.list))
	} else if v.cost < vs.list[i].cost {
		vs.list[i] = v
	}
}

func (s *searcher) spell(tokens []arith.Token, v variant) []arith.Token {
	if v.op == arith.Leaf {
		return append(tokens, arith.Token{Number: s.graph.Nodes[v.left].Number})
	}
	list := s.variants.list
	return append(s.spell(s.spell(tokens, list[v.left]), list[v.right]), arith.Token{Op: v.op})
}
