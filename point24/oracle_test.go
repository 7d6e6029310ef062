package point24_test

import (
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

var ctx = context.Background()

func seeded() *rand.Rand { return rand.New(rand.NewPCG(24, 24)) }

func span(low, high int) (numbers []int) {
	for n := low; n <= high; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

func upTo(n int) []int { return span(1, n) }

// hands returns every multiset of so many cards from 1 to 13.
func hands(size int) (all [][]int) {
	for hand := range combin.Must(combin.Multisets(13, size)).All() {
		for i := range hand {
			hand[i]++
		}
		all = append(all, hand)
	}
	return all
}

func randomCards(n int) []int {
	cards, rng := make([]int, n), seeded()
	for i := range cards {
		cards[i] = 1 + rng.IntN(13)
	}
	return cards
}

func countdownSurvey() point24.Survey {
	return point24.Survey{
		Pool:    append(slices.Repeat(upTo(10), 2), 25, 50, 75, 100),
		Size:    6,
		Targets: span(100, 999),
		Rules:   point24.Countdown(0, nil).Rules(),
	}
}

// apply returns nil for a division by zero.
func apply(op byte, x, y *big.Rat) *big.Rat {
	switch z := new(big.Rat); {
	case op == '+':
		return z.Add(x, y)
	case op == '-':
		return z.Sub(x, y)
	case op == '*':
		return z.Mul(x, y)
	case y.Sign() != 0:
		return z.Quo(x, y)
	}
	return nil
}

// readBack evaluates a printed expression with Go's own parser.
func readBack(t require.TestingT, text string) (value *big.Rat, numbers []int) {
	tree, err := parser.ParseExpr(text)
	require.NoError(t, err)
	var eval func(ast.Expr) *big.Rat
	eval = func(e ast.Expr) *big.Rat {
		switch e := e.(type) {
		case *ast.ParenExpr:
			return eval(e.X)
		case *ast.BinaryExpr:
			require.Contains(t, []token.Token{token.ADD, token.SUB, token.MUL, token.QUO}, e.Op)
			return apply(e.Op.String()[0], eval(e.X), eval(e.Y))
		}
		n := combin.Must(strconv.Atoi(text[e.Pos()-1 : e.End()-1]))
		numbers = append(numbers, n)
		return big.NewRat(int64(n), 1)
	}
	return eval(tree), numbers
}

// A tree is an expression of the plain search.
type tree struct {
	text  string
	value *big.Rat
	steps int
}

// everyTree lists every expression that the rules allow, with no shortcut.
func everyTree(numbers []int, rules point24.Rules) []tree {
	of := make([][]tree, 1<<len(numbers))
	for i, n := range numbers {
		of[1<<i] = []tree{{"(" + strconv.Itoa(n) + ")", big.NewRat(int64(n), 1), 0}}
	}
	for set := range of {
		for left := (set - 1) & set; left > 0; left = (left - 1) & set {
			for _, x := range of[left] {
				for _, y := range of[set^left] {
					of[set] = appendSteps(of[set], x, y, rules)
				}
			}
		}
	}
	if rules.AnySubset {
		return slices.Concat(of...)
	}
	return of[len(of)-1]
}

func appendSteps(trees []tree, x, y tree, rules point24.Rules) []tree {
	for _, op := range []byte("+-*/") {
		v := apply(op, x.value, y.value)
		if v == nil || rules.WholeSteps && !v.IsInt() || rules.NonNegativeSteps && v.Sign() < 0 || rules.PositiveSteps && v.Sign() <= 0 {
			continue
		}
		trees = append(trees, tree{"(" + x.text + string(op) + y.text + ")", v, x.steps + y.steps + 1})
	}
	return trees
}

// everyValue is everyTree for larger hands that use every number: it keeps one
// tree of each value.
func everyValue(numbers []int, rules point24.Rules) map[string]tree {
	of := make([]map[string]tree, 1<<len(numbers))
	for set := range of {
		of[set] = map[string]tree{}
	}
	for i, n := range numbers {
		of[1<<i][strconv.Itoa(n)] = tree{value: big.NewRat(int64(n), 1)}
	}
	for set := range of {
		for left := (set - 1) & set; left > 0; left = (left - 1) & set {
			for _, x := range of[left] {
				for _, y := range of[set^left] {
					for _, z := range appendSteps(nil, x, y, rules) {
						of[set][z.value.RatString()] = tree{value: z.value}
					}
				}
			}
		}
	}
	return of[len(of)-1]
}
