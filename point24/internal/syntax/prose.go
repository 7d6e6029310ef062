package syntax

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
)

// maxProse is the longest text in which words are told from arithmetic. A longer
// one is no sentence, and goes to Check as it is.
const maxProse = 1 << 16

// An arithmetic is a run of text with no words in it. A sign that no answer may
// have, as in √9 or 4!, stays in the run, so that Check refuses it.
type arithmetic struct {
	text     string
	from, to int    // where the run stands in the tidied text
	size     int    // how many numbers its longest side has
	shape    string // the numbers and signs of that side, however they are typed
}

// oneStep is the size of the shortest expression.
const oneStep = 2

// doubt matches words that take an expression back, and those that offer another
// or add to it, which are followed by a number.
var doubt = regexp.MustCompile(`(?i)\b(?:wrong|incorrect|false|invalid|illegal|impossible|unsolvable|unknown|none|give up|` +
	`no (?:\w+ )?(?:solution|answer)|squared|cubed|factorial|root)\b|` +
	`(?:not|n['’]t) (?:possible|work|equal|make|find|solve|know|be done|valid|right|correct|allowed|(?:the|an?) (?:answer|solution))|` +
	`不是|不对|不行|不能[得算凑]|不等于|不正确|错误|错[了的]|无解|无法|平方|阶乘|[❌✗✘]|` +
	`(?:(?:^|[^\\a-z])(?:or|not|isn['’]t|instead of|rather than|plus|minus|times|divided by|over|mod|twice|negative|sqrt|log|abs)\b|` +
	`或者?|[加减乘除][上去以]?)(?:[\s*$(\[（}]|\\[a-z]*\{?)*\d|` +
	`\b(?:half of|(?:plus|minus|times|divided by) (?:one|two|three|four|five|six|seven|eight|nine|ten))\b`)

// choose returns the answer in a text that is known to give one: its longest
// expression, since the others explain that. If it lists several, or casts doubt on
// the one, the whole text comes back, and Check refuses it.
func choose(text string) arithmetic {
	whole := arithmetic{text: bare(text)}
	if len(text) > maxProse {
		whole.size = len(text)
		return whole
	}
	if isAnswer(text, whole.text) {
		return measure(whole)
	}
	text = tidy(text)
	best, hasRival, runs := whole, false, arithmeticIn(text)
	for _, run := range runs {
		switch {
		case run.size > best.size:
			best, hasRival = run, false
		case run.size < best.size:
		case run.shape != best.shape:
			hasRival = true
		case len(run.text) > len(best.text): // It is said again, with a claim.
			best = run
		}
	}
	if best.size < oneStep || hasRival || best.isListed(text, runs) || doubt.MatchString(best.line(text)) {
		best.text = whole.text
	}
	return best
}

// isAnswer reports whether text, once trimmed, reads as one answer and not as a list.
func isAnswer(text, trimmed string) bool {
	if listItem.MatchString(text) && (strings.IndexAny(text, "\r\n") == 0 || strings.Count(text, "=") > 1) {
		return false
	}
	_, err := ParseAnswer(trimmed)
	return err == nil
}

var betweenItems = regexp.MustCompile(`^(?:[ ,;，；、和]|and)*$`)

// isListed reports whether a stands in a list with a shorter expression. Steps that
// lead up to it make no list.
func (a arithmetic) isListed(text string, runs []arithmetic) bool {
	return slices.ContainsFunc(runs, func(other arithmetic) bool {
		if other.size < oneStep || other.shape == a.shape {
			return false
		}
		if other.from > a.from {
			return betweenItems.MatchString(text[a.to:other.from])
		}
		return !strings.ContainsAny(other.text, "=＝") && betweenItems.MatchString(text[other.to:a.from])
	})
}

// line returns the line of text that a stands in.
func (a arithmetic) line(text string) string {
	rest, _, _ := strings.Cut(text[a.to:], "\n")
	return text[strings.LastIndex(text[:a.from], "\n")+1 : a.to+len(rest)]
}

var listItem = regexp.MustCompile(`[\r\n][ \t]*(?:[-*•]|\d+[.)])[ \t]`)

