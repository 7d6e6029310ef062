package process_test

import (
	"math/big"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
	"github.com/reckon/reckon/diamond"
)

func self(s int) int { return s }

// assertFigure compares with a fraction, or with a decimal to all its places.
func assertFigure(t *testing.T, want string, got *big.Rat) {
	t.Helper()
	if _, places, ok := strings.Cut(want, "."); ok {
		assert.Equal(t, want, got.FloatString(len(places)))
	} else {
		assert.Equal(t, want, got.RatString())
	}
}

func assertMean[S comparable](t *testing.T, want string, p process.Process[S]) {
	t.Helper()
	mean, err := p.Mean(t.Context())
	require.NoError(t, err)
	assertFigure(t, want, mean)
}

func skipUnlessCensus(t *testing.T) {
	t.Helper()
	if os.Getenv("RECKON_CENSUS") == "" {
		t.Skip("takes some seconds; set RECKON_CENSUS=1 to run it")
	}
}

func TestRollsToSeeEveryFace(t *testing.T) {
	assertMean(t, "147/10", process.New([6]bool{}, func(t *process.Turn, seen [6]bool) ([6]bool, bool) {
		t.Score(1)
		seen[t.Die(6)-1] = true
		return seen, slices.Contains(seen[:], false)
	}))
}

// ruin bets one chip at a time on red, from half the goal.
func ruin(goal int) process.Process[int] {
	return process.New(goal/2, func(t *process.Turn, chips int) (int, bool) {
		chips += []int{+1, -1}[t.Pick(18, 20)]
		if chips == goal {
			t.Score(1)
		}
		return chips, chips > 0 && chips < goal
	})
}

func TestGamblersRuin(t *testing.T) {
	assertMean(t, "3486784401/13486784401", ruin(20))

	// The chance is 9ⁿ / (9ⁿ + 10ⁿ), from n of 2n.
	nine, ten := new(big.Int).Exp(big.NewInt(9), big.NewInt(300), nil), new(big.Int).Exp(big.NewInt(10), big.NewInt(300), nil)
	want := new(big.Rat).SetFrac(nine, ten.Add(ten, nine)).String()
	assertMean(t, want, ruin(600))
	assertFigure(t, want, combin.Must(ruin(600).Final(t.Context(), self)).Prob(600))
}

func TestPullsWithPity(t *testing.T) {
	assertMean(t, "62.2973320396", process.New(1, func(t *process.Turn, pull int) (int, bool) {
		t.Score(1)
		return pull + 1, t.Die(1000) > 6+60*max(0, pull-73)
	}))
}

func TestBestTwoOfMixedDice(t *testing.T) {
	assertMean(t, "338287/23040", process.New(0, func(t *process.Turn, _ int) (int, bool) {
		faces := []int{t.Die(12), t.Die(10), t.Die(8), t.Die(8), t.Die(6)}
		slices.Sort(faces)
		for _, face := range faces[3:] {
			if face > 1 {
				t.Score(face)
			}
		}
		return 0, false
	}))
}

func TestSnakesAndLaddersWithinThirtyTurns(t *testing.T) {
	assertFigure(t, "0.459365847521", combin.Must(snakes.After(t.Context(), 30, self)).Prob(100))
}

// A choice may come at the end of one turn as well as at the start of the next.
func TestPigWithTheChoiceAfterTheDie(t *testing.T) {
	game := process.New(pig{}, func(t *process.Turn, p pig) (pig, bool) {
		face := t.Die(6)
		p.atStake += face
		switch {
		case face == 1:
			p.atStake = 0
		case p.mine+p.atStake >= 30:
			if !p.second {
				t.Score(1)
			}
			return p, false
		case p.second && t.Worst(2) == roll, !p.second && t.Best(2) == roll:
			return p, true
		}
		return pig{mine: p.theirs, theirs: p.mine + p.atStake, second: !p.second}, true
	})
	assertMean(t, "52242776064/91990525991", game)
	winner := combin.Must(game.Final(t.Context(), func(p pig) int { return map[bool]int{false: 1, true: 2}[p.second] }))
	assertFigure(t, "52242776064/91990525991", winner.Prob(1))
}

func TestCensusOfPigToFifty(t *testing.T) {
	skipUnlessCensus(t)
	solution, err := pigTo(50).Solve(t.Context())
	require.NoError(t, err)
	assertFigure(t, "0.546150844167", combin.Must(solution.Mean(pig{})))
}

