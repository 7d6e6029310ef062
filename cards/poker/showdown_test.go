package poker_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
)

// table gives t to the package, with its suits renamed.
func (t plainTable) table(suits ...cards.Suit) poker.Table {
	rename := func(hand []cards.Card) []cards.Card {
		renamed := slices.Clone(hand)
		for i, c := range hand {
			if suits != nil {
				renamed[i] = combin.Must(cards.NewCard(c.Rank(), suits[c.Suit()-cards.Clubs]))
			}
		}
		return renamed
	}
	result := poker.Table{Board: rename(t.board), Dead: rename(t.dead)}
	for _, holdings := range t.players {
		var words []string
		for _, h := range holdings {
			words = append(words, fmt.Sprint(rename(h.cards[:]), ":", h.weight))
		}
		result.Players = append(result.Players, combin.Must(poker.ParseRange(strings.Join(words, ","))))
	}
	return result
}

// drawTable keeps the plain loop short by making most of the deck dead before the flop.
// The package counts such a table as it does any other.
func drawTable(t *rapid.T, boardSize int) plainTable {
	players := rapid.OneOf(rapid.IntRange(2, 3), rapid.IntRange(2, 10)).Draw(t, "players")
	needed := 2*players + 5
	live := drawPool(t, needed+2)
	if boardSize == 0 {
		live = live[:min(len(live), needed+7)]
	}
	table := plainTable{board: live[:boardSize], dead: deckWithout(live...)}
	weights := rapid.SampledFrom([][]string{{"1"}, {"1", "0.5", "0.25"}, {"3", "0.001", "0.1234567890123456789012345"}}).Draw(t, "weights")
	most := map[int]int{2: 12, 3: 5, 4: 3}[players]
	for player := range players {
		// One hand each is apart from the others', so that most tables have a deal.
		hands := [][2]cards.Card{[2]cards.Card(live[boardSize+2*player:])}
		for range rapid.IntRange(0, max(most, 1)).Draw(t, "more hands") {
			hands = append(hands, [2]cards.Card(rapid.SliceOfNDistinct(rapid.SampledFrom(live), 2, 2, rapid.ID).Draw(t, "hand")))
		}
		if len(hands) > 1 && rapid.IntRange(0, 4).Draw(t, "crowding") == 4 {
			hands = hands[1:]
		}
		var holdings []holding
		for i, hand := range hands {
			if !slices.Contains(hands[:i], hand) && !slices.Contains(hands[:i], [2]cards.Card{hand[1], hand[0]}) {
				holdings = append(holdings, holding{hand, rapid.SampledFrom(weights).Draw(t, "weight")})
			}
		}
		table.players = append(table.players, holdings)
	}
	return table
}

func TestShowdownAgreesWithALoopOverEveryDeal(t *testing.T) {
	ctx := t.Context()
	for _, boardSize := range []int{0, 3, 4, 5} {
		t.Run(fmt.Sprint("a board of ", boardSize), rapid.MakeCheck(func(t *rapid.T) {
			plain := drawTable(t, boardSize)
			deals, want := plain.showdown()
			got, err := plain.table().Showdown(ctx)
			if deals == 0 {
				require.ErrorIs(t, err, poker.ErrInvalid)
				return
			}
			require.NoError(t, err)
			require.Equal(t, fmt.Sprint(deals, want), fmt.Sprint(got.Deals(), got.Shares()))

			sum := new(big.Rat)
			for _, share := range got.Shares() {
				sum.Add(sum, share.Equity)
			}
			require.Equal(t, "1", sum.RatString())

			suits := rapid.Permutation([]cards.Suit{cards.Clubs, cards.Diamonds, cards.Hearts, cards.Spades}).Draw(t, "suits")
			renamed := combin.Must(plain.table(suits...).Showdown(ctx))
			require.Equal(t, fmt.Sprint(deals, want), fmt.Sprint(renamed.Deals(), renamed.Shares()))
		}))
	}
}

