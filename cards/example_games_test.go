package cards_test

import (
	"context"
	"fmt"
	"math/big"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// At a table of nine, how often has anyone a flush? Hand 0 is the board.
func ExampleEvent_With() {
	table := cards.Standard().Deal(5, 2, 2, 2, 2, 2, 2, 2, 2, 2)
	flush := cards.OfAKind(5, cards.Card.Suit).AtLeast(1)
	fmt.Println(table.Prob(context.Background(), flush.With(0).InAny(cards.AllHands)))
	// Output: 4873365341/31750677980 <nil>
}

// The pairs that three players make with a flop, added up.
func ExampleStat_With() {
	pairs := cards.OfAKind(2, cards.Card.Rank).With(0).SumOver(cards.AllHands)
	fmt.Println(combin.Must(cards.Standard().Deal(3, 2, 2, 2).Dist(context.Background(), pairs)).Mean().FloatString(3))
	// Output: 1.626
}

// The shorter of a bridge hand's two major suits.
func ExampleMin() {
	length := func(s cards.Suit) cards.Stat[cards.Card] {
		return cards.Count(cards.OfSuit(s))
	}
	shorter := cards.Min(length(cards.Hearts), length(cards.Spades))
	fmt.Println(combin.Percent(combin.Must(cards.Standard().Deal(13).Prob(context.Background(), shorter.AtLeast(4))), 2))
	// Output: 11.70%
}

// Two dice against two dice: the first pair wins.
func ExampleStat_Minus() {
	pips := cards.Points(func(face int) int { return face })
	dice := cards.NewDeck(1, 2, 3, 4, 5, 6).Roll(2, 2)
	fmt.Println(dice.Prob(context.Background(), pips.Of(0).Minus(pips.Of(1)).AtLeast(1)))
	// Output: 575/1296 <nil>
}

// In cribbage, each set of cards that adds up to 15 scores two.
func ExampleScore() {
	fifteens := cards.Score(func(hand []int) int {
		sets := [16]int{1} // by their sum
		for _, value := range hand {
			for sum := 15; sum >= value; sum-- {
				sets[sum] += sets[sum-value]
			}
		}
		return 2 * sets[15]
	})
	deck := cards.NewDeck[int]().Add(10, 16)
	for value := 1; value <= 9; value++ {
		deck = deck.Add(value, 4)
	}
	starter := deck.Deal(5).Holding(0, 5, 5, 5, 10)
	fmt.Println(combin.Must(starter.Dist(context.Background(), fifteens)).Mean())
	// Output: 241/24
}

func ExampleDeal_Each() {
	deck := cards.NewDeck[string]().Add("land", 24).Add("spell", 36)
	err := deck.Deal(2).Each(context.Background(), func(hands [][]string, ways *big.Int) bool {
		fmt.Println(hands[0], ways)
		return true
	})
	fmt.Println(err)
	// Output:
	// [land land] 276
	// [land spell] 864
	// [spell spell] 630
	// <nil>
}

// Every face shows in 20 rolls of a die.
func ExampleDeck_Roll() {
	die := cards.NewDeck(1, 2, 3, 4, 5, 6)
	fmt.Println(die.Roll(20).Prob(context.Background(), cards.Has(1, 2, 3, 4, 5, 6)))
	// Output: 2691299309615/3173748645888 <nil>
}

// Roll four dice, and keep the best three.
func ExampleHighest() {
	best := cards.Highest(3, func(face int) int { return face })
	fmt.Println(combin.Must(cards.NewDeck(1, 2, 3, 4, 5, 6).Roll(4).Dist(context.Background(), best)).Mean())
	// Output: 15869/1296
}

// On average, the first ace is the 10.6th card.
func ExampleDeck_DrawsUntil() {
	wait := combin.Must(cards.Standard().DrawsUntil(context.Background(), cards.Count(cards.OfRank(cards.Ace)).AtLeast(1)))
	fmt.Println(wait.Mean())
	// Output: 53/5
}

// Turn cards over until their ranks add up to exactly 21, with the ace as 14. Most orders jump past it.
func ExampleDeck_DrawsUntilOr() {
	sum := cards.Points(func(c cards.Card) int { return int(c.Rank()) })
	const never = -1
	wait := combin.Must(cards.Standard().DrawsUntilOr(context.Background(), sum.Exactly(21), never))
	hit := combin.Must(wait.Given(func(cards int) bool { return cards != never }))
	fmt.Println("never:", combin.Percent(wait.Prob(never), 1))
	fmt.Println("else, on average, at card", hit.Mean().FloatString(2))
	// Output:
	// never: 87.5%
	// else, on average, at card 2.82
}

// Turn cards over while each is higher than the last. How many rise?
func ExampleDraw() {
	type climb struct {
		last   cards.Rank
		length int
	}
	next := func(c climb, r cards.Rank) (climb, bool) {
		if r <= c.last {
			return c, false
		}
		return climb{r, c.length + 1}, true
	}
	length := func(c climb) int { return c.length }
	d := combin.Must(cards.Draw(context.Background(), cards.Standard(), cards.Card.Rank, climb{}, next, length))
	fmt.Println(d.AtLeast(2), d.AtLeast(3))
	// Output: 8/17 176/1275
}
