package point24

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/point24/internal/judge"
	"github.com/reckon/reckon/point24/internal/search"
)

const classicTarget = 24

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

// Countdown returns a puzzle of the television game: make the target from any of
// the tiles, with a positive integer at every step.
//
// What trainers of models call Countdown, as in TinyZero and reasoning-gym, is
// another game. It uses every number once, and allows negative and fractional
// steps, so it is New(numbers...).WithTarget(target).
func Countdown(target int, tiles []int) Puzzle {
	return New(tiles...).WithTarget(target).WithRules(Rules{AnySubset: true, WholeSteps: true, PositiveSteps: true})
}

// WithTarget returns p with another target.
func (p Puzzle) WithTarget(target int) Puzzle {
	p.target = target
	return p
}

// WithRules returns p with r in place of all its rules. To change one, start from [Puzzle.Rules].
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

func (p Puzzle) validate() error {
	if len(p.numbers) == 0 {
		return errNoNumbers
	}
	return p.rules.validate()
}

func (p Puzzle) plain() search.Puzzle {
	return search.Puzzle{Numbers: p.numbers, Target: p.target, Rules: p.rules.plain()}
}

func (p Puzzle) judge() judge.Puzzle { return judge.Puzzle(p.plain()) }
