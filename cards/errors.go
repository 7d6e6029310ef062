package cards

import (
	"fmt"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// These are the same values in every package of this module.
var (
	// ErrInvalid marks a question that makes no sense, such as dealing more
	// cards than there are, or a condition that cannot happen.
	ErrInvalid = fault.ErrInvalid
	// ErrTooLarge marks work past a documented limit of size or memory.
	ErrTooLarge = fault.ErrTooLarge
)

// A ParseError says where a text went wrong. Its fields are Line and Column,
// from 1; Offset, in bytes from 0; the offending Text; and the Reason.
// It is the same type in every package of this module.
type ParseError = input.ParseError

func nilFunction(builder string) error {
	return fmt.Errorf("%w: %s got a nil function", ErrInvalid, builder)
}
