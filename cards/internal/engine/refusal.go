package engine

import (
	"context"
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A RefusalError is the error of a question that no method can take within the budget. It says what
// makes the question large, and leaves the advice to the caller.
type RefusalError struct {
	Kinds, Hands int // that it tells apart

	Score, Fold, Map bool // It has one of these.
	Mixed            bool // It has groupings that cut across each other.
	Distribution     bool // It asks for more than one event.
}

func (*RefusalError) Error() string { return budget.ErrFull.Error() }

// Unwrap returns [budget.ErrFull].
func (*RefusalError) Unwrap() error { return budget.ErrFull }

// maxDescribeWork keeps the description from delaying the error.
const maxDescribeWork = 20_000_000

// refuse returns the error of a meter that has failed on a simplified question.
func refuse(q *question.Question, failed *budget.Meter) error {
	if !budget.OutOfReach(failed.Err()) {
		return failed.Err()
	}
	m := budget.New(context.Background(), math.MaxInt64)
	if m.Try(maxDescribeWork, func() { q = reduce(q, m).Question }) != nil {
		return budget.ErrFull
	}
	return &RefusalError{
		Kinds: len(q.Copies), Hands: len(q.Owed),
		Score: q.Uses(question.Score), Fold: q.Uses(question.Fold), Map: q.Uses(question.Map), Mixed: mixesGroupings(q),
		Distribution: len(q.Stats) > 1 || len(q.Stats) == 1 && !q.Stats[0].IsEvent(),
	}
}

// mixesGroupings reports whether two leaves each split a key of the other.
func mixesGroupings(q *question.Question) bool {
	const maxCompared = 32
	readings := slices.DeleteFunc(q.Readings(), func(r question.Reading) bool { return r.Leaf.Op == question.Score })
	readings = readings[:min(len(readings), maxCompared)]
	for i, a := range readings {
		for _, b := range readings[:i] {
			if splitsKey(a.Leaf, b.Leaf) && splitsKey(b.Leaf, a.Leaf) {
				return true
			}
		}
	}
	return false
}

// splitsKey reports whether b gives different values to kinds that have the same in a.
func splitsKey(a, b *question.Term) bool {
	valueInB := map[int]int{}
	for i, kind := range a.Kinds {
		j, seen := slices.BinarySearch(b.Kinds, kind)
		if !seen {
			continue
		}
		if earlier, known := valueInB[a.Values[i]]; known && earlier != b.Values[j] {
			return true
		}
		valueInB[a.Values[i]] = b.Values[j]
	}
	return false
}
