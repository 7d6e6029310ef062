package process_test

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
)

// A tree is a turn written out. It scores its points, and then asks a question or is a leaf.
type tree struct {
	points   int
	ask      string
	weights  []int
	branches []*tree
	next     int
	again    bool
}

func (n *tree) isChoice() bool { return n.ask == "Best" || n.ask == "Worst" }

func (n *tree) play(t *process.Turn) (int, bool) {
	t.Score(n.points)
	switch n.ask {
	case "Die":
		return n.branches[t.Die(len(n.branches))-1].play(t)
	case "Pick":
		return n.branches[t.Pick(n.weights...)].play(t)
	case "Roll":
		counts := map[int]*big.Int{}
		for i, weight := range n.weights {
			counts[-i] = big.NewInt(int64(weight))
		}
		return n.branches[-t.Roll(combin.Must(combin.NewDist(counts)))].play(t)
	case "Best":
		return n.branches[t.Best(len(n.branches))].play(t)
	case "Worst":
		return n.branches[t.Worst(len(n.branches))].play(t)
	}
	return n.next, n.again
}

// A strategy is the option that is taken at each choice.
type strategy map[*tree]int

// leaves visits those that a strategy can reach, with the chance and the score of each.
func (n *tree) leaves(s strategy, p *big.Rat, score int, visit func(leaf *tree, p *big.Rat, score int)) {
	score += n.points
	switch {
	case n.ask == "":
		visit(n, p, score)
	case n.isChoice():
		n.branches[s[n]].leaves(s, p, score, visit)
	default:
		total := new(big.Rat)
		for _, weight := range n.weights {
			total.Add(total, whole(weight))
		}
		for i, weight := range n.weights {
			if weight > 0 {
				n.branches[i].leaves(s, times(p, new(big.Rat).Quo(whole(weight), total)), score, visit)
			}
		}
	}
}

// mean returns that of a tree, given the means of the states.
func (n *tree) mean(s strategy, means []*big.Rat) *big.Rat {
	sum := new(big.Rat)
	n.leaves(s, whole(1), 0, func(leaf *tree, p *big.Rat, score int) {
		sum.Add(sum, times(p, whole(score)))
		if leaf.again {
			sum.Add(sum, times(p, means[leaf.next]))
		}
	})
	return sum
}

func whole(n int) *big.Rat         { return big.NewRat(int64(n), 1) }
func times(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }

// A game has a turn for each state, and starts at 0.
type game struct {
	turns   []*tree
	choices []*tree // each after any that lie within it
}

func drawGame(t *rapid.T, maxStates, maxChoices int, mayEnd bool) game {
	var g game
	states, choices := rapid.IntRange(1, maxStates).Draw(t, "states"), 0
	points, weights := []int{0, 0, 0, 1, 1, -1, 3}, []int{1, 2, 0, 3, 1000}
	if rapid.Bool().Draw(t, "long numbers") {
		points, weights = append(points, 1<<28, math.MinInt/8), append(weights, 1<<15, 1<<30, math.MaxInt)
	}
	var draw func(depth int) *tree
	draw = func(depth int) *tree {
		n := &tree{points: rapid.SampledFrom(points).Draw(t, "points")}
		asks := []string{"Die", "Pick", "Roll", ""}
		if choices < maxChoices {
			asks = append([]string{"Best", "Worst"}, asks...)
		}
		if depth > 0 {
			n.ask = rapid.SampledFrom(asks).Draw(t, "ask")
		}
		if n.ask == "" {
			n.next, n.again = rapid.IntRange(0, 999).Draw(t, "next")%states, !mayEnd || rapid.IntRange(0, 2).Draw(t, "end") < 2
			return n
		}
		if n.isChoice() {
			choices++
		}
		for i := range rapid.SampledFrom([]int{2, 3, 1}).Draw(t, "branches") {
			weight := 1
			if n.ask == "Pick" || n.ask == "Roll" {
				weight = max(rapid.SampledFrom(weights).Draw(t, "weight"), 1-i)
			}
			n.weights, n.branches = append(n.weights, weight), append(n.branches, draw(depth-1))
		}
		if n.isChoice() {
			g.choices = append(g.choices, n)
		}
		return n
	}
	for range states {
		g.turns = append(g.turns, draw(rapid.SampledFrom([]int{2, 1, 3}).Draw(t, "depth")))
	}
	return g
}

func (g game) process() process.Process[int] {
	return process.New(0, func(t *process.Turn, s int) (int, bool) { return g.turns[s].play(t) })
}

