package examples_test

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

const twinList = `4 Pestermite
4 Splinter Twin
4 Lightning Bolt
4 Serum Visions
4 Remand
4 Spell Snare
4 Snapcaster Mage
4 Cryptic Command
4 Electrolyze
4 Steam Vents
12 Island
8 Mountain
`

// twin returns the deck by what its cards are for: the two halves of its combo, and lands.
func twin() cards.Deck[string] {
	list := combin.Must(cards.ReadDeckList(strings.NewReader(twinList)))
	isLand := cards.Is(combin.Must(cards.Lookup(list.Main(), "Steam Vents", "Island", "Mountain"))...)
	inCombo := cards.Is(combin.Must(cards.Lookup(list.Main(), "Pestermite", "Splinter Twin"))...)
	var deck cards.Deck[string]
	for name, copies := range list.Main().All() {
		if isLand.Matches(name) {
			name = "land"
		} else if !inCombo.Matches(name) {
			name = "other"
		}
		deck = deck.Add(name, copies)
	}
	return deck
}

// landDrops returns the number of turns in a row that have a land to play, for a
// player who starts with seven cards and draws one on each turn after the first.
func landDrops(deck cards.Deck[string]) combin.Dist {
	type seen struct{ cards, lands int }
	turn := func(s seen) int { return s.cards - 6 }
	next := func(s seen, land bool) (seen, bool) {
		s.cards++
		if land {
			s.lands++
		}
		return s, s.lands >= turn(s)
	}
	made := func(s seen) int { return min(turn(s), s.lands) }
	return combin.Must(cards.Draw(context.Background(), deck, cards.Is("land").Matches, seen{}, next, made))
}

func Example_landDrops() {
	drops := landDrops(twin())
	for _, turn := range []int{1, 2, 3, 4, 5, 10, 20} {
		fmt.Printf("every turn to %2d: %s\n", turn, combin.Percent(drops.AtLeast(turn), 6))
	}
	// Output:
	// every turn to  1: 97.838547%
	// every turn to  2: 90.987150%
	// every turn to  3: 78.865447%
	// every turn to  4: 63.178537%
	// every turn to  5: 46.707282%
	// every turn to 10: 3.301646%
	// every turn to 20: 0.000031%
}

// comboChance returns the chance of the combo and three lands after two draws, for a
// player who keeps the best of these seven cards, and puts so many under the deck.
func comboChance(deck cards.Deck[string], seven []string, under int) *big.Rat {
	ctx, best := context.Background(), new(big.Rat)
	combo := cards.Has("Pestermite", "Splinter Twin", "land", "land", "land")
	err := cards.NewDeck(seven...).Deal(7-under, under).Each(ctx, func(choice [][]string, _ *big.Int) bool {
		game := deck.Deal(7-under+2, under).Holding(0, choice[0]...).Holding(1, choice[1]...)
		if p := combin.Must(game.Prob(ctx, combo.Of(0))); p.Cmp(best) > 0 {
			best = p
		}
		return true
	})
	return combin.Must(best, err)
}

// londonChances returns the chance of the combo with the best play from each mulligan
// on. A hand is kept if it does as well as the next mulligan, so this works backward.
func londonChances(deck cards.Deck[string]) []*big.Rat {
	const mulligans = 4 // After more, five cards are out of reach.
	chances := slices.Repeat([]*big.Rat{new(big.Rat)}, mulligans+2)
	hands := combin.Must(combin.Binomial(deck.Size(), 7))
	for under := mulligans; under >= 0; under-- {
		sum := new(big.Rat)
		err := deck.Deal(7).Each(context.Background(), func(seven [][]string, ways *big.Int) bool {
			best := slices.MaxFunc([]*big.Rat{comboChance(deck, seven[0], under), chances[under+1]}, (*big.Rat).Cmp)
			share := new(big.Rat).SetFrac(ways, hands)
			sum.Add(sum, share.Mul(share, best))
			return true
		})
		chances[under] = combin.Must(sum, err)
	}
	return chances
}

