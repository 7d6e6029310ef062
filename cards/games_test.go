package cards_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/refdata"
)

type published struct {
	Poker5, Poker7 map[string]int64
	Shapes         map[string]string  `json:"bridge_shape"`
	PointPercents  []float64          `json:"bridge_hcp_percent_0_to_26"`
	PointCounts    map[int]int64      `json:"bridge_hcp_counts"`
	Splits         map[string]float64 `json:"bridge_splits"`
	OneCard        []float64          `json:"karsten_london_4of60_mull_to_7_down_to_1"`
	Combo          []float64          `json:"karsten_london_combo_8A_8B_20lands_need_A_B_2lands_mull_to_7_down_to_4"`
	Mahjong        map[string]string
}

func tables(t *testing.T) (p published) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(refdata.Read(t, "card-tables.json")), &p))
	return p
}

func float(p *big.Rat) float64 {
	f, _ := p.Float64()
	return f
}

func same[C comparable](c C) C { return c }

var suits = []cards.Suit{cards.Clubs, cards.Diamonds, cards.Hearts, cards.Spades}

func suited(s cards.Suit) func(cards.Card) bool {
	return func(c cards.Card) bool { return c.Suit() == s }
}

func highCardPoints() cards.Stat[cards.Card] {
	return cards.Points(func(c cards.Card) int { return max(int(c.Rank())-10, 0) })
}

// balanced is 4333, 4432 or 5332.
func balanced() cards.Event[cards.Card] {
	atLeast := func(n int) cards.Stat[cards.Card] { return cards.OfAKind(n, cards.Card.Suit) }
	return cards.And(atLeast(2).Exactly(4), atLeast(3).AtLeast(3), atLeast(6).Exactly(0))
}

// pokerHands lists the categories, best first.
func pokerHands() (names []string, holds []cards.Event[cards.Card]) {
	run := cards.LongestRun(1, cards.Card.Rank, cards.Ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, cards.Jack, cards.Queen, cards.King, cards.Ace)
	var suitedRuns []cards.Stat[cards.Card]
	for _, s := range suits {
		suitedRuns = append(suitedRuns, run.Where(suited(s)))
	}
	pairs, trips := cards.OfAKind(2, cards.Card.Rank), cards.OfAKind(3, cards.Card.Rank).AtLeast(1)
	return strings.Fields("straight_flush quads full_house flush straight trips two_pair pair high_card"),
		[]cards.Event[cards.Card]{
			cards.Max(suitedRuns...).AtLeast(5), cards.OfAKind(4, cards.Card.Rank).AtLeast(1), cards.And(trips, pairs.AtLeast(2)),
			cards.OfAKind(5, cards.Card.Suit).AtLeast(1), run.AtLeast(5), trips, pairs.AtLeast(2), pairs.AtLeast(1), cards.And[cards.Card](),
		}
}

func TestPoker(t *testing.T) {
	p := tables(t)
	names, holds := pokerHands()
	for size, want := range map[int]map[string]int64{5: p.Poker5, 7: p.Poker7} {
		got := map[string]int64{}
		for i, name := range names {
			best := cards.And(holds[i], cards.Not(cards.Or(holds[:i]...)))
			got[name] = combin.Must(cards.Standard().Deal(size).Count(ctx, best)).Int64()
		}
		assert.Equal(t, want, got)
	}
}

func TestBridgeTables(t *testing.T) {
	p, hand := tables(t), cards.Standard().Deal(13)
	var lengths []cards.Stat[cards.Card]
	for _, s := range suits {
		lengths = append(lengths, cards.Count(suited(s)))
	}
	joint, counts := combin.Must(hand.Joint(ctx, lengths...)), map[string]int64{}
	for shape := range joint.All() {
		count := joint.Count(shape...).Int64()
		slices.Sort(shape)
		counts[fmt.Sprintf("%d-%d-%d-%d", shape[3], shape[2], shape[1], shape[0])] += count
	}
	require.Len(t, counts, len(p.Shapes))
	for shape, want := range p.Shapes {
		assert.Equal(t, want, strconv.FormatInt(counts[shape], 10), shape)
	}

	points := combin.Must(hand.Dist(ctx, highCardPoints()))
	for k, want := range p.PointPercents {
		assert.InDelta(t, want, 100*float(points.Prob(k)), 0.005)
	}
	for k, want := range p.PointCounts {
		assert.Equal(t, want, points.Count(k).Int64())
	}

	for split, want := range p.Splits {
		a, b := int(split[0]-'0'), int(split[2]-'0')
		deal := cards.NewDeck[bool]().Add(true, a+b).Add(false, 26-a-b).Deal(13, 13)
		assert.InDelta(t, want, float(combin.Must(deal.Prob(ctx, cards.Count(same[bool]).Exactly(a).InAny()))), 0.005, split)
	}
}

func TestMulligans(t *testing.T) {
	p := tables(t)
	check := func(deck cards.Deck[string], keep cards.Event[string], want []float64, within float64) {
		once := combin.Must(deck.Add("other", 60-deck.Size()).Deal(7).Prob(ctx, keep))
		for k, figure := range want {
			assert.InDelta(t, figure, float(combin.Must(combin.BinomialAtLeast(k+1, 1, once))), within)
		}
	}
	check(cards.NewDeck[string]().Add("A", 4), cards.Has("A"), p.OneCard, 0.0005)
	check(cards.NewDeck[string]().Add("A", 8).Add("B", 8).Add("land", 20), cards.Has("A", "B", "land", "land"), p.Combo, 0.00005)
}

