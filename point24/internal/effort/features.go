package effort

import (
	"math"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/graph"
)

// The features of a step. A result "on the way" is that of any step but the last.
const (
	fraction        = iota // it gives a fraction
	size                   // bits of a result on the way, up to those of the target
	distance               // bits between the target and a result of three numbers or more
	round                  // a result on the way is a multiple of half the target
	earlyTarget            // a result on the way is the target already
	addend                 // bits of the smaller number added
	divisor                // bits of the smaller number in a division, or in a power
	byOne                  // it adds or subtracts 1
	doubling               // it adds a number to itself
	vanishing              // it subtracts a number from itself
	factorPair             // it multiplies two integers into the target
	forkedProduct          // it multiplies two results, so one must be remembered
	lastSubtraction        // it is last, and subtracts
	stepFeatures
)

// The features of a hand.
const (
	constant = iota
	variety  // its different numbers: more pairs to try
	factors  // those of them that divide the target: more false trails
	lures    // its pairs that make the target at once, and strand the rest
	handFeatures
)

// bitsOf is capped, which keeps scores finite for any integers.
func bitsOf(x float64) float64 { return math.Log2(1 + min(math.Abs(x), 1<<20)) }

func indicator(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func describeStep(g *graph.Graph, node *graph.Node, step graph.Step, target float64, last bool) (f [stepFeatures]float64) {
	left, right, op := &g.Nodes[step.Left], &g.Nodes[step.Right], step.Op
	x, y, v := math.Abs(left.Value.Float()), math.Abs(right.Value.Float()), node.Value.Float()
	f[fraction] = indicator(!node.Value.IsInt())
	if !last {
		f[size] = min(bitsOf(v), bitsOf(target))
		f[distance] = indicator(node.Size >= 3) * bitsOf(v-target)
		f[round] = indicator(v != 0 && math.Mod(2*v, target) == 0)
	}

	least, sum := min(x, y), op == arith.Add || op == arith.Sub
	idle := sum && least == 0 || op == arith.Mul && (x == 1 || y == 1) || op == arith.Div && (y == 1 || y == x)
	f[vanishing] = indicator(op == arith.Sub && v == 0)
	if idle || f[vanishing] != 0 {
		return f
	}
	f[earlyTarget] = indicator(!last && v == target)
	f[addend] = indicator(op == arith.Add) * bitsOf(least)
	f[divisor] = indicator(op == arith.Div || op == arith.Pow) * bitsOf(least)
	f[byOne] = indicator(sum && least == 1)
	f[doubling] = indicator(op == arith.Add && x == y)
	f[factorPair] = indicator(op == arith.Mul && v == target && left.Value.IsInt() && right.Value.IsInt())
	f[forkedProduct] = indicator(op == arith.Mul && left.Size > 1 && right.Size > 1)
	f[lastSubtraction] = indicator(last && op == arith.Sub)
	return f
}

func describeHand(numbers []int, target int) (f [handFeatures]float64) {
	f[constant] = 1
	sorted := slices.Sorted(slices.Values(numbers))
	for i, x := range sorted {
		if i > 0 && x == sorted[i-1] {
			continue
		}
		f[variety]++
		f[factors] += indicator(x > 1 && target%x == 0)
		f[lures] += indicator(slices.ContainsFunc(sorted[i+1:], func(y int) bool {
			return float64(x)*float64(y) == float64(target) || float64(x)+float64(y) == float64(target)
		}))
	}
	return f
}
