package cards

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/fault"
)

// maxTotalBits keeps each operation on a count short enough to notice a
// context's end.
const maxTotalBits = 1 << 20

// A table is a deal that has been checked, ready for one computation.
type table[C comparable] struct {
	engine.Job
	stock[C]

	callbacks int
	maps      map[*node[C]]*question.Callback
}

// prepare returns the table, with the deal's conditions and these stats as its question.
func (d Deal[C]) prepare(ctx context.Context, stats ...Stat[C]) (*table[C], error) {
	t, err := d.table(ctx)
	if err != nil {
		return nil, err
	}
	return t, t.ask(And(d.givens.items()...), stats)
}

func (d Deal[C]) table(ctx context.Context) (*table[C], error) {
	if err := fault.Context(ctx); err != nil {
		return nil, err
	}
	s, err := d.deck.stock()
	if err != nil {
		return nil, err
	}
	if err := d.checkSizes(s.size); err != nil {
		return nil, err
	}
	if d.budget < 0 {
		return nil, fmt.Errorf("%w: negative memory budget %d", ErrInvalid, d.budget)
	}
	t := &table[C]{stock: s, Job: engine.Job{
		Question: &question.Question{Copies: slices.Clone(s.copies), Owed: slices.Clone(d.sizes), Replace: d.rolled},
		Held:     make([][]int, len(d.sizes)),
		Force:    d.force,
		Meter:    budget.New(ctx, int64(cmp.Or(d.budget, budget.Default))),
	}}
	for _, h := range d.holdings.items() {
		if err := t.put(h); err != nil {
			return nil, err
		}
	}
	for _, held := range t.Held {
		slices.Sort(held)
	}
	if size := t.totalBits(); size > maxTotalBits {
		return nil, fmt.Errorf("%w: the number of deals has about %.3g bits, and the limit is %d", ErrTooLarge, size, maxTotalBits)
	}
	return t, nil
}

func (t *table[C]) totalBits() float64 {
	dealt := question.Total(t.Owed)
	if t.Replace {
		return float64(dealt) * math.Log2(float64(t.size))
	}
	return exact.MultinomialBits(append(slices.Clip(t.Owed), t.Size()-dealt))
}

func (d Deal[C]) checkSizes(deck int) error {
	if d.rolled && deck == 0 {
		return fmt.Errorf("%w: cannot roll an empty deck", ErrInvalid)
	}
	dealt := 0
	for hand, size := range d.sizes {
		switch {
		case size < 0:
			return fmt.Errorf("%w: hand %d has the negative size %d", ErrInvalid, hand, size)
		case d.rolled && size > question.MaxDealt-dealt:
			return fmt.Errorf("%w: with %d for hand %d, the rolls pass the limit of %d", ErrTooLarge, size, hand, question.MaxDealt)
		case !d.rolled && size > deck-dealt:
			return fmt.Errorf("%w: cannot deal %d cards to hand %d: the deck of %d has only %d left", ErrInvalid, size, hand, deck, deck-dealt)
		}
		dealt += size
	}
	if dealt > question.MaxDealt {
		return fmt.Errorf("%w: a deal of %d cards, and the limit is %d", ErrTooLarge, dealt, question.MaxDealt)
	}
	return nil
}

// put moves the cards of a Holding into their hand.
func (t *table[C]) put(h holding[C]) error {
	if err := cmp.Or(h.err, checkHand(h.hand, len(t.Owed)), checkKeys("card", h.cards...)); err != nil {
		return err
	}
	if len(h.cards) > t.Owed[h.hand] {
		return fmt.Errorf("%w: hand %d cannot hold %d cards: its size is %d",
			ErrInvalid, h.hand, len(t.Held[h.hand])+len(h.cards), len(t.Held[h.hand])+t.Owed[h.hand])
	}
	for _, card := range h.cards {
		id, ok := t.ids[card]
		if !ok {
			return fmt.Errorf("%w: hand %d cannot hold %s: %s", ErrInvalid, h.hand, show(card), t.lacks(card))
		}
		if t.Copies[id] == 0 {
			return fmt.Errorf("%w: hand %d cannot hold %s: the deck has none left", ErrInvalid, h.hand, show(card))
		}
		if !t.Replace {
			t.Copies[id]--
		}
		t.Owed[h.hand]--
		t.Held[h.hand] = append(t.Held[h.hand], id)
	}
	return nil
}

// hold charges for memory that the parts of a question take.
func (t *table[C]) hold(bytes int64) error {
	t.Meter.Hold(bytes)
	t.Meter.Spend(100)
	return t.overBudget(t.Meter.Err(), tooManyParts, t.largerBudget())
}

// hands returns each hand's held cards and these dealt ones, in the order of the deck.
func (t *table[C]) hands(dealt [][]int) [][]C {
	size := 0
	for hand, ids := range dealt {
		size += len(ids) + len(t.Held[hand])
	}
	cards, hands := make([]C, 0, size), make([][]C, len(dealt))
	for hand, ids := range dealt {
		start, held := len(cards), t.Held[hand]
		for len(ids)+len(held) > 0 {
			if len(held) == 0 || len(ids) > 0 && ids[0] < held[0] {
				cards, ids = append(cards, t.values[ids[0]]), ids[1:]
			} else {
				cards, held = append(cards, t.values[held[0]]), held[1:]
			}
		}
		hands[hand] = slices.Clip(cards[start:])
	}
	return hands
}
