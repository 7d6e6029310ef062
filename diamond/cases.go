package diamond

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/input"
)

const (
	maxCasesBytes = 16 << 20
	decimals      = 6
)

// SolveCases reads the judges' input from r, and writes their output to w.
// The input is a line with the number of cases, then a line "N X Y" for each.
// An answer is "Case #i: " and the probability to six decimals, halves to even.
//
// Blank lines, extra spaces, a BOM and the kind of line end change nothing.
// Any other departure, or a count that does not match the cases, is a
// [*ParseError] that wraps [ErrInvalid]. More than 16 MiB is [ErrTooLarge].
// Nothing is written unless every case is answered.
func SolveCases(w io.Writer, r io.Reader) error {
	if w == nil {
		return fmt.Errorf("%w: nil writer", ErrInvalid)
	}
	src, err := input.Read(r, maxCasesBytes)
	if err != nil {
		return err
	}
	cases, err := parseCases(src)
	if err != nil {
		return err
	}
	var out []byte
	for i, c := range cases {
		answer, err := c.decimal()
		if err != nil {
			return fmt.Errorf("case %d: %w", i+1, err)
		}
		out = fmt.Appendf(out, "Case #%d: %s\n", i+1, answer)
	}
	_, err = w.Write(out)
	return err
}

// decimal rounds the exact chance, which it computes only where the error of
// the float could change a digit.
func (c chance) decimal() (string, error) {
	near := c.float()
	if text := strconv.FormatFloat(near*(1-1e-9), 'f', decimals, 64); text == strconv.FormatFloat(near*(1+1e-9), 'f', decimals, 64) {
		return text, nil
	}
	p, err := c.exact()
	if err != nil {
		return "", err
	}
	return exact.Decimal(p.Num(), p.Denom(), decimals), nil
}

func parseCases(src string) ([]chance, error) {
	var cases []chance
	var header input.Span
	var promised int
	for line := range input.Lines(src) {
		switch {
		case line.Text == "":
		case header.Text == "":
			header = line
			const want = "the first line must be the number of cases, alone and with no title above it"
			if err := parseInts(src, line, want, &promised); err != nil {
				return nil, err
			}
		default:
			var n, x, y int
			if err := parseInts(src, line, "a case is three whole numbers, N X Y, with spaces between", &n, &x, &y); err != nil {
				return nil, err
			}
			if n < 0 {
				return nil, line.Invalid(src, "the number of diamonds is negative")
			}
			cases = append(cases, cellAt(x, y).chance(int64(n)))
		}
	}
	if header.Text == "" {
		return nil, header.Invalid(src, "the input is empty; it must start with the number of cases")
	}
	if len(cases) != promised {
		return nil, header.Invalid(src, fmt.Sprintf("the case count is %d, but %d cases follow", promised, len(cases)))
	}
	return cases, nil
}

// parseInts reads a line of exactly so many numbers. Want says what it should be.
func parseInts(src string, line input.Span, want string, into ...*int) error {
	for field := range line.Fields(input.IsSpace) {
		if len(into) == 0 {
			return line.Invalid(src, want)
		}
		n, err := strconv.Atoi(strings.Map(input.Narrow, field.Text))
		if errors.Is(err, strconv.ErrRange) {
			return field.Invalid(src, "the number does not fit in an int")
		}
		if err != nil {
			return line.Invalid(src, want)
		}
		*into[0], into = n, into[1:]
	}
	if len(into) > 0 {
		return line.Invalid(src, want)
	}
	return nil
}
