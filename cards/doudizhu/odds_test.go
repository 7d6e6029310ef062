package doudizhu_test

import (
	"context"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

var ctx = context.Background()

func hand(s string) []ddz.Rank { return combin.Must(ddz.ParseHand(s)) }

func errorOf[T any](_ T, err error) error { return err }

func wholeDeck() []ddz.Rank { return hand("3333444455556666777788889999TTTTJJJJQQQQKKKKAAAA2222BR") }

func straight() cards.Stat[ddz.Rank] {
	return cards.LongestRun(1, func(r ddz.Rank) ddz.Rank { return r }, hand("3456789TJQKA")...)
}

func TestBombsByBothMethods(t *testing.T) {
	const rocket, quad, both, either, rocketOnly, quadOnly int64 = 4_481_381_406_320, 4_527_496_131_938, 290_751_426_160,
		8_718_126_112_098, 4_190_629_980_160, 4_236_744_705_778
	deal, jokers := ddz.Deck().Deal(17), hand("BR")
	r, q := ddz.Rocket(), ddz.Quads().AtLeast(1)
	count := func(e cards.Event[ddz.Rank]) int64 { return combin.Must(deal.Count(ctx, e)).Int64() }
	venn := combin.Must(deal.Venn(ctx, r, q))
	want := []int64{rocket, quad, both, either, rocketOnly, quadOnly}
	assert.Equal(t, want, []int64{
		count(r), count(q), count(cards.And(r, q)), count(cards.Or(r, q)), combin.Must(venn.Count(true, false)).Int64(), combin.Must(venn.Count(false, true)).Int64(),
	})

	quads := slices.Collect(slices.Chunk(wholeDeck()[:52], 4))
	formula := func(d cards.Deal[ddz.Rank], groups ...[]ddz.Rank) cards.Formula {
		return combin.Must(d.InclusionExclusion(ctx, groups...))
	}
	fr, fq, fb, fe := formula(deal, jokers), formula(deal, quads...), formula(deal.Holding(0, jokers...), quads...), formula(deal, append(quads, jokers)...)
	assert.Equal(t, want, []int64{
		fr.Count().Int64(), fq.Count().Int64(), fb.Count().Int64(), fe.Count().Int64(),
		fe.Count().Int64() - fq.Count().Int64(), fe.Count().Int64() - fr.Count().Int64(),
	})
	assert.Equal(t, "C(52,15)", fr.String())
	assert.Equal(t, "C(13,1)C(50,13) − C(13,2)C(46,9) + C(13,3)C(42,5) − C(13,4)C(38,1)", fq.String())
	assert.Equal(t, "C(13,1)C(48,11) − C(13,2)C(44,7) + C(13,3)C(40,3)", fb.String())

	for _, d := range []combin.Dist{combin.Must(deal.Dist(ctx, ddz.Bombs())), combin.Must(fe.Dist())} {
		for k, want := range []int64{38435232655872, 8344910665728, 369991709568, 3220883952, 2852850} {
			assert.Equal(t, want, d.Count(k).Int64())
		}
	}
}

func TestKnownOdds(t *testing.T) {
	bomb := ddz.Bombs().AtLeast(1)
	prob := func(d cards.Deal[ddz.Rank], e cards.Event[ddz.Rank]) *big.Rat { return combin.Must(d.Prob(ctx, e)) }
	assert.Equal(t, "184789684889299863673/395433443924686690425", prob(ddz.Deck().Deal(17, 17, 17), bomb.InAny(cards.AllHands)).String())
	assert.Equal(t, "0.544668", prob(ddz.Deck().Deal(20, 17, 17), bomb.InAny(cards.AllHands)).FloatString(6))
	assert.Equal(t, "0.544668", prob(ddz.Deck().Deal(17, 17, 17, 3), cards.Or(bomb.Of(0, 3), bomb.InAny(1, 2))).FloatString(6))
	assert.Equal(t, "154/477", prob(ddz.Deck().Deal(20, 17, 17), ddz.Rocket().InAny(cards.AllHands)).String())
	assert.Equal(t, "0.736249", prob(ddz.Deck().Deal(17), straight().AtLeast(5)).FloatString(6))

	opening := ddz.Position{Hand: hand("小王222AKQJ1098877665544"), NextSize: 17, PreviousSize: 17}
	assert.Equal(t, "35/341", combin.Must(opening.BombProb(ctx)).String())

	trios := hand("777888KKK")
	completed := combin.Must(ddz.Deck().Remove(trios...).Deal(8, 3).Given(cards.Count(cards.Is(trios...)).Exactly(0).Of(0)).
		Dist(ctx, cards.Count(cards.Is(trios...)).Of(1)))
	for k, want := range []string{"2992/3885", "561/2590", "17/1295", "1/7770"} {
		assert.Equal(t, want, completed.Prob(k).String())
	}
}

// pick returns the cards at these indexes, and the others.
func pick(ranks []ddz.Rank, indexes []int) (in, out []ddz.Rank) {
	for i, r := range ranks {
		if slices.Contains(indexes, i) {
			in = append(in, r)
		} else {
			out = append(out, r)
		}
	}
	return in, out
}

func bombsIn(ranks []ddz.Rank) (bombs int) {
	held := map[ddz.Rank]int{}
	for _, r := range ranks {
		held[r]++
		if held[r] == 4 {
			bombs++
		}
	}
	return bombs + held[ddz.SmallJoker]*held[ddz.BigJoker]
}

func without(ranks []ddz.Rank, gone ...ddz.Rank) []ddz.Rank {
	ranks = slices.Clone(ranks)
	for _, r := range gone {
		i := slices.Index(ranks, r)
		ranks = slices.Delete(ranks, i, i+1)
	}
	return ranks
}

func TestKittyBombsMatchesBruteForce(t *testing.T) {
	for _, text := range []string{"777888KKK3344569B", "3333456789TJQKA22", "334455667788TTQBR"} {
		mine, want := hand(text), map[int]int64{}
		unseen := without(wholeDeck(), mine...)
		for indexes := range combin.Must(combin.Combinations(37, 3)).Scan() {
			kitty, _ := pick(unseen, indexes)
			want[bombsIn(append(kitty, mine...))-bombsIn(mine)]++
		}
		got := combin.Must(ddz.KittyBombs(mine))
		for k := range 5 {
			assert.Equal(t, want[k], got.Count(k).Int64(), text)
		}
	}
	require.ErrorContains(t, errorOf(ddz.KittyBombs(hand("333"))), "not 3")
}

// lowPlays are easy to beat: one of each kind and length, from the three and from the four.
func lowPlays() (plays []ddz.Play) {
	for p := range combin.Must(ddz.Plays(wholeDeck())) {
		if n := len(plays); (p.Rank() <= ddz.Four || p.Kind() == ddz.JokerBomb) && (n == 0 || plays[n-1].Rank() != p.Rank()) {
			plays = append(plays, p)
		}
	}
	return plays
}

func TestEndgamesMatchBruteForce(t *testing.T) {
	for _, rules := range allRules {
		plays := slices.DeleteFunc(targets(rules), func(p ddz.Play) bool { return len(p.Ranks()) > 8 })
		t.Run(rules.String(), rapid.MakeCheck(func(t *rapid.T) { checkEndgame(t, rules, rapid.SampledFrom(plays).Draw(t, "play")) }))
	}
}

func checkEndgame(t *rapid.T, rules ddz.Rules, play ddz.Play) {
	from := rapid.IntRange(0, 34).Draw(t, "from")
	unseen := rapid.Permutation(wholeDeck()[from:from+20]).Draw(t, "unseen")[:rapid.IntRange(4, 10).Draw(t, "cards")]
	rest := without(wholeDeck(), unseen...)
	p := ddz.Position{Hand: rest[:5], Played: rest[5:], Landlord: ddz.Seat(rapid.IntRange(0, 2).Draw(t, "landlord")), Rules: rules}
	var known [3][]ddz.Rank
	if p.Landlord != ddz.Me {
		p.Kitty = unseen[:rapid.IntRange(0, 2).Draw(t, "kitty")]
		known[p.Landlord] = p.Kitty
	}
	p.NextSize = rapid.IntRange(len(known[ddz.Next]), len(unseen)-len(known[ddz.Previous])).Draw(t, "next")
	p.PreviousSize = len(unseen) - p.NextSize

	all := everySharing(known, unseen[len(p.Kitty):], p.NextSize)
	requireOdds(t, p, all, rules, p.Landlord, play)

	hands := combin.Must(p.Sampler(ctx)).Deal(rand.New(rand.NewPCG(1, 2)))
	require.ElementsMatch(t, p.Hand, hands[ddz.Me])
	require.ElementsMatch(t, unseen, slices.Concat(hands[ddz.Next], hands[ddz.Previous]))
	require.Len(t, hands[ddz.Next], p.NextSize)
	require.Subset(t, hands[p.Landlord], p.Kitty)
}

func TestImpossiblePositions(t *testing.T) {
	mine := hand("3456777789TJQKA22")
	for cause, p := range map[string]ddz.Position{
		"a fifth 7":            {Hand: mine, Played: hand("7"), NextSize: 19, PreviousSize: 17, Landlord: ddz.Next},
		"second big joker":     {Hand: mine, Played: hand("R"), Kitty: hand("R"), NextSize: 19, PreviousSize: 17, Landlord: ddz.Next},
		"add up to 51, not 54": {Hand: mine, NextSize: 17, PreviousSize: 17},
		"has 20 cards":         {Hand: mine, NextSize: 20, PreviousSize: 17},
		"has -1 cards":         {Hand: mine, NextSize: -1},
		"Rank(2) is not":       {Hand: []ddz.Rank{2}},
		"Seat(3)":              {Landlord: 3},
		"unknown Notation(9)":  {Rules: ddz.Notation(9).Rules()},
		"4 kitty cards":        {Hand: mine, Kitty: hand("3456"), NextSize: 20, PreviousSize: 17, Landlord: ddz.Next},
		"the kitty's B":        {Hand: mine, Kitty: hand("B")},
	} {
		err := errorOf(p.BombProb(ctx))
		require.ErrorIs(t, err, ddz.ErrInvalid, cause)
		require.ErrorContains(t, err, cause)
	}
}
