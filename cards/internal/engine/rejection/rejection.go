// Package rejection draws deals by rejection sampling: it deals until some conditions hold. The
// deals that it keeps are exactly as uniform as those that it is dealt.
//
// From a plain deck, it deals a hand only when a condition first reads it, and checks the rarest
// first. So most tries cost one hand.
package rejection

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

const (
	// MaxTries is the most tries that a draw may be expected to take.
	MaxTries = 100_000
	// Never is the work of a draw that takes too many tries.
	Never = math.MaxFloat64
)

// A Source draws deals uniformly from those that meet some other conditions.
type Source interface {
	Deal(rng *rand.Rand) [][]int
	DrawWork() float64
}

// A Sampler draws the deals that meet some conditions. Nothing changes it once it is made.
type Sampler struct {
	q          *question.Question
	conditions []*question.Term
	source     Source
	dealers    sync.Pool
}

// pilotDeals is how many deals show which conditions are the rarest.
const pilotDeals = 200

// New returns a sampler that takes its tries from source or, if that is nil, from the deck. The
// conditions are simplified events of q. If the meter fails, the result means nothing.
func New(q *question.Question, conditions []*question.Term, source Source, m *budget.Meter) *Sampler {
	s := &Sampler{q: q, conditions: slices.Clone(conditions), source: source}
	if !m.Hold(budget.Bytes[int](min(q.Size(), maxLaidOut) + 2*question.Total(q.Owed) + q.Terms()*(len(q.Copies)+32))) {
		return s
	}
	d, rng := s.newDealer(), seeded()
	passes := map[*question.Term]float64{}
	for i := 0; i < pilotDeals && d.report(m); i++ {
		d.start(rng)
		for c, condition := range s.conditions {
			if d.holds(rng, c) {
				passes[condition]++
			}
		}
		d.overflowed = false // Another condition may rule the deal out.
	}
	// The conditions on one hand stay together, since dealing another costs more than they do.
	together := make([]float64, len(q.Owed))
	for _, condition := range s.conditions {
		together[condition.Hands[0]] += math.Log((passes[condition] + 0.5) / pilotDeals)
	}
	slices.SortStableFunc(s.conditions, func(a, b *question.Term) int {
		return cmp.Or(cmp.Compare(len(a.Hands), len(b.Hands)), cmp.Compare(together[a.Hands[0]], together[b.Hands[0]]), cmp.Compare(passes[a], passes[b]))
	})
	return s
}

// seeded makes every trial of a question come out the same.
func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// Conditions returns the conditions in the order that they are checked. It must not be changed.
func (s *Sampler) Conditions() []*question.Term { return s.conditions }

// These say when a trial ends.
const (
	enoughHits   = 10
	leastHits    = 3 // Fewer might be luck.
	maxTrialWork = 2_000_000_000
)

// Try finds by trial the work of one draw. That is [Never] if it takes more than about so many tries.
func (s *Sampler) Try(tries int, m *budget.Meter) float64 {
	if m.Err() != nil {
		return Never
	}
	d, rng := s.newDealer(), seeded()
	start, hits := m.Work(), 0
	for i := 0; i < leastHits*tries && hits < enoughHits && m.Work()-start < maxTrialWork && d.report(m); i++ {
		if d.try(rng) {
			hits++
		}
	}
	if !d.report(m) || hits < leastHits {
		return Never
	}
	return float64(m.Work()-start) / float64(hits)
}

// Deal returns the kinds of the cards in each hand.
func (s *Sampler) Deal(rng *rand.Rand) [][]int {
	d, reused := s.dealers.Get().(*dealer)
	if !reused {
		d = s.newDealer()
	}
	for !d.try(rng) { //nolint:revive // The condition does the work.
	}
	hands := make([][]int, len(d.hands))
	for hand := range hands {
		d.deal(rng, hand)
		hands[hand] = slices.Clone(d.hands[hand])
	}
	s.dealers.Put(d)
	return hands
}
