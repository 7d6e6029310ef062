package listing

import (
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// An odometer goes through the different hands of one size, in lexicographic order.
// It gives them in batches that share all but their last card.
//
// From the kinds a a b c, the batches of three cards are aab and aac, and then abc.
type odometer struct {
	cards  []int // the kinds of the cards that are left, in order, with no more copies than fit
	kinds  []int // the same without repeats
	kindAt []int // by card: the place of its kind in kinds
	first  []int // by place in kinds: its first card; it ends with the number of cards
	at     []int // by place in the hand, but for the last: which card is there
}

// start sets the odometer to the first batch, and writes its shared cards to hand.
func (o *odometer) start(hand, copies []int, replace bool, meter *budget.Meter) bool {
	o.cards, o.kinds, o.kindAt, o.first, o.at = o.cards[:0], o.kinds[:0], o.kindAt[:0], o.first[:0], o.at[:0]
	if !budget.Grow(meter, &o.kinds, len(copies)) || !budget.Grow(meter, &o.first, len(copies)+1) {
		return false
	}
	for kind, n := range copies {
		if n == 0 {
			continue
		}
		if replace || n > len(hand) {
			n = len(hand)
		}
		if !budget.Grow(meter, &o.cards, n) || !budget.Grow(meter, &o.kindAt, n) {
			return false
		}
		o.first = append(o.first, len(o.cards))
		for range n {
			o.cards, o.kindAt = append(o.cards, kind), append(o.kindAt, len(o.kinds))
		}
		o.kinds = append(o.kinds, kind)
	}
	o.first = append(o.first, len(o.cards))
	if !budget.Grow(meter, &o.at, len(hand)) {
		return false
	}
	o.at = o.at[:len(hand)-1]
	o.fill(hand, 0, 0)
	return meter.Spend(5 * len(o.cards))
}

// fill sets hand[place:], but for its last card, to consecutive cards from o.cards[card].
func (o *odometer) fill(hand []int, place, card int) {
	for ; place < len(o.at); place, card = place+1, card+1 {
		o.at[place], hand[place] = card, o.cards[card]
	}
}

// last returns the kinds that the last card of this batch can have.
func (o *odometer) last() []int {
	if len(o.at) == 0 {
		return o.kinds
	}
	return o.kinds[o.kindAt[o.at[len(o.at)-1]+1]:]
}

// next moves to the next batch, and reports whether there is one.
func (o *odometer) next(hand []int) bool {
	for place, present := range slices.Backward(o.at) {
		card := o.first[o.kindAt[present]+1]
		if card+len(hand)-place <= len(o.cards) {
			o.fill(hand, place, card)
			return true
		}
	}
	return false
}
