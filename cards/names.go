package cards

import (
	"fmt"
	"reflect"

	"github.com/reckon/reckon/cards/internal/names"
	"github.com/reckon/reckon/internal/input"
)

// Lookup returns names as the deck spells them. It is for names that an app's user
// types, since letter case, spacing and the shape of an apostrophe need not match.
//
// A name that the deck never had is [ErrInvalid], and the message offers the nearest.
// So is one that the deck has in two spellings, such as "Mountain" and "mountain".
func Lookup(deck Deck[string], typed ...string) ([]string, error) {
	s, err := deck.stock()
	if err != nil {
		return nil, err
	}
	return names.Lookup(s.values, typed)
}

// nameOf returns the text of a card that is a string, of any string type.
func nameOf[C comparable](card C) (name string, isName bool) {
	v := reflect.ValueOf(card)
	if v.Kind() != reflect.String {
		return "", false
	}
	return v.String(), true
}

func namesAmong[C comparable](cards []C) []C {
	var found []C
	for _, card := range cards {
		if _, isName := nameOf(card); isName {
			found = append(found, card)
		}
	}
	return found
}

// checkNames refuses a name that the deck never had, since that is most likely misspelt.
func (s *stock[C]) checkNames(cards []C) error {
	for _, card := range cards {
		if _, known := s.ids[card]; known {
			continue
		}
		if _, isName := nameOf(card); isName {
			return fmt.Errorf("%w: %s; if it is left out on purpose, write deck.Add(%s, 0)", ErrInvalid, s.lacks(card), show(card))
		}
	}
	return nil
}

// lacks says that the deck never had a card, and offers the nearest names.
func (s *stock[C]) lacks(card C) string {
	name, isName := nameOf(card)
	if !isName {
		return "the deck has no such card"
	}
	var known []string
	for _, other := range s.values {
		if name, isName := nameOf(other); isName {
			known = append(known, name)
		}
	}
	return names.Missing(known, name)
}

// show writes a card, a key or a state for a message.
func show[C comparable](card C) string {
	if name, isName := nameOf(card); isName {
		return input.Quote(name)
	}
	return input.Plain(fmt.Sprint(card))
}
