package poker_test

// These are the plain methods that the package is checked against. The loop
// over deals uses Evaluate, and they share nothing else with it.

import (
	"cmp"
	"math/big"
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

// A holding is two cards, and their weight as a decimal.
type holding struct {
	cards  [2]cards.Card
	weight string
}

// A plainTable has its ranges spelt out.
type plainTable struct {
	players     [][]holding
	board, dead []cards.Card
}

// showdown visits every deal. With no deal, it has no shares.
func (t plainTable) showdown() (deals int64, shares []poker.Share) {
	for range t.players {
		shares = append(shares, poker.Share{Win: new(big.Rat), Tie: new(big.Rat), Equity: new(big.Rat)})
	}
	total := new(big.Rat)
	t.eachSeating(nil, big.NewRat(1, 1), func(holes []cards.Card, weight *big.Rat) {
		for winners, boards := range t.countWinners(holes) {
			deals += boards
			part := new(big.Rat).Mul(weight, big.NewRat(boards, 1))
			total.Add(total, part)
			for _, player := range []byte(winners) {
				s := shares[player]
				s.Equity.Add(s.Equity, new(big.Rat).Quo(part, big.NewRat(int64(len(winners)), 1)))
				if len(winners) == 1 {
					s.Win.Add(s.Win, part)
				} else {
					s.Tie.Add(s.Tie, part)
				}
			}
		}
	})
	if deals == 0 {
		return 0, nil
	}
	for _, s := range shares {
		s.Win.Quo(s.Win, total)
		s.Tie.Quo(s.Tie, total)
		s.Equity.Quo(s.Equity, total)
	}
	return deals, shares
}

// eachSeating visits each way to give the remaining players a hand, with no card twice.
func (t plainTable) eachSeating(holes []cards.Card, weight *big.Rat, visit func([]cards.Card, *big.Rat)) {
	if len(holes) == 2*len(t.players) {
		visit(holes, weight)
		return
	}
	taken := slices.Concat(holes, t.board, t.dead)
	for _, h := range t.players[len(holes)/2] {
		if !slices.Contains(taken, h.cards[0]) && !slices.Contains(taken, h.cards[1]) {
			w, _ := new(big.Rat).SetString(h.weight)
			t.eachSeating(slices.Concat(holes, h.cards[:]), w.Mul(w, weight), visit)
		}
	}
}

// countWinners counts the boards by their winners, whose numbers are the bytes of a key.
func (t plainTable) countWinners(holes []cards.Card) map[string]int64 {
	boards := map[string]int64{}
	var seven []cards.Card
	var winners []byte
	eachChoice(deckWithout(slices.Concat(holes, t.board, t.dead)...), 5-len(t.board), slices.Grow(slices.Clone(t.board), 5), func(board []cards.Card) {
		var best poker.Value
		for player := range t.players {
			seven = append(append(seven[:0], board...), holes[2*player:][:2]...)
			value := combin.Must(poker.Evaluate(seven))
			if value > best {
				best, winners = value, winners[:0]
			}
			if value == best {
				winners = append(winners, byte(player))
			}
		}
		boards[string(winners)]++
	})
	return boards
}
