package syntax

import (
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// A List is the values that a remark such as "(left: 4 8 12)" says are left.
type List struct {
	input.Span
	Values []arith.Num
}

// A list starts with one of leftWords, and then any of smallWords: "remaining numbers are".
var (
	leftWords  = []string{"LEFT", "LEAVING", "REMAINING", "REMAINS", "REMAIN", "剩", "余下"}
	smallWords = []string{" ", "*", "NUMBERS", "NUMBER", "VALUES", "CARDS", "OVER", "ARE", "IS", "还", "下", "余", "的", "数", "字", "是", "为"}

	// The word may also come last, as in "(4 8 12 left)".
	listBefore = regexp.MustCompile(`(?i)[(（](-?\d[-\d ,/.]*?)(?: are| is)? (?:left|remain(?:s|ing)?)[)）]`)

	betweenValues = regexp.MustCompile("^(?:[,，、;；*`和。]|and\\b|\\.(?:\\D|$))")
)

// wordAt returns the length of the first of the words that s starts with, in either case, or 0.
func wordAt(s string, words []string) int {
	first, _ := utf8.DecodeRuneInString(s)
	for _, word := range words {
		if r, _ := utf8.DecodeRuneInString(word); r != input.Fold(first) {
			continue
		}
		if size := input.Match(s, word); size > 0 {
			return size
		}
	}
	return 0
}

func skipSmallWords(s string) string {
	const most = 12 // A bound keeps "余下余下…" linear.
	for range most {
		size := wordAt(s, smallWords)
		if size == 0 {
			break
		}
		s = s[size:]
	}
	return s
}

// listAt returns the length of the words before a list that s starts with, or 0.
// They end in a colon, which is certain, or else a number follows them.
func listAt(s string, words []string) (size int, certain bool) {
	size = wordAt(s, words)
	if size == 0 {
		return 0, false
	}
	rest := skipSmallWords(s[size:])
	if colon := wordAt(rest, []string{":", "="}); colon > 0 {
		return len(s) - len(rest) + colon, true
	}
	if prefix(strings.TrimPrefix(rest, "-"), isDigit) > 0 {
		return len(s) - len(rest), false
	}
	return 0, false
}

// handWords start a list only at the start of a line, where it is the whole hand.
var handWords = []string{"INPUT", "NUMBERS"}

// isList reports whether a line is only a list, such as "Numbers left: 4 6".
func isList(line string) bool {
	left, _ := listAt(skipSmallWords(line), leftWords)
	hand, _ := listAt(line, handWords)
	return left+hand > 0 && !strings.ContainsAny(line, "=＝")
}

// Lists yields the lists in a piece of src, or an error for one that cannot be read.
// It reads one value more than the most that can be left, and no further.
func Lists(src string, text input.Span, most int) iter.Seq2[List, error] {
	return func(yield func(List, error) bool) {
		if len(text.Text) > maxDigits && hasLongNumber(text.Text) {
			yield(List{}, errLongNumber)
			return
		}
		if list, found := listBeforeWord(src, text, most); found && !yield(list, nil) {
			return
		}
		for at, end := text.Offset, text.End(); at < end; at++ {
			if src[at] < 'A' {
				continue // No word starts here.
			}
			size, certain := listAt(src[at:end], leftWords)
			if size == 0 && at == text.Offset {
				size, certain = listAt(text.Text, handWords)
			}
			isHeading := certain && trimOpeners(src[at+size:end]) == "" // as in "Add the remaining numbers:"
			if size == 0 || isHeading || !certain && strings.HasSuffix(src[:at], "the ") {
				continue
			}
			values, to, ok := readList(src, input.Span{Text: src[at+size : end], Offset: at + size}, most)
			if !ok && certain { // Else it is prose, as in "left 2 numbers".
				yield(List{}, input.ErrorAt(ErrSyntax, src, at, end, "expected a list of the values left"))
				return
			}
			if ok && !yield(List{input.Span{Text: src[at:to], Offset: at}, values}, nil) {
				return
			}
			at = to - 1
		}
	}
}

// listBeforeWord finds a list such as "(4 8 12 left)".
func listBeforeWord(src string, text input.Span, most int) (List, bool) {
	// Most remarks end in a number, and so need no pattern.
	if !isLetter(lastRune(strings.TrimRight(text.Text, ")）.。* "))) {
		return List{}, false
	}
	m := listBefore.FindStringSubmatchIndex(text.Text)
	if m == nil {
		return List{}, false
	}
	list := input.Span{Text: text.Text[m[2]:m[3]], Offset: text.Offset + m[2]}
	values, _, ok := readList(src, list, most)
	return List{list, values}, ok
}

// readList reads values up to a closing bracket or the end of the line, and says where it stopped.
func readList(src string, text input.Span, most int) (values []arith.Num, end int, ok bool) {
	r := newValueReader(src, text)
	if r.next.symbol == '[' || r.next.symbol == '{' {
		r.advance()
	}
	for len(values) <= most && r.next.symbol != endOfText && !isClosing(r.next.symbol) {
		at := r.next
		if strings.ContainsAny(src[r.end:at.from], "\r\n") {
			break
		}
		if at.symbol == mathMode || at.symbol != digits && betweenValues.MatchString(r.src[at.from:]) {
			r.advance()
			continue
		}
		v := r.value(anyFraction, 0)
		if !v.Valid() {
			return nil, r.end, false
		}
		values = append(values, v)
	}
	return values, r.end, true
}
