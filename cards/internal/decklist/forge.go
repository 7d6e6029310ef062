package decklist

// Forge (.dck) writes sections in brackets, and a printing after a bar:
//
//	[metadata]
//	Name=Blue
//	[Main]
//	4 Opt|XLN|1

import (
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// isForge looks for more than brackets, which other lists put around headings too.
func isForge(src string) bool {
	headed := false
	for _, text := range lines(src) {
		header := forgeHeader(text)
		switch {
		case header == "metadata":
			return true
		case hasCount(text):
			return headed && strings.Contains(text, "|")
		}
		headed = headed || header == "main" || header == "commander"
	}
	return false
}

// forgeHeader returns what stands in the brackets, in lower case, or nothing if
// text is no header.
func forgeHeader(text string) string {
	if !strings.HasPrefix(text, "[") || !strings.HasSuffix(text, "]") {
		return ""
	}
	return strings.ToLower(strings.Trim(text, "[ ]"))
}

func readForge(l *list) error {
	header, described := "", false
	for at, text := range lines(l.src) {
		next := forgeHeader(text)
		switch {
		case next == "metadata" && described:
			return l.refuse(at, secondDeck)
		case next != "":
			header, described = next, described || next == "metadata"
		case text == "", isComment(text), text[0] == ';':
		default:
			err := forgeLine(l, at, text, header)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func forgeLine(l *list, at input.Span, text, header string) error {
	section, known := sectionNamed(header)
	copies, rest, counted := cutCount(text)
	switch {
	case !known && counted && (header == "" || namesTypes(header) || header == "metadata" && strings.Contains(rest, "|")):
		return l.refuse(at, "this card is in none of Forge's sections; put [Main] above it")
	case !known || section == outside:
		return nil // These are settings, or cards that are never drawn.
	case !counted && !strings.Contains(text, "|"):
		return l.refuse(at, notACard(text))
	case !counted:
		copies, rest = 1, text
	}
	name, _, _ := strings.Cut(rest, "|")
	name = strings.TrimRight(name, "+ ") // A plus marks a foil.
	return l.add(at, Entry{name, copies, section})
}
