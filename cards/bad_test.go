package cards_test

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

func errorOf[T any](_ T, err error) error { return err }

func TestMistakesAreNamed(t *testing.T) {
	deck := cards.NewDeck(1, 1, 2)
	deal, has := deck.Deal(2, 1), cards.Has(1)
	dealing := func(d cards.Deal[int]) error { return errorOf(d.Prob(ctx, has.Of(0))) }
	asking := func(s stat) error {
		require.ErrorIs(t, errorOf(s.Eval([]int{1, 1}, []int{2})), cards.ErrInvalid)
		return errorOf(deal.Dist(ctx, s))
	}
	ones, vast := cards.Count(cards.Is(1)), cards.Points(func(int) int { return math.MaxInt })
	size := func(hands [][]int) int { return len(hands) }
	joint, venn := combin.Must(deal.Joint(ctx, ones.Of(0), ones.Of(1))), combin.Must(deal.Venn(ctx, has.Of(0), has.Of(1)))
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
		{"impossible condition", dealing(deal.Given(cards.Has(2).InAll(cards.AllHands)))},
		{"zero Event", dealing(deal.Given(event{}).Holding(2))},
		{"hand 2 does not exist", dealing(deal.Holding(2).Given(event{}))},
		{"budget -1", dealing(deal.WithBudget(-1))},
		{"zero Stat", asking(cards.Sum(ones, stat{}))},
		{"zero Event", asking(cards.Not(event{}).Indicator())},
		{"hand -1 does not exist", asking(ones.Of(-1))},
		{"hand 1 is named twice", asking(ones.SumOver(1, 0, 1))},
		{"already has a scope", asking(cards.Sum(ones, ones.Of(1)).SumOver(cards.AllHands))},
		{"Max of no stats", asking(cards.Max[int]())},
		{"That got a nil function", asking(cards.Count(cards.That[int](nil)).Where(cards.Match[int]{}))},
		{"Points got a nil", asking(cards.Points[int](nil))},
		{"zero Match", asking(ones.Where(cards.Match[int]{}))},
		{"Map got a nil", asking(ones.Map(nil))},
		{"OfAKind got a nil", asking(cards.OfAKind[int, int](1, nil))},
		{"zero Match", asking(cards.Fills(cards.Match[int]{}).Indicator())},
		{"Fold got a nil", asking(cards.Fold(same[int], nil, 0, nil, same[int]))},
		{"LongestRun of 0", asking(cards.LongestRun(0, same[int], 1))},
		{"overflows", asking(vast.Of(0))},
		{"overflows", asking(vast.Where(cards.Is(1)).Of(0).AtLeast(1).Indicator())},
		{"overflows", asking(cards.Sum(vast.Of(1), vast.Of(1)))},
		{"key NaN is unequal", asking(cards.OfAKind(1, nan).Of(0))},
		{"state NaN is unequal", asking(cards.Fold(same[int], []int{1}, 0, func(float64, int, int) float64 { return math.NaN() }, func(float64) int { return 0 }).Of(0))},
		{"card NaN is unequal", cards.NewDeck(math.NaN()).Err()},
		{"cannot be a map key", cards.NewDeck[error](listError{}).Err()},
		{"cannot be a map key", errorOf(cards.Count(cards.Is[error](listError{})).Eval(nil))},
		{"one hand, not 2", errorOf(deal.InclusionExclusion(ctx))},
		{"Given", errorOf(deck.Deal(1).Given(has).InclusionExclusion(ctx))},
		{"1 of the 2 copies", errorOf(deck.Deal(1).InclusionExclusion(ctx, []int{1}))},
		{"not 1", errorOf(deal.Venn(ctx, has))},
		{"Min of no stats", asking(cards.Min[int]())},
		{"zero Stat", asking(ones.Minus(stat{}))},
		{"overflows", asking(vast.Of(1).Minus(cards.Points(func(int) int { return -1 }).Of(0)))},
		{"Score got a nil", asking(cards.Score[int](nil))},
		{"Highest got a nil", asking(cards.Highest[int](1, nil))},
		{"Highest of -1", asking(cards.Highest(-1, same[int]))},
		{"hand 0 is named twice: With", asking(ones.With(0).Of(0))},
		{"hand 1 is named twice: With", asking(ones.With(1).SumOver(0, 1))},
		{"hand 2 does not exist", asking(ones.With(2))},
		{"ScoreHands got a nil", asking(cards.ScoreHands[int](nil, 0))},
		{"hand 1 is named twice", asking(cards.ScoreHands(size, 1, 0, 1))},
		{"hand 2 does not exist", asking(cards.ScoreHands(size, 0, 2))},
		{"already has a scope", asking(cards.ScoreHands(size, 0).Of(1))},
		{"With cannot add hand 1", asking(cards.ScoreHands(size, 0).With(1))},
		{"write ScoreHands(value, AllHands)", asking(cards.ScoreHands(size))},
		{"write Of(AllHands)", asking(ones.Of())},
		{"write SumOver(AllHands)", asking(ones.SumOver())},
		{"write InAny(AllHands)", asking(has.InAny().Indicator())},
		{"write InAll(AllHands)", asking(has.InAll().Indicator())},
		{"AllHands stands alone", asking(ones.Of(0, cards.AllHands))},
		{"AllHands stands alone", asking(ones.With(cards.AllHands).Of(0))},
		{"AllHands stands alone", dealing(deal.Holding(cards.AllHands, 1))},
		{"names no hand, and the deal has 2; write .Of(0)", asking(ones)},
		{"for any of the others", asking(ones.With(1))},
		{"AllHands is no hand here", asking(has.With(0, 1).InAll(cards.AllHands).Indicator())},
		{"for the ace, write Ace", errorOf(cards.Standard().Deal(5).Dist(ctx, cards.LongestRun(1, card.Rank, 1, 2, 3)))},
		{"names no hand", asking(ones.Of(1).Minus(ones))},
		{"names no hand", asking(cards.Max(ones.Of(1), ones).Where(cards.Is(1)))},
		{"names no hand", dealing(deal.Given(has))},
		{"names no hand", deal.Given(has).Each(ctx, func([][]int, *big.Int) bool { return true })},
		{"names no hand", errorOf(deal.Given(has).Sampler(ctx))},
		{"LongestRun has an empty order", asking(cards.LongestRun(1, same[int]).Of(0))},
		{"Fold has an empty order", asking(cards.Fold(same[int], nil, 0, func(s, _, _ int) int { return s }, same[int]).Of(0))},
		{"write OfRank(Ace)", errorOf(cards.Count(cards.OfRank(1)).Eval(nil))},
		{"no card has the suit 5", errorOf(cards.Count(cards.OfSuit(5)).Eval(nil))},
		{"a value for each, not 1", errorOf(joint.Prob(1))},
		{"a value for each, not 3", errorOf(joint.Count(1, 1, 1))},
		{"zero Joint", errorOf(cards.Joint{}.Prob())},
		{"not 1; for the first alone, write (true, false)", errorOf(venn.Prob(true))},
		{"an answer for each, not 3", errorOf(venn.Count(true, true, true))},
		{"zero Venn", errorOf(cards.Venn{}.Count())},
		{"never holds in 33.3333% (1/3) of the orders", errorOf(deck.DrawsUntil(ctx, cards.Points(same[int]).Exactly(2).InAny(cards.AllHands)))},
		{"never holds in 100.0000% of the orders; to count those as later than the last card, write DrawsUntilOr(ctx, e, 4)", errorOf(deck.DrawsUntil(ctx, cards.Has(3)))},
		{"Each got a nil", deal.Each(ctx, nil)},
		{"cannot roll an empty deck", dealing(cards.NewDeck[int]().Roll(1))},
		{"negative size -1", dealing(deck.Roll(-1))},
		{"cannot hold 3", dealing(deck.Roll(2).Holding(0, 3))},
		{"not a Roll", errorOf(deck.Roll(1).InclusionExclusion(ctx))},
		{"scoped to hand 1", errorOf(deck.DrawsUntil(ctx, has.InAny(0, 1)))},
		{"zero Event", errorOf(deck.DrawsUntil(ctx, event{}))},
		{"Draw got a nil", errorOf(cards.Draw(ctx, deck, same[int], 0, nil, same[int]))},
		{"key NaN is unequal", errorOf(cards.Draw(ctx, deck, nan, 0, func(int, float64) (int, bool) { return 0, true }, same[int]))},
		{"NaN", errorOf(cards.Draw(ctx, deck, same[int], 0, func(float64, int) (float64, bool) { return math.NaN(), true }, func(float64) int { return 0 }))},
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
	deal, bombs := guandan().Deal(27, 27, 27), cards.OfAKind(4, same[int]).SumOver(cards.AllHands)
	err := errorOf(deal.WithBudget(100_000).Dist(ctx, bombs))
	require.ErrorIs(t, err, cards.ErrTooLarge)
	require.ErrorContains(t, err, "13 kinds of card and 3 hands apart")
	require.NoError(t, errorOf(deal.WithBudget(100_000).WithBudget(0).Dist(ctx, bombs)))
}

