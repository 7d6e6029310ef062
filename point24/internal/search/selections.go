package search

import (
	"math/bits"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/halt"
	"github.com/reckon/reckon/point24/internal/subset"
)

// selections yields each list of numbers that the rules let an expression be
// written with, shortest first, in one reused slice. With joining, 1 2 3 gives
// 123, 132, …, 1 23, 1 32, … and last 1 2 3.
func selections(watch *halt.Watch, numbers []int, rules arith.Rules, yield func([]int) bool) {
	if !rules.Joins() && !rules.AnySubset {
		yield(numbers)
		return
	}
	s := selector{watch: watch, numbers: numbers, rules: rules}
	for s.length = 1; s.length <= len(numbers); s.length++ {
		if !s.extend(0, make([]int, 0, s.length), yield) {
			return
		}
	}
}

// A selector lists the selections of one length.
type selector struct {
	watch   *halt.Watch
	numbers []int
	rules   arith.Rules
	length  int
}

// extend goes on from a list made of the used numbers, whose last item may yet
// have more joined to it. It reports whether to go on.
func (s *selector) extend(used subset.Set, list []int, yield func([]int) bool) bool {
	last, unused := len(list)-1, len(s.numbers)-used.Size()
	if len(list)+unused < s.length {
		return true
	}
	// Where order does not count, only the ascending order is listed.
	mayEnd := s.rules.InOrder || last < 1 || list[last-1] <= list[last]
	if mayEnd && len(list) == s.length && (unused == 0 || s.rules.AnySubset) && !yield(list) {
		return false
	}
	for i, n := range s.numbers {
		if !s.mayComeNext(used, i) {
			continue
		}
		if mayEnd && len(list) < s.length && !s.extend(used|1<<i, append(list, n), yield) {
			return false
		}
		if last < 0 || !s.rules.Joins() {
			continue
		}
		before := list[last]
		if joined, ok := arith.Joined(before, n); ok {
			list[last] = joined
			if !s.extend(used|1<<i, list, yield) {
				return false
			}
			list[last] = before
		}
	}
	return s.watch.Running()
}

func (s *selector) mayComeNext(used subset.Set, i int) bool {
	if s.rules.InOrder {
		next := bits.Len(uint(used))
		return i == next || i > next && s.rules.AnySubset
	}
	for j := range i {
		if s.numbers[j] == s.numbers[i] && used&(1<<j) == 0 {
			return false // An equal number comes first.
		}
	}
	return used&(1<<i) == 0
}
