package doudizhu_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/refdata"
)

// A record is a game with all its cards shown. Its players are numbered from the landlord.
type record struct {
	rules ddz.Rules
	hands [3][]ddz.Rank // the landlord's has the kitty
	kitty []ddz.Rank
	moves [][]ddz.Rank
}

// seatOf returns a player's seat, as another sees it.
func seatOf(player, viewer int) ddz.Seat { return ddz.Seat((player - viewer + 3) % 3) }

// seenBy returns the game as one player has seen it.
func (r record) seenBy(viewer int) ddz.Game {
	mine := r.hands[viewer]
	if viewer == 0 {
		mine = without(mine, r.kitty...)
	}
	g := ddz.NewGame(mine, seatOf(0, viewer), r.kitty).WithRules(r.rules)
	for _, move := range r.moves {
		g = g.Play(move...)
	}
	return g
}

func (r record) after(moves int) record {
	r.moves = r.moves[:moves]
	return r
}

// held returns a player's cards after the last move.
func (r record) held(player int) []ddz.Rank {
	ranks := r.hands[player]
	for i := player; i < len(r.moves); i += 3 {
		ranks = without(ranks, r.moves[i]...)
	}
	return ranks
}

// toBeat returns the play that stands after the last move, if one does, and its player.
func (r record) toBeat() (p ddz.Play, player int) {
	for i := len(r.moves) - 1; i >= max(0, len(r.moves)-2); i-- {
		if len(r.moves[i]) > 0 {
			return combin.Must(r.rules.NewPlay(r.moves[i])), i % 3
		}
	}
	return ddz.Play{}, len(r.moves) % 3
}

// codes is a list of cards in DouZero's codes.
type codes []ddz.Rank

func (c *codes) UnmarshalJSON(data []byte) (err error) {
	*c, err = ddz.DouZero.ParseHand(string(data))
	return err
}

func recordedGames(tb testing.TB) (records []record) {
	tb.Helper()
	for line := range strings.Lines(refdata.Read(tb, "douzero-games.jsonl")) {
		var game struct {
			Landlord, Next, Previous, Kitty codes
			Moves                           []codes
		}
		require.NoError(tb, json.Unmarshal([]byte(line), &game))
		r := record{rules: douZero, hands: [3][]ddz.Rank{game.Landlord, game.Next, game.Previous}, kitty: game.Kitty}
		for _, move := range game.Moves {
			r.moves = append(r.moves, move)
		}
		records = append(records, r)
	}
	require.Len(tb, records, 40)
	return records
}

// requireReplays checks what one player's Game says against the cards shown.
func requireReplays(t require.TestingT, r record, viewer int) {
	g := r.after(0).seenBy(viewer)
	for moves, move := range r.moves {
		now := r.after(moves)
		position, err := g.Position()
		require.NoError(t, err)
		require.NoError(t, errorOf(position.Deal()))
		require.Equal(t, slices.Sorted(slices.Values(now.held(viewer))), position.Hand)
		require.Equal(t, r.rules, position.Rules)
		hidden := slices.Concat(now.held((viewer+1)%3), now.held((viewer+2)%3))
		require.Equal(t, slices.Sorted(slices.Values(hidden)), combin.Must(g.Unseen()))
		require.Len(t, now.held((viewer+1)%3), position.NextSize)
		require.Len(t, now.held((viewer+2)%3), position.PreviousSize)
		require.Equal(t, seatOf(moves%3, viewer), combin.Must(g.Turn()))

		want, player := now.toBeat()
		got, seat, err := g.ToBeat()
		require.NoError(t, err)
		require.Equal(t, want, got)
		require.Equal(t, seatOf(player, viewer), seat)
		if moves%3 == viewer && len(move) > 0 {
			made := combin.Must(r.rules.NewPlay(move))
			require.True(t, slices.Contains(slices.Collect(combin.Must(g.Plays())), made))
		}
		g = g.Play(move...)
	}
	require.Equal(t, r.rules, g.Rules())
	listed := combin.Must(g.Moves())
	require.Len(t, listed, len(r.moves))
	for i, move := range r.moves {
		var want ddz.Play
		if len(move) > 0 {
			want = combin.Must(r.rules.NewPlay(move))
		}
		require.Equal(t, want, listed[i])
	}
	winner, over := g.Winner()
	require.True(t, over)
	require.Equal(t, seatOf((len(r.moves)-1)%3, viewer), winner)
}

func TestRecordedGamesReplay(t *testing.T) {
	refusedByRLCard := 0
	for _, r := range recordedGames(t) {
		for viewer := range 3 {
			requireReplays(t, r, viewer)
		}
		if r.seenBy(0).WithRules(rlcard).Err() != nil {
			refusedByRLCard++
		}
	}
	require.Equal(t, 10, refusedByRLCard, "the games with both jokers as kickers")
}
