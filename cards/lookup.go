package cards

import "github.com/reckon/reckon/cards/internal/decklist"

// Lookup returns these names as the deck spells them, ready for [Is] or [Has].
// Those take any name, so a misspelt one would match no card and quietly give a
// wrong answer.
//
// Letter case, spacing and the shape of an apostrophe need not match. A name that
// is not in the deck is [ErrInvalid], and the message offers the nearest that are.
// It is an error too if the deck has both "Mountain" and "mountain", since either
// spelling would find only some of the copies.
func Lookup(deck Deck[string], names ...string) ([]string, error) {
	err := deck.Err()
	if err != nil {
		return nil, err
	}
	var known []string
	for name := range deck.All() {
		known = append(known, name)
	}
	return decklist.Lookup(known, names)
}
