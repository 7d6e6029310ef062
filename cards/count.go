package cards

import (
	"context"
	"math/big"
	"math/rand/v2"

	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/exact"
)

// Count returns the number of deals where e holds, of those that remain under
// every Holding and Given. Count of And() is the number of them all.
func (d Deal[C]) Count(ctx context.Context, e Event[C]) (*big.Int, error) {
	j, err := d.Joint(ctx, e.Indicator())
	if err != nil {
		return nil, err
	}
	return j.Count(1), nil
}

// Prob returns the probability of e, over the deals that remain under every
// Holding and Given.
func (d Deal[C]) Prob(ctx context.Context, e Event[C]) (*big.Rat, error) {
	j, err := d.Joint(ctx, e.Indicator())
	if err != nil {
		return nil, err
	}
	return j.Prob(1), nil
}

// Dist returns the distribution of s. Its counts are of deals.
func (d Deal[C]) Dist(ctx context.Context, s Stat[C]) (combin.Dist, error) {
	j, err := d.Joint(ctx, s)
	if err != nil {
		return combin.Dist{}, err
	}
	return j.Marginal(0)
}

// Joint returns the distribution of several stats together.
func (d Deal[C]) Joint(ctx context.Context, stats ...Stat[C]) (Joint, error) {
	t, roots, err := d.prepare(ctx, stats)
	if err != nil {
		return Joint{}, err
	}
	outcomes, err := engine.Count(t.Table, roots[0], roots[1:], t.meter)
	if err != nil {
		return Joint{}, err
	}
	if len(outcomes) == 0 {
		return Joint{}, errImpossible
	}
	j := Joint{outcomes: outcomes, total: new(big.Int)}
	for _, o := range outcomes {
		j.total.Add(j.total, o.Count)
	}
	return j, nil
}

// prepare returns the table, and the engine's form of the condition and the stats.
func (d Deal[C]) prepare(ctx context.Context, stats []Stat[C]) (*table[C], []*engine.Node, error) {
	t, err := d.table(ctx)
	if err != nil {
		return nil, nil, err
	}
	roots := make([]*engine.Node, 1+len(stats))
	for i, s := range append([]Stat[C]{And(d.givens.items()...).Indicator()}, stats...) {
		if err := s.node().err; err != nil {
			return nil, nil, err
		}
		if roots[i], err = t.lower(s.node(), t.present(), false); err != nil {
			return nil, nil, err
		}
	}
	return t, roots, nil
}

// A Sampler draws deals at random. It is safe to share, if each goroutine has
// its own generator.
type Sampler[C comparable] struct {
	_     [0]func()
	cards []C
	deals *engine.Sampler
}

// Sampler prepares to draw deals. It costs about as much as one Count. No deal
// is ever rejected, so a rare condition is as quick to draw as a common one.
func (d Deal[C]) Sampler(ctx context.Context) (*Sampler[C], error) {
	t, roots, err := d.prepare(ctx, nil)
	if err != nil {
		return nil, err
	}
	deals, err := engine.NewSampler(t.Table, roots[0], t.meter)
	if err != nil {
		return nil, err
	}
	if deals == nil {
		return nil, errImpossible
	}
	return &Sampler[C]{cards: t.values, deals: deals}, nil
}

// Deal returns the hands of one deal, exactly uniform under every Holding and
// Given. Each hand includes its held cards, and is in the order of the deck.
// A nil rng is the global source. A nil or zero Sampler deals no hands.
func (s *Sampler[C]) Deal(rng *rand.Rand) [][]C {
	if s == nil || s.deals == nil {
		return nil
	}
	ids := s.deals.Deal(exact.Rand(rng))
	hands := make([][]C, len(ids))
	for h, hand := range ids {
		hands[h] = make([]C, len(hand))
		for i, id := range hand {
			hands[h][i] = s.cards[id]
		}
	}
	return hands
}
