// Package sampling holds the inside of a cards.Sampler, so that packages doudizhu and
// poker can make one too, and package cards need export no constructor.
package sampling

import "math/rand/v2"

// A Dealer is embedded in a cards.Sampler. It exports nothing, so it adds nothing
// to that type's API.
type Dealer[C comparable] struct {
	deal func(*rand.Rand) [][]C
}

func (d *Dealer[C]) dealer() *Dealer[C] { return d }

// A holder is a pointer to a type that embeds a Dealer.
type holder[C comparable] interface{ dealer() *Dealer[C] }

// Set makes s draw by calling deal, and returns s. That function must take a nil
// generator, and be safe to call from several goroutines.
func Set[C comparable, S holder[C]](s S, deal func(*rand.Rand) [][]C) S {
	s.dealer().deal = deal
	return s
}

// Deal returns the hands of one deal. A zero Dealer deals no hands.
func Deal[C comparable](d Dealer[C], rng *rand.Rand) [][]C {
	if d.deal == nil {
		return nil
	}
	return d.deal(rng)
}
