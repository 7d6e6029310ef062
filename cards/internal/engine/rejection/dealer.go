package rejection

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/urn"
)

// A dealer makes tries on one goroutine.
type dealer struct {
	*Sampler
	hands [][]int
	dealt []bool // by hand

	// A small deck is laid out card by card, and shuffled as far as it is dealt. Any other is an urn.
	cards   []int
	swapped []int // for each card dealt: where it came from
	urn     *urn.Urn

	readers          [][]reader // by condition: its leaves, in the order that question.Evaluate meets them
	unread           []reader   // of the present condition
	score            [1]int
	work, sourceWork int
	overflowed       bool
}

// A reader is a leaf on one pool.
type reader struct {
	score question.Scorer
	pool  [][]int
	work  int
}

// maxLaidOut is the most cards of a small deck.
const maxLaidOut = 1 << 14

func (s *Sampler) newDealer() *dealer {
	q := s.q
	d := &dealer{Sampler: s, hands: make([][]int, len(q.Owed)), dealt: make([]bool, len(q.Owed))}
	for hand, owed := range q.Owed {
		d.hands[hand] = make([]int, owed)
	}
	switch {
	case s.source != nil:
		d.sourceWork = int(min(s.source.DrawWork(), math.MaxInt32/2))
	case q.Size() > maxLaidOut:
		d.urn = urn.New(q.Piles(), q.Replace)
	default:
		for kind, copies := range q.Piles() {
			d.cards = append(d.cards, slices.Repeat([]int{kind}, copies)...)
		}
	}
	for _, condition := range s.conditions {
		d.readers = append(d.readers, d.appendReaders(nil, condition, nil))
	}
	return d
}

func (d *dealer) appendReaders(readers []reader, t *question.Term, hands []int) []reader {
	if t.Op == question.Of {
		hands = t.Hands
	}
	for _, kid := range t.Kids {
		readers = d.appendReaders(readers, kid, hands)
	}
	if !t.IsLeaf() {
		return readers
	}
	r := reader{score: t.NewScorer(len(d.q.Copies)+1, true), work: 10 + d.q.Room(hands) + 2*len(t.Held)}
	for _, hand := range hands {
		r.pool = append(r.pool, d.hands[hand])
	}
	return append(readers, r)
}

// report charges for the work so far, and says whether to go on.
func (d *dealer) report(m *budget.Meter) bool {
	if d.overflowed {
		m.Fail(question.ErrOverflow)
	}
	work := d.work
	d.work = 0
	return m.SpendUnknown(work)
}

// start puts back the cards of the last try. They go where they were, so that a draw depends on its generator alone.
func (d *dealer) start(rng *rand.Rand) {
	d.work += 20 + len(d.hands)
	if d.source != nil {
		for hand, cards := range d.source.Deal(rng) {
			copy(d.hands[hand], cards)
			d.dealt[hand] = true
		}
		d.work += d.sourceWork
		return
	}
	for i, j := range slices.Backward(d.swapped) {
		d.cards[i], d.cards[j] = d.cards[j], d.cards[i]
	}
	for hand := 0; hand < len(d.hands) && d.urn != nil; hand++ {
		for i := 0; i < len(d.hands[hand]) && d.dealt[hand]; i++ {
			d.urn.PutBack(d.hands[hand][i])
		}
	}
	d.swapped = d.swapped[:0]
	clear(d.dealt)
}

// deal gives a hand its cards, unless it has them.
func (d *dealer) deal(rng *rand.Rand, hand int) {
	if d.dealt[hand] {
		return
	}
	d.dealt[hand] = true
	cards := d.hands[hand]
	d.work += 10 * len(cards)
	for i := range cards {
		switch {
		case d.urn != nil:
			cards[i] = d.urn.Draw(rng, 0, d.urn.Piles())
		case d.q.Replace:
			cards[i] = d.cards[rng.IntN(len(d.cards))]
		default:
			top := len(d.swapped)
			j := top + rng.IntN(len(d.cards)-top)
			cards[i] = d.cards[j]
			d.cards[top], d.cards[j] = d.cards[j], d.cards[top]
			d.swapped = append(d.swapped, j)
		}
	}
}

func (d *dealer) try(rng *rand.Rand) bool {
	d.start(rng)
	for c := range d.conditions {
		if !d.holds(rng, c) {
			return false
		}
	}
	return true
}

func (d *dealer) holds(rng *rand.Rand, c int) bool {
	for _, hand := range d.conditions[c].Hands {
		d.deal(rng, hand)
	}
	d.unread = d.readers[c]
	value, fits := question.Evaluate(d.conditions[c], d.read)
	d.overflowed = d.overflowed || !fits
	return value == 1
}

func (d *dealer) read(t *question.Term) (int, bool) {
	d.work += 8
	if !t.IsLeaf() {
		return 0, false
	}
	r := &d.unread[0]
	d.unread = d.unread[1:]
	d.work += r.work
	r.score(r.pool, question.NoCard, d.score[:])
	return d.score[0], true
}
