package decklist

// Hearthstone writes its cards as comments, each with its cost, above a code that
// the game itself reads. A card's own sideboard is indented below it:
//
//	### Title
//	# 1x (4) Band Manager
//	#   2x (0) Wisp
//	AAECAQcCrwSRvAIOHLACkQP/A44F

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
)

var (
	costedCard = pattern(`^(?:# ?)?(\d+) ?[xX×] ?[(（]-?\d+[)）] ?(.*)$`)
	// A comment that starts so is meant as a card, and must not be passed over.
	countedComment = pattern(`^# ?\d+ ?[xX×] `)
	deckCode       = pattern(`^AAE[A-Za-z\d+/]+=*$`)
)

func isHearthstone(opening []string) bool {
	otherCard := func(text string) bool { return hasCount(text) && !costedCard().MatchString(text) }
	return slices.ContainsFunc(opening, costedCard().MatchString) && !slices.ContainsFunc(opening, otherCard)
}

func readHearthstone(l *list) {
	margin := -1 // the first card's indent
	section := Main
	coded, ended := false, false // There has been a code; it stood below cards.
	for at, text := range l.lines() {
		m := costedCard().FindStringSubmatch(text)
		switch {
		case coded && deckCode().MatchString(text), ended && m != nil:
			l.refuse(at, secondDeck)
		case deckCode().MatchString(text):
			coded, ended = true, margin >= 0
		case m != nil:
			if margin < 0 {
				margin = indent(at.Text)
			}
			e := Entry{Name: m[2], Section: section}
			e.Copies, _ = number(m[1])
			if indent(at.Text) > margin {
				e.Section = Sideboard
			}
			l.add(at, e)
		case countedComment().MatchString(text), text != "" && !isComment(text):
			l.refuse(at, `this is not a card as Hearthstone writes it, such as "# 2x (1) Name"`)
		case margin >= 0 && readHeading(text).section == Sideboard:
			section = Sideboard
		}
	}
}

// indent counts the spaces after a line's #.
func indent(line string) int {
	_, after, _ := strings.Cut(line, "#")
	text := strings.TrimLeftFunc(after, input.IsSpace)
	return utf8.RuneCountInString(after[:len(after)-len(text)])
}
