package examples_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

// A worksheet of easy puzzles that stay in whole numbers, with its answer key.
func Example_worksheet() {
	ctx := context.Background()
	generator := point24.Generator{
		Pool:          slices.Repeat([]int{1, 2, 3, 4, 5, 6, 7, 8, 9}, 4),
		Size:          4,
		Rules:         point24.Rules{WholeSteps: true, NonNegativeSteps: true},
		MaxDifficulty: 7,
	}
	puzzles := combin.Must(generator.Take(ctx, rand.New(rand.NewPCG(2, 4)), 3))

	fmt.Println("Make 24")
	for i, p := range puzzles {
		fmt.Printf("%d. %v\n", i+1, p.Numbers())
	}
	fmt.Println("Answers")
	for i, p := range puzzles {
		fmt.Printf("%d. %s\n", i+1, combin.Must(p.Closest(ctx)).Pretty())
	}
	// Output:
	// Make 24
	// 1. [4 6 7 8]
	// 2. [1 2 3 4]
	// 3. [1 1 1 8]
	// Answers
	// 1. (8-7)×6×4
	// 2. 4×3×2×1
	// 3. (1+1+1)×8
}

// One round on a game server: give a hint, judge the answers, and score each
// distinct solution once.
func Example_gameRound() {
	puzzle := point24.New(2, 4, 8, 10)
	solutions := combin.Must(puzzle.Solutions(context.Background()))
	fmt.Println(len(solutions), "solutions; hint:", combin.Must(solutions[0].Steps())[0].Pretty())

	var taken []point24.Expr
	for _, answer := range []string{"2+4+8+10", "(10+8)+(4+2) = 24", "10x4 - 8x2", "8*(10-4)", "4*8-10-2"} {
		switch e, err := puzzle.Check(answer); {
		case err != nil:
			fmt.Printf("%s: %v\n", answer, err)
		case slices.ContainsFunc(taken, e.Same):
			fmt.Printf("%s: already taken\n", answer)
		default:
			taken = append(taken, e)
			fmt.Printf("%s: a point\n", answer)
		}
	}
	// Output:
	// 11 solutions; hint: 10 + 8 = 18
	// 2+4+8+10: a point
	// (10+8)+(4+2) = 24: already taken
	// 10x4 - 8x2: a point
	// 8*(10-4): wrong numbers: missing 2
	// 4*8-10-2: wrong value: it makes 20, not 24
}

// A reward for a model's answer. Check reports the first fault, so each error
// means that everything before it was right.
func Example_reward() {
	reward := func(p point24.Puzzle, answer string) float64 {
		switch _, err := p.Check(answer); {
		case err == nil:
			return 1
		case errors.Is(err, point24.ErrWrongValue):
			return 0.1
		default:
			return 0
		}
	}
	p := point24.Countdown(952, []int{25, 50, 75, 100, 3, 6})
	for _, answer := range []string{`\frac{(100+6) \times 3 \times 75 - 50}{25}`, "(100+3)*6 = 952", "952", "I give up"} {
		fmt.Println(reward(p, answer), answer)
	}
	// Output:
	// 1 \frac{(100+6) \times 3 \times 75 - 50}{25}
	// 0.1 (100+3)*6 = 952
	// 0 952
	// 0 I give up
}

// The game that comes with the nine-card theorem: draw nine of 52 cards, with
// aces and faces all worth 1. There is always a solution.
func Example_nineCardGame() {
	dealer := combin.Must(cards.Standard().Deal(9).Sampler(context.Background()))
	hand := dealer.Deal(rand.New(rand.NewPCG(9, 24)))[0]

	worths := make([]int, len(hand))
	for i, card := range hand {
		if worths[i] = int(card.Rank()); card.Rank() > cards.Ten {
			worths[i] = 1
		}
	}
	e := combin.Must(point24.Construct(worths))
	fmt.Println(hand)
	fmt.Println(e, "=", combin.Must(e.Value()).RatString())
	// Output:
	// [2c 5d Td 3h 4h 6h Ah 4s 5s]
	// 10-2-(1+4/4)+3*(5/5)*6 = 24
}