// Suits with the same dead ranks share their counts, which random dead cards seldom allow.
func TestSuitsAlikeAgreeWithALoopOverEveryDeal(t *testing.T) {
	plain := plainTable{players: [][]holding{
		{{[2]cards.Card(parse("Ah5h")), "1"}, {[2]cards.Card(parse("As5s")), "0.3"}, {[2]cards.Card(parse("Ad5h")), "2"}},
		{{[2]cards.Card(parse("4h4d")), "0.5"}, {[2]cards.Card(parse("6s5c")), "1"}, {[2]cards.Card(parse("7h6h")), "1"}},
		{{[2]cards.Card(parse("AcKh")), "1"}},
	}}
	plain.dead = slices.DeleteFunc(deckWithout(), func(c cards.Card) bool { return c.Rank() < cards.Eight || c.Rank() > cards.Queen })
	deals, want := plain.showdown()
	got := combin.Must(plain.table().Showdown(t.Context()))
	assert.Equal(t, fmt.Sprint(deals, want), fmt.Sprint(got.Deals(), got.Shares()))
}

// These counts of deals are OMPEval's, by the set of winners as bits.
func TestKnownShowdowns(t *testing.T) {
	for _, c := range []struct {
		table poker.Table
		deals map[int]int64
	}{
		{table("", "AhKh", "QsQd"), map[int]int64{1: 787966, 2: 917606, 3: 6732}},
		{table("", "AhKh", "random"), map[int]int64{1: 1389004215, 2: 673957209, 3: 34610976}},
		{table("", "AK", "QQ"), map[int]int64{1: 71886264, 2: 91796496, 3: 698424}},
		{table("", "QQ+,AKs", "TT+,AQs+,AKo"), map[int]int64{1: 851378184, 2: 484164072, 3: 92519280}},
		{table("", "QQ+,AK", wide), map[int]int64{1: 6599779284, 2: 3117303884, 3: 382085824}},
		{table("2h7hJc", "QQ+,AK", "99,TT,JJ"), map[int]int64{1: 251187, 2: 253713}},
		{table("", "AhKh", "QsQd", "AcKc"), map[int]int64{1: 96209, 2: 784700, 4: 96209, 5: 389144, 7: 4492}},
		{table("", "AK", "QQ", "JJ+"), map[int]int64{1: 483382572, 2: 502260120, 4: 654723216, 5: 3898944, 6: 59448096, 7: 6988044}},
	} {
		s := combin.Must(c.table.Showdown(t.Context()))
		for player, share := range s.Shares() {
			var all, ties int64
			for winners, n := range c.deals {
				all += n
				if winners>>player&1 == 1 && winners != 1<<player {
					ties += n
				}
			}
			assert.Equal(t, fmt.Sprint(all, big.NewRat(c.deals[1<<player], all), big.NewRat(ties, all)),
				fmt.Sprint(s.Deals(), share.Win, share.Tie), "%v", c.table)
		}
	}
	s := combin.Must(table("2h7hJc", "QQ+,AK:0.5", "99,TT,JJ").Showdown(t.Context()))
	assert.Equal(t, fmt.Sprint(504900, big.NewRat(2*196074+55113, 2*267300+237600)), fmt.Sprint(s.Deals(), s.Shares()[0].Win))
}

func TestTenPlayersSplitABoardThatPlays(t *testing.T) {
	s := combin.Must(table("AhKhQhJhTh", strings.Fields("22 33 44 55 66 77 88 99 AK QJ")...).Showdown(t.Context()))
	assert.Equal(t, "136048896", s.Deals().String())
	for _, share := range s.Shares() {
		assert.Equal(t, "{0/1 1/1 1/10}", fmt.Sprint(share))
	}
}

func TestAnyNumberOfCoresGivesTheSameAnswer(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, table := range []poker.Table{table("", "AK", "QJ", "T9"), table("", "AK,55", "QJ", "T9"), table("2h7hJc", wide, "QQ+,AK:0.5")} {
		var answers []string
		for _, cores := range []int{1, 2, 7} {
			runtime.GOMAXPROCS(cores)
			s := combin.Must(table.Showdown(t.Context()))
			answers = append(answers, fmt.Sprint(s.Deals(), s.Shares()))
		}
		assert.Len(t, slices.Compact(answers), 1)
	}
}

func TestAShowdownSharesNothingWithItsCaller(t *testing.T) {
	given := table("2h7hJc", "random", "AK:0.5,QQ")
	s := combin.Must(given.Showdown(t.Context()))
	assert.Equal(t, table("2h7hJc", "random", "AK:0.5,QQ"), given)
	before := fmt.Sprint(s, s.Deals(), s.Shares())
	clear(given.Players)
	s.Deals().SetInt64(0)
	s.Shares()[0].Win.SetInt64(0)
	assert.Equal(t, before, fmt.Sprint(s, s.Deals(), s.Shares()))

	assert.Zero(t, poker.Showdown{}.Deals().Sign())
	assert.Empty(t, poker.Showdown{}.Shares())
}