// rewrites bring a chain onto one line with a plain = between its sides, and put a
// full stop for punctuation that could be taken for arithmetic.
var rewrites = []struct {
	from *regexp.Regexp
	to   string
}{
	{layout, "\n"},
	{listItem, "\n"},
	{regexp.MustCompile(`\r\n?|\\\\(?:\s|$)`), "\n"},
	// JSON doubles each backslash, and code each =.
	{regexp.MustCompile(`\\(\\)|=(=)`), "$1$2"},
	// Markdown, LaTeX or a line end stands before an =, or after it.
	{regexp.MustCompile("(?:\\*\\*|[\\s`$&]|\\\\[][()])*(?:\\*\\*|[\n`&])(?:[\\s$]|\\\\[][()])*([=＝])"), " $1"},
	{regexp.MustCompile("([=＝])[ $]*(?:\\*\\*|[\n`&])\\s*"), "$1 "},
	// A claim is in words: "…, which equals 24."
	{regexp.MustCompile(`(?:,? (?:which )?(?:equals|gives|makes|yields|is|is equal to|evaluates to|→|[-=]>) |([^不])，? ?(?:等于|得到?) ?)` +
		`[*$]*(\d+[*$]*(?:$|[\n.,;!。，]| \pL\pL))`), "$1 = $2"},
	{regexp.MustCompile(`[-=]>|\\(?:[Rr]ightarrow|implies|to|therefore|checkmark)\b`), "。"},
	// After a claim, ! is no factorial, a dash no minus, and a bracket no product.
	{regexp.MustCompile("([=＝][\\s$]*\\d+|\\*\\*|[$`]|\\\\\\))(?:!|[ *$]*[-–—] ?(\\pL\\pL))"), "$1。$2"},
	{regexp.MustCompile(`([=＝][\s$]*\d+[*$]*) ([(（][^\n=＝]*[=＝\pL])`), "$1。$2"},
	{regexp.MustCompile(`—( ?\pL\pL)|(\pL\pL ?)—`), "$2。$1"},
}

func tidy(text string) string {
	if len(text) > maxProse {
		return text
	}
	for _, r := range rewrites {
		text = r.from.ReplaceAllString(text, r.to)
	}
	return text
}

// arithmeticIn returns the runs of a tidied text that have a number.
func arithmeticIn(text string) (runs []arithmetic) {
	if len(text) > maxProse {
		return []arithmetic{{text: text, size: len(text)}}
	}
	from, depth, remarks := 0, 0, 0
	for at := 0; at <= len(text); {
		symbol, size, isProse := endOfText, 1, true
		if at < len(text) {
			symbol, size = classify(text[at:])
			isProse = isProseAt(text, at, symbol)
		}
		switch {
		case isOpening(symbol) && isProse:
			remarks++
		case isOpening(symbol):
			depth++
		case isClosing(symbol) && depth == 0 && remarks > 0:
			remarks--
			isProse = true
		case isClosing(symbol):
			depth--
		}
		if isProse {
			trimmed := bare(strings.TrimLeft(trimOpeners(text[from:at]), "=＝"))
			if run := measure(arithmetic{text: trimmed, from: from, to: at}); run.size > 0 {
				runs = append(runs, run)
			}
			from, depth = at+size, 0
		}
		at += size
	}
	return runs
}

// isProseAt reports whether the lexeme at text[at] is a word or its punctuation.
func isProseAt(text string, at int, symbol byte) bool {
	r, size := utf8.DecodeRuneInString(text[at:])
	before, rest := lastRune(text[:at]), text[at+size:]
	next, _ := utf8.DecodeRuneInString(rest)
	switch {
	case isLetter(r):
		return startsWithWord(text[at:]) && !isDigit(before)
	case isOpening(symbol):
		return startsWithWord(strings.TrimLeft(rest, " *"))
	case r == '.' || r == '．':
		return !isDigit(next)
	case r == ',':
		return !isDigit(before) || !isDigit(next)
	case r == ':': // It divides in 4:2 and in 4 : 2.
		return unicode.IsLetter(before) || input.IsSpace(before) != input.IsSpace(next)
	default:
		return strings.ContainsRune("\n;?\"'：。，；、？！“”‘’「」→⇒∴", r) || isCircled(r) ||
			symbol == unknown && (unicode.IsLetter(r) || unicode.Is(unicode.So, r))
	}
}

// startsWithWord is false for cards and times signs, as in AxK, and for a function, as in sqrt(9).
func startsWithWord(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	size := prefix(s[:min(len(s), maxWord)], isLetter)
	return unicode.Is(unicode.Han, first) || strings.Trim(s[:size], "ATJQKXx") != "" && !strings.HasPrefix(s[size:], "(")
}

func isCircled(r rune) bool { return '①' <= r && r <= '⒛' || '❶' <= r && r <= '➓' }

// measure fills in the size and shape of a. Numbers with no sign between them count as one.
func measure(a arithmetic) arithmetic {
	var shape []byte
	size, afterNumber := 0, false
	for l := scan(a.text, 0); ; l = scan(a.text, l.to) {
		switch {
		case l.symbol == '=' || l.symbol == endOfText:
			if size > a.size {
				a.size, a.shape = size, string(shape)
			}
			if l.symbol == endOfText {
				return a
			}
			shape, size, afterNumber = shape[:0], 0, false
		case l.symbol == digits || l.symbol == face || l.symbol == superscript:
			if !afterNumber || l.symbol == superscript {
				size++
			}
			shape, afterNumber = append(shape, a.text[l.from:l.to]...), true
		case isOperator(l.symbol) || isOpening(l.symbol) || isClosing(l.symbol):
			shape, afterNumber = append(shape, l.symbol), false
		}
	}
}
