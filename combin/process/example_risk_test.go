package process_test

import (
	"context"
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
)

// defenderLosses pairs off the highest dice of the two sides. Ties go to the defender.
func defenderLosses(hands [][]int) int {
	attack, defence := slices.Sorted(slices.Values(hands[0])), slices.Sorted(slices.Values(hands[1]))
	losses := 0
	for i := 1; i <= min(len(attack), len(defence)); i++ {
		if attack[len(attack)-i] > defence[len(defence)-i] {
			losses++
		}
	}
	return losses
}

type armies struct{ attack, defence int }

// battle is fought to the end, by all armies. It scores 1 if the attacker wins.
func battle(ctx context.Context, start armies) process.Process[armies] {
	rounds := map[armies]combin.Dist{}
	for _, dice := range []armies{{1, 1}, {1, 2}, {2, 1}, {2, 2}, {3, 1}, {3, 2}} {
		roll := cards.NewDeck(1, 2, 3, 4, 5, 6).Roll(dice.attack, dice.defence)
		rounds[dice] = combin.Must(roll.Dist(ctx, cards.ScoreHands(defenderLosses, 0, 1)))
	}
	return process.New(start, func(t *process.Turn, a armies) (armies, bool) {
		dice := armies{min(a.attack, 3), min(a.defence, 2)}
		losses := t.Roll(rounds[dice])
		a.defence -= losses
		a.attack -= min(dice.attack, dice.defence) - losses
		if a.defence == 0 {
			t.Score(1)
		}
		return a, a.attack > 0 && a.defence > 0
	})
}

func Example_risk() {
	ctx := context.Background()
	for _, n := range []int{10, 30} {
		wins := combin.Must(battle(ctx, armies{n, n}).Mean(ctx))
		fmt.Printf("%d against %[1]d: %s\n", n, wins.FloatString(12))
	}
	// Output:
	// 10 against 10: 0.567592872135
	// 30 against 30: 0.676113632632
}
