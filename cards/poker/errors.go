package poker

import (
	"github.com/reckon/reckon"
	"github.com/reckon/reckon/cards"
)

// These are the same values in every package of this module.
var (
	// ErrInvalid marks an impossible hand, range or table.
	ErrInvalid = cards.ErrInvalid
	// ErrTooLarge marks work past a documented limit.
	ErrTooLarge = cards.ErrTooLarge
)

// A ParseError says where a text went wrong. It is [reckon.ParseError] in every package:
//
//	Line, Column int // from 1
//	Offset       int // in bytes, from 0
//	Text, Reason string
//	Err          error
type ParseError = reckon.ParseError
