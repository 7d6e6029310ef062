package cards_test

import (
	"encoding/xml"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

func errorOf[T any](_ T, err error) error { return err }

func TestMistakesAreNamed(t *testing.T) {
	deck := cards.NewDeck(1, 1, 2)
	deal, has := deck.Deal(2, 1), cards.Has(1)
	dealing := func(d cards.Deal[int]) error { return errorOf(d.Prob(ctx, has)) }
	asking := func(s stat) error {
		require.ErrorIs(t, errorOf(s.Eval([]int{1, 1}, []int{2})), cards.ErrInvalid)
		return errorOf(deal.Dist(ctx, s))
	}
	ones, vast := cards.Count(cards.Is(1)), cards.Points(func(int) int { return math.MaxInt })
	nan := func(int) float64 { return math.NaN() }
	for _, c := range []struct {
		cause string
		err   error
	}{
		{"negative size -1", dealing(deck.Deal(-1))},
		{"cannot deal 2 cards to hand 1", dealing(deck.Deal(2, 2))},
		{"cannot remove 2", dealing(deck.Remove(2, 2).Add(2, -1).Deal(1))},
		{"copies, -1, of 5", dealing(deck.Add(5, -1).Deal(1))},
		{"cannot hold 2", dealing(deal.Holding(0, 2).Holding(1, 2))},
		{"cannot hold 2 cards", dealing(deal.Holding(1, 1, 1))},
		{"hand 2 does not exist", dealing(deal.Holding(2))},
		{"hand 0 does not exist", dealing(deck.Deal())},
		{"impossible condition", dealing(deal.Given(cards.Has(2).InAll()))},
		{"zero Event", dealing(deal.Given(event{}).Holding(2))},
		{"hand 2 does not exist", dealing(deal.Holding(2).Given(event{}))},
		{"budget -1", dealing(deal.WithBudget(-1))},
		{"zero Stat", asking(cards.Sum(ones, stat{}))},
		{"zero Event", asking(cards.Not(event{}).Indicator())},
		{"hand -1 does not exist", asking(ones.Of(-1))},
		{"hand 1 is named twice", asking(ones.SumOver(1, 0, 1))},
		{"already has a scope", asking(cards.Sum(ones, ones.Of(1)).SumOver())},
		{"Max of no stats", asking(cards.Max[int]())},
		{"Count got a nil function", asking(cards.Count[int](nil).Where(nil))},
		{"Points got a nil", asking(cards.Points[int](nil))},
		{"Where got a nil", asking(ones.Where(nil))},
		{"Map got a nil", asking(ones.Map(nil))},
		{"OfAKind got a nil", asking(cards.OfAKind[int, int](1, nil))},
		{"Fills got a nil", asking(cards.Fills[int](nil).Indicator())},
		{"Fold got a nil", asking(cards.Fold(same[int], nil, 0, nil, same[int]))},
		{"LongestRun of 0", asking(cards.LongestRun(0, same[int]))},
		{"overflows", asking(vast)},
		{"overflows", asking(vast.Where(cards.Is(1)).AtLeast(1).Indicator())},
		{"overflows", asking(cards.Sum(vast.Of(1), vast.Of(1)))},
		{"key NaN is unequal", asking(cards.OfAKind(1, nan))},
		{"state NaN is unequal", asking(cards.Fold(same[int], []int{1}, 0, func(float64, int, int) float64 { return math.NaN() }, func(float64) int { return 0 }))},
		{"card NaN is unequal", cards.NewDeck(math.NaN()).Err()},
		{"cannot be a map key", cards.NewDeck[error](listError{}).Err()},
		{"nil function", errorOf(cards.Count(cards.Is[error](listError{})).Eval(nil))},
		{"one hand, not 2", errorOf(deal.InclusionExclusion(ctx))},
		{"Given", errorOf(deck.Deal(1).Given(has).InclusionExclusion(ctx))},
		{"1 of the 2 copies", errorOf(deck.Deal(1).InclusionExclusion(ctx, []int{1}))},
		{"not 1", errorOf(deal.Venn(ctx, has))},
	} {
		require.ErrorIs(t, c.err, cards.ErrInvalid, c.cause)
		require.ErrorContains(t, c.err, c.cause)
	}
}

type listError []int

func (listError) Error() string { return "a list" }

func TestPointsReachTheEndsOfInt(t *testing.T) {
	d := combin.Must(cards.NewDeck(math.MinInt, math.MaxInt, 0).Deal(2).Dist(ctx, cards.Points(same[int])))
	for _, k := range []int{math.MinInt, -1, math.MaxInt} {
		assert.Equal(t, "1/3", d.Prob(k).String())
	}
}

func TestBudget(t *testing.T) {
	deal, bombs := guandan().Deal(27, 27, 27), cards.OfAKind(4, same[int]).SumOver()
	err := errorOf(deal.WithBudget(100_000).Dist(ctx, bombs))
	require.ErrorIs(t, err, cards.ErrTooLarge)
	require.ErrorContains(t, err, "3 hands apart")
	require.NoError(t, errorOf(deal.WithBudget(100_000).WithBudget(0).Dist(ctx, bombs)))
}

func TestBuildersKeepNoArguments(t *testing.T) {
	xs, sizes := []int{1, 2}, []int{1, 1}
	deal := cards.NewDeck(xs...).Deal(sizes...).Holding(0, xs[:1]...)
	e := cards.And(cards.Has(xs...), cards.LongestRun(1, same[int], xs...).Exactly(2), cards.Count(cards.Is(xs...)).Exactly(2)).Of()
	clear(xs)
	clear(sizes)
	deal.Holding(1, 7).Given(cards.Not(e)) // a branch must not touch its trunk
	assert.Equal(t, "1/1", combin.Must(deal.Prob(ctx, e)).String())
}

func TestVennSVG(t *testing.T) {
	v := combin.Must(cards.NewDeck(1, 2, 3, 4).Deal(2).Venn(ctx, cards.Has(1), cards.Has(2), cards.Has(3)))
	var doc struct {
		Circles []struct{} `xml:"circle"`
		Texts   []string   `xml:"text"`
	}
	require.NoError(t, xml.Unmarshal([]byte(v.SVG("a < b", "</text>&", "二")), &doc))
	assert.Len(t, doc.Circles, 3)
	assert.Subset(t, doc.Texts, []string{"a < b", "</text>&", "二", "C", "16.6667%", "0.0000%"})
}
