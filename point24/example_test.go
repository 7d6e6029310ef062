package point24_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

func Example() {
	e, err := point24.New(3, 3, 8, 8).Solve(context.Background())
	fmt.Println(e, err)
	// Output:
	// 8/(3-8/3) <nil>
}

func ExampleNew() {
	p := point24.New(1, 2, 3).WithTarget(9).WithRules(point24.Rules{WholeSteps: true})
	fmt.Println(p)
	// Output:
	// 9 from 1 2 3 with whole-steps
}

func ExampleRules() {
	rules := point24.Rules{Without: point24.Multiply | point24.Divide, Join: true, InOrder: true}
	p := point24.New(1, 2, 3, 4, 5, 6, 7, 8, 9).WithTarget(100).WithRules(rules)
	solutions := combin.Must(p.Solutions(context.Background()))
	fmt.Println(p)
	fmt.Println(len(solutions), "solutions, such as", solutions[0])
	// Output:
	// 100 from 1 2 3 4 5 6 7 8 9 with in-order, no-multiply, no-divide, join
	// 11 solutions, such as 123-45-67+89
}

func ExampleRules_power() {
	e := combin.Must(point24.New(1, 2, 5).WithRules(point24.Rules{Power: true}).Solve(context.Background()))
	fmt.Println(e, e.LaTeX())
	// Output:
	// 5^2-1 5^{2}-1
}

func ExampleOps() {
	var rules point24.Rules
	fmt.Println(rules.Without)
	rules.Without |= point24.Multiply | point24.Divide
	fmt.Println(rules.Without)
	// Output:
	// none
	// multiply|divide
}

func ExamplePuzzle_Targets() {
	fmt.Println(point24.New(4, 4, 4, 4).Targets(context.Background(), 0, 20))
	// Output:
	// [0 1 2 3 4 5 6 7 8 9 12 15 16 17 20] <nil>
}

func ExamplePuzzle_Complete() {
	p := point24.New(3, 3, 8, 8)
	for _, begun := range []string{"8/3", "8*3"} {
		e, err := p.Complete(context.Background(), combin.Must(point24.Parse(begun)))
		fmt.Printf("%s: %q %v\n", begun, e, err)
	}
	// Output:
	// 8/3: "8/(3-8/3)" <nil>
	// 8*3: "" no solution
}

func ExamplePuzzle_CheckSteps() {
	p := point24.New(3, 3, 8, 8)
	fmt.Println(p.CheckSteps("8 / 3 = 8/3 (left: 3 8 8/3)\n3 - 8/3 = 1/3\n8 / (1/3) = 24"))
	_, err := p.CheckSteps("8 / 3 = 2.67\n3 - 2.67 = 0.33\n8 / 0.33 = 24")
	fmt.Println(err)
	// Output:
	// 8/(3-8/3) <nil>
	// wrong value: line 1, column 1, at "8 / 3 = 2.67": 8 / 3 is 8/3, not 2.67
}

func ExamplePuzzle_Finish() {
	p := point24.New(3, 5, 7, 10)
	for _, working := range []string{"10 - 7 = 3\n3 + 5 = 8", "7 * 10 = 70", "7 * 10 = 71"} {
		e, err := p.Finish(context.Background(), working)
		fmt.Printf("%q %v\n", e, err)
	}
	// Output:
	// "(10-7+5)*3" <nil>
	// "" no solution
	// "" wrong value: line 1, column 1, at "7 * 10 = 71": 7 * 10 is 70, not 71
}

// A solution from Finish has the player's own steps in it, and not always first.
// So a hint is its first step that they can take now, and still win.
func ExamplePuzzle_Finish_hint() {
	ctx, p, working := context.Background(), point24.New(3, 3, 8, 8), "8 ÷ 3 = 8/3\n"
	for _, step := range combin.Must(combin.Must(p.Finish(ctx, working)).Steps()) {
		if _, err := p.Finish(ctx, working+step.String()); err == nil {
			fmt.Println("try", step)
			break
		}
	}
	// Output:
	// try 3 - (8/3) = 1/3
}

func ExampleFinalAnswer() {
	answer := combin.Must(point24.FinalAnswer(`<think>Is the answer 1+2+3+4? No.</think>
**Final answer:** $(1+2+3) \times 4 = 24$, which uses each number once.`))
	fmt.Println(answer)
	fmt.Println(point24.New(1, 2, 3, 4).Check(answer))
	// Output:
	// (1+2+3) \times 4 = 24
	// (1+2+3)*4 <nil>
}

func ExampleCountdown() {
	e := combin.Must(point24.Countdown(952, []int{25, 50, 75, 100, 3, 6}).Closest(context.Background()))
	fmt.Println(e)
	// Output:
	// 75*6/50*(100+3)+25
}

func ExampleParseNumbers() {
	fmt.Println(point24.ParseNumbers("A,5,J,K"))
	fmt.Println(point24.ParseNumbers("10JQK"))
	fmt.Println(point24.ParseNumbers("3388"))
	// Output:
	// [1 5 11 13] <nil>
	// [10 11 12 13] <nil>
	// [3 3 8 8] <nil>
}

