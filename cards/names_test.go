package cards_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// askAbout puts a name to a deck in every way that there is.
func askAbout[C ~string](deck cards.Deck[C], name C) map[string]error {
	deal, two := deck.Deal(2), deck.Deal(2, 2)
	is, has, size := cards.Is(name), cards.Has(name), cards.Points(func(C) int { return 1 })
	none := cards.Not(has)
	held := func(sum int, _ C, held int) int { return sum + held }
	return map[string]error{
		"Has":                errorOf(deal.Prob(ctx, has)),
		"Count":              errorOf(deal.Dist(ctx, cards.Count(is))),
		"Fills":              errorOf(deal.Count(ctx, cards.Fills(is))),
		"Where":              errorOf(deal.Joint(ctx, size.Where(is))),
		"Where of a scope":   errorOf(two.Dist(ctx, size.SumOver(cards.AllHands).Where(is))),
		"hidden by a Where":  errorOf(deal.Dist(ctx, cards.Count(is).Where(cards.Is[C]()))),
		"Venn":               errorOf(two.Venn(ctx, size.Of(0).AtLeast(1), has.Of(1))),
		"Sampler":            errorOf(deal.Given(none).Sampler(ctx)),
		"Each":               deal.Given(none).Each(ctx, func([][]C, *big.Int) bool { return true }),
		"Roll":               errorOf(deck.Roll(2).Prob(ctx, has)),
		"DrawsUntil":         errorOf(deck.DrawsUntil(ctx, none)),
		"DrawsUntilOr":       errorOf(deck.DrawsUntilOr(ctx, has, -1)),
		"InclusionExclusion": errorOf(deal.InclusionExclusion(ctx, []C{name})),
		"LongestRun":         errorOf(deal.Dist(ctx, cards.LongestRun(1, same[C], name))),
		"Fold":               errorOf(deal.Dist(ctx, cards.Fold(same[C], []C{name}, 0, held, same[int]))),
	}
}

func checkNames[C ~string](t *testing.T) {
	t.Helper()
	deck := cards.NewDeck[C]("Opt").Add("Mountain", 20).Add("Island", 40).Add("Swamp", 0).Remove("Opt")
	for question, err := range askAbout(deck, "Mowntain") {
		require.ErrorIs(t, err, cards.ErrInvalid, question)
		require.ErrorContains(t, err, `no "Mowntain"; nearest: "Mountain"`, question)
	}
	for _, known := range []C{"Opt", "Swamp"} {
		for question, err := range askAbout(deck, known) {
			require.NoError(t, err, question)
		}
		assert.Equal(t, "1/1", combin.Must(deck.Deal(7).Dist(ctx, cards.Count(cards.Is(known)))).Prob(0).String())
	}
	require.ErrorContains(t, deck.Remove("Iland").Err(), `nearest: "Island"`)
	require.ErrorContains(t, errorOf(deck.Deal(1).Holding(0, "Iland").Sampler(ctx)), `nearest: "Island"`)
}

func TestAMisspeltNameIsRefusedByEveryQuestion(t *testing.T) {
	type name string
	checkNames[string](t)
	checkNames[name](t)
}

func TestOtherCardsAndKeysAreNotNames(t *testing.T) {
	assert.Zero(t, combin.Must(cards.NewDeck(1, 2).Deal(1).Prob(ctx, cards.Has(3))).Sign())
	initial := func(card string) string { return card[:1] }
	run := combin.Must(cards.NewDeck("ant", "bee").Deal(2).Dist(ctx, cards.LongestRun(1, initial, "a", "b", "c")))
	assert.Equal(t, "1/1", run.Prob(2).String())
}

func TestLookupKnowsACardWithNoCopies(t *testing.T) {
	assert.Equal(t, []string{"Opt"}, combin.Must(cards.Lookup(cards.NewDeck("Opt").Remove("Opt"), "opt")))
}

func TestNamesStayTextInOurOutput(t *testing.T) {
	name := "\x1b[2J" + strings.Repeat("x", 1000)
	deck := cards.NewDeck(name, name)
	for _, text := range []string{
		deck.String(),
		deck.Add(name, -1).String(),
		deck.Remove(name, name, name).Err().Error(),
		deck.Remove(name + "s").Err().Error(),
		errorOf(deck.Remove(name, name).Add("other", 1).Deal(1).Holding(0, name).Sampler(ctx)).Error(),
		errorOf(deck.Deal(1).InclusionExclusion(ctx, []string{name})).Error(),
		cards.NewDeck(struct{ name string }{name}).String(),
	} {
		assert.Contains(t, text, `\x1b[2Jxxx`)
		assert.NotContains(t, text, "\x1b")
		assert.Less(t, len(text), 400)
	}
}
