package arith

import "math/bits"

// Ops is a set of operators. The empty set stands for the classic four.
type Ops uint8

// The members of an Ops.
const (
	Adding Ops = 1 << iota
	Subtracting
	Multiplying
	Dividing
	Raising
	Joining

	Classic = Adding | Subtracting | Multiplying | Dividing
)

var members = [256]Ops{Add: Adding, Sub: Subtracting, Mul: Multiplying, Div: Dividing, Pow: Raising}

// Has reports whether op is in the set.
func (ops Ops) Has(op Op) bool {
	if ops == 0 {
		ops = Classic
	}
	return ops&members[op] != 0
}

// Rules say what a puzzle allows.
type Rules struct {
	AnySubset        bool
	WholeSteps       bool
	NonNegativeSteps bool
	PositiveSteps    bool
	InOrder          bool
	Ops              Ops
}

// Powers reports whether a step may raise to a power.
func (r *Rules) Powers() bool { return r.Ops&Raising != 0 }

// Joins reports whether numbers may be written side by side.
func (r *Rules) Joins() bool { return r.Ops&Joining != 0 }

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
	bit := func(i int) uint64 { return uint64(-results[i].d&^(results[i].n-least)) >> 63 << i }
	moves = bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5)
	for left := moves; r.WholeSteps && left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		if !results[i].IsInt() {
			moves &^= 1 << i
		}
	}
	return moves
}
