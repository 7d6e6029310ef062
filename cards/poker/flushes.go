package poker

// This is the second step of the count that count.go explains.

// A flushDraw is what the board and the players seated so far have of one suit.
type flushDraw struct {
	suits   suitSet // which that suit can be
	board   rankSet
	free    rankSet // its cards that may still come
	longest int     // the most that a player has of it, with the board
}

func (d flushDraw) allows(c *cut) bool { return d.suits&c.suits != 0 && c.ranks&^d.free == 0 }

func (d flushDraw) with(c *cut) flushDraw {
	return flushDraw{d.suits & c.suits, d.board, d.free &^ c.ranks, max(d.longest, (d.board | c.ranks).size())}
}

// needs is the number of cards of the suit that must come for anyone to have a flush.
func (d flushDraw) needs() int { return max(handSize-d.longest, 0) }

// seatSuit tries each cut of a family for this seat and those after it.
func (c *counter) seatSuit(seat, family int, d flushDraw) {
	if seat == len(c.seats) {
		c.countFlushes(d)
		return
	}
	cuts := c.matchup[seat].cuts[family]
	for i := range cuts {
		if d.allows(&cuts[i]) && c.spend(1) {
			c.cuts[seat] = &cuts[i]
			c.seatSuit(seat+1, family, d.with(&cuts[i]))
		}
	}
}

// countFlushes corrects the count for the boards on which the cuts in hand make a flush.
func (c *counter) countFlushes(d flushDraw) {
	toCome := c.toCome()
	c.draws++
	if d.needs() > toCome || c.draws%c.parts != 0 || !c.weighCuts(d.suits) {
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

// weighCuts sets the weight of the cuts in hand over some suits, and reports whether they have any.
func (c *counter) weighCuts(suits suitSet) bool {
	c.weight.SetInt64(0)
	for suit := range numSuits {
		if suits.has(suit) {
			for seat, cut := range c.cuts {
				c.groups[seat] = &cut.groups[suit]
			}
			c.weigh(&c.weight)
		}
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
