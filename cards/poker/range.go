package poker

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// A Range is the two-card hands that a player may hold, each with a weight. A known
// hand is a range of one. [ParseRange] makes a Range; the zero Range is invalid.
type Range struct {
	weights map[cardSet]weight
}

// A weight is a decimal with no needless zeros, so equal weights have equal texts.
type weight struct{ whole, fraction string }

var fullWeight = weight{whole: "1"}

func (w weight) String() string {
	return strings.TrimSuffix(cmp.Or(w.whole, "0")+"."+w.fraction, ".")
}

// mayBePercentage reports whether w has a whole part above 10.
func (w weight) mayBePercentage() bool { return len(w.whole) > 1 && w.whole != "10" }

var errZeroRange = fmt.Errorf("%w: a zero Range; make one with ParseRange", ErrInvalid)

// Size returns the number of different hands in r. "AK" has 16.
func (r Range) Size() int { return len(r.weights) }

// isEven reports whether the hands of r all have the same weight.
func (r Range) isEven() bool { return len(slices.Compact(slices.Collect(maps.Values(r.weights)))) == 1 }

// hasAll reports whether r has every hand of a class.
func (r Range) hasAll(c class) bool {
	return !slices.ContainsFunc(c.hands(), func(hole cardSet) bool { return r.weights[hole] == weight{} })
}

// Event holds where a hand is two cards, and is in r. It is for the questions of
// package cards, as in deal.Given(event.Of(1)). It never holds on more or fewer cards.
//
// Those questions count every deal alike, so a range whose weights differ is [ErrInvalid].
func (r Range) Event() (cards.Event[cards.Card], error) {
	if r.Size() == 0 {
		return cards.Event[cards.Card]{}, errZeroRange
	}
	if !r.isEven() {
		return cards.Event[cards.Card]{}, fmt.Errorf("%w: an event cannot carry the weights of %s; "+
			"make a range for each weight, or use a Table", ErrInvalid, input.Quote(r.String()))
	}
	// The event names suits only where it must, since they multiply the work of a count.
	var ways []cards.Event[cards.Card]
	for _, c := range everyClass() {
		high, low := cards.Count(cards.OfRank(rankOf(c.high))), cards.Count(cards.OfRank(rankOf(c.low)))
		switch {
		case !r.hasAll(c):
			for _, hole := range c.hands() {
				if _, ok := r.weights[hole]; ok {
					ways = append(ways, cards.Has(hole.cards()...))
				}
			}
		case c.isPair():
			ways = append(ways, high.AtLeast(2))
		default:
			ways = append(ways, cards.And(high.AtLeast(1), low.AtLeast(1)))
		}
	}
	size := cards.Count(cards.That(func(cards.Card) bool { return true }))
	return cards.And(size.Exactly(holeSize), cards.Or(ways...)), nil
}

// MarshalText writes [Range.String]. The zero Range is [ErrInvalid].
func (r Range) MarshalText() ([]byte, error) {
	if r.Size() == 0 {
		return nil, errZeroRange
	}
	return []byte(r.String()), nil
}

// UnmarshalText reads a range as [ParseRange] does.
func (r *Range) UnmarshalText(text []byte) error {
	if r == nil {
		return fault.NilReceiver("Range")
	}
	parsed, err := ParseRange(string(text))
	if err != nil {
		return err
	}
	*r = parsed
	return nil
}

// A hand is two cards, and a weight that has been scaled to a whole number.
type hand struct {
	cards  cardSet
	weight *big.Int
}

// hands lists r in a fixed order, with the least whole weights that keep its proportions.
func (r Range) hands() []hand {
	scaled, places := map[weight]*big.Int{}, 0
	for _, w := range r.weights {
		scaled[w] = nil
		places = max(places, len(w.fraction))
	}
	divisor := new(big.Int)
	for w := range scaled {
		scaled[w], _ = new(big.Int).SetString(w.whole+w.fraction+strings.Repeat("0", places-len(w.fraction)), 10)
		divisor.GCD(nil, nil, divisor, scaled[w])
	}
	for _, n := range scaled {
		n.Quo(n, divisor)
	}
	hands := make([]hand, 0, r.Size())
	for _, hole := range slices.Sorted(maps.Keys(r.weights)) {
		hands = append(hands, hand{hole, scaled[r.weights[hole]]})
	}
	return hands
}
