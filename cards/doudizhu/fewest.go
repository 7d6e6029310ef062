package doudizhu

import (
	"cmp"
	"fmt"
	"slices"
)

// Any split of a hand into plays has two parts. One is its compound plays: the
// runs, and the plays with kickers. The other is what those leave, which goes
// out at best in one play for each rank, or one for both jokers.
//
// The search is branch and bound. It tries each set of compound bodies that the hand
// holds, and leaves their kickers open. It then supposes that any cards may be kickers,
// which bounds how many ranks must be left. Only where that bound would beat the best
// split so far does it try real kickers, by the rules.
//
// Take 333444569. The body 333444 with two singles leaves 569, of which kickers
// can clear two ranks at most: two plays. The bodies 333 and 444 with a single
// each cannot do better than three, so their kickers are never tried.

// FewestPlays returns a shortest list of plays that empties the hand under RLCard's
// rules, sorted by kind, then length, then rank. It breaks up a bomb or a run where
// that saves a play. If several lists are equally short, a later release may return
// another of them.
//
// Cards that cannot come from one deck, or more than the landlord's 20, are [ErrInvalid].
func FewestPlays(hand []Rank) ([]Play, error) { return Rules{}.FewestPlays(hand) }

// FewestPlays is the package's [FewestPlays], under these rules.
func (r Rules) FewestPlays(hand []Rank) ([]Play, error) {
	h, err := r.house()
	if err != nil {
		return nil, err
	}
	t, err := newTally(hand)
	if err != nil {
		return nil, err
	}
	if len(hand) > mostCards {
		return nil, fmt.Errorf("%w: %d cards, and no hand has more than %d", ErrInvalid, len(hand), mostCards)
	}
	held := t.layers()
	s := splitSearch{house: h, fewest: len(hand) + 1}
	compound := make([]body, 0, 64)
	for b := range h.bodies(held) {
		if b.kickerCards() > 0 || b.length() > 1 && b.kind != JokerBomb {
			compound = append(compound, b)
		}
	}
	s.addBodies(compound, held, kickerSlots{}, len(hand))
	return s.best.plays(), nil
}

// A compound play has four cards or more.
const mostCompound = mostCards / 4

// A split is some compound plays, and the cards that they leave.
type split struct {
	compound [mostCompound]Play
	count    int // of the compound plays
	left     layers
}

// kickerSlots are the kickers that some bodies have yet to take.
type kickerSlots struct{ singles, cards int }

// plus returns k with the slots of b added, or taken away for a sign of -1.
func (k kickerSlots) plus(b body, sign int) kickerSlots {
	cards := sign * b.kickerCards()
	k.cards += cards
	if shapes[b.kind].kickerWidth == 1 {
		k.singles += cards
	}
	return k
}

type splitSearch struct {
	house       *house
	trial, best split
	fewest      int // the number of plays in best
}

// addBodies tries the trial's bodies as they are, and then with more of the
// candidates. Free is the number of cards that they neither hold nor need as kickers.
func (s *splitSearch) addBodies(candidates []body, left layers, slots kickerSlots, free int) {
	s.addKickers(0, left, slots)
	for i, b := range slices.Backward(candidates) { // Long plays come last, and give good splits early.
		if s.trial.count+1 >= s.fewest {
			return
		}
		if b.ranks&^left.atLeast(b.width()) != 0 || b.size() > free {
			continue
		}
		s.trial.compound[s.trial.count].body = b
		s.trial.count++
		s.addBodies(candidates[:i+1], left.without(b.ranks, b.width()), slots.plus(b, 1), free-b.size())
		s.trial.count--
	}
}

// addKickers gives kickers to the trial's bodies from this one on.
func (s *splitSearch) addKickers(from int, left layers, slots kickerSlots) {
	bound := s.trial.count + playsLeft(left, slots)
	if bound >= s.fewest {
		return
	}
	if from == s.trial.count { // With no slot open, the bound is exact.
		s.trial.left = left
		s.best, s.fewest = s.trial, bound
		return
	}
	b, spare := s.trial.compound[from].body, left.tally()
	s.house.withKickers(b, spare, func(p Play) bool {
		s.trial.compound[from] = p
		s.addKickers(from+1, spare.minus(b.without(p.cards)).layers(), slots.plus(b, -1))
		return bound < s.fewest
	})
}

// playsLeft is a lower bound on the plays that the cards need, rank by rank,
// after kickers are taken from them. Kickers clear the ranks with the fewest
// cards first, though a pair's slot cannot take a single.
func playsLeft(left layers, slots kickerSlots) int {
	if left[0]&jokers == jokers { // The rocket goes out in one play, as a pair does.
		left[0] &^= 1 << BigJoker
		left[1] |= 1 << SmallJoker
	}
	cleared := min((left[0] &^ left[1]).size(), slots.singles)
	cards := slots.cards - cleared
	for width := uint8(2); int(width) <= min(cards, len(left)); width++ {
		ranks := min((left.atLeast(width) &^ left.atLeast(width+1)).size(), cards/int(width))
		cleared += ranks
		cards -= ranks * int(width)
	}
	return left[0].size() - cleared
}

// plays lists the split's plays in order.
func (s *split) plays() []Play {
	ranks, left := s.left[0], s.left.tally()
	plays := append(make([]Play, 0, s.count+ranks.size()), s.compound[:s.count]...)
	if ranks&jokers == jokers {
		plays = append(plays, body{JokerBomb, jokers}.with(tally{}))
		ranks &^= jokers
	}
	for r := range ranks.all {
		kind := [...]Kind{1: Single, 2: Pair, 3: Trio, 4: Bomb}[left[r]]
		plays = append(plays, body{kind, 1 << r}.with(tally{}))
	}
	slices.SortFunc(plays, func(p, q Play) int {
		return cmp.Or(cmp.Compare(p.Kind(), q.Kind()), cmp.Compare(p.Length(), q.Length()), cmp.Compare(p.Rank(), q.Rank()))
	})
	return plays
}
