package listing

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/internal/fault"
)

func TestOdometer(t *testing.T) {
	for _, test := range []struct {
		copies  []int
		size    int
		replace bool
		want    string
	}{
		{[]int{2, 1, 1}, 3, false, "[0 0][1 2] [0 1][2]"},
		{[]int{2, 0, 5}, 1, false, "[][0 2]"},
		{[]int{1, 0, 9}, 3, false, "[0 2][2] [2 2][2]"},
		{[]int{1, 2}, 3, false, "[0 1][1]"},
		{[]int{1, 0, 1}, 3, true, "[0 0][0 2] [0 2][2] [2 2][2]"},
	} {
		var o odometer
		var batches []string
		hand := make([]int, test.size)
		for more := o.start(hand, test.copies, test.replace, et.Meter()); more; more = o.next(hand) {
			batches = append(batches, fmt.Sprintf("%v%v", hand[:test.size-1], o.last()))
		}
		assert.Equal(t, test.want, strings.Join(batches, " "))
	}
}

func TestListingMatchesBruteForceAndItsEstimate(t *testing.T) {
	for name, q := range et.Questions(150) {
		want := map[string]int64{}
		for deal, weight := range et.Deals(q) {
			if deal.Value(q.Given) == 1 {
				want[fmt.Sprint(deal)] = weight
			}
		}
		m := et.Meter()
		p := NewPlan(et.Simplify(q), m)
		require.GreaterOrEqual(t, p.Deals(), float64(len(want)), name)
		got := map[string]int64{}
		p.Each(m, func(hands [][]int, deals *big.Int) bool {
			got[fmt.Sprint(et.DealOf(q, hands))] += deals.Int64()
			return true
		})
		require.Equal(t, want, got, name)
		require.Equal(t, et.Brute(q), et.OfTotals(p.Count(m)), name)
	}
}

func TestEstimate(t *testing.T) {
	for want, q := range map[float64]*question.Question{
		2_598_960:     {Copies: et.Deck(52, 1), Owed: []int{5}},
		1326 * 1225:   {Copies: et.Deck(52, 1), Owed: []int{2, 2}},
		6175:          {Copies: et.Deck(13, 4), Owed: []int{5}}, // C(17, 5), less 13 with five of a rank
		252:           {Copies: et.Deck(6, 1), Owed: []int{5}, Replace: true},
		4 * 5 * 6 / 6: {Copies: []int{3}, Unread: 49, Owed: et.Deck(4, 13)}, // only who gets the three
	} {
		q.Given = question.Always
		assert.InDelta(t, want, NewPlan(q, et.Meter()).Deals(), 0)
	}
}

func TestTooLong(t *testing.T) {
	tooLong := func(copies []int, owed ...int) error {
		return NewPlan(et.Ask(copies, owed, question.Always), et.Meter()).TooLong()
	}
	require.NoError(t, tooLong(et.Deck(50, 1), 2, 5))
	require.ErrorIs(t, tooLong(et.Deck(52, 1), 2, 2, 5), fault.ErrTooLarge)
	require.ErrorContains(t, tooLong(et.Deck(200, 1), 100), "about 1e+15 or more")
	require.ErrorContains(t, tooLong(et.Deck(52, 1), et.Deck(13, 4)...), "4 4] and more")
	require.ErrorContains(t, tooLong(et.Deck(2000, 1), 1997), "1997 cards each")
}

func TestOwnConditionsNarrowAHand(t *testing.T) {
	pairOf := func(rank int) *et.Term { return et.AtLeast(et.Count(rank, rank+13, rank+26, rank+39), 2) }
	scoredAces := et.AtLeast(et.Score(52, func(held []int) int { return held[0] + held[13] + held[26] + held[39] }), 2)
	for _, aces := range []*et.Term{pairOf(0), scoredAces} {
		q := et.Ask(et.Deck(52, 1), []int{1, 2, 2}, et.Min(et.Of(aces, 1), et.Of(et.Max(pairOf(0), pairOf(1)), 2)))
		p := NewPlan(q, et.Meter())
		assert.Equal(t, []int{1, 2, 0}, et.List(3, func(i int) int { return p.levels[i].hand }), "the tightest goes first")
		assert.InDelta(t, 6*12*48, p.Deals(), 0)
		// Beside two aces, there is one pair of aces left, and six of the other rank.
		assert.Equal(t, et.Counts{"[]": fmt.Sprint(6 * 7 * 48)}, et.OfTotals(p.Count(et.Meter())))
	}
	loose := et.Ask(et.Deck(52, 1), []int{2, 2}, et.Of(et.AtMost(et.Count(0), 0), 0))
	assert.False(t, NewPlan(loose, et.Meter()).levels[0].narrowed)
}

func TestWorkersCountEachDealOnce(t *testing.T) {
	// The answers are more than the cache of a subtotal has places for.
	score := et.Score(12, func(held []int) int { return slices.Index(held, 1) })
	powers := et.Points(et.List(12, func(kind int) int { return 1 << kind })...)
	q := et.Ask(et.Deck(12, 1), []int{2, 3}, question.Always, et.Minus(et.Of(score, 0), et.Of(score, 1)), et.Of(powers, 0, 1))
	want := et.Brute(q)
	require.Greater(t, len(want), 1<<cacheBits)
	assert.Equal(t, want, et.OfTotals(NewPlan(q, et.Meter()).Count(et.Meter())))
}

func TestWeightsOfSeveralLimbs(t *testing.T) {
	q := et.Ask([]int{2, 198}, []int{100}, question.Always, et.Of(et.Count(0), 0))
	rest := func(cards, times int64) string {
		n := new(big.Int).Binomial(198, cards)
		return n.Mul(n, big.NewInt(times)).String()
	}
	want := et.Counts{"[0]": rest(100, 1), "[1]": rest(99, 2), "[2]": rest(98, 1)}
	assert.Equal(t, want, et.OfTotals(NewPlan(q, et.Meter()).Count(et.Meter())))
}

func TestADifferenceOfScoresMayOverflow(t *testing.T) {
	score := et.Score(2, func(held []int) int { return held[0]*math.MaxInt - held[1] })
	m := et.Meter()
	NewPlan(et.Ask([]int{1, 1}, []int{1, 1}, question.Always, et.Minus(et.Of(score, 0), et.Of(score, 1))), m).Count(m)
	assert.ErrorIs(t, m.Err(), question.ErrOverflow)
}

func TestEachStops(t *testing.T) {
	calls := 0
	NewPlan(et.Ask(et.Deck(52, 1), []int{2, 2}, question.Always), et.Meter()).Each(et.Meter(), func([][]int, *big.Int) bool {
		calls++
		return calls < 3
	})
	assert.Equal(t, 3, calls)
}

func TestSamplerIsUniform(t *testing.T) {
	q := et.Ask([]int{1, 2, 3}, []int{2, 1}, et.Of(et.Has(0, 1), 0))
	s := NewPlan(q, et.Meter()).NewSampler(et.Meter())
	assert.EqualValues(t, (15-3)*4, s.Deals().Int64())
	et.CheckUniform(t, q, s.Deal)
}
