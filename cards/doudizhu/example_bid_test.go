package doudizhu_test

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

// Should I bid? My hand goes out in five plays. See how many it will take with
// each of the 7,770 kitties.
func ExampleFewestPlays_shouldIBid() {
	hand := combin.Must(doudizhu.ParseHand("小王 22 AA KKK J 10 9 888 777"))
	plays := func(hand []doudizhu.Rank) int { return len(combin.Must(doudizhu.FewestPlays(hand))) }
	withKitty := doudizhu.Deck().Deal(20).Holding(0, hand...)
	after := combin.Must(withKitty.Dist(context.Background(), cards.Score(plays)))

	for n := range after.All() {
		fmt.Println(n, "plays:", after.Count(n), "of", after.Total())
	}
	fmt.Println("no more than the", plays(hand), "plays it takes now:", combin.Percent(after.AtMost(plays(hand)), 1))
	// Output:
	// 2 plays: 9 of 7770
	// 3 plays: 446 of 7770
	// 4 plays: 1620 of 7770
	// 5 plays: 1421 of 7770
	// 6 plays: 2826 of 7770
	// 7 plays: 1320 of 7770
	// 8 plays: 128 of 7770
	// no more than the 5 plays it takes now: 45.0%
}
