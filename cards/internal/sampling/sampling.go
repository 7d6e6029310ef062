// Package sampling holds the inside of a cards.Sampler, so that package doudizhu
// can make one too, and package cards need export no constructor.
package sampling

import "math/rand/v2"

// A Sampler is the type that cards.Sampler is defined from, so a pointer to one
// converts to a pointer to the other.
type Sampler[C comparable] struct {
	_    [0]func()
	deal func(*rand.Rand) [][]C
}

// New returns a Sampler that draws by calling deal. That function must take a nil
// generator, and be safe to call from several goroutines.
func New[C comparable](deal func(*rand.Rand) [][]C) *Sampler[C] { return &Sampler[C]{deal: deal} }

// Deal returns the hands of one deal. A nil or zero Sampler deals no hands.
func (s *Sampler[C]) Deal(rng *rand.Rand) [][]C {
	if s == nil || s.deal == nil {
		return nil
	}
	return s.deal(rng)
}
