package search

import (
	"context"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/subset"
)

// Complete returns a solution with the fewest steps that holds each of the
// parts, or nil if there is none. A part takes the place of its numbers in the
// hand, and the search treats it as one more number.
func Complete(ctx context.Context, p Puzzle, parts []Part) ([]arith.Token, error) {
	return solvePlaced(ctx, p, func(numbers []int, try func([]int, []*Part) bool) bool {
		if p.Rules.InOrder {
			return placeInOrder(numbers, make([]*Part, len(numbers)), parts, try)
		}
		return placeLast(numbers, parts, try)
	})
}

// Finish returns a solution with the fewest further steps, or nil if there is none.
// Each part that is not nil stands in place of p's number at its index, and may be
// left out if a number may.
func Finish(ctx context.Context, p Puzzle, parts []*Part) ([]arith.Token, error) {
	// A negative number is never joined, so one that p lacks stands in for each part.
	p.Numbers = slices.Clone(p.Numbers)
	partOf, standIn := map[int]*Part{}, -1
	for i, part := range parts {
		for slices.Contains(p.Numbers, standIn) {
			standIn--
		}
		if part != nil {
			p.Numbers[i], partOf[standIn] = standIn, part
		}
	}
	return solvePlaced(ctx, p, func(chosen []int, try func([]int, []*Part) bool) bool {
		var numbers []int
		var placed, last []*Part
		for _, n := range chosen {
			switch part := partOf[n]; {
			case part == nil:
				numbers, placed = append(numbers, n), append(placed, nil)
			case p.Rules.InOrder:
				numbers, placed = append(numbers, 0), append(placed, part)
			default:
				last = append(last, part)
			}
		}
		return try(append(numbers, make([]int, len(last))...), append(placed, last...))
	})
}

// solvePlaced searches the hands that place makes of each selection of p's
// numbers, until one has a solution. Both functions report whether to go on.
func solvePlaced(ctx context.Context, p Puzzle, place func(numbers []int, try func([]int, []*Part) bool) bool) ([]arith.Token, error) {
	s := open(ctx, p)
	defer s.close()
	target, solved := arith.Int(p.Target), subset.Set(0)
	try := func(numbers []int, placed []*Part) bool {
		s.start(numbers, placed)
		if s.makes(s.all(), target) {
			solved = s.all()
		}
		return solved == 0 && s.watch.Running()
	}
	selections(&s.watch, p.Numbers, p.Rules, func(numbers []int) bool { return place(numbers, try) })
	return s.expression(solved, target)
}

// placeLast yields the hand with the parts in place of their numbers, if it has
// those. It reports whether to go on.
func placeLast(numbers []int, parts []Part, yield func([]int, []*Part) bool) bool {
	spare := make(map[int]int)
	for _, n := range numbers {
		spare[n]++
	}
	for _, part := range parts {
		for _, n := range part.Numbers {
			if spare[n] == 0 {
				return true
			}
			spare[n]--
		}
	}
	var left []int
	for _, n := range numbers {
		if spare[n] > 0 {
			spare[n]--
			left = append(left, n)
		}
	}
	placed := make([]*Part, len(left)+len(parts))
	for i := range parts {
		placed[len(left)] = &parts[i]
		left = append(left, 0)
	}
	return yield(left, placed)
}

// placeInOrder is placeLast for each run of the hand that a part can replace.
func placeInOrder(numbers []int, placed []*Part, parts []Part, yield func([]int, []*Part) bool) bool {
	if len(parts) == 0 {
		return yield(numbers, placed)
	}
	part := &parts[0]
	for from := 0; from+len(part.Numbers) <= len(numbers); from++ {
		to := from + len(part.Numbers)
		taken := slices.ContainsFunc(placed[from:to], func(p *Part) bool { return p != nil })
		if taken || !slices.Equal(numbers[from:to], part.Numbers) {
			continue
		}
		if !placeInOrder(replaced(numbers, from, to, 0), replaced(placed, from, to, part), parts[1:], yield) {
			return false
		}
	}
	return true
}

func replaced[T int | *Part](list []T, from, to int, item T) []T {
	return slices.Replace(slices.Clone(list), from, to, item)
}
