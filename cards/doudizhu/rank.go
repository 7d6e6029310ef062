package doudizhu

import (
	"fmt"

	"github.com/reckon/reckon/cards"
)

// A Rank is a card, since suits never matter. A greater Rank is a higher card.
type Rank uint16 // It is no byte, so encoding/json never takes a []Rank for base64.

// The ranks. Three to Ten have their own numbers, and the two is above the ace.
const (
	Three Rank = iota + 3
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
	Two
	SmallJoker
	BigJoker
)

const (
	deckSize  = 54
	handSize  = 17
	kittySize = 3
	mostCards = handSize + kittySize // in any hand
)

// Deck returns the 54 cards.
func Deck() cards.Deck[Rank] { return cards.NewDeck(fullDeck().ranks()...) }

func (r Rank) valid() bool { return Three <= r && r <= BigJoker }

// copies returns how many of a valid rank the deck has.
func (r Rank) copies() uint8 {
	if r >= SmallJoker {
		return 1
	}
	return 4
}

// A tally holds the number of cards of each rank.
type tally [BigJoker + 1]uint8

func fullDeck() (t tally) {
	for r := Three; r <= BigJoker; r++ {
		t[r] = r.copies()
	}
	return t
}

// newTally counts cards that must all come from one deck.
func newTally(ranks ...[]Rank) (t tally, err error) {
	for _, list := range ranks {
		for _, r := range list {
			reason := t.add(r)
			if reason != "" {
				return tally{}, fmt.Errorf("%w: %s", ErrInvalid, reason)
			}
		}
	}
	return t, nil
}

// add counts one more card, or gives the reason that it cannot.
func (t *tally) add(r Rank) (reason string) {
	switch {
	case !r.valid():
		return fmt.Sprintf("%v is not a card", r)
	case t[r] < r.copies():
		t[r]++
		return ""
	case r == SmallJoker:
		return "a second small joker (B), and the deck has one"
	case r == BigJoker:
		return "a second big joker (R), and the deck has one"
	}
	return fmt.Sprintf("a fifth %v, and the deck has four", r)
}

// ranks lists the cards in ascending order.
func (t tally) ranks() []Rank {
	ranks := make([]Rank, 0, t.size())
	for r, n := range t {
		for range n {
			ranks = append(ranks, Rank(r))
		}
	}
	return ranks
}

// minus returns t less some cards that it holds.
func (t tally) minus(other tally) tally {
	for r, n := range other {
		t[r] -= n
	}
	return t
}

func (t tally) size() (size int) {
	for _, n := range t {
		size += int(n)
	}
	return size
}
