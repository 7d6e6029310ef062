package search

import (
	"context"
	"errors"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/graph"
	"github.com/reckon/reckon/point24/internal/halt"
)

// Closest returns the simplest expression whose value is nearest the target,
// or nil if the rules allow none at all.
func Closest(ctx context.Context, p Puzzle) ([]arith.Token, error) {
	s := open(ctx, p)
	defer s.close()
	if isPositiveQuartet(p) {
		exploreQuartet(&s.graph, p)
		if len(s.graph.Roots) > 0 {
			return s.simplest()
		}
	}
	target := arith.Int(p.Target)
	best, values := nearMiss{value: target, size: s.smallest(target).Size()}, []arith.Num{target}
	if best.size == 0 {
		best = s.nearest(target)
		values = []arith.Num{best.low, best.high}
	}
	if best.size == 0 {
		return nil, s.watch.Err()
	}
	s.addRoots(best.size, values...)
	simplest, err := s.simplest()
	if errors.Is(err, graph.ErrTooManySteps) {
		// There are too many to compare, and the tables may be half filled.
		s.watch, s.numbers = halt.On(ctx), s.numbers[:0]
		return s.expression(s.smallest(best.value), best.value)
	}
	return simplest, err
}

// simplest returns the simplest expression in the graph, if it has any.
func (s *searcher) simplest() ([]arith.Token, error) {
	first, err := s.reader.Distinct(&s.watch, &s.graph, 1)
	if len(first) == 0 {
		return nil, err
	}
	return first[0], nil
}

// A nearMiss is a value, and the size of the smallest set that makes it.
type nearMiss struct {
	value     arith.Num
	low, high arith.Num // it, and the value as far from the target on the other side
	size      int
}

// nearest returns the value nearest the target, with a size of 0 if there is
// none. Each nearer value narrows the window in which to look for the next.
func (s *searcher) nearest(target arith.Num) (best nearMiss) {
	w, twice := everything, arith.Add.Apply(target, target)
	for x := range s.sets {
		s.within(x, w, func(v arith.Num) bool {
			if best.size == 0 || best.low.Cmp(v) < 0 && v.Cmp(best.high) < 0 {
				best = nearMiss{v, v, arith.Sub.Apply(twice, v), x.Size()}
				if best.low.Cmp(best.high) > 0 {
					best.low, best.high = best.high, best.low
				}
				w = between(best.low, best.high)
				s.narrow(w)
			}
			return true
		})
	}
	return best
}
