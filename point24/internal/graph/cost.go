package graph

import (
	"math"
	"math/bits"

	"github.com/reckon/reckon/point24/internal/arith"
)

// An expression is simpler the less it costs. Each of the first three prices
// outweighs all that can be spent below it.
const (
	stepCost     = 1 << 20
	fractionCost = 1 << 16
	negativeCost = 1 << 12

	divisionCost       = 48 // also of a power
	idleCost           = 40 // a step such as 3*1 on two numbers, which would be a poor first hint
	bracketCost        = 32
	inOrderBracketCost = 96 // such puzzles are written as one row, 123-4-5-6-7+8-9, where they can be
	disorderCost       = 16 // a number follows a smaller one in a chain: 2+3+1 for 3+2+1
	subtractionCost    = 8
	maxSize            = 1 << 62 // up to here, a result costs one for each of its bits
)

func resultCost(x arith.Num) int32 {
	cost := stepCost + int32(bits.Len64(uint64(min(math.Abs(x.Float()), maxSize))))
	if !x.IsInt() {
		cost += fractionCost
	}
	if x.Sign() < 0 {
		cost += negativeCost
	}
	return cost
}

func operatorCost(op arith.Op, x, y, result *Node) (cost int32) {
	if result.Size == 2 && (result.Value.Equal(x.Value) || result.Value.Equal(y.Value)) {
		cost = idleCost
	}
	switch op {
	case arith.Div, arith.Pow:
		return cost + divisionCost
	case arith.Sub:
		return cost + subtractionCost
	default:
		return cost
	}
}

// brackets returns how many operands of op need them.
func brackets(op, left, right arith.Op) (pairs int32) {
	onLeft, onRight := op.Brackets(left, right)
	if onLeft {
		pairs++
	}
	if onRight {
		pairs++
	}
	return pairs
}