func TestPointsThatFitDoSoInAnyOrder(t *testing.T) {
	for _, deck := range [][]int{{math.MaxInt, 1, -1}, {-1, 1, math.MaxInt}, {1, math.MaxInt, -1}} {
		assert.Equal(t, math.MaxInt, combin.Must(cards.Points(same[int]).Eval(deck)))
		held := cards.NewDeck(deck...).Deal(3).Holding(0, deck[:2]...)
		assert.Equal(t, "1/1", combin.Must(held.Dist(ctx, cards.Points(same[int]))).Prob(math.MaxInt).String())
	}
	large, small := cards.Points(func(c int) int { return math.MaxInt - c }), cards.Points(func(c int) int { return c - math.MaxInt })
	sum := cards.Sum(large.Of(0), large.Of(0), small.Of(1))
	assert.Equal(t, "1/2", combin.Must(cards.NewDeck(4, 5).Deal(1, 1).Dist(ctx, sum)).Prob(math.MaxInt-3).String())
}

func TestTooManyDealsAreRefusedBeforeAnyIsListed(t *testing.T) {
	score := cards.Score(func([]card) int { panic("a deal was listed") })
	require.ErrorContains(t, errorOf(cards.Standard().Deal(13).Dist(ctx, score)), "too many different deals")
	require.ErrorIs(t, bridge().Each(ctx, func([][]card, *big.Int) bool { panic("a deal was listed") }), cards.ErrTooLarge)

	// A condition on the hand alone brings the number down: all 13 spades, or 12 and any of 39.
	deals := 0
	require.NoError(t, cards.Standard().Deal(13).Given(length(cards.Spades).AtLeast(12)).Each(ctx, func([][]card, *big.Int) bool {
		deals++
		return true
	}))
	assert.Equal(t, 1+13*39, deals)
}

