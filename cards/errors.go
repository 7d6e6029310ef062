package cards

import (
	"fmt"

	"github.com/reckon/reckon"
	"github.com/reckon/reckon/internal/fault"
)

// These are the same values in every package of this module.
var (
	// ErrInvalid marks a question that makes no sense, such as dealing more
	// cards than there are, or a condition that cannot happen.
	ErrInvalid = fault.ErrInvalid
	// ErrTooLarge marks work past a documented limit of size or memory.
	ErrTooLarge = fault.ErrTooLarge
)

// A ParseError says where a text went wrong. It is [reckon.ParseError] in every package:
//
//	Line, Column int // from 1
//	Offset       int // in bytes, from 0
//	Text, Reason string
//	Err          error
type ParseError = reckon.ParseError

func nilFunction(builder string) error {
	return fmt.Errorf("%w: %s got a nil function", ErrInvalid, builder)
}
