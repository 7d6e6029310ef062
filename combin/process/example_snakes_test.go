package process_test

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
)

var jumps = [101]int{
	1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100, // ladders
	16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78, // snakes
}

// climb returns the square that a roll leads to. One past 100 stays put.
func climb(square, roll int) int {
	switch to := square + roll; {
	case to > 100:
		return square
	case jumps[to] != 0:
		return jumps[to]
	default:
		return to
	}
}

var snakes = process.New(0, func(t *process.Turn, square int) (int, bool) {
	t.Score(1)
	square = climb(square, t.Die(6))
	return square, square < 100
})

func Example_snakesAndLadders() {
	ctx := context.Background()
	fmt.Println("mean turns:", combin.Must(snakes.Mean(ctx)).FloatString(10))

	// For the whole distribution of a score, count it in the state, up to some cap.
	type game struct{ square, turns int }
	counted := process.New(game{}, func(t *process.Turn, g game) (game, bool) {
		g = game{climb(g.square, t.Die(6)), g.turns + 1}
		return g, g.square < 100 && g.turns <= 100
	})
	lengths := combin.Must(counted.Final(ctx, func(g game) int { return g.turns }))
	for to := 10; to <= 100; to += 10 { // For a picture, call lengths.SVG.
		p := new(big.Rat).Sub(lengths.AtMost(to), lengths.AtMost(to-10))
		share, _ := p.Float64()
		fmt.Printf("%2d-%-3d %5s %s\n", to-9, to, combin.Percent(p, 1), strings.Repeat("#", int(100*share+0.5)))
	}
	fmt.Println("longer:", combin.Percent(lengths.AtLeast(101), 1))
	// Output:
	// mean turns: 39.2251223082
	//  1-10   2.2% ##
	// 11-20  20.1% ####################
	// 21-30  23.6% ########################
	// 31-40  17.8% ##################
	// 41-50  12.2% ############
	// 51-60   8.1% ########
	// 61-70   5.4% #####
	// 71-80   3.6% ####
	// 81-90   2.4% ##
	// 91-100  1.6% ##
	// longer: 3.1%
}
