package cards

import (
	"context"
	"math/big"

	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/combin"
)

// Count returns the number of deals where e holds, of those that remain under
// every Holding and Given. Count of And() is the number of them all.
func (d Deal[C]) Count(ctx context.Context, e Event[C]) (*big.Int, error) {
	j, err := d.Joint(ctx, e.Indicator())
	if err != nil {
		return nil, err
	}
	return j.Count(1)
}

// Prob returns the probability of e, over the deals that remain under every
// Holding and Given.
func (d Deal[C]) Prob(ctx context.Context, e Event[C]) (*big.Rat, error) {
	j, err := d.Joint(ctx, e.Indicator())
	if err != nil {
		return nil, err
	}
	return j.Prob(1)
}

// Dist returns the distribution of s. Its counts are of deals.
func (d Deal[C]) Dist(ctx context.Context, s Stat[C]) (combin.Dist, error) {
	j, err := d.Joint(ctx, s)
	if err != nil {
		return combin.Dist{}, err
	}
	return distOf(ctx, j.outcomes, 0)
}

// Joint returns the distribution of several stats together.
func (d Deal[C]) Joint(ctx context.Context, stats ...Stat[C]) (Joint, error) {
	t, err := d.prepare(ctx, stats...)
	if err != nil {
		return Joint{}, err
	}
	outcomes, err := engine.Count(t.Job)
	if err != nil {
		return Joint{}, t.refusedCount(err)
	}
	j := Joint{outcomes: outcomes, total: new(big.Int)}
	for _, o := range outcomes {
		j.total.Add(j.total, o.Count)
	}
	return j, nil
}

// Each calls f with every different deal that remains, and the number of physical
// deals that it stands for, until f is false. Deals differ if some hand has other
// cards; which copies of a card it has makes no difference. Each hand includes its
// held cards, and is in the order of the deck. The arguments are f's to keep.
//
// More than 2³² different deals, or 2³⁸ cards in them all, are [ErrTooLarge] before
// any call. A [Deal.Given] brings their number down if it reads one hand alone. Other
// conditions are checked deal by deal.
func (d Deal[C]) Each(ctx context.Context, f func(hands [][]C, ways *big.Int) bool) error {
	t, err := d.prepare(ctx)
	if err != nil {
		return err
	}
	if f == nil {
		return nilFunction("Each")
	}
	return t.refusedListing(engine.Each(t.Job, func(dealt [][]int, ways *big.Int) bool {
		return f(t.hands(dealt), new(big.Int).Set(ways))
	}))
}
