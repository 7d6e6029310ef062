package syntax

import (
	"regexp"
	"strings"
)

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
	answer, end := choose(text[to:to+size]).text, to+size+1
	if answer == "" {
		return ""
	}
	// The rest of the chain is read with a 0 in place of the box.
	if runs := arithmeticIn(tidy(lastStatement(trimEnd(text[:from], wrappers) + " 0"))); len(runs) > 0 {
		if lead := strings.TrimSuffix(runs[len(runs)-1].text, "0"); endsInSign(lead) {
			answer = lead + answer
		}
	}
	after := firstStatement("0 " + trimOpeners(text[end:]))
	if runs := arithmeticIn(tidy(after)); len(runs) > 0 && goesOn(strings.TrimPrefix(runs[0].text, "0")) {
		return answer + strings.TrimPrefix(runs[0].text, "0")
	}
	if sentence := firstSentence(text[end:]); doubt.MatchString(sentence) {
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
