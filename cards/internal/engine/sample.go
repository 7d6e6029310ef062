package engine

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/urn"
)

// A wholeSampler turns deals of a reduction into deals of the whole question.
type wholeSampler struct {
	reduction
	reduced Sampler
	deals   *big.Int
	members *members
	urns    sync.Pool // Filling an urn takes longer than a deal does, if the deck is large.
}

func (r reduction) sampler(reduced Sampler, m *budget.Meter) Sampler {
	m.Hold(32 * int64(len(r.kindOf)))
	s := &wholeSampler{reduction: r, reduced: reduced, members: newMembers(r.whole, r.kindOf, len(r.Copies))}
	if deals := reduced.Deals(); deals != nil {
		s.deals = new(big.Int).Mul(deals, r.unreadDeals())
	}
	return s
}

func (s *wholeSampler) Deals() *big.Int { return s.deals }

func (s *wholeSampler) DrawWork() float64 {
	return s.reduced.DrawWork() + 100*float64(question.Total(s.whole.Owed))
}

func (s *wholeSampler) Deal(rng *rand.Rand) [][]int {
	merged := s.reduced.Deal(rng)
	hands := make([][]int, len(s.handOf))
	for hand, owed := range s.whole.Owed {
		if s.handOf[hand] == question.None {
			hands[hand] = slices.Repeat([]int{anyKind}, owed)
			continue
		}
		// The hand gets a random part of the merged one, unless it is the last to share that.
		cards := merged[s.handOf[hand]]
		for i := 0; i < owed && owed < len(cards); i++ {
			j := i + rng.IntN(len(cards)-i)
			cards[i], cards[j] = cards[j], cards[i]
		}
		hands[hand], merged[s.handOf[hand]] = cards[:owed:owed], cards[owed:]
	}
	deck, reused := s.urns.Get().(*urn.Urn)
	if !reused {
		deck = s.members.newUrn()
	}
	s.members.unmerge(rng, deck, hands)
	s.urns.Put(deck)
	return hands
}

// anyKind is a card of a hand that no term reads.
const anyKind = -1

// members has the kinds that went into each merged kind.
type members struct {
	kinds   []int // by pile of the urn; those of each merged kind stand together
	first   []int // by merged kind: its first pile; it ends with the number of piles
	sizes   []int // by pile
	replace bool
}

// newMembers takes the new number of each kind of q, and the number of merged kinds.
func newMembers(q *question.Question, kindOf []int, merged int) *members {
	place := func(kind int) int {
		if kind == len(kindOf) || kindOf[kind] == question.None {
			return merged
		}
		return kindOf[kind]
	}
	m := &members{kinds: make([]int, len(kindOf)+1), first: make([]int, merged+2), sizes: make([]int, len(kindOf)+1), replace: q.Replace}
	for kind := range m.kinds {
		m.first[place(kind)+1]++
	}
	for i := range merged + 1 {
		m.first[i+1] += m.first[i]
	}
	next, copies := slices.Clone(m.first), q.Piles()
	for kind := range m.kinds {
		pile := next[place(kind)]
		next[place(kind)]++
		m.kinds[pile], m.sizes[pile] = kind, copies[kind]
	}
	return m
}

func (m *members) newUrn() *urn.Urn { return urn.New(slices.Clone(m.sizes), m.replace) }

// unmerge replaces each merged kind in some hands by the kind of a random card of
// it, and then each anyKind by that of a random card that is left. It leaves the urn full.
func (m *members) unmerge(rng *rand.Rand, deck *urn.Urn, hands [][]int) {
	for _, cards := range hands {
		for i, kind := range cards {
			if kind != anyKind {
				cards[i] = deck.Draw(rng, m.first[kind], m.first[kind+1])
			}
		}
	}
	for _, cards := range hands {
		for i, kind := range cards {
			if kind == anyKind {
				cards[i] = deck.Draw(rng, 0, deck.Piles())
			}
		}
	}
	for _, cards := range hands {
		for i, pile := range cards {
			deck.PutBack(pile)
			cards[i] = m.kinds[pile]
		}
	}
}
