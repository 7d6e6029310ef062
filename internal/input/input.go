// Package input is what reckon's parsers share: size limits, lines,
// characters as people type them, and errors that give a position.
package input

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/fault"
)

const bom = "\uFEFF"

// Read returns all of r, which must be UTF-8 text of at most limit bytes.
func Read(r io.Reader, limit int) (string, error) {
	if r == nil {
		return "", fmt.Errorf("%w: nil reader", fault.ErrInvalid)
	}
	// Chunks are copied only once more, at the end. Go 1.24's io.ReadAll keeps
	// outgrowing one slice, and so allocates five times what it reads.
	const chunkSize = 64 << 10
	var chunks []string
	var chunk bytes.Buffer
	rest := &io.LimitedReader{R: r, N: int64(limit) + 1}
	for len(chunks) == 0 || chunk.Len() == chunkSize {
		chunk.Reset()
		_, err := chunk.ReadFrom(io.LimitReader(rest, chunkSize))
		if err != nil {
			return "", fmt.Errorf("reading input: %w", err)
		}
		chunks = append(chunks, chunk.String())
	}
	if rest.N == 0 {
		return "", tooLong(limit)
	}
	src := strings.Join(chunks, "")
	return src, Check(fault.ErrInvalid, src, limit)
}

// Check refuses src if it is longer than limit bytes or, with an error that
// wraps kind, if it is not UTF-8 text.
func Check(kind error, src string, limit int) error {
	if len(src) > limit {
		return tooLong(limit)
	}
	for i, r := range src {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(src[i:], string(utf8.RuneError)) {
			return ErrorAt(kind, src, i, i+1, "this is not UTF-8 text; save it as UTF-8")
		}
	}
	return nil
}

func tooLong(limit int) error {
	return fmt.Errorf("%w: the text is longer than %d bytes", fault.ErrTooLarge, limit)
}

// A Span is a piece of the input, and the byte offset where it starts.
type Span struct {
	Text   string
	Offset int
}

// End returns the offset just past s.
func (s Span) End() int { return s.Offset + len(s.Text) }

// Invalid blames s, a piece of src.
func (s Span) Invalid(src, reason string) error {
	return ErrorAt(fault.ErrInvalid, src, s.Offset, s.End(), reason)
}

// Fields yields the pieces of s between separators.
func (s Span) Fields(separator func(rune) bool) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for rest := strings.TrimLeftFunc(s.Text, separator); rest != ""; {
			end := strings.IndexFunc(rest, separator)
			if end < 0 {
				end = len(rest)
			}
			if !yield(Span{rest[:end], s.End() - len(rest)}) {
				return
			}
			rest = strings.TrimLeftFunc(rest[end:], separator)
		}
	}
}

// Lines yields each line of src, blank ones too, without the space around it.
// A line ends in LF, CRLF or CR.
func Lines(src string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for at := 0; at < len(src); {
			end := len(src)
			if i := strings.IndexAny(src[at:], "\r\n"); i >= 0 {
				end = at + i
			}
			text := strings.TrimLeftFunc(src[at:end], IsSpace)
			if !yield(Span{strings.TrimRightFunc(text, IsSpace), end - len(text)}) {
				return
			}
			if at = end + 1; strings.HasPrefix(src[end:], "\r\n") {
				at++
			}
		}
	}
}

// IsSpace reports whether r is white space, or an invisible mark that comes
// along with pasted text: a BOM, a zero-width space or a direction mark.
func IsSpace(r rune) bool {
	return unicode.IsSpace(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r)
}

// IsSeparator reports whether r may stand between the items of a list.
func IsSeparator(r rune) bool {
	return IsSpace(r) || strings.ContainsRune(",;、", Narrow(r))
}

// Narrow turns a full-width form or a typeset minus into ASCII.
func Narrow(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == '−' || r == '–':
		return '-'
	}
	return r
}

// Fold is Narrow, with ASCII letters in upper case.
func Fold(r rune) rune {
	if r = Narrow(r); 'a' <= r && r <= 'z' {
		return r - 'a' + 'A'
	}
	return r
}

// Match returns the length in bytes of the start of s that folds to word, or 0.
func Match(s, word string) int {
	at := 0
	for _, want := range word {
		r, size := utf8.DecodeRuneInString(s[at:])
		if size == 0 || Fold(r) != want {
			return 0
		}
		at += size
	}
	return at
}
