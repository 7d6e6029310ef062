package cards_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

func ExampleNewCard() {
	fmt.Println(cards.NewCard(cards.Queen, cards.Spades))
	// Output: Qs <nil>
}

func ExampleParseCards() {
	fmt.Println(cards.ParseCards("Ah 10s ♦KQ"))
	fmt.Println(cards.ParseCards("Ah K"))
	// Output:
	// [Ah Ts Kd Qd] <nil>
	// [] invalid input: line 1, column 4, at "K": this rank has no suit
}

// East holds an ace. How likely is West to have another?
func ExampleParseDeal() {
	hands := combin.Must(cards.ParseDeal(`[Deal "E:AK2.QJ3.T987.654 - - -"]`))
	fmt.Println(hands)

	aces := cards.Count(cards.OfRank(cards.Ace))
	west := cards.Standard().Remove(hands[1]...).Deal(13)
	fmt.Println(west.Prob(context.Background(), aces.AtLeast(1)))

	_, err := cards.ParseDeal("md|3SAK2HQJ3DT987C654,SAHAKT98DAK2CAK32,,|")
	fmt.Println(err)
	// Output:
	// [[] [As Ks 2s Qh Jh 3h Td 9d 8d 7d 6c 5c 4c] [] []]
	// 503/703 <nil>
	// invalid input: line 1, column 24, at "A": As is dealt twice: to South, and again to West
}

// A fault in one board does not end the file.
func ExampleReadDeals() {
	const file = `[Board "1"]
[Deal "N:AK2.QJ3.T987.65 - - -"]

[Board "2"] { East opens 1NT. }
[Deal "E:AK2.AQ3.QT98.654 - - -"]`
	for hands, err := range cards.ReadDeals(strings.NewReader(file)) {
		fmt.Println(hands, err)
	}
	// Output:
	// [] invalid input: line 2, column 10, at "AK2.QJ3.T987.65": board 1: North has 12 cards, not 13
	// [[] [As Ks 2s Ah Qh 3h Qd Td 9d 8d 6c 5c 4c] [] []] <nil>
}

// An app's user may type a name in any letter case, or misspell it.
func ExampleLookup() {
	list := combin.Must(cards.ReadDeckList(strings.NewReader("4 Lightning Bolt\n4 Lightning Helix\n20 Mountain\n32 Plains")))
	lands := cards.Count(cards.Is(combin.Must(cards.Lookup(list.Main(), "mountain", "plains"))...))
	fmt.Println(combin.Must(list.Main().Deal(7).Dist(context.Background(), lands)).Mean())

	_, err := cards.Lookup(list.Main(), "Lightening Bolt")
	fmt.Println(err)
	// Output:
	// 91/15
	// invalid input: the deck has no "Lightening Bolt"; nearest: "Lightning Bolt", "Lightning Helix", "Mountain"
}

// From a deck as XMage saves it to the odds of its opening hand. The two printings
// of Mountain add up, and the sideboard is not drawn.
func ExampleReadDeckList_xmage() {
	const file = `NAME:Burn
4 [M10:146] Lightning Bolt
16 [M19:277] Mountain
4 [XLN:272] Mountain
36 [M19:146] Goblin Instigator
SB: 3 [M19:158] Smelt
LAYOUT MAIN:(1,1)(NONE,false,50)|([M10:146])
`
	list := combin.Must(cards.ReadDeckList(strings.NewReader(file)))
	lands := cards.Count(cards.Is("Mountain"))
	bolt := cards.Has("Lightning Bolt")

	ctx, hand := context.Background(), list.Main().Deal(7)
	fmt.Println("two to four lands:", combin.Percent(combin.Must(hand.Prob(ctx, lands.Between(2, 4))), 1))
	fmt.Println("and a Bolt:", combin.Percent(combin.Must(hand.Prob(ctx, cards.And(lands.Between(2, 4), bolt))), 1))
	// Output:
	// two to four lands: 71.7%
	// and a Bolt: 26.9%
}

func ExampleReadDeckList() {
	list := combin.Must(cards.ReadDeckList(strings.NewReader("4x Bolt\n56 Mountain (M21) 269\n\n2 Duress")))
	p := combin.Must(list.Main().Deal(7).Prob(context.Background(), cards.Has("Bolt")))
	fmt.Println(combin.Percent(p, 1), list.Sideboard())
	// Output: 39.9% [2×Duress]
}
