package process_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
	"github.com/reckon/reckon/internal/rival"
)

// simulate returns the mean score of so many games.
func simulate(games int, play func(rng *rand.Rand) int) float64 {
	rng, sum := rand.New(rand.NewPCG(1, 2)), 0
	for range games {
		sum += play(rng)
	}
	return float64(sum) / float64(games)
}

func meanOf[S comparable](b *testing.B, p process.Process[S]) func() *big.Rat {
	b.Helper()
	return func() *big.Rat { return combin.Must(p.Mean(b.Context())) }
}

func BenchmarkRaceSnakes(b *testing.B) {
	rival.Race(b, 0.15, meanOf(b, snakes), func() float64 {
		return simulate(1e6, func(rng *rand.Rand) (turns int) {
			for square := 0; square < 100; turns++ {
				square = climb(square, rng.IntN(6)+1)
			}
			return turns
		})
	})
}

type cell struct{ x, y int }

func (c cell) step(way int) cell {
	return cell{c.x + [...]int{1, -1, 0, 0}[way], c.y + [...]int{0, 0, 1, -1}[way]}
}

func (c cell) within(side int) bool { return uint(c.x) < uint(side) && uint(c.y) < uint(side) }

// walk counts the steps from the middle of a square to its edge.
func walk(side int) process.Process[cell] {
	return process.New(cell{side / 2, side / 2}, func(t *process.Turn, c cell) (cell, bool) {
		t.Score(1)
		c = c.step(t.Die(4) - 1)
		return c, c.within(side)
	})
}

func BenchmarkRaceWalk(b *testing.B) {
	const side = 30
	rival.Race(b, 1, meanOf(b, walk(side)), func() float64 {
		return simulate(1e6, func(rng *rand.Rand) (steps int) {
			for c := (cell{side / 2, side / 2}); c.within(side); steps++ {
				c = c.step(rng.IntN(4))
			}
			return steps
		})
	})
}

func BenchmarkRaceRisk(b *testing.B) {
	start := armies{100, 100}
	topTwo := func(rng *rand.Rand, dice int) (first, second int) {
		for range dice {
			face := rng.IntN(6)
			first, second = max(first, face), max(second, min(first, face))
		}
		return first, second
	}
	exact := func() *big.Rat { return combin.Must(battle(b.Context(), start).Mean(b.Context())) }
	rival.Race(b, 0.003, exact, func() float64 {
		return rival.Simulate(func(rng *rand.Rand) bool {
			a := start
			for a.attack > 0 && a.defence > 0 {
				attack1, attack2 := topTwo(rng, min(a.attack, 3))
				defence1, defence2 := topTwo(rng, min(a.defence, 2))
				pairs, losses := min(a.attack, a.defence, 2), min(max(attack1-defence1, 0), 1)
				losses += (pairs - 1) * min(max(attack2-defence2, 0), 1)
				a = armies{a.attack - pairs + losses, a.defence - losses}
			}
			return a.defence == 0
		})
	})
}

// The simulation is given the best play for nothing, and reckon has to find it.
func BenchmarkRacePig(b *testing.B) {
	const goal = 50
	var holds [goal][goal][goal]bool
	solution := combin.Must(pigTo(goal).Solve(b.Context()))
	for i := range goal * goal * goal {
		p := pig{mine: i / goal / goal, theirs: i / goal % goal, atStake: i % goal}
		if wins, err := solution.Options(p); err == nil {
			holds[p.mine][p.theirs][p.atStake] = wins[hold].Cmp(wins[roll]) > 0
		}
	}
	simulate := func() float64 {
		return simulate(1e7, func(rng *rand.Rand) int {
			for mine, theirs, atStake, first := 0, 0, 0, 1; ; {
				if holds[mine][theirs][atStake] {
					mine, theirs, atStake, first = theirs, mine+atStake, 0, 1-first
				} else if face := rng.IntN(6) + 1; face == 1 {
					mine, theirs, atStake, first = theirs, mine, 0, 1-first
				} else if atStake += face; mine+atStake >= goal {
					return first
				}
			}
		})
	}
	b.Run("Mean", func(b *testing.B) { rival.Race(b, 0.001, meanOf(b, pigTo(goal)), simulate) })
	b.Run("Solve", func(b *testing.B) {
		rival.Race(b, 0.001, func() *big.Rat { return combin.Must(combin.Must(pigTo(goal).Solve(b.Context())).Mean(pig{})) }, simulate)
	})
}

// Each pair has ten times the states: Risk without cycles, and the walk as one large cycle.
func BenchmarkGrowth(b *testing.B) {
	run := func(name string, mean func() *big.Rat) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mean()
			}
		})
	}
	for _, n := range []int{100, 320} {
		run(fmt.Sprint("Risk", n), meanOf(b, battle(b.Context(), armies{n, n})))
	}
	for _, side := range []int{30, 95} {
		run(fmt.Sprint("Walk", side), meanOf(b, walk(side)))
	}
}
