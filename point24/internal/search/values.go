package search

import (
	"math/bits"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
)

// maxTabled bounds memory: five numbers have up to 27,142 values, six 793,002.
const maxTabled = 5

// askedBeforeTable says, by size, after how many questions a set gets its
// table: about when they have cost as much as the table will. BenchmarkSolve
// set these.
var askedBeforeTable = [maxTabled + 1]int{3: 24, 4: 64, 5: 400}

// values returns every value that x can make. Its size is at most maxTabled.
func (s *searcher) values(x set) []arith.Num { return s.tabled(x).values }

func (s *searcher) tabled(x set) *reach {
	if r := s.reaches[x]; r != nil && r.complete {
		return r
	}
	return s.tabulate(x)
}

func (s *searcher) tabulate(x set) *reach {
	r := s.reach(x)
	if r.complete {
		return r // from the shelf
	}
	if x.size() == 1 {
		r.add(arith.Int(s.numbers[x.first()]))
	}
	var results [6]arith.Num
	for _, sp := range s.splits[x] {
		as := s.values(sp.part)
		for _, b := range s.values(sp.rest) {
			for i := 0; i < len(as) && s.running(); i++ {
				arith.Combine(&results, as[i], b)
				for moves := s.rules.Allowed(&results); moves != 0; moves &= moves - 1 {
					r.add(results[bits.TrailingZeros64(moves)])
				}
			}
		}
	}
	r.complete = true
	s.stored += len(r.values)
	return r
}

// each yields every value that x can make, some more than once, and reports
// whether it came to the end.
func (s *searcher) each(x set, yield func(arith.Num) bool) bool {
	if x.size() <= maxTabled {
		return !slices.ContainsFunc(s.values(x), func(v arith.Num) bool { return !yield(v) })
	}
	var results [6]arith.Num
	for _, sp := range s.splits[x] {
		as := s.values(sp.part)
		if !s.each(sp.rest, func(b arith.Num) bool {
			for i := 0; i < len(as) && s.running(); i++ {
				arith.Combine(&results, as[i], b)
				for moves := s.rules.Allowed(&results); moves != 0; moves &= moves - 1 {
					if !yield(results[bits.TrailingZeros64(moves)]) {
						return false
					}
				}
			}
			return s.err == nil
		}) {
			return false
		}
	}
	return true
}

// anyValue returns a value of x, or one that is not Valid if it has none.
func (s *searcher) anyValue(x set) (value arith.Num) {
	s.each(x, func(v arith.Num) bool { value = v; return false })
	return value
}
