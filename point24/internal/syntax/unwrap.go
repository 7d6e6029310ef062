package syntax

import (
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// Markdown and LaTeX may stand before and after a list or a line.
var (
	beforeText = []string{"**", "`", "$", `\boxed`, `\left`, `\{`, `\(`, `\[`}
	afterText  = []string{"**", "`", "$", `\right`, `\}`, `\)`, `\]`}
	fullStops  = []string{".", "。", "．"}
)

// unwrap returns s without what stands around it, and one closing full stop.
func unwrap(s input.Span) input.Span {
	end := s.End()
	for size := -1; size != len(s.Text); {
		size = len(s.Text)
		s.Text = strings.TrimLeftFunc(s.Text, input.IsSpace)
		if strings.HasPrefix(s.Text, "```") {
			s.Text = s.Text[fence(s.Text):]
		}
		for _, opener := range beforeText {
			s.Text = strings.TrimPrefix(s.Text, opener)
		}
	}
	s.Offset = end - len(s.Text)
	s.Text = trimEnd(s.Text)
	for _, stop := range fullStops {
		if before, found := strings.CutSuffix(s.Text, stop); found {
			s.Text = trimEnd(before)
			break
		}
	}
	return s
}

func trimEnd(s string) string {
	for size := -1; size != len(s); {
		size = len(s)
		s = strings.TrimRightFunc(s, input.IsSpace)
		for _, closer := range afterText {
			s = strings.TrimSuffix(s, closer)
		}
	}
	return s
}
