package doudizhu

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/reckon/reckon/internal/fault"
)

// A Play is a legal set of cards to put down. Its body gives it its rank, and its
// kickers are the extra cards that it carries: 33344 has the body 333 and the
// kickers 44.
//
// The zero Play is a pass. Plays compare with ==, and may be the keys of a map: two
// are equal if they have the same cards, whichever rules they were made under.
//
// Under RLCard's rules, kickers never share a rank with the body, nor include
// both jokers. Kicker pairs differ in rank. Up to three single kickers may be of one
// rank, unless they would be a trio that extends the run. So no set of cards can be
// read as two different plays. For other programs, see [Rules].
type Play struct {
	body  body
	cards tally
}

// NewPlay returns the play that these cards make, in whatever order they are given.
// If they make none under RLCard's rules, the error is [ErrInvalid], and says why.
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
	if t.size() == 0 {
		return Play{}, "a play needs at least one card"
	}
	p, reason = h.find(t)
	if !p.IsPass() {
		return p, ""
	}
	reason = fmt.Sprintf("%s is not a legal play: %s", FormatHand(t.ranks()), cmp.Or(reason, h.shapeFault(t)))
	if elsewhere, program := findInAnyHouse(t); !elsewhere.IsPass() {
		reason += fmt.Sprintf("; it is one under %v.Rules()", program)
	}
	return Play{}, reason
}

// find returns the play that the cards are. If they are none, but have a body of
// the right size, it says what is wrong with the kickers.
func (h *house) find(t tally) (p Play, reason string) {
	size := t.size()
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
	return Play{}, reason
}

// findInAnyHouse returns the play that the cards are, if some program allows it,
// and the first that does.
func findInAnyHouse(t tally) (Play, Notation) {
	for program := range Notation(len(houses)) {
		if p, _ := houses[program].find(t); !p.IsPass() {
			return p, program
		}
	}
	return Play{}, RLCard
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
// A word for a pass, such as "pass" or "不出", gives the zero Play.
func ParsePlay(s string) (Play, error) { return parsePlay(s, NewPlay) }

func parsePlay(s string, newPlay func([]Rank) (Play, error)) (Play, error) {
	t, err := newHandText(s)
	if err != nil || t.isPass {
		return Play{}, err
	}
	ranks, err := t.guess()
	if err != nil {
		return Play{}, err
	}
	return newPlay(ranks)
}

// IsPass reports whether p is the zero Play, which has no cards.
func (p Play) IsPass() bool { return p.body.kind == 0 }

// Kind returns the kind of play, which is 0 for a pass.
func (p Play) Kind() Kind { return p.body.kind }

// Rank returns the lowest rank of the body: 3 for 34567, and 9 for 44999. To learn
// whether one play beats another, use [Rules.Beats], since the programs do not all
// compare by this rank. Ratel's trios that are not in a row compare by the highest.
func (p Play) Rank() Rank { return p.body.ranks.low() }

// Length returns the number of ranks in the body: 5 for 34567, and 1 for 33344.
func (p Play) Length() int { return p.body.length() }

// Ranks returns all the cards, kickers too, in ascending order.
func (p Play) Ranks() []Rank { return p.cards.ranks() }

func (p Play) kickers() tally { return p.body.without(p.cards) }

// String writes the cards in ascending order, as [FormatHand] does. To show a play
// to players, use [Notation.FormatPlay].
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
	z, err := parsePlay(string(text), func(ranks []Rank) (Play, error) {
		t, _ := newTally(ranks) // The parser has checked them.
		_, program := findInAnyHouse(t)
		return program.Rules().NewPlay(ranks)
	})
	if err != nil {
		return err
	}
	*p = z
	return nil
}

// Plays returns every different play that these cards can make under RLCard's rules,
// sorted by kind, then length, then rank. A whole deck has 27,471. Cards that cannot
// come from one deck, such as five 7s, are [ErrInvalid].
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
