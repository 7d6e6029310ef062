package examples_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/diamond"
	"github.com/reckon/reckon/point24"
)

// show prints an answer, and checks it against the known one.
func show(t *testing.T, label, got, want string) {
	t.Helper()
	fmt.Printf("  %-34s %s\n", label, got)
	assert.Equal(t, want, got, label)
}

func TestTourDiamonds(t *testing.T) {
	pile := combin.Must(diamond.NewPile(11))
	fmt.Printf("Eleven diamonds fall: %d make a triangle, and %d slide down its sides.\n", pile.Triangle(), pile.Loose())
	for _, cell := range []struct {
		x, y int
		want string
	}{{4, 0, "1"}, {3, 1, "13/16"}, {2, 2, "1/2"}, {1, 3, "3/16"}, {0, 4, "0"}} {
		p := combin.Must(diamond.Prob(11, cell.x, cell.y))
		show(t, fmt.Sprintf("one comes to rest at (%d, %d)", cell.x, cell.y), p.RatString(), cell.want)
	}
}

func TestTourBombs(t *testing.T) {
	fmt.Println("A Dou Dizhu player gets 17 of 54 cards. By inclusion–exclusion, the hands with")
	var quads [][]doudizhu.Rank
	for r := doudizhu.Three; r <= doudizhu.Two; r++ {
		quads = append(quads, []doudizhu.Rank{r, r, r, r})
	}
	jokers := []doudizhu.Rank{doudizhu.SmallJoker, doudizhu.BigJoker}
	deal := doudizhu.Deck().Deal(17)
	for _, c := range []struct {
		label   string
		formula cards.Formula
		want    string
	}{
		{"the rocket", combin.Must(deal.InclusionExclusion(t.Context(), jokers)), "4481381406320"},
		{"an ordinary bomb", combin.Must(deal.InclusionExclusion(t.Context(), quads...)), "4527496131938"},
		{"both", combin.Must(deal.Holding(0, jokers...).InclusionExclusion(t.Context(), quads...)), "290751426160"},
	} {
		show(t, c.label, c.formula.Count().String(), c.want)
		fmt.Println("    =", c.formula)
	}

	fmt.Println("The counting engine needs no formula. The share of hands with")
	quad, rocket := doudizhu.Quads().AtLeast(1), doudizhu.Rocket()
	percent := func(e cards.Event[doudizhu.Rank]) string {
		return combin.Percent(combin.Must(deal.Prob(t.Context(), e)), 4)
	}
	show(t, "either", percent(cards.Or(quad, rocket)), "18.4889%")
	show(t, "the rocket only", percent(cards.And(rocket, cards.Not(quad))), "8.8872%")
	show(t, "an ordinary bomb only", percent(cards.And(quad, cards.Not(rocket))), "8.9850%")

	fmt.Println("A hand has exactly three 7s, three 8s and three kings. The kitty completes")
	trios := []doudizhu.Rank{doudizhu.Seven, doudizhu.Eight, doudizhu.King}
	table := doudizhu.Deck().Deal(17, 3)
	for _, r := range trios {
		table = table.Given(cards.Count(cards.Is(r)).Exactly(3).Of(0))
	}
	completed := combin.Must(table.Dist(t.Context(), doudizhu.Quads().Where(cards.Is(trios...)).Of(0, 1)))
	for k, want := range []string{"2992/3885", "561/2590", "17/1295", "1/7770"} {
		show(t, fmt.Sprint(k, " of them"), completed.Prob(k).RatString(), want)
	}
}

func TestTour24(t *testing.T) {
	solve := func(numbers ...int) {
		p := point24.New(numbers...)
		e := combin.Must(p.Solve(t.Context()))
		fmt.Printf("  %-34v %s\n", p, e.Pretty())
		require.Equal(t, big.NewRat(24, 1).String(), combin.Must(e.Value()).String())
		require.ElementsMatch(t, numbers, e.Numbers())
	}
	fmt.Println("Hard hands, which all need fractions:")
	for _, hand := range [][]int{{1, 3, 4, 6}, {1, 4, 5, 6}, {1, 5, 5, 5}, {1, 6, 6, 8}, {3, 3, 7, 7}, {3, 3, 8, 8}, {4, 4, 7, 7}} {
		solve(hand...)
	}

	fmt.Println("Four cards from a deck of 1 to 10, four of each:")
	survey := point24.Survey{Pool: slices.Repeat([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 4), Size: 4}
	report := combin.Must(survey.Run(t.Context()))
	tally := combin.Must(report.For(24))
	show(t, "different hands that make 24", fmt.Sprint(tally.Solvable(), " of ", report.Hands()), "566 of 715")
	show(t, "draws that make 24", combin.Percent(tally.Prob(), 2), "87.47%")

	fmt.Println("Nine cards always make 24:")
	solve(1, 2, 4, 5, 7, 7, 10, 11, 13)
}