func TestCensusOfPigToAHundred(t *testing.T) {
	skipUnlessCensus(t)
	assertMean(t, "0.530592725274", pigTo(100))
}

// A yahtzee is a position in the solitaire game, with no bonus or joker.
type yahtzee struct {
	open    uint16   // a bit for each box
	faces   [6]uint8 // how many dice on the table show each
	rerolls uint8
}

// playYahtzee rolls one die, or picks the dice to keep, or fills a box.
func playYahtzee(t *process.Turn, y yahtzee) (yahtzee, bool) {
	dice, keeps := 0, 1
	for _, n := range y.faces {
		dice += int(n)
		keeps *= int(n) + 1
	}
	switch {
	case dice < 5:
		y.faces[t.Die(6)-1]++
	case y.rerolls > 0:
		keep := t.Best(keeps)
		for face, n := range y.faces {
			y.faces[face] = uint8(keep % int(n+1))
			keep /= int(n + 1)
		}
		y.rerolls--
	default:
		boxes := y.open
		for range t.Best(bits.OnesCount16(boxes)) {
			boxes &= boxes - 1
		}
		box := bits.TrailingZeros16(boxes)
		t.Score(boxPoints(box, y.faces))
		y = yahtzee{open: y.open &^ (1 << box), rerolls: 2}
	}
	return y, y.open != 0
}

func boxPoints(box int, faces [6]uint8) int {
	if box < 6 {
		return (box + 1) * int(faces[box])
	}
	sum, run, longest, most := 0, 0, 0, slices.Max(faces[:])
	for face, n := range faces {
		sum += (face + 1) * int(n)
		run = (run + 1) * min(int(n), 1)
		longest = max(longest, run)
	}
	lower := [...]struct {
		made   bool
		points int
	}{
		{most >= 3, sum}, {most >= 4, sum}, {most == 3 && slices.Contains(faces[:], 2), 25},
		{longest >= 4, 30}, {longest == 5, 40}, {most == 5, 50}, {true, sum},
	}[box-6]
	if !lower.made {
		return 0
	}
	return lower.points
}

func TestYahtzeeWithOneBox(t *testing.T) {
	// Each die for Chance is kept at 5 or more, then at 4 or more, and so comes to 14/3.
	assertMean(t, "70/3", process.New(yahtzee{open: 1 << 12, rerolls: 2}, playYahtzee))
	// Each die has three tries at a six.
	assertMean(t, "455/36", process.New(yahtzee{open: 1 << 5, rerolls: 2}, playYahtzee))
}

func TestCensusOfYahtzee(t *testing.T) {
	skipUnlessCensus(t)
	game := process.New(yahtzee{open: 1<<13 - 1, rerolls: 2}, playYahtzee)
	_, err := game.Mean(t.Context())
	require.ErrorIs(t, err, process.ErrTooLarge)
	if bits.UintSize == 64 {
		gib := 1 << 30
		assertMean(t, "229.638499550", game.WithBudget(2*gib))
	}
}

// A heap has a bit for each cell that a diamond rests in: row y, and column x + 16.
type heap [10]uint32

func (h heap) has(x, y int) bool { return y < 0 || h[y]>>(x+16)&1 == 1 }

// drop lets a diamond fall down x = 0, and slide until it rests.
func drop(t *process.Turn, h heap) (heap, bool) {
	x, y := 0, 8
	for !h.has(0, y-2) && !h.has(-1, y-1) && !h.has(1, y-1) {
		y -= 2
	}
	way := 0
	switch left, right := !h.has(-1, y-1), !h.has(1, y-1); {
	case left && right:
		way = 2*t.Die(2) - 3
	case left:
		way = -1
	case right:
		way = +1
	}
	for way != 0 && !h.has(x+way, y-1) {
		x, y = x+way, y-1
	}
	h[y] |= 1 << (x + 16)
	return h, true
}

func TestFallingDiamondsAgreeWithPackageDiamond(t *testing.T) {
	covered := func(n, x, y int) *big.Rat {
		return combin.Must(process.New(heap{}, drop).After(t.Context(), n, func(h heap) int { return int(h[y] >> (x + 16) & 1) })).Prob(1)
	}
	assertFigure(t, "13/16", covered(11, 3, 1))
	for n := range 29 { // the first four layers
		for y := range 8 {
			for x := y - 7; x <= 7-y; x++ {
				require.Equal(t, combin.Must(diamond.Prob(n, x, y)).String(), covered(n, x, y).String(), "%d diamonds, at (%d, %d)", n, x, y)
			}
		}
	}
}
