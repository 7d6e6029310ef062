package enginetest

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/question"
)

// Questions yields so many small random questions, the same on every run, each
// with a description. They are not simplified, and have no Score.
func Questions(n int) iter.Seq2[string, *question.Question] {
	return func(yield func(string, *question.Question) bool) {
		for seed := range n {
			q := (&maker{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}).question()
			if !yield(fmt.Sprintf("question %d: %+v", seed, *q), q) {
				return
			}
		}
	}
}

type maker struct {
	*rand.Rand
	kinds, hands int
}

func (m *maker) numbers(n, low, high int) []int {
	return List(n, func(int) int { return low + m.IntN(high-low+1) })
}

// some returns a set of the numbers below n that is not empty.
func (m *maker) some(n int) []int {
	return slices.Compact(slices.Sorted(slices.Values(m.numbers(2, 0, n-1))))
}

func (m *maker) question() *question.Question {
	m.kinds, m.hands = 3+m.IntN(2), 1+m.IntN(3)
	q := &question.Question{
		Copies: m.numbers(m.kinds, 1, 3), Owed: m.numbers(m.hands, 1, []int{5, 3, 2}[m.hands-1]),
		Replace: m.hands < 3 && m.IntN(5) == 0, Given: question.Always,
	}
	q.Unread = max(question.Total(q.Owed)-q.Size(), m.IntN(3)-1, 0)
	if m.IntN(2) == 0 {
		q.Given = m.compare(m.term(2, m.pool))
	}
	q.Stats = List(1+m.IntN(2), func(int) *Term { return m.term(2, m.pool) })
	return q
}

func (m *maker) compare(t *Term) *Term {
	n := m.IntN(3)
	return []*Term{AtLeast(t, n+1), AtMost(t, n), Between(t, n, n+m.IntN(2))}[m.IntN(3)]
}

func (m *maker) join(kids []*Term) *Term {
	weights := List(len(kids), func(int) int { return []int{-2, -1, 1, 2}[m.IntN(4)] })
	return []*Term{Max(kids...), Min(kids...), Sum(kids...), Weighted(weights, kids...)}[m.IntN(4)]
}

func (m *maker) term(depth int, base func() *Term) *Term {
	kid := func(int) *Term { return m.term(depth-1, base) }
	switch choice := m.IntN(10); {
	case depth == 0 || choice < 3:
		return base()
	case choice < 5:
		return m.compare(kid(0))
	case choice < 6:
		return Map(kid(0), func(x int) int { return x * x % 5 })
	case choice < 7:
		return m.join([]*Term{kid(0), question.Constant(m.IntN(3))})
	}
	return m.join(List(2, kid))
}

func (m *maker) pool() *Term {
	body := m.term(2, m.leaf)
	switch choice := m.IntN(4); {
	case choice == 0:
		return m.join(Each(body, m.hands))
	case choice == 1 && m.hands > 1:
		return m.join(Seats(body, m.hands-1))
	}
	return Of(body, m.some(m.hands)...)
}

func (m *maker) leaf() *Term {
	keys, width := m.numbers(m.kinds, 0, m.kinds-1), 1+m.IntN(2)
	switch m.IntN(8) {
	case 0:
		return Points(m.numbers(m.kinds, -1, 3)...)
	case 1:
		return Groups(width, keys...)
	case 2:
		run := Run(width, keys...)
		run.Order = append(run.Order, run.Order[:m.IntN(2)]...) // An ace may be both low and high.
		return run
	case 3:
		return Highest(width, []int{3, 2, 0, -1}[:m.kinds]...)
	case 4:
		return Fold(func(state, position, held int) int { return (2*state + held + position) % 3 }, keys...)
	case 5:
		return Count(m.some(m.kinds)...)
	}
	return m.compare(Count(m.some(m.kinds)...))
}
