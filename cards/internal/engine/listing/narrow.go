package listing

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// These bound what is spent on finding the candidates for one hand. If that takes
// more, its conditions are only checked as each deal is listed.
const (
	maxSearchWork   = 100_000_000
	maxScoredHands  = 1 << 18
	maxKeptFraction = 0.5 // Past this, a list is slower than dealing every hand.
)

// narrow finds the candidates for the hand that a condition reads.
func (p *Plan) narrow(own *question.Term, meter *budget.Meter) {
	l := &p.levels[slices.IndexFunc(p.levels, func(l level) bool { return l.hand == own.Hands[0] })]
	one := p.q.OnePool(own)
	var plain []*question.Term
	for _, condition := range one.Stats[0].Kids[0].Conditions() {
		if !condition.Uses(question.Score) {
			plain = append(plain, question.Pooled([]int{0}, condition))
		}
	}
	found := level{size: l.size, all: l.all}
	if plain != nil {
		var candidates []int
		search := func() { candidates = searchHands(one.Asking(one.All(plain, meter)), meter) }
		if meter.Try(maxSearchWork, search) == nil {
			found.narrowed, found.candidates = true, candidates
		}
	}
	if own.Uses(question.Score) && found.choices() <= maxScoredHands {
		found.conditions = one.Stats
		scored := Plan{q: one.Asking(one.Stats[0]), copies: p.copies, levels: []level{found}}
		var candidates []int
		scored.Each(meter, func(hands [][]int, _ *big.Int) bool {
			if budget.Grow(meter, &candidates, l.size) {
				candidates = append(candidates, hands[0]...)
			}
			return true
		})
		found.narrowed, found.candidates = true, candidates
	}
	if found.choices() <= maxKeptFraction*l.all {
		l.narrowed, l.candidates = found.narrowed, found.candidates
	}
}

// A search lists the hands that may meet a condition. It goes kind by kind, and
// turns back as soon as the machine's bounds rule a start out.
type search struct {
	q       *question.Question
	machine *machine.Machine
	meter   *budget.Meter
	states  [][]int // by step
	hand    []int
	found   []int
}

func searchHands(q *question.Question, meter *budget.Meter) []int {
	s := search{q: q, meter: meter, machine: machine.New(q, machine.Options{TrackOwed: true}, meter)}
	if s.machine == nil || q.Given.Most == 0 {
		return nil
	}
	s.states = [][]int{s.machine.Start()}
	s.from(0, q.Size())
	return s.found
}

// from goes on from a step, with so many cards left in it and the later ones.
func (s *search) from(step, left int) {
	owed := s.q.Owed[0] - len(s.hand)
	if owed == 0 || step == len(s.q.Copies) {
		if budget.Grow(s.meter, &s.found, s.q.Owed[0]) {
			s.found = append(append(s.found, s.hand...), slices.Repeat([]int{len(s.q.Copies)}, owed)...)
		}
		return
	}
	if step+1 == len(s.states) {
		s.states = append(s.states, budget.Make[int](s.meter, len(s.states[0])))
	}
	left -= s.q.Copies[step]
	size, state := len(s.hand), s.states[step+1]
	for taken := s.q.Most(step, owed); taken >= 0 && owed-taken <= s.q.Capacity(left); taken-- {
		if !s.meter.Spend(s.machine.Work() + taken) {
			return
		}
		copy(state, s.states[step])
		if !s.machine.Advance(state, step, []int{taken}, nil) {
			continue
		}
		for range taken {
			s.hand = append(s.hand, step)
		}
		s.from(step+1, left)
		s.hand = s.hand[:size]
	}
}
