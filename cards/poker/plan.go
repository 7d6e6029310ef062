package poker

import (
	"math/big"
	"slices"
)

// A plan sorts the hands of a pot into those that a count need not tell apart.
type plan struct {
	*pot
	*runoutTables
	deck     stock        // without the board and the dead cards
	families []family     // of the suits that can make a flush
	holdings [][]*holding // by seat
}

// A family is the suits that have the same ranks on the board, and the same ranks dead.
type family struct {
	suits       suitSet
	board, gone rankSet
}

// A suitSet has a bit for each suit.
type suitSet uint8

// A holding is a player's hands of two ranks, such as the 16 of AK.
type holding struct {
	high, low int
	group
	cuts [][]cut // by family
}

// A cut is the hands of a holding that have just these ranks in the flush suit.
type cut struct {
	ranks  rankSet
	suits  suitSet // for which there are such hands
	groups [numSuits]group
}

// A group is some hands of one player.
type group struct {
	hands  []hand
	cards  cardSet // of them all
	weight big.Int // of them all
}

func (g *group) add(h hand) {
	g.hands = append(g.hands, h)
	g.cards |= h.cards
	g.weight.Add(&g.weight, h.weight)
}

func newPlan(p *pot) *plan {
	plan := &plan{pot: p, runoutTables: tables()}
	for suit := range numSuits {
		for rank := range numRanks {
			if p.gone&cardAt(rank, suit) == 0 {
				plan.deck[rank]++
			}
		}
		plan.addSuit(suit)
	}
	for _, s := range p.seats {
		plan.holdings = append(plan.holdings, plan.sort(s.hands))
	}
	return plan
}

func (p *plan) addSuit(suit int) {
	board, gone := p.board.inSuit(suit), p.gone.inSuit(suit)
	if board.size()+p.toCome()+holeSize < handSize {
		return
	}
	i := slices.IndexFunc(p.families, func(f family) bool { return f.board == board && f.gone == gone })
	if i < 0 {
		i = len(p.families)
		p.families = append(p.families, family{board: board, gone: gone})
	}
	p.families[i].suits |= 1 << suit
}

// sort puts one player's hands into holdings.
func (p *plan) sort(hands []hand) []*holding {
	var holdings []*holding
	var byRanks [numRanks][numRanks]*holding
	for _, h := range hands {
		c := classOf(h.cards)
		if byRanks[c.high][c.low] == nil {
			byRanks[c.high][c.low] = &holding{high: c.high, low: c.low}
			holdings = append(holdings, byRanks[c.high][c.low])
		}
		byRanks[c.high][c.low].add(h)
	}
	for _, h := range holdings {
		for _, f := range p.families {
			h.cuts = append(h.cuts, cutBySuit(h.hands, f.suits))
		}
	}
	return holdings
}

func cutBySuit(hands []hand, suits suitSet) []cut {
	var cuts []cut
	for suit := range numSuits {
		if suits>>suit&1 == 0 {
			continue
		}
		for _, h := range hands {
			ranks := h.cards.inSuit(suit)
			i := slices.IndexFunc(cuts, func(c cut) bool { return c.ranks == ranks })
			if i < 0 {
				i = len(cuts)
				cuts = append(cuts, cut{ranks: ranks})
			}
			cuts[i].suits |= 1 << suit
			cuts[i].groups[suit].add(h)
		}
	}
	return cuts
}

// without returns the cards that are left beside a holding, and whether there were enough.
func (s stock) without(h *holding) (stock, bool) {
	s[h.high]--
	s[h.low]--
	return s, s[h.high] >= 0 && s[h.low] >= 0
}

// A flushDraw is what the players seated so far hold of one suit of a family.
type flushDraw struct {
	suits   suitSet // which that suit can be
	free    rankSet // its cards that may still come
	longest int     // the most that a player has of it, with the board so far
	board   rankSet
}

func (f family) draw() flushDraw {
	return flushDraw{suits: f.suits, free: allRanks &^ f.gone, board: f.board}
}

// with seats one more player, and reports whether those cards are to be had.
func (d flushDraw) with(c *cut) (flushDraw, bool) {
	next := flushDraw{d.suits & c.suits, d.free &^ c.ranks, max(d.longest, (d.board | c.ranks).size()), d.board}
	return next, next.suits != 0 && c.ranks&^d.free == 0
}

// needs is the number of cards of the suit that must come for anyone to have a flush.
func (d flushDraw) needs() int { return max(handSize-d.longest, 0) }