func TestStatesAreChargedForWhatTheyHold(t *testing.T) {
	type list struct {
		before *list
		_      [1000]byte
	}
	const budget = 1 << 20
	deal, order, bytes := die(40).Deal(20).WithBudget(budget), []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}, 0
	for _, s := range []stat{
		cards.Fold(same[int], order, "", func(s string, _, held int) string {
			bytes += len(s) + 1000
			return s + strings.Repeat(strconv.Itoa(held), 1000)
		}, func(s string) int { return len(s) }),
		cards.Fold(same[int], order, nil, func(l *list, _, _ int) *list {
			bytes += 1000
			return &list{before: l}
		}, func(*list) int { return 0 }),
	} {
		bytes = 0
		require.ErrorContains(t, errorOf(deal.Dist(ctx, s)), "state of its Fold")
		assert.Less(t, bytes, budget)
	}
}

// However early the budget or the context cuts a computation short, it gives their
// error or the right answer.
func TestAComputationCanStopAnywhere(t *testing.T) {
	rapid.Check(t, repeatedly(3, func(t *rapid.T) {
		g := randomGame(t, 4, 8)
		s, e, until := g.ask.stat(2), g.ask.event(2), grammar{T: t, scores: true}.event(1)
		method := rapid.SampledFrom(methods).Draw(t, "method")
		questions := []func(ctx context.Context, budget int) (string, error){
			func(ctx context.Context, budget int) (string, error) {
				d, err := g.deal.Forcing(method).WithBudget(budget).Dist(ctx, s)
				return fmt.Sprint(chancesOf(d)), err
			},
			func(ctx context.Context, budget int) (string, error) {
				p, err := g.deal.Forcing(method).WithBudget(budget).Prob(ctx, e)
				return fmt.Sprint(p), err
			},
			func(ctx context.Context, budget int) (string, error) {
				sampler, err := g.deal.Forcing(method).WithBudget(budget).Given(cards.Or(e, cards.Not(e))).Sampler(ctx)
				return fmt.Sprint(len(sampler.Deal(seeded()))), err
			},
			func(ctx context.Context, budget int) (string, error) {
				deals := 0
				err := g.deal.WithBudget(budget).Given(cards.Or(e, cards.Not(e))).Each(ctx, func([][]int, *big.Int) bool {
					deals++
					return true
				})
				return strconv.Itoa(deals), err
			},
			func(ctx context.Context, budget int) (string, error) {
				d, err := cards.NewDeck(0, 0, 1, 2, 3, 3, 4).Deal(0).Forcing(method).WithBudget(budget).DrawsUntil(ctx, until)
				return fmt.Sprint(chancesOf(d)), err
			},
		}
		ask := rapid.SampledFrom(questions).Draw(t, "question")
		want := combin.Must(ask(ctx, 0))
		for budget := 1; budget < 50_000; budget += 1 + budget/4 {
			got, err := ask(ctx, budget)
			require.True(t, errors.Is(err, cards.ErrTooLarge) || err == nil && got == want, "budget %d: %s, %v", budget, got, err)
		}
		for looks := int64(0); ; looks += 1 + looks/8 {
			got, err := ask(endingAfter(looks), 0)
			if err == nil {
				require.Equal(t, want, got)
				break
			}
			require.ErrorIs(t, err, context.Canceled)
		}
	}))
}

// An endingContext ends once it has been looked at so many times.
type endingContext struct {
	context.Context
	looks atomic.Int64
}

func endingAfter(looks int64) *endingContext {
	c := &endingContext{Context: ctx}
	c.looks.Store(looks)
	return c
}

func (c *endingContext) Err() error {
	if c.looks.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestBuildersKeepNoArguments(t *testing.T) {
	xs, sizes := []int{1, 2}, []int{1, 1}
	deal := cards.NewDeck(xs...).Deal(sizes...).Holding(0, xs[:1]...)
	e := cards.And(cards.Has(xs...), cards.LongestRun(1, same[int], xs...).Exactly(2), cards.Count(cards.Is(xs...)).Exactly(2)).Of(cards.AllHands)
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
