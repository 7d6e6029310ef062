package poker

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/input"
)

// A Showdown is how a pot is shared, over all the deals of a [Table].
type Showdown struct {
	players []Range
	deals   *big.Int
	weights []big.Int // of the deals, by their set of winners, with a bit for each player
}

// A Share is one player's part in a [Showdown].
type Share struct {
	Win    *big.Rat // the chance of taking the pot alone
	Tie    *big.Rat // the chance of splitting it with others
	Equity *big.Rat // the mean share of the pot
}

// Showdown counts who wins every deal, on all cores. A table that cannot be dealt
// is [ErrInvalid]. One that would take more than a few minutes, such as nine wide
// ranges, is [ErrTooLarge] at once; [Table.Sampler] can estimate that.
func (t Table) Showdown(ctx context.Context) (Showdown, error) {
	p, err := t.check(ctx)
	if err != nil {
		return Showdown{}, err
	}
	plan := newPlan(p)
	work, err := plan.estimate(ctx)
	if err != nil {
		return Showdown{}, err
	}
	counters, err := plan.count(ctx, work)
	if err != nil {
		return Showdown{}, err
	}
	s := Showdown{slices.Clone(t.Players), new(big.Int), make([]big.Int, 1<<len(t.Players))}
	for _, c := range counters {
		s.deals.Add(s.deals, &c.holes)
		for winners := range s.weights {
			s.weights[winners].Add(&s.weights[winners], &c.weights[winners])
		}
	}
	if s.deals.Sign() == 0 {
		return Showdown{}, p.noDeal
	}
	s.deals.Mul(s.deals, new(big.Int).Binomial(int64(p.undealt()), int64(p.toCome())))
	return s, nil
}

// Deals returns the number of deals, whatever their weights.
func (s Showdown) Deals() *big.Int {
	return new(big.Int).Set(cmp.Or(s.deals, new(big.Int)))
}

// Shares returns each player's share, in the table's order. The equities add up to 1.
func (s Showdown) Shares() []Share {
	const chips = 2520 // A pot of this size splits evenly among any number up to ten.
	total := new(big.Int)
	for i := range s.weights {
		total.Add(total, &s.weights[i])
	}
	shares := make([]Share, len(s.players))
	for player := range shares {
		var tie, taken, part big.Int
		for winners := range s.weights {
			if winners>>player&1 == 0 {
				continue
			}
			ways := bits.OnesCount(uint(winners))
			part.SetInt64(int64(chips / ways))
			taken.Add(&taken, part.Mul(&part, &s.weights[winners]))
			if ways > 1 {
				tie.Add(&tie, &s.weights[winners])
			}
		}
		shares[player] = Share{
			Win:    new(big.Rat).SetFrac(&s.weights[1<<player], total),
			Tie:    new(big.Rat).SetFrac(&tie, total),
			Equity: new(big.Rat).SetFrac(&taken, part.Mul(total, big.NewInt(chips))),
		}
	}
	return shares
}

// String writes a table of percentages, with a line for each player.
func (s Showdown) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%7s %7s %7s  %s", "equity", "win", "tie", "range")
	for player, share := range s.Shares() {
		fmt.Fprintf(&text, "\n%7s %7s %7s  %s", combin.Percent(share.Equity, 2), combin.Percent(share.Win, 2),
			combin.Percent(share.Tie, 2), input.Clip(s.players[player].String()))
	}
	return text.String()
}
