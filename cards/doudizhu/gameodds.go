package doudizhu

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/internal/sampling"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/fault"
)

// A pass was held back if the player could have beaten the play. A deal's weight
// depends only on how many of the passes were held back in that deal. So a question
// is counted jointly with that number, and each count is multiplied by its weight.
// At a holdback of a/b, with n passes of which k were held back, the weight is aᵏ·bⁿ⁻ᵏ.
//
// The sampler is stratified by that number. It draws k by its share of the total weight,
// and then one of the deals with that k, which all weigh the same.

// A weightedDeal is a game's deals, and what its passes say of them.
type weightedDeal struct {
	deal     cards.Deal[Rank]
	heldBack cards.Stat[Rank]
	passes   int
	holdback *big.Rat
}

func (g Game) weigh() (weightedDeal, error) {
	t, err := g.replay()
	if err != nil {
		return weightedDeal{}, err
	}
	deal, err := t.position().Deal()
	w := weightedDeal{deal: deal, holdback: g.holdbackOrOne()}
	var couldBeat []cards.Stat[Rank]
	if g.holdback != nil { // At 1, the passes change no weight.
		for _, p := range t.passes {
			hand := handThen{playedSince: t.playedBy[p.seat].minus(p.playedBefore)}
			couldBeat = append(couldBeat, t.house.canBeat(p.on, hand).Of(int(p.seat)).Indicator())
		}
	}
	w.heldBack, w.passes = cards.Sum(couldBeat...), len(couldBeat)
	return w, err
}

func (g Game) holdbackOrOne() *big.Rat {
	if g.holdback == nil {
		return big.NewRat(1, 1)
	}
	return g.holdback
}

// weight returns the weight of a deal in which so many passes were held back.
func (w weightedDeal) weight(heldBack int) *big.Int {
	a := new(big.Int).Exp(w.holdback.Num(), big.NewInt(int64(heldBack)), nil)
	b := new(big.Int).Exp(w.holdback.Denom(), big.NewInt(int64(w.passes-heldBack)), nil)
	return a.Mul(a, b)
}

var errNoWeight = fmt.Errorf("%w: the passes cannot be at a holdback of 0: in every deal, a player who passed could have beaten the play",
	ErrInvalid)

func (w weightedDeal) dist(ctx context.Context, s cards.Stat[Rank]) (combin.Dist, error) {
	joint, err := w.deal.Joint(ctx, s, w.heldBack)
	if err != nil {
		return combin.Dist{}, err
	}
	weights := map[int]*big.Int{}
	for values := range joint.All() {
		value, weight := values[0], w.weight(values[1])
		if weight.Sign() == 0 {
			continue
		}
		weight.Mul(weight, combin.Must(joint.Count(values...)))
		if before, ok := weights[value]; ok {
			weight.Add(weight, before)
		}
		weights[value] = weight
	}
	if len(weights) == 0 {
		return combin.Dist{}, errNoWeight
	}
	return combin.NewDist(weights)
}

// Dist returns the distribution of a stat of the cards held now. Each deal counts
// with the weight that [Game.WithHoldback] gives it, so the Dist's counts are
// numbers of deals only at a holdback of 0 or 1.
//
// The stat says whose hand it reads, and one that names no seat is [ErrInvalid]:
//
//	game.Dist(ctx, Bombs().Of(Next))
//	game.Dist(ctx, Bombs().SumOver(Next, Previous))
//
// A [cards.Score], such as one that calls [Rules.FewestPlays], is run on every different
// hand that the player may hold. Early in a game that takes seconds or more. For a
// quick estimate, score some hands from [Game.Sampler] instead.
func (g Game) Dist(ctx context.Context, s cards.Stat[Rank]) (combin.Dist, error) {
	w, err := g.weigh()
	if err != nil {
		return combin.Dist{}, err
	}
	d, err := w.dist(ctx, s)
	if errors.Is(err, fault.ErrNoHand) {
		return combin.Dist{}, errNoSeat
	}
	return d, err
}

// BeatProb returns the probability that any of these seats can beat a play, under
// the game's rules and its holdback. With no seats named, it asks about my opponents:
// both farmers if I am the landlord, or else the landlord alone. A pass, or a play
// that the rules do not allow, is [ErrInvalid].
func (g Game) BeatProb(ctx context.Context, play Play, seats ...Seat) (*big.Rat, error) {
	canBeat, err := g.rules.canBeat(play)
	if err != nil {
		return nil, cmp.Or(g.Err(), err)
	}
	return g.prob(ctx, canBeat, seats)
}

// BombProb returns the probability that any of these seats holds a bomb or the
// rocket, under the game's holdback. With no seats named, it asks about my opponents:
// both farmers if I am the landlord, or else the landlord alone.
func (g Game) BombProb(ctx context.Context, seats ...Seat) (*big.Rat, error) {
	return g.prob(ctx, Bombs().AtLeast(1), seats)
}

func (g Game) prob(ctx context.Context, e cards.Event[Rank], seats []Seat) (*big.Rat, error) {
	inAny, err := inAnySeat(e, seats, g.landlord)
	if err != nil {
		return nil, cmp.Or(g.Err(), err)
	}
	d, err := g.Dist(ctx, inAny.Indicator())
	if err != nil {
		return nil, err
	}
	return d.Prob(1), nil
}

// Sampler prepares to draw the cards held now, as three hands that are indexed by
// [Seat] and in ascending order. Each deal is drawn in exact proportion to the
// weight that [Game.WithHoldback] gives it. Drawing stays quick however much the
// passes rule out.
func (g Game) Sampler(ctx context.Context) (*cards.Sampler[Rank], error) {
	w, err := g.weigh()
	if err != nil {
		return nil, err
	}
	heldBack, err := w.dist(ctx, w.heldBack)
	if err != nil {
		return nil, err
	}
	samplers := map[int]*cards.Sampler[Rank]{} // by the number of passes held back
	for k := range heldBack.All() {
		samplers[k], err = w.deal.Given(w.heldBack.Exactly(k)).Sampler(ctx)
		if err != nil {
			return nil, err
		}
	}
	deal := func(rng *rand.Rand) [][]Rank {
		k, _ := heldBack.Sample(rng) // It fails only on an empty Dist, and this one has weight.
		return samplers[k].Deal(rng)
	}
	return sampling.Set(new(cards.Sampler[Rank]), deal), nil
}
