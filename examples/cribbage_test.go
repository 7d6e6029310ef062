package examples_test

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// cribbage scores a hand of four with the cut. A flush and the jack of the cut's
// suit depend on which card is the cut.
func cribbage(hands [][]cards.Card) int {
	hand, cut := hands[0], hands[1][0]
	score, suited := 0, 0
	for _, c := range hand {
		if c.Suit() == hand[0].Suit() {
			suited++
		}
		if c.Rank() == cards.Jack && c.Suit() == cut.Suit() {
			score++
		}
	}
	if suited == 4 {
		score += 4
		if cut.Suit() == hand[0].Suit() {
			score++
		}
	}

	var held [15]int   // by rank, with the ace as 1
	sets := [16]int{1} // of cards, by what they add up to
	for _, c := range [...]cards.Card{hand[0], hand[1], hand[2], hand[3], cut} {
		rank := int(c.Rank()-1)%13 + 1
		score += 2 * held[rank] // pairs
		held[rank]++
		for sum, pips := 15, min(rank, 10); sum >= pips; sum-- {
			sets[sum] += sets[sum-pips]
		}
	}
	length, runs := 0, 1
	for _, copies := range held {
		if copies > 0 {
			length, runs = length+1, runs*copies
			continue
		}
		if length >= 3 {
			score += length * runs
		}
		length, runs = 0, 1
	}
	return score + 2*sets[15]
}

// How often does a cribbage hand score nothing, a dozen, or the most that it can?
func Example_cribbage() {
	const hand, cut = 0, 1
	scores := combin.Must(cards.Standard().Deal(4, 1).Dist(context.Background(), cards.ScoreHands(cribbage, hand, cut)))
	for _, score := range []int{0, 12, 28, 29} {
		fmt.Println(score, "in", scores.Count(score), "of", scores.Total())
	}
	// Output:
	// 0 in 1009008 of 12994800
	// 12 in 317340 of 12994800
	// 28 in 76 of 12994800
	// 29 in 4 of 12994800
}
