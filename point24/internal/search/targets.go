package search

import (
	"cmp"
	"context"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/halt"
)

// askedOneByOne is the longest range for which a search for each target beats
// listing the values of a set of more than maxTabled numbers.
const askedOneByOne = 2048

// Targets returns those from low to high that the numbers make, ascending.
func Targets(ctx context.Context, numbers []int, rules arith.Rules, low, high int) ([]int, error) {
	s := open(ctx, Puzzle{numbers, low, rules})
	defer s.close()
	var targets []int
	made := map[int]bool{}
	record := func(v arith.Num) bool {
		n, isInt := v.Int()
		if isInt && low <= n && n <= high && !made[n] {
			made[n] = true
			targets = append(targets, n)
		}
		return true
	}
	span := uint(high) - uint(low) // one less than the number of targets, which may be all ints
	for x := range s.sets {
		if x.Size() <= maxTabled || span >= askedOneByOne {
			s.within(x, between(arith.Int(low), arith.Int(high)), record)
		} else {
			for i := 0; i <= int(span) && s.watch.Running(); i++ {
				target := arith.Int(low + i)
				if !made[low+i] && s.makes(x, target) {
					record(target)
				}
			}
		}
		if uint(len(targets)) > span {
			break
		}
	}
	halt.Sort(&s.watch, targets, cmp.Compare)
	if s.watch.Err() != nil {
		return nil, s.watch.Err()
	}
	return targets, nil
}
