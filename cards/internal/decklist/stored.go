package decklist

// The stored form is each section that has cards, in order, with a blank line
// between two. A section is its header, and then lines such as "4 Fire // Ice".
//
// Its names are whole, even one such as "Eevee SIT 11" that Read would shorten.
// The first line exactNames says so wherever that matters. Earlier releases wrote
// it less often, so ReadStored does without it.

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/reckon/reckon"
	"github.com/reckon/reckon/internal/input"
)

const exactNames = "// Exact names"

// exported matches names that no release has stored without exactNames, and so tells
// Arena's exports, which have the same shape. It must never match more.
var exported = pattern(`^(?:\[\w{2,6}\]|[xX×ｘＸ]) | (?:\(\w{2,6}\) [\w★†-]*\d\S*|\((?:[A-Z\d]{2,6}|[a-z\d]{2,6})\)|\[[^\[\]]*\]|\^[^^]*\^|\*\w+\*|#\D.*)$`)

// Write returns the stored form of entries, which are in order of section.
func Write(entries []Entry) string {
	var b strings.Builder
	for i, e := range entries {
		if i == 0 || e.Section != entries[i-1].Section {
			fmt.Fprintf(&b, "\n%v\n", e.Section)
		}
		fmt.Fprintf(&b, "%d %s\n", e.Copies, e.Name)
	}
	text := strings.TrimPrefix(b.String(), "\n")
	read, err := readFormat(text)
	if err != nil || !slices.Equal(read, entries) || slices.ContainsFunc(entries, isExported) {
		return exactNames + "\n" + text
	}
	return text
}

// Read returns the entries of a list in the order written. A name may repeat. It
// refuses a text that has one meaning as an export, and another as a stored list.
func Read(r io.Reader) ([]Entry, error) {
	src, err := input.Read(r, maxStoredBytes)
	if err != nil {
		return nil, err
	}
	stored := readStored(src)
	if stored.marked {
		return stored.entries, stored.err
	}
	entries, err := readFormat(src)
	for i, e := range stored.entries {
		if stored.err == nil && err == nil && (i == len(entries) || entries[i] != e) {
			err = stored.places[i].Invalid(src, `this line has two readings; start a typed or exported list with a title, such as "// My deck"`)
		}
	}
	var bad *reckon.ParseError
	if stored.err == nil && errors.As(err, &bad) {
		bad.Reason += "; if DeckList.String wrote this text, open it with UnmarshalText"
	}
	return entries, err
}

// ReadStored takes what any release's Write could have written as it stands, and other text as Read does.
func ReadStored(r io.Reader) ([]Entry, error) {
	src, err := input.Read(r, maxStoredBytes)
	if err != nil {
		return nil, err
	}
	stored := readStored(src)
	if stored.err != nil && !stored.marked {
		return readFormat(src)
	}
	return stored.entries, stored.err
}

func isExported(e Entry) bool {
	return exported().MatchString(e.Name) && exported().MatchString(lastPitch().ReplaceAllString(e.Name, ""))
}

// A storedList is a text read as the stored form.
type storedList struct {
	list
	places []input.Span // of its entries
	marked bool         // whether it starts with exactNames
}

func readStored(src string) storedList {
	l := storedList{list: list{src: src}}
	section, open := -1, false // It is open to cards after its header, until a blank line.
	for at := range l.lines() {
		text := singleSpaced(at.Text)
		count, name, _ := strings.Cut(text, " ")
		copies, _ := number(count)
		header := slices.Index(sectionNames[:Sections], text)
		switch {
		case text == "":
			open = false
		case text == exactNames && section < 0:
			l.marked = true
		case header > section && section < 0:
			l.entries, l.places = make([]Entry, 0, l.room()), make([]input.Span, 0, l.room())
			fallthrough
		case header > section && !open:
			section, open = header, true
		case !open || copies == 0 || !l.marked && isExported(Entry{Name: name}):
			l.refuse(at, "this is not as DeckList.String writes it; remove the line "+exactNames+" from a list that was changed")
		default:
			l.add(at, Entry{name, copies, Section(section)})
			l.places = append(l.places, at)
		}
	}
	return l
}
