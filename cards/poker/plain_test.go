package poker_test

// These are the plain methods that the package is checked against. They share nothing with it.

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
)

func parse(text string) []cards.Card { return combin.Must(cards.ParseCards(text)) }

func table(board string, ranges ...string) poker.Table {
	t := poker.Table{Board: parse(board)}
	for _, text := range ranges {
		t.Players = append(t.Players, combin.Must(poker.ParseRange(text)))
	}
	return t
}

// deckWithout lists the 52 cards, less some.
func deckWithout(gone ...cards.Card) []cards.Card {
	var deck []cards.Card
	for card := range cards.Standard().Remove(gone...).All() {
		deck = append(deck, card)
	}
	return deck
}

// eachChoice visits chosen with each way to add n cards of a pool to it.
func eachChoice(pool []cards.Card, n int, chosen []cards.Card, visit func([]cards.Card)) {
	if n == 0 {
		visit(chosen)
		return
	}
	for i, card := range pool {
		eachChoice(pool[i+1:], n-1, append(chosen, card), visit)
	}
}

// scoreFive returns the category of five cards, and then their ranks in the order that they count.
func scoreFive(hand []cards.Card) []int {
	var copies [cards.Ace + 1]int
	var ranks []int
	flush := true
	for _, card := range hand {
		copies[card.Rank()]++
		ranks = append(ranks, int(card.Rank()))
		flush = flush && card.Suit() == hand[0].Suit()
	}
	slices.SortFunc(ranks, func(a, b int) int { return cmp.Or(copies[b]-copies[a], b-a) })
	if slices.Equal(ranks, []int{14, 5, 4, 3, 2}) {
		ranks = []int{5, 4, 3, 2, 1}
	}
	most, next := copies[ranks[0]], copies[ranks[3]]
	straight := most == 1 && ranks[0]-ranks[4] == 4
	holds := []bool{true, most == 2, most == 2 && next == 2, most == 3, straight, flush, most == 3 && next == 2, most == 4, straight && flush}
	category := len(holds) - 1
	for !holds[category] {
		category--
	}
	return append([]int{category}, ranks...)
}

// bestFive tries every five of the cards: 21 ways, for seven.
func bestFive(hand []cards.Card) (best []int) {
	eachChoice(hand, 5, nil, func(five []cards.Card) {
		if score := scoreFive(five); slices.Compare(score, best) > 0 {
			best = score
		}
	})
	return best
}
