package doudizhu

import (
	"cmp"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/exact"
)

// A Game is what one player has seen since the bid: their own cards, the kitty,
// and every move. It keeps the turn and the lead, and gives the odds of the
// hidden hands, with what the passes tell: see [Game.WithHoldback].
//
// It is a builder, like a [cards.Deal]: each step returns a new Game, and the
// first mistake is returned by the call that computes, or by [Game.Err]. So a bot
// can try a move and keep the game as it was. The zero Game is invalid.
type Game struct {
	_           [0]func()
	started     bool // by NewGame
	hand, kitty []Rank
	landlord    Seat
	rules       Rules
	holdback    *big.Rat // nil for 1
	moves       [][]Rank
	err         error // a bad holdback, or the mistake before it
}

// NewGame starts a game. The hand is my 17 cards, without the kitty, and the
// kitty is the 3 cards that the landlord took.
func NewGame(hand []Rank, landlord Seat, kitty []Rank) Game {
	return Game{started: true, hand: slices.Clone(hand), landlord: landlord, kitty: slices.Clone(kitty)}
}

// WithRules sets the rules of the whole game, its earlier moves too. The default
// is RLCard's.
func (g Game) WithRules(r Rules) Game {
	g.rules = r
	return g
}

// Rules returns the rules that the game follows, as [Game.WithRules] set them or
// as they were stored. Use them to judge plays and hands as the game does:
//
//	game.Rules().FewestPlays(hand)
func (g Game) Rules() Rules { return g.rules }

// maxHoldbackBits has room for any float64, and keeps the weights of deals small.
const maxHoldbackBits = 4096

// WithHoldback sets the chance that a player who could beat an opponent's play
// passes anyway. The default, 1, infers nothing, and 0 takes each pass as proof.
//
// The deals of [Game.Position] start out equally likely. A deal's weight is then
// multiplied by p for each pass whose player could have beaten the play with the
// cards held at that moment: today's, and those played since. A pass on a
// partner's play tells nothing, and neither do my own. If no weight is left, the
// call that computes returns [ErrInvalid].
//
// So does a p that is nil or no probability. A denominator of more than 4,096
// bits is [ErrTooLarge].
func (g Game) WithHoldback(p *big.Rat) Game {
	err := exact.CheckProb(p)
	if err == nil && p.Denom().BitLen() > maxHoldbackBits {
		err = fmt.Errorf("%w: its denominator has %d bits, and the limit is %d", ErrTooLarge, p.Denom().BitLen(), maxHoldbackBits)
	}
	if err != nil {
		g.err = cmp.Or(g.Err(), fmt.Errorf("the holdback: %w", err))
		return g
	}
	g.holdback = nil
	if p.Cmp(big.NewRat(1, 1)) != 0 {
		g.holdback = new(big.Rat).Set(p)
	}
	return g
}

// Each play takes a card or more, and two passes at most come after it.
const mostMoves = 3 * deckSize

// Play adds a move by whoever's turn it is, the landlord first. No ranks are a
// pass. A move that cannot be is [ErrInvalid], and the message gives its number,
// from 1, and the cause.
func (g Game) Play(ranks ...Rank) Game {
	if len(g.moves) < mostMoves { // A longer game has a mistake in these already.
		g.moves = append(slices.Clip(g.moves), append([]Rank(nil), ranks...))
	}
	return g
}

// Err returns the first mistake in the game, such as a move that cannot be.
func (g Game) Err() error {
	_, err := g.replay()
	return err
}

// Moves returns the moves so far, in order. The landlord made the first, and the
// seats take turns. A pass is the zero Play, whose Kind is 0. That has no ranks, so
// other.Play(move.Ranks()...) repeats any move in another Game.
func (g Game) Moves() ([]Play, error) {
	if err := g.Err(); err != nil {
		return nil, err
	}
	moves := make([]Play, len(g.moves))
	for i, ranks := range g.moves {
		moves[i], _ = g.rules.NewPlay(ranks) // Only a pass fails here, and it gives the zero Play.
	}
	return moves, nil
}

// Position returns the cards as they stand, without what the passes tell. A card
// that the landlord plays counts as the kitty's, while the kitty has one of its rank.
func (g Game) Position() (Position, error) {
	t, err := g.replay()
	if err != nil {
		return Position{}, err
	}
	return t.position(), nil
}

// Turn returns the seat that moves next. Once the game has a [Game.Winner], it
// is [ErrInvalid].
func (g Game) Turn() (Seat, error) {
	t, err := g.replayUnfinished()
	if err != nil {
		return 0, err
	}
	return t.turn, nil
}

// ToBeat returns the play that the next move must beat, and who made it. On the
// lead, it is the zero Play and the seat that leads. Once the game has a
// [Game.Winner], it is [ErrInvalid].
func (g Game) ToBeat() (Play, Seat, error) {
	t, err := g.replayUnfinished()
	if err != nil {
		return Play{}, 0, err
	}
	return t.toBeat, t.leader, nil
}

// Plays returns the plays that I may make, in the order of [Plays]. A pass is not
// among them. Before my turn, they are those that I will have if the others pass
// until then. Once the game has a [Game.Winner], there are none.
func (g Game) Plays() (iter.Seq[Play], error) {
	t, err := g.replay()
	if err != nil || t.over() {
		return noPlays, err
	}
	return func(yield func(Play) bool) {
		for p := range t.house.plays(t.mine) {
			legal := t.leader == Me || t.toBeat.Kind() == 0 || t.house.beats(p, t.toBeat)
			if legal && !yield(p) {
				return
			}
		}
	}, nil
}

// Winner returns the seat that has played its last card, if one has. A farmer
// wins for both farmers. A game with a mistake has no winner.
func (g Game) Winner() (seat Seat, over bool) {
	t, err := g.replay()
	if err != nil || !t.over() {
		return 0, false
	}
	return t.leader, true
}

// String describes the game, as in
// "hand 3456677799TJQKAAB, landlord next, kitty 22R: 33 pass 99".
func (g Game) String() string {
	if err := g.Err(); err != nil {
		return "[" + err.Error() + "]"
	}
	moves := make([]string, len(g.moves))
	for i, move := range g.moves {
		moves[i] = formatMove(move)
	}
	return fmt.Sprintf("hand %s, landlord %v, kitty %s: %s",
		FormatHand(g.hand), g.landlord, FormatHand(g.kitty), cmp.Or(strings.Join(moves, " "), "no moves"))
}

func formatMove(ranks []Rank) string { return cmp.Or(FormatHand(ranks), "pass") }
