package process_test

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
)

const jail, goToJail = 10, 30

// afterCards returns the square that a player is sent on to. Cards are drawn with replacement.
func afterCards(t *process.Turn, square int) int {
	var sends []int
	switch square {
	case 2, 17, 33: // Community Chest
		sends = []int{0, goToJail}
	case 7, 22, 36: // Chance
		railway, utility := (square+5)/10*10%40+5, 12
		if square == 22 {
			utility = 28
		}
		sends = []int{0, goToJail, 11, 24, 39, 5, railway, railway, utility, square - 3}
	default:
		return square
	}
	if card := t.Die(16); card <= len(sends) {
		return afterCards(t, sends[card-1])
	}
	return square
}

type token struct{ square, doubles int }

// A player leaves jail on the next roll.
var monopoly = process.New(token{}, func(t *process.Turn, p token) (token, bool) {
	a, b := t.Die(6), t.Die(6)
	p.doubles++
	if a != b {
		p.doubles = 0
	}
	p.square = afterCards(t, (p.square+a+b)%40)
	if p.doubles == 3 || p.square == goToJail {
		return token{square: jail}, true
	}
	return p, true
})

func Example_monopoly() {
	squares := combin.Must(monopoly.LongRun(context.Background(), func(p token) int { return p.square }))
	for _, square := range []int{jail, 24, 0} {
		fmt.Printf("square %2d: %s\n", square, squares.Prob(square).FloatString(13))
	}
	// Output:
	// square 10: 0.0621951468198
	// square 24: 0.0318576628665
	// square  0: 0.0309612303341
}
