package examples_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

// A worksheet for each age, with its answer key. Each puzzle needs an operator
// that is new to the class, and no step gives a fraction or goes below zero.
func Example_worksheet() {
	ctx := context.Background()
	known := point24.Rules{Without: point24.Subtract | point24.Multiply | point24.Divide, WholeSteps: true, NonNegativeSteps: true}
	for _, class := range []struct {
		age    int
		learns point24.Ops
		powers bool
	}{{7, point24.Subtract, false}, {9, point24.Multiply | point24.Divide, false}, {12, 0, true}} {
		generator := point24.Generator{
			Pool:          slices.Repeat([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 4),
			Size:          4,
			Rules:         known,
			MaxDifficulty: 20,
		}
		generator.Rules.Without &^= class.learns
		generator.Rules.Power = class.powers

		fmt.Printf("Age %d: make 24\n", class.age)
		written := 0
		for p, err := range generator.Puzzles(ctx, rand.New(rand.NewPCG(2, 4))) {
			if err != nil || written == 2 {
				break
			}
			if _, err := p.WithRules(known).Solve(ctx); errors.Is(err, point24.ErrNoSolution) {
				written++
				fmt.Printf("%d. %v  answer: %s\n", written, p.Numbers(), combin.Must(p.Closest(ctx)).Pretty())
			}
		}
		known = generator.Rules
	}
	// Output:
	// Age 7: make 24
	// 1. [2 6 10 10]  answer: 6-2+10+10
	// 2. [2 8 9 9]  answer: 9-2+9+8
	// Age 9: make 24
	// 1. [1 4 4 7]  answer: 7+1+4×4
	// 2. [4 5 6 8]  answer: (5+4-6)×8
	// Age 12: make 24
	// 1. [1 1 2 5]  answer: 5^2×1-1
	// 2. [1 4 5 6]  answer: 1^5×6×4
}

// One round on a game server: give a hint, judge the answers, and score each
// distinct solution once.
func Example_gameRound() {
	puzzle := point24.New(2, 4, 8, 10)
	solutions := combin.Must(puzzle.Solutions(context.Background()))
	fmt.Println(len(solutions), "solutions; hint:", combin.Must(solutions[0].Steps())[0].Pretty())

	var taken []point24.Expr
	for _, answer := range []string{"2+4+8+10", "(10+8)+(4+2) = 24", "10x4 - 8x2", "8*(10-4)", "4*8-10-2"} {
		e, err := puzzle.Check(answer)
		switch {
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

// A reward for a model's whole reply, in the game that trainers call Countdown:
// every number once, with any steps. Check reports the first fault, so each error
// means that everything before it was right.
func Example_reward() {
	reward := func(p point24.Puzzle, reply string) float64 {
		answer, err := point24.FinalAnswer(reply)
		if err == nil {
			_, err = p.Check(answer)
		}
		switch {
		case err == nil:
			return 1
		case errors.Is(err, point24.ErrWrongValue):
			return 0.1
		default:
			return 0
		}
	}
	p := point24.New(10, 20, 55, 7).WithTarget(52)
	for _, reply := range []string{
		"<think>10-20 is -10.</think> <answer>10 - 20 + 55 + 7</answer>",
		`So we get $\boxed{55 - 7 + 20 \div 10} = 52$.`,
		"Answer: 55 + 7 - 10",
		"I give up",
	} {
		fmt.Println(reward(p, reply), reply)
	}
	// Output:
	// 1 <think>10-20 is -10.</think> <answer>10 - 20 + 55 + 7</answer>
	// 0.1 So we get $\boxed{55 - 7 + 20 \div 10} = 52$.
	// 0 Answer: 55 + 7 - 10
	// 0 I give up
}

// A reward for each step of a model's working: 1 if the step is true and the
// game can still be won, 0.1 if it is only true, and 0 from the first false one.
func Example_stepReward() {
	p := point24.New(4, 4, 8, 8)
	for _, lines := range [][]string{
		{"4 + 8 = 12 (left: 4 8 12)", "4 * 8 = 32 (left: 12 32)", "32 - 12 = 24 (left: 24)"},
		{"4 + 8 = 12 (left: 4 8 12)", "4 + 8 = 12 (left: 12 12)", "12 + 12 = 24 (left: 24)"},
		{"4 + 8 = 12 (left: 12 12)", "12 + 12 = 24 (left: 24)"},
	} {
		for i, line := range lines {
			_, err := p.Finish(context.Background(), strings.Join(lines[:i+1], "\n"))
			if falseLine := new(point24.ParseError); errors.As(err, &falseLine) {
				fmt.Printf("0   %s: %s\n", line, falseLine.Reason)
				break
			}
			if err == nil {
				fmt.Println("1  ", line)
			} else {
				fmt.Println("0.1", line)
			}
		}
	}
	// Output:
	// 1   4 + 8 = 12 (left: 4 8 12)
	// 0.1 4 * 8 = 32 (left: 12 32)
	// 0   32 - 12 = 24 (left: 24): 32 - 12 is 20, not 24
	// 1   4 + 8 = 12 (left: 4 8 12)
	// 1   4 + 8 = 12 (left: 12 12)
	// 1   12 + 12 = 24 (left: 24)
	// 0   4 + 8 = 12 (left: 12 12): the values left are 12, 4 and 8
}

// The game that comes with the nine-card theorem: draw nine of 52 cards, with
// aces and faces all worth 1. There is always a solution.
func Example_nineCardGame() {
	dealer := combin.Must(cards.Standard().Deal(9).Sampler(context.Background()))
	hand := dealer.Deal(rand.New(rand.NewPCG(9, 24)))[0]

	worths := make([]int, len(hand))
	for i, card := range hand {
		worths[i] = int(card.Rank())
		if card.Rank() > cards.Ten {
			worths[i] = 1
		}
	}
	e := combin.Must(point24.Construct(worths))
	fmt.Println(hand)
	fmt.Println(e, "=", combin.Must(e.Value()).RatString())
	// Output:
	// [2d 7d Ad 2h 4h 6h Kh 4s 5s]
	// 1*1*(6+(7-4))+(4-2/2)*5 = 24
}
