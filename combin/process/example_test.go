package process_test

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
)

// A d6 is rolled again, and added, on each 6.
func Example_explodingDie() {
	die := process.New(0, func(t *process.Turn, _ int) (int, bool) {
		face := t.Die(6)
		t.Score(face)
		return 0, face == 6
	})
	fmt.Println(combin.Must(die.Mean(context.Background())))
	// Output: 21/5
}

// In craps, a first roll of 7 or 11 wins, and 2, 3 or 12 loses. Any other is the
// point, which must come again before a 7.
func Example_craps() {
	const comeOut, lost, won = 0, -1, 1
	craps := process.New(comeOut, func(t *process.Turn, point int) (int, bool) {
		t.Score(1)
		switch roll := t.Die(6) + t.Die(6); {
		case point == comeOut && (roll == 7 || roll == 11), roll == point:
			return won, false
		case point == comeOut && (roll <= 3 || roll == 12), roll == 7:
			return lost, false
		case point == comeOut:
			return roll, true
		}
		return point, true
	})
	ctx := context.Background()
	result := combin.Must(craps.Final(ctx, func(s int) int { return s }))
	fmt.Println("wins:", result.Prob(won))
	fmt.Println("mean rolls:", combin.Must(craps.Mean(ctx)))
	// Output:
	// wins: 244/495
	// mean rolls: 557/165
}

// In a turn of Pig, a 1 loses all the points so far. This player holds at 20 or more.
func ExampleProcess_Final() {
	turn := process.New(0, func(t *process.Turn, points int) (int, bool) {
		face := t.Die(6)
		if face == 1 {
			return 0, false
		}
		return points + face, points+face < 20
	})
	points := combin.Must(turn.Final(context.Background(), func(points int) int { return points }))
	fmt.Println("nothing:", combin.Percent(points.Prob(0), 2))
	fmt.Println("mean:", points.Mean())
	// Output:
	// nothing: 62.45%
	// mean: 492303203/60466176
}

// A gambler with 10 chips bets one at a time on red. The winnings have no bound, but
// only so many states are within reach.
func ExampleProcess_After() {
	roulette := process.New(10, func(t *process.Turn, chips int) (int, bool) {
		chips += []int{+1, -1}[t.Pick(18, 20)]
		return chips, chips > 0
	})
	chips := combin.Must(roulette.After(context.Background(), 100, func(chips int) int { return chips }))
	fmt.Println("ruined:", combin.Percent(chips.Prob(0), 2))
	fmt.Println("ahead:", combin.Percent(chips.AtLeast(11), 2))
	// Output:
	// ruined: 50.33%
	// ahead: 25.29%
}

// Turn over 26 red and 26 black cards, for +1 on red and −1 on black, and stop when you like.
func ExampleTurn_Best() {
	type deck struct{ red, black int }
	game := process.New(deck{26, 26}, func(t *process.Turn, d deck) (deck, bool) {
		const stop, red = 0, 0
		if d == (deck{}) || t.Best(2) == stop {
			return d, false
		}
		if t.Pick(d.red, d.black) == red {
			t.Score(+1)
			return deck{d.red - 1, d.black}, true
		}
		t.Score(-1)
		return deck{d.red, d.black - 1}, true
	})
	fmt.Println(combin.Must(game.Mean(context.Background())))
	// Output: 41984711742427/15997372030584
}

// When should a player of Pig hold, so as to reach 100 in the fewest turns?
func ExampleSolution_Options() {
	type position struct{ banked, atStake int }
	const roll, hold = 0, 1
	solitaire := process.New(position{}, func(t *process.Turn, p position) (position, bool) {
		if p.atStake == 0 {
			t.Score(1)
		} else if t.Worst(2) == hold {
			return position{banked: p.banked + p.atStake}, true
		}
		face := t.Die(6)
		if face == 1 {
			return position{banked: p.banked}, true
		}
		p.atStake += face
		return p, p.banked+p.atStake < 100
	})
	solution := combin.Must(solitaire.Solve(context.Background()))
	fmt.Println("mean turns:", combin.Must(solution.Mean(position{})).FloatString(3))

	for banked := 0; banked <= 80; banked += 10 {
		advice := "never hold"
		for atStake := 2; banked+atStake < 100; atStake++ {
			turns := combin.Must(solution.Options(position{banked, atStake}))
			if turns[hold].Cmp(turns[roll]) < 0 {
				advice = fmt.Sprint("hold at ", atStake)
				break
			}
		}
		fmt.Printf("with %2d banked, %s\n", banked, advice)
	}
	// Output:
	// mean turns: 12.545
	// with  0 banked, hold at 19
	// with 10 banked, hold at 21
	// with 20 banked, hold at 19
	// with 30 banked, hold at 22
	// with 40 banked, hold at 19
	// with 50 banked, hold at 24
	// with 60 banked, hold at 19
	// with 70 banked, hold at 14
	// with 80 banked, never hold
}
