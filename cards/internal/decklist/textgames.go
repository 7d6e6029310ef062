package decklist

// Star Wars Unlimited, One Piece, Flesh and Blood and Digimon write plain text
// too, and each has cards that are never drawn. To a Magic player "Equipment" or
// "Eggs" is a group in the deck, so such words count only in a list of their game.

import (
	"slices"
	"strings"
	"unicode"
)

// Star Wars Unlimited, One Piece and Digimon draw from so many cards.
const leaderDeckSize = 50

// A game is what the first lines of a list show about the game that it is for.
type game struct{ leader, hero, onePiece, digimon bool }

var (
	leaderSign   = pattern(`(?im)^\W*(?:bases? ?\S+ ?)?leaders?(?: ?:.*| cards?| ?\S+ ?bases?)?[^\pL\n]*$`)
	heroSign     = pattern(`(?im)^\W*(?:hero(?: ?:.*|.*(?:weapon|equipment).*)?|arena cards)[^\pL\n]*$|^\d.* \((?:red|yellow|blue)\)`)
	onePieceSign = pattern(`(?:\b|x)(?:OP|EB|PRB|ST)\d\d-\d{3}`)
	digimonSign  = pattern(`(?m)\b(?:(?:BT|EX|RB)\d\d?-\d{3}|ST\d\d?-\d\d\b)|^\W*(?i:digi.?egg|digitama|egg deck)`)
	gameTypes    = pattern(`^(?:(?:ground |space )?unit|event|upgrade|character|stage|digimon|tamer|option)s?$`)
	// FaBrary writes "Hero: Ira".
	labelledLine = pattern(`^(?i:(hero|leader|base|weapon|equipment|class)s?) ?: ?(?:\d+x? )?(\pL.*)$`)
)

func gameOf(opening []string) game {
	text := strings.Join(opening, "\n")
	return game{leaderSign().MatchString(text), heroSign().MatchString(text), onePieceSign().MatchString(text), digimonSign().MatchString(text)}
}

// undrawn reports whether word, in the singular, names cards that start outside the deck and are no leader.
func (g game) undrawn(word string) bool {
	return g.leader && word == "base" || g.onePiece && word == "don" ||
		g.hero && slices.Contains([]string{"arena", "weapon", "equipment", "inventory", "class"}, word) ||
		g.digimon && slices.Contains([]string{"digi", "egg", "digiegg", "digitama"}, word)
}

// heading reads h again as this game means it, as with "Leader and Base" or "Egg Deck".
func (g game) heading(h heading) heading {
	if g != (game{}) && gameTypes().MatchString(h.words) {
		h.kind = types
	}
	leaderAt, others := 0, 0
	for word := range strings.FieldsFuncSeq(h.words, func(r rune) bool { return !unicode.IsLetter(r) }) {
		word = strings.TrimSuffix(word, "s")
		switch {
		case g.leader && word == "leader", g.hero && word == "hero":
			leaderAt = others + 1
		case g.undrawn(word):
			others++
		case word != "and" && word != "card" && (word != "deck" || others == 0):
			return h
		}
	}
	switch {
	case others > 0:
		h.kind, h.section, h.undrawn, h.leaderAt = header, outside, true, leaderAt
	case leaderAt > 0:
		h.kind, h.section, h.undrawn = header, Commander, true
	}
	return h
}

// unlabel turns "Hero: Ira" into a line that readCard knows, and "Weapons: Axe" into a fact.
func (g game) unlabel(text string) string {
	m := labelledLine().FindStringSubmatch(text)
	switch {
	case m == nil, totalName().MatchString(m[2]):
	case g.undrawn(strings.ToLower(m[1])):
		return "> " + text
	case strings.EqualFold(m[1], "hero"), strings.EqualFold(m[1], "leader"):
		return "Commander: 1 " + m[2]
	}
	return text
}

// settleGame looks for such cards where no heading sets them apart. One Piece's
// simulator writes the leader as the first of 51 cards.
func (r *textReader) settleGame() {
	deck := r.cards(Main)
	spare := deck.size() - leaderDeckSize
	unmarked := !deck[0].declared && len(r.cards(Commander)) == 0 && deck[:1].mayBeCommanders()
	tooMany := spare > 0 && (!deck[0].declared || len(deck) == len(r.found))
	switch {
	case r.game.onePiece && unmarked && spare == 1:
		deck[:1].moveTo(Commander)
		spare = 0
	case r.game.digimon && tooMany:
		r.refuse(deck[0].at, "a Digimon deck has 50 cards, so eggs may be among these; write the header Egg Deck above the eggs, and Deck above the rest")
	case r.game.onePiece && tooMany:
		r.refuse(deck[0].at, "a One Piece deck has 50 cards, so a leader may be among these; write the header Leader above it, and Deck above the rest")
	case r.game.onePiece && unmarked && spare < 0,
		r.game.hero && !deck[0].declared && !lastPitch().MatchString(deck[0].Name),
		unmarked && 0 < spare && spare < len(deck) && deck[:spare].mayBeCommanders() && (deck.count(repeats) > maxRepeats || deck[spare].gap):
		r.refuse(deck[0].at, mayBeCommander)
	}
	r.marksSide = r.marksSide || r.game != (game{}) && spare == 0
}
