package examples_test

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// North opens one notrump, East overcalls in spades, and South bids hearts. How often
// do North and South have eight hearts, and what might the deal be?
func Example_bridgeAuction() {
	const north, east, south = 0, 1, 2
	points := cards.Points(func(c cards.Card) int { return max(int(c.Rank())-10, 0) })
	length := func(s cards.Suit) cards.Stat[cards.Card] {
		return cards.Count(cards.OfSuit(s))
	}
	suitsOf := func(n int) cards.Stat[cards.Card] { return cards.OfAKind(n, cards.Card.Suit) }
	balanced := cards.And(suitsOf(2).Exactly(4), suitsOf(3).AtLeast(3), suitsOf(6).Exactly(0))
	deal := cards.Standard().Deal(13, 13, 13, 13).
		Given(cards.And(points.Between(15, 17), balanced).Of(north)).
		Given(cards.And(points.Between(5, 10), length(cards.Spades).Exactly(6), length(cards.Hearts).AtMost(3)).Of(east)).
		Given(cards.And(points.AtLeast(8), length(cards.Hearts).AtLeast(5)).Of(south))

	hearts := combin.Must(deal.Dist(context.Background(), length(cards.Hearts).Of(north, south)))
	fmt.Println(hearts.Total(), "deals, with a fit in", combin.Percent(hearts.AtLeast(8), 2))
	for seat, hand := range combin.Must(deal.Sampler(context.Background())).Deal(rand.New(rand.NewPCG(1, 2))) {
		fmt.Println("NESW"[seat:seat+1], hand)
	}
	// Output:
	// 8514402525893944572455808 deals, with a fit in 86.77%
	// N [2c 5c 8d Jd Kd 6h 9h Jh Qh 6s Js Ks As]
	// E [6c 8c 9c Qc Kc 3d 7d 2s 3s 4s 5s 8s Qs]
	// S [4c 7c Ac 9d Qd 2h 4h 5h 7h 8h Kh Ah Ts]
	// W [3c Tc Jc 2d 4d 5d 6d Td Ad 3h Th 7s 9s]
}
