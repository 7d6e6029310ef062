package engine

import (
	"cmp"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
	"github.com/reckon/reckon/internal/exact"
)

// A board ties all the hands that share it together, and while its cards are unknown
// every card may matter. Once they are known, most do not. So this method deals the
// shared hands first, card by card, and asks what is left of the question after
// each. Boards that leave the same question are counted together from then on.
//
// For "a flush or three of a kind", any first card leaves the same question. The
// second leaves three: the same rank, the same suit, or neither.

// boards are the questions that are left as the shared hands are dealt.
type boards struct {
	hands   []int         // by card: the hand that gets it
	levels  [][]*position // by the number of cards that are dealt
	repeats *big.Int      // The cards come in order, so each board is counted so many times.
}

const (
	maxBoardCards  = 12  // in one shared hand
	maxSharedCards = 128 // in all of them
)

// sharedHands returns the small hands that are pooled with others in more than one
// way, the most shared first.
func sharedHands(q *question.Question) []int {
	pools := slices.DeleteFunc(q.Pools(), func(pool []int) bool { return len(pool) < 2 })
	slices.SortFunc(pools, slices.Compare)
	uses := make([]int, len(q.Owed))
	for _, pool := range slices.CompactFunc(pools, slices.Equal) {
		for _, hand := range pool {
			uses[hand]++
		}
	}
	var shared []int
	for hand, owed := range q.Owed {
		if uses[hand] > 1 && owed <= maxBoardCards {
			shared = append(shared, hand)
		}
	}
	if q.Room(shared) > maxSharedCards {
		return nil
	}
	slices.SortStableFunc(shared, func(a, b int) int { return cmp.Compare(uses[b], uses[a]) })
	return shared
}

// dealBoards deals these hands of a reduced question. If the meter fails, it returns nil.
func dealBoards(q *question.Question, hands []int, m *budget.Meter) *boards {
	b := &boards{levels: [][]*position{{firstPosition(q)}}, repeats: big.NewInt(1)}
	for _, hand := range hands {
		for card := range q.Owed[hand] {
			b.hands = append(b.hands, hand)
			b.levels = append(b.levels, dealCard(b.levels[len(b.levels)-1], hand, 0, m))
			if !q.Replace {
				b.repeats.Mul(b.repeats, big.NewInt(int64(card+1)))
			}
		}
	}
	if m.Err() != nil {
		return nil
	}
	return b
}

func (b *boards) last() []*position { return b.levels[len(b.levels)-1] }

// countRest adds the deals that go through a last position to some totals.
func (p *position) countRest(totals *ways.Totals, m *budget.Meter) {
	var c counter
	var factor *big.Int
	m.Borrow(func() {
		r := reduce(p.Question, m)
		solve(r.Question, BestWalk, &c, m)
		factor = r.unreadDeals()
	})
	if m.Err() == nil {
		totals.AddAll(m, c.totals, factor.Mul(factor, p.ways))
	}
}

func (b *boards) newTotals() *ways.Totals {
	q := b.levels[0][0]
	deals := ways.Deals(q.Size(), q.Owed, q.Replace)
	return ways.NewTotals(len(q.Stats), deals.Mul(deals, b.repeats))
}

// estimateWork counts a few of the last positions, to tell what they will all take.
func (b *boards) estimateWork(m *budget.Meter) int64 {
	const tried, spacing = 6, 16
	last := b.last()
	n := min(tried, len(last)/spacing)
	if n == 0 {
		return 0
	}
	start := m.Work()
	m.Borrow(func() {
		for i := range n {
			last[(2*i+1)*len(last)/(2*n)].countRest(b.newTotals(), m)
		}
	})
	return (m.Work() - start) / int64(n) * int64(len(last))
}

// count returns the totals of all deals, each times b.repeats.
func (b *boards) count(m *budget.Meter) *ways.Totals {
	last := b.last()
	return ways.Gather(m, b.levels[0][0].workers, b.newTotals, func(totals []*ways.Totals) {
		m.ForEach(len(totals), len(last), func(w budget.Worker, i int) { last[i].countRest(totals[w.Index], w.Meter) })
	})
}

// sampler gives each position its ways to finish, going back from the last.
func (b *boards) sampler(m *budget.Meter) Sampler {
	for _, p := range b.last() {
		p.rest = newSampler(p.Question, BestWalk, m)
		if m.Err() != nil {
			return nil
		}
		p.ahead = p.rest.Deals()
	}
	for _, level := range slices.Backward(b.levels[:len(b.hands)]) {
		for _, p := range level {
			p.ahead = new(big.Int)
			for _, branch := range p.branches {
				p.ahead.Add(p.ahead, branch.deals())
			}
		}
	}
	return b
}

func (b branch) deals() *big.Int {
	deals := big.NewInt(int64(b.copies))
	return deals.Mul(deals, b.to.ahead)
}

func (b *boards) Deals() *big.Int { return new(big.Int).Quo(b.levels[0][0].ahead, b.repeats) }

func (b *boards) Deal(rng *rand.Rand) [][]int { return b.dealFrom(rng, b.levels[0][0], 0) }

// dealFrom draws the rest of a deal from a position, in that position's kinds.
func (b *boards) dealFrom(rng *rand.Rand, p *position, dealt int) [][]int {
	if dealt == len(b.hands) {
		return p.rest.Deal(rng)
	}
	taken := p.pickBranch(rng)
	hands := b.dealFrom(rng, taken.to, dealt+1)
	hand := b.hands[dealt]
	kinds := newMembers(p.Without(hand, taken.kind), taken.kindOf, len(taken.to.Copies))
	kinds.unmerge(rng, kinds.newUrn(), hands)
	hands[hand] = append(hands[hand], taken.kind)
	return hands
}

// pickBranch chooses the next card, in proportion to the deals that go on from it.
func (p *position) pickBranch(rng *rand.Rand) branch {
	deal := exact.Below(rng, p.ahead)
	for i := 0; ; i++ {
		deal.Sub(deal, p.branches[i].deals())
		if deal.Sign() < 0 {
			return p.branches[i]
		}
	}
}
