package point24

import (
	"errors"
	"fmt"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// These are the same values in every package of this module.
var (
	// ErrInvalid marks a question that makes no sense, such as a puzzle with
	// no numbers.
	ErrInvalid = fault.ErrInvalid
	// ErrTooLarge marks work past a documented limit of size or memory.
	ErrTooLarge = fault.ErrTooLarge
)

var (
	// ErrNoSolution is a proof: the search tried everything that the rules allow.
	ErrNoSolution = errors.New("no solution")
	// ErrExhausted ends the puzzles of a [Generator] when no more exist.
	ErrExhausted = errors.New("no more puzzles")
)

// [Puzzle.Check] reports the first of these that applies, so ErrWrongValue
// means that all else was right.
var (
	ErrSyntax       = errors.New("syntax error")
	ErrWrongNumbers = errors.New("wrong numbers")
	ErrDivideByZero = errors.New("division by zero")
	ErrRuleBroken   = errors.New("rule broken")
	ErrWrongValue   = errors.New("wrong value")
)

// A ParseError says where a text went wrong. Its fields are Line and Column,
// from 1; Offset, in bytes from 0; the offending Text; and the Reason.
// It is the same type in every package of this module.
type ParseError = input.ParseError

// show writes a value for a message.
func show(x arith.Num) string { return input.Clip(x.Rat().RatString()) }

// maxShown is the most values that a message lists.
const maxShown = 16

// brief lists numbers for a message.
func brief(numbers []int) string {
	if len(numbers) > maxShown {
		return fmt.Sprintf("%s and %d more", spaced(numbers[:maxShown]), len(numbers)-maxShown)
	}
	return spaced(numbers)
}
