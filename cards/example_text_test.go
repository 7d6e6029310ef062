package cards_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

func ExampleDeal_String() {
	fmt.Println(cards.Standard().Deal(5, 2, 2))
	// Output: hands of [5 2 2] from 52 cards
}

// Of the 15 hands of four, 6 hold 1 and 2, 6 hold 3 and 4, and one is counted twice.
func ExampleFormula_Terms() {
	deal := cards.NewDeck(1, 2, 3, 4, 5, 6).Deal(4)
	f := combin.Must(deal.InclusionExclusion(context.Background(), []int{1, 2}, []int{3, 4}))
	for _, term := range f.Terms() {
		fmt.Println("order", term.Order(), "is", term, "and adds", term.Value())
	}
	fmt.Println(f.Count(), "of", f.Total(), "is", f.Prob())
	// Output:
	// order 1 is C(2,1)C(4,2) and adds 12
	// order 2 is C(2,2)C(2,0) and adds -1
	// 11 of 15 is 11/15
}

func ExampleVenn_Count() {
	v := combin.Must(cards.NewDeck(1, 2, 3, 4).Deal(2).Venn(context.Background(), cards.Has(1), cards.Has(2)))
	fmt.Println(combin.Must(v.Count(true, false)), "of", v.Total(), "hands have the 1 and not the 2")
	// Output: 2 of 6 hands have the 1 and not the 2
}

func ExampleDeckList_MarshalText() {
	list := combin.Must(cards.ReadDeckList(strings.NewReader("Companion\n1 Lurrus\nDeck\n60 Plains\nMaybeboard\n2 Opt")))
	stored := combin.Must(json.Marshal(list))

	var opened cards.DeckList
	err := json.Unmarshal(stored, &opened)
	fmt.Println(opened.Companion(), opened.Main(), opened.Maybeboard(), err)
	// Output: [1×Lurrus] [60×Plains] [2×Opt] <nil>
}
