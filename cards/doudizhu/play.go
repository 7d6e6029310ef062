package doudizhu

import (
	"fmt"
	"iter"
	"slices"

	"github.com/reckon/reckon/internal/fault"
)

// A Play is a legal set of cards to put down. The zero Play is none: it beats
// nothing, and cannot be asked about.
//
// Under RLCard's rules, kickers never share a rank with the body, nor include
// both jokers. Kicker pairs differ in rank. Single kickers may repeat up to three
// times, but not as a trio that would extend the run. So no play has two
// readings. For other programs, see [Rules].
type Play struct {
	_     [0]func()
	body  body
	cards tally
}

var errZeroPlay = fmt.Errorf("%w: a zero Play; make one with NewPlay", ErrInvalid)

// NewPlay classifies ranks, in any order. An illegal play is [ErrInvalid], and
// the message says why.
func NewPlay(ranks []Rank) (Play, error) { return Rules{}.NewPlay(ranks) }

// NewPlay is the package's [NewPlay], under these rules.
func (r Rules) NewPlay(ranks []Rank) (Play, error) {
	h, err := r.house()
	if err != nil {
		return Play{}, err
	}
	t, err := newTally(ranks)
	if err != nil {
		return Play{}, err
	}
	p, reason := h.classify(t)
	if reason != "" {
		return Play{}, fmt.Errorf("%w: %s", ErrInvalid, reason)
	}
	return p, nil
}

// classify returns the play that the cards are, or the reason that they are none.
func (h *house) classify(t tally) (p Play, reason string) {
	size := t.size()
	if size == 0 {
		return Play{}, "a play needs at least one card"
	}
	for b := range h.bodies(t.layers()) {
		if b.size() != size {
			continue
		}
		wrong := h.kickerFault(b, b.without(t))
		if wrong == "" {
			return Play{body: b, cards: t}, ""
		}
		reason = fmt.Sprintf("as a %v, %s", b.kind, wrong)
	}
	if reason == "" {
		reason = h.shapeFault(t)
	}
	return Play{}, fmt.Sprintf("%s is not a legal play: %s", FormatHand(t.ranks()), reason)
}

// shapeFault says why cards that fit no shape do not, by the nearest one.
func (h *house) shapeFault(t tally) string {
	size, width := t.size(), slices.Max(t[:])
	widest := t.layers()[width-1]
	run := shapes[[]Kind{1: Straight, 2: PairRun, 3: TrioRun, 4: FourRun}[width]]
	switch {
	case size > mostCards:
		return fmt.Sprintf("it has %d cards, and no hand has more than %d", size, mostCards)
	case size == 2:
		return "two cards must be a pair, or both jokers"
	case size == 3:
		return "three cards must be a trio"
	case width == 2 && widest.size() == 1 && size >= shapes[Straight].shortest && t.layers()[0].isRun():
		return "a straight has one card of each rank"
	case width == 4 && (!h.fourRuns || widest.size() == 1 || widest.isRun()):
		return "four of a kind goes alone, with two singles or with two pairs"
	case width == 2 && size > 2*widest.size():
		return "pairs take no kickers"
	case width < 3 && widest.size() < run.shortest:
		return fmt.Sprintf("a %s needs at least %d ranks in a row", run.name, run.shortest)
	case widest.size() > 1 && widest.high() > Ace:
		return fmt.Sprintf("a %s stops at the ace, and cannot hold a 2 or a joker", run.name)
	case widest.size() > 1 && !widest.isRun():
		return fmt.Sprintf("the ranks of a %s must be consecutive", run.name)
	}
	return "each trio takes one kicker, and they are all singles or all pairs"
}

// ParsePlay is [NewPlay] of [ParseHand].
func ParsePlay(s string) (Play, error) {
	ranks, err := ParseHand(s)
	if err != nil {
		return Play{}, err
	}
	return NewPlay(ranks)
}

// Kind returns the kind of play.
func (p Play) Kind() Kind { return p.body.kind }

// Rank returns the lowest rank of the body, by which plays are compared. Trios
// that are not in a row, which only Ratel allows, compare by the highest instead.
func (p Play) Rank() Rank { return p.body.ranks.low() }

// Length returns the number of ranks in the body: 5 for the shortest straight.
func (p Play) Length() int { return p.body.length() }

// Ranks returns all the cards, kickers too, in ascending order.
func (p Play) Ranks() []Rank { return p.cards.ranks() }

// String writes the cards in ascending order, as [FormatHand] does.
func (p Play) String() string { return FormatHand(p.Ranks()) }

// MarshalText writes [Play.String].
func (p Play) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what [ParsePlay] does, and the plays of all other [Rules]
// too, so that every Play reads back. No text is the zero Play.
func (p *Play) UnmarshalText(text []byte) error {
	if p == nil {
		return fault.NilReceiver("Play")
	}
	if len(text) == 0 {
		*p = Play{}
		return nil
	}
	ranks, err := ParseHand(string(text))
	if err != nil {
		return err
	}
	for program := range Notation(len(houses)) {
		if z, err := program.Rules().NewPlay(ranks); err == nil {
			*p = z
			return nil
		}
	}
	_, err = NewPlay(ranks)
	return err
}

// Plays returns every different play that these cards hold, by kind, length and
// rank. A whole deck has 27,471. Cards that no deck has are [ErrInvalid].
func Plays(hand []Rank) (iter.Seq[Play], error) { return Rules{}.Plays(hand) }

// Plays is the package's [Plays], under these rules.
func (r Rules) Plays(hand []Rank) (iter.Seq[Play], error) {
	h, err := r.house()
	if err != nil {
		return noPlays, err
	}
	t, err := newTally(hand)
	return h.plays(t), err
}

func noPlays(func(Play) bool) {}

func (h *house) plays(t tally) iter.Seq[Play] {
	return func(yield func(Play) bool) {
		for b := range h.bodies(t.layers()) {
			if !h.withKickers(b, b.without(t), yield) {
				return
			}
		}
	}
}
