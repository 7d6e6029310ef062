package input

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxQuoted keeps a stranger's megabyte out of the caller's log.
const maxQuoted = 80

// Clip returns text for a message. A long one is cut between two characters, and
// the cut is marked, so that a part is never taken for the whole.
func Clip[Text string | []byte](text Text) string {
	head := string(text[:min(len(text), maxQuoted+utf8.UTFMax)])
	for i := range head {
		if i >= maxQuoted {
			return head[:i] + "…"
		}
	}
	return strings.Clone(head) // The message must not keep a large input alive.
}

// Quote returns text for a message, clipped and in quotation marks, with any control
// character escaped.
func Quote[Text string | []byte](text Text) string { return strconv.Quote(Clip(text)) }

// Plain is Quote for a place where text reads better bare. It quotes only text that
// needs an escape to be seen.
func Plain(text string) string {
	text = Clip(text)
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		return strconv.Quote(text)
	}
	return text
}

// ClipList is Clip for a list of numbers, without the work of writing them all.
func ClipList(numbers []int) string {
	return Clip(fmt.Sprint(numbers[:min(len(numbers), maxQuoted)]))
}
