package point24

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/subset"
)

// Ops is a set of the four classic operators, such as Multiply|Divide.
type Ops uint8

// The operators.
const (
	Add Ops = 1 << iota
	Subtract
	Multiply
	Divide

	allOps = Add | Subtract | Multiply | Divide
)

// opNames are in the order of the bits.
var opNames = [...]string{"add", "subtract", "multiply", "divide"}

// String returns the names of the operators in the set, "add|subtract", or "none".
func (ops Ops) String() string { return cmp.Or(strings.Join(ops.names(), "|"), "none") }

func (ops Ops) names() (names []string) {
	for i, name := range opNames {
		if ops&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	if unknown := ops &^ allOps; unknown != 0 {
		names = append(names, fmt.Sprintf("%#x", uint8(unknown)))
	}
	return names
}

// Rules say how a puzzle departs from the classic game, which is the zero Rules:
// every number once, in any order, + - * /, and fractions allowed on the way.
//
// A step is one operator applied to two values. The puzzle's own numbers are not
// steps, so a puzzle with PositiveSteps may still hold a 0 or a -3.
type Rules struct {
	_ [0]func()

	AnySubset        bool // numbers may be left out
	WholeSteps       bool // every step gives an integer
	NonNegativeSteps bool // no step gives less than zero
	PositiveSteps    bool // every step gives more than zero
	InOrder          bool // the numbers stand in the order given

	// Without is the operators that are forbidden. To forbid all four, with
	// neither Power nor Join, is [ErrInvalid].
	Without Ops

	// Power allows a^b for a whole b. 0^b needs b > 0. A result whose numerator
	// or denominator is more than 10¹⁸ breaks the rule.
	Power bool

	// Join lets the puzzle's own numbers be written side by side, as 1 and 2 make
	// 12. None of them may be negative, the first may not be 0, and the result
	// must fit in an int. Joining is not a step: an [Expr] holds the 12 as one
	// number, and the result of a step cannot be joined.
	Join bool
}

const noOperator = "these rules leave no operator"

func (r Rules) validate() error {
	switch {
	case r.Without > allOps:
		return fmt.Errorf("%w: unknown operators in %v", ErrInvalid, r.Without)
	case r.Without == allOps && !r.Power && !r.Join:
		return fmt.Errorf("%w: %s", ErrInvalid, noOperator)
	default:
		return nil
	}
}

// plain returns valid rules in the engines' terms, where no Ops are the classic four.
func (r Rules) plain() arith.Rules {
	ops := arith.Classic &^ arith.Ops(r.Without)
	if r.Power {
		ops |= arith.Raising
	}
	if r.Join {
		ops |= arith.Joining
	}
	if ops == arith.Classic {
		ops = 0
	}
	return arith.Rules{
		AnySubset: r.AnySubset, WholeSteps: r.WholeSteps, NonNegativeSteps: r.NonNegativeSteps, PositiveSteps: r.PositiveSteps,
		InOrder: r.InOrder, Ops: ops,
	}
}

// maxSolved returns the most numbers that a search for one solution takes. Each
// further number makes it some twenty times longer, or seven if they are in order.
func (r Rules) maxSolved() int {
	most := subset.MaxSorted
	if r.InOrder {
		most = subset.MaxInOrder
	}
	if r.Power {
		most--
	}
	return most
}

// maxListed is maxSolved for a search that must meet every solution or value.
func (r Rules) maxListed() int { return r.maxSolved() - 1 }
