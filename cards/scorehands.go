package cards

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/question"
)

// ScoreHands is [Score] for a value that must tell hands apart, as Omaha and cribbage
// do. It gets them in the order named. It has its scope already, so it takes no Of,
// SumOver or With.
func ScoreHands[C comparable](value func(hands [][]C) int, hands ...int) Stat[C] {
	err := checkScope("ScoreHands", apart, slices.Sorted(slices.Values(hands)))
	if value == nil {
		err = nilFunction("ScoreHands")
	}
	return Stat[C]{n: node[C]{score: value, scope: apart, hands: slices.Clone(hands), scoped: true, err: err}.over()}
}

// lowerScoreHands returns the term of a ScoreHands on these hands.
func (t *table[C]) lowerScoreHands(value func([][]C) int, named, visible []int) *question.Term {
	callback := question.Callback{Apart: true, NewScorer: func(held, cardOf []int) question.Scorer {
		if len(named) > 1 {
			return t.newHandsScorer(value, named, visible, cardOf)
		}
		// DrawsUntil adds to what its one hand holds, and only held shows that.
		hands := make([][]C, 1)
		score := func(hand []C) int {
			hands[0] = hand
			return value(hands)
		}
		return newScorer(score, t.values, held, cardOf)
	}}
	pool := slices.Sorted(slices.Values(named))
	return &question.Term{Op: question.Of, Hands: pool, Kids: []*question.Term{t.scoreTerm(callback, visible)}}
}

// An openHand is a hand of a ScoreHands that is still owed cards.
type openHand struct{ place, held, owed int }

// newHandsScorer is newScorer for several hands.
func (t *table[C]) newHandsScorer(value func([][]C) int, named, visible, cardOf []int) question.Scorer {
	buffers, hands := make([][]C, len(named)), make([][]C, len(named))
	var open []openHand
	for place, hand := range named {
		for _, id := range t.Held[hand] {
			if _, seen := slices.BinarySearch(visible, id); seen {
				buffers[place] = append(buffers[place], t.values[id])
			}
		}
		hands[place] = slices.Clip(buffers[place])
		if t.Owed[hand] > 0 {
			open = append(open, openHand{place, len(hands[place]), t.Owed[hand]})
		}
	}
	slices.SortFunc(open, func(a, b openHand) int { return cmp.Compare(named[a.place], named[b.place]) })
	cards := t.values
	return func(dealt [][]int, last, scores []int) {
		short := 0 // the place of the hand that waits for the last card
		for i, kinds := range dealt {
			h := open[i]
			buffers[h.place] = slices.Grow(appendSeen(buffers[h.place][:h.held], kinds, cards, cardOf), 1)
			hands[h.place] = slices.Clip(buffers[h.place])
			if len(kinds) < h.owed {
				short = h.place
			}
		}
		for i, kind := range last {
			if kind >= 0 {
				hands[short] = slices.Clip(appendSeen(buffers[short], last[i:i+1], cards, cardOf))
			}
			scores[i] = value(hands)
		}
	}
}
