package graph

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/halt"
)

// example is the graph of the package documentation.
func example(inOrder bool) *Graph {
	g := &Graph{InOrder: inOrder}
	node := func(value, size int) int32 { return g.AddNode(arith.Int(value), size, value) }
	numbers, root := []int32{node(2, 1), node(3, 1), node(4, 1)}, node(24, 3)
	for i, product := range []int{12, 8, 6} {
		pair := node(product, 2)
		g.AddStep(pair, arith.Mul, numbers[min((i+1)%3, (i+2)%3)], numbers[max((i+1)%3, (i+2)%3)])
		g.AddStep(root, arith.Mul, pair, numbers[i])
	}
	g.Roots = append(g.Roots, root)
	return g
}

func TestTheSimplestOfOneFormIsKept(t *testing.T) {
	times := arith.Token{Op: arith.Mul}
	for inOrder, want := range map[bool][]arith.Token{
		false: {{Number: 4}, {Number: 3}, times, {Number: 2}, times},
		true:  {{Number: 2}, {Number: 3}, times, {Number: 4}, times},
	} {
		watch := halt.On(t.Context())
		solutions, err := new(Reader).Distinct(&watch, example(inOrder), 10)
		require.NoError(t, err)
		assert.Equal(t, [][]arith.Token{want}, solutions)
	}
}

func TestAStoppedSearchHasNoSolutions(t *testing.T) {
	watch := halt.On(t.Context())
	watch.Fail(context.Canceled)
	solutions, err := new(Reader).Distinct(&watch, example(false), 10)
	require.ErrorIs(t, err, context.Canceled)
	assert.Empty(t, solutions)
}
