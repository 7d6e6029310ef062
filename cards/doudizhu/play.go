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
// Kickers never share a rank with the body, nor include both jokers. Kicker
// pairs differ in rank. Single kickers may repeat up to three times, but not as
// a trio that would extend the run. So no play has two readings.
type Play struct {
	_     [0]func()
	body  body
	cards tally
}

// NewPlay classifies ranks, in any order. An illegal play is [ErrInvalid], and
// the message says why.
func NewPlay(ranks []Rank) (Play, error) {
	t, err := newTally(ranks)
	if err != nil {
		return Play{}, err
	}
	if len(ranks) == 0 {
		return Play{}, fmt.Errorf("%w: a play needs at least one card", ErrInvalid)
	}
	reason := ""
	for b := range t.bodies {
		if b.length*int(shapes[b.kind].width)+b.kickerCards() != len(ranks) {
			continue
		}
		wrong := b.kickerFault(b.without(t))
		if wrong == "" {
			return Play{body: b, cards: t}, nil
		}
		reason = fmt.Sprintf("as a %v, %s", b.kind, wrong)
	}
	if reason == "" {
		reason = t.shapeFault()
	}
	return Play{}, fmt.Errorf("%w: %s is not a legal play: %s", ErrInvalid, FormatHand(t.ranks()), reason)
}

// without returns t less the cards of b.
func (b body) without(t tally) tally {
	for r := b.low; r <= b.high(); r++ {
		t[r] -= shapes[b.kind].width
	}
	return t
}

// shapeFault says why cards that fit no shape do not, by the nearest one.
func (t tally) shapeFault() string {
	ranks, width := t.ranks(), slices.Max(t[:])
	widest := slices.DeleteFunc(slices.Compact(t.ranks()), func(r Rank) bool { return t[r] < width })
	run := shapes[[]Kind{1: Straight, 2: PairRun, 3: TrioRun, 4: Bomb}[width]]
	low, high := widest[0], widest[len(widest)-1]
	switch {
	case len(ranks) > handSize+kittySize:
		return fmt.Sprintf("it has %d cards, and no hand has more than %d", len(ranks), handSize+kittySize)
	case width == 4:
		return "four of a kind goes alone, with two singles or with two pairs"
	case width == 2 && len(ranks) > 2*len(widest):
		return "pairs take no kickers"
	case width < 3 && len(widest) < run.shortest:
		return fmt.Sprintf("a %s needs at least %d ranks in a row", run.name, run.shortest)
	case len(widest) > 1 && high > Ace:
		return fmt.Sprintf("a %s stops at the ace, and cannot hold a 2 or a joker", run.name)
	case int(high-low) >= len(widest):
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

// Rank returns the lowest rank of the body, by which plays are compared.
func (p Play) Rank() Rank { return p.body.low }

// Length returns the number of ranks in the body: 5 for the shortest straight.
func (p Play) Length() int { return p.body.length }

// Ranks returns all the cards, kickers too, in ascending order.
func (p Play) Ranks() []Rank { return p.cards.ranks() }

// Beats reports whether p may be played on other: it is a higher play of the
// same kind and length, a bomb on any lesser play, or the rocket.
func (p Play) Beats(other Play) bool {
	if p.Kind() == other.Kind() {
		return p.Length() == other.Length() && p.Rank() > other.Rank()
	}
	return other.Kind() != 0 && p.Kind() >= Bomb && p.Kind() > other.Kind()
}

// String writes the cards in ascending order, as [FormatHand] does.
func (p Play) String() string { return FormatHand(p.Ranks()) }

// MarshalText writes [Play.String].
func (p Play) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what [ParsePlay] does. No text is the zero Play.
func (p *Play) UnmarshalText(text []byte) error {
	if p == nil {
		return fault.NilReceiver("Play")
	}
	z, err := ParsePlay(string(text))
	if err != nil && len(text) > 0 {
		return err
	}
	*p = z
	return nil
}

// Plays returns every different play that these cards hold, by kind, length and
// rank. A whole deck has 27,471. Cards that no deck has are [ErrInvalid].
func Plays(hand []Rank) (iter.Seq[Play], error) {
	t, err := newTally(hand)
	return func(yield func(Play) bool) {
		for b := range t.bodies {
			k := kickerChoice{body: b, spare: b.without(t), yield: yield}
			if !k.choose(Three, b.kickerCards()) {
				return
			}
		}
	}, err
}

// A kickerChoice yields a body with each set of kickers that it may take.
type kickerChoice struct {
	body          body
	spare, chosen tally
	yield         func(Play) bool
}

// choose takes so many more cards, of ranks from this one up.
func (k *kickerChoice) choose(from Rank, cards int) bool {
	if cards == 0 {
		if k.body.kickerFault(k.chosen) != "" {
			return true
		}
		p := Play{body: k.body, cards: k.chosen}
		for r := k.body.low; r <= k.body.high(); r++ {
			p.cards[r] = shapes[k.body.kind].width
		}
		return k.yield(p)
	}
	width := uint8(shapes[k.body.kind].kickerWidth)
	for r := from; r <= BigJoker; r++ {
		if k.chosen[r]+width > k.spare[r] {
			continue
		}
		k.chosen[r] += width
		if !k.choose(r, cards-int(width)) {
			return false
		}
		k.chosen[r] -= width
	}
	return true
}
