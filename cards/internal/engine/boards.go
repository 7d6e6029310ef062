package engine

import (
	"cmp"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/tables"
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

// boardHands returns the hands to deal first. Tests force boards on questions that share none.
func boardHands(q *question.Question) []int {
	if hands := sharedHands(q); hands != nil || len(q.Owed) == 0 {
		return hands
	}
	return []int{0}
}

// afterBoards returns the planner for what is left once the boards are dealt.
func (p planner) afterBoards(m *budget.Meter) planner {
	p.force.Boards, p.force.Tables, p.nested, p.meter = false, false, true, m
	return p
}

// dealBoards deals the shared hands of a reduced question, on up to so many goroutines. If the meter
// fails, it returns nil.
func dealBoards(q *question.Question, workers int, m *budget.Meter) *boards {
	first := firstPosition(q)
	first.workers = min(first.workers, workers)
	b := &boards{levels: [][]*position{{first}}, repeats: big.NewInt(1)}
	hands, tryWork := boardHands(q), 0.0
	for _, hand := range hands {
		for card := range q.Owed[hand] {
			start, tries := m.Work(), 1.0
			for _, p := range b.last() {
				tries += float64(len(p.Copies) + 1)
			}
			later := q.Room(hands) - len(b.hands) - 1
			m.Expect(tries * tryWork * float64(1+3*later)) // Each card tends to have several times the tries of the last.
			b.hands = append(b.hands, hand)
			b.levels = append(b.levels, dealCard(b.last(), hand, 0, m))
			tryWork = float64(m.Work()-start) / tries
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

func (p planner) countBoards(q *question.Question) counted {
	b := dealBoards(q, budget.Workers(), p.meter)
	if b == nil {
		return counted{}
	}
	last := b.last()
	return p.countRests(q, b.repeats, b.levels[0][0].workers, len(last), func(i int, _ *budget.Meter) (*question.Question, *big.Int) {
		return last[i].Question, last[i].ways
	})
}

func (p planner) countTables(q *question.Question) counted {
	m, hands, workers := p.meter, boardHands(q), budget.Workers()
	if !tables.Suit(q, hands) {
		m.Fail(budget.ErrUnsuitable)
		return counted{}
	}
	var boards []tables.Board
	// The tables may prove too large only at the end, so a slow deal would put a refusal off.
	m.Fail(m.Try(m.Patience(), func() { boards = tables.Deal(q, hands, m) }))
	if q.Uses(question.Map) {
		workers = 1 // A Map must run on the caller's goroutine. No Fold is left.
	}
	return p.countRests(q, big.NewInt(1), workers, len(boards), func(i int, m *budget.Meter) (*question.Question, *big.Int) {
		return question.Simplify(boards[i].Rest, nil, m), new(big.Int).SetUint64(boards[i].Ways)
	})
}

// pilotShare says what part, at least, of the questions that boards leave is counted first, to tell what they will all take.
const pilotShare = 32

// countRests adds up so many questions that boards leave, each times the number of those boards.
func (p planner) countRests(
	q *question.Question, repeats *big.Int, workers, n int, rest func(i int, m *budget.Meter) (*question.Question, *big.Int),
) counted {
	m, all := p.meter, ways.Deals(q.Size(), q.Owed, q.Replace)
	all.Mul(all, repeats)
	newTotals := func() *ways.Totals { return ways.NewTotals(len(q.Stats), all) }
	totals := ways.Gather(m, workers, newTotals, func(totals []*ways.Totals) {
		count := func(w budget.Worker, i int) {
			var outcomes []ways.Outcome
			var boards *big.Int
			w.Borrow(func() {
				var left *question.Question
				left, boards = rest(i, w.Meter)
				outcomes = p.afterBoards(w.Meter).countRest(left, m.Patience())
			})
			for _, o := range outcomes {
				if w.Spend(100) {
					totals[w.Index].AddInt(w.Meter, o.Values, new(big.Int).Mul(o.Count, boards))
				}
			}
		}
		start, share := m.Work(), min(n/4+1, pilotShare)
		pilots := n / share
		m.ForEach(len(totals), pilots, func(w budget.Worker, i int) { count(w, i*share) })
		m.Expect(float64(m.Work()-start) * float64(share-1))
		m.ForEach(len(totals), n, func(w budget.Worker, i int) {
			if i%share != 0 || i/share >= pilots {
				count(w, i)
			}
		})
	})
	return counted{totals, repeats}
}

// countRest counts a question that a board leaves. If that alone outlasts patience, then all of them would
// take minutes, and any might turn out not to fit. So it gives up, while a refusal is still prompt.
func (p planner) countRest(q *question.Question, patience int64) (outcomes []ways.Outcome) {
	if !p.meter.IsPrompt() {
		patience = budget.Unlimited
	}
	p.meter.Fail(p.meter.Try(patience, func() { outcomes = p.count(q) }))
	return outcomes
}

// sampleBoards gives each position its ways to finish, going back from the last. It uses one goroutine,
// so that the winner of its race, and so what a seed draws, is the same on any machine.
func (p planner) sampleBoards(q *question.Question) Sampler {
	b, rest := dealBoards(q, 1, p.meter), p.afterBoards(p.meter)
	if b == nil {
		return nil
	}
	for _, last := range b.last() {
		last.rest = rest.newSampler(last.Question, rest.sampleCounted)
		if p.meter.Err() != nil {
			return nil
		}
		last.ahead = last.rest.Deals()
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

func (b *boards) DrawWork() float64 {
	return b.last()[0].rest.DrawWork() + 200*float64(len(b.hands)*(len(b.levels[0][0].Copies)+1))
}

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
