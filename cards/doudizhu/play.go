package doudizhu

import (
	"fmt"
	"iter"
	"slices"

	"github.com/reckon/reckon/internal/fault"
)

// A Play is a legal set of cards to put down. Its body gives it its rank, and its
// kickers are the extra cards that it carries: 33344 has the body 333 and the
// kickers 44.
//
// The zero Play stands for no play, such as a pass. It beats nothing, and asking
// for the odds of beating it is [ErrInvalid]. Plays cannot be compared with ==, so
// test for the zero Play with p.Kind() == 0. To compare two plays, or as the key of
// a map, use p.String(), which is different for each play.
//
// Under RLCard's rules, kickers never share a rank with the body, nor include
// both jokers. Kicker pairs differ in rank. Up to three single kickers may be of one
// rank, unless they would be a trio that extends the run. So no set of cards can be
// read as two different plays. For other programs, see [Rules].
type Play struct {
	_     [0]func()
	body  body
	cards tally
}

var errZeroPlay = fmt.Errorf("%w: a zero Play; make one with NewPlay", ErrInvalid)

// NewPlay returns the play that these cards make, in whatever order they are given.
// If they make no legal play, the error is [ErrInvalid], and its message says why.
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

// ParsePlay reads cards with [ParseHand], and makes a play of them with [NewPlay].
func ParsePlay(s string) (Play, error) {
	ranks, err := ParseHand(s)
	if err != nil {
		return Play{}, err
	}
	return NewPlay(ranks)
}

// Kind returns the kind of play, which is 0 for the zero Play.
func (p Play) Kind() Kind { return p.body.kind }

// Rank returns the lowest rank of the body: 3 for 34567, and 9 for 44999. To learn
// whether one play beats another, use [Rules.Beats], since the programs do not all
// compare by this rank. Ratel's trios that are not in a row compare by the highest.
func (p Play) Rank() Rank { return p.body.ranks.low() }

// Length returns the number of ranks in the body: 5 for 34567, and 1 for 33344.
func (p Play) Length() int { return p.body.length() }

// Ranks returns all the cards, kickers too, in ascending order.
func (p Play) Ranks() []Rank { return p.cards.ranks() }

// String writes the cards in ascending order, as [FormatHand] does.
func (p Play) String() string { return FormatHand(p.Ranks()) }

// MarshalText writes [Play.String].
func (p Play) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what [ParsePlay] does, and the plays of all other [Rules]
// too, so that every Play reads back. An empty text gives the zero Play.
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

// Plays returns every different play that can be made from these cards, sorted by
// kind, then length, then rank. A whole deck has 27,471. Cards that cannot come from
// one deck, such as five 7s, are [ErrInvalid].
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
