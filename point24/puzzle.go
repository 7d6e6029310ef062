package point24

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
)

const classicTarget = 24

// Rules say what a solution may do. The zero Rules are the classic game: every
// number once, + - * /, and fractions allowed on the way. A lone number is not
// a step, so the rules for steps do not apply to it.
type Rules struct {
	_ [0]func()

	AnySubset        bool // numbers may be left out
	WholeSteps       bool // every step gives an integer
	NonNegativeSteps bool // no step gives less than zero
	PositiveSteps    bool // every step gives more than zero
}

// Puzzle is some numbers, a target and rules. It is immutable and safe to
// share. A puzzle with no numbers, such as the zero Puzzle, is [ErrInvalid] to
// solve or check.
type Puzzle struct {
	numbers []int
	target  int
	rules   Rules
}

var errNoNumbers = fmt.Errorf("%w: the puzzle has no numbers", ErrInvalid)

// New returns the puzzle of making 24 from these numbers, by the classic rules.
func New(numbers ...int) Puzzle {
	return Puzzle{numbers: slices.Clone(numbers), target: classicTarget}
}

// Countdown returns the puzzle of making target from any of the tiles, with a
// positive integer at every step.
func Countdown(target int, tiles []int) Puzzle {
	return New(tiles...).WithTarget(target).WithRules(Rules{AnySubset: true, WholeSteps: true, PositiveSteps: true})
}

// WithTarget returns p with another target.
func (p Puzzle) WithTarget(target int) Puzzle {
	p.target = target
	return p
}

// WithRules returns p with other rules.
func (p Puzzle) WithRules(r Rules) Puzzle {
	p.rules = r
	return p
}

// Numbers returns the numbers of p, in the order given.
func (p Puzzle) Numbers() []int { return slices.Clone(p.numbers) }

// Target returns the value to make.
func (p Puzzle) Target() int { return p.target }

// Rules returns the rules of p.
func (p Puzzle) Rules() Rules { return p.rules }

func (r Rules) plain() arith.Rules {
	return arith.Rules{AnySubset: r.AnySubset, WholeSteps: r.WholeSteps, NonNegativeSteps: r.NonNegativeSteps, PositiveSteps: r.PositiveSteps}
}

func (r Rules) classic() bool { return r.plain() == arith.Rules{} }
