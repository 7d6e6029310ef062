package walk

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/urn"
	"github.com/reckon/reckon/cards/internal/engine/ways"
	"github.com/reckon/reckon/internal/exact"
)

// A path is the progress of one draw.
type path struct {
	*Sampler
	rng   *rand.Rand
	hands [][]int
	// Sorting moves alike hands about. These are by the place that a hand has now.
	who, owed []int

	from, moved []int
	sums        []big.Int // by step
	product     big.Int
}

// A cell is a place in a layer.
type cell struct{ row, column int32 }

// Deal returns the kinds of the cards in each hand. An unread card has the number
// after the last kind.
func (s *Sampler) Deal(rng *rand.Rand) [][]int {
	n := len(s.q.Owed)
	p := path{
		Sampler: s, rng: rng, hands: make([][]int, n), who: make([]int, n), owed: slices.Clone(s.q.Owed),
		from: make([]int, n), moved: make([]int, n),
	}
	for hand, owed := range s.q.Owed {
		p.who[hand], p.hands[hand] = hand, make([]int, 0, owed)
	}
	step, at := 0, cell{}
	for ; ; step++ {
		if s.layout == SortedOwedColumns {
			sortAlike(p.owed, s.alike, p.who)
		}
		edges := s.steps[step].edgesOf(at.row)
		if edges.len() == 0 {
			break
		}
		var e int32
		e, at = p.pick(step, at, edges)
		p.follow(step, e)
	}
	rest := urn.New(s.q.Piles()[step:], s.q.Replace)
	for place, hand := range p.who {
		for range p.owed[place] {
			p.hands[hand] = append(p.hands[hand], step+rest.Draw(rng, 0, rest.Piles()))
		}
	}
	return p.hands
}

func (s *recordedStep) edgesOf(row int32) span {
	first := func(row int32) int32 {
		return int32(sort.Search(len(s.edges), func(i int) bool { return s.edges[i].from >= row }))
	}
	return span{first(row), first(row + 1)}
}

// pick chooses an edge from a cell, in proportion to the deals behind it.
func (p *path) pick(step int, at cell, edges span) (edge int32, next cell) {
	deal := exact.Below(p.rng, p.waysFrom(step, at, new(big.Int)))
	for edge = edges.from; ; edge++ {
		next, behind := p.behind(step, at, edge)
		if behind != nil && deal.Sub(deal, behind).Sign() < 0 {
			return edge, next
		}
	}
}

// behind returns the cell that an edge leads to, and the deals that go that way, or
// nil if none do. The number lasts until the next call.
func (p *path) behind(step int, at cell, edge int32) (cell, *big.Int) {
	s := p.steps[step]
	e := s.edges[edge]
	m := s.moves[e.move]
	next, weight := cell{e.to, at.column}, m.weight
	if m.bands.from != none {
		bands := s.bands[m.bands.from:m.bands.to]
		i := sort.Search(len(bands), func(i int) bool { return bands[i].to > at.column })
		if i == len(bands) || bands[i].from > at.column {
			return next, nil
		}
		next.column += bands[i].shift
		if bands[i].weight != none {
			weight = bands[i].weight + at.column - bands[i].from
		}
	}
	if row := p.steps[step+1].rows[next.row]; next.column < row.from || next.column >= row.to {
		return next, nil
	}
	var count, factor big.Int
	return next, p.product.Mul(p.waysFrom(step+1, next, &count), ways.View(&factor, s.weights.At(weight)))
}

// waysFrom returns the ways to finish from a cell. It may use z, as a view.
func (p *path) waysFrom(step int, at cell, z *big.Int) *big.Int {
	s := p.steps[step]
	if s.counts.Limbs != nil {
		return s.counts.View(z, s.rows[at.row].cell(at.column))
	}
	if p.sums == nil {
		p.sums = make([]big.Int, len(p.steps))
	}
	sum := p.sums[step].SetInt64(0)
	edges := s.edgesOf(at.row)
	for edge := edges.from; edge < edges.to; edge++ {
		if _, behind := p.behind(step, at, edge); behind != nil {
			sum.Add(sum, behind)
		}
	}
	return sum
}

// follow deals the cards of an edge, and moves the hands as the walk did.
func (p *path) follow(step int, edge int32) {
	s := p.steps[step]
	m := s.moves[s.edges[edge].move]
	if m.twins != none {
		p.shuffleTwins(s.lists[m.twins:][:len(p.who)])
	}
	for place, cards := range s.lists[m.take:][:len(p.who)] {
		p.owed[place] -= cards
		for range cards {
			p.hands[p.who[place]] = append(p.hands[p.who[place]], step)
		}
	}
	if s.orders == nil {
		return
	}
	p.orders.Load(int(s.orders[edge]), p.from)
	for _, list := range [...][]int{p.who, p.owed} {
		for place, old := range p.from {
			p.moved[place] = list[old]
		}
		copy(list, p.moved)
	}
}

// shuffleTwins is needed because one move stands for every order of them.
func (p *path) shuffleTwins(twin []int) {
	for place := range twin {
		twins := 1
		for before := twin[place]; before != machine.NoTwin; before = twin[before] {
			twins++
		}
		other := place
		for range p.rng.IntN(twins) {
			other = twin[other]
		}
		p.who[place], p.who[other] = p.who[other], p.who[place]
	}
}
