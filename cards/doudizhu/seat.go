package doudizhu

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards"
)

// A Seat is a player, as I see the table: [Me], [Next] or [Previous]. It is also the
// number of that player's hand in [Game.Dist], [Position.Deal] and the samplers.
type Seat int

// The seats, in order of play. They are untyped, so each serves both as a [Seat] and
// as the number of a hand, as in Bombs().Of(Next).
const (
	Me       = iota
	Next     // plays after me
	Previous // plays before me
)

var seatNames = [...]string{Me: "me", Next: "next", Previous: "previous"}

func (s Seat) valid() bool { return Me <= s && s <= Previous }

// String returns "me", "next" or "previous".
func (s Seat) String() string {
	if !s.valid() {
		return fmt.Sprintf("Seat(%d)", int(s))
	}
	return seatNames[s]
}

// opponents returns those who play against me.
func opponents(landlord Seat) []Seat {
	if landlord == Me {
		return []Seat{Next, Previous}
	}
	return []Seat{landlord}
}

// inAnySeat holds where e does for one of these seats or, with none, for one of
// my opponents.
func inAnySeat(e cards.Event[Rank], seats []Seat, landlord Seat) (cards.Event[Rank], error) {
	if len(seats) == 0 {
		seats = opponents(landlord)
	}
	hands := make([]int, len(seats))
	for i, seat := range seats {
		switch {
		case !seat.valid():
			return cards.Event[Rank]{}, fmt.Errorf("%w: there is no %v: the seats are Me, Next and Previous", ErrInvalid, seat)
		case slices.Contains(seats[:i], seat):
			return cards.Event[Rank]{}, fmt.Errorf("%w: seat %q is named twice", ErrInvalid, seat)
		}
		hands[i] = int(seat)
	}
	return e.InAny(hands...), nil
}

var errNoSeat = fmt.Errorf("%w: the stat, or a part of it, names no seat; say whose hand it reads, as in "+
	"game.Dist(ctx, stat.Of(doudizhu.Next)), or add up several with stat.SumOver(doudizhu.Next, doudizhu.Previous)", ErrInvalid)
