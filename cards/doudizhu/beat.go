package doudizhu

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards"
)

// Beats reports whether p may be played on other under these rules: it is a higher
// play of the same kind and length, a bomb on any lesser play, or the rocket. On a
// lead, where other is the zero Play that [Game.ToBeat] gives, any play may. A pass
// beats nothing, and nor do cards that are a play only under other rules.
//
// DouZero's rules differ where other is a run of three or more trios with single kickers:
//
//   - Such plays compare by their highest trio, even if that trio is kickers. So
//     333444555KKK beats 6667778889TJ.
//   - Four trios in a row may be played as three trios with kickers. So
//     444555666777 beats 3334445559TJ.
//   - If the run has four or five trios, and three or four of its kickers are of
//     one rank, as in 3334445556669999, only a bomb or the rocket beats it.
func (r Rules) Beats(p, other Play) bool {
	h, err := r.house()
	return err == nil && h.beats(p, other) && h.allows(p)
}

// beats takes it that the house allows p.
func (h *house) beats(p, other Play) bool {
	switch {
	case other.IsPass():
		return true
	case p.Kind().isBomb() && p.Kind() != other.Kind():
		return other.Kind() != JokerBomb
	case h.byHighestTrio && other.Kind() == TrioRunWithSingles:
		follows := (p.Kind() == TrioRunWithSingles || p.Kind() == TrioRun) && p.body.size() == other.body.size()
		return follows && !h.onlyBombsBeat(other) && h.top(p) > h.top(other)
	}
	return p.Kind() == other.Kind() && p.Length() == other.Length() && h.top(p) > h.top(other)
}

// top returns the rank that a play of p's kind must pass to beat it.
func (h *house) top(p Play) Rank {
	if !h.byHighestTrio || p.Kind() != TrioRunWithSingles {
		return p.body.ranks.high()
	}
	held := p.cards.layers()
	return (held.atLeast(3) &^ held.atLeast(4)).high()
}

// onlyBombsBeat finds the plays that DouZero lets a player make, and then cannot
// classify. It offers nothing on them but bombs.
func (h *house) onlyBombsBeat(p Play) bool {
	kickers := p.kickers()
	return h.byHighestTrio && p.Length() > 3 && slices.Max(kickers[:]) >= 3
}

// CanBeat is the event that a hand has a legal play that beats p, under RLCard's
// rules. For a pass, or a play that the rules do not allow, it is the zero Event, of
// which every question is [ErrInvalid].
func CanBeat(p Play) cards.Event[Rank] { return Rules{}.CanBeat(p) }

// CanBeat is the package's [CanBeat], under these rules.
func (r Rules) CanBeat(p Play) cards.Event[Rank] {
	e, _ := r.canBeat(p) // With an error comes the zero Event.
	return e
}

func (r Rules) canBeat(p Play) (cards.Event[Rank], error) {
	h, err := r.house()
	switch {
	case err != nil:
		return cards.Event[Rank]{}, err
	case p.IsPass():
		return cards.Event[Rank]{}, fmt.Errorf("%w: the zero Play is a pass, and there is nothing in it to beat", ErrInvalid)
	case !h.allows(p):
		_, err = r.NewPlay(p.Ranks())
		return cards.Event[Rank]{}, err
	}
	return h.canBeat(p, handThen{}), nil
}

func (h *house) canBeat(p Play, hand handThen) cards.Event[Rank] {
	switch {
	case p.Kind() == JokerBomb:
		return cards.Or[Rank]()
	case p.Kind() == Bomb:
		return hand.bombs(above(p.Rank())).AtLeast(1)
	case p.body.width() == 4, h.onlyBombsBeat(p): // A higher play of fours would hold a bomb.
		return hand.bombs(allRanks).AtLeast(1)
	default:
		return cards.Sum(hand.bombs(allRanks), h.canFollow(p, hand).Indicator()).AtLeast(1)
	}
}

// canFollow holds where a hand has a higher play of p's kind and length. It need
// only be right for hands with no bomb, so no rank is held four times, and the
// jokers are not both there to be kickers.
func (h *house) canFollow(p Play, hand handThen) cards.Event[Rank] {
	width, length, top := p.body.width(), p.Length(), h.top(p)
	hasBody := hand.ofAKind(width, above(top)).AtLeast(1)
	if length > 1 {
		hasBody = hand.hasRun(width, length, above(top+1-Rank(length)))
	}
	switch {
	case p.Kind() == TrioRunWithSingles:
		return h.canFollowWithSingles(length, top, hasBody, hand)
	case p.Kind() == TrioWithSingle:
		return cards.And(hasBody, hand.size().AtLeast(4))
	case shapes[p.Kind()].kickerWidth == 2: // Each trio of the body counts as a pair too.
		return cards.And(hasBody, hand.ofAKind(2, allRanks).AtLeast(2*length))
	default:
		return hasBody
	}
}

// canFollowWithSingles is canFollow for a run of trios with singles, the one kind
// where the rules differ for a hand with no bomb.
func (h *house) canFollowWithSingles(length int, top Rank, hasBody cards.Event[Rank], hand handThen) cards.Event[Rank] {
	size, higherTrio := hand.size(), hand.ofAKind(3, above(top)).AtLeast(1)
	switch {
	case h.scatteredTrios:
		// Kickers are two of a rank at most, so the hand needs enough cards when
		// each rank counts for two at most. With a pair among them any trios will do.
		pairs := hand.ofAKind(2, allRanks)
		enoughKickers := cards.Sum(hand.ofAKind(1, allRanks), pairs).AtLeast(3 * length)
		anyTrios := cards.And(higherTrio, hand.ofAKind(3, allRanks).AtLeast(length), pairs.AtLeast(length+1))
		return cards.And(enoughKickers, cards.Or(hasBody, anyTrios))
	case length < 3: // It has too few kickers to use a trio.
		return cards.And(hasBody, size.AtLeast(4*length))
	case h.byHighestTrio: // The higher trio is in the run, or among its kickers.
		return cards.And(higherTrio, hand.hasRun(3, length, allRanks), size.AtLeast(4*length))
	default:
		// Any other card is a kicker, save the third of a trio next to the body. A
		// body at the top of its run has one such trio at most, and that matters
		// only to a hand with no card to spare.
		noLongerRun := cards.Not(hand.hasRun(3, length+1, allRanks))
		return cards.And(hasBody, size.AtLeast(4*length), cards.Or(size.AtLeast(4*length+1), noLongerRun))
	}
}
