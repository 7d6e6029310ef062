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

// Both players play their best, so one makes the score greatest and the other least.
func Example_twoPlayerPig() {
	fmt.Println("the first to move wins a game to 10:", combin.Must(pigTo(10).Mean(context.Background())))
	// Output: the first to move wins a game to 10: 7776/10961
}
