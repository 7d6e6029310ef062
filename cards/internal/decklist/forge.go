package decklist

// Forge (.dck) writes sections in brackets, and a printing after a bar:
//
//	[metadata]
//	Name=Blue
//	[Main]
//	4 Opt|XLN|1

import (
	"slices"
	"strings"
)

// isForge looks for more than brackets, which other lists put around headings too.
func isForge(opening []string) bool {
	has := func(header string) bool {
		return slices.ContainsFunc(opening, func(text string) bool { return forgeHeader(text) == header })
	}
	first := slices.IndexFunc(opening, hasCount)
	return has("metadata") || first >= 0 && strings.Contains(opening[first], "|") && (has("main") || has("commander"))
}

// forgeHeader returns what stands in a header's brackets, in lower case, or nothing.
func forgeHeader(text string) string {
	if !strings.HasPrefix(text, "[") || !strings.HasSuffix(text, "]") {
		return ""
	}
	return strings.ToLower(strings.Trim(text, "[ ]"))
}

func readForge(l *list) {
	header, described := "", false
	for at, text := range l.lines() {
		next := forgeHeader(text)
		section, known := sectionNamed(header)
		copies, rest, counted := cutCount(text)
		if !counted {
			copies, rest = 1, text
		}
		name, _, printed := strings.Cut(rest, "|")
		switch {
		case next == "metadata" && described:
			l.refuse(at, secondDeck)
		case next != "":
			header, described = next, described || next == "metadata"
		case text == "", isComment(text), text[0] == ';':
		case !known && counted && (header == "" || typeNames().MatchString(header) || header == "metadata" && printed):
			l.refuse(at, "this card is in none of Forge's sections; put [Main] above it")
		case !known || section == outside: // These are settings, or cards that are never drawn.
		case !counted && !printed:
			l.refuse(at, notACard(text))
		default:
			l.add(at, Entry{strings.TrimRight(name, "+ "), copies, section}) // A plus marks a foil.
		}
	}
}
