package engine

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// RaiseBudget ends the advice for a Deal.
const RaiseBudget = "; or raise the budget with WithBudget"

// TooManyParts is the advice for a question that passes its budget before any deal is counted.
const TooManyParts = "it has too many parts for so many different cards; ask about fewer things at once" + RaiseBudget

// maxAdviceWork keeps the advice from delaying the error.
const maxAdviceWork = 20_000_000

// advice says what makes a simplified question large, and what to change.
func advice(q *question.Question) string {
	m := budget.New(context.Background(), math.MaxInt64)
	if m.Try(maxAdviceWork, func() { q = reduce(q, m).Question }) != nil {
		return TooManyParts
	}
	var changes []string
	if q.Uses(question.Score) {
		changes = append(changes, "with Score, a Sampler keeps every deal and a Dist every value, so narrow them with Holding or Given")
	}
	if q.Uses(question.Fold) {
		changes = append(changes, "keep in the state of its Fold only what can still matter")
	}
	if mixesGroupings(q) {
		changes = append(changes, "it mixes groupings that cut across each other, such as rank and suit, so ask about one at a time")
	}
	if len(sharedHands(q)) > 0 {
		changes = append(changes, "fix the cards of the shared hand with Holding")
	}
	if q.Uses(question.Map) {
		changes = append(changes, "use a threshold such as AtLeast in place of its Map")
	}
	if len(q.Stats) > 1 || len(q.Stats) == 1 && !q.Stats[0].IsEvent() {
		changes = append(changes, "ask for one event rather than a distribution")
	}
	if len(q.Owed) > 2 {
		changes = append(changes, "read fewer hands, or ask the same of each with InAny, InAll or SumOver")
	}
	if changes == nil {
		changes = append(changes, "give fewer different values to the cards, or deal fewer")
	}
	told := fmt.Sprint(len(q.Copies), " kinds of card")
	if len(q.Owed) > 1 {
		told += fmt.Sprint(" and ", len(q.Owed), " hands")
	}
	return fmt.Sprintf("it tells %s apart; %s", told, strings.Join(changes, "; ")) + RaiseBudget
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
