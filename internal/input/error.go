package input

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// A ParseError says where a text went wrong, and why.
type ParseError struct {
	_ [0]func()

	Line   int    // from 1
	Column int    // in characters, from 1
	Offset int    // in bytes from the start of the input, from 0
	Text   string // the offending text, cut short if long; empty at the end of the input
	Reason string

	kind error
}

// ErrorAt blames src[from:to]. The result wraps kind.
func ErrorAt(kind error, src string, from, to int, reason string) error {
	before := src[:from]
	lineStart := strings.LastIndexAny(before, "\r\n") + 1
	return &ParseError{
		Line:   1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n"),
		Column: 1 + utf8.RuneCountInString(strings.TrimPrefix(before[lineStart:], bom)),
		Offset: from,
		Text:   Clip(src[from:to]),
		Reason: reason,
		kind:   kind,
	}
}

func (e *ParseError) Error() string {
	if e == nil {
		return "<nil>"
	}
	place := fmt.Sprintf("line %d, column %d", e.Line, e.Column)
	if e.Text != "" {
		place += fmt.Sprintf(", at %q", e.Text)
	}
	return fmt.Sprintf("%v: %s: %s", e.kind, place, e.Reason)
}

// Unwrap returns the sentinel error that classifies e.
func (e *ParseError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.kind
}
