package cardtext

// A file of boards is PBN or LIN, and only its deals are read:
//
//	% PBN 2.1                                qx|o7|pn|Ann,Bo,Cy,Di|
//	[Board "7"] ; to the end of the line     md|3SAK2HQJ3DT987C654,,,|
//	{ over any number of lines }             nt|any text at all|
//	[Deal "E:AK2.QJ3.T987.654 - - -"]
//
// The scanner takes a byte at a time and keeps only the deal that it is in. So
// neither the length of a line nor the encoding of the other text matters.

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

const (
	maxDealBytes = 4096 // A deal takes about 70.
	maxNameBytes = 16   // Longer names of tags are of no interest.
)

// A notation is one of the two ways to write a board. The zero value is neither.
type notation uint8

const (
	pbn notation = iota + 1
	lin
)

// A record is a deal as it stands in a file.
type record struct {
	src      string
	start    place      // of src
	deal     input.Span // in src
	notation notation
	number   string // the board's own, if the file gave it one
	err      error  // why src holds no deal that could be read
}

func (r record) refuse(reason string) error { return r.start.locate(r.deal.Invalid(r.src, reason)) }

type recordScanner struct {
	stream
	notation notation // of the last tag
	field    []byte   // the start of the line or of LIN's field, without spaces
	number   string
}

// next returns the next deal, or false at the end of the input.
func (s *recordScanner) next() (r record, found bool) {
	for !found && s.more() {
		switch {
		case s.acceptBar():
			r, found = s.linField()
		case s.accept("["):
			r, found = s.pbnTag()
		case s.notation != lin && s.ahead("{"):
			r, found = s.skipBraces()
		case s.notation == pbn && s.accept(`"`):
			s.skipString()
		case s.atLineComment():
			s.takeUntil(0, isLineEnd)
		default:
			s.takeText()
		}
	}
	return r, found
}

// In a link, LIN's bars may be escaped.
func (s *recordScanner) acceptBar() bool { return s.accept("|") || s.accept("%7C") }

// atLineComment allows for links, in which ; and % are common, and for LIN's free text.
func (s *recordScanner) atLineComment() bool {
	if s.notation == lin {
		return s.at.column == 0 && s.ahead("%")
	}
	return (s.notation == pbn || s.at.column == 0 || s.last <= ' ') && (s.ahead(";") || s.ahead("%"))
}

func (s *recordScanner) takeText() {
	blankLine := s.at.column == 0 && (s.last != '\r' || !s.ahead("\n"))
	c := s.take()
	switch {
	case isLineEnd(c) && blankLine && s.notation == pbn:
		s.field, s.number = s.field[:0], "" // The board has ended.
	case isLineEnd(c), c == '=':
		s.field = s.field[:0]
	case c > ' ' && len(s.field) < maxNameBytes:
		s.field = append(s.field, c)
	}
}

// skipBraces finds a fault if the comment never ends, since it may have hidden boards.
func (s *recordScanner) skipBraces() (r record, found bool) {
	start := s.at
	s.takeUntil(0, func(c byte) bool { return c == '}' })
	if s.accept("}") {
		return record{}, false
	}
	return record{err: start.locate(input.Span{Text: "{"}.Invalid("{", "this comment has no } to end it"))}, true
}

// skipString stops at the end of the line too, so that a stray quote hides no board.
func (s *recordScanner) skipString() {
	for s.more() && !s.accept(`"`) && !isLineEnd(s.peek(1)[0]) {
		if !s.accept(`\\`) && !s.accept(`\"`) {
			s.take()
		}
	}
}

var (
	tagValue    = regexp.MustCompile(`^["“]([^"“”]*)["”]\s*$`)
	boardNumber = regexp.MustCompile(`^["oc]?(\d{1,9})\b`)
	linKey      = regexp.MustCompile(`^\s*[A-Za-z]{2}$`)
)

// pbnTag reads on from a [. It leaves the value of any other tag to be skipped as a string.
func (s *recordScanner) pbnTag() (r record, found bool) {
	notSpace := func(c byte) bool { return c > ' ' }
	startsLine := s.at.column == 1
	s.takeUntil(0, notSpace)
	name := s.takeUntil(maxNameBytes, func(c byte) bool { return c <= ' ' || c >= utf8.RuneSelf || strings.IndexByte(`"[]|%{;`, c) >= 0 })
	s.takeUntil(0, notSpace)
	quoted := s.ahead(`"`) || s.ahead("“")
	if quoted && (startsLine || s.notation != lin) {
		s.notation = pbn
	}
	isDeal := strings.EqualFold(name, "Deal")
	if s.notation == lin || !isDeal && !strings.EqualFold(name, "Board") {
		return record{}, false
	}
	r = s.value(func(c byte) bool { return c == '[' || c == ']' || !isDeal && isLineEnd(c) })
	if !isDeal {
		s.setNumber(r.src)
		return record{}, false
	}
	m := tagValue.FindStringSubmatchIndex(r.src)
	switch {
	case r.err != nil:
	case m == nil || !s.accept("]"):
		r.err = r.refuse(`a deal's tag has quotes and brackets at both ends, as in [Deal "N:…"]`)
	default:
		r.deal = trimmed(input.Span{Text: r.src[m[2]:m[3]], Offset: m[2]})
	}
	return r, true
}

// linField reads on from a bar.
func (s *recordScanner) linField() (r record, found bool) {
	key := strings.ToLower(strings.TrimFunc(string(s.field), input.IsSpace))
	s.field = s.field[:0]
	if linKey.MatchString(key) {
		s.notation = lin
	}
	if key != "md" && key != "qx" {
		return record{}, false
	}
	r = s.value(func(c byte) bool { return c == '|' || s.ahead("%7C") })
	switch {
	case linKey.MatchString(r.src) && s.more():
		s.field = append(s.field, r.src...) // What came before was no key, but a value such as a player's name.
	case key == "qx":
		s.setNumber(r.src)
	default:
		return r, true
	}
	return record{}, false
}

// value reads the value of a tag, and gives it the number that is waiting for a board.
func (s *recordScanner) value(stop func(byte) bool) record {
	r := record{start: s.at, notation: s.notation, number: s.number}
	s.number = ""
	r.src = s.takeUntil(maxDealBytes+1, stop)
	r.deal = trimmed(input.Span{Text: r.src})
	if len(r.src) > maxDealBytes {
		r.err = r.start.locate(input.ErrorAt(fault.ErrTooLarge, r.src, 0, len(r.src), fmt.Sprintf("this deal is longer than %d bytes", maxDealBytes)))
	}
	return r
}

func (s *recordScanner) setNumber(value string) {
	m := boardNumber.FindStringSubmatch(value)
	if m != nil {
		s.number = m[1]
	}
}
