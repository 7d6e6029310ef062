package syntax

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
)

// An Item is a line of working, or one of several steps on a line.
type Item struct {
	input.Span            // all of it
	Body       input.Span // after any number or heading; empty if nothing there can be a step
}

// Items yields the items of a player's working.
func Items(src string) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		text, list := outsideThinking(src), numbering{src: src}
		for line := range input.Lines(text.Text) {
			line.Offset += text.Offset
			for piece := range pieces(line) {
				if !yield(Item{piece, list.strip(body(piece))}) {
					return
				}
			}
		}
	}
}

// pieces cuts a line after each equation, at punctuation or before the next one's number.
func pieces(line input.Span) iter.Seq[input.Span] {
	return func(yield func(input.Span) bool) {
		text, lastEquals := line.Text, strings.LastIndexAny(line.Text, "=＝")
		from, depth, inResult, before := 0, 0, false, rune(0)
		cut := func(to, next int) bool {
			piece := strings.TrimLeftFunc(text[from:to], input.IsSpace)
			from, inResult = next, false
			return piece == "" || yield(input.Span{Text: strings.TrimRightFunc(piece, input.IsSpace), Offset: line.Offset + to - len(piece)})
		}
		for at, typed := range text {
			r, end, more := input.Narrow(typed), at+utf8.RuneLen(typed), true
			switch {
			case r == '=':
				inResult = true
			case r == '(' || r == '[' || r == '{' || r == '【':
				depth++
			case r == ')' || r == ']' || r == '}' || r == '】':
				depth = max(0, depth-1)
			case !inResult || depth > 0 || before == '\\':
			case r == ',' || r == ';' || r == '、' || r == '。' || r == '→' || r == '.' && strings.HasPrefix(text[end:], " "):
				if at < lastEquals || prefix(text[end:], isDigit) == 0 { // Else it is the comma of 2,5.
					more = cut(at, end)
				}
			case at < lastEquals && (isCircled(r) || input.IsSpace(r) && (isDigit(before) || before == ')') && startsStep(text[end:])):
				more = cut(at, at)
			}
			if !more {
				return
			}
			before = r
		}
		cut(len(text), len(text))
	}
}

// startsStep reports whether s, which follows a result and a space, starts another step.
func startsStep(s string) bool {
	s = strings.TrimLeftFunc(s, input.IsSpace)
	return prefix(s, isDigit) > 0 || bracketedNumber.MatchString(s)
}

// Each of these may stand before a step, and its group is what to pass over.
var (
	bracketedNumber = regexp.MustCompile(`^([(（]\d+[)）])\s*(?:[\d０-９(（$\p{Han}]|\*\*|\\[(\[]|\\[dt]?frac)`)
	listMarker      = regexp.MustCompile(`^((?:\*\*)?\d+(?:[.．](?:\*\*)?\s|[、)）](?:\*\*)?)|[a-h]\)\s|[-*•>]\s|#+\s|[①-⒛❶-➓][、.．]?|[一二三四五六七八九十]+、)`)
	numberAndColon  = regexp.MustCompile(`^(\d+: )[^=]*\d ?[-+*×÷] ?\d`)
	ordinal         = regexp.MustCompile(`^((?:\*\*)?(?i:step ?\d+|第.{1,3}?步|步骤 ?[\d一二三四五六七八九十]+|首?先算?|再算?|然后算?|最后算?|` +
		`(?:first|second|third|then|next|finally|so|and)\b)(?:\*\*)?[:：.,，、)]?(?:\*\*)?)`)
	heading = regexp.MustCompile(`^((?:\*\*)?(?:\pL\pL|\p{Han})[^=＝:：]*[:：](?:\*\*)?)`)

	// A line is no step if it is a remark that starts with a word, or a heading with no colon.
	noStep = regexp.MustCompile(`^(?:[(（\[]\pL\pL[^=＝]*[)）\]]|(?:#+ |\*\*)\pL[\pL ]+\**|(?i:steps|solution|working|解|步骤))$`)
)

// body returns what is left of an item without the numbers and headings before it.
func body(s input.Span) input.Span {
	const most = 4 // as in "- **Step 1:** Add them: "
	for range most {
		digits := prefix(s.Text, isDigit)
		if digits > 0 && strings.IndexAny(s.Text[digits:], " +-*/") == 0 {
			return s // This is most steps, and needs no pattern.
		}
		if saysNothing(s.Text) || noStep.MatchString(s.Text) || isList(s.Text) {
			return input.Span{Offset: s.End()}
		}
		size := leadIn(s.Text)
		if size == 0 {
			break
		}
		rest := strings.TrimLeftFunc(s.Text[size:], input.IsSpace)
		s = input.Span{Text: rest, Offset: s.End() - len(rest)}
	}
	return s
}

func leadIn(s string) int {
	for _, pattern := range [...]*regexp.Regexp{listMarker, bracketedNumber, numberAndColon, ordinal, heading} {
		if match := pattern.FindStringSubmatch(s); match != nil {
			return len(match[1])
		}
	}
	return 0
}

// A numbering follows steps numbered with no space, as in "1.1+2=3". That is no
// decimal, since a first step has only whole numbers to work with.
type numbering struct {
	src   string
	steps int
	tight bool
}

func (n *numbering) strip(s input.Span) input.Span {
	if s.Text == "" {
		return s
	}
	n.steps++
	if n.steps > 1 && !n.tight {
		return s
	}
	size := input.Match(s.Text, strconv.Itoa(n.steps)+".")
	rest := input.Span{Text: s.Text[size:], Offset: s.Offset + size}
	if n.steps == 1 && size > 0 {
		step, err := ReadStep(n.src, rest)
		n.tight = err == nil && step.IsTrue()
	}
	if n.tight {
		return rest
	}
	return s
}
