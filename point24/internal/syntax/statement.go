package syntax

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
)

// A statement is a line that says something, with the lines that go on from it
// by a sign such as "=", as a chain does in a textbook.

// firstStatement returns the statement that text starts with.
func firstStatement(text string) string {
	end, open := 0, true
	for line := range input.Lines(text) {
		if saysNothing(line.Text) {
			continue
		}
		if !open && !goesOn(line.Text) {
			break
		}
		end, open = line.End(), endsInEquals(line.Text)
	}
	return text[:end]
}

// lastStatement returns the last statement of text, with any line end before it.
func lastStatement(text string) string {
	from, to, open := 0, 0, true
	for rest := text; rest != ""; {
		start := max(0, strings.LastIndexAny(rest, "\r\n"))
		line := rest[start:]
		if !saysNothing(line) {
			if !open && !endsInEquals(line) {
				break
			}
			from, to, open = start, max(to, len(rest)), goesOn(line)
		}
		rest = rest[:start]
	}
	return text[from:to]
}

// firstParagraph returns text up to its first blank line that no chain runs across.
func firstParagraph(text string) string {
	end := len(firstStatement(text))
	for line := range input.Lines(text[end:]) {
		if line.Text == "" && line.Offset > 0 && strings.ContainsAny(text[end:end+line.Offset], "\r\n") {
			return text[:end+line.Offset]
		}
	}
	return text
}

// firstSentence returns the start of s, as far as a full stop or the end of its line.
func firstSentence(s string) string {
	s = input.Clip(s)
	if end := strings.IndexAny(s, ".。\r\n"); end >= 0 {
		return s[:end]
	}
	return s
}

// layout matches tags, and what opens or closes a block of Markdown or LaTeX.
var layout = regexp.MustCompile("</?[A-Za-z_]+ ?/?>|<[|｜][^<>\n]*>|```+[a-z]*[ \t]*(?:[\r\n]|$)|" + `\\(?:begin|end)\{[a-z*]+\}`)

// saysNothing reports whether a line is blank, or has only layout and punctuation.
func saysNothing(line string) bool {
	isWordy := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }
	if strings.ContainsAny(line, "<`\\") && len(line) <= nearby && strings.ContainsFunc(line, isWordy) {
		line = layout.ReplaceAllString(line, "")
	}
	return !strings.ContainsFunc(line, isWordy)
}

// goesOn reports whether s starts with a sign that can be no bullet or negation.
func goesOn(s string) bool {
	first, _ := utf8.DecodeRuneInString(trimOpeners(s))
	return strings.ContainsRune("=+×÷/^", input.Narrow(first))
}

func endsInEquals(s string) bool { return lastRune(trimClosers(s)) == '=' }
func endsInColon(s string) bool  { return lastRune(s) == ':' }

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return input.Narrow(r)
}

// In prose, these may be left on either side of arithmetic when the words are cut off.
var (
	wrappers = []string{"**", "__", "`", "$", `\(`, `\)`, `\[`, `\]`, `\\`, `\quad`, `\,`, `\;`, "&"}
	openers  = append([]string{"}", "#", ">", ":", "：", `\displaystyle`}, wrappers...)
	closers  = slices.Concat([]string{`\text`, `\textbf`}, fullStops, wrappers)
)

// bare returns s without these, and without the stars of italics.
func bare(s string) string {
	s = trimClosers(trimOpeners(s))
	if len(s) > 1 && s[0] == '*' && s[len(s)-1] == '*' {
		return strings.TrimSpace(s[1 : len(s)-1])
	}
	return s
}

func trimOpeners(s string) string { return trimStart(s, openers) }
func trimClosers(s string) string { return trimEnd(s, closers) }
