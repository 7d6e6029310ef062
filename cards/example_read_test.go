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

func ExampleReadDeckList() {
	list := combin.Must(cards.ReadDeckList(strings.NewReader("4x Bolt\n56 Mountain (M21) 269\n\n2 Duress")))
	p := combin.Must(list.Main().Deal(7).Prob(context.Background(), cards.Has("Bolt")))
	fmt.Println(combin.Percent(p, 1), list.Sideboard())
	// Output: 39.9% [2×Duress]
}
