package decklist

// The stored form is each section that has cards, in order, with a blank line
// between two:
//
//	Deck
//	4 Fire // Ice
//
//	Sideboard
//	2 Duress
//
// Its names are taken whole, even one such as "[XLN:65] Opt" or "Eevee SIT 11"
// that another format would shorten. Arena's exports have the same shape, though,
// so a text is in this form only if no name in it ends as theirs do. A list whose
// real names end so, such as "Unown [A]", is stored under a first line that says it.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

const exactNames = "// Exact names"

// exported matches the names that are not stored without exactNames. Lists that
// users have stored depend on it, so it must never match more.
var exported = regexp.MustCompile(`^\[\w{2,6}\] | (?:\(\w{2,6}\) [\w★†-]*\d\S*|\((?:[A-Z\d]{2,6}|[a-z\d]{2,6})\)|\[[^\[\]]*\]|\^[^^]*\^|\*\w+\*|#\D.*)$`)

// Write returns the stored form of entries, which are in order of section.
func Write(entries []Entry) string {
	var b strings.Builder
	for i, e := range entries {
		switch {
		case i == 0:
			fmt.Fprintf(&b, "%v\n", e.Section)
		case e.Section != entries[i-1].Section:
			fmt.Fprintf(&b, "\n%v\n", e.Section)
		}
		fmt.Fprintf(&b, "%d %s\n", e.Copies, e.Name)
	}
	if len(entries) > 0 && !isStored(b.String()) {
		return exactNames + "\n" + b.String()
	}
	return b.String()
}

// isStored leaves to other readers what has the shape but was more likely typed:
// a deck under the header Commander, or headings such as "24 Lands".
func isStored(src string) bool {
	exact, ok := walkStored(src, func(input.Span, Entry) bool { return true })
	if exact || !ok {
		return ok
	}
	var counted countedHeadings
	var sizes [Sections]int
	_, ok = walkStored(src, func(_ input.Span, e Entry) bool {
		counted.see(e, false)
		sizes[e.Section] += min(e.Copies, maxCommanders+1)
		return storable(e.Name) && (e.Section >= Main || sizes[e.Section] <= maxCommanders)
	})
	return ok && !counted.certain()
}

func storable(name string) bool {
	if doubtName(name) != "" {
		return false
	}
	if !strings.ContainsAny(name, "([^*#") || !exported.MatchString(name) {
		return true
	}
	end := strings.LastIndex(name, " (")
	return end > 0 && pitch.FindString(name[end:]) == name[end:] && !exported.MatchString(name[:end])
}

func readStored(l *list) (err error) {
	walkStored(l.src, func(at input.Span, e Entry) bool {
		err = l.add(at, e)
		return err == nil
	})
	return err
}

// walkStored visits each entry. It reports whether src starts with exactNames,
// and whether it has the stored shape throughout and every visit returned true.
func walkStored(src string, visit func(input.Span, Entry) bool) (exact, ok bool) {
	section := -1
	open := false // Cards may follow: there has been a header, and no blank line since.
	for at := range input.Lines(src) {
		text := singleSpaced(at.Text)
		count, name, _ := strings.Cut(text, " ")
		copies, counted := number(count)
		header := slices.Index(sectionNames[:Sections], text)
		switch {
		case text == "":
			open = false
		case text == exactNames && section < 0:
			exact = true
		case header > section && !open:
			section, open = header, true
		case !open || !counted || name == "":
			return exact, false
		case !visit(at, Entry{name, copies, Section(section)}):
			return exact, false
		}
	}
	return exact, section >= 0
}
