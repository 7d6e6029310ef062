package cards

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// An entry is a line of a deck list that names a card.
type entry struct {
	line    input.Span
	section section
	name    string
	copies  int
	gap     bool // a blank line parts it from the last entry under its header
	titled  bool // a comment stands right above it
}

// Its groups are in the order of the sections.
const sectionWords = `(?i:(commanders?|cmdr)|(companion)|(deck|main ?(?:deck|board)?)|(sideboard|side|sb)|(maybeboard))`

var (
	// A count has at most three digits, so "// Commander 2021" is only a comment.
	headerLine = regexp.MustCompile(`^(?:(?://|#) ?(?:\d{1,3} )?)?` + sectionWords + ` ?:? ?(?:\(\d{1,3}\)|\d{1,3})?:?$`)
	entryLine  = regexp.MustCompile(`^((?i:sb) ?[:：] ?)?([0-9０-９]+)(?: ?[xX×ｘＸ])? (?:\[\w{2,6}\] )*(.+)$`)
	// A set code and collector number, a category, a label, a mark for foil, or a comment.
	entryTail = regexp.MustCompile(`(?: \(\w{2,6}\) [\w★†-]*\d\S*| \((?:[A-Z\d]{2,6}|[a-z\d]{2,6})\)| \[[^\[\]]*\]| \^[^^]*\^| \*\w+\*| #\D.*)+$`)
	// In Flesh and Blood this looks like a set code, but tells cards apart.
	pitch      = regexp.MustCompile(`^ \((?i:red|yellow|blue)\)`)
	sectionTag = regexp.MustCompile(`[\[,*]` + sectionWords + `[\]{,*]`)
)

// findSection returns the section that text names, by a pattern with sectionWords.
func findSection(pattern *regexp.Regexp, text string) (s section, found bool) {
	for i, word := range pattern.FindStringSubmatch(text) {
		if i > 0 && word != "" {
			return section(i - 1), true
		}
	}
	return 0, false
}

// readEntry reads a line with single spaces. The card belongs to the present
// section unless the line names another.
func readEntry(text string, present section) (e entry, ok bool) {
	m := entryLine.FindStringSubmatch(text)
	if m == nil {
		return entry{}, false
	}
	tail := entryTail.FindString(m[3])
	e = entry{section: present, name: strings.TrimSuffix(m[3], tail) + pitch.FindString(tail)}
	e.copies, _ = strconv.Atoi(strings.Map(input.Narrow, m[2])) // too many digits give the greatest int
	marks, _, _ := strings.Cut(tail, " #")
	if s, tagged := findSection(sectionTag, marks); tagged {
		e.section = s
	} else if m[1] != "" {
		e.section = sideboard
	}
	return e, true
}

func isComment(text string) bool {
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "#")
}
