package search

import (
	"context"
	"sync"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/graph"
	"github.com/reckon/reckon/point24/internal/halt"
	"github.com/reckon/reckon/point24/internal/subset"
)

// A Puzzle has from one to [subset.MaxSorted] numbers, or in order up to
// [subset.MaxInOrder].
type Puzzle struct {
	Numbers []int
	Target  int
	Rules   arith.Rules
}

// A searcher is the working memory of a search on one puzzle.
type searcher struct {
	explorer
	puzzle Puzzle
	reader graph.Reader
}

// A search of four cards is shorter than the allocation of its memory.
var searchers = sync.Pool{New: func() any { return new(searcher) }}

const maxPooled = 1 << 15 // values and steps

func open(ctx context.Context, p Puzzle) *searcher {
	s, _ := searchers.Get().(*searcher)
	s.watch, s.stored, s.puzzle = halt.On(ctx), 0, p
	s.numbers = s.numbers[:0]
	s.graph.Reset(p.Rules.InOrder)
	return s
}

func (s *searcher) close() {
	s.watch, s.puzzle, s.parts, s.visit = halt.Watch{}, Puzzle{}, nil, nil
	if s.stored+cap(s.graph.Steps)+s.reader.Size() <= maxPooled {
		searchers.Put(s)
	}
}

// start turns to a hand of the puzzle.
func (s *searcher) start(numbers []int, parts []*Part) {
	if s.cache != nil {
		s.cache.makeRoom(s.stored)
		s.stored = 0
	}
	s.deal(numbers, parts, s.puzzle.Rules, s.puzzle.Target)
	s.forget()
}

// sets yields each set that a solution may use the whole of, smallest first, so
// that the first solution found has the fewest steps. Where numbers may be
// joined, each is a new hand. Else they share one hand, and so its tables.
func (s *searcher) sets(yield func(subset.Set) bool) {
	if s.puzzle.Rules.Joins() {
		selections(&s.watch, s.puzzle.Numbers, s.puzzle.Rules, func(numbers []int) bool {
			s.start(numbers, nil)
			return yield(s.all())
		})
		return
	}
	if len(s.numbers) == 0 {
		s.start(s.puzzle.Numbers, nil)
	}
	for size := 1; s.rules.AnySubset && size < len(s.numbers); size++ {
		for x := s.all(); x > 0; x-- {
			if x.Size() == size && s.repeats.Canonical(x) && !yield(x) {
				return
			}
		}
	}
	yield(s.all())
}

// smallest returns a smallest set that makes the target, or 0.
func (s *searcher) smallest(target arith.Num) subset.Set {
	for x := range s.sets {
		if s.makes(x, target) {
			return x
		}
	}
	return 0
}

// expression returns one by which x makes the target, or nil if x is empty.
func (s *searcher) expression(x subset.Set, target arith.Num) ([]arith.Token, error) {
	if x == 0 {
		return nil, s.watch.Err()
	}
	tokens := s.appendExpression(make([]arith.Token, 0, 2*x.Size()-1), x, target)
	if s.watch.Err() != nil {
		return nil, s.watch.Err()
	}
	return tokens, nil
}

// addRoots adds to the graph every way to make one of the targets from a set of
// at most so many numbers.
func (s *searcher) addRoots(most int, targets ...arith.Num) {
	for x := range s.sets {
		if x.Size() > most {
			return
		}
		for _, target := range targets {
			s.addRoot(x, target)
		}
	}
}
