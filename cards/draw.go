package cards

import (
	"context"
	"fmt"
	"math/big"

	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/exact"
)

// DrawsUntil is the number of cards turned over, one by one, when e first holds on
// them: 0 if it holds on none. If e may never hold, there is no such number, and the
// error is [ErrInvalid]: see [Deck.DrawsUntilOr]. Only the ratios of the counts have
// a meaning.
//
// The cards turned over are hand 0, and none is put back: for dice, use package
// combin/process. The deck may have 2²⁰ cards, and the work has the default memory budget.
//
// An event that no further card can undo, such as [Has] or AtLeast of a [Count], costs
// one count for each number of cards. Any other, such as Exactly, is followed through
// the different sets of cards that can be turned over, and so suits smaller questions.
func (d Deck[C]) DrawsUntil(ctx context.Context, e Event[C]) (combin.Dist, error) {
	wait, err := d.Deal(0).drawsUntil(ctx, e)
	if err != nil {
		return combin.Dist{}, err
	}
	afterLast := d.Size() + 1
	if never := wait.Count(afterLast); never.Sign() > 0 {
		return combin.Dist{}, fmt.Errorf("%w: the event never holds in %s of the orders; to count those as later than the last card, write DrawsUntilOr(ctx, e, %d)",
			ErrInvalid, chance(never, wait.Total()), afterLast)
	}
	return wait, nil
}

// chance writes a share as a percentage, and as a fraction too if that is short.
func chance(count, total *big.Int) string {
	const short = 64 // bits
	percent := exact.Percent(count, total, 4)
	if percent == "0.0000%" {
		percent = "under 0.0001%"
	}
	if p := exact.Ratio(count, total); p.Denom().BitLen() <= short && !p.IsInt() {
		return fmt.Sprintf("%s (%v)", percent, p)
	}
	return percent
}

// DrawsUntilOr is [Deck.DrawsUntil] for an event that may never hold. Those orders
// get the value never.
func (d Deck[C]) DrawsUntilOr(ctx context.Context, e Event[C], never int) (combin.Dist, error) {
	wait, err := d.Deal(0).drawsUntil(ctx, e)
	if err != nil {
		return combin.Dist{}, err
	}
	size := d.Size()
	return wait.Map(func(cards int) int {
		if cards > size {
			return never
		}
		return cards
	})
}

// maxInOrder is the most cards that DrawsUntil takes.
const maxInOrder = 1 << 20

// drawsUntil counts "never" as one card more than the deck has.
func (d Deal[C]) drawsUntil(ctx context.Context, e Event[C]) (combin.Dist, error) {
	t, err := d.table(ctx)
	if err != nil {
		return combin.Dist{}, err
	}
	if t.size > maxInOrder {
		return combin.Dist{}, fmt.Errorf("%w: DrawsUntil on a deck of %d cards, and the limit is %d", ErrTooLarge, t.size, maxInOrder)
	}
	if hand, found := e.Indicator().n.otherHand(); found {
		return combin.Dist{}, fmt.Errorf("%w: DrawsUntil has only hand 0, the cards turned over, and the event is scoped to hand %d", ErrInvalid, hand)
	}
	if err := t.ask(And[C](), []Stat[C]{e.Indicator()}); err != nil {
		return combin.Dist{}, err
	}
	outcomes, err := engine.DrawsUntil(t.Job)
	if err != nil {
		return combin.Dist{}, t.overBudget(err, "tell fewer cards apart, or use Draw")
	}
	return distOf(ctx, outcomes, 0)
}

// otherHand looks for a hand other than 0 in the scopes of n.
func (n *node[C]) otherHand() (hand int, found bool) {
	for _, hand := range n.hands {
		if hand != 0 && hand != AllHands {
			return hand, true
		}
	}
	for _, kid := range n.kids {
		if hand, found := kid.otherHand(); found {
			return hand, true
		}
	}
	return 0, false
}

// Draw turns over one card or more, and puts none back. Next sees each card's key, and
// says whether to draw again. When it stops, or the deck runs out, value reads the last
// state. Only the ratios of the counts have a meaning.
//
// Cards with the same key are merged, and so are the orders that take the same cards
// to the same state. So let the key ignore all that it can, such as the suit in
// blackjack, and keep in the state only what can still matter. The functions must be
// pure. The work has the default memory budget, which covers the states as in [Fold].
func Draw[C, K, S comparable](
	ctx context.Context, d Deck[C], key func(C) K, start S, next func(s S, key K) (S, bool), value func(S) int,
) (combin.Dist, error) {
	t, err := d.Deal().table(ctx)
	if err != nil {
		return combin.Dist{}, err
	}
	if key == nil || next == nil || value == nil {
		return combin.Dist{}, nilFunction("Draw")
	}
	if err := checkKeys("state", start); err != nil {
		return combin.Dist{}, err
	}
	var keys numbering[K]
	var copies []int
	for id, n := range t.copies {
		if n == 0 {
			continue
		}
		k := key(t.values[id])
		if err := checkKeys("key", k); err != nil {
			return combin.Dist{}, err
		}
		if keys.number(k) == len(copies) {
			copies = append(copies, 0)
		}
		copies[keys.number(k)] += n
	}

	// Whether to draw again is kept in the state, so that it is remembered with it.
	type turn struct {
		state S
		again bool
	}
	turns := newStates(turn{start, true}, func(before turn, st step) turn {
		s, again := next(before.state, keys.values[st.a])
		t.Meter.Fail(checkKeys("state", s)) // The message should show the state alone.
		return turn{s, again}
	}, t.Meter)
	outcomes, err := engine.Draw(copies, engine.Rule{
		Next: func(state, k int) (int, bool) {
			after := turns.after(step{state: state, a: k})
			return after, turns.values[after].again
		},
		Value: func(state int) int { return value(turns.values[state].state) },
	}, t.Meter)
	if err != nil {
		return combin.Dist{}, t.overBudget(err, "let the key tell fewer cards apart, and keep in the state only what can still matter")
	}
	return distOf(ctx, outcomes, 0)
}
