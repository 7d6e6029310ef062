// Package fault holds the errors that all of reckon's packages share.
package fault

import (
	"context"
	"errors"
	"fmt"
)

// Each public package exports these same values, so one errors.Is serves.
var (
	ErrInvalid  = errors.New("invalid input")
	ErrTooLarge = errors.New("too large")
)

// ErrNoHand lets a package that has its own names for hands reword the advice of package cards.
var ErrNoHand = fmt.Errorf("%w: a part of the question or of a Given names no hand", ErrInvalid)

// Context returns the reason not to start work under ctx, if there is one.
func Context(ctx context.Context) error {
	if ctx == nil {
		return fmt.Errorf("%w: nil context", ErrInvalid)
	}
	return ctx.Err()
}

// NilReceiver is the error for decoding into a nil pointer to the named type.
func NilReceiver(name string) error {
	return fmt.Errorf("%w: cannot decode into a nil *%s", ErrInvalid, name)
}
