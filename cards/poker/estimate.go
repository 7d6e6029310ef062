package poker

// The work of a count is found by Knuth's estimate of the size of a backtrack tree:
// follow a random path, and let each step on it stand for as many as the product of
// the choices before it. The seed is fixed, so a table is always or never refused.

import (
	"math"
	"math/rand/v2"
)

// A unit of work takes about a nanosecond, on one core.
const (
	maxWork = 2e11

	choiceWork = 8  // to try a holding or a cut
	handWork   = 10 // to weigh a hand
	sumWork    = 25 // to add a product of short numbers
)

// estimate returns about how much work it is to count p.
func (p *plan) estimate() float64 {
	e := estimator{plan: p, rng: rand.New(rand.NewPCG(1, 1))}
	holes, bits := 1.0, 0
	for _, s := range p.seats {
		holes *= float64(len(s.hands))
		longest := 0
		for _, h := range s.hands {
			longest = max(longest, h.weight.BitLen())
		}
		bits += longest
	}
	e.sumWork = sumWork * (1 + float64(bits)/512)
	// A small table gets few paths, since it is far from the limit.
	paths, sum := int(min(math.Sqrt(holes), 4096)), 0.0
	for range paths {
		sum += e.matchups()
	}
	return sum / float64(paths)
}

// An estimator follows the steps of a counter, with one random choice at each.
type estimator struct {
	*plan
	rng     *rand.Rand
	sumWork float64 // for weights as long as this table's
	matchup [maxPlayers]*holding
	cuts    [maxPlayers]*cut
	groups  [maxPlayers]*group
}

// pick returns one of the options from 0 to n-1 that are allowed, and how many are.
func (e *estimator) pick(n int, allowed func(int) bool) (option int, choices float64) {
	options := make([]int, 0, numRanks*numRanks)
	for i := range n {
		if allowed(i) {
			options = append(options, i)
		}
	}
	if len(options) == 0 {
		return 0, 0
	}
	return options[e.rng.IntN(len(options))], float64(len(options))
}

// matchups follows counter.seatRanks.
func (e *estimator) matchups() float64 {
	work, paths, left := 0.0, 1.0, e.deck
	for seat, holdings := range e.holdings {
		work += paths * choiceWork * float64(len(holdings))
		i, choices := e.pick(len(holdings), func(i int) bool {
			_, ok := left.without(holdings[i])
			return ok
		})
		if choices == 0 {
			return work
		}
		paths *= choices
		e.matchup[seat], e.groups[seat] = holdings[i], &holdings[i].group
		left, _ = left.without(holdings[i])
	}
	each := e.weighing() + e.settling() + float64((len(e.seats)+3)*len(e.ofSize(e.toCome())))
	for family := range e.families {
		each += e.flushDraws(family)
	}
	return work + paths*each
}

// flushDraws follows counter.seatSuit.
func (e *estimator) flushDraws(family int) float64 {
	work, paths, d := 0.0, 1.0, e.families[family].draw()
	for seat := range e.seats {
		cuts := e.matchup[seat].cuts[family]
		work += paths * choiceWork * float64(len(cuts))
		i, choices := e.pick(len(cuts), func(i int) bool {
			_, ok := d.with(&cuts[i])
			return ok
		})
		if choices == 0 {
			return work
		}
		paths *= choices
		e.cuts[seat] = &cuts[i]
		d, _ = d.with(&cuts[i])
	}
	if d.needs() > e.toCome() {
		return work
	}
	each := e.settling()
	for suit := range numSuits {
		if d.suits>>suit&1 == 0 {
			continue
		}
		for seat := range e.seats {
			e.groups[seat] = &e.cuts[seat].groups[suit]
		}
		each += e.weighing()
	}
	suitedRunouts := 1.0 // the ways to choose so many of the free cards
	for size := range e.toCome() + 1 {
		if size >= d.needs() {
			each += float64(len(e.suited[e.toCome()][size]))
			each += suitedRunouts * float64(choiceWork+len(e.seats)+len(e.ofSize(e.toCome()-size)))
		}
		suitedRunouts *= float64(d.free.size()-size) / float64(size+1)
	}
	return work + paths*each
}

// weighing follows weigher.from.
func (e *estimator) weighing() float64 {
	work, paths, taken := 0.0, 1.0, cardSet(0)
	for seat, g := range e.groups[:len(e.seats)] {
		var later cardSet
		for _, next := range e.groups[seat+1 : len(e.seats)] {
			later |= next.cards
		}
		work += paths * e.sumWork
		if g.cards&(taken|later) == 0 {
			continue
		}
		work += paths * handWork * float64(len(g.hands))
		seenAlike := false
		i, choices := e.pick(len(g.hands), func(i int) bool {
			hole := g.hands[i].cards
			if hole&taken != 0 || hole&later == 0 && seenAlike {
				return false
			}
			seenAlike = seenAlike || hole&later == 0
			return true
		})
		paths *= choices
		taken |= g.hands[i].cards
	}
	return work
}

// settling follows counter.settle.
func (e *estimator) settling() float64 {
	sets := 1 << len(e.seats)
	return float64(sets) + e.sumWork*float64(min(len(e.seats), 1+e.toCome()))
}
