package decklist

// Yu-Gi-Oh's simulators (.ydk) write a passcode for each copy:
//
//	#main
//	1234567
//	#extra
//	!side

import (
	"regexp"
	"strings"
)

var (
	ydkHeaders = map[string]Section{"#main": Main, "#extra": outside, "!extra": outside, "!side": Sideboard, "#side": Sideboard}
	// Some editors put the card's name after its passcode, as a comment.
	passcode = regexp.MustCompile(`^(\d+)(?: ?--.*| #.*)?$`)
)

func ydkHeader(text string) (s Section, ok bool) {
	s, ok = ydkHeaders[strings.ToLower(strings.ReplaceAll(text, " ", ""))]
	return s, ok
}

// isYuGiOh looks for a header, and for a passcode before any other card.
func isYuGiOh(src string) bool {
	headed, coded := false, false
	for _, text := range lines(src) {
		_, isHeader := ydkHeader(text)
		switch {
		case isHeader && (coded || !isComment(text)):
			return true
		case isHeader:
			headed = true
		case passcode.MatchString(text):
			coded = true
		case text != "" && !isComment(text):
			return headed && coded
		}
	}
	return headed && coded
}

func readYuGiOh(l *list) error {
	section := Main
	var started [outside + 1]bool // by a card
	for at, text := range lines(l.src) {
		next, isHeader := ydkHeader(text)
		switch {
		case isHeader && started[next]:
			return l.refuse(at, secondDeck)
		case isHeader:
			section = next
		case text != "" && !isComment(text):
			m := passcode.FindStringSubmatch(text)
			if m == nil {
				return l.refuse(at, "this is neither a passcode nor #main, #extra or !side")
			}
			err := l.add(at, Entry{m[1], 1, section})
			if err != nil {
				return err
			}
			started[section] = true
		}
	}
	return nil
}
