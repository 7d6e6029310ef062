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
	"math/big"
	"runtime"
	"sync"
	"sync/atomic"
)

// A playerSet has a bit for each player.
type playerSet uint16

// A total is the sum of some matchups.
type total struct {
	holes   big.Int   // the number of deals of hole cards
	weights []big.Int // of the whole deals, by their playerSet of winners
}

// workPerCore is enough to repay starting a goroutine.
const workPerCore = 200_000

// count shares the matchups among the cores. Work is the plan's estimate.
func (p *plan) count(ctx context.Context, work float64) (*total, error) {
	values := p.plainValues()
	counters := make([]*counter, min(runtime.GOMAXPROCS(0), maxCounters, 1+int(work/workPerCore)))
	var tickets atomic.Int64
	var group sync.WaitGroup
	run := func(i int) {
		defer group.Done()
		counters[i] = newCounter(ctx, p, values, &tickets)
		counters[i].seatRanks(0, p.deck)
	}
	group.Add(len(counters))
	for i := 1; i < len(counters); i++ {
		go run(i)
	}
	run(0)
	group.Wait()

	sum := &total{weights: make([]big.Int, 1<<len(p.seats))}
	for _, c := range counters {
		if c.err != nil {
			return nil, c.err
		}
		sum.holes.Add(&sum.holes, &c.holes)
		for winners := range sum.weights {
			sum.weights[winners].Add(&sum.weights[winners], &c.weights[winners])
		}
	}
	return sum, nil
}

// maxCounters keeps a showdown's memory small on any machine.
const maxCounters = 64

// A valueTable gives two ranks their value on each runout, without flushes.
type valueTable [numRanks][numRanks][]Value

func (p *plan) plainValues() *valueTable {
	table, runouts := new(valueTable), p.ofSize(p.toCome())
	for _, holdings := range p.holdings {
		for _, h := range holdings {
			if table[h.high][h.low] != nil {
				continue
			}
			known := p.board.ranks().with(1 << h.high).with(1 << h.low)
			values := make([]Value, len(runouts))
			for i, r := range runouts {
				values[i] = plainValue(r.ranks.plus(known))
			}
			table[h.high][h.low] = values
		}
	}
	return table
}

// A counter is one goroutine's part of a count. Each walks through all the matchups,
// and counts those whose number it has drawn as a ticket.
type counter struct {
	*plan
	total
	weigher
	values *valueTable

	tickets      *atomic.Int64
	ticket, seen int64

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

func newCounter(ctx context.Context, p *plan, values *valueTable, tickets *atomic.Int64) *counter {
	seats, runouts := len(p.seats), len(p.ofSize(p.toCome()))
	return &counter{
		plan:    p,
		total:   total{weights: make([]big.Int, 1<<seats)},
		weigher: weigher{watch: watch{ctx: ctx}, groups: make([]*group, seats)},
		values:  values,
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
		c.seen++
		if c.seen == c.ticket {
			c.left = left
			c.countMatchup()
			c.ticket = c.tickets.Add(1)
		}
		return
	}
	for _, h := range c.holdings[seat] {
		if rest, ok := left.without(h); ok && c.spend(1) {
			c.matchup[seat] = h
			c.seatRanks(seat+1, rest)
		}
	}
}

func (c *counter) countMatchup() {
	for seat, h := range c.matchup {
		c.groups[seat] = &h.group
	}
	c.weight.SetInt64(0)
	holes := c.weigh(&c.weight)
	if holes == 0 {
		return
	}
	c.holes.Add(&c.holes, c.scratch[0].SetInt64(holes))

	c.findPlainWinners()
	c.countWays(c.ways, c.left, c.toCome())
	for i, ways := range c.ways[c.start[c.toCome()]:] {
		c.boards[c.winners[i]] += ways
	}
	c.settle()

	for i, f := range c.families {
		c.seatSuit(0, i, f.draw())
	}
}

func (c *counter) findPlainWinners() {
	clear(c.best)
	for seat, h := range c.matchup {
		player := playerSet(1) << c.seats[seat].player
		values := c.values[h.high][h.low]
		best, winners := c.best[:len(values)], c.winners[:len(values)]
		for i, v := range values {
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

// seatSuit tries each cut of a family for this seat and those after it.
func (c *counter) seatSuit(seat, family int, d flushDraw) {
	if seat == len(c.seats) {
		c.countFlushes(d)
		return
	}
	cuts := c.matchup[seat].cuts[family]
	for i := range cuts {
		if next, ok := d.with(&cuts[i]); ok && c.spend(1) {
			c.cuts[seat] = &cuts[i]
			c.seatSuit(seat+1, family, next)
		}
	}
}

// countFlushes corrects the count for the boards on which the cuts in hand make a flush.
func (c *counter) countFlushes(d flushDraw) {
	toCome := c.toCome()
	if d.needs() > toCome || !c.weighCuts(d.suits) {
		return
	}
	otherSuits := c.left
	for rank := range otherSuits {
		otherSuits[rank] -= int8(d.free >> rank & 1)
	}
	c.countWays(c.ways, otherSuits, toCome-d.needs())
	for size := d.needs(); size <= toCome; size++ {
		c.moveToFlushes(d, size)
	}
	c.settle()
}

// weighCuts sets the weight of the cuts in hand over some suits, and reports whether there is any.
func (c *counter) weighCuts(suits suitSet) bool {
	c.weight.SetInt64(0)
	for suit := range numSuits {
		if suits>>suit&1 == 0 {
			continue
		}
		for seat, cut := range c.cuts {
			c.groups[seat] = &cut.groups[suit]
		}
		c.weigh(&c.weight)
	}
	return c.weight.Sign() != 0
}

// moveToFlushes handles the boards on which exactly so many cards of the suit come.
func (c *counter) moveToFlushes(d flushDraw, size int) {
	type contender struct {
		ranks  rankSet
		player playerSet
	}
	contenders := make([]contender, 0, maxPlayers)
	for seat, cut := range c.cuts {
		if ranks := d.board | cut.ranks; ranks.size()+size >= handSize {
			contenders = append(contenders, contender{ranks, 1 << c.seats[seat].player})
		}
	}
	others := c.toCome() - size
	ways := c.ways[c.start[others]:c.start[others+1]]
	for _, s := range c.suited[c.toCome()][size] {
		if s.ranks&^d.free != 0 {
			continue
		}
		var best Value
		var winners playerSet
		for _, p := range contenders {
			best, winners = challenge(best, winners, c.flushes[(p.ranks|s.ranks)&allRanks], p.player)
		}
		losers := c.weak
		if best.Category() == StraightFlush {
			losers = c.winners
		}
		c.boards[winners] += takeBoards(&c.boards, losers, s.together, ways)
	}
}

// takeBoards takes some runouts from those who had won them, and returns how many boards
// that is. Most of a showdown's time is spent here, so it does not branch: a runout
// that nobody loses is taken from the empty set, and left out of the sum afterwards.
func takeBoards(boards *[1 << maxPlayers]int32, losers []playerSet, runouts []uint16, ways []int32) int32 {
	var taken int32
	for i, n := range ways[:len(runouts)] {
		boards[losers[runouts[i]]%(1<<maxPlayers)] -= n
		taken += n
	}
	taken += boards[0]
	boards[0] = 0
	return taken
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
