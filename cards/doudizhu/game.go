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
// and every move. That player is [Me]. The Game knows whose turn it is and which
// play must be beaten, and gives the odds of the two hidden hands.
//
// It has no bidding or scoring, and is no referee. It checks that I hold the cards
// that I play. Of another player's cards, it can check only that they might be in
// that hand. For self-play, keep a Game for each player, and tell all three every
// move, as the example does.
//
// A Game never changes: [Game.Play] and the With methods each return a new one. So
// a bot can try a move, and undo it by going back to the Game that it had. These
// methods return no error. The first mistake is kept, and is returned by [Game.Err]
// and by every other method that has an error. The zero Game is invalid: start with
// [NewGame].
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

// NewGame starts a game, just after the bid. The hand is the 17 cards that I was
// dealt, without the kitty even if I am the landlord. The kitty is the 3 cards that
// the landlord took.
func NewGame(hand []Rank, landlord Seat, kitty []Rank) Game {
	return Game{started: true, hand: slices.Clone(hand), landlord: landlord, kitty: slices.Clone(kitty)}
}

// WithRules sets the rules of the whole game, so the moves already made are judged
// by them too. The default is RLCard's.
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

// WithHoldback sets the holdback: the chance that a player who could beat an
// opponent's play passes anyway. At 1, the default, a pass tells nothing. At 0, it
// proves that the player could not beat the play.
//
// The holdback gives each deal of the hidden cards a weight, and a deal's
// probability is in proportion to its weight. All the deals of [Game.Position] start
// with the same weight. It is then multiplied by p for each pass where, in that deal,
// the player could have beaten the play. That is judged by the hand as it was at the
// pass: the cards held now, and those that the player has played since. A pass on a
// partner's play tells nothing, and neither do my own passes.
//
// At a holdback of 0, the passes may rule out every deal, as when the landlord
// passes on a single with the kitty's big joker in hand. Asking for odds or for a
// sampler is then [ErrInvalid].
//
// If p is nil or is not between 0 and 1, [Game.Err] is [ErrInvalid]. If its
// denominator has more than 4,096 bits, that error is [ErrTooLarge].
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

// Play adds a move by whoever's turn it is, the landlord first. Call it with no
// ranks for a pass. After an illegal or impossible move, [Game.Err] is [ErrInvalid].
// Its message gives the cause and the number of the move, counted from 1.
func (g Game) Play(ranks ...Rank) Game {
	if len(g.moves) < mostMoves { // A longer game has a mistake in these already.
		g.moves = append(slices.Clip(g.moves), append([]Rank(nil), ranks...))
	}
	return g
}

// Err returns the first mistake in the game, such as an illegal move, or nil.
func (g Game) Err() error {
	_, err := g.replay()
	return err
}

// Moves returns the moves so far, in order. The landlord made the first, and the
// seats take turns. A pass is the zero Play. That has no ranks, so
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

// Position returns the cards as they stand, and the game's rules. It has no moves, so
// its odds are the game's at a holdback of 1. When the landlord plays a rank that
// was in the kitty, that is taken to be the kitty's card, which is then no longer
// known to be in the landlord's hand.
func (g Game) Position() (Position, error) {
	t, err := g.replay()
	if err != nil {
		return Position{}, err
	}
	return t.position(), nil
}

// Unseen returns what a card counter shows: the cards of the two hidden hands together,
// in ascending order. Those that another player took in the kitty are among them,
// until they are played.
func (g Game) Unseen() ([]Rank, error) {
	t, err := g.replay()
	if err != nil {
		return nil, err
	}
	return fullDeck().minus(t.mine).minus(t.played).ranks(), nil
}

// Turn returns the seat that moves next. Once the game has a [Game.Winner], the
// error is [ErrInvalid].
func (g Game) Turn() (Seat, error) {
	t, err := g.replayUnfinished()
	if err != nil {
		return 0, err
	}
	return t.turn, nil
}

// ToBeat returns the play that the next move must beat, and who made it. When the
// next player leads, there is nothing to beat, and it returns the zero Play and that
// player's seat. [Play.IsPass] is true of it, and by [Rules.Beats] any play beats it.
//
// Once the game has a [Game.Winner], the error is [ErrInvalid].
func (g Game) ToBeat() (Play, Seat, error) {
	t, err := g.replayUnfinished()
	if err != nil {
		return Play{}, 0, err
	}
	return t.toBeat, t.leader, nil
}

// Plays returns the plays that I may make, in the order of [Plays]. A pass is not
// among them, though I may pass unless I lead. If it is not my turn, they are the
// plays that I will have if the others pass until it is. Once the game has a
// [Game.Winner], there are none.
func (g Game) Plays() (iter.Seq[Play], error) {
	t, err := g.replay()
	if err != nil || t.over() {
		return noPlays, err
	}
	return func(yield func(Play) bool) {
		for p := range t.house.plays(t.mine) {
			legal := t.leader == Me || t.house.beats(p, t.toBeat)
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
