package syntax

import (
	"regexp"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// FinalAnswer returns the text that a whole reply gives as its answer.
func FinalAnswer(reply string) (string, error) {
	if err := input.Check(ErrSyntax, reply, MaxText); err != nil {
		return "", err
	}
	answer := finalAnswer(outsideThinking(reply).Text)
	if answer == "" {
		return "", input.ErrorAt(ErrSyntax, reply, len(reply), len(reply), "the reply has no answer")
	}
	return strings.Clone(answer), nil // The answer must not keep a long reply alive.
}

// outsideThinking returns what follows a model's thinking or, if nothing does, what
// comes before it. The opening tag may have been in the prompt.
func outsideThinking(reply string) input.Span {
	for _, tag := range [...]string{"think>", "thinking>"} {
		end := strings.LastIndex(reply, "</"+tag)
		if end < 0 {
			continue
		}
		end += len("</" + tag)
		if lastStatement(reply[end:]) != "" {
			return input.Span{Text: reply[end:], Offset: end}
		}
		return input.Span{Text: reply[:max(0, strings.Index(reply, "<"+tag))]}
	}
	if strings.HasPrefix(strings.TrimLeftFunc(reply, input.IsSpace), "<think") && !strings.Contains(reply, "<answer>") {
		return input.Span{} // It was cut off while thinking.
	}
	return input.Span{Text: reply}
}

const answerTag = "<ANSWER>" // in either case

// finalAnswer looks for a mark from the end, and reads only what the first one marks.
func finalAnswer(text string) string {
	for at := len(text) - 1; at >= 0; at-- {
		if strings.IndexByte("<\\aA答", text[at]) < 0 {
			continue // No mark starts with this byte.
		}
		if size := input.Match(text[at:], answerTag); size > 0 {
			content, _, _ := strings.Cut(text[at+size:], "</")
			return choose(strings.TrimFunc(content, input.IsSpace)).text
		}
		if size := boxAt(text[at:]); size > 0 {
			return boxedAnswer(text, at, at+size)
		}
		if size := labelAt(text, at); size > 0 {
			return labelledAnswer(text[at+size:])
		}
	}
	return unmarkedAnswer(text).text
}

var boxOpening = regexp.MustCompile(`^\\(?:boxed|fbox) ?\{`)

// boxAt returns the length of the \boxed{ that s starts with, or 0.
func boxAt(s string) int {
	if s[0] != '\\' {
		return 0
	}
	return len(boxOpening.FindString(s))
}

// boxedAnswer returns what is in the box whose opening is text[from:to], with
// any arithmetic that it is part of, since the box of "4*6 = \boxed{24}"
// has only a claim.
func boxedAnswer(text string, from, to int) string {
	depth := 1
	size := strings.IndexFunc(text[to:], func(r rune) bool {
		switch r {
		case '{':
			depth++
		case '}':
			depth--
		}
		return depth == 0
	})
	if size < 0 {
		return text[from:] // The reply was cut off, and Check will say so.
	}
	answer := choose(text[to : to+size]).text
	if answer == "" {
		return ""
	}
	// The rest of the chain is read with a 0 in place of the box.
	if runs := arithmeticIn(tidy(lastStatement(trimEnd(text[:from], wrappers) + " 0"))); len(runs) > 0 {
		if lead := strings.TrimSuffix(runs[len(runs)-1].text, "0"); endsInSign(lead) {
			answer = lead + answer
		}
	}
	after := firstStatement("0 " + trimOpeners(text[to+size+1:]))
	if runs := arithmeticIn(tidy(after)); len(runs) > 0 && goesOn(strings.TrimPrefix(runs[0].text, "0")) {
		return answer + strings.TrimPrefix(runs[0].text, "0")
	}
	if sentence := firstSentence(after[1:]); doubt.MatchString(sentence) {
		return answer + sentence
	}
	return answer
}

// endsInSign reports whether s has a number, and ends in an operator or =.
func endsInSign(s string) bool {
	var last byte
	for l := scan(s, 0); l.symbol != endOfText; l = scan(s, l.to) {
		last = l.symbol
	}
	return (last == '=' || isOperator(last)) && strings.ContainsFunc(s, isDigit)
}

// firstSentence returns the start of s, as far as a full stop or the end of its line.
func firstSentence(s string) string {
	s = input.Clip(s)
	if end := strings.IndexAny(s, ".。\r\n"); end >= 0 {
		return s[:end]
	}
	return s
}

// nearby is how many bytes around a word are read to tell what it means there.
const nearby = 100

var (
	// A label ends in a colon, a dash or a verb, or else its group matches the end of the line.
	label = regexp.MustCompile(`^(?i:ans(?:wers?)?(?: (?:to|for) [^:.\n]{1,50}?| ?\([^()\n]*\))?|答案?(?:如下)?)[*_"'】\]} \t]*` +
		`(?:[:：][*_]*|】|[-–—] |(?i:is|are|(?:would|will|should) be)\b|(?:就|应该|可以)?[是为]|([\r\n]))`)
	headingStart = regexp.MustCompile(`(?i)(?:^|[\r\n])[^\pL\r\n]*(?:(?:the |my )?final |最终|最后)?$`)

	// These speak of an answer, and give none: "Let me check the answer: …", "The answer is correct."
	beforeMention = regexp.MustCompile(`(?i)(?:(?:check|verify|confirm)(?:ing)? (?:the |this |my |our )?(?:final )?|whose |验证|检验|检查|解|` +
		`\\boxed\{\\text\w*\{(?:final )?|[a-z])$`)
	afterMention = regexp.MustCompile(`(?i)^ ?(?:\w+ )?(?:correct|right\W*$|valid|verified|confirmed|unique|helpful|正确|对)`)
	twoWords     = regexp.MustCompile(`^ ?(?:\pL+ \pL|\p{Han}{2})[^:：]*$`)
)

// labelAt returns the length of a label such as "Answer:" at text[at], or 0.
func labelAt(text string, at int) int {
	if input.Match(text[at:], "ANS") == 0 && !strings.HasPrefix(text[at:], "答") {
		return 0
	}
	before, rest := text[max(0, at-nearby/3):at], text[at:min(len(text), at+nearby)]
	match := label.FindStringSubmatch(rest)
	switch {
	case match == nil:
		return 0
	case len(text)-at > maxProse: // So far from the end, a flood of mentions is not worth reading.
		return len(match[0]) - len(match[1])
	case beforeMention.MatchString(before):
		return 0
	case match[1] != "" && !headingStart.MatchString(before):
		return 0
	case !strings.ContainsAny(match[0], ":：") && isMention(firstSentence(rest[len(match[0]):])):
		return 0
	default:
		return len(match[0]) - len(match[1])
	}
}

// isMention reports whether what follows "the answer is" only describes it.
func isMention(sentence string) bool {
	return !doubt.MatchString(sentence) && (afterMention.MatchString(sentence) || twoWords.MatchString(sentence) && choose(sentence).size < oneStep)
}

// labelledAnswer returns the answer in the text that follows a label: the rest of
// its line or, if that only leads in, the next paragraph.
func labelledAnswer(rest string) string {
	var said string
	for line := range input.Lines(rest) {
		if saysNothing(line.Text) || line.End() < maxProse && endsInColon(trimClosers(line.Text)) && choose(line.Text).size < oneStep {
			continue
		}
		if strings.ContainsAny(rest[:line.Offset], "\r\n") {
			said = "\n" + firstParagraph(rest[line.Offset:])
		} else {
			said = firstStatement(rest)
		}
		break
	}
	answer := choose(said)
	if answer.size == 0 && !doubt.MatchString(input.Clip(said)) { // As in "Answer: Let's think."
		if later := unmarkedAnswer(rest); later.size >= oneStep {
			return later.text
		}
	}
	return answer.text
}

// A lesser label, or bold type, also stands before attempts and checks, so it yields to any mark.
var lesserLabel = regexp.MustCompile(`(?i)\b(?:solution|expression|equation|result|way)\b(?:[^:.\n]{0,80}?(?::|\bis\b)|\W*\n)|` +
	`(?:算式|表达式|解法|结果)[^\n。]{0,20}?[是为：:]|(?m:^)\*\*`)

// unmarkedAnswer returns the answer in the last line. If that has at most one step,
// it may only comment on an expression of several, which directly follows a lesser label.
func unmarkedAnswer(text string) arithmetic {
	line := lastStatement(text)
	last := choose(line)
	if last.size > oneStep || doubt.MatchString(line) {
		return last
	}
	text = text[max(0, len(text)-maxProse):]
	end := len(text)
	for _, at := range slices.Backward(lesserLabel.FindAllStringIndex(text, -1)) {
		next := firstStatement(text[at[1]:end])
		if !startsWithWord(trimOpeners(next)) && choose(next).size > oneStep {
			return choose(text[at[1]:])
		}
		end = at[0]
	}
	return last
}
