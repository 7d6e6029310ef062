package engine

import (
	"math/big"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A position is a question that is left after some cards.
type position struct {
	*question.Question
	ways     *big.Int // to get here
	branches []branch
	bytes    int64 // that are held for it
	workers  int   // how many goroutines may work on it

	// These are for a sampler.
	ahead *big.Int // the ways to finish from here
	rest  Sampler  // if no shared card is left to deal
}

func firstPosition(q *question.Question) *position {
	p := &position{Question: q, ways: big.NewInt(1), bytes: q.Bytes(), workers: budget.Workers()}
	if q.Uses(question.Map, question.Fold) { // Those must run on the caller's goroutine.
		p.workers = 1
	}
	return p
}

// A branch is the dealing of one more card.
type branch struct {
	kind   int // the number after the last kind is an unread card
	copies int
	to     *position
	kindOf []int // the numbers that the kinds have there
}

// A try is a branch that is being worked out.
type try struct {
	branch
	from  *position
	after *question.Question
}

const (
	// maxTriesBytes bounds the questions that wait to be compared with the known positions.
	maxTriesBytes = 4 << 20
	// minParallelTries is the fewest that are worth starting goroutines for (BenchmarkTable).
	minParallelTries = 32
)

// dealCard gives a hand one more card in every position, and returns the different
// positions in which the condition can still hold. Blanks is a number of unread cards
// that are never dealt; see readCards.
func dealCard(from []*position, hand, blanks int, m *budget.Meter) []*position {
	var next positions
	var tries []try
	waiting, start := int64(0), m.Mark()
	for done, p := range from {
		for kind, copies := range p.Piles() {
			if kind == len(p.Copies) {
				copies -= blanks
			}
			if copies == 0 || m.Err() != nil {
				continue
			}
			tries = append(tries, try{from: p, branch: branch{kind: kind, copies: copies}})
			waiting += p.bytes
			if waiting > maxTriesBytes {
				next.follow(tries, hand, m)
				tries, waiting = tries[:0], 0
				m.Project(start, done+1, len(from))
			}
		}
	}
	next.follow(tries, hand, m)
	return next.list
}

// follow leads each branch to its position, unless the condition fails there.
func (s *positions) follow(tries []try, hand int, m *budget.Meter) {
	workers := 1
	if len(tries) >= minParallelTries {
		// Each worker needs room for a few copies of a question.
		workers = int(min(int64(tries[0].from.workers), m.Free()/(16*tries[0].from.bytes)))
	}
	m.ForEach(workers, len(tries), func(w budget.Worker, i int) {
		t := &tries[i]
		w.Borrow(func() { t.after, t.kindOf = t.from.After(hand, t.kind, w.Meter) })
	})
	for _, t := range tries {
		if m.Err() != nil || t.after.Given.Most == 0 {
			continue
		}
		t.to = s.find(t.after, t.from, m)
		t.to.ways.Add(t.to.ways, new(big.Int).Mul(t.from.ways, big.NewInt(int64(t.copies))))
		t.from.branches = append(t.from.branches, t.branch)
		bytes := budget.Bytes[branch](2) + budget.Bytes[int](len(t.kindOf))
		t.from.bytes += bytes
		m.Hold(bytes)
	}
}

// positions is a set of them, in the order that they were first found.
type positions struct {
	list   []*position
	byHash map[uint64][]*position
}

func (s *positions) find(q *question.Question, from *position, m *budget.Meter) *position {
	hash := q.Hash()
	for _, p := range s.byHash[hash] {
		if question.Same(p.Question, q) {
			return p
		}
	}
	if s.byHash == nil {
		s.byHash = map[uint64][]*position{}
	}
	p := &position{Question: q, ways: new(big.Int), workers: from.workers}
	p.bytes = q.Bytes() + budget.Bytes[position](2) + int64(from.ways.BitLen()/4)
	m.Hold(p.bytes)
	s.list, s.byHash[hash] = append(s.list, p), append(s.byHash[hash], p)
	return p
}
