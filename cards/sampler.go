package cards

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/cards/internal/sampling"
	"github.com/reckon/reckon/internal/exact"
)

// A Sampler draws deals at random. [Deal.Sampler] makes one. It is safe to share,
// if each goroutine has its own generator.
type Sampler[C comparable] struct {
	inside[C]
}

// The alias keeps the name of the embedded field unexported.
type inside[C comparable] = sampling.Dealer[C]

// Sampler prepares to draw deals. Where the conditions can be counted, a rare one is as
// quick to draw as a common one. Where they are common, too large to count, or have a
// [Score] in them, it draws from the part that it has counted, and rejects the deals that
// fail the rest. That is just as uniform, and the functions in those conditions are then
// called by [Sampler.Deal], on its goroutine.
//
// It finds the rate of rejection by trial, from a fixed seed. If a draw would take more than
// some 100,000 tries, the error is [ErrTooLarge].
func (d Deal[C]) Sampler(ctx context.Context) (*Sampler[C], error) {
	t, err := d.prepare(ctx)
	if err != nil {
		return nil, err
	}
	deals, err := engine.NewSampler(t.Job)
	if err != nil {
		return nil, t.refusedSampler(err)
	}
	kept := &table[C]{stock: t.stock, Job: engine.Job{Held: t.Held}} // The rest of t can be freed.
	deal := func(rng *rand.Rand) [][]C {
		dealt := deals.Deal(exact.Rand(rng))
		for _, hand := range dealt {
			slices.Sort(hand)
		}
		return kept.hands(dealt)
	}
	return sampling.Set(new(Sampler[C]), deal), nil
}

// Deal returns the hands of one deal. With a Sampler from [Deal.Sampler], all the
// deals that fit every Holding and Given are exactly equally likely. Each hand
// includes its held cards, and is in the order of the deck.
//
// A nil rng is the global source. A nil or zero Sampler deals no hands.
func (s *Sampler[C]) Deal(rng *rand.Rand) [][]C {
	if s == nil {
		return nil
	}
	return sampling.Deal(s.inside, rng)
}
