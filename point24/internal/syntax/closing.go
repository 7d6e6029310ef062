package syntax

import (
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// IsMarked reports whether an item starts with <answer>, or a label such as "Answer:".
func (it Item) IsMarked() bool {
	head := it.Text[:it.Body.Offset-it.Offset]
	for at := range head {
		if labelAt(it.Text, at) > 0 {
			return true
		}
	}
	return input.Match(it.Text, answerTag) > 0
}

// Closes reports whether an item that is no step begins the closing answer. It
// does if it boxes one or, once the target is made, if an expression is yet to come.
func (it Item) Closes(src string, won bool) bool {
	if strings.Contains(it.Text, `\boxed`) && !strings.ContainsAny(it.Text, "=＝") {
		return true
	}
	return won && choose(finalAnswer(src[it.Offset:])).size >= oneStep
}

// maxClosing allows an answer to be given once more, as after "So …" and "Answer: …".
const maxClosing = 2

// Closing reads the rest of a working, from the item that begins its answer. It
// returns each expression there and then the final answer, all of which must be right.
func Closing(src string, from Item) (answers []string, rest input.Span, err error) {
	rest = input.Span{Text: src[from.Offset:outsideThinking(src).End()], Offset: from.Offset}
	text := "\n" + rest.Text // It may start with the marker of a list.
	for _, run := range arithmeticIn(tidy(text)) {
		if run.size >= oneStep && len(text) <= maxProse {
			answers = append(answers, run.text)
		}
	}
	if len(answers) > maxClosing {
		return nil, rest, input.ErrorAt(ErrSyntax, src, from.Offset, from.End(), "only the answer may follow the steps")
	}
	return append(answers, finalAnswer(text)), rest, nil
}
