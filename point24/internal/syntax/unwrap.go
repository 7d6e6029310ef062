package syntax

import (
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// Markdown and LaTeX may stand before and after a list or a line.
var (
	beforeText = []string{"**", "`", "$", `\boxed`, `\left`, `\{`, `\(`, `\[`}
	afterText  = []string{"**", "`", "$", `\right`, `\}`, `\)`, `\]`, `\\`, "&", "✓", "✅"}
	fullStops  = []string{".", "。", "．"}
)

// unwrap returns s without what stands around it, and one closing full stop.
func unwrap(s input.Span) input.Span {
	end := s.End()
	s.Text = trimStart(s.Text, beforeText)
	s.Offset = end - len(s.Text)
	s.Text = trimEnd(s.Text, afterText)
	for _, stop := range fullStops {
		if before, found := strings.CutSuffix(s.Text, stop); found {
			s.Text = trimEnd(before, afterText)
			break
		}
	}
	return s
}

// trimStart cuts off space, Markdown's fences and these marks, for as long as s starts with one.
func trimStart(s string, marks []string) string {
	for size := -1; size != len(s); {
		size = len(s)
		s = strings.TrimLeftFunc(s, input.IsSpace)
		if s == "" || isDigit(rune(s[0])) {
			break
		}
		if strings.HasPrefix(s, "```") {
			s = s[fence(s):]
		}
		for _, mark := range marks {
			s = strings.TrimPrefix(s, mark)
		}
	}
	return s
}

func trimEnd(s string, marks []string) string {
	for size := -1; size != len(s); {
		size = len(s)
		s = strings.TrimRightFunc(s, input.IsSpace)
		if s == "" || isDigit(rune(s[len(s)-1])) {
			break
		}
		for _, mark := range marks {
			s = strings.TrimSuffix(s, mark)
		}
	}
	return s
}
