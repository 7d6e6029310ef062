package point24

import (
	"fmt"
	"iter"
	"math/big"
	"math/bits"
	"slices"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/point24/internal/subset"
)

// Report is the result of a [Survey]. It is immutable and safe to share. The
// zero Report has no hands and no targets.
type Report struct {
	*draws
	count    int           // of hands
	verdicts subset.Bitmap // for each hand in turn, whole words of targets
}

func newReport(d *draws, hands int) Report {
	return Report{d, hands, make(subset.Bitmap, hands*subset.Words(len(d.targets)))}
}

// reached returns the targets that the hand of this rank makes.
func (r Report) reached(rank int) subset.Bitmap {
	words := subset.Words(len(r.targets))
	return r.verdicts[rank*words:][:words]
}

// items yields each hand's item, in one reused slice, and the targets it makes.
func (r Report) items(yield func([]int, subset.Bitmap) bool) {
	if r.count == 0 {
		return
	}
	rank := 0
	for item := range r.scan() {
		if !yield(item, r.reached(rank)) {
			return
		}
		rank++
	}
}

// Hands returns the number of distinct hands: multisets, or sequences if the
// rules have InOrder.
func (r Report) Hands() int { return r.count }

// Reach yields each hand, in ascending order, with the number of the survey's
// targets that it makes. A hand is sorted, unless the rules have InOrder.
func (r Report) Reach() iter.Seq2[[]int, int] {
	return func(yield func([]int, int) bool) {
		for item, reached := range r.items {
			targets := 0
			for _, word := range reached {
				targets += bits.OnesCount64(word)
			}
			if !yield(r.appendHand(nil, item), targets) {
				return
			}
		}
	}
}

// For returns the results for one target, or [ErrInvalid] if it was not surveyed.
func (r Report) For(target int) (Tally, error) {
	if r.count == 0 || !slices.Contains(r.targets, target) {
		return Tally{}, fmt.Errorf("%w: the target %d was not surveyed", ErrInvalid, target)
	}
	return Tally{r, slices.Index(r.targets, target)}, nil
}

// Tally is the part of a [Report] about one target. Each method reads through
// all the hands. The zero Tally has none.
type Tally struct {
	report Report
	target int // its index
}

// Solvable returns how many of the distinct hands make the target.
func (t Tally) Solvable() int {
	solvable := 0
	for rank := range t.report.count {
		if t.report.reached(rank).Has(t.target) {
			solvable++
		}
	}
	return solvable
}

// Prob returns the probability that a random draw makes the target. A hand
// counts as often as it can be drawn.
func (t Tally) Prob() *big.Rat {
	if t.report.count == 0 {
		return new(big.Rat)
	}
	total, solvable := t.report.total(), t.report.total()
	for item, reached := range t.report.items {
		if !reached.Has(t.target) {
			solvable.Sub(solvable, t.report.weight(item))
		}
	}
	return exact.Ratio(solvable, total)
}

// Unsolvable yields the hands that cannot make the target, each in a fresh
// slice, as [Report.Reach] does.
func (t Tally) Unsolvable() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for item, reached := range t.report.items {
			if !reached.Has(t.target) && !yield(t.report.appendHand(nil, item)) {
				return
			}
		}
	}
}
