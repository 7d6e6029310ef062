package examples_test

import (
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// pokerValue is a small evaluator: the better the best five of some cards, the higher.
// It keeps sets of ranks as bits.
func pokerValue(hand []cards.Card) int {
	var suits [5]uint16
	var once, twice, thrice, four, flush uint16
	for _, c := range hand {
		rank := uint16(1) << c.Rank()
		four, thrice, twice, once = four|thrice&rank, thrice|twice&rank, twice|once&rank, once|rank
		suits[c.Suit()] |= rank
	}
	for _, ranks := range suits {
		if bits.OnesCount16(ranks) >= 5 {
			flush = ranks
		}
	}
	value := func(category int, main, kickers uint16) int { return category<<26 | int(main>>2)<<13 | int(kickers>>2) }
	trio, pairs := top(thrice, 1), top(twice, 2)
	switch {
	case straightTop(flush) != 0:
		return value(8, straightTop(flush), 0)
	case four != 0:
		return value(7, four, top(once&^four, 1))
	case trio != 0 && twice != trio:
		return value(6, trio, top(twice&^trio, 1))
	case flush != 0:
		return value(5, top(flush, 5), 0)
	case straightTop(once) != 0:
		return value(4, straightTop(once), 0)
	case trio != 0:
		return value(3, trio, top(once&^trio, 2))
	}
	n := bits.OnesCount16(pairs)
	return value(n, pairs, top(once&^pairs, 5-2*n))
}

// top keeps the n highest ranks.
func top(ranks uint16, n int) uint16 {
	for bits.OnesCount16(ranks) > n {
		ranks &= ranks - 1
	}
	return ranks
}

// straightTop returns the top of the best five ranks in a row. The ace is also a 1.
func straightTop(ranks uint16) uint16 {
	ranks |= ranks >> cards.Ace << 1
	return top(ranks&(ranks<<1)&(ranks<<2)&(ranks<<3)&(ranks<<4), 1)
}

// Two players are all in before the flop. Hand 0 is the board.
func showdown(first, second string) (cards.Deal[cards.Card], cards.Stat[cards.Card]) {
	deal := cards.Standard().Deal(5, 2, 2).
		Holding(1, combin.Must(cards.ParseCards(first))...).
		Holding(2, combin.Must(cards.ParseCards(second))...)
	value := cards.Score(pokerValue)
	return deal, value.Of(0, 1).Minus(value.Of(0, 2))
}

func Example_holdemEquity() {
	deal, lead := showdown("AhKh", "QsQd")
	d := combin.Must(deal.Dist(context.Background(), lead))
	fmt.Println("AhKh wins", combin.Percent(d.AtLeast(1), 2), "and ties", combin.Percent(d.Prob(0), 2), "of", d.Total(), "boards")
	// Output: AhKh wins 46.02% and ties 0.39% of 1712304 boards
}

// omahaValue is the best of exactly two cards of a hand with three of the board.
func omahaValue(hands [][]cards.Card) int {
	hand, board, best := hands[0], hands[1], 0
	for a := range hand {
		for b := range a {
			for c := range board {
				for d := range c {
					for e := range d {
						best = max(best, pokerValue([]cards.Card{hand[a], hand[b], board[c], board[d], board[e]}))
					}
				}
			}
		}
	}
	return best
}

func omahaShowdown(first, second string) (cards.Deal[cards.Card], cards.Stat[cards.Card]) {
	const board = 0
	deal := cards.Standard().Deal(5, 4, 4).
		Holding(1, combin.Must(cards.ParseCards(first))...).
		Holding(2, combin.Must(cards.ParseCards(second))...)
	return deal, cards.ScoreHands(omahaValue, 1, board).Minus(cards.ScoreHands(omahaValue, 2, board))
}

func Example_omaha() {
	deal, lead := omahaShowdown("AsAhKsKh", "JdTd9c8c")
	flop := deal.Holding(0, combin.Must(cards.ParseCards("Qd7s2d"))...)
	fmt.Println("AsAhKsKh wins", combin.Must(flop.Count(context.Background(), lead.AtLeast(1))), "of 820 turns and rivers")
	// Output: AsAhKsKh wins 454 of 820 turns and rivers
}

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
