package promises_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/cards/poker"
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

func TestStoredDeckListWithExactNamesOpens(t *testing.T) {
	var list cards.DeckList
	require.NoError(t, list.UnmarshalText(combin.Must(os.ReadFile("testdata/decklist-exact.txt"))))
	assert.Equal(t, "[1×Unown [A] 4×Eevee]", list.Main().String())
}

// Earlier releases wrote these with no line to say that their names are exact.
func TestOlderStoredDeckListsOpenAsTheyStand(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "[]",
		"Deck\n4 Eevee SIT 11\n":          "[4×Eevee SIT 11]",
		"Deck\n20 Mountain\n4 mountain\n": "[20×Mountain 4×mountain]",
		"Deck\n4 - Opt\n1 [XLN:65] Opt\n": "[4×- Opt 1×[XLN:65] Opt]",
	} {
		var list cards.DeckList
		require.NoError(t, list.UnmarshalText([]byte(text)))
		assert.Equal(t, want, list.Main().String())
		require.ErrorContains(t, errorOf(cards.ReadDeckList(strings.NewReader(text))), "UnmarshalText")
		assert.Equal(t, want, combin.Must(cards.ReadDeckList(strings.NewReader(list.String()))).Main().String())
	}
}

func TestUnmarshalTextStillReadsAnExport(t *testing.T) {
	for _, text := range []string{"Deck\n4 Opt (XLN) 65\n", "4x Opt"} {
		var list cards.DeckList
		require.NoError(t, list.UnmarshalText([]byte(text)))
		assert.Equal(t, "[4×Opt]", list.Main().String())
	}
}

// Passcodes gain a count when they are stored, so no list grows more than this one.
func TestAStoredDeckListAtTheLimitOpens(t *testing.T) {
	skipUnlessLimits(t)
	ydk := []byte("#main\n")
	for code := 0; len(ydk) <= 4<<20-len("999999\n"); code++ {
		ydk = fmt.Appendln(ydk, code)
	}
	list := combin.Must(cards.ReadDeckList(bytes.NewReader(ydk)))
	text := list.String()
	require.Greater(t, len(text), 5<<20)
	assert.Equal(t, list.Main().Size(), combin.Must(cards.ReadDeckList(strings.NewReader(text))).Main().Size())

	var opened cards.DeckList
	older := strings.TrimPrefix(text, "// Exact names\n")
	older += strings.Repeat("\n", 8<<20-len(older))
	require.NoError(t, opened.UnmarshalText([]byte(older)))
	assert.Equal(t, list.Main().Size(), opened.Main().Size())
	require.ErrorIs(t, opened.UnmarshalText([]byte(older+"\n")), cards.ErrTooLarge)
}

func TestTheLongestRangeReadsBack(t *testing.T) {
	var deck []cards.Card
	var text strings.Builder
	for card := range cards.Standard().All() {
		for _, other := range deck {
			fmt.Fprintf(&text, "%v%v:0.%099d1 ", card, other, text.Len())
		}
		deck = append(deck, card)
	}
	longest := combin.Must(poker.ParseRange(text.String()))
	assert.Equal(t, longest, combin.Must(poker.ParseRange(longest.String())))
}

func TestStoredOperatorsAndOrderOpen(t *testing.T) {
	data := combin.Must(os.ReadFile("testdata/point24-rules.json"))
	var s struct {
		Puzzles []point24.Puzzle
		Texts   []string
		Expr    point24.Expr
	}
	require.NoError(t, json.Unmarshal(data, &s))
	require.Equal(t, []point24.Puzzle{
		point24.New(1, 2, 5).WithRules(point24.Rules{Without: point24.Add | point24.Subtract, Power: true}),
		point24.New(3, 1, 2).WithTarget(33).WithRules(point24.Rules{Without: point24.Multiply | point24.Divide, Join: true, InOrder: true}),
	}, s.Puzzles)
	for i, text := range s.Texts {
		assert.Equal(t, s.Puzzles[i], combin.Must(point24.ParsePuzzle(text)))
		assert.Equal(t, text, s.Puzzles[i].String())
	}
	assert.Equal(t, "-510", combin.Must(s.Expr.Value()).RatString())
	assert.JSONEq(t, string(data), string(combin.Must(json.Marshal(s))))
}

func sampleGame() doudizhu.Game {
	ranks := func(text string) []doudizhu.Rank { return combin.Must(doudizhu.ParseHand(text)) }
	return doudizhu.NewGame(ranks("3456677799TJQKAAB"), doudizhu.Next, ranks("48R")).
		WithRules(doudizhu.DouZero.Rules()).WithHoldback(big.NewRat(1, 4)).
		Play(ranks("33")...).Play(ranks("55")...).Play(ranks("AA")...).Play().Play().Play(doudizhu.Three)
}

// A released sample is never edited: a new form gets a new file.
func TestGameVersion1Opens(t *testing.T) {
	data := combin.Must(os.ReadFile("testdata/doudizhu-game1.json"))
	var g doudizhu.Game
	require.NoError(t, json.Unmarshal(data, &g))
	assert.Equal(t, sampleGame(), g)

	// Version 1 is also what is written today.
	assert.JSONEq(t, string(data), string(combin.Must(json.Marshal(sampleGame()))))
}

// A Position with no Rules, as they were first stored, is in version1.json.
func TestPositionWithRulesOpens(t *testing.T) {
	data, want := combin.Must(os.ReadFile("testdata/doudizhu-position-rules.json")), combin.Must(sampleGame().Position())
	var p doudizhu.Position
	require.NoError(t, json.Unmarshal(data, &p))
	assert.Equal(t, want, p)
	assert.Equal(t, doudizhu.DouZero.Rules(), p.Rules)
	assert.JSONEq(t, string(data), string(combin.Must(json.Marshal(want))))
}
