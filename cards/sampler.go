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
type Sampler[C comparable] sampling.Sampler[C]

// Sampler prepares to draw deals. No deal is ever rejected, so a rare condition is
// as quick to draw as a common one.
//
// Preparing takes two or three times as long as a Count under the same conditions.
// It takes more memory too, since it keeps every step where a count keeps two. If a
// condition has a [Score] in it, it keeps every different deal.
func (d Deal[C]) Sampler(ctx context.Context) (*Sampler[C], error) {
	t, err := d.prepare(ctx)
	if err != nil {
		return nil, err
	}
	deals, err := engine.NewSampler(t.Job)
	if err != nil {
		return nil, err
	}
	kept := &table[C]{stock: t.stock, Job: engine.Job{Held: t.Held}} // The rest of t can be freed.
	deal := func(rng *rand.Rand) [][]C {
		dealt := deals.Deal(exact.Rand(rng))
		for _, hand := range dealt {
			slices.Sort(hand)
		}
		return kept.hands(dealt)
	}
	return (*Sampler[C])(sampling.New(deal)), nil
}

// Deal returns the hands of one deal. With a Sampler from [Deal.Sampler], all the
// deals that fit every Holding and Given are exactly equally likely. Each hand
// includes its held cards, and is in the order of the deck.
//
// A nil rng is the global source. A nil or zero Sampler deals no hands.
func (s *Sampler[C]) Deal(rng *rand.Rand) [][]C { return (*sampling.Sampler[C])(s).Deal(rng) }
