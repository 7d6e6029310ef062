package decklist

// Pokémon lists end each card with its set and number, with no brackets to tell
// them from the name. Live and Limitless write the first form, Online the second:
//
//	Pokémon: 1               ****** Pokémon Trading Card Game Deck List ******
//	4 Eevee SIT 11 PH        ##Pokémon - 4
//	Total Cards: 4           * 4 Eevee SIT 11
//
// Every card is in the deck. Headings count lines in some lists and copies in
// others, so their numbers are not used.

import (
	"strings"
)

const (
	// Sets are such as SIT, PR-SW, sv3pt5, SV5a and XYEnergy, or Pocket's A1 and P-A.
	pokemonSet    = `(?:[A-Z][A-Z\d]{1,7}(?:-[A-Z\d]{1,5})?|(?:[a-z]{2,5}|[A-Z]{1,4})\d[a-z\d]*|[A-Z]+Energy|P-[A-Z])`
	pokemonNumber = `[A-Z]{0,4}\d+[a-zA-Z]?`
	pokemonCount  = ` ?[-:：]? ?(?:\(\d+\)|\d+)?:?$`
)

var (
	// The Pokémon TCG API writes a printing as one word, such as base1-57.
	pokemonPrinting = pattern(` (?:` + pokemonSet + `[ -]` + pokemonNumber + `|[a-z]{2}[a-z\d.]*-[A-Z\d!?]\w*|\(` + pokemonSet + `(?:[ -]` + pokemonNumber + `\)|\)(?: ` + pokemonNumber + `)?))(?: [PR]H)?$`)
	// Energy may have no set, or the set Energy, and a letter for a number.
	energyPrinting = pattern(`^([EÉ]nerg[ií][ae] .+?|.+?[ -]Energ(?:y|ie)) (?:Energy |` + pokemonSet + ` )?(?:\d+|[A-Z])(?: [PR]H)?$`)
	strayCode      = pattern(` (?:[A-Z]*\d+|[A-Z]{3}|PR-\w+|\S+-\S*\d|[A-Z]{2,3} [A-Z!?])(?: [PR]H)?$| ` + pokemonSet + ` ` + pokemonNumber + ` `)
	// These end names, so a number after one has no set before it.
	suffixNumber = pattern(` (?:GX|VMAX|VSTAR|V-UNION|BREAK|LEGEND) ` + pokemonNumber + `(?: [PR]H)?$`)

	pokemonHeading = pattern(`^(?:## ?)?(?i:pok(?:[eé]|e\x{301})mons?)` + pokemonCount)
	otherHeading   = pattern(`^(?i:(?:trainer|supporter|item|tool|stadium|energy)s?(?: cards)?|energies|` +
		`dresseurs?|entrenador(?:es)?|treinador(?:es)?|allenatore|[eé]nerg[ií][ae]s?|` +
		`total(?: cards| de cartas| de cartes)?|cartas totales|carte totali|karten insgesamt)` + pokemonCount)
)

// isPokemon judges by the cards too, since a list may have no headings.
func isPokemon(opening []string) bool {
	lead := 0 // of cards with a printing over those without
	for _, text := range opening {
		_, name, isCard := cutCount(strings.TrimPrefix(text, "* "))
		switch {
		case isCard && hasBarePrinting(name):
			lead++
		case isCard:
			lead--
		case pokemonHeading().MatchString(text):
			return true
		}
	}
	return lead > 0
}

// hasBarePrinting reports whether name ends in a printing that no list of Magic's would have.
func hasBarePrinting(name string) bool {
	_, printed := cutPrinting(name)
	return printed && !strings.ContainsAny(name, "(#") && !idBeside().MatchString(name)
}

func cutPrinting(text string) (name string, found bool) {
	m := energyPrinting().FindStringSubmatch(text)
	if m != nil {
		return m[1], true
	}
	printing := pokemonPrinting().FindString(text)
	return strings.TrimSuffix(text, printing), printing != ""
}

func readPokemon(l *list) {
	totalled := false
	for at, text := range l.lines() {
		copies, rest, isCard := cutCount(strings.TrimPrefix(text, "* "))
		name, printed := cutPrinting(rest)
		switch {
		case !isCard && otherHeading().MatchString(text):
			totalled = totalled || l.cards > 0 && strings.HasPrefix(text, "Total")
		case !isCard && readHeading(text).section != Main:
			l.refuse(at, "this looks like a Pokémon list, and those have no such section")
		case text == "", isComment(text), strings.HasPrefix(text, "***"), pokemonHeading().MatchString(text):
		case !isCard && readHeading(text).kind == header: // This can only be the deck's.
		case !isCard:
			l.refuse(at, notACard(text))
		case totalled:
			l.refuse(at, secondDeck)
		case !printed && (pokemonHeading().MatchString(name) || otherHeading().MatchString(name)):
			l.refuse(at, mayBeHeading)
		case doubtName(at.Text, name) != "":
			l.refuse(at, doubtName(at.Text, name))
		case !printed && strayCode().MatchString(name), suffixNumber().MatchString(rest):
			l.refuse(at, "it is unclear where the name ends; end the line with a set and a number, as in SIT 11")
		default:
			l.add(at, Entry{name, copies, Main})
		}
	}
}
