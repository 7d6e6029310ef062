package point24

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/subset"
)

// Ops is a set of operators, such as Add|Subtract. It lists all that a puzzle
// allows, so the classic game with powers too is Classic|Power, and Power alone
// allows nothing but powers. The empty set stands for [Classic].
type Ops uint8

// The operators.
const (
	Add Ops = 1 << iota
	Subtract
	Multiply
	Divide
	// Power is a^b for a whole b. 0^b needs b > 0. A result whose numerator or
	// denominator is more than 10¹⁸ breaks the rule.
	Power
	// Join writes the puzzle's own numbers side by side, as 1 and 2 make 12.
	// None of them may be negative, the first may not be 0, and the result must
	// fit in an int. Joining is not a step: an [Expr] holds the 12 as one number,
	// and the result of a step cannot be joined.
	Join

	// Classic is the four operators of the classic game.
	Classic = Add | Subtract | Multiply | Divide

	allOps = Classic | Power | Join
)

// opNames are in the order of the bits.
var opNames = [...]string{"add", "subtract", "multiply", "divide", "power", "join"}

// String returns the names of the operators in the set: "add|subtract".
func (ops Ops) String() string {
	var names []string
	for i, name := range opNames {
		if ops.orClassic()&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	if unknown := ops &^ allOps; unknown != 0 {
		names = append(names, fmt.Sprintf("%#x", uint8(unknown)))
	}
	return strings.Join(names, "|")
}

func (ops Ops) orClassic() Ops { return cmp.Or(ops, Classic) }

// Rules say what a solution may do. The zero Rules are the classic game: every
// number once, in any order, + - * /, and fractions allowed on the way.
//
// A step is one operator applied to two values. The puzzle's own numbers are not
// steps, so a puzzle with PositiveSteps may still hold a 0 or a -3.
type Rules struct {
	_ [0]func()

	AnySubset        bool // numbers may be left out
	WholeSteps       bool // every step gives an integer
	NonNegativeSteps bool // no step gives less than zero
	PositiveSteps    bool // every step gives more than zero

	// Ops is all the operators allowed, and 0 means [Classic]. To add powers,
	// write Classic|Power. Beware that Ops: Power takes + - * / away, and so
	// does Ops |= Power where Ops was 0.
	Ops Ops

	InOrder bool // the numbers stand in the order given
}

// normal returns r with the one spelling of the classic operators, which is 0.
func (r Rules) normal() Rules {
	if r.Ops == Classic {
		r.Ops = 0
	}
	return r
}

func (r Rules) validate() error {
	if r.Ops&^allOps != 0 {
		return fmt.Errorf("%w: unknown operators in %v", ErrInvalid, r.Ops)
	}
	return nil
}

func (r Rules) plain() arith.Rules {
	return arith.Rules{
		AnySubset: r.AnySubset, WholeSteps: r.WholeSteps, NonNegativeSteps: r.NonNegativeSteps, PositiveSteps: r.PositiveSteps,
		Ops: arith.Ops(r.Ops), InOrder: r.InOrder,
	}
}

func (r Rules) classic() bool { return r.plain() == arith.Rules{} }

// maxSolved returns the most numbers that a search for one solution takes. Each
// further number makes it some twenty times longer, or seven if they are in order.
func (r Rules) maxSolved() int {
	most := subset.MaxSorted
	if r.InOrder {
		most = subset.MaxInOrder
	}
	if r.Ops&Power != 0 {
		most--
	}
	return most
}

// maxListed is maxSolved for a search that must meet every solution or value.
func (r Rules) maxListed() int { return r.maxSolved() - 1 }
