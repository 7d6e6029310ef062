package arith

import "math/bits"

// Rules say what a puzzle allows.
type Rules struct {
	AnySubset        bool
	WholeSteps       bool
	NonNegativeSteps bool
	PositiveSteps    bool
}

// Allow reports whether a step may give x.
func (r *Rules) Allow(x Num) bool {
	return x.Valid() &&
		(x.n > 0 || !r.PositiveSteps && (x.n == 0 || !r.NonNegativeSteps)) &&
		(!r.WholeSteps || x.IsInt())
}

// Allowed returns a bit for each of the results that a step may give. Whether
// one is negative is a coin toss, so this does without a branch on it.
func (r *Rules) Allowed(results *[6]Num) (moves uint64) {
	least := int64(-huge)
	if r.PositiveSteps {
		least = 1
	} else if r.NonNegativeSteps {
		least = 0
	}
	for i := range results {
		x := &results[i]
		moves |= uint64(-x.d&^(x.n-least)) >> 63 << i
	}
	for left := moves; r.WholeSteps && left != 0; left &= left - 1 {
		if i := bits.TrailingZeros64(left); !results[i].IsInt() {
			moves &^= 1 << i
		}
	}
	return moves
}
