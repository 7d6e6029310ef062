package poker

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

const maxPlayers = 10

// A Table is a hold'em pot. Every deal of one hand from each range and the rest of
// the board, with no card twice, counts with the product of its hands' weights.
type Table struct {
	Players []Range      // 2 to 10, which messages number from 0
	Board   []cards.Card // 0, 3, 4 or 5 cards
	Dead    []cards.Card // cards that nobody can get, such as a folded hand that was shown
}

// A pot is a Table that has been checked.
type pot struct {
	board cardSet
	gone  cardSet // the board and the dead cards
	seats []seat  // the narrowest first, so that a search meets its dead ends early

	// If the search for a first deal gave up, this is the error to give should there be none.
	noDeal error
}

// A seat has the hands of one player that the board and the dead cards allow.
type seat struct {
	player int
	hands  []hand
}

func (p *pot) toCome() int { return boardSize - p.board.size() }

// undealt is the number of cards that the rest of the board is drawn from.
func (p *pot) undealt() int { return numRanks*numSuits - p.gone.size() - holeSize*len(p.seats) }

func (t Table) check(ctx context.Context) (*pot, error) {
	if err := fault.Context(ctx); err != nil {
		return nil, err
	}
	if n := len(t.Players); n < 2 || n > maxPlayers {
		return nil, fmt.Errorf("%w: a table has 2 to %d players, not %d", ErrInvalid, maxPlayers, n)
	}
	if n := len(t.Board); n != 0 && (n < 3 || n > boardSize) {
		return nil, fmt.Errorf("%w: a board has 0, 3, 4 or 5 cards, not %d", ErrInvalid, n)
	}
	board, err := cardSet(0).add(t.Board)
	if err != nil {
		return nil, fmt.Errorf("%w: on the board, %w", ErrInvalid, err)
	}
	gone, err := board.add(t.Dead)
	if err != nil {
		return nil, fmt.Errorf("%w: among the board and the dead cards, %w", ErrInvalid, err)
	}
	p := &pot{board: board, gone: gone}
	for player, r := range t.Players {
		if r.Size() == 0 {
			return nil, fmt.Errorf("player %d: %w", player, errZeroRange)
		}
		hands := r.hands()
		example := hands[0].cards
		hands = slices.DeleteFunc(hands, func(h hand) bool { return h.cards&gone != 0 })
		if len(hands) == 0 {
			return nil, t.leftEmpty(player, example, nil)
		}
		p.seats = append(p.seats, seat{player, hands})
	}
	if p.undealt() < p.toCome() {
		return nil, fmt.Errorf("%w: %d dead cards leave too few for %d players and the board", ErrInvalid, len(t.Dead), len(t.Players))
	}
	slices.SortStableFunc(p.seats, func(a, b seat) int { return cmp.Compare(len(a.hands), len(b.hands)) })
	return p, t.findDeal(p)
}

// findDeal looks by backtracking for one way to give every player a hand. After some
// milliseconds it gives up, and leaves the verdict to the count.
func (t Table) findDeal(p *pot) error {
	var held, heldAtDeepest [maxPlayers]cardSet // by player
	steps, deepest := 1<<22, 0
	var find func(seat int, taken cardSet) bool
	find = func(seat int, taken cardSet) bool {
		if seat == len(p.seats) {
			return true
		}
		if seat > deepest {
			deepest, heldAtDeepest = seat, held
		}
		steps -= len(p.seats[seat].hands)
		return steps > 0 && slices.ContainsFunc(p.seats[seat].hands, func(h hand) bool {
			held[p.seats[seat].player] = h.cards
			return h.cards&taken == 0 && find(seat+1, taken|h.cards)
		})
	}
	if find(0, 0) {
		return nil
	}
	stuck := p.seats[deepest]
	p.noDeal = t.leftEmpty(stuck.player, stuck.hands[0].cards, heldAtDeepest[:])
	if steps <= 0 {
		return nil
	}
	return p.noDeal
}

// leftEmpty is the error for a player who can have no hand. It says what blocks one
// of them: the board, a dead card, or what another player holds.
func (t Table) leftEmpty(player int, example cardSet, held []cardSet) error {
	name := func(player int) string {
		return fmt.Sprintf("player %d (%s)", player, input.Quote(t.Players[player].String()))
	}
	var reason string
	for _, card := range slices.Backward(example.cards()) {
		holder := slices.IndexFunc(held, func(hole cardSet) bool { return slices.Contains(hole.cards(), card) })
		switch {
		case slices.Contains(t.Board, card):
			reason = fmt.Sprintf("%v is on the board", card)
		case slices.Contains(t.Dead, card):
			reason = fmt.Sprintf("%v is dead", card)
		case holder >= 0:
			reason = fmt.Sprintf("%v goes to %s", card, name(holder))
		}
	}
	if t.Players[player].Size() > 1 {
		reason = fmt.Sprintf("%v, for one, is out because %s", example, reason)
	}
	return fmt.Errorf("%w: %s has no hand left: %s", ErrInvalid, name(player), reason)
}
