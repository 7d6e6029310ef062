package point24

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// A list that cannot be read is bad syntax, and also an invalid argument.
var errBadList = fmt.Errorf("%w: %w", ErrInvalid, ErrSyntax)

// ParseNumbers reads the numbers of a puzzle: "3 3 8 8", "A,5,J,K", "10JQK",
// "[1, -2, 3]" or "{3, 3, 8, 8}". Spaces, commas and semicolons separate them,
// and A, T, J, Q and K stand for 1 and 10 to 13. Full-width forms, lower case,
// a closing full stop, and Markdown or LaTeX around the list are welcome.
//
// Digits with nothing between them are one number: "3388" is not 3 3 8 8.
//
// A mistake is a [*ParseError] that wraps both [ErrSyntax] and [ErrInvalid].
// The limits are those of [Parse].
func ParseNumbers(s string) ([]int, error) {
	if err := input.Check(errBadList, s, maxText); err != nil {
		return nil, err
	}
	return readNumbers(s, unwrap(input.Span{Text: s}))
}

// Markdown and LaTeX may stand before and after a list or a line.
var (
	beforeText = []string{"**", "`", "$", `\boxed`, `\left`, `\{`, `\(`, `\[`}
	afterText  = []string{"**", "`", "$", `\right`, `\}`, `\)`, `\]`}
	fullStops  = []string{".", "。", "．"}
)

// unwrap returns s without what stands around it, and one closing full stop.
func unwrap(s input.Span) input.Span {
	end := s.End()
	for size := -1; size != len(s.Text); {
		size = len(s.Text)
		s.Text = strings.TrimLeftFunc(s.Text, input.IsSpace)
		if strings.HasPrefix(s.Text, "```") {
			s.Text = s.Text[fence(s.Text):]
		}
		for _, opener := range beforeText {
			s.Text = strings.TrimPrefix(s.Text, opener)
		}
	}
	s.Offset = end - len(s.Text)
	s.Text = trimEnd(s.Text)
	for _, stop := range fullStops {
		if before, found := strings.CutSuffix(s.Text, stop); found {
			s.Text = trimEnd(before)
			break
		}
	}
	return s
}

func trimEnd(s string) string {
	for size := -1; size != len(s); {
		size = len(s)
		s = strings.TrimRightFunc(s, input.IsSpace)
		for _, closer := range afterText {
			s = strings.TrimSuffix(s, closer)
		}
	}
	return s
}

// Among numbers with spaces between them, 1,500 may be one or two.
var grouped = regexp.MustCompile(`^[\[({【]*-?\d{1,3}(,\d{3})+[,;\])}】]*$`)

const mayBeGrouped = "this may be a number with its digits in groups; write it without, and put a space after each comma"

// readNumbers reads list, a piece of src.
func readNumbers(src string, list input.Span) (numbers []int, err error) {
	for word := range list.Fields(input.IsSpace) {
		if strings.ContainsAny(word.Text, ",，") && grouped.MatchString(strings.Map(fold, word.Text)) &&
			word.Text != strings.TrimFunc(list.Text, input.IsSpace) {
			return nil, input.ErrorAt(errBadList, src, word.Offset, word.End(), mayBeGrouped)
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
		return nil, input.ErrorAt(errBadList, src, list.End(), list.End(), "there are no numbers")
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
	case len(numbers) >= maxNumbers:
		return nil, errTooManyNumbers
	case size == "" || prefix(size, isDigit) < len(size):
		reason = "expected a whole number or one of A T J Q K, with a space or a comma after each"
	case !fits:
		reason = tooLong
	case len(size) > 2 && size[0] == '0':
		reason = mayBeGrouped
	default:
		return append(numbers, n), nil
	}
	return nil, input.ErrorAt(errBadList, src, field.Offset, field.End(), reason)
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
		case len(numbers) >= maxNumbers:
			return nil, errTooManyNumbers
		case !isFace && (n < 2 || afterDigit):
			return nil, input.ErrorAt(errBadList, src, field.Offset, field.End(),
				"these digits may be one number or several; put a space or a comma after each card")
		}
		numbers = append(numbers, n)
		afterDigit = !isFace
	}
	return numbers, nil
}
