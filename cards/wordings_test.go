package cards_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

func problems() []problem {
	return slices.Concat(pokerProblems(), bridgeProblems(), packProblems(), comparisonProblems())
}

// check compares the answer of a wording with what is known, or else with that of the first.
func (p *problem) check(tb testing.TB, w wording) {
	tb.Helper()
	got, err := w()
	require.NoError(tb, err, p.name)
	if chance, _ := new(big.Rat).SetString(got); strings.HasSuffix(p.want, "%") {
		got = combin.Percent(chance, 8)
	}
	if p.want == "" {
		p.want = got
	}
	require.Equal(tb, p.want, got, p.name)
}

// BenchmarkWordings times each question in all its wordings. The spread is the slowest over the
// quickest, and should stay below 5 unless the slowest takes under 100 ms.
func BenchmarkWordings(b *testing.B) {
	for _, p := range problems() {
		b.Run(p.name, func(b *testing.B) {
			best := slices.Repeat([]time.Duration{math.MaxInt64}, len(p.wordings))
			for b.Loop() {
				for i, w := range p.wordings {
					start := time.Now()
					p.check(b, w)
					best[i] = min(best[i], time.Since(start))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(slices.Min(best).Seconds()*1000, "quickest-ms")
			b.ReportMetric(slices.Max(best).Seconds()*1000, "slowest-ms")
			b.ReportMetric(float64(slices.Max(best))/float64(slices.Min(best)), "spread")
		})
	}
}

func TestWordingsOfKnownQuestionsAgree(t *testing.T) {
	for _, p := range problems() {
		if p.name == "passPassNotrump" { // It takes a second, and is here because its layers go in parts.
			p.wordings = p.wordings[:1]
		}
		if p.want == "" || testing.Short() && !strings.HasPrefix(p.name, "dice") {
			continue
		}
		for _, w := range p.wordings {
			p.check(t, w)
		}
	}
}

// rewordings returns several ways to put one random event, for a game of two or more hands.
func rewordings(g game) []event {
	inner, hands := grammar{T: g.ask.T}, g.ask.hands
	if g.ask.n(0, 2) == 0 {
		s, lead := inner.stat(1), g.ask.n(-1, 2)
		theirs := each(hands[1:], func(hand int) stat { return s.Of(hand) })
		margins := each(hands[1:], func(hand int) stat { return s.Of(0).Minus(s.Of(hand)) })
		return []event{
			s.Of(0).Minus(cards.Max(theirs...)).AtLeast(lead),
			cards.Max(theirs...).Minus(s.Of(0)).AtMost(-lead),
			cards.Min(margins...).AtLeast(lead),
			cards.And(each(hands[1:], func(hand int) event { return margins[hand-1].AtLeast(lead) })...),
			cards.Not(cards.Or(each(hands[1:], func(hand int) event { return theirs[hand-1].Minus(s.Of(0)).AtLeast(1 - lead) })...)),
		}
	}
	e := inner.event(1)
	if g.ask.n(0, 1) == 0 {
		e, hands = e.With(0), hands[1:]
	}
	howMany := e.Indicator().SumOver(hands...)
	return []event{
		e.InAny(hands...),
		cards.Not(cards.Not(e).InAll(hands...)),
		cards.Or(each(hands, func(hand int) event { return e.Of(hand) })...),
		cards.Max(each(hands, func(hand int) stat { return e.Indicator().Of(hand) })...).Exactly(1),
		cards.Not(howMany.Exactly(0)),
		howMany.Map(func(n int) int { return -n }).AtMost(-1),
		cards.Not(e).Indicator().SumOver(hands...).AtMost(len(hands) - 1),
	}
}

func TestRewordedQuestionsAgree(t *testing.T) {
	rapid.Check(t, repeatedly(3, func(t *rapid.T) {
		g := randomGame(t, 4, 8)
		if len(g.ask.hands) < 2 {
			return
		}
		given, wordings := cards.And[int](), rewordings(g)
		if g.ask.n(0, 1) == 0 {
			given = grammar{T: t}.event(1).Of(g.ask.n(0, 1))
		}
		var want int64
		for _, d := range g.deals {
			if combin.Must(cards.And(given, wordings[0]).Eval(d.hands...)) {
				want += d.ways
			}
		}
		for i, e := range wordings {
			deal := g.deal.Forcing(rapid.SampledFrom(methods).Draw(t, "method"))
			require.Equal(t, want, combin.Must(deal.Count(ctx, cards.And(given, e))).Int64(), "wording %d", i)
			if want > 0 {
				require.Equal(t, want, combin.Must(deal.Given(given).Count(ctx, e)).Int64(), "wording %d, with a Given", i)
				require.Equal(t, want, combin.Must(deal.Given(e).Count(ctx, given)).Int64(), "wording %d, as a Given", i)
			}
		}
	}))
}

// The oracle adds one die at a time. These counts are several limbs wide.
func TestManyDiceMatchAConvolution(t *testing.T) {
	for _, dice := range []int{30, 75} {
		want := []*big.Int{big.NewInt(1)}
		for range dice {
			next := each(seats(0, len(want)+5), func(int) *big.Int { return new(big.Int) })
			for sum, count := range want {
				for face := 1; face <= 6; face++ {
					next[sum+face].Add(next[sum+face], count)
				}
			}
			want = next
		}
		for _, method := range methods[:6] {
			got := combin.Must(die(6).Roll(dice).Forcing(method).Dist(ctx, cards.Points(same[int])))
			for sum, count := range want {
				require.Equal(t, count.String(), got.Count(sum).String(), "%dd6 makes %d, by %+v", dice, sum, method)
			}
		}
	}
}

// The mean number of hands that have something is that of one hand, times their number.
func TestManyHandsAgreeWithOne(t *testing.T) {
	deck, marked := cards.NewDeck[int]().Add(0, 140).Add(1, 70), cards.Count(cards.Is(1)).AtLeast(3)
	one := combin.Must(deck.Deal(5).Prob(ctx, marked))
	howMany := combin.Must(deck.Deal(slices.Repeat([]int{5}, 40)...).Dist(ctx, marked.Indicator().SumOver(cards.AllHands)))
	assert.Equal(t, fmt.Sprint(one.Mul(one, big.NewRat(40, 1))), fmt.Sprint(howMany.Mean()))
}
