package point24

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// A list that cannot be read is bad syntax, and also an invalid argument.
var errBadList = fmt.Errorf("%w: %w", ErrInvalid, ErrSyntax)

// ParseNumbers reads the numbers of a puzzle: "3 3 8 8", "A,5,J,K" or
// "[1, -2, 3]". Spaces, commas and semicolons separate them, and A, T, J, Q and
// K stand for 1 and 10 to 13. Full-width forms and lower case are welcome.
//
// A mistake is a [*ParseError] that wraps both [ErrSyntax] and [ErrInvalid].
// The limits are those of [Parse].
func ParseNumbers(s string) ([]int, error) {
	if err := input.Check(errBadList, s, maxText); err != nil {
		return nil, err
	}
	return readNumbers(s, input.Span{Text: s})
}

// Among numbers with spaces between them, 1,500 may be one or two.
var grouped = regexp.MustCompile(`^[\[(]?-?\d{1,3}(,\d{3})+[,;\])]?$`)

const mayBeGrouped = "this may be a number with its digits in groups; write it without, and put a space after each comma"

// readNumbers reads list, a piece of src.
func readNumbers(src string, list input.Span) (numbers []int, err error) {
	for word := range list.Fields(input.IsSpace) {
		if strings.ContainsAny(word.Text, ",，") && grouped.MatchString(strings.Map(input.Narrow, word.Text)) &&
			word.Text != strings.TrimFunc(list.Text, input.IsSpace) {
			return nil, input.ErrorAt(errBadList, src, word.Offset, word.End(), mayBeGrouped)
		}
	}
	separator := func(r rune) bool { return input.IsSeparator(r) || strings.ContainsRune("[]()", input.Narrow(r)) }
	for field := range list.Fields(separator) {
		if numbers, err = appendField(numbers, src, field); err != nil {
			return nil, err
		}
	}
	if len(numbers) == 0 {
		return nil, input.ErrorAt(errBadList, src, list.End(), list.End(), "there are no numbers")
	}
	return numbers, nil
}

func appendField(numbers []int, src string, field input.Span) ([]int, error) {
	text := strings.Map(input.Fold, field.Text)
	if strings.Trim(text, "ATJQK") == "" {
		if len(numbers)+len(text) > maxNumbers {
			return nil, errTooManyNumbers
		}
		for _, r := range text {
			numbers = append(numbers, faces[r])
		}
		return numbers, nil
	}
	var reason string
	n, fits := readInt(text)
	switch size := strings.TrimPrefix(text, "-"); {
	case len(numbers) >= maxNumbers:
		return nil, errTooManyNumbers
	case size == "" || prefix(size, isDigit) < len(size):
		reason = "expected a whole number or one of A T J Q K, with a space or a comma after each"
	case !fits:
		reason = "this number does not fit in an int"
	case len(size) > 2 && size[0] == '0':
		reason = mayBeGrouped
	default:
		return append(numbers, n), nil
	}
	return nil, input.ErrorAt(errBadList, src, field.Offset, field.End(), reason)
}
