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
	for _, tag := range [...]string{"think>", "thinking>", "reasoning>"} {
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

// A lesser label, or bold type, also stands before attempts and checks, so it yields to any mark.
var lesserLabel = regexp.MustCompile(`(?i)\b(?:solution|expression|equation|result|way)\b(?:[^:.\n]{0,80}?(?::|\bis\b)|\W*\n)|` +
	`(?:算式|表达式|解法|结果)[^\n。]{0,20}?[是为：:]|(?m:^)\*\*`)

var verification = regexp.MustCompile(`(?i)\b(?:check|verif)|验证|验算|检验`)

// unmarkedAnswer returns the answer in the last line. If that has no step, or one
// that ends a check, it may only comment on an expression of several steps, which
// directly follows a lesser label.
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
			if last.size == oneStep && !verification.MatchString(text[at[1]:]) {
				break // The last line is another answer.
			}
			return choose(text[at[1]:])
		}
		end = at[0]
	}
	return last
}