// Under the London rule, each mulligan draws seven new cards and puts one more under.
func Example_mulligan() {
	deck := twin()
	chances := londonChances(deck)
	fmt.Println("keeping every hand:", combin.Percent(combin.Must(deck.Deal(9).Prob(context.Background(),
		cards.Has("Pestermite", "Splinter Twin", "land", "land", "land"))), 6))
	fmt.Println("with the best mulligans:", combin.Percent(chances[0], 6))

	fmt.Println("halves  lands  at seven  at six    at five")
	for _, halves := range [][]string{{"Pestermite"}, {"Pestermite", "Splinter Twin"}} {
		for lands := range 5 {
			seven := slices.Concat(halves, slices.Repeat([]string{"land"}, lands), slices.Repeat([]string{"other"}, 7-len(halves)-lands))
			row := fmt.Sprintf("%6d  %5d", len(halves), lands)
			for under := range 3 {
				if comboChance(deck, seven, under).Cmp(chances[under+1]) >= 0 {
					row += "  keep    "
				} else {
					row += "  mulligan"
				}
			}
			fmt.Println(strings.TrimRight(row, " "))
		}
	}
	// Output:
	// keeping every hand: 14.858560%
	// with the best mulligans: 34.569712%
	// halves  lands  at seven  at six    at five
	//      1      0  mulligan  mulligan  mulligan
	//      1      1  mulligan  mulligan  mulligan
	//      1      2  mulligan  mulligan  mulligan
	//      1      3  mulligan  mulligan  mulligan
	//      1      4  mulligan  mulligan  mulligan
	//      2      0  mulligan  mulligan  mulligan
	//      2      1  mulligan  mulligan  keep
	//      2      2  keep      keep      keep
	//      2      3  keep      keep      keep
	//      2      4  keep      keep      keep
}

func blackjackValue(c cards.Card) int {
	if c.Rank() == cards.Ace {
		return 1
	}
	return min(int(c.Rank()), 10)
}

// A blackjackHand counts its aces as 1, and remembers whether it has one.
type blackjackHand struct {
	hard int
	ace  bool
}

func (h blackjackHand) with(value int) blackjackHand {
	return blackjackHand{h.hard + value, h.ace || value == 1}
}

func (h blackjackHand) total() int {
	if h.ace && h.hard <= 11 {
		return h.hard + 10
	}
	return h.hard
}

// dealerTotals returns where a dealer who shows this card ends up, standing on every 17.
func dealerTotals(up cards.Card) combin.Dist {
	hit := func(h blackjackHand, value int) (blackjackHand, bool) {
		h = h.with(value)
		return h, h.total() < 17
	}
	start := blackjackHand{}.with(blackjackValue(up))
	return combin.Must(cards.Draw(context.Background(), cards.Standard().Remove(up), blackjackValue, start, hit, blackjackHand.total))
}

func Example_blackjackDealer() {
	fmt.Println("up     17     18     19     20     21   bust")
	for _, up := range combin.Must(cards.ParseCards("♠23456789TA")) {
		totals := dealerTotals(up)
		fmt.Print(" ", up.Rank())
		for total := 17; total <= 21; total++ {
			fmt.Printf("%7s", combin.Percent(totals.Prob(total), 1))
		}
		fmt.Printf("%7s\n", combin.Percent(totals.AtLeast(22), 1))
	}
	// Output:
	// up     17     18     19     20     21   bust
	//  2  13.9%  13.2%  13.2%  12.4%  12.1%  35.3%
	//  3  13.0%  13.1%  12.4%  12.3%  11.6%  37.6%
	//  4  13.1%  11.4%  12.1%  11.6%  11.5%  40.3%
	//  5  12.0%  12.3%  11.7%  10.5%  10.6%  42.9%
	//  6  16.7%  10.6%  10.7%  10.1%   9.8%  42.1%
	//  7  37.2%  13.9%   7.7%   7.9%   7.3%  26.0%
	//  8  13.1%  36.3%  12.9%   6.8%   7.0%  23.9%
	//  9  12.2%  10.4%  35.7%  12.2%   6.1%  23.3%
	//  T  11.4%  11.3%  11.5%  32.9%  11.5%  21.4%
	//  A  12.6%  13.1%  12.9%  13.2%  36.5%  11.7%
}

// sharedBirthday returns the chance that so many of some people have the same birthday.
func sharedBirthday(sharing, people int) *big.Rat {
	var year cards.Deck[int]
	for day := range 365 {
		year = year.Add(day, 1)
	}
	shared := cards.OfAKind(sharing, func(day int) int { return day }).AtLeast(1)
	return combin.Must(year.Roll(people).Prob(context.Background(), shared))
}

func Example_birthdays() {
	fmt.Println("two of 23 people:  ", combin.Percent(sharedBirthday(2, 23), 5))
	fmt.Println("three of 88 people:", combin.Percent(sharedBirthday(3, 88), 5))
	// Output:
	// two of 23 people:   50.72972%
	// three of 88 people: 51.10651%
}