// strategies visits each way to make the choices of one player, in s.
func (g game) strategies(s strategy, player string, visit func()) {
	if len(g.choices) == 0 {
		visit()
		return
	}
	first, rest := g.choices[0], game{g.turns, g.choices[1:]}
	if first.ask != player {
		rest.strategies(s, player, visit)
		return
	}
	for option := range first.branches {
		s[first] = option
		rest.strategies(s, player, visit)
	}
}

func (g game) everyStrategy(visit func(strategy)) {
	s := strategy{}
	g.strategies(s, "Best", func() { g.strategies(s, "Worst", func() { visit(s) }) })
}

// reach returns the states that some strategies lead to within so many turns, and whether a game ends in those turns.
func (g game) reach(from, turns int, strategies func(func(strategy))) (states []int, ends bool) {
	states = []int{from}
	for range turns {
		for _, state := range states {
			strategies(func(s strategy) {
				g.turns[state].leaves(s, whole(1), 0, func(leaf *tree, _ *big.Rat, _ int) {
					ends = ends || !leaf.again
					if leaf.again && !slices.Contains(states, leaf.next) {
						states = append(states, leaf.next)
					}
				})
			})
		}
	}
	return states, ends
}

// endless returns those of some states from which a strategy never ends.
func (g game) endless(states []int) (stuck []int) {
	g.everyStrategy(func(s strategy) {
		for _, state := range states {
			if _, ends := g.reach(state, len(g.turns), func(visit func(strategy)) { visit(s) }); !ends {
				stuck = append(stuck, state)
			}
		}
	})
	return stuck
}

func matrix(rows, columns int) (m [][]*big.Rat) {
	for range rows {
		m = append(m, slices.Repeat([]*big.Rat{new(big.Rat)}, columns))
	}
	return m
}

func add(to **big.Rat, x *big.Rat) { *to = new(big.Rat).Add(*to, x) }

// gauss solves equations whose last column is the right-hand side. A free unknown is 0.
func gauss(rows [][]*big.Rat) []*big.Rat {
	n := len(rows)
	x, pivots := matrix(1, n)[0], []int(nil)
	for column := range n {
		r := len(pivots)
		found := slices.IndexFunc(rows[r:], func(row []*big.Rat) bool { return row[column].Sign() != 0 })
		if found < 0 {
			continue
		}
		rows[r], rows[r+found] = rows[r+found], rows[r]
		for _, row := range slices.Concat(rows[:r], rows[r+1:]) {
			multiple := new(big.Rat).Quo(row[column], rows[r][column])
			for j := range row {
				row[j] = new(big.Rat).Sub(row[j], times(multiple, rows[r][j]))
			}
		}
		pivots = append(pivots, column)
	}
	for r, column := range pivots {
		x[column] = new(big.Rat).Quo(rows[r][n], rows[r][column])
	}
	return x
}

// means returns the mean total of a reward from each of some states.
func (g game) means(s strategy, states []int, reward func(leaf *tree, score int) int) []*big.Rat {
	n := len(g.turns)
	rows := matrix(n, n+1)
	for _, i := range states {
		rows[i][i] = whole(1)
		g.turns[i].leaves(s, whole(1), 0, func(leaf *tree, p *big.Rat, score int) {
			add(&rows[i][n], times(p, whole(reward(leaf, score))))
			if leaf.again {
				add(&rows[i][leaf.next], new(big.Rat).Neg(p))
			}
		})
	}
	return gauss(rows)
}

// solve tries every strategy of one player against every one of the other. It returns
// the means, and the strategy that takes the first of equals.
func (g game) solve(states []int) ([]*big.Rat, strategy) {
	keep := func(kept, means []*big.Rat, sign int) []*big.Rat {
		for i := range kept {
			if kept[i].Cmp(means[i]) == sign {
				means[i] = kept[i]
			}
		}
		return means
	}
	var greatest []*big.Rat
	s := strategy{}
	g.strategies(s, "Best", func() {
		var least []*big.Rat
		g.strategies(s, "Worst", func() { least = keep(least, g.means(s, states, func(_ *tree, score int) int { return score }), -1) })
		greatest = keep(greatest, least, +1)
	})
	for _, n := range g.choices {
		s[n] = 0
		for i, option := range n.branches {
			if option.mean(s, greatest).Cmp(n.branches[s[n]].mean(s, greatest)) == map[string]int{"Best": +1, "Worst": -1}[n.ask] {
				s[n] = i
			}
		}
	}
	return greatest, s
}

