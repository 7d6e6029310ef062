package search

import (
	"context"
	"slices"
	"sync"

	"github.com/reckon/reckon/point24/internal/arith"
)

// A Puzzle has from one to [MaxNumbers] numbers.
type Puzzle struct {
	Numbers []int
	Target  int
	Rules   arith.Rules
}

// A searcher is the working memory of a search on one hand.
type searcher struct {
	ctx   context.Context
	err   error // once set, every loop unwinds and no result counts
	ticks uint

	rules   arith.Rules
	numbers []int // sorted
	repeats repeats
	splits  *splits

	reaches [1 << MaxNumbers]*reach // nil until the set is met
	own     [1 << MaxNumbers]reach  // where they point, unless there is a shelf
	shelf   *shelf
	stored  int // values put in tables, to keep large searchers out of the pool

	ways     [MaxNumbers + 1]way // the one that leads is yielding, by the size of its set
	graph    graph
	variants variants
}

// A reach is what is known of the values that one multiset can make.
type reach struct {
	table
	complete bool
	asked    int
	last     way // the latest found, which saves the witness a second search
}

// A search of four cards is shorter than the allocation of its memory.
var searchers = sync.Pool{New: func() any { return new(searcher) }}

const maxPooled = 1 << 15 // values

func open(ctx context.Context, p Puzzle) *searcher {
	s, _ := searchers.Get().(*searcher)
	s.start(ctx, p)
	return s
}

func (s *searcher) close() {
	if s.ctx = nil; s.stored <= maxPooled {
		searchers.Put(s)
	}
}

func (s *searcher) start(ctx context.Context, p Puzzle) {
	s.ctx, s.err, s.stored, s.rules = ctx, nil, 0, p.Rules
	s.numbers = append(s.numbers[:0], p.Numbers...)
	slices.Sort(s.numbers)
	s.repeats = repeatsOf(s.numbers)
	s.splits = s.repeats.splits()
	if s.numbers[0] >= 0 && p.Target >= 0 {
		s.rules.NonNegativeSteps = true
	}
	clear(s.reaches[:1<<len(s.numbers)])
}

// running counts a step of work, and reports whether to go on.
func (s *searcher) running() bool {
	if s.ticks++; s.ticks%128 == 0 {
		s.poll()
	}
	return s.err == nil
}

func (s *searcher) poll() {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
}

// hands yields the sets that the rules let a solution use, smallest first.
func (s *searcher) hands(yield func(set) bool) {
	all := set(1<<len(s.numbers) - 1)
	for size := 1; s.rules.AnySubset && size < len(s.numbers); size++ {
		for x := all; x > 0; x-- {
			if x.size() == size && s.repeats.gaps(x) == 0 && !yield(x) {
				return
			}
		}
	}
	yield(all)
}

func (s *searcher) reach(x set) *reach {
	if s.reaches[x] == nil {
		s.meet(x)
	}
	return s.reaches[x]
}

func (s *searcher) meet(x set) {
	r := &s.own[x]
	if size := x.size(); s.shelf != nil && minShelved <= size && size <= maxTabled && size < len(s.numbers) {
		r = s.shelf.reach(s.numbers, x)
	} else {
		r.reset()
		r.complete, r.asked = false, 0
	}
	r.last.part = 0
	s.reaches[x] = r
}
