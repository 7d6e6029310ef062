package poker_test

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
)

// drawPool shuffles the cards of some neighbouring ranks and some suits. Small pools
// make the rare categories common.
func drawPool(t *rapid.T, atLeast int) []cards.Card {
	suits := rapid.IntRange((atLeast+12)/13, 4).Draw(t, "suits")
	ranks := rapid.IntRange((atLeast+suits-1)/suits, 13).Draw(t, "ranks")
	lowest := rapid.IntRange(0, 12).Draw(t, "lowest")
	pool := slices.DeleteFunc(deckWithout(), func(c cards.Card) bool {
		return int(c.Suit()) > suits || (int(c.Rank())+lowest)%13 >= ranks
	})
	return rapid.Permutation(pool).Draw(t, "pool")
}

func TestEvaluateOrdersHandsAsTheBestFiveDo(t *testing.T) {
	type scored struct {
		hand  []cards.Card
		plain []int
		value poker.Value
	}
	rapid.Check(t, func(t *rapid.T) {
		pool := drawPool(t, 7)
		hands := make([]scored, 40)
		for i := range hands {
			hand := rapid.Permutation(pool).Draw(t, "cards")[:min(5+i%5, 7)]
			hands[i] = scored{hand, bestFive(hand), combin.Must(poker.Evaluate(hand))}
			require.Equal(t, hands[i].plain[0], int(hands[i].value.Category()), "%v", hand)
		}
		slices.SortFunc(hands, func(a, b scored) int { return slices.Compare(a.plain, b.plain) })
		for i, b := range hands[1:] {
			a := hands[i]
			require.Equal(t, slices.Compare(a.plain, b.plain), cmp.Compare(a.value, b.value), "%v and %v", a.hand, b.hand)
		}
	})
}

// census counts the hands of each category, and their different values. Renaming suits
// changes no value, so it takes only the hands whose suits are in descending order as
// sets of ranks, and counts each once for every way to rename them.
func census(size int) (hands [9]int, values int) {
	var bySize [8][]int
	for ranks := range 1 << 13 {
		if n := bits.OnesCount(uint(ranks)); n <= size {
			bySize[n] = append(bySize[n], ranks)
		}
	}
	deck, seen := deckWithout(), map[poker.Value]bool{}
	var deal func(hand []cards.Card, suit, previous, repeats, renamings int)
	deal = func(hand []cards.Card, suit, previous, repeats, renamings int) {
		if suit == 4 {
			value := combin.Must(poker.Evaluate(hand))
			hands[value.Category()] += renamings
			seen[value] = true
			return
		}
		for n := range size - len(hand) + 1 {
			if suit == 3 && len(hand)+n < size {
				continue
			}
			for _, ranks := range bySize[n] {
				if ranks > previous {
					break
				}
				longer, same := hand, 1
				for rest := ranks; rest != 0; rest &= rest - 1 {
					longer = append(longer, deck[13*suit+bits.TrailingZeros(uint(rest))])
				}
				if ranks == previous {
					same += repeats
				}
				deal(longer, suit+1, ranks, same, renamings/same)
			}
		}
	}
	deal(make([]cards.Card, 0, size), 0, 1<<13, 0, 24)
	return hands, len(seen)
}

func TestThePublishedCensus(t *testing.T) {
	hands, values := census(5)
	assert.Equal(t, [9]int{1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40}, hands)
	assert.Equal(t, 7462, values)
	if testing.Short() {
		return
	}
	hands, values = census(7)
	assert.Equal(t, [9]int{23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584}, hands)
	assert.Equal(t, 4824, values)
}

func TestOmahaBeforeTheFlop(t *testing.T) {
	if testing.Short() {
		t.Skip("values 130 million hands")
	}
	deal, lead := omaha("AsAhKsKh", "JdTd9c8c")
	d := combin.Must(deal.Dist(t.Context(), lead.Map(func(x int) int { return cmp.Compare(x, 0) })))
	assert.Equal(t, "667649 86 1086008", fmt.Sprint(d.Count(1), d.Count(0), d.Total()))
}

func TestEvaluateAllocatesNothing(t *testing.T) {
	for _, hand := range [][]cards.Card{parse("Ah Kd 7c 7s 2h"), parse("Ah Kh Qh Jh Th 2c 2d")} {
		assert.Zero(t, testing.AllocsPerRun(10, func() { combin.Must(poker.Evaluate(hand)) }))
	}
}

func TestValuesPrintAsPeopleSayThem(t *testing.T) {
	for hand, want := range map[string]string{
		"Ah Jd 8c 4s 2h":       "high card, ace",
		"6h 6d 8c 4s 2h":       "pair of sixes",
		"Kh Kd 5c 5s 2h 2d Ac": "two pair, kings and fives",
		"7h 7d 7c 4s 2h":       "three of a kind, sevens",
		"Ah 2d 3c 4s 5h":       "straight, five high",
		"Ah Kd Qc Js Th":       "straight, ace high",
		"Qh Jh 8h 4h 2h As":    "flush, queen high",
		"2h 2d 2c As Ah":       "full house, twos full of aces",
		"2h 2d 2c As Ah Ad":    "full house, aces full of twos",
		"9h 9d 9c 9s 2h":       "four of a kind, nines",
		"Ah 2h 3h 4h 5h Kh":    "straight flush, five high",
		"Ah Kh Qh Jh Th":       "royal flush",
	} {
		assert.Equal(t, want, combin.Must(poker.Evaluate(parse(hand))).String())
	}
	assert.Equal(t, "Value(0)", poker.Value(0).String())
	assert.Equal(t, "Value(-1)", poker.Value(-1).String())
	assert.Equal(t, "Value(2147483647)", poker.Value(math.MaxInt32).String())
	assert.Equal(t, "Category(9)", poker.Category(9).String())
}

func TestEvaluateRefusesWhatIsNoHand(t *testing.T) {
	for want, hand := range map[string][]cards.Card{
		"not 0":                    nil,
		"not 4":                    parse("Ah Kh Qh Jh"),
		"not 8":                    parse("Ah Kh Qh Jh Th 9h 8h 7h"),
		"Kh is there twice":        parse("Ah Kh Qh Jh Kh"),
		"BigJoker is not one":      parse("Ah Kh Qh Jh BigJoker"),
		"Card(invalid) is not one": make([]cards.Card, 5),
	} {
		_, err := poker.Evaluate(hand)
		require.ErrorIs(t, err, poker.ErrInvalid)
		assert.ErrorContains(t, err, want)
	}
}
