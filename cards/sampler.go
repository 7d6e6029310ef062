package cards

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/internal/exact"
)

// A Sampler draws deals at random. It is safe to share, if each goroutine has
// its own generator.
type Sampler[C comparable] struct {
	_     [0]func()
	table *table[C]
	deals engine.Sampler
}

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
	kept := &table[C]{stock: t.stock, Job: engine.Job{Held: t.Held}}
	return &Sampler[C]{table: kept, deals: deals}, nil
}

// Deal returns the hands of one deal, exactly uniform under every Holding and
// Given. Each hand includes its held cards, and is in the order of the deck.
// A nil rng is the global source. A nil or zero Sampler deals no hands.
func (s *Sampler[C]) Deal(rng *rand.Rand) [][]C {
	if s == nil || s.deals == nil {
		return nil
	}
	dealt := s.deals.Deal(exact.Rand(rng))
	for _, hand := range dealt {
		slices.Sort(hand)
	}
	return s.table.hands(dealt)
}
