package poker

// The work of a count is found by Knuth's estimate of the size of a backtrack tree:
// follow a random path, and let each step on it stand for as many as the product of
// the choices before it. The seed is fixed, so a table is always or never refused.

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// A unit of work takes a nanosecond or two, on one core.
const (
	maxWork    = 1.5e11
	choiceWork = 10 // to try a holding, a cut or a hand
	sumWork    = 25 // to add a product of short numbers
)

// estimate returns about how much work it is to count p, if that is within the limit.
func (p *plan) estimate(ctx context.Context) (float64, error) {
	holes, weightBits := 1.0, 0
	for _, s := range p.seats {
		holes *= float64(len(s.hands))
		weightBits += slices.MaxFunc(s.hands, func(a, b hand) int { return a.weight.Cmp(b.weight) }).weight.BitLen()
	}
	e := estimator{plan: p, rng: rand.New(rand.NewPCG(1, 1)), sumWork: sumWork * (1 + float64(weightBits)/512)}
	paths := int(min(math.Sqrt(holes), 4096)) // A small table needs few, since it is far from the limit.
	for range paths {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		e.matchups(1 / float64(paths))
	}
	if e.work > maxWork {
		return 0, fmt.Errorf("%w: this showdown is about %.3g times the limit, which is a few minutes' work; narrow the ranges, "+
			"or estimate it: draw deals from Table.Sampler, and Evaluate each player's hand with the board", ErrTooLarge, e.work/maxWork)
	}
	return e.work, nil
}

// An estimator follows the steps of a counter, with one random choice at each. Its
// methods take the number of paths that the one in hand stands for.
type estimator struct {
	*plan
	rng     *rand.Rand
	sumWork float64 // for weights as long as this table's
	work    float64
	matchup [maxPlayers]*holding
	groups  [maxPlayers]*group
}

// pick returns one of the options from 0 to n-1 that are allowed, and the number of
// paths that it stands for. That is 0 at a dead end.
func (e *estimator) pick(paths float64, n int, allowed func(int) bool) (int, float64) {
	e.work += paths * choiceWork * float64(n)
	options := make([]int, 0, numRanks*numRanks)
	for i := range n {
		if allowed(i) {
			options = append(options, i)
		}
	}
	if len(options) == 0 {
		return 0, 0
	}
	return options[e.rng.IntN(len(options))], paths * float64(len(options))
}

// matchups follows counter.seatRanks.
func (e *estimator) matchups(paths float64) {
	left := e.deck
	for seat, holdings := range e.holdings {
		var i int
		i, paths = e.pick(paths, len(holdings), func(i int) bool { return left.allows(holdings[i]) })
		e.matchup[seat], e.groups[seat] = holdings[i], &holdings[i].group
		left = left.without(holdings[i])
	}
	e.weighing(paths)
	e.boards(paths, (len(e.seats)+3)*len(e.ofSize(e.toCome())))
	for family, d := range e.families {
		e.flushDraws(paths, family, d)
	}
}

// flushDraws follows counter.seatSuit.
func (e *estimator) flushDraws(paths float64, family int, d flushDraw) {
	var chosen [maxPlayers]*cut
	for seat := range e.seats {
		cuts := e.matchup[seat].cuts[family]
		var i int
		i, paths = e.pick(paths, len(cuts), func(i int) bool { return d.allows(&cuts[i]) })
		chosen[seat], d = &cuts[i], d.with(&cuts[i])
	}
	if d.needs() > e.toCome() {
		return
	}
	for suit := range numSuits {
		if d.suits.has(suit) {
			for seat := range e.seats {
				e.groups[seat] = &chosen[seat].groups[suit]
			}
			e.weighing(paths)
		}
	}
	steps, ways := 0, 1 // the ways to choose so many of the free cards
	for size := range e.toCome() + 1 {
		if size >= d.needs() {
			steps += len(e.suited[e.toCome()][size]) + ways*(choiceWork+len(e.seats)+len(e.ofSize(e.toCome()-size)))
		}
		ways = ways * (d.free.size() - size) / (size + 1)
	}
	e.boards(paths, steps)
}

// boards is for a count of boards that takes so many steps, and for settling it.
func (e *estimator) boards(paths float64, steps int) {
	e.work += paths * (float64(steps+1<<len(e.seats)) + 2*e.sumWork)
}

// weighing follows weigher.from.
func (e *estimator) weighing(paths float64) {
	groups, taken := e.groups[:len(e.seats)], cardSet(0)
	later := laterCards(groups)
	for seat, g := range groups {
		e.work += paths * e.sumWork
		if g.cards&(taken|later[seat]) == 0 {
			continue
		}
		firstAlike := slices.IndexFunc(g.hands, func(h hand) bool { return h.cards&(taken|later[seat]) == 0 })
		var i int
		i, paths = e.pick(paths, len(g.hands), func(i int) bool {
			return i == firstAlike || g.hands[i].cards&taken == 0 && g.hands[i].cards&later[seat] != 0
		})
		taken |= g.hands[i].cards
	}
}
