package cardtext

import (
	"bufio"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/reckon/reckon"
	"github.com/reckon/reckon/internal/input"
)

// A place is a position in a file. All three count from 0.
type place struct{ line, column, offset int }

// locate turns an error's position in a text that starts at p into its position in the file.
func (p place) locate(err error) error {
	var bad *reckon.ParseError
	if errors.As(err, &bad) {
		if bad.Line == 1 {
			bad.Column += p.column
		}
		bad.Line += p.line
		bad.Offset += p.offset
	}
	return err
}

// A stream reads bytes, and knows their place.
type stream struct {
	r      *bufio.Reader
	at     place // of the next byte
	last   byte
	binary bool  // there has been a NUL, as in UTF-16
	err    error // what ended the input
}

func newStream(r io.Reader) stream {
	s := stream{r: bufio.NewReader(r)}
	if s.accept("\uFEFF") {
		s.at.column = 0
	}
	return s
}

// ahead reports whether text comes next, in either case. It waits for no more bytes than it must.
func (s *stream) ahead(text string) bool {
	for i := range len(text) {
		next := s.peek(i + 1)
		if len(next) <= i || next[i] != text[i] && input.Fold(rune(next[i])) != rune(text[i]) {
			return false
		}
	}
	return true
}

// peek returns the next n bytes, or all that are left.
func (s *stream) peek(n int) []byte {
	if s.err != nil {
		n = min(n, s.r.Buffered())
	}
	next, err := s.r.Peek(n)
	if err != nil {
		s.err = err
	}
	return next
}

func (s *stream) more() bool { return len(s.peek(1)) > 0 }

// take consumes a byte that has been peeked at.
func (s *stream) take() byte {
	c, _ := s.r.ReadByte()
	switch {
	case c == '\n' && s.last == '\r':
	case isLineEnd(c):
		s.at.line++
		s.at.column = 0
	case utf8.RuneStart(c):
		s.at.column++
	}
	s.at.offset++
	s.last = c
	s.binary = s.binary || c == 0
	return c
}

func (s *stream) accept(text string) bool {
	if !s.ahead(text) {
		return false
	}
	for range len(text) {
		s.take()
	}
	return true
}

// takeUntil consumes bytes until stop holds of the next, and returns the first so many of them.
func (s *stream) takeUntil(keep int, stop func(byte) bool) string {
	var kept []byte
	for s.more() && !stop(s.peek(1)[0]) {
		c := s.take()
		if len(kept) < keep {
			kept = append(kept, c)
		}
	}
	return string(kept)
}

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }
