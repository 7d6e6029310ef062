package search

import (
	"context"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/halt"
	"github.com/reckon/reckon/point24/internal/subset"
)

// A Surveyor marks the targets that a hand makes, and shares its work with the
// hands that follow. It serves one goroutine, until its first error.
type Surveyor func(ctx context.Context, hand []int, reached subset.Bitmap) error

// NewSurveyor returns a surveyor for these targets, which are distinct.
func NewSurveyor(targets []int, rules arith.Rules) Surveyor {
	s, least := new(searcher), slices.Min(targets)
	s.cache = newCache()
	return func(ctx context.Context, hand []int, reached subset.Bitmap) error {
		s.watch, s.puzzle, s.numbers = halt.On(ctx), Puzzle{hand, least, rules}, s.numbers[:0]
		missing := len(targets)
		for x := range s.sets {
			for i := 0; i < len(targets) && s.watch.Running(); i++ {
				if !reached.Has(i) && s.makes(x, arith.Int(targets[i])) {
					reached.Set(i)
					missing--
				}
			}
			if missing == 0 {
				break
			}
		}
		return s.watch.Err()
	}
}
