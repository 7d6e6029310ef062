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
	families []flushDraw  // A family is the suits that the board and the dead cards treat alike.
	holdings [][]*holding // by seat
}

// A suitSet has a bit for each suit.
type suitSet uint8

func (s suitSet) has(suit int) bool { return s>>suit&1 != 0 }

// A holding is a player's hands of two ranks, such as the 16 of AK.
type holding struct {
	high, low int
	group
	values []Value // by runout, without flushes; only a count fills it in
	cuts   [][]cut // by family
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

// addSuit puts a suit in its family, if it can make a flush.
func (p *plan) addSuit(suit int) {
	board, free := p.board.inSuit(suit), allRanks&^p.gone.inSuit(suit)
	if board.size()+p.toCome()+holeSize < handSize {
		return
	}
	i := slices.IndexFunc(p.families, func(f flushDraw) bool { return f.board == board && f.free == free })
	if i < 0 {
		i = len(p.families)
		p.families = append(p.families, flushDraw{board: board, free: free})
	}
	p.families[i].suits |= 1 << suit
}

// sort puts one player's hands into holdings.
func (p *plan) sort(hands []hand) []*holding {
	var holdings []*holding
	byRanks := map[rankSet]*holding{}
	for _, h := range hands {
		ranks := rankBag(0).plus(h.cards).atLeast(1)
		if byRanks[ranks] == nil {
			byRanks[ranks] = &holding{high: ranks.highest(), low: ranks.lowest()}
			holdings = append(holdings, byRanks[ranks])
		}
		byRanks[ranks].add(h)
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
		if !suits.has(suit) {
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

func (s stock) allows(h *holding) bool {
	return s[h.high] > 0 && s[h.low] > 0 && (h.high != h.low || s[h.high] > 1)
}

func (s stock) without(h *holding) stock {
	s[h.high]--
	s[h.low]--
	return s
}
