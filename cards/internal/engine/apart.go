package engine

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// apart draws rolled hands a turn at a time, where no condition reads two turns.
type apart struct {
	turns    []*turn
	samplers []Sampler // by turn
	hands    int
	deals    *big.Int
}

func (p planner) sampleApart(q *question.Question) Sampler {
	r := newRota(q)
	if r == nil || slices.ContainsFunc(r.turns, func(t *turn) bool { return t.inputs != nil }) {
		p.meter.Fail(budget.ErrUnsuitable)
		return nil
	}
	s := &apart{turns: r.turns, hands: len(q.Owed), deals: big.NewInt(1)}
	for _, t := range r.turns {
		own := p.newSampler(p.ownQuestion(q, t), p.sampleCounted)
		if p.meter.Err() != nil {
			return nil
		}
		slices.Sort(t.hands) // Its own question has them in this order.
		s.samplers = append(s.samplers, own)
		s.deals.Mul(s.deals, own.Deals())
	}
	return s
}

func (s *apart) Deals() *big.Int { return s.deals }

func (s *apart) DrawWork() (work float64) {
	for _, own := range s.samplers {
		work += own.DrawWork()
	}
	return work
}

func (s *apart) Deal(rng *rand.Rand) [][]int {
	hands := make([][]int, s.hands)
	for i, own := range s.samplers {
		for place, cards := range own.Deal(rng) {
			hands[s.turns[i].hands[place]] = cards
		}
	}
	return hands
}
