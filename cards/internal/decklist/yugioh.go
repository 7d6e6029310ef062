package decklist

// Yu-Gi-Oh's simulators (.ydk) write a passcode for each copy:
//
//	#main
//	1234567
//	#extra
//	!side

import (
	"slices"
	"strings"
)

var (
	ydkHeader = pattern(`^[#!] ?(?i:main|extra|side)$`)
	// Some editors put the card's name after its passcode, as a comment.
	passcode = pattern(`^(\d+)(?: ?--.*| #.*)?$`)
)

func isYuGiOh(opening []string) bool {
	return slices.ContainsFunc(opening, passcode().MatchString) && slices.ContainsFunc(opening, ydkHeader().MatchString)
}

func readYuGiOh(l *list) {
	section := Main
	var started [outside + 1]bool // by a card
	for at, text := range l.lines() {
		isHeader := ydkHeader().MatchString(text)
		next, _ := sectionNamed(strings.TrimLeft(text, "#! "))
		m := passcode().FindStringSubmatch(text)
		switch {
		case isHeader && started[next]:
			l.refuse(at, secondDeck)
		case isHeader:
			section = next
		case m != nil:
			l.add(at, Entry{m[1], 1, section})
			started[section] = true
		case text != "" && !isComment(text):
			l.refuse(at, "this is neither a passcode nor #main, #extra or !side")
		}
	}
}
