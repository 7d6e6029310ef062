package decklist

import (
	"iter"
	"regexp"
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
	// In "1 X (UST) 54", X is the card, and in "1 X" it may be.
	if digits == count && trimTimes(word) == "" && after != "" && !strings.HasPrefix(rest, "X (") {
		rest = after
	}
	return copies, rest, true
}

// cutLastCount splits "Opt x4" into "Opt" and "4x".
func cutLastCount(text string) (name, count string, ok bool) {
	space := strings.LastIndexByte(text, ' ')
	word := text[space+1:]
	_, size := utf8.DecodeRuneInString(word)
	_, ok = number(word[size:])
	if !ok || space < 0 || trimTimes(word[:size]) != "" {
		return "", "", false
	}
	return text[:space], word[size:] + "x", true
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

// tableRow matches a row of CSV that has a count in a cell, or the usual name of a column.
var tableRow = regexp.MustCompile(`(?i)(?:^|[,;\t]) ?"?(?:\d+|count|quantity|qty|(?:card ?)?name)"?(?:[,;\t]|$)`)

// notACard gives the reason to refuse a line that is neither a card nor a heading.
func notACard(text string) string {
	_, _, countLast := cutLastCount(singleSpaced(text))
	switch {
	case input.Match(text, "YDKE://") > 0:
		return "this is a ydke link, which is not read; save the deck as a .ydk file"
	case strings.HasPrefix(text, "https://"), strings.HasPrefix(text, "http://"):
		return "this is a link, which is not followed; export the deck as text, or put // before the link"
	case strings.ContainsAny(text, ",;\t") && tableRow.MatchString(text):
		return `this looks like a table in CSV, which is not read; export the deck as text, with lines such as "4 Name"`
	case countLast:
		return `this seems to have its count after its name; write the count first, as in "4 Name", or put // before a title`
	}
	return `this is neither a card, such as "4 Name", nor a header; put a count before a card, and // before a title`
}