func TestImpossibleTables(t *testing.T) {
	withDead := func(t poker.Table, dead ...cards.Card) poker.Table {
		t.Dead = dead
		return t
	}
	randoms := slices.Repeat([]string{"random"}, 11)
	for want, table := range map[string]poker.Table{
		"2 to 10 players, not 0":                                                   {},
		"2 to 10 players, not 1":                                                   table("", "AA"),
		"2 to 10 players, not 11":                                                  table("", randoms...),
		"0, 3, 4 or 5 cards, not 2":                                                table("2h3h", "AA", "KK"),
		"0, 3, 4 or 5 cards, not 6":                                                table("2h3h4h5h6h7h", "AA", "KK"),
		"board, 2h is there twice":                                                 table("2h3h2h", "AA", "KK"),
		"board, SmallJoker is not":                                                 table("2h 3h SmallJoker", "AA", "KK"),
		"dead cards, 3h is there twice":                                            withDead(table("2h3h4h", "AA", "KK"), parse("3h")...),
		"dead cards, Card(invalid) is not":                                         withDead(table("", "AA", "KK"), cards.Card{}),
		"44 dead cards leave too few":                                              withDead(table("", "random", "random"), deckWithout()[:44]...),
		"player 1: invalid input: a zero Range":                                    {Players: append(table("", "AA").Players, poker.Range{})},
		`player 1 ("AhKh") has no hand left: Kh is on`:                             table("Kh2c3c", "QQ", "AhKh"),
		`player 0 ("AhKh") has no hand left: Ah is dead`:                           withDead(table("", "AhKh", "QQ"), parse("Ah")...),
		`player 0 ("AA") has no hand left: AdAc, for one, is out because Ad is on`: table("AhAdAs", "AA", "KK"),
		`player 9 ("AhQh") has no hand left: Ah goes to player 0 ("AhKh")`:         table("", slices.Concat([]string{"AhKh"}, randoms[:8], []string{"AhQh"})...),
		`player 2 ("AA") has no hand left`:                                         table("", append([]string{"AA", "AA", "AA"}, randoms[:7]...)...),
	} {
		_, err := table.Showdown(t.Context())
		require.ErrorIs(t, err, poker.ErrInvalid, want)
		require.ErrorContains(t, err, want)
		_, err = table.Sampler(t.Context())
		require.ErrorContains(t, err, want)
	}
}

// The search for a first deal gives up on both of these, and the count decides.
func TestTablesThatAreHardToSeat(t *testing.T) {
	_, err := table("", "A2+", "A2+", "A2+", "A2+", "A2+", "random").Showdown(t.Context())
	require.ErrorIs(t, err, poker.ErrInvalid)
	require.ErrorContains(t, err, `player 4 ("A2+") has no hand left`)

	// Only the first player's last hand leaves an ace for each of the last four.
	s := combin.Must(table("KhKd9c9d2s", "AcKc,QsJs", "33", "44", "55", "66", "AQ", "AJ", "AT", "A8").Showdown(t.Context()))
	assert.Equal(t, int64(6*6*6*6*24*3*3*4*4), s.Deals().Int64())
}

func TestASamplerDrawsEachDealAsOftenAsItsWeightSays(t *testing.T) {
	pot := table("7h2hJc", "AA:0.2, AhKh:1.5, 77", "AKs, AQs", "JJ+")
	pot.Dead = parse("Ks 3h")
	sampler, rng := combin.Must(pot.Sampler(t.Context())), rand.New(rand.NewPCG(1, 2))
	const draws = 20_000
	wins := make([]float64, 3)
	for range draws {
		hands := sampler.Deal(rng)
		require.Equal(t, pot.Board, hands[3][:3])
		distinct := map[cards.Card]bool{}
		for _, card := range append(slices.Concat(hands...), pot.Dead...) {
			distinct[card] = true
		}
		require.Len(t, distinct, 3*2+5+2)
		if best := winners(hands[:3], hands[3]); len(best) == 1 {
			wins[best[0]]++
		}
	}
	for player, share := range combin.Must(pot.Showdown(t.Context())).Shares() {
		want, _ := share.Win.Float64()
		assert.InDelta(t, want, wins[player]/draws, 0.012)
	}
	assert.Len(t, sampler.Deal(nil), 4)
}
