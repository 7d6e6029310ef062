package search

import (
	"context"
	"errors"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
)

// Closest returns the simplest expression whose value is nearest the target,
// or nil if the rules allow none at all.
func Closest(ctx context.Context, p Puzzle) ([]arith.Token, error) {
	s := open(ctx, p)
	defer s.close()
	target := arith.Int(p.Target)
	nearest, size := []arith.Num{target}, s.fewest(target).size()
	if size == 0 {
		nearest, size = s.nearest(target)
	}
	s.startGraph()
	for _, v := range nearest {
		s.addRoots(v, size)
	}
	simplest, err := s.distinct(1)
	if errors.Is(err, errTooManySteps) && slices.ContainsFunc(nearest, func(v arith.Num) bool { return v.Sign() == 0 }) {
		p.Target = 0 // 0 times anything makes too many expressions to compare
		return Solve(ctx, p)
	}
	if len(simplest) == 0 {
		return nil, err
	}
	return simplest[0], nil
}

// nearest returns the values on either side of target at the least distance
// that a hand reaches, and the size of the smallest such hand.
func (s *searcher) nearest(target arith.Num) (bounds []arith.Num, size int) {
	var low, high arith.Num
	for x := range s.hands {
		s.each(x, func(v arith.Num) bool {
			if size == 0 || low.Cmp(v) < 0 && v.Cmp(high) < 0 {
				low, high, size = v, arith.Sub.Apply(arith.Add.Apply(target, target), v), x.size()
				if low.Cmp(high) > 0 {
					low, high = high, low
				}
			}
			return true
		})
	}
	if size == 0 {
		return nil, 0
	}
	return []arith.Num{low, high}, size
}
