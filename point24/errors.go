package point24

import (
	"errors"

	"github.com/reckon/reckon"
	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/judge"
	"github.com/reckon/reckon/point24/internal/syntax"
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
	ErrSyntax       = syntax.ErrSyntax
	ErrWrongNumbers = judge.ErrWrongNumbers
	ErrDivideByZero = judge.ErrDivideByZero
	ErrRuleBroken   = judge.ErrRuleBroken
	ErrWrongValue   = judge.ErrWrongValue
)

// A ParseError says where a text went wrong. It is [reckon.ParseError] in every package:
//
//	Line, Column int // from 1
//	Offset       int // in bytes, from 0
//	Text, Reason string
//	Err          error
type ParseError = reckon.ParseError

// A NumbersError says how the numbers of an answer differ from its puzzle's.
// It wraps [ErrWrongNumbers].
//
// From [Puzzle.CheckSteps] it means that the working is unfinished. Its message
// then gives the values left, and Missing has the numbers that have not gone
// into the last line's result.
type NumbersError struct {
	_ [0]func()

	Missing []int // left out, though the rules demand them; ascending
	Extra   []int // not in the puzzle, or used too often; ascending

	left string // the values that unfinished working has yet to use
}

func (e *NumbersError) Error() string {
	if e == nil {
		return "<nil>"
	}
	return (&judge.NumbersError{Missing: e.Missing, Extra: e.Extra, Left: e.left}).Error()
}

// Unwrap returns [ErrWrongNumbers].
func (e *NumbersError) Unwrap() error { return ErrWrongNumbers }

// verdict gives the judge's error the type that users know.
func verdict(err error) error {
	if err == nil {
		return nil
	}
	var wrong *judge.NumbersError
	if errors.As(err, &wrong) {
		return &NumbersError{Missing: wrong.Missing, Extra: wrong.Extra, left: wrong.Left}
	}
	return err
}
