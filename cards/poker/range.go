package poker

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/fault"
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

var errZeroRange = fmt.Errorf("%w: a zero Range; make one with ParseRange", ErrInvalid)

// Size returns the number of different hands in r. "AK" has 16.
func (r Range) Size() int { return len(r.weights) }

// onlyWeight returns the weight of r's hands, if they all have the same.
func (r Range) onlyWeight() (only weight, ok bool) {
	for _, w := range r.weights {
		if ok && w != only {
			return weight{}, false
		}
		only, ok = w, true
	}
	return only, ok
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

// A class is the hands of two ranks, such as QQ, AK, AKs or AKo.
type class struct {
	high, low int
	suits     string // suited, offsuit, or nothing for both
}

const (
	suited  = "s"
	offsuit = "o"
)

func (c class) isPair() bool { return c.high == c.low }

func (c class) hands() []cardSet {
	hands := make([]cardSet, 0, numSuits*numSuits)
	for first := range numSuits {
		for second := range numSuits {
			if c.isPair() && first >= second || c.suits == suited && first != second || c.suits == offsuit && first == second {
				continue
			}
			hands = append(hands, cardAt(c.high, first)|cardAt(c.low, second))
		}
	}
	return hands
}

// top is where a plus after c leads: to the best pair, or else to the best kicker.
func (c class) top() class {
	if c.isPair() {
		return class{high: ace, low: ace}
	}
	return class{c.high, c.high - 1, c.suits}
}

// everyClass lists the 91 classes that name no suits.
func everyClass() []class {
	var all []class
	for high := range numRanks {
		for low := range high + 1 {
			all = append(all, class{high: high, low: low})
		}
	}
	return all
}

// classOf returns the class of a hand, with no suits named.
func classOf(hole cardSet) class {
	ranks := hole.ranks().atLeast(1)
	return class{high: ranks.highest(), low: bits.TrailingZeros16(uint16(ranks))}
}
