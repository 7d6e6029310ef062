package decklist

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
)

// lines yields each line, blank ones too, until there is an error: its place, and its
// text with single spaces and without what a spreadsheet puts around a cell.
func (l *list) lines() iter.Seq2[input.Span, string] {
	return func(yield func(input.Span, string) bool) {
		for at := range input.Lines(l.src) {
			if l.err != nil || !yield(at, singleSpaced(cell(at.Text))) {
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

// number reads digits and nothing else. Too many give the greatest int, which
// the limit on cards then refuses.
func number(digits string) (n int, ok bool) {
	digits = strings.Map(input.Narrow, digits)
	if digits == "" || strings.TrimLeft(digits, "0123456789") != "" {
		return 0, false
	}
	n, _ = strconv.Atoi(digits)
	return n, true
}

var (
	// One Piece's simulator writes "4xOP01-013".
	tightCount = pattern(`^(\d+[x×])(\p{Lu})`)
	// Here X is a card or its first word, and not the sign for times.
	xName = pattern(`^X (?:\(|Speed|Marks)`)
)

// cutCount splits "4 Opt", "4x Opt", "4 x Opt" or "4 - Opt" into 4 and "Opt".
func cutCount(text string) (copies int, rest string, ok bool) {
	count, rest, spaced := strings.Cut(text, " ")
	digits := trimTimes(count)
	copies, ok = number(digits)
	switch {
	case !ok && tightCount().MatchString(text):
		return cutCount(tightCount().ReplaceAllString(text, "$1 $2"))
	case !ok || !spaced:
		return 0, "", false
	}
	word, after, _ := strings.Cut(rest, " ")
	if digits == count && trimTimes(word) == "" && after != "" && !xName().MatchString(rest) {
		rest = after
	}
	word, after, _ = strings.Cut(rest, " ")
	if strings.Trim(word, "-–—:：|,;=*•·>") == "" {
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

var (
	// tableRow matches a row of CSV that has a count in a cell, or the usual name of a column.
	tableRow  = pattern(`(?i)(?:^|[,;\t]) ?"?(?:\d+|count|quantity|qty|(?:card ?)?name)"?(?:[,;\t]|$)`)
	jsonStart = pattern(`^(?:\{|\[ ?(?:[{"]|$))`)
	// lastCount matches "Opt x4".
	lastCount = pattern(`^(.+) [xX×ｘＸ]([\d０-９]+)$`)
)

// notACard gives the reason to refuse a line that is neither a card nor a heading.
func notACard(text string) string {
	switch {
	case input.Match(text, "YDKE://") > 0:
		return "this is a ydke link, which is not read; save the deck as a .ydk file"
	case deckCode().MatchString(text):
		return "a Hearthstone deck code holds no names; paste the whole list that the game copies, with the cards above the code"
	case strings.HasPrefix(text, "https://"), strings.HasPrefix(text, "http://"):
		return "this is a link, which is not followed; export the deck as text, or put // before the link"
	case jsonStart().MatchString(text), strings.ContainsAny(text, ",;\t") && tableRow().MatchString(text):
		return `this looks like JSON or a table in CSV, which is not read; export the deck as text, with lines such as "4 Name"`
	case lastCount().MatchString(singleSpaced(text)):
		return `this seems to have its count after its name; write the count first, as in "4 Name", or put // before a title`
	}
	return `this is neither a card, such as "4 Name", nor a header, such as Sideboard; put a count before a card, and // before a title`
}

// pattern compiles a regular expression on first use. Compiling them all would add
// over a millisecond to the start of every program that imports package cards.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
