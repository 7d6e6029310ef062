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
	Shapes        map[string]string  `json:"bridge_shape"`
	PointPercents []float64          `json:"bridge_hcp_percent_0_to_26"`
	Splits        map[string]float64 `json:"bridge_splits"`
	OneCard       []float64          `json:"karsten_london_4of60_mull_to_7_down_to_1"`
	Combo         []float64          `json:"karsten_london_combo_8A_8B_20lands_need_A_B_2lands_mull_to_7_down_to_4"`
	Mahjong       map[string]string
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
		suitedRuns = append(suitedRuns, run.Where(cards.OfSuit(s)))
	}
	pairs, trips := cards.OfAKind(2, cards.Card.Rank), cards.OfAKind(3, cards.Card.Rank).AtLeast(1)
	return strings.Fields("straight_flush quads full_house flush straight trips two_pair pair high_card"),
		[]cards.Event[cards.Card]{
			cards.Max(suitedRuns...).AtLeast(5), cards.OfAKind(4, cards.Card.Rank).AtLeast(1), cards.And(trips, pairs.AtLeast(2)),
			cards.OfAKind(5, cards.Card.Suit).AtLeast(1), run.AtLeast(5), trips, pairs.AtLeast(2), pairs.AtLeast(1), cards.And[cards.Card](),
		}
}

// pokerCounts counts the hands of each category, by the best five of their cards.
func pokerCounts(size int) map[string]int64 {
	names, holds := pokerHands()
	counts := map[string]int64{}
	for i, name := range names {
		best := cards.And(holds[i], cards.Not(cards.Or(holds[:i]...)))
		counts[name] = combin.Must(cards.Standard().Deal(size).Count(ctx, best)).Int64()
	}
	return counts
}

func TestPoker(t *testing.T) {
	assert.Equal(t, map[string]int64{
		"straight_flush": 40, "quads": 624, "full_house": 3744, "flush": 5108, "straight": 10_200,
		"trips": 54_912, "two_pair": 123_552, "pair": 1_098_240, "high_card": 1_302_540,
	}, pokerCounts(5))
	assert.Equal(t, map[string]int64{
		"straight_flush": 41_584, "quads": 224_848, "full_house": 3_473_184, "flush": 4_047_644, "straight": 6_180_020,
		"trips": 6_461_620, "two_pair": 31_433_400, "pair": 58_627_800, "high_card": 23_294_460,
	}, pokerCounts(7))
}

// shapeCounts counts the bridge hands of each shape, such as "4-4-3-2".
func shapeCounts() map[string]int64 {
	var lengths []cards.Stat[cards.Card]
	for _, s := range suits {
		lengths = append(lengths, cards.Count(cards.OfSuit(s)))
	}
	joint, counts := combin.Must(cards.Standard().Deal(13).Joint(ctx, lengths...)), map[string]int64{}
	for shape := range joint.All() {
		count := combin.Must(joint.Count(shape...)).Int64()
		slices.Sort(shape)
		counts[fmt.Sprintf("%d-%d-%d-%d", shape[3], shape[2], shape[1], shape[0])] += count
	}
	return counts
}

// splitProb is the chance that the defenders' cards of a suit lie as in "3-2", either way round.
func splitProb(split string) float64 {
	a, b := int(split[0]-'0'), int(split[2]-'0')
	deal := cards.NewDeck[bool]().Add(true, a+b).Add(false, 26-a-b).Deal(13, 13)
	return float(combin.Must(deal.Prob(ctx, cards.Count(cards.Is(true)).Exactly(a).InAny(cards.AllHands))))
}

