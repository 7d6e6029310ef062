package point24_test

import (
	"context"
	"maps"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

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

// apply returns nil for a division by zero, and for a forbidden power.
func apply(op byte, x, y *big.Rat) *big.Rat {
	z := new(big.Rat)
	switch {
	case op == '^':
		return raise(x, y)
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

var maxPower = big.NewInt(1e18)

func raise(x, y *big.Rat) *big.Rat {
	times := new(big.Int).Abs(y.Num())
	growing := x.Num().CmpAbs(big.NewInt(1)) > 0 || !x.IsInt()
	if !y.IsInt() || x.Sign() == 0 && y.Sign() <= 0 || growing && times.Cmp(big.NewInt(100)) > 0 {
		return nil
	}
	n, d := new(big.Int).Exp(x.Num(), times, nil), new(big.Int).Exp(x.Denom(), times, nil)
	if n.CmpAbs(maxPower) > 0 || d.Cmp(maxPower) > 0 {
		return nil
	}
	if y.Sign() < 0 {
		n, d = d, n
	}
	return new(big.Rat).SetFrac(n, d)
}

// readBack evaluates a printed expression, by the textbook's recursive descent.
func readBack(t require.TestingT, text string) (value *big.Rat, numbers []int) {
	rest := text + "$"
	var read func(level int) *big.Rat
	read = func(level int) *big.Rat {
		if level < 3 {
			v := read(level + 1)
			for strings.IndexByte([]string{"+-", "*/", "^"}[level], rest[0]) >= 0 {
				op := rest[0]
				rest = rest[1:]
				v = apply(op, v, read(min(level+1, 2)))
			}
			return v
		}
		if rest[0] == '(' {
			rest = rest[1:]
			v := read(0)
			rest = strings.TrimPrefix(rest, ")")
			return v
		}
		end := 1 + strings.IndexAny(rest[1:], "+-*/^)$")
		n := combin.Must(strconv.Atoi(rest[:end]))
		numbers, rest = append(numbers, n), rest[end:]
		return big.NewRat(int64(n), 1)
	}
	value = read(0)
	require.Equal(t, "$", rest, text)
	return value, numbers
}

// A tree is an expression of the plain search, with brackets around everything.
type tree struct {
	text  string
	value *big.Rat
	steps int
}

// everyTree lists every expression that the rules allow, with no shortcut.
func everyTree(numbers []int, rules point24.Rules) []tree {
	return plainSearch(numbers, rules, func(trees []tree) []tree { return trees })
}

// everyValue is everyTree for larger hands: it keeps one tree of each value.
func everyValue(numbers []int, rules point24.Rules) map[string]tree {
	byValue := func(trees []tree) map[string]tree {
		values := map[string]tree{}
		for _, t := range trees {
			values[t.value.RatString()] = tree{value: t.value}
		}
		return values
	}
	return byValue(plainSearch(numbers, rules, func(trees []tree) []tree { return slices.Collect(maps.Values(byValue(trees))) }))
}

func plainSearch(numbers []int, rules point24.Rules, keep func([]tree) []tree) []tree {
	of := make([][]tree, 1<<len(numbers))
	alike := map[string][]tree{} // Sets with the same numbers have the same trees.
	for set := 1; set < len(of); set++ {
		name := ""
		for i, n := range numbers {
			name += strings.Repeat(strconv.Itoa(n)+" ", set>>i&1)
		}
		if known, ok := alike[name]; ok {
			of[set] = known
			continue
		}
		for _, digits := range writings(numbers, set, rules) {
			n, err := strconv.Atoi(digits)
			if err == nil && (bits.OnesCount(uint(set)) == 1 || rules.Join && !strings.Contains(digits, "-") && digits[0] != '0') {
				of[set] = append(of[set], tree{"(" + digits + ")", big.NewRat(int64(n), 1), 0})
			}
		}
		for left := (set - 1) & set; left > 0; left = (left - 1) & set {
			if rules.InOrder && !isBefore(left, set^left) {
				continue
			}
			for _, x := range of[left] {
				for _, y := range of[set^left] {
					of[set] = appendSteps(of[set], x, y, rules)
				}
			}
		}
		of[set] = keep(of[set])
		alike[name] = of[set]
	}
	if rules.AnySubset {
		return slices.Concat(of...)
	}
	return of[len(of)-1]
}

func isBefore(left, right int) bool { return bits.Len(uint(left)) <= bits.TrailingZeros(uint(right)) }

// writings returns the numbers of a set side by side, in every order allowed.
func writings(numbers []int, set int, rules point24.Rules) (all []string) {
	if set == 0 {
		return []string{""}
	}
	for i, n := range numbers {
		rest := set &^ (1 << i)
		if rest == set || rules.InOrder && !isBefore(1<<i, rest) || rest != 0 && !rules.Join {
			continue
		}
		for _, digits := range writings(numbers, rest, rules) {
			all = append(all, strconv.Itoa(n)+digits)
		}
	}
	return all
}

func appendSteps(trees []tree, x, y tree, rules point24.Rules) []tree {
	for i, op := range []byte("+-*/^") {
		if rules.Without>>i&1 != 0 || op == '^' && !rules.Power {
			continue
		}
		v := apply(op, x.value, y.value)
		if v == nil || rules.WholeSteps && !v.IsInt() || rules.NonNegativeSteps && v.Sign() < 0 || rules.PositiveSteps && v.Sign() <= 0 {
			continue
		}
		trees = append(trees, tree{"(" + x.text + string(op) + y.text + ")", v, x.steps + y.steps + 1})
	}
	return trees
}
