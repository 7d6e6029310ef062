package listing

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"sort"
	"sync/atomic"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
	"github.com/reckon/reckon/internal/exact"
)

// minParallelDeals is the fewest deals that are shared among goroutines.
const minParallelDeals = 1000

// Count sorts the deals that meet the condition by their answers. Some hand must
// be owed a card. If the meter fails, the result means nothing.
func (p *Plan) Count(meter *budget.Meter) *ways.Totals {
	workers := budget.Workers()
	if p.deals < minParallelDeals || p.q.Uses(question.Fold) { // A Fold must run on the caller's goroutine.
		workers = 1
	}
	all := ways.Deals(p.q.Size(), p.q.Owed, p.q.Replace)
	newTotals := func() *ways.Totals { return ways.NewTotals(len(p.q.Stats), all) }
	return ways.Gather(meter, workers, newTotals, func(totals []*ways.Totals) {
		var claims atomic.Int64
		meter.Together(len(totals), func(w budget.Worker) {
			w.KeepPace()
			t := newSubtotal(totals[w.Index], len(p.q.Stats), all, w.Meter)
			t.lister = p.newLister(w, false, t.add)
			t.lister.claims = &claims
			t.lister.run()
			t.finish()
		})
	})
}

// A subtotal adds the deals of one worker to its totals. Looking the answers up there
// would take longer than most scores do, so it first counts in a small cache.
type subtotal struct {
	lister  *lister
	meter   *budget.Meter
	totals  *ways.Totals
	answers []int

	cached []int // by place in the cache: its answers
	counts []big.Word
}

const cacheBits = 10

func newSubtotal(totals *ways.Totals, stats int, all *big.Int, meter *budget.Meter) *subtotal {
	t := &subtotal{meter: meter, totals: totals, answers: make([]int, stats)}
	if ways.WidthFor(all.BitLen()) == 1 && stats <= 8 {
		t.cached, t.counts = make([]int, stats<<cacheBits), make([]big.Word, 1<<cacheBits)
	}
	return t
}

func (t *subtotal) add(b *block) bool {
	if t.counts != nil && len(b.stats) == 0 && !t.lister.weighed {
		t.counts[0] += big.Word(question.Total(b.holds[:b.deals]))
		return true
	}
	for deal, holds := range b.holds[:b.deals] {
		if holds == 0 {
			continue
		}
		hash := uint64(0)
		for i, values := range b.stats {
			t.answers[i] = values[deal]
			hash = (hash + uint64(values[deal])) * 0x9e3779b97f4a7c15
		}
		if t.counts == nil {
			t.totals.AddTimes(t.meter, t.answers, t.lister.weight(deal), 1)
			continue
		}
		place := int(hash >> (64 - cacheBits))
		if cached := t.cached[place*len(t.answers):][:len(t.answers)]; !slices.Equal(cached, t.answers) {
			t.evict(place)
			copy(cached, t.answers)
		}
		t.counts[place] += t.lister.weight(deal)[0]
	}
	return true
}

func (t *subtotal) evict(place int) {
	if t.counts[place] != 0 {
		t.meter.Spend(100)
		t.totals.AddTimes(t.meter, t.cached[place*len(t.answers):][:len(t.answers)], t.counts[place:place+1], 1)
		t.counts[place] = 0
	}
}

func (t *subtotal) finish() {
	for place := range t.counts {
		t.evict(place)
	}
}

// Each calls f with every deal that meets the condition, until f is false. It gives
// the kinds in each hand, ascending, and the number of physical deals that have
// them. Neither may be kept or changed. Some hand must be owed a card.
func (p *Plan) Each(meter *budget.Meter, f func(hands [][]int, deals *big.Int) bool) {
	hands := make([][]int, len(p.q.Owed))
	dealt := question.Total(p.q.Owed)
	var l *lister
	var weight big.Int
	l = p.newLister(budget.Worker{Meter: meter}, true, func(b *block) bool {
		for deal, holds := range b.holds[:b.deals] {
			if holds == 0 {
				continue
			}
			cards := b.cards[deal*dealt:]
			for hand, size := range p.q.Owed {
				hands[hand], cards = cards[:size], cards[size:]
			}
			if !meter.SpendUnknown(20*dealt) || !f(hands, ways.View(&weight, l.weight(deal))) {
				return false
			}
		}
		return true
	})
	l.run()
}

// A Sampler has a list of all the deals that meet a condition.
type Sampler struct {
	owed  []int
	cards []int32     // by deal: the kinds of all its hands
	upTo  ways.Counts // by deal: the physical deals that it and those before it stand for
	deals *big.Int
}

// NewSampler lists the deals. If the meter fails, the result means nothing.
func (p *Plan) NewSampler(meter *budget.Meter) *Sampler {
	s := &Sampler{owed: p.q.Owed, deals: new(big.Int)}
	s.upTo.Width = ways.WidthFor(ways.Deals(p.q.Size(), p.q.Owed, p.q.Replace).BitLen())
	dealt := question.Total(p.q.Owed)
	p.Each(meter, func(hands [][]int, deals *big.Int) bool {
		if !budget.Grow(meter, &s.cards, dealt) || !budget.Grow(meter, &s.upTo.Limbs, s.upTo.Width) {
			return false
		}
		for _, hand := range hands {
			for _, kind := range hand {
				s.cards = append(s.cards, int32(kind))
			}
		}
		end := len(s.upTo.Limbs) + s.upTo.Width
		s.upTo.Limbs = append(s.upTo.Limbs, s.deals.Add(s.deals, deals).Bits()...)[:end]
		return true
	})
	return s
}

// Deals returns the number of deals that meet the condition. It must not be changed.
func (s *Sampler) Deals() *big.Int { return s.deals }

// DrawWork returns about the cost of one deal.
func (s *Sampler) DrawWork() float64 { return 1000 + 5*float64(question.Total(s.owed)) }

// Deal returns the kinds of the cards in each hand.
func (s *Sampler) Deal(rng *rand.Rand) [][]int {
	drawn := exact.Below(rng, s.deals)
	var upTo big.Int
	deal := sort.Search(len(s.upTo.Limbs)/s.upTo.Width, func(i int) bool { return s.upTo.View(&upTo, i).Cmp(drawn) > 0 })
	cards := s.cards[deal*question.Total(s.owed):]
	hands := make([][]int, len(s.owed))
	for hand, size := range s.owed {
		hands[hand] = make([]int, size)
		for i, kind := range cards[:size] {
			hands[hand][i] = int(kind)
		}
		cards = cards[size:]
	}
	return hands
}
