package cards_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/combin"
)

// allOrders shuffles a deck in every way, and returns the chance of each result.
func allOrders(deck []int, result func(order []int) int) map[int]string {
	counts, orders := map[int]int64{}, int64(0)
	var shuffle func(fixed int)
	shuffle = func(fixed int) {
		if fixed == len(deck) {
			counts[result(deck)]++
			orders++
		}
		for i := fixed; i < len(deck); i++ {
			deck[fixed], deck[i] = deck[i], deck[fixed]
			shuffle(fixed + 1)
			deck[fixed], deck[i] = deck[i], deck[fixed]
		}
	}
	shuffle(0)
	chances := map[int]string{}
	for value, count := range counts {
		chances[value] = big.NewRat(count, orders).String()
	}
	return chances
}

func chancesOf(d combin.Dist) map[int]string {
	chances := map[int]string{}
	for value, p := range d.All() {
		chances[value] = p.String()
	}
	return chances
}

func smallDeck(t *rapid.T) []int {
	return rapid.SliceOfN(rapid.IntRange(0, faces-1), rapid.SampledFrom([]int{4, 5, 0}).Draw(t, "least"), 6).Draw(t, "deck")
}

func TestDrawsUntilMatchesEveryOrder(t *testing.T) {
	rapid.Check(t, repeatedly(3, func(t *rapid.T) {
		deck, e := smallDeck(t), grammar{T: t, hands: []int{0}, scores: true}.event(2)
		holds := map[string]bool{}
		want := allOrders(slices.Clone(deck), func(order []int) int {
			for drawn := range len(order) + 1 {
				hand := name([][]int{order[:drawn]})
				if _, known := holds[hand]; !known {
					holds[hand] = combin.Must(e.Eval(order[:drawn]))
				}
				if holds[hand] {
					return drawn
				}
			}
			return len(order) + 1
		})
		require.Equal(t, want, chancesOf(combin.Must(cards.NewDeck(deck...).DrawsUntilOr(ctx, e, len(deck)+1))))
		wait, err := cards.NewDeck(deck...).DrawsUntil(ctx, e)
		if _, mayNeverHold := want[len(deck)+1]; mayNeverHold {
			require.ErrorIs(t, err, cards.ErrInvalid)
		} else {
			require.Equal(t, want, chancesOf(wait), "%v", err)
		}
		require.Equal(t, want, chancesOf(combin.Must(cards.NewDeck(deck...).Deal(0).Forcing(engine.Switches{CardByCard: true}).DrawsUntil(ctx, e))))
	}))
}

func TestDrawMatchesEveryOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := grammar{T: t}
		deck, key, modulus, stop := smallDeck(t), g.table(0, 3), g.n(2, 11), g.n(0, 3)
		next := func(s, key int) (int, bool) {
			s = (3*s + key) % modulus
			return s, s%4 != stop
		}
		value := func(s int) int { return s/2 - 1 }
		want := allOrders(slices.Clone(deck), func(order []int) int {
			s, again := 1, true
			for i := 0; again && i < len(order); i++ {
				s, again = next(s, key(order[i]))
			}
			return value(s)
		})
		require.Equal(t, want, chancesOf(combin.Must(cards.Draw(ctx, cards.NewDeck(deck...), key, 1, next, value))))
	})
}

func marked(n, of int) cards.Deck[bool] { return cards.NewDeck[bool]().Add(true, n).Add(false, of-n) }

