package process_test

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
)

// A pig is a position in two-player Pig, seen by the player to move.
type pig struct {
	mine, theirs int
	atStake      int  // the points of this turn, which a 1 loses
	second       bool // It is the second player's move.
}

const roll, hold = 0, 1

// pigTo scores 1 if the first player is the first to reach the goal.
func pigTo(goal int) process.Process[pig] {
	return process.New(pig{}, func(t *process.Turn, p pig) (pig, bool) {
		choose := t.Best
		if p.second {
			choose = t.Worst
		}
		if p.atStake > 0 && choose(2) == hold {
			return pig{mine: p.theirs, theirs: p.mine + p.atStake, second: !p.second}, true
		}
		face := t.Die(6)
		if face == 1 {
			return pig{mine: p.theirs, theirs: p.mine, second: !p.second}, true
		}
		p.atStake += face
		won := p.mine+p.atStake >= goal
		if won && !p.second {
			t.Score(1)
		}
		return p, !won
	})
}

// The table gives the fewest points at which to hold, in a game to 30.
func Example_pig() {
	const goal = 30
	solution := combin.Must(pigTo(goal).Solve(context.Background()))
	fmt.Println("the first player wins:", combin.Must(solution.Mean(pig{})))

	holdAt := func(mine, theirs int) string {
		for atStake := 2; mine+atStake < goal; atStake++ {
			wins := combin.Must(solution.Options(pig{mine: mine, theirs: theirs, atStake: atStake}))
			if wins[hold].Cmp(wins[roll]) > 0 {
				return fmt.Sprint(atStake)
			}
		}
		return "never"
	}
	fmt.Println("mine  against 0      3      6      9")
	for mine := 0; mine <= 9; mine += 3 {
		fmt.Printf("%4d %10s %6s %6s %6s\n", mine, holdAt(mine, 0), holdAt(mine, 3), holdAt(mine, 6), holdAt(mine, 9))
	}
	// Output:
}
