package syntax

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// ErrBadList marks a list that cannot be read. That is bad syntax, and also an invalid argument.
var ErrBadList = fmt.Errorf("%w: %w", fault.ErrInvalid, ErrSyntax)

// ParseNumbers reads a list of numbers, or four cards such as 3388.
func ParseNumbers(s string) ([]int, error) {
	if err := input.Check(ErrBadList, s, MaxText); err != nil {
		return nil, err
	}
	return readHand(s, unwrap(input.Span{Text: s}))
}

// readHand is readNumbers for a list with no target before it. People write four
// cards with no spaces, and nobody means a puzzle of one long number.
func readHand(src string, list input.Span) ([]int, error) {
	const handSize = 4
	from := prefix(list.Text, isBetweenNumbers)
	run := strings.TrimRightFunc(list.Text[from:], isBetweenNumbers)
	size := utf8.RuneCountInString(run)
	if size < handSize || prefix(run, isDigit) < len(run) {
		return readNumbers(src, list)
	}
	if size > handSize || strings.ContainsAny(run, "0０") {
		return nil, input.ErrorAt(ErrBadList, src, list.Offset+from, list.Offset+from+len(run), needsSpaces)
	}
	var cards []int
	for _, r := range run {
		cards = append(cards, int(input.Narrow(r)-'0'))
	}
	return cards, nil
}

func isBetweenNumbers(r rune) bool {
	return input.IsSeparator(r) || strings.ContainsRune("[](){}【】", input.Narrow(r))
}

// Among numbers with spaces between them, 1,500 may be one or two.
var grouped = regexp.MustCompile(`^[\[({【]*-?\d{1,3}(,\d{3})+[,;\])}】]*$`)

const (
	mayBeGrouped = "this may be a number with its digits in groups; write it without, and put a space after each comma"
	mayBeLabel   = `a bracket among the numbers may mark a label or a target; give only the numbers, as in "24 from 3 3 8 8"`
	needsSpaces  = "these digits may be one number or several; put spaces between the numbers"
)

// readNumbers reads list, a piece of src.
func readNumbers(src string, list input.Span) (numbers []int, err error) {
	for word := range list.Fields(input.IsSpace) {
		if (strings.Contains(word.Text, ",") || strings.Contains(word.Text, "，")) && word.Text != strings.TrimFunc(list.Text, input.IsSpace) &&
			grouped.MatchString(strings.Map(fold, word.Text)) {
			return nil, input.ErrorAt(ErrBadList, src, word.Offset, word.End(), mayBeGrouped)
		}
	}
	if at := labelBracket(list.Text); at >= 0 {
		return nil, input.ErrorAt(ErrBadList, src, list.Offset+at, list.End(), mayBeLabel)
	}
	if len(list.Text) > MaxNumbers { // A list that may be too long is counted before it is kept.
		count := 0
		if err := eachNumber(src, list, func(int) { count++ }); err != nil {
			return nil, err
		}
		if count > MaxNumbers {
			return nil, ErrTooManyNumbers
		}
		numbers = make([]int, 0, count)
	}
	if err := eachNumber(src, list, func(n int) { numbers = append(numbers, n) }); err != nil {
		return nil, err
	}
	if len(numbers) == 0 {
		return nil, input.ErrorAt(ErrBadList, src, list.End(), list.End(), "there are no numbers")
	}
	return numbers, nil
}

// labelBracket returns the place of a bracket between two numbers, as in "1) 3 3 8 8", or −1.
func labelBracket(list string) int {
	from := prefix(list, isBetweenNumbers)
	at := strings.IndexAny(strings.TrimRightFunc(list[from:], isBetweenNumbers), "()（）")
	if at < 0 {
		return -1
	}
	return from + at
}

func eachNumber(src string, list input.Span, visit func(int)) error {
	for field := range list.Fields(isBetweenNumbers) {
		if reason := readField(strings.Map(fold, field.Text), visit); reason != "" {
			return input.ErrorAt(ErrBadList, src, field.Offset, field.End(), reason)
		}
	}
	return nil
}

// readField visits the numbers of a word, or says why it cannot.
func readField(text string, visit func(int)) (reason string) {
	if strings.ContainsAny(text, "ATJQK") && strings.Trim(text, "ATJQK0123456789") == "" {
		return readCards(text, visit)
	}
	n, fits := readInt(text)
	size := strings.TrimPrefix(text, "-")
	switch {
	case size == "" || prefix(size, isDigit) < len(size):
		return "expected a whole number or one of A T J Q K, with a space or a comma after each"
	case !fits:
		return tooLong
	case len(size) > 2 && size[0] == '0':
		return mayBeGrouped
	default:
		visit(n)
		return ""
	}
}

// readCards is readField for a word such as "10JQK". Its digits must be tens or
// lone cards, since the 12 of "A12K" has two readings.
func readCards(text string, visit func(int)) (reason string) {
	afterDigit := false
	for _, r := range strings.ReplaceAll(text, "10", "T") {
		n, isFace := faces[r]
		if !isFace {
			n = int(r - '0')
		}
		if !isFace && (n < 2 || afterDigit) {
			return needsSpaces
		}
		visit(n)
		afterDigit = !isFace
	}
	return ""
}
