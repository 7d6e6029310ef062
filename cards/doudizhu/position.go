package doudizhu

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards"
)

// A Position is the cards that one player knows of during play. Every way to share
// the unseen cards is taken as equally likely: nothing is inferred from bids or
// passes. To weigh the passes, ask a [Game].
type Position struct {
	_ [0]func()

	Hand   []Rank // the cards that I hold now
	Played []Rank // all the cards that have been played, mine too

	NextSize, PreviousSize int // how many cards the others hold now

	Landlord Seat
	Kitty    []Rank // the kitty's cards that the landlord is known to hold still

	Rules Rules `json:",omitzero"` // RLCard's, if left out here or in JSON
}

// Deal returns the position as a deal of three hands, to which any question of
// package cards can be put. The hands are numbered by [Seat]. A question says
// whose hand it reads, as in Bombs().Of(Next).
//
// An impossible position, such as one with a fifth 7 or sizes that do not add up,
// is [ErrInvalid], and the message names the rank or count.
func (p Position) Deal() (cards.Deal[Rank], error) {
	if err := p.check(); err != nil {
		return cards.Deal[Rank]{}, err
	}
	played, _ := newTally(p.Played) // They have just been checked.
	deck := cards.NewDeck(fullDeck().minus(played).ranks()...)
	deal := deck.Deal(p.sizes()...).Holding(Me, p.Hand...)
	if p.Landlord != Me {
		deal = deal.Holding(int(p.Landlord), p.Kitty...)
	}
	return deal, nil
}

func (p Position) sizes() []int { return []int{len(p.Hand), p.NextSize, p.PreviousSize} }

func (p Position) check() error {
	if !p.Landlord.valid() {
		return fmt.Errorf("%w: the landlord is the unknown %v", ErrInvalid, p.Landlord)
	}
	if _, err := p.Rules.house(); err != nil {
		return err
	}
	if err := p.checkCards(); err != nil {
		return err
	}
	total := len(p.Played)
	for seat, size := range p.sizes() {
		role, most := "a farmer", handSize
		if Seat(seat) == p.Landlord {
			role, most = "the landlord", mostCards
		}
		if size < 0 || size > most {
			return fmt.Errorf("%w: seat %q has %d cards, and %s has 0 to %d", ErrInvalid, Seat(seat), size, role, most)
		}
		total += size
	}
	if total != deckSize {
		return fmt.Errorf("%w: hands of %d, %d and %d with %d cards played add up to %d, not %d",
			ErrInvalid, len(p.Hand), p.NextSize, p.PreviousSize, len(p.Played), total, deckSize)
	}
	if most := min(kittySize, p.sizes()[p.Landlord]); len(p.Kitty) > most {
		return fmt.Errorf("%w: %d kitty cards, and the landlord can hold %d of them at most", ErrInvalid, len(p.Kitty), most)
	}
	return nil
}

func (p Position) checkCards() error {
	if p.Landlord != Me {
		_, err := newTally(p.Hand, p.Played, p.Kitty)
		return err
	}
	if _, err := newTally(p.Hand, p.Played); err != nil {
		return err
	}
	mine := slices.Clone(p.Hand)
	for _, r := range p.Kitty {
		i := slices.Index(mine, r)
		if i < 0 {
			return fmt.Errorf("%w: I am the landlord, and do not hold the kitty's %v; is Landlord set?", ErrInvalid, r)
		}
		mine = slices.Delete(mine, i, i+1)
	}
	return nil
}

// BombProb returns the probability that any of these seats holds a bomb or the
// rocket. With no seats named, it asks about my opponents: both farmers if I am the
// landlord, or else the landlord alone.
func (p Position) BombProb(ctx context.Context, seats ...Seat) (*big.Rat, error) {
	return p.prob(ctx, Bombs().AtLeast(1), seats)
}

// BeatProb returns the probability that any of these seats can beat a play, under
// the position's rules. With no seats named, it asks about my opponents: both farmers
// if I am the landlord, or else the landlord alone. A pass, or a play that the rules
// do not allow, is [ErrInvalid].
func (p Position) BeatProb(ctx context.Context, play Play, seats ...Seat) (*big.Rat, error) {
	canBeat, err := p.Rules.canBeat(play)
	if err != nil {
		return nil, err
	}
	return p.prob(ctx, canBeat, seats)
}

func (p Position) prob(ctx context.Context, e cards.Event[Rank], seats []Seat) (*big.Rat, error) {
	deal, err := p.Deal()
	if err != nil {
		return nil, err
	}
	inAny, err := inAnySeat(e, seats, p.Landlord)
	if err != nil {
		return nil, err
	}
	return deal.Prob(ctx, inAny)
}

// Sampler prepares to draw the cards held now, as three hands that are indexed by
// [Seat]. Every deal that fits the position is equally likely.
func (p Position) Sampler(ctx context.Context) (*cards.Sampler[Rank], error) {
	deal, err := p.Deal()
	if err != nil {
		return nil, err
	}
	return deal.Sampler(ctx)
}
