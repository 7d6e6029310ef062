package release_test

import (
	"encoding/json"
	"math/big"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

// stored has a sample of each form that a user may have saved.
type stored struct {
	Dist, EmptyDist combin.Dist
	Cards           []cards.Card
	Ranks           []cards.Rank
	Suits           []cards.Suit
	DeckList        cards.DeckList
	DouDizhuRanks   []doudizhu.Rank
	DouDizhuHand    string
	Plays           []doudizhu.Play
	Position        doudizhu.Position
	Puzzles         []point24.Puzzle
	PuzzleText      string
	Expr            point24.Expr
}

// A released sample is never edited: a new form gets a new file.
func TestVersion1Opens(t *testing.T) {
	data := combin.Must(os.ReadFile("testdata/version1.json"))
	var s stored
	require.NoError(t, json.Unmarshal(data, &s))

	assert.Equal(t, new(big.Int).Lsh(big.NewInt(1), 70), s.Dist.Count(3))
	assert.Equal(t, big.NewInt(5), s.Dist.Count(-1))
	assert.Zero(t, s.EmptyDist.Total().Sign())

	assert.Equal(t, []cards.Card{
		combin.Must(cards.NewCard(cards.Ace, cards.Hearts)), combin.Must(cards.NewCard(cards.Ten, cards.Spades)),
		combin.Must(cards.NewCard(cards.SmallJoker, 0)), combin.Must(cards.NewCard(cards.BigJoker, 0)),
	}, s.Cards)
	assert.Equal(t, []cards.Rank{cards.Two, cards.Ten, cards.Ace, cards.BigJoker}, s.Ranks)
	assert.Equal(t, []cards.Suit{cards.Clubs, cards.Diamonds, cards.Hearts, cards.Spades}, s.Suits)
	assert.Equal(t, "[4×Fire // Ice 20×Mountain]", s.DeckList.Main().String())
	assert.Equal(t, "[2×Duress]", s.DeckList.Sideboard().String())
	assert.Equal(t, "[1×Krenko]", s.DeckList.Commander().String())

	ranks := []doudizhu.Rank{doudizhu.Three, doudizhu.Ten, doudizhu.Two, doudizhu.SmallJoker, doudizhu.BigJoker}
	assert.Equal(t, ranks, s.DouDizhuRanks)
	assert.Equal(t, ranks, combin.Must(doudizhu.ParseHand(s.DouDizhuHand)))
	assert.Equal(t, doudizhu.JokerBomb, s.Plays[0].Kind())
	assert.Equal(t, slices.Repeat([]doudizhu.Rank{doudizhu.Ten}, 3), s.Plays[1].Ranks())
	assert.Equal(t, doudizhu.Position{Hand: ranks[:1], Played: ranks[1:3], NextSize: 2, PreviousSize: 5, Landlord: doudizhu.Next, Kitty: ranks[4:]}, s.Position)

	countdown := point24.Countdown(952, []int{25, 50, 75, 100, 3, 6})
	assert.Equal(t, []point24.Puzzle{point24.New(3, 3, 8, 8), countdown, point24.New(-1).WithRules(point24.Rules{NonNegativeSteps: true})}, s.Puzzles)
	assert.Equal(t, countdown, combin.Must(point24.ParsePuzzle(s.PuzzleText)))
	assert.Equal(t, []int{8, -3, 8, 3}, s.Expr.Numbers())
	assert.Equal(t, "-24/17", combin.Must(s.Expr.Value()).RatString())

	// Version 1 is also what is written today.
	s.DouDizhuHand, s.PuzzleText = doudizhu.FormatHand(ranks), countdown.String()
	assert.JSONEq(t, string(data), string(combin.Must(json.Marshal(s))))
}
