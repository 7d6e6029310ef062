package reckon

import "fmt"

// A ParseError says where a text went wrong, and why. Each package that reads text
// has it under the same name, so a program need not import this one.
type ParseError struct {
	_ [0]func()

	Line   int    // from 1
	Column int    // in characters, from 1
	Offset int    // in bytes from the start of the input, from 0
	Text   string // the offending text, cut short if long; empty at the end of the input
	Reason string
	Err    error // the kind of fault, such as ErrInvalid
}

func (e *ParseError) Error() string {
	if e == nil {
		return "<nil>"
	}
	place := fmt.Sprintf("line %d, column %d", e.Line, e.Column)
	if e.Text != "" {
		place += fmt.Sprintf(", at %q", e.Text)
	}
	return fmt.Sprintf("%v: %s: %s", e.Err, place, e.Reason)
}

// Unwrap returns Err, for [errors.Is].
func (e *ParseError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.Err
}
