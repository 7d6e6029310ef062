package doudizhu_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

// These benchmarks time the library and a plain method in turn, on the recorded
// games, and report how many times as fast the library is.

// bestTime is the least of three runs, which keeps a pause out of the ratios.
func bestTime(f func()) float64 {
	best := math.Inf(1)
	for range 3 {
		start := time.Now()
		f()
		best = min(best, time.Since(start).Seconds())
	}
	return best
}

func BenchmarkFewestPlaysAgainstSearch(b *testing.B) {
	bySize := map[int][][]ddz.Rank{}
	for _, r := range recordedGames(b) {
		for _, ranks := range r.hands {
			bySize[len(ranks)] = append(bySize[len(ranks)], ranks)
		}
	}
	for _, size := range []int{17, 20} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			hands := bySize[size]
			got, want := make([]int, len(hands)), make([]int, len(hands))
			var ours, search float64
			for b.Loop() {
				ours += bestTime(func() {
					for i, ranks := range hands {
						got[i] = len(combin.Must(ddz.FewestPlays(ranks)))
					}
				})
				search += bestTime(func() {
					for i, ranks := range hands {
						want[i] = fewestBySearch(rlcard, ranks)
					}
				})
			}
			require.Equal(b, want, got)
			b.ReportMetric(1e6*ours/float64(b.N*len(hands)), "µs/hand")
			b.ReportMetric(search/ours, "×search")
		})
	}
}

// At every move, its player asks about the play just chosen, or about the one
// passed on. The time for 10⁵ simulated deals is ten times that for 10⁴.
func BenchmarkBeatProbAgainstSimulation(b *testing.B) {
	const holdback, deals, scale = 0.25, 10_000, 10
	records, rng := recordedGames(b), rand.New(rand.NewPCG(1, 2))
	var ours, simulated, gaps, questions float64
	worst := math.Inf(1)
	for b.Loop() {
		for _, whole := range records {
			for moves := range whole.moves {
				p, _ := whole.after(moves + 1).toBeat()
				r, viewer := whole.after(moves), moves%3
				if p.IsPass() {
					p, _ = r.toBeat()
				}
				g, s := r.seenBy(viewer).WithHoldback(new(big.Rat).SetFloat64(holdback)), newSimulation(r, viewer)
				var exact, estimate float64
				ourTime := bestTime(func() { exact, _ = combin.Must(g.BeatProb(ctx, p)).Float64() })
				simulatedTime := scale * bestTime(func() { estimate = s.beatProb(rng, p, holdback, deals) })
				ours, simulated, worst = ours+ourTime, simulated+simulatedTime, min(worst, simulatedTime/ourTime)
				gaps, questions = gaps+math.Abs(exact-estimate), questions+1
			}
		}
	}
	require.Less(b, gaps/questions, 0.01, "the mean gap between the answers")
	b.ReportMetric(1e6*ours/questions, "µs/question")
	b.ReportMetric(simulated/ours, "×simulation")
	b.ReportMetric(worst, "×simulation-at-worst")
}

type counts [ddz.BigJoker + 1]int8

func (c *counts) add(ranks []ddz.Rank) {
	for _, r := range ranks {
		c[r]++
	}
}

// A target is a play as the simulation needs it.
type target struct {
	kind         ddz.Kind
	low          ddz.Rank
	length, size int
}

func newTarget(p ddz.Play) target { return target{p.Kind(), p.Rank(), p.Length(), len(p.Ranks())} }

// beats is a quick reading of the rules, which passes over their rarest cases.
func (c *counts) beats(t target) bool {
	if t.kind == ddz.JokerBomb || c[ddz.SmallJoker]+c[ddz.BigJoker] == 2 {
		return t.kind != ddz.JokerBomb
	}
	width, inPairs := t.size/t.length, false
	switch t.kind {
	case ddz.TrioWithSingle, ddz.TrioRunWithSingles:
		width = 3
	case ddz.TrioWithPair, ddz.TrioRunWithPairs:
		width, inPairs = 3, true
	default:
	}
	size, pairs, run, hasBody := 0, 0, 0, false
	for r := ddz.Three; r <= ddz.BigJoker; r++ {
		n := int(c[r])
		if n == 4 && (t.kind != ddz.Bomb || r > t.low) {
			return true
		}
		size, pairs, run = size+n, pairs+min(n/2, 1), run+1
		if n < width || r <= t.low || t.length > 1 && r > ddz.Ace {
			run = 0
		}
		hasBody = hasBody || run >= t.length
	}
	return hasBody && size >= t.size && (!inPairs || pairs >= 2*t.length)
}

// A simulation deals the hidden cards at random, and weighs each deal by the passes.
type simulation struct {
	unseen   []ddz.Rank
	toNext   int       // how many of them
	known    [3]counts // by seat
	passes   []simulatedPass
	landlord ddz.Seat
}

type simulatedPass struct {
	seat        ddz.Seat
	on          target
	playedSince []ddz.Rank
}

func newSimulation(r record, viewer int) *simulation {
	position := combin.Must(r.seenBy(viewer).Position())
	s := &simulation{unseen: without(wholeDeck(), slices.Concat(position.Hand, position.Played)...), toNext: position.NextSize}
	s.landlord = position.Landlord
	if position.Landlord != ddz.Me {
		s.unseen = without(s.unseen, position.Kitty...)
		s.known[position.Landlord].add(position.Kitty)
	}
	if position.Landlord == ddz.Next {
		s.toNext -= len(position.Kitty)
	}
	for i, move := range r.moves {
		on, by := r.after(i).toBeat()
		if player := i % 3; len(move) == 0 && player != viewer && (player == 0 || by == 0) {
			s.passes = append(s.passes, simulatedPass{seatOf(player, viewer), newTarget(on), without(r.after(i).held(player), r.held(player)...)})
		}
	}
	return s
}

func (s *simulation) beatProb(rng *rand.Rand, p ddz.Play, holdback float64, deals int) float64 {
	asked := newTarget(p)
	var beaten, total float64
	for range deals {
		for i := range s.toNext {
			j := i + rng.IntN(len(s.unseen)-i)
			s.unseen[i], s.unseen[j] = s.unseen[j], s.unseen[i]
		}
		hands, weight := s.known, 1.0
		hands[ddz.Next].add(s.unseen[:s.toNext])
		hands[ddz.Previous].add(s.unseen[s.toNext:])
		for _, pass := range s.passes {
			then := hands[pass.seat]
			then.add(pass.playedSince)
			if then.beats(pass.on) {
				weight *= holdback
			}
		}
		total += weight
		if s.landlord != ddz.Previous && hands[ddz.Next].beats(asked) || s.landlord != ddz.Next && hands[ddz.Previous].beats(asked) {
			beaten += weight
		}
	}
	return beaten / total
}
