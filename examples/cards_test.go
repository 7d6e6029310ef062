package examples_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// A deck builder's table: the chance of a land for every turn so far, and of
// that with a Bolt too, for a player who draws one card a turn after the first.
func Example_deckBuilder() {
	list := combin.Must(cards.ReadDeckList(strings.NewReader("4 Bolt\n22 Mountain\n34 Goblin\n\n3 Smash\n")))
	lands := cards.Count(cards.Is("Mountain"))
	bolt := cards.Has("Bolt")

	fmt.Println("turn  lands  and a Bolt")
	for turn := 1; turn <= 4; turn++ {
		seen := list.Main().Deal(6 + turn)
		onCurve := combin.Must(seen.Prob(context.Background(), lands.AtLeast(turn)))
		withBolt := combin.Must(seen.Prob(context.Background(), cards.And(lands.AtLeast(turn), bolt)))
		fmt.Printf("%4d  %s  %s\n", turn, combin.Percent(onCurve, 1), combin.Percent(withBolt, 1))
	}
	// Output:
	// turn  lands  and a Bolt
	//    1  96.7%  38.1%
	//    2  87.2%  37.1%
	//    3  71.9%  32.1%
	//    4  53.9%  24.9%
}

// Declarer and dummy hold nine spades. How do the other four fall, once West is
// known to have seven hearts of the eight that are out?
func Example_bridgeSplit() {
	unseen := cards.NewDeck[string]().Add("spade", 4).Add("heart", 8).Add("other", 14)
	const west = 0
	deal := unseen.Deal(13, 13).Given(cards.Count(cards.Is("heart")).Exactly(7).Of(west))
	fmt.Print(combin.Must(deal.Dist(context.Background(), cards.Count(cards.Is("spade")).Of(west))))
	// Output:
	// 0  16.1765%  ███████████
	// 1  43.1373%  ██████████████████████████████
	// 2  32.3529%  ███████████████████████
	// 3   7.8431%  █████
	// 4   0.4902%
}
