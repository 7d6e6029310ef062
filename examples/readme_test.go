package examples_test

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

// The questions in the README's table.
func Example_widerQuestions() {
	ctx := context.Background()

	opening := cards.NewDeck[string]().Add("land", 24).Add("spell", 36).Deal(7)
	lands := cards.Count(cards.Is("land"))
	fmt.Println(combin.Percent(combin.Must(opening.Prob(ctx, lands.Between(2, 4))), 2))

	table := cards.Standard().Deal(5, 2, 2, 2, 2, 2, 2, 2, 2, 2) // Hand 0 is the board.
	flush := cards.OfAKind(5, cards.Card.Suit).AtLeast(1)
	fmt.Println(combin.Percent(combin.Must(table.Prob(ctx, flush.With(0).InAny(cards.AllHands))), 2))

	bomb := doudizhu.Bombs().AtLeast(1)
	fmt.Println(combin.Percent(combin.Must(doudizhu.Deck().Deal(17).Prob(ctx, bomb)), 2))

	players := []poker.Range{combin.Must(poker.ParseRange("AK")), combin.Must(poker.ParseRange("QQ"))}
	fmt.Println(combin.Percent(combin.Must(poker.Table{Players: players}.Showdown(ctx)).Shares()[0].Equity, 2))

	die := combin.Must(combin.Uniform(1, 6))
	fmt.Println(combin.Must(die.Sum(3)).Prob(10))
	fmt.Println(combin.Must(point24.New(3, 3, 8, 8).Solve(ctx)))

	_, err := point24.New(1, 4, 8, 8).CheckSteps("8 * 4 = 32\n32 - 8 = 25\n25 - 1 = 24")
	fmt.Println(err)
	// Output:
	// 77.46%
	// 15.35%
	// 18.49%
	// 43.94%
	// 1/8
	// 8/(3-8/3)
	// wrong value: line 2, column 1, at "32 - 8 = 25": 32 - 8 is 24, not 25
}
