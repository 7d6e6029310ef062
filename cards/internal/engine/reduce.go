package engine

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// A reduction is a question with its kinds and hands merged, and its kinds in the
// order of the walk. It also knows the way back to the question that it came from.
type reduction struct {
	*question.Question
	whole  *question.Question
	kindOf []int // by kind of the whole question
	handOf []int // by hand of the whole question
}

func reduce(q *question.Question, m *budget.Meter) reduction {
	r := reduction{whole: q}
	r.Question, r.kindOf = question.MergeKinds(q, m)
	r.Question, r.handOf = question.MergeHands(r.Question, m)
	if m.Err() != nil {
		return r
	}
	if stepOf := chooseOrder(r.Question, m); !slices.IsSorted(stepOf) {
		r.Question = question.Renumber(r.Question, stepOf, len(stepOf), m)
		for kind, merged := range r.kindOf {
			if merged != question.None {
				r.kindOf[kind] = stepOf[merged]
			}
		}
	}
	return r
}

// unreadDeals returns the deals of the whole question that each reduced one stands for.
func (r reduction) unreadDeals() *big.Int {
	if len(r.Owed) == len(r.whole.Owed) {
		return big.NewInt(1)
	}
	deals := ways.Deals(r.Size(), r.whole.Owed, r.Replace)
	return deals.Quo(deals, ways.Deals(r.Size(), r.Owed, r.Replace))
}
