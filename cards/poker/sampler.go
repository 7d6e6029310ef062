package poker

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/internal/sampling"
	"github.com/reckon/reckon/internal/exact"
)

// A Sampler is refused unless a trial finds so many deals in so many tries.
const (
	trialDeals = 4
	trialTries = 1 << 22
)

// Sampler prepares to draw deals of t, each as often as its weight says. That is how to
// estimate a table that is too large for [Table.Showdown]. A deal is the hand of each
// player in turn, and last the whole board.
//
// It draws a hand from each range, and starts again if two share a card. Ranges that
// fit together less than about once in a million tries are [ErrTooLarge].
func (t Table) Sampler(ctx context.Context) (*cards.Sampler[cards.Card], error) {
	p, err := t.check(ctx)
	if err != nil {
		return nil, err
	}
	d := newDealer(p, t.Board)
	rng, w := rand.New(rand.NewPCG(1, 1)), watch{ctx: ctx}
	for tries, deals := 0, 0; deals < trialDeals; tries++ {
		if !w.spend(maxPlayers) {
			return nil, w.err
		}
		if tries == trialTries {
			return nil, fmt.Errorf("%w: the ranges overlap so much that only %d of %d random deals had no card twice; widen them, or seat fewer players",
				ErrTooLarge, deals, tries)
		}
		if _, ok := d.tryHoles(rng); ok {
			deals++
		}
	}
	return sampling.Set(new(cards.Sampler[cards.Card]), d.deal), nil
}

// A dealer draws the deals of a pot by rejection sampling.
type dealer struct {
	*pot
	shown []cards.Card // the board, in the caller's order
	upTo  [][]*big.Int // by seat and hand, the weight of that hand and those before it
}

func newDealer(p *pot, board []cards.Card) *dealer {
	d := &dealer{pot: p, shown: slices.Clone(board), upTo: make([][]*big.Int, len(p.seats))}
	for i, s := range p.seats {
		sum := new(big.Int)
		for _, h := range s.hands {
			sum = new(big.Int).Add(sum, h.weight)
			d.upTo[i] = append(d.upTo[i], sum)
		}
	}
	return d
}

func (d *dealer) deal(rng *rand.Rand) [][]cards.Card {
	rng = exact.Rand(rng)
	holes, ok := d.tryHoles(rng)
	for !ok {
		holes, ok = d.tryHoles(rng)
	}
	hands, taken := make([][]cards.Card, 0, len(d.seats)+1), d.gone
	for _, hole := range holes[:len(d.seats)] {
		hands = append(hands, hole.cards())
		taken |= hole
	}
	board := slices.Clone(d.shown)
	for len(board) < boardSize {
		if card := cardAt(rng.IntN(numRanks), rng.IntN(numSuits)); card&taken == 0 {
			board = append(board, card.cards()...)
			taken |= card
		}
	}
	return append(hands, board)
}

// tryHoles draws a hand for each player, and gives up at the first card that comes twice.
func (d *dealer) tryHoles(rng *rand.Rand) (holes [maxPlayers]cardSet, ok bool) {
	var taken cardSet
	for i, s := range d.seats {
		hole := s.hands[drawIndex(rng, d.upTo[i])].cards
		if hole&taken != 0 {
			return holes, false
		}
		holes[s.player] = hole
		taken |= hole
	}
	return holes, true
}

// drawIndex draws an index in proportion to its weight, given the running sums of the weights.
func drawIndex(rng *rand.Rand, upTo []*big.Int) int {
	sum := upTo[len(upTo)-1]
	if sum.IsInt64() && sum.Int64() == int64(len(upTo)) { // Every weight is 1.
		return rng.IntN(len(upTo))
	}
	drawn := exact.Below(rng, sum)
	return sort.Search(len(upTo), func(i int) bool { return upTo[i].Cmp(drawn) > 0 })
}
