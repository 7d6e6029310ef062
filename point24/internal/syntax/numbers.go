package syntax

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// ErrBadList marks a list that cannot be read. That is bad syntax, and also an invalid argument.
var ErrBadList = fmt.Errorf("%w: %w", fault.ErrInvalid, ErrSyntax)

// ParseNumbers reads a list of numbers.
func ParseNumbers(s string) ([]int, error) {
	if err := input.Check(ErrBadList, s, MaxText); err != nil {
		return nil, err
	}
	return readNumbers(s, unwrap(input.Span{Text: s}))
}

// Among numbers with spaces between them, 1,500 may be one or two.
var grouped = regexp.MustCompile(`^[\[({【]*-?\d{1,3}(,\d{3})+[,;\])}】]*$`)

const mayBeGrouped = "this may be a number with its digits in groups; write it without, and put a space after each comma"

// readNumbers reads list, a piece of src.
func readNumbers(src string, list input.Span) (numbers []int, err error) {
	for word := range list.Fields(input.IsSpace) {
		if strings.ContainsAny(word.Text, ",，") && grouped.MatchString(strings.Map(fold, word.Text)) &&
			word.Text != strings.TrimFunc(list.Text, input.IsSpace) {
			return nil, input.ErrorAt(ErrBadList, src, word.Offset, word.End(), mayBeGrouped)
		}
	}
	separator := func(r rune) bool {
		return input.IsSeparator(r) || strings.ContainsRune("[](){}【】", input.Narrow(r))
	}
	for field := range list.Fields(separator) {
		numbers, err = appendField(numbers, src, field)
		if err != nil {
			return nil, err
		}
	}
	if len(numbers) == 0 {
		return nil, input.ErrorAt(ErrBadList, src, list.End(), list.End(), "there are no numbers")
	}
	return numbers, nil
}

func appendField(numbers []int, src string, field input.Span) ([]int, error) {
	text := strings.Map(fold, field.Text)
	if strings.ContainsAny(text, "ATJQK") && strings.Trim(text, "ATJQK0123456789") == "" {
		return appendCards(numbers, src, field, text)
	}
	var reason string
	n, fits := readInt(text)
	size := strings.TrimPrefix(text, "-")
	switch {
	case len(numbers) >= MaxNumbers:
		return nil, ErrTooManyNumbers
	case size == "" || prefix(size, isDigit) < len(size):
		reason = "expected a whole number or one of A T J Q K, with a space or a comma after each"
	case !fits:
		reason = tooLong
	case len(size) > 2 && size[0] == '0':
		reason = mayBeGrouped
	default:
		return append(numbers, n), nil
	}
	return nil, input.ErrorAt(ErrBadList, src, field.Offset, field.End(), reason)
}

// appendCards reads a word such as "10JQK", whose folded form is text. Its
// digits must be tens or lone cards, since the 12 of "A12K" has two readings.
func appendCards(numbers []int, src string, field input.Span, text string) ([]int, error) {
	afterDigit := false
	for _, r := range strings.ReplaceAll(text, "10", "T") {
		n, isFace := faces[r]
		if !isFace {
			n = int(r - '0')
		}
		switch {
		case len(numbers) >= MaxNumbers:
			return nil, ErrTooManyNumbers
		case !isFace && (n < 2 || afterDigit):
			return nil, input.ErrorAt(ErrBadList, src, field.Offset, field.End(),
				"these digits may be one number or several; put a space or a comma after each card")
		}
		numbers = append(numbers, n)
		afterDigit = !isFace
	}
	return numbers, nil
}
