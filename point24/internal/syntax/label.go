package syntax

import (
	"regexp"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// nearby is how many bytes around a word are read to tell what it means there.
const nearby = 100

var (
	// A label ends in a colon, a dash or a verb, or else its group matches the end of the line.
	label = regexp.MustCompile(`^(?i:ans(?:wers?)?(?: (?:to|for) [^:.\n]{1,50}?| ?\([^()\n]*\))?|答案?(?:如下)?)[*_"'】\]} \t]*` +
		`(?:[:：][*_]*|】|[-–—] |(?i:is|are|(?:would|will|should) be)\b|(?:就|应该|可以)?[是为]|([\r\n]))`)
	headingStart = regexp.MustCompile(`(?i)(?:^|[\r\n])[^\pL\r\n]*(?:(?:the |my )?final |最终|最后)?$`)

	// These speak of an answer, and give none, as "Check the answer:" and "The answer is correct" do.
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
