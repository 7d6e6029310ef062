package decklist

// Some people write each count after its name, as in "Opt x4". A title or a name
// may end so too, so this is read only in a list that does it throughout.

import "strings"

// countsLast reports whether src has cards, and every one ends in its count.
func countsLast(src string) bool {
	found := false
	for _, text := range lines(src) {
		_, last := countFirst(text)
		_, first := readCard(text)
		if first && !last {
			return false
		}
		// "7 Dwarves x3" can be read either way, so it shows nothing.
		found = found || last && !first
	}
	return found
}

// countFirst turns "SB: Opt x4" into "SB: 4x Opt". It leaves any other line as it is.
func countFirst(text string) (moved string, ok bool) {
	name, count, ok := cutLastCount(text)
	if !ok || isComment(name) || fact.MatchString(name) {
		return text, false
	}
	// "Lands x20" may be a heading, and a Pokémon's set would stay in its name.
	if readHeading(name).kind >= types || hasBarePrinting(name) {
		return text, false
	}
	prefix := linePrefix.FindString(name)
	return prefix + count + " " + strings.TrimPrefix(name, prefix), true
}
