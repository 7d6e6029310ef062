package cards

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/fault"
)

// A Deal is a deck, the hands to be dealt from it, and what is known about them.
type Deal[C comparable] struct {
	_        [0]func()
	deck     Deck[C]
	sizes    []int
	holdings *link[holding[C]]
	givens   *link[Event[C]]
	budget   int
}

type holding[C comparable] struct {
	hand  int
	cards []C
	err   error // of a Given, which keeps its place among the mistakes here
}

// Holding puts particular physical cards in a hand before the deal. They count
// toward its size, and the rest of it is dealt at random. Holding one king is
// not the same as being given that there is at least one.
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

const (
	defaultBudget = 256 << 20
	// maxTotalBits keeps each operation on a count short enough to notice a
	// context's end.
	maxTotalBits = 1 << 20
)

// WithBudget sets the bytes that the tables of one computation may take; 0 is
// the default of 256 MiB. Garbage that Go has yet to collect comes on top. Past
// the budget, the error is [ErrTooLarge], with advice on what made the question
// large.
func (d Deal[C]) WithBudget(bytes int) Deal[C] {
	d.budget = bytes
	return d
}

// String describes the deal, as in "hands of [17 17 17 3] from 54 cards".
func (d Deal[C]) String() string {
	return fmt.Sprintf("hands of %v from %d cards", d.sizes, d.deck.Size())
}

// A table is a deal that has been checked, ready for one computation.
type table[C comparable] struct {
	engine.Table
	stock[C]
	meter *engine.Meter
}

func (d Deal[C]) table(ctx context.Context) (*table[C], error) {
	if err := fault.Context(ctx); err != nil {
		return nil, err
	}
	s, err := d.deck.stock()
	if err != nil {
		return nil, err
	}
	if err := checkSizes(d.sizes, s.size); err != nil {
		return nil, err
	}
	if d.budget < 0 {
		return nil, fmt.Errorf("%w: negative memory budget %d", ErrInvalid, d.budget)
	}
	t := &table[C]{
		Table: engine.Table{Copies: slices.Clone(s.copies), Owed: slices.Clone(d.sizes), Held: make([][]int, len(d.sizes))},
		stock: s,
		meter: engine.NewMeter(ctx, cmp.Or(d.budget, defaultBudget)),
	}
	for _, h := range d.holdings.items() {
		if err := t.hold(h); err != nil {
			return nil, err
		}
	}
	for _, held := range t.Held {
		slices.Sort(held)
	}
	if size := exact.MultinomialBits(t.Shares()); size > maxTotalBits {
		return nil, fmt.Errorf("%w: the number of deals has about %.3g bits, and the limit is %d", ErrTooLarge, size, maxTotalBits)
	}
	return t, nil
}

func checkSizes(sizes []int, deck int) error {
	left := deck
	for hand, size := range sizes {
		if size < 0 {
			return fmt.Errorf("%w: hand %d has the negative size %d", ErrInvalid, hand, size)
		}
		if size > left {
			return fmt.Errorf("%w: cannot deal %d cards to hand %d: the deck of %d has only %d left", ErrInvalid, size, hand, deck, left)
		}
		left -= size
	}
	if deck-left > engine.MaxDealt {
		return fmt.Errorf("%w: a deal of %d cards, and the limit is %d", ErrTooLarge, deck-left, engine.MaxDealt)
	}
	return nil
}

func checkHand(hand, hands int) error {
	if hand < 0 || hand >= hands {
		return fmt.Errorf("%w: hand %d does not exist: there are %d, numbered from 0", ErrInvalid, hand, hands)
	}
	return nil
}

func (t *table[C]) hold(h holding[C]) error {
	if err := cmp.Or(h.err, checkHand(h.hand, len(t.Owed)), checkKeys("card", h.cards...)); err != nil {
		return err
	}
	if len(h.cards) > t.Owed[h.hand] {
		return fmt.Errorf("%w: hand %d cannot hold %d cards: its size is %d",
			ErrInvalid, h.hand, len(t.Held[h.hand])+len(h.cards), len(t.Held[h.hand])+t.Owed[h.hand])
	}
	for _, card := range h.cards {
		id, ok := t.ids[card]
		if !ok || t.Copies[id] == 0 {
			return fmt.Errorf("%w: hand %d cannot hold %v: the deck has none left", ErrInvalid, h.hand, card)
		}
		t.Copies[id]--
		t.Owed[h.hand]--
		t.Held[h.hand] = append(t.Held[h.hand], id)
	}
	return nil
}