func TestBridge(t *testing.T) {
	shapes := shapeCounts()
	assert.Len(t, shapes, 39)
	for shape, want := range map[string]int64{
		"4-4-3-2": 136_852_887_600, "5-3-3-2": 98_534_079_072, "5-4-3-1": 82_111_732_560, "5-4-2-2": 67_182_326_640,
		"4-3-3-3": 66_905_856_160, "6-3-2-2": 35_830_574_208, "4-4-4-1": 19_007_345_500, "7-6-0-0": 35_335_872, "13-0-0-0": 4,
	} {
		assert.Equal(t, want, shapes[shape], shape)
	}

	points := combin.Must(cards.Standard().Deal(13).Dist(ctx, highCardPoints()))
	assert.Equal(t, "635013559600", points.Total().String())
	assert.Equal(t, "2310789600", points.Count(0).String())
	assert.Equal(t, "4", points.Count(37).String())
	for k, want := range map[int]string{5: "5.19%", 10: "9.41%", 12: "8.03%", 15: "4.42%", 20: "0.64%"} {
		assert.Equal(t, want, combin.Percent(points.Prob(k), 2), k)
	}

	for split, want := range map[string]float64{"1-1": 0.52, "2-1": 0.78, "2-2": 0.41, "3-1": 0.50, "3-2": 0.68, "4-1": 0.28, "3-3": 0.36, "4-2": 0.48} {
		assert.InDelta(t, want, splitProb(split), 0.005, split)
	}
}

func TestWholeBridgeTables(t *testing.T) {
	p, shapes := tables(t), shapeCounts()
	require.Len(t, shapes, len(p.Shapes))
	for shape, want := range p.Shapes {
		assert.Equal(t, want, strconv.FormatInt(shapes[shape], 10), shape)
	}

	points := combin.Must(cards.Standard().Deal(13).Dist(ctx, highCardPoints()))
	require.NotEmpty(t, p.PointPercents)
	for k, want := range p.PointPercents {
		assert.InDelta(t, want, 100*float(points.Prob(k)), 0.005)
	}

	require.NotEmpty(t, p.Splits)
	for split, want := range p.Splits {
		assert.InDelta(t, want, splitProb(split), 0.005, split)
	}
}

func TestMulligans(t *testing.T) {
	p := tables(t)
	check := func(deck cards.Deck[string], keep cards.Event[string], want []float64, within float64) {
		require.NotEmpty(t, want)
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
	orphans := cards.And(cards.OfAKind(1, same[int]).Where(cards.That(orphan)).Exactly(13), cards.Count(cards.That(orphan)).Exactly(14))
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
		mean := combin.Must(guandan().Deal(27, 27, 27, 27).Dist(ctx, bombs.SumOver(cards.AllHands))).Mean()
		assert.Equal(t, "5.483199", mean.FloatString(6))
		assert.Equal(t, mean.String(), new(big.Rat).Mul(one.Mean(), big.NewRat(4, 1)).String())
	}

	assert.Equal(t, "1/2", combin.Must(marked(1, 1030).Deal(515).Prob(ctx, cards.Not(cards.Has(true)))).String())
	assert.Equal(t, "0.211314", combin.Must(marked(29, 19_714).Deal(1643).Prob(ctx, cards.Count(cards.Is(true)).Exactly(1))).FloatString(6))
}

// Counts here are hundreds of limbs wide.
func TestLargeDeckMatchesHypergeometric(t *testing.T) {
	deck := cards.NewDeck[int]().Add(0, 5000).Add(1, 3000).Add(2, 12_000)
	got := combin.Must(deck.Deal(100, 200).Dist(ctx, cards.Sum(cards.Count(cards.Is(0)), cards.Count(cards.Is(1))).Of(cards.AllHands)))
	want := combin.Must(combin.Hypergeometric(20_000, 8000, 300))
	for k, p := range want.All() {
		require.Equal(t, p.String(), got.Prob(k).String())
	}
}

func TestManyHands(t *testing.T) {
	aces := cards.Count(cards.OfRank(cards.Ace))
	// The other three aces must avoid the first one's hand, and then each other's.
	apart := big.NewRat(50*48*46, 51*50*49)
	assert.Equal(t, apart.String(), combin.Must(cards.Standard().Deal(slices.Repeat([]int{2}, 26)...).Prob(ctx, aces.AtMost(1).InAll(cards.AllHands))).String())
}

func TestRareConditionIsSampled(t *testing.T) {
	perfect := cards.OfAKind(13, cards.Card.Suit).Exactly(1).InAll(cards.AllHands)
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
