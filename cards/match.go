package cards

import (
	"fmt"
	"slices"
)

// A Match picks out cards, for [Count], [Stat.Where] and [Fills]. The zero Match is invalid.
type Match[C comparable] struct {
	_     [0]func()
	f     func(C) bool
	names []C // The deck must know these.
	err   error
}

// Is matches any of these cards. So Count(Is(a, b)).AtLeast(1) asks for either,
// where Has(a, b) asks for both.
func Is[C comparable](cards ...C) Match[C] {
	if err := checkKeys("card", cards...); err != nil {
		return Match[C]{err: err}
	}
	set := tallyCards(cards)
	is := func(c C) bool { return checkKeys("card", c) == nil && set[c] > 0 }
	return Match[C]{f: is, names: namesAmong(cards)}
}

// That matches the cards for which f is true.
func That[C comparable](f func(C) bool) Match[C] {
	if f == nil {
		return Match[C]{err: nilFunction("That")}
	}
	return Match[C]{f: f}
}

// OfSuit matches the cards of any of these suits.
func OfSuit(suits ...Suit) Match[Card] {
	suits = slices.Clone(suits)
	for _, s := range suits {
		if s > Spades {
			return Match[Card]{err: fmt.Errorf("%w: no card has the suit %d; write one such as OfSuit(Hearts)", ErrInvalid, s)}
		}
	}
	return That(func(c Card) bool { return slices.Contains(suits, c.suit) })
}

// OfRank matches the cards of any of these ranks.
func OfRank(ranks ...Rank) Match[Card] {
	ranks = slices.Clone(ranks)
	for _, r := range ranks {
		if !r.valid() {
			return Match[Card]{err: fmt.Errorf("%w: no card has the rank %d; for aces, write OfRank(Ace)", ErrInvalid, r)}
		}
	}
	return That(func(c Card) bool { return slices.Contains(ranks, c.rank) })
}

// Matches reports whether m picks out a card. An invalid Match picks out none.
func (m Match[C]) Matches(card C) bool { return m.f != nil && m.f(card) }

func (m Match[C]) check() error {
	if m.f == nil && m.err == nil {
		return fmt.Errorf("%w: a zero Match; build one with Is, That, OfRank or OfSuit", ErrInvalid)
	}
	return m.err
}

func tallyCards[C comparable](cards []C) map[C]int {
	copies := make(map[C]int, len(cards))
	for _, card := range cards {
		copies[card]++
	}
	return copies
}
