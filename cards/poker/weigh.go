package poker

import (
	"context"
	"math/big"
)

// A watch looks at a context now and then.
type watch struct {
	ctx   context.Context
	steps int // until the next look
	err   error
}

// spend records some steps of work, and reports whether to go on.
func (w *watch) spend(steps int) bool {
	const stepsPerLook = 1 << 16 // about a millisecond's worth, at most
	w.steps -= steps
	if w.steps < 0 && w.err == nil {
		w.steps, w.err = stepsPerLook, w.ctx.Err()
	}
	return w.err == nil
}

// A weigher adds up the weights of the deals of one hand from each group, with no
// card twice. It goes seat by seat, and branches only on the hands that have a card
// which a later seat may want. The other hands are all alike to those seats.
type weigher struct {
	watch
	groups []*group // by seat
	later  [maxPlayers]cardSet
	room   [maxPlayers]struct{ sum, alike, product big.Int } // for each depth of the recursion
}

// laterCards returns, for each seat, the cards of the groups after it.
func laterCards(groups []*group) (later [maxPlayers]cardSet) {
	for seat := len(groups) - 1; seat > 0; seat-- {
		later[seat-1] = later[seat] | groups[seat].cards
	}
	return later
}

// weigh adds the weight of the deals to sum, and returns their number.
func (w *weigher) weigh(sum *big.Int) int64 {
	w.later = laterCards(w.groups)
	weight, deals := w.from(0, 0)
	sum.Add(sum, weight)
	return deals
}

// from weighs this seat and those after it. The weight is good until the next call.
func (w *weigher) from(seat int, taken cardSet) (weight *big.Int, deals int64) {
	g, later, room := w.groups[seat], w.later[seat], &w.room[seat]
	weight = room.sum.SetInt64(0)
	if !w.spend(len(g.hands)) {
		return weight, 0
	}
	alikeWeight, alike := &g.weight, int64(len(g.hands))
	if g.cards&(taken|later) != 0 {
		alikeWeight, alike = room.alike.SetInt64(0), 0
		for _, h := range g.hands {
			switch {
			case h.cards&taken != 0:
			case h.cards&later == 0:
				alikeWeight.Add(alikeWeight, h.weight)
				alike++
			default:
				rest, n := w.from(seat+1, taken|h.cards)
				weight.Add(weight, room.product.Mul(h.weight, rest))
				deals += n
			}
		}
	}
	if seat == len(w.groups)-1 {
		return alikeWeight, alike
	}
	if alike > 0 {
		rest, n := w.from(seat+1, taken)
		weight.Add(weight, room.product.Mul(alikeWeight, rest))
		deals += alike * n
	}
	return weight, deals
}
