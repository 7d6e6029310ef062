package diamond

import (
	"github.com/reckon/reckon"
	"github.com/reckon/reckon/internal/fault"
)

// These are the same values in every package of this module.
var (
	// ErrInvalid marks a question that makes no sense, such as a negative
	// number of diamonds.
	ErrInvalid = fault.ErrInvalid
	// ErrTooLarge marks work past a documented limit.
	ErrTooLarge = fault.ErrTooLarge
)

// A ParseError says where a text went wrong. It is [reckon.ParseError] in every package:
//
//	Line, Column int // from 1
//	Offset       int // in bytes, from 0
//	Text, Reason string
//	Err          error
type ParseError = reckon.ParseError
