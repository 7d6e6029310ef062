package poker

// Suits matter only to flushes, and a board allows a flush in at most one suit. So
// the count takes one matchup of ranks at a time, such as AK against QQ, in two steps.
//
// First it counts as if there were no flushes. A board is then only its ranks, and
// there are at most 6,175 such runouts, each with a product of binomials for its ways.
//
// Then it corrects that, suit by suit. All that matters of a card now is its rank and
// whether it is of that suit. For each choice of which hole cards are, it lists the
// cards of the suit that give someone a flush, with the ranks of the rest of the
// board. Where that flush is the best hand, it moves those boards from the winners
// of the first step to the holders of the flush.
//
// Neither step lists the deals of hole cards: a weigher adds up their weights, which
// multiply the counts of boards. Suits that the board and the dead cards treat alike
// share those counts, whatever the ranges are.

import (
	"context"
	"math"
	"math/big"
	"runtime"
	"sync"
	"sync/atomic"
)

// A playerSet has a bit for each player.
type playerSet uint16

const (
	workPerCore = 200_000 // Less would not repay starting a goroutine.
	maxCores    = 64      // This keeps the memory small on any machine.
)

// count shares the work among the cores, and returns each one's part.
func (p *plan) count(ctx context.Context, work float64) ([]*counter, error) {
	matchups := 1.0
	for _, holdings := range p.holdings {
		matchups *= float64(len(holdings))
		for _, h := range holdings {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			h.values = p.plainValues(h)
		}
	}
	counters := make([]*counter, min(runtime.GOMAXPROCS(0), maxCores, 1+int(work/workPerCore)))
	parts := int(math.Ceil(float64(len(counters)) / matchups))
	var tickets atomic.Int64
	var running sync.WaitGroup
	for i := range counters {
		running.Add(1)
		go func() {
			defer running.Done()
			counters[i] = newCounter(ctx, p, &tickets, parts)
			counters[i].seatRanks(0, p.deck)
		}()
	}
	running.Wait()
	for _, c := range counters {
		if c.err != nil {
			return nil, c.err
		}
	}
	return counters, nil
}

func (p *plan) plainValues(h *holding) []Value {
	runouts, known := p.ofSize(p.toCome()), p.board|h.hands[0].cards
	values := make([]Value, len(runouts))
	for i, r := range runouts {
		values[i] = plainValue(r.ranks.plus(known))
	}
	return values
}

// A counter is one goroutine's part of a count. Each walks through all the matchups,
// and counts those whose number it has drawn as a ticket.
type counter struct {
	*plan
	weigher
	holes   big.Int   // the number of deals of hole cards
	weights []big.Int // of the whole deals, by their playerSet of winners

	tickets      *atomic.Int64
	ticket, seen int64
	parts, draws int // With fewer matchups than cores, each is cut into parts that take its flush draws in turn.

	// These describe the matchup in hand.
	matchup []*holding  // by seat
	cuts    []*cut      // by seat
	left    stock       // the cards that may come
	best    []Value     // by runout, without flushes
	winners []playerSet // by runout, without flushes
	weak    []playerSet // the same, but empty where they beat a flush

	ways    []int32                // for countWays
	boards  [1 << maxPlayers]int32 // by their winners, until they are settled
	weight  big.Int                // of the hole cards that those boards go with
	scratch [2]big.Int
}

func newCounter(ctx context.Context, p *plan, tickets *atomic.Int64, parts int) *counter {
	seats, runouts := len(p.seats), len(p.ofSize(p.toCome()))
	return &counter{
		plan:    p,
		weigher: weigher{watch: watch{ctx: ctx}, groups: make([]*group, seats)},
		weights: make([]big.Int, 1<<seats),
		parts:   parts,
		tickets: tickets,
		ticket:  tickets.Add(1),
		matchup: make([]*holding, seats),
		cuts:    make([]*cut, seats),
		best:    make([]Value, runouts),
		winners: make([]playerSet, runouts),
		weak:    make([]playerSet, runouts),
		ways:    make([]int32, p.start[p.toCome()+1]),
	}
}

// seatRanks tries each holding for this seat and those after it.
func (c *counter) seatRanks(seat int, left stock) {
	if seat == len(c.seats) {
		for part := range c.parts {
			c.seen++
			if c.seen == c.ticket {
				c.left, c.draws = left, part
				c.countMatchup(part == 0)
				c.ticket = c.tickets.Add(1)
			}
		}
		return
	}
	for _, h := range c.holdings[seat] {
		if left.allows(h) && c.spend(1) {
			c.matchup[seat] = h
			c.seatRanks(seat+1, left.without(h))
		}
	}
}

func (c *counter) countMatchup(firstPart bool) {
	for seat, h := range c.matchup {
		c.groups[seat] = &h.group
	}
	c.weight.SetInt64(0)
	holes := c.weigh(&c.weight)
	if holes == 0 {
		return
	}
	c.findPlainWinners()
	if firstPart {
		c.holes.Add(&c.holes, c.scratch[0].SetInt64(holes))
		c.countWays(c.ways, c.left, c.toCome())
		for i, ways := range c.ways[c.start[c.toCome()]:] {
			c.boards[c.winners[i]] += ways
		}
		c.settle()
	}
	for family, d := range c.families {
		c.seatSuit(0, family, d)
	}
}

func (c *counter) findPlainWinners() {
	clear(c.best)
	for seat, h := range c.matchup {
		player := playerSet(1) << c.seats[seat].player
		best, winners := c.best[:len(h.values)], c.winners[:len(h.values)]
		for i, v := range h.values {
			best[i], winners[i] = challenge(best[i], winners[i], v, player)
		}
	}
	for i, v := range c.best {
		weak := c.winners[i]
		if v.Category() > Flush {
			weak = 0
		}
		c.weak[i] = weak
	}
}

// challenge returns the best value and who has it, once one more player has shown v.
func challenge(best Value, winners playerSet, v Value, player playerSet) (Value, playerSet) {
	if v > best {
		winners = 0
	}
	if v < best {
		player = 0
	}
	return max(best, v), winners | player
}

// settle adds the boards, times their weight, to the total.
func (c *counter) settle() {
	c.spend(len(c.best))
	for winners, n := range c.boards[:len(c.weights)] {
		if n != 0 {
			product := c.scratch[1].Mul(&c.weight, c.scratch[0].SetInt64(int64(n)))
			c.weights[winners].Add(&c.weights[winners], product)
			c.boards[winners] = 0
		}
	}
}
