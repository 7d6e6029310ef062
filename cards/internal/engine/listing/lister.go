package listing

import (
	"math/big"
	"slices"
	"sync/atomic"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

const (
	// blockDeals is how many deals are evaluated together (BenchmarkShowdown).
	blockDeals = 1024
	// maxBatch is the most deals that are scored between two looks at the context.
	maxBatch = 64
	// weighWork is about the cost of finding how many physical deals one stands for.
	weighWork = 120
)

// A lister goes through the deals on one goroutine.
type lister struct {
	*Plan
	budget.Worker
	hands     [][]int // the kinds that are dealt now
	available []int   // by kind: the copies that the earlier levels have left
	odometers []odometer
	checks    []check // by level
	block
	use     func(b *block) bool // gets each full block, and says whether to go on
	stopped bool

	weighed bool       // Some deal stands for more than one.
	earlier []*big.Int // by level: the weight of the hands before it
	product ways.Product

	// Every worker goes through all the batches, and evaluates those whose numbers it has claimed.
	claims   *atomic.Int64
	claim    int64
	batch    int64
	from, to int64
}

// A check has the conditions of a level.
type check struct {
	program
	holds [][]int
}

// A block is some deals that wait to be evaluated.
type block struct {
	deals   int
	holds   []int   // by deal: whether it meets the condition
	stats   [][]int // by stat and deal
	weights ways.List
	keep    bool
	cards   []int // if they are kept: by deal, the kinds of all its hands
}

func (p *Plan) newLister(w budget.Worker, keep bool, use func(b *block) bool) *lister {
	l := &lister{
		Plan: p, Worker: w, use: use, block: block{keep: keep},
		hands: make([][]int, len(p.q.Owed)), available: slices.Clone(p.copies),
		odometers: make([]odometer, len(p.levels)), checks: make([]check, len(p.levels)),
		weighed: p.hasWeights(), earlier: make([]*big.Int, len(p.levels)+1),
		claims: new(atomic.Int64), claim: int64(min(p.deals/(1<<13), 1<<10)) + 1,
	}
	l.earlier[0] = big.NewInt(1)
	for hand, size := range p.q.Owed {
		l.hands[hand] = budget.Make[int](w.Meter, size)
	}
	for i := range p.levels {
		l.compile(i)
	}
	return l
}

func (l *lister) compile(level int) {
	last := level == len(l.levels)-1
	c := &l.checks[level]
	c.program = program{worker: l.Worker, q: l.q, size: 1}
	if last {
		// A block of large hands or of many parts must not eat the budget.
		c.size = int(min(blockDeals, l.Plan.deals+1, float64(1<<20/question.Total(l.q.Owed)+1), float64(1<<20/l.q.Terms()+1)))
		l.holds = budget.Make[int](l.Meter, c.size)
		for _, stat := range l.q.Stats {
			l.stats = append(l.stats, c.compile(stat, nil))
		}
	}
	for _, condition := range l.levels[level].conditions {
		c.holds = append(c.holds, c.compile(condition, nil))
	}
	levelOf := l.levelOf()
	for _, r := range c.readers {
		r.level = lastLevel(r.pool, levelOf)
		for _, hand := range r.pool {
			cards := l.hands[hand]
			if levelOf[hand] == len(l.levels)-1 && cards != nil {
				cards = cards[:len(cards)-1]
			}
			r.dealt = append(r.dealt, cards)
		}
	}
}

func (l *lister) going() bool { return !l.stopped && l.Err() == nil }

func (l *lister) run() {
	if l.going() && l.q.Given.Most > 0 {
		l.deal(0)
		l.flush()
	}
}

// deal goes through the hands of a level.
func (l *lister) deal(level int) {
	plan := &l.levels[level]
	hand := l.hands[plan.hand]
	if plan.narrowed {
		for at := 0; at < len(plan.candidates) && l.Spend(5*len(hand)) && !l.stopped; at += len(hand) {
			candidate := plan.candidates[at:][:len(hand)]
			if l.isAvailable(candidate) {
				copy(hand, candidate)
				l.dealLast(level, candidate[len(hand)-1:])
			}
		}
		return
	}
	o := &l.odometers[level]
	for more := o.start(hand, l.available, l.q.Replace, l.Meter); more && l.Spend(10) && !l.stopped; more = o.next(hand) {
		l.dealLast(level, o.last())
	}
}

func (l *lister) isAvailable(hand []int) bool {
	copies := 0
	for i, kind := range hand {
		if i > 0 && kind != hand[i-1] {
			copies = 0
		}
		copies++
		if copies > l.q.Capacity(l.available[kind]) {
			return false
		}
	}
	return true
}

// dealLast completes the hand of a level with each of these kinds in turn.
func (l *lister) dealLast(level int, last []int) {
	if level == len(l.levels)-1 {
		if l.claimed() {
			l.gather(last)
		}
		return
	}
	hand := l.hands[l.levels[level].hand]
	for _, kind := range last {
		hand[len(hand)-1] = kind
		if !l.going() || !l.passes(level) {
			continue
		}
		if l.weighed {
			l.earlier[level+1] = l.weigh(level).Int()
		}
		for _, r := range l.checks[len(l.levels)-1].readers {
			r.known = r.known && r.level != level
		}
		l.move(hand, -1)
		l.deal(level + 1)
		l.move(hand, 1)
	}
}

func (l *lister) move(hand []int, copies int) {
	if l.q.Replace {
		return
	}
	for _, kind := range hand {
		l.available[kind] += copies
	}
}

// passes checks the conditions of a level before the last.
func (l *lister) passes(level int) bool {
	c := &l.checks[level]
	for _, r := range c.readers {
		r.score(r.dealt, question.NoCard, r.values)
	}
	return l.SpendUnknown(50*len(c.readers)) && c.run(1) &&
		!slices.ContainsFunc(c.holds, func(holds []int) bool { return holds[0] == 0 })
}

// weigh returns the number of physical deals of the hands up to a level.
func (l *lister) weigh(level int) *ways.Product {
	l.Spend(weighWork)
	l.product.Reset()
	l.product.TimesInt(l.earlier[level])
	for hand := l.hands[l.levels[level].hand]; len(hand) > 0; {
		copies := 1
		for copies < len(hand) && hand[copies] == hand[0] {
			copies++
		}
		l.product.Share(l.available[hand[0]], []int{copies}, []int{len(hand)}, l.q.Replace)
		hand = hand[copies:]
	}
	return &l.product
}

// claimed reports whether the next batch is this worker's.
func (l *lister) claimed() bool {
	batch := l.batch
	l.batch++
	if batch == l.to {
		l.to = l.claims.Add(l.claim)
		l.from = l.to - l.claim
	}
	return batch >= l.from
}

// gather adds a batch of the last level to the block.
func (l *lister) gather(last []int) {
	level := len(l.levels) - 1
	c := &l.checks[level]
	for len(last) > 0 && !l.stopped {
		n := min(len(last), maxBatch, c.size-l.block.deals)
		if !l.SpendUnknown(n * (10 + 10*len(c.readers))) {
			return
		}
		for _, r := range c.readers {
			values := r.values[l.block.deals:][:n]
			if r.level == level {
				r.score(r.dealt, last[:n], values)
				continue
			}
			if !r.known {
				r.score(r.dealt, question.NoCard, r.value[:])
				r.known = true
			}
			setAll(values, r.value[0])
		}
		if l.weighed || l.keep {
			l.describe(last[:n])
		}
		l.block.deals += n
		last = last[n:]
		if l.block.deals == c.size {
			l.flush()
		}
	}
}

// describe notes the weights and the cards of some deals, where those are wanted.
func (l *lister) describe(last []int) {
	level := len(l.levels) - 1
	hand := l.hands[l.levels[level].hand]
	for _, kind := range last {
		hand[len(hand)-1] = kind
		if l.weighed {
			l.weights.Add(l.Meter, l.weigh(level))
		}
		for _, cards := range l.hands {
			if l.keep && budget.Grow(l.Meter, &l.cards, len(cards)) {
				l.cards = append(l.cards, cards...)
			}
		}
	}
}

// flush evaluates the block, and hands it over.
func (l *lister) flush() {
	c := &l.checks[len(l.levels)-1]
	if l.going() && c.run(l.block.deals) {
		holds := l.holds[:l.block.deals]
		setAll(holds, 1)
		for _, condition := range c.holds {
			for i := range holds {
				holds[i] &= condition[i]
			}
		}
		l.stopped = !l.use(&l.block)
	}
	l.block.deals, l.cards = 0, l.cards[:0]
	l.weights.Reset()
}

var one = []big.Word{1}

// weight returns the number of physical deals that a deal of the block stands for.
func (l *lister) weight(deal int) []big.Word {
	if !l.weighed {
		return one
	}
	return l.weights.At(int32(deal))
}