// The j-th of m marked cards in n comes at j(n+1)/(m+1) on average.
func TestWaitForAMarkedCard(t *testing.T) {
	for _, c := range []struct{ j, m, n int }{{3, 17, 40}, {1, 4, 52}, {2, 4, 20_000}, {100, 150, 300}} {
		want := big.NewRat(int64(c.j*(c.n+1)), int64(c.m+1)).String()
		until := combin.Must(marked(c.m, c.n).DrawsUntil(ctx, cards.Count(cards.Is(true)).AtLeast(c.j)))
		assert.Equal(t, want, until.Mean().String())

		type seen struct{ cards, marked int }
		drawn := combin.Must(cards.Draw(ctx, marked(c.m, c.n), same[bool], seen{},
			func(s seen, mark bool) (seen, bool) {
				s.cards++
				if mark {
					s.marked++
				}
				return s, s.marked < c.j
			},
			func(s seen) int { return s.cards }))
		assert.Equal(t, want, drawn.Mean().String())
	}
}

// By the ballot theorem, 30 cards stay ahead of 22 all the way with chance 8/52.
func TestDrawsUntilAnEventThatCanBeUndone(t *testing.T) {
	ahead := cards.Count(cards.Is(true)).Minus(cards.Count(cards.Is(false)))
	caught := cards.And(ahead.AtMost(0), cards.Has(false))
	assert.Equal(t, "2/13", combin.Must(marked(30, 52).DrawsUntilOr(ctx, caught, -1)).Prob(-1).String())
}

func TestKnownWaitsAndRolls(t *testing.T) {
	assert.Equal(t, "53/5", combin.Must(cards.Standard().DrawsUntil(ctx, cards.Count(cards.OfRank(cards.Ace)).AtLeast(1))).Mean().String())
	assert.Equal(t, "4829/630", combin.Must(cards.Standard().DrawsUntil(ctx, cards.OfAKind(1, cards.Card.Suit).Exactly(4))).Mean().String())
	assert.Equal(t, "2691299309615/3173748645888", combin.Must(die(6).Roll(20).Prob(ctx, cards.Has(1, 2, 3, 4, 5, 6))).String())
	assert.Equal(t, "15869/1296", combin.Must(die(6).Roll(4).Dist(ctx, cards.Highest(3, same[int]))).Mean().String())
	assert.Equal(t, "0.5110651", combin.Must(die(365).Roll(88).Prob(ctx, cards.OfAKind(3, same[int]).AtLeast(1))).FloatString(7))
}

func die(sides int) (d cards.Deck[int]) {
	for face := 1; face <= sides; face++ {
		d = d.Add(face, 1)
	}
	return d
}

// Counts here are several limbs wide.
func TestManyDiceMatchTheSumOfDistributions(t *testing.T) {
	loaded := die(6).Add(6, 2)
	one := combin.Must(loaded.Roll(1).Dist(ctx, cards.Points(same[int])))
	got := combin.Must(loaded.Roll(30, 40).Dist(ctx, cards.Points(same[int]).SumOver(cards.AllHands)))
	assert.Equal(t, chancesOf(combin.Must(one.Sum(70))), chancesOf(got))
	assert.Equal(t, 211, got.Total().BitLen(), "8⁷⁰")
}

func TestOpposedRolls(t *testing.T) {
	pips := cards.Points(same[int])
	one := combin.Must(die(6).Roll(1).Dist(ctx, pips))
	sixty := combin.Must(one.Sum(60))
	lead := combin.Must(sixty.Combine(sixty, func(a, b int) int { return a - b }))
	assert.Equal(t, chancesOf(lead), chancesOf(combin.Must(die(6).Roll(60, 60, 3).Dist(ctx, pips.Of(0).Minus(pips.Of(1))))))

	// I beat five others when I have some sum, and each of them has less.
	five, want := combin.Must(one.Sum(5)), new(big.Rat)
	for sum, p := range five.All() {
		for range 5 {
			p.Mul(p, five.AtMost(sum-1))
		}
		want.Add(want, p)
	}
	best := cards.Max(pips.Of(1), pips.Of(2), pips.Of(3), pips.Of(4), pips.Of(5))
	assert.Equal(t, want.String(), combin.Must(die(6).Roll(5, 5, 5, 5, 5, 5).Prob(ctx, pips.Of(0).Minus(best).AtLeast(1))).String())
}