func ExampleParsePuzzle() {
	p := combin.Must(point24.ParsePuzzle("36 from 2 9 J Q with whole-steps"))
	fmt.Println(p.Target(), p.Numbers(), p.Rules().WholeSteps)
	fmt.Println(string(combin.Must(json.Marshal(p))))
	// Output:
	// 36 [2 9 11 12] true
	// {"version":1,"numbers":[2,9,11,12],"target":36,"rules":["whole-steps"]}
}

func ExamplePuzzle_Solve() {
	_, err := point24.New(1, 1, 1, 1).Solve(context.Background())
	fmt.Println(errors.Is(err, point24.ErrNoSolution))
	// Output:
	// true
}

func ExamplePuzzle_Solutions() {
	for _, e := range combin.Must(point24.New(1, 2, 3, 4).Solutions(context.Background())) {
		fmt.Println(e)
	}
	// Output:
	// 4*3*2*1
	// (3+2+1)*4
	// (4+2)*(3+1)
}

func ExamplePuzzle_Closest() {
	e := combin.Must(point24.New(1, 1, 7, 7).Closest(context.Background()))
	fmt.Println(e, "=", combin.Must(e.Value()).RatString())
	// Output:
	// 7*7/(1+1) = 49/2
}

func ExamplePuzzle_Difficulty() {
	for _, p := range []point24.Puzzle{point24.New(1, 1, 3, 8), point24.New(3, 5, 7, 8), point24.New(1, 4, 5, 6)} {
		fmt.Printf("%v: %.0f s\n", p, combin.Must(p.Difficulty(context.Background())))
	}
	// Output:
	// 24 from 1 1 3 8: 5 s
	// 24 from 3 5 7 8: 11 s
	// 24 from 1 4 5 6: 86 s
}

func ExamplePuzzle_Check() {
	p := point24.New(4, 7, 8, 8)
	for _, answer := range []string{"（4－8＋7）×8＝24", "7*8-32", "4/(8-8)+7", "4*7-8/8", "8*(7-4"} {
		_, err := p.Check(answer)
		fmt.Println(err)
	}
	// Output:
	// <nil>
	// wrong numbers: missing 4 8; extra 32
	// division by zero: line 1, column 2, at "/": 4 / 0 has no value
	// wrong value: it makes 27, not 24
	// syntax error: line 1, column 3, at "(": this bracket is never closed
}

func ExampleNumbersError() {
	_, err := point24.New(3, 4, 4, 6).Check("4*6")
	if wrong := new(point24.NumbersError); errors.As(err, &wrong) {
		fmt.Println("you still have", wrong.Missing)
	}
	// Output:
	// you still have [3 4]
}

func ExampleParse() {
	e := combin.Must(point24.Parse("8 ÷ [3 − (8 ÷ 3)] = 24"))
	fmt.Println(e)
	fmt.Println(e.Pretty())
	fmt.Println(e.LaTeX())
	// Output:
	// 8/(3-8/3)
	// 8÷(3-8÷3)
	// \frac{8}{3-\frac{8}{3}}
}

func ExampleExpr_Steps() {
	for _, step := range combin.Must(combin.Must(point24.Parse("8/(3-8/3)")).Steps()) {
		fmt.Println(step.Pretty())
	}
	// Output:
	// 8 ÷ 3 = 8/3
	// 3 - (8/3) = 1/3
	// 8 ÷ (1/3) = 24
}

func ExampleExpr_Same() {
	e := combin.Must(point24.Parse("(13-9)*(12-6)"))
	fmt.Println(e.Same(combin.Must(point24.Parse("(6-12)*(9-13)"))))
	// Output:
	// true
}

func ExampleConstruct() {
	fmt.Println(point24.Construct([]int{1, 1, 1, 1, 1, 1, 1, 1, 1}))
	// Output:
	// (1+1)*(1+1+1+1)*(1+1+1) <nil>
}

func ExampleSurvey() {
	deck := slices.Repeat([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 4)
	report := combin.Must(point24.Survey{Pool: deck, Size: 4}.Run(context.Background()))
	tally := combin.Must(report.For(24))
	fmt.Println(tally.Solvable(), "of", report.Hands(), "hands;", combin.Percent(tally.Prob(), 2), "of draws")
	// Output:
	// 566 of 715 hands; 87.47% of draws
}

func ExampleReport_Reach() {
	survey := point24.Survey{Pool: []int{1, 2, 5, 8}, Size: 3, Targets: []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}}
	for hand, targets := range combin.Must(survey.Run(context.Background())).Reach() {
		fmt.Println(hand, "makes", targets, "of them")
	}
	// Output:
	// [1 2 5] makes 9 of them
	// [1 2 8] makes 8 of them
	// [1 5 8] makes 3 of them
	// [2 5 8] makes 5 of them
}

func ExampleGenerator() {
	g := point24.Generator{Pool: []int{1, 3, 4, 5, 6}, Size: 4, NeedsFractions: true}
	for p, err := range g.Puzzles(context.Background(), rand.New(rand.NewPCG(1, 2))) {
		if err != nil {
			fmt.Println(err)
			break
		}
		fmt.Println(p)
	}
	// Output:
	// 24 from 1 4 5 6
	// 24 from 1 3 4 6
	// no more puzzles: 2 of the 5 candidates are solvable and pass the filters
}