// after multiplies by the matrix of a turn, so many times.
func (g game) after(s strategy, turns int) []*big.Rat {
	now, ended := matrix(1, len(g.turns))[0], matrix(1, len(g.turns))[0]
	now[0] = whole(1)
	for range turns {
		next := matrix(1, len(g.turns))[0]
		for i, turn := range g.turns {
			turn.leaves(s, now[i], 0, func(leaf *tree, p *big.Rat, _ int) {
				add(&map[bool][]*big.Rat{true: next, false: ended}[leaf.again][leaf.next], p)
			})
		}
		now = next
	}
	for i := range now {
		add(&now[i], ended[i])
	}
	return now
}

// longRun solves g(I − P) = 0 and g + h(I − P) = the start, which fix g for any chain.
func (g game) longRun() []*big.Rat {
	n := len(g.turns)
	rows := matrix(2*n, 2*n+1)
	rows[n][2*n] = whole(1)
	for i, turn := range g.turns {
		rows[n+i][i] = whole(1)
		for _, at := range []int{0, n} {
			add(&rows[at+i][at+i], whole(1))
			turn.leaves(nil, whole(-1), 0, func(leaf *tree, p *big.Rat, _ int) { add(&rows[at+leaf.next][at+i], p) })
		}
	}
	return gauss(rows)[:n]
}

// requireDist compares a Dist of the value state/2 with the chances of the states.
func requireDist(t *rapid.T, chances []*big.Rat, got combin.Dist, err error) {
	require.NoError(t, err)
	want, sum := matrix(1, len(chances))[0], new(big.Rat)
	for state, p := range chances {
		add(&want[half(state)], p)
	}
	for value, p := range want {
		require.Equal(t, p.String(), got.Prob(value).String(), "of %d", value)
		sum.Add(sum, p)
	}
	require.Equal(t, "1", sum.RatString())
}

func half(state int) int { return state / 2 }

func checkGame(t *rapid.T, g game) {
	ctx, p, turns := t.Context(), g.process(), rapid.IntRange(0, 4).Draw(t, "turns")
	states, _ := g.reach(0, len(g.turns), g.everyStrategy)
	mean, meanErr := p.Mean(ctx)
	solution, solveErr := p.Solve(ctx)
	final, finalErr := p.Final(ctx, half)
	after, afterErr := p.After(ctx, turns, half)
	if stuck := g.endless(states); stuck != nil {
		for _, err := range []error{meanErr, solveErr, finalErr} {
			require.ErrorIs(t, err, process.ErrInvalid)
			require.Contains(t, stuck, stateIn(t, err))
		}
		if afterErr == nil || len(g.choices) == 0 {
			requireDist(t, g.after(nil, turns), after, afterErr)
		}
		return
	}
	require.NoError(t, meanErr)
	require.NoError(t, solveErr)
	means, best := g.solve(states)
	require.Equal(t, means[0].String(), mean.String())
	for _, state := range states {
		require.Equal(t, means[state].String(), combin.Must(solution.Mean(state)).String())
		turn := g.turns[state]
		options, err := solution.Options(state)
		if !turn.isChoice() {
			require.ErrorIs(t, err, process.ErrInvalid)
			continue
		}
		require.Len(t, options, len(turn.branches))
		for i, option := range turn.branches {
			require.Equal(t, new(big.Rat).Add(whole(turn.points), option.mean(best, means)).String(), options[i].String())
		}
	}
	var ends []*big.Rat
	for end := range g.turns {
		ends = append(ends, g.means(best, states, func(leaf *tree, _ int) int {
			return map[bool]int{true: 1}[!leaf.again && leaf.next == end]
		})[0])
	}
	requireDist(t, ends, final, finalErr)
	requireDist(t, g.after(best, turns), after, afterErr)
}

// stateIn returns the one-digit state that a message shows.
func stateIn(t *rapid.T, err error) int {
	quote := slices.Index([]byte(err.Error()), '"')
	require.Positive(t, quote)
	return int(err.Error()[quote+1] - '0')
}

func TestChainsAgreeWithGaussianElimination(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkGame(t, drawGame(t, 8, 0, true)) })
}

func TestChoicesAgreeWithTryingEveryStrategy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkGame(t, drawGame(t, 4, 4, true)) })
}

func TestLongRunAgreesWithGaussianElimination(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t, 7, 0, false)
		shares, err := g.process().LongRun(t.Context(), half)
		requireDist(t, g.longRun(), shares, err)
	})
}
