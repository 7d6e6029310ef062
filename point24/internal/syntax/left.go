package syntax

import (
	"iter"
	"regexp"
	"strings"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// A List is the values that a remark such as "(left: 4 8 12)" says are left.
type List struct {
	input.Span
	Values []arith.Num
}

const leftWords = `(?:left|remaining|remains?)(?: (?:over|numbers?|values?|cards?))?|还?剩[下余]?(?:的?数字?)?|余下`

var (
	// The words need a colon after them, or else a number, which the group matches.
	leftLabel = regexp.MustCompile(`(?i)(?:` + leftWords + `|^input|^numbers)[*\s]*(?:[:：=]|(?:are |is |[是为])?(-?\pN))`)
	// A bare list is a whole line, or what follows a comma.
	bareList = regexp.MustCompile(`^(?i)(?:\*\*)?(?:(?:(?:numbers?|values?|cards?) )?(?:` + leftWords + `)|input|numbers)[*\s]*(?:[:：]|\pN)[^=＝]*$`)

	betweenValues = regexp.MustCompile("^(?:[,，、;；*`和]|and\\b|\\.(?:\\D|$)|。)")
)

// Lists yields the lists in a piece of src, or an error for one that cannot be read.
// It reads one value more than the most that can be left, and no further.
func Lists(src string, text input.Span, most int) iter.Seq2[List, error] {
	return func(yield func(List, error) bool) {
		if len(text.Text) > maxDigits && hasLongNumber(text.Text) {
			yield(List{}, errLongNumber)
			return
		}
		for strings.ContainsAny(text.Text, "lLrRnN剩余") {
			at := leftLabel.FindStringSubmatchIndex(text.Text)
			if at == nil {
				return
			}
			start, hasColon := at[1], at[2] < 0
			if !hasColon {
				start = at[2]
			}
			values, end, ok := readList(src, input.Span{Text: text.Text[start:], Offset: text.Offset + start}, most)
			list := List{input.Span{Text: src[text.Offset+at[0] : end], Offset: text.Offset + at[0]}, values}
			if !ok && hasColon { // With no colon it is prose, as in "the remaining 2 numbers".
				yield(List{}, input.ErrorAt(ErrSyntax, src, list.Offset, text.End(), "expected a list of the values left"))
				return
			}
			if ok && !yield(list, nil) {
				return
			}
			text = input.Span{Text: src[end:text.End()], Offset: end}
		}
	}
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
