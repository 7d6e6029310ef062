package cards

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine"
)

// A Deal is a deck, the hands to be dealt from it, and what is known about them.
type Deal[C comparable] struct {
	_        [0]func()
	deck     Deck[C]
	sizes    []int
	rolled   bool
	holdings *link[holding[C]]
	givens   *link[Event[C]]
	budget   int
	force    engine.Switches // Only tests set it.
}

type holding[C comparable] struct {
	hand  int
	cards []C
	err   error // of a Given, which keeps its place among the mistakes here
}

// Holding puts particular physical cards in a hand before the deal. They count
// toward its size, and the rest of it is dealt at random. Holding one king is
// not the same as being given that there is at least one.
//
// After [Deck.Roll], they are dice that already lie on the table. They stay in the
// deck, and counts are of the other rolls.
func (d Deal[C]) Holding(hand int, cards ...C) Deal[C] {
	d.holdings = d.holdings.with(holding[C]{hand: hand, cards: slices.Clone(cards)})
	return d
}

// Given keeps only the deals where e holds. It applies after every Holding.
// If no deal is left, the call that computes returns [ErrInvalid].
func (d Deal[C]) Given(e Event[C]) Deal[C] {
	if err := e.Indicator().n.err; err != nil {
		d.holdings = d.holdings.with(holding[C]{err: err})
	}
	d.givens = d.givens.with(e)
	return d
}

// WithBudget sets the bytes that one computation may hold; 0 is the default of
// 256 MiB. That covers its tables, and the states of a [Fold] with the strings and
// other values that they refer to. Garbage that Go has yet to collect comes on
// top: with a budget of 64 MiB or more and the default GOGC, a process that does
// nothing else stays within 2.5 times it, and is made to collect if it comes near that.
//
// Past the budget, the error is [ErrTooLarge], and says what to change and about what
// budget would do. Most such questions are refused early, from a forecast. Unless the
// budget is above the default, so may one be that is slow and would barely fit.
func (d Deal[C]) WithBudget(bytes int) Deal[C] {
	d.budget = bytes
	return d
}

// String describes the deal, as in "hands of [17 17 17 3] from 54 cards".
func (d Deal[C]) String() string {
	s := fmt.Sprintf("hands of %v from %d cards", d.sizes, d.deck.Size())
	if d.rolled {
		s += ", with replacement"
	}
	return s
}
