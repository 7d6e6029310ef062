package cards

import (
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/question"
)

// Score is a stat that reads a whole hand at once, such as a poker evaluator. Value
// gets the cards in any order, must not keep or change them, and may be called from
// several goroutines. It may see a hand that [Deal.Given] rules out. Pooled hands
// come as one; to tell them apart, use [ScoreHands].
//
// The engine cannot see into it, and has to list the deals. So the cost follows the
// number of different deals of the hands that the question reads, with the limit
// that [Deal.Each] has. Where the other builders can say the same, they reach further.
func Score[C comparable](value func(hand []C) int) Stat[C] {
	if value == nil {
		return Stat[C]{n: mistake[C](nilFunction("Score"))}
	}
	lower := func(t *table[C], visible []int) (*question.Term, error) {
		newScorer := func(held, cardOf []int) question.Scorer { return newScorer(value, t.values, held, cardOf) }
		return t.scoreTerm(question.Callback{NewScorer: newScorer}, visible), nil
	}
	read := func(hand []C) (int, error) { return value(slices.Clone(hand)), nil }
	return Stat[C]{n: node[C]{lower: lower, read: read}.over()}
}

func (t *table[C]) scoreTerm(c question.Callback, visible []int) *question.Term {
	return &question.Term{
		Op:       question.Score,
		Callback: t.callback(c),
		Leaf:     &question.Leaf{Kinds: visible, Values: visible, Held: make([]int, len(t.values))},
	}
}

// newScorer is [question.Callback.NewScorer] for a function on these cards.
func newScorer[C comparable](value func(hand []C) int, cards []C, held, cardOf []int) question.Scorer {
	var hand []C
	for id, copies := range held {
		for range copies {
			hand = append(hand, cards[id])
		}
	}
	holding := len(hand)
	return func(dealt [][]int, last, scores []int) {
		hand = hand[:holding]
		for _, kinds := range dealt {
			hand = appendSeen(hand, kinds, cards, cardOf)
		}
		n := len(hand)
		hand = slices.Grow(hand, 1)
		full := hand[: n+1 : n+1]
		for i, kind := range last {
			if kind < 0 || cardOf[kind] < 0 {
				scores[i] = value(full[:n:n])
				continue
			}
			full[n] = cards[cardOf[kind]]
			scores[i] = value(full)
		}
	}
}

// appendSeen adds to a hand the cards of those kinds that no Where hides.
func appendSeen[C comparable](hand []C, kinds []int, cards []C, cardOf []int) []C {
	for _, kind := range kinds {
		if id := cardOf[kind]; id >= 0 {
			hand = append(hand, cards[id])
		}
	}
	return hand
}
