package syntax_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24/internal/syntax"
)

func TestFinalAnswerIsTheTextMarked(t *testing.T) {
	for reply, want := range map[string]string{
		"<answer> 4*6 </answer>":          "4*6",
		`so $\boxed{\frac{8}{3}}$.`:       `\frac{8}{3}`,
		"**Answer:** 4*6=24\nBye":         "4*6=24",
		"答案：4×6＝24。":                      "4×6＝24",
		`We get \(4*6 = \boxed{24}\) now`: "4*6 = 24",
		"Answer: None\nSorry":             "None",
		"\uFEFFone\rno idea\r\n \t\n":     "no idea",
		"Answer: j+k":                     "j+k",
	} {
		assert.Equal(t, want, combin.Must(syntax.FinalAnswer(reply)), reply)
	}
}

func TestAReplyWithNothingInIt(t *testing.T) {
	for _, reply := range []string{"", " \r\n\t", "\uFEFF", "<answer> </answer>", `\boxed{}`, "Answer:", "```\n```", "<think>4*6</think>", "4\xd76"} {
		_, err := syntax.FinalAnswer(reply)
		var where *reckon.ParseError
		require.ErrorAs(t, err, &where, reply)
		require.ErrorIs(t, err, syntax.ErrSyntax, reply)
	}
}

// repeats would take minutes if a reply were read again from each. The first few are marks.
var repeats = []string{
	`\boxed{`, `\boxed{1}=`, "<answer>", "</think>", "Answer:\n",
	"answer ", "check answer: ", "answer is in it ", "a:\n", "=\n", "=1\n", "\n", " ", "$", "(", "A", "solution: 1\n", "答", "1=1,", "<a>\n",
}

const marks = 5

// The answer stands first, so all that follows it must be read.
func TestAnAnswerIsFoundBehindLongTexts(t *testing.T) {
	for _, piece := range repeats[marks:] {
		reply := "<answer>4*6</answer>" + strings.Repeat(piece, 1<<13/len(piece))
		require.Equal(t, "4*6", combin.Must(syntax.FinalAnswer(reply)), piece)
	}
}

// The time for each byte is the same at both sizes.
func BenchmarkFinalAnswer(b *testing.B) {
	for _, piece := range repeats {
		for _, size := range []int{1 << 20, 1 << 22} {
			b.Run(fmt.Sprintf("%q/%d", piece, size), func(b *testing.B) {
				long := strings.Repeat(piece, size/len(piece))
				b.SetBytes(int64(3 * len(long)))
				for b.Loop() {
					for _, reply := range []string{long, "Answer:\n" + long, long + `=\boxed{1}`} {
						_, _ = syntax.FinalAnswer(reply)
					}
				}
			})
		}
	}
}
