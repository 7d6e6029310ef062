package decklist

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
)

// lines yields each line of src, blank ones too: its place, and its text with
// single spaces and without what a spreadsheet puts around a cell.
func lines(src string) iter.Seq2[input.Span, string] {
	return func(yield func(input.Span, string) bool) {
		for at := range input.Lines(src) {
			if !yield(at, singleSpaced(cell(at.Text))) {
				return
			}
		}
	}
}

// cell undoes saving a line as a row of CSV, which quotes it if it holds a
// comma, and may add empty cells.
func cell(row string) string {
	row = strings.TrimRight(row, ",; \t")
	if len(row) < 2 || row[0] != '"' || row[len(row)-1] != '"' {
		return row
	}
	inside := row[1 : len(row)-1]
	if strings.Contains(strings.ReplaceAll(inside, `""`, ""), `"`) {
		return row // These are several cells.
	}
	return strings.ReplaceAll(inside, `""`, `"`)
}

func singleSpaced(text string) string {
	oddSpace := func(r rune) bool { return r != ' ' && input.IsSpace(r) }
	if !strings.Contains(text, "  ") && !strings.ContainsFunc(text, oddSpace) {
		return strings.Trim(text, " ")
	}
	return strings.Join(strings.FieldsFunc(text, input.IsSpace), " ")
}

func isComment(text string) bool {
	return input.Match(text, "//") > 0 || input.Match(text, "#") > 0
}

func isDigit(r rune) bool {
	r = input.Narrow(r)
	return '0' <= r && r <= '9'
}

// number reads digits and nothing else. Too many give the greatest int, which
// the limit on cards then refuses.
func number(digits string) (n int, ok bool) {
	if digits == "" || strings.TrimLeftFunc(digits, isDigit) != "" {
		return 0, false
	}
	n, _ = strconv.Atoi(strings.Map(input.Narrow, digits))
	return n, true
}

// cutCount splits "4 Opt", "4x Opt" or "4 x Opt" into 4 and "Opt".
func cutCount(text string) (copies int, rest string, ok bool) {
	count, rest, spaced := strings.Cut(text, " ")
	digits := trimTimes(count)
	copies, ok = number(digits)
	if !ok || !spaced {
		return 0, "", false
	}
	word, after, _ := strings.Cut(rest, " ")
	// In "1 X (UST) 54", X is the card.
	if digits == count && trimTimes(word) == "" && !strings.HasPrefix(rest, "X (") {
		rest = after
	}
	return copies, rest, true
}

func trimTimes(word string) string {
	last, size := utf8.DecodeLastRuneInString(word)
	if last == '×' || input.Fold(last) == 'X' {
		return word[:len(word)-size]
	}
	return word
}

func hasCount(text string) bool {
	_, _, ok := cutCount(text)
	return ok
}
