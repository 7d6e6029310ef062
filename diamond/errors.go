package diamond

import (
	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// These are the same values in every package of this module.
var (
	// ErrInvalid marks a question that makes no sense, such as a negative
	// number of diamonds.
	ErrInvalid = fault.ErrInvalid
	// ErrTooLarge marks work past a documented limit.
	ErrTooLarge = fault.ErrTooLarge
)

// A ParseError says where a text went wrong. Its fields are Line and Column,
// from 1; Offset, in bytes from 0; the offending Text; and the Reason.
// It is the same type in every package of this module.
type ParseError = input.ParseError
