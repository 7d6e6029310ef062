package poker_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
)

// A hand against a range, street by street.
func Example() {
	me := combin.Must(poker.ParseRange("AhKh"))
	them := combin.Must(poker.ParseRange("99+, AQs+, KQs:0.5"))
	board := combin.Must(cards.ParseCards("Qh 7h 2c 5s Kd"))
	for _, shown := range []int{0, 3, 4, 5} {
		table := poker.Table{Players: []poker.Range{me, them}, Board: board[:shown]}
		showdown := combin.Must(table.Showdown(context.Background()))
		fmt.Println(combin.Percent(showdown.Shares()[0].Equity, 2), table.Board)
	}
	// Output:
	// 45.92% []
	// 49.29% [Qh 7h 2c]
	// 31.52% [Qh 7h 2c 5s]
	// 70.97% [Qh 7h 2c 5s Kd]
}

// Three players are all in before the flop.
func ExampleTable_Showdown() {
	var table poker.Table
	for _, hand := range []string{"AhKh", "QsQd", "AcKc"} {
		table.Players = append(table.Players, combin.Must(poker.ParseRange(hand)))
	}
	showdown := combin.Must(table.Showdown(context.Background()))
	fmt.Println(showdown.Deals(), "boards, and the queens' equity is", showdown.Shares()[1].Equity)
	fmt.Println(showdown)
	// Output:
	// 1370754 boards, and the queens' equity is 1179296/2056131
	//  equity     win     tie  range
	//  21.32%   7.02%  28.72%  AhKh
	//  57.36%  57.25%   0.33%  QsQd
	//  21.32%   7.02%  28.72%  AcKc
}

// winners returns the players who share the pot.
func winners(hands [][]cards.Card, board []cards.Card) (players []int) {
	var best poker.Value
	for player, hand := range hands {
		switch value := combin.Must(poker.Evaluate(slices.Concat(hand, board))); {
		case value > best:
			best, players = value, []int{player}
		case value == best:
			players = append(players, player)
		}
	}
	return players
}

// Aces against eight unknown hands are too many deals to count, but easy to estimate.
func ExampleTable_Sampler() {
	aces, unknown := combin.Must(poker.ParseRange("AA")), combin.Must(poker.ParseRange("random"))
	table := poker.Table{Players: append([]poker.Range{aces}, slices.Repeat([]poker.Range{unknown}, 8)...)}
	_, err := table.Showdown(context.Background())
	fmt.Println("too large:", errors.Is(err, poker.ErrTooLarge))

	const draws = 10_000
	sampler, rng, pots := combin.Must(table.Sampler(context.Background())), rand.New(rand.NewPCG(1, 2)), 0.0
	for range draws {
		hands := sampler.Deal(rng)
		if best := winners(hands[:9], hands[9]); best[0] == 0 {
			pots += 1 / float64(len(best))
		}
	}
	fmt.Printf("the aces' equity is about %.0f%%\n", 100*pots/draws)
	// Output:
	// too large: true
	// the aces' equity is about 35%
}

func ExampleEvaluate() {
	mine := combin.Must(poker.Evaluate(combin.Must(cards.ParseCards("Kh 5d  Ks 5c 9h 8h 2d"))))
	yours := combin.Must(poker.Evaluate(combin.Must(cards.ParseCards("7c 6c  Ks 5c 9h 8h 2d"))))
	fmt.Println(mine)
	fmt.Println(yours)
	fmt.Println(mine > yours)
	// Output:
	// two pair, kings and fives
	// straight, nine high
	// false
}

// The nine categories, over all hands of five cards.
func ExampleCategory() {
	category := cards.Score(func(hand []cards.Card) int { return int(combin.Must(poker.Evaluate(hand)).Category()) })
	d := combin.Must(cards.Standard().Deal(5).Dist(context.Background(), category))
	for c := poker.HighCard; c <= poker.StraightFlush; c++ {
		fmt.Printf("%-15v %7d %8s\n", c, d.Count(int(c)), combin.Percent(d.Prob(int(c)), 4))
	}
	// Output:
	// high card       1302540 50.1177%
	// pair            1098240 42.2569%
	// two pair         123552  4.7539%
	// three of a kind   54912  2.1128%
	// straight          10200  0.3925%
	// flush              5108  0.1965%
	// full house         3744  0.1441%
	// four of a kind      624  0.0240%
	// straight flush       40  0.0015%
}

func ExampleParseRange() {
	r := combin.Must(poker.ParseRange("aa kk qq AKs AKo A2s-A5s J10s:0.50"))
	fmt.Println(r.Size(), "hands:", r)

	_, err := poker.ParseRange("QQ+, AA:0.5")
	fmt.Println(err)
	// Output:
	// 54 hands: QQ+, AK, A5s-A2s, JTs:0.5
	// invalid input: line 1, column 6, at "AA:0.5": AdAc is given two weights, 1 and 0.5
}

// How often does a raiser hold three of a kind or more on the flop?
func ExampleRange_Event() {
	const raiser, flop = 0, 1
	raises := combin.Must(combin.Must(poker.ParseRange("TT+, AQ+, KQs")).Event())
	deal := cards.Standard().Deal(2, 3).Given(raises.Of(raiser))
	trips := cards.OfAKind(3, cards.Card.Rank).AtLeast(1)
	fmt.Println(combin.Percent(combin.Must(deal.Prob(context.Background(), trips.Of(raiser, flop))), 2))
	// Output: 6.37%
}

// omahaValue is the best of exactly two cards of a hand with three of the board.
func omahaValue(hands [][]cards.Card) int {
	hand, board, best := hands[0], hands[1], poker.Value(0)
	for a := range hand {
		for b := range a {
			for c := range board {
				for d := range c {
					for e := range d {
						best = max(best, combin.Must(poker.Evaluate([]cards.Card{hand[a], hand[b], board[c], board[d], board[e]})))
					}
				}
			}
		}
	}
	return int(best)
}

// omaha deals two known hands. Hand 0 is the board.
func omaha(first, second string) (deal cards.Deal[cards.Card], lead cards.Stat[cards.Card]) {
	deal = cards.Standard().Deal(5, 4, 4).
		Holding(1, combin.Must(cards.ParseCards(first))...).
		Holding(2, combin.Must(cards.ParseCards(second))...)
	return deal, cards.ScoreHands(omahaValue, 1, 0).Minus(cards.ScoreHands(omahaValue, 2, 0))
}

// Omaha has its own rule for making a hand, so package cards lists its deals.
func Example_omaha() {
	deal, lead := omaha("AsAhKsKh", "JdTd9c8c")
	deal = deal.Holding(0, combin.Must(cards.ParseCards("Qd7s2d"))...)
	fmt.Println("AsAhKsKh wins", combin.Must(deal.Count(context.Background(), lead.AtLeast(1))), "of 820 turns and rivers")
	// Output: AsAhKsKh wins 454 of 820 turns and rivers
}
