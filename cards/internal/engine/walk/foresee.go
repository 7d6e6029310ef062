package walk

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/urn"
)

// A walk that cannot fit should say so before it has spent its budget. Once it has
// many rows, it runs its machine on some thousands of random deals. If nearly all
// of those are in different states after some step, there are millions of states.
//
// Ecologists count species in the same way. With f₁ states seen once and f₂ seen
// twice, there are at least about f₁²/(2·f₂): this is Chao's estimator.

const (
	foresightRows    = 1 << 14
	firstDeals       = 2000
	maxForesightWork = 500_000_000
	leastRowBytes    = 48 // with its place in the index and one count, but not its state
)

// foresee fails the meter if the rows of some layer are estimated to exceed the budget.
// It doubles its sample for as long as the question is in doubt.
func (w *walker) foresee() {
	steps := len(w.Copies)
	dealWork := int64(steps)*int64(w.machine.Work()) + 30*int64(question.Total(w.Owed))
	fit := float64(w.meter.Limit()) / float64(leastRowBytes+len(w.state))
	if firstDeals*dealWork > maxForesightWork {
		return
	}
	seen := make([][]uint64, steps)
	rng := rand.New(rand.NewPCG(1, 1)) // The same question always gets the same verdict.
	trial := trial{walker: w, takes: make([]int, (steps+1)*w.hands)}
	for done, deals := int64(0), int64(firstDeals); deals*dealWork <= maxForesightWork && 16*deals*int64(steps) <= w.meter.Free(); deals *= 2 {
		for ; done < deals && w.meter.Spend(int(dealWork)); done++ {
			trial.deal(rng)
			trial.run(seen)
		}
		inDoubt := false
		for _, hashes := range seen {
			if !w.meter.Spend(100 * len(hashes)) {
				return
			}
			low, high := estimateStates(hashes)
			if low > fit {
				w.meter.Fail(budget.ErrFull)
			}
			inDoubt = inDoubt || high > fit
		}
		if !inDoubt {
			return
		}
	}
}

// A trial runs the machine on one deal at a time.
type trial struct {
	*walker
	takes []int // by kind and hand
}

func (t *trial) deal(rng *rand.Rand) {
	clear(t.takes)
	deck := urn.New(t.Piles(), t.Replace)
	for hand, owed := range t.Owed {
		for range owed {
			t.takes[deck.Draw(rng, 0, deck.Piles())*t.hands+hand]++
		}
	}
}

// run adds to seen a hash of the state after each step.
func (t *trial) run(seen [][]uint64) {
	state, owed := t.machine.Start(), slices.Clone(t.Owed)
	for step := range seen {
		take := t.takes[step*t.hands:][:t.hands]
		for hand, cards := range take {
			owed[hand] -= cards
		}
		if t.machine.Answered(state) || !t.machine.Advance(state, step, take, owed) {
			return
		}
		copy(t.changed, state)
		t.machine.Sort(t.changed, t.from)
		hash := uint64(0)
		for _, slot := range t.changed {
			hash = (hash ^ hash>>32 + uint64(slot) + 1) * 0x9e3779b97f4a7c15
		}
		seen[step] = append(seen[step], hash)
	}
}

// estimateStates takes a sample of the hashes of states. It returns the range in which
// Chao's estimate lies, since by chance a sample meets more or fewer states twice.
func estimateStates(hashes []uint64) (low, high float64) {
	slices.Sort(hashes)
	var once, twice float64
	for len(hashes) > 0 {
		n := 1
		for n < len(hashes) && hashes[n] == hashes[0] {
			n++
		}
		switch n {
		case 1:
			once++
		case 2:
			twice++
		}
		hashes = hashes[n:]
	}
	return once * once / (2 * (twice + 4*math.Sqrt(twice) + 8)), once * once / (2 * max(twice-math.Sqrt(twice), 0.1))
}
