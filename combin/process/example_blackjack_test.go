package process_test

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
)

type hand struct {
	points int // with each ace as 1
	ace    bool
}

func (h hand) total() int {
	if h.ace && h.points <= 11 {
		return h.points + 10
	}
	return h.points
}

type table struct {
	shoe           [10]int // the cards left, from aces to tens
	player, dealer hand
	hit            bool // It is too late to double.
	stake          int  // 0 until the player has finished
}

func (b *table) deal(t *process.Turn, to *hand) {
	card := t.Pick(b.shoe[:]...)
	b.shoe[card]--
	*to = hand{to.points + card + 1, to.ace || card == 0}
}

const stand, hit, double = 0, 1, 2

// blackjack plays one card or one decision. The dealer stands on every 17.
func blackjack(t *process.Turn, b table) (table, bool) {
	if b.stake > 0 {
		b.deal(t, &b.dealer)
	} else {
		options := 3
		if b.hit {
			options = 2
		}
		switch t.Best(options) {
		case stand:
			b.stake = 1
		case hit:
			b.deal(t, &b.player)
			b.hit = true
		case double:
			b.deal(t, &b.player)
			b.stake = 2
		}
	}
	switch player, dealer := b.player.total(), b.dealer.total(); {
	case player > 21:
		t.Score(-max(b.stake, 1))
	case dealer < 17:
		return b, true
	case dealer > 21 || player > dealer:
		t.Score(b.stake)
	case player < dealer:
		t.Score(-b.stake)
	}
	return b, false
}

// A player has a 6 and a 5 against the dealer's 6, from a shoe of six decks.
func Example_blackjack() {
	start := table{shoe: [10]int{24, 24, 24, 24, 23, 22, 24, 24, 24, 96}, player: hand{points: 11}, dealer: hand{points: 6}}
	solution := combin.Must(process.New(start, blackjack).Solve(context.Background()))
	for option, mean := range combin.Must(solution.Options(start)) {
		fmt.Printf("%-6s %9s\n", []string{"stand", "hit", "double"}[option], mean.FloatString(6))
	}
	// Output:
	// stand  -0.150826
	// hit     0.341332
	// double  0.682665
}
