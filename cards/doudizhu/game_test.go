package doudizhu_test

import (
	"context"
	"encoding/json"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

func opening() ddz.Game { return ddz.NewGame(hand("3456677799TJQKAAB"), ddz.Next, hand("22R")) }

// played adds moves such as "33 pass 99".
func played(g ddz.Game, moves string) ddz.Game {
	for move := range strings.FieldsSeq(moves) {
		g = g.Play(hand(move)...)
	}
	return g
}

func TestMovesThatCannotBe(t *testing.T) {
	for moves, cause := range map[string]string{
		"pass":                                 `move 1, by seat "next": a pass on the lead`,
		"3 pass pass pass":                     `move 4, by seat "next": a pass on the lead`,
		"34":                                   "move 1, by seat \"next\": 34 is not a legal play",
		"8 4":                                  `move 2, by seat "previous": the single 4 does not beat the single 8`,
		"8 pass 99":                            `move 3, by seat "me": the pair 99 does not beat the single 8`,
		"33 pass KK":                           `move 3, by seat "me": KK cannot be played: I do not hold it`,
		"77":                                   "move 1, by seat \"next\": 77 cannot be played: it has a fifth 7",
		"7 8 9 T pass pass 7 8":                "move 7, by seat \"next\": 7 cannot be played: it has a fifth 7",
		"3 R":                                  "move 2, by seat \"previous\": R cannot be played: it has a second big joker",
		"33 222":                               "does not beat",
		"333 222":                              "2 with the landlord from the kitty",
		"33344455566":                          "not a legal play",
		"TTTJJJQQQKKK pass pass 333444555":     "move 4, by seat \"next\": 333444555 is 9 cards, and that seat has only 8 left",
		"TTTJJJQQQKKK pass pass 333444":        "move 4, by seat \"next\": 333444 leaves the landlord too few cards to hold the kitty's 22R",
		"TTTJJJQQQKKK pass pass 3334442R pass": "too few cards",
		"TTTJJJQQQKKK3R22 pass pass 8888 pass": "move 5, by seat \"previous\": the game is over",
		"TTTJJJQQQKKK3R22 pass pass 8888 BR 3 4 5": "move 5",
	} {
		g := played(opening(), moves)
		for _, err := range []error{
			g.Err(), errorOf(g.Position()), errorOf(g.Turn()), errorOf(g.Plays()), errorOf(g.BombProb(ctx)), errorOf(g.Sampler(ctx)),
			errorOf(g.Moves()), errorOf(g.Unseen()), errorOf(g.BeatProb(ctx, ddz.Play{})), errorOf(g.MarshalJSON()), g.WithHoldback(nil).Err(),
		} {
			require.ErrorIs(t, err, ddz.ErrInvalid, moves)
			require.ErrorContains(t, err, cause, moves)
		}
	}

	endless := opening()
	for range 100_000 {
		endless = endless.Play(ddz.Three)
	}
	require.ErrorContains(t, endless.Err(), "move 2")
}

func TestGamesThatCannotBe(t *testing.T) {
	mine := hand("3456677799TJQKAAB")
	for cause, g := range map[string]ddz.Game{
		"a zero Game; make one with NewGame": {},
		"a zero Game":                        ddz.Game{}.WithRules(ratel).Play(ddz.Three),
		"17 cards without the kitty, not 0":  ddz.NewGame(nil, ddz.Me, nil),
		"17 cards without the kitty, not 20": ddz.NewGame(append(hand("22R"), mine...), ddz.Me, hand("22R")),
		"the kitty has 3 cards, not 2":       ddz.NewGame(mine, ddz.Me, hand("22")),
		"a fifth 7":                          ddz.NewGame(mine, ddz.Next, hand("772")),
		"Seat(3)":                            ddz.NewGame(mine, 3, hand("22R")),
		"Rank(1) is not a card":              opening().Play(1),
		"holdback: invalid input: nil":       opening().WithHoldback(nil).WithHoldback(big.NewRat(1, 2)).Play(),
		"3/2 is not between":                 opening().WithHoldback(big.NewRat(3, 2)),
	} {
		require.ErrorIs(t, g.Err(), ddz.ErrInvalid, cause)
		require.ErrorContains(t, g.Err(), cause)
	}
	tiny := func(bits uint) *big.Rat {
		return new(big.Rat).SetFrac(big.NewInt(1), new(big.Int).Lsh(big.NewInt(1), bits-1))
	}
	require.ErrorIs(t, opening().WithHoldback(tiny(4097)).Err(), ddz.ErrTooLarge)
	requireStores(t, opening().WithHoldback(new(big.Rat).Sub(big.NewRat(1, 1), tiny(4096))))

	require.ErrorContains(t, errorOf(opening().BeatProb(ctx, ddz.Play{})), "zero Play")
	require.ErrorContains(t, errorOf(opening().BeatProb(ctx, anyPlay("3333BR"))), "both jokers")
	stopped, stop := context.WithCancel(ctx)
	stop()
	require.ErrorIs(t, errorOf(opening().BombProb(stopped)), context.Canceled)
}

func TestBadSeatsAreNamed(t *testing.T) {
	g, aces := opening(), play("AA")
	p := combin.Must(g.Position())
	for cause, seats := range map[string][]ddz.Seat{
		`seat "next" is named twice`: {ddz.Next, ddz.Previous, ddz.Next},
		"there is no Seat(3)":        {3},
		"there is no Seat(-1)":       {ddz.Me, -1},
	} {
		for _, err := range []error{
			errorOf(g.BeatProb(ctx, aces, seats...)), errorOf(g.BombProb(ctx, seats...)),
			errorOf(p.BeatProb(ctx, aces, seats...)), errorOf(p.BombProb(ctx, seats...)),
		} {
			require.ErrorIs(t, err, ddz.ErrInvalid, cause)
			require.ErrorContains(t, err, cause)
		}
		require.ErrorContains(t, errorOf(g.Play().BombProb(ctx, seats...)), "move 1", "the game's own mistake comes first")
	}
}

func TestMyPlays(t *testing.T) {
	plays := func(moves string) (texts []string) {
		for p := range combin.Must(played(opening(), moves).Plays()) {
			texts = append(texts, p.String())
		}
		return texts
	}
	assert.Equal(t, []string{"99", "AA"}, plays("33 88"))
	assert.Equal(t, []string{"99", "AA"}, plays("88"), "if previous passes")
	assert.Empty(t, plays("22 pass"))
	lead := plays("33 pass AA pass pass")
	assert.Len(t, lead, len(slices.Collect(combin.Must(ddz.Plays(hand("3456677799TJQKB"))))))
	assert.Equal(t, lead, plays("33 pass AA"), "if both pass")
}

func TestTheEndOfAGame(t *testing.T) {
	g := played(opening(), "TTTJJJQQQKKK3R22 pass pass")
	_, over := g.Winner()
	assert.False(t, over)
	g = played(g, "8888")
	winner, over := g.Winner()
	assert.True(t, over)
	assert.Equal(t, ddz.Seat(ddz.Next), winner)
	require.ErrorContains(t, errorOf(g.Turn()), "the game is over")
	assert.Empty(t, slices.Collect(combin.Must(g.Plays())))
	assert.Zero(t, combin.Must(g.BombProb(ctx, ddz.Next)).Sign())
}

func TestGamesShareNothing(t *testing.T) {
	mine, kitty, move, holdback := hand("3456677799TJQKAAB"), hand("22R"), hand("8"), big.NewRat(1, 4)
	g := played(ddz.NewGame(mine, ddz.Next, kitty).WithHoldback(holdback).Play(move...), "pass 9")
	before := string(combin.Must(json.Marshal(g)))
	mine[0], kitty[0], move[0] = 0, 0, 0
	holdback.SetInt64(7)
	ten, jack := g.Play(ddz.Ten), g.Play(ddz.Jack)
	assert.JSONEq(t, before, string(combin.Must(json.Marshal(g))))
	assert.Equal(t, "hand 3456677799TJQKAAB, landlord next, kitty 22R: 8 pass 9 T", ten.String())
	assert.Equal(t, "hand 3456677799TJQKAAB, landlord next, kitty 22R: 8 pass 9 J", jack.String())
}

func TestRulesReachEarlierMoves(t *testing.T) {
	g := played(opening(), "333888TT")
	require.Error(t, g.Err())
	require.NoError(t, g.WithRules(ratel).Err())
}
