package input

import (
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon"
)

// ErrorAt blames src[from:to]. The result wraps kind.
func ErrorAt(kind error, src string, from, to int, reason string) error {
	before := src[:from]
	lineStart := strings.LastIndexAny(before, "\r\n") + 1
	return &reckon.ParseError{
		Line:   1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n"),
		Column: 1 + utf8.RuneCountInString(strings.TrimPrefix(before[lineStart:], bom)),
		Offset: from,
		Text:   Clip(src[from:to]),
		Reason: reason,
		Err:    kind,
	}
}