// melds holds where the tiles make sets and one pair. Its state is the set of
// readings so far: the runs that began one and two tiles ago, and the pair.
func melds(tiles []int) cards.Event[int] {
	reading := func(older, newer, paired int) uint32 { return 1 << (older*6 + newer*2 + paired) }
	next := func(readings uint32, tile, held int) (after uint32) {
		for r := range 18 {
			older, newer, paired := r/6, r/2%3, r%2
			for pair := 0; pair+paired <= 1 && readings>>r&1 == 1; pair++ {
				spare := held - older - newer - 2*pair // three like runs are three triplets
				if spare >= 0 && (spare%3 == 0 || tile < 27 && tile%9 < 7) {
					after |= reading(newer, spare%3, paired+pair)
				}
			}
		}
		return after
	}
	return cards.Fold(same[int], tiles, reading(0, 0, 0), next, func(readings uint32) int { return int(readings & reading(0, 0, 1)) }).AtLeast(1)
}

func TestMahjong(t *testing.T) {
	want := tables(t).Mahjong
	var wall cards.Deck[int]
	var tiles []int
	for tile := range 34 {
		wall, tiles = wall.Add(tile, 4), append(tiles, tile)
	}
	orphan := func(tile int) bool { return tile >= 27 || tile%9 == 0 || tile%9 == 8 }
	standard, pairs := melds(tiles), cards.OfAKind(2, same[int]).Exactly(7)
	orphans := cards.And(cards.OfAKind(1, same[int]).Where(orphan).Exactly(13), cards.Count(orphan).Exactly(14))
	for name, e := range map[string]cards.Event[int]{
		"total": cards.And[int](), "standard": standard, "seven_pairs": pairs, "overlap": cards.And(standard, pairs),
		"thirteen_orphans": orphans, "winning": cards.Or(standard, pairs, orphans),
	} {
		assert.Equal(t, want[name], combin.Must(wall.Deal(14).Count(ctx, e)).String(), name)
	}
}

func guandan() (deck cards.Deck[int]) {
	for rank := range 13 {
		deck = deck.Add(rank, 8)
	}
	return deck.Add(13, 2).Add(14, 2)
}

func TestKnownAnswers(t *testing.T) {
	notrump := cards.And(highCardPoints().Between(15, 17), balanced())
	assert.Equal(t, "3862151523/79376694950", combin.Must(cards.Standard().Deal(13).Prob(ctx, notrump)).String())

	bombs := cards.OfAKind(4, same[int])
	one := combin.Must(guandan().Deal(27).Dist(ctx, bombs))
	for k, want := range []string{"0.151561", "0.426299", "0.329384"} {
		assert.Equal(t, want, one.Prob(k).FloatString(6))
	}
	if !testing.Short() {
		mean := combin.Must(guandan().Deal(27, 27, 27, 27).Dist(ctx, bombs.SumOver())).Mean()
		assert.Equal(t, "5.483199", mean.FloatString(6))
		assert.Equal(t, mean.String(), new(big.Rat).Mul(one.Mean(), big.NewRat(4, 1)).String())
	}

	assert.Equal(t, "1/2", combin.Must(marked(1, 1030).Deal(515).Prob(ctx, cards.Not(cards.Has(true)))).String())
	assert.Equal(t, "0.211314", combin.Must(marked(29, 19_714).Deal(1643).Prob(ctx, cards.Count(same[bool]).Exactly(1))).FloatString(6))
}

// Counts here are hundreds of limbs wide.
func TestLargeDeckMatchesHypergeometric(t *testing.T) {
	deck := cards.NewDeck[int]().Add(0, 5000).Add(1, 3000).Add(2, 12_000)
	got := combin.Must(deck.Deal(100, 200).Dist(ctx, cards.Sum(cards.Count(cards.Is(0)), cards.Count(cards.Is(1))).Of()))
	want := combin.Must(combin.Hypergeometric(20_000, 8000, 300))
	for k, p := range want.All() {
		require.Equal(t, p.String(), got.Prob(k).String())
	}
}

func TestManyHands(t *testing.T) {
	aces := cards.Count(func(c cards.Card) bool { return c.Rank() == cards.Ace })
	// The other three aces must avoid the first one's hand, and then each other's.
	apart := big.NewRat(50*48*46, 51*50*49)
	assert.Equal(t, apart.String(), combin.Must(cards.Standard().Deal(slices.Repeat([]int{2}, 26)...).Prob(ctx, aces.AtMost(1).InAll())).String())
}

func TestRareConditionIsSampled(t *testing.T) {
	perfect := cards.OfAKind(13, cards.Card.Suit).Exactly(1).InAll()
	sampler, rng, seen := combin.Must(cards.Standard().Deal(13, 13, 13, 13).Given(perfect).Sampler(ctx)), seeded(), map[string]bool{}
	for range 500 {
		hands := sampler.Deal(rng)
		require.True(t, combin.Must(perfect.Eval(hands...)))
		seen[fmt.Sprint(hands)] = true
	}
	assert.Len(t, seen, 24)
}

func TestTwentyOverlappingGroups(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	// Each pair of groups shares a card of its own, which is the worst case.
	const n = 20
	var deck []int
	groups := make([][]int, n)
	for a := range n {
		for b := range a {
			groups[a], groups[b] = append(groups[a], len(deck)), append(groups[b], len(deck))
			deck = append(deck, len(deck))
		}
	}
	formula := combin.Must(cards.NewDeck(deck...).Add(-1, 10).Deal(195).InclusionExclusion(ctx, groups...))
	require.Len(t, formula.Terms(), n)
	for j, term := range formula.Terms() {
		rest := (n - j - 1) * (n - j - 2) / 2
		assert.Equal(t, fmt.Sprintf("C(20,%d)C(%d,%d)", j+1, rest+10, rest+5), term.String())
	}
}
