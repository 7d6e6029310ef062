package decklist

// Hearthstone writes its cards as comments, each with its cost, above a code that
// the game itself reads. A card's own sideboard is indented below it:
//
//	### Title
//	# 1x (4) Band Manager
//	#   2x (0) Wisp
//	AAECAQcCrwSRvAIOHLACkQP/A44F

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
)

var (
	costedCard = regexp.MustCompile(`^(?:# ?)?(\d+) ?[xX×] ?[(（]-?\d+[)）] ?(.*)$`)
	// A comment that starts so is meant as a card, and must not be passed over.
	countedComment = regexp.MustCompile(`^# ?\d+ ?[xX×] `)
	deckCode       = regexp.MustCompile(`^AAE[A-Za-z\d+/]+=*$`)
)

func isHearthstone(src string) bool {
	found := false
	for _, text := range lines(src) {
		switch {
		case costedCard.MatchString(text), deckCode.MatchString(text):
			found = true
		case hasCount(strings.TrimPrefix(text, "SB: ")):
			return false
		}
	}
	return found
}

func readHearthstone(l *list) error {
	margin := -1 // the first card's indent
	section := Main
	ended := false
	var code input.Span // one that stands above every card
	for at, text := range lines(l.src) {
		m := costedCard.FindStringSubmatch(text)
		isCode := deckCode.MatchString(text)
		switch {
		case isCode && (ended || code.Text != ""), ended && m != nil:
			return l.refuse(at, secondDeck)
		case isCode && margin < 0:
			code = at
		case isCode:
			ended = true
		case m != nil:
			if margin < 0 {
				margin = indent(at.Text)
			}
			e := Entry{Name: m[2], Section: section}
			e.Copies, _ = number(m[1])
			if indent(at.Text) > margin {
				e.Section = Sideboard
			}
			err := l.add(at, e)
			if err != nil {
				return err
			}
		case countedComment.MatchString(text), text != "" && !isComment(text):
			return l.refuse(at, `this is not a card as Hearthstone writes it, such as "# 2x (1) Name"`)
		case margin >= 0 && sectionOf(text) == Sideboard:
			section = Sideboard
		}
	}
	if margin < 0 {
		return l.refuse(code, "a Hearthstone deck code holds no names; paste the whole list that the game copies, with the cards above the code")
	}
	return nil
}

// indent counts the spaces after a line's #.
func indent(line string) int {
	_, after, _ := strings.Cut(line, "#")
	text := strings.TrimLeftFunc(after, input.IsSpace)
	return utf8.RuneCountInString(after[:len(after)-len(text)])
}
