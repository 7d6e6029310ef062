package question_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

func TestMergeKinds(t *testing.T) {
	q := et.Ask([]int{1, 2, 3, 4, 5}, []int{3}, et.Of(et.Has(0, 1, 3), 0), et.Of(et.Points(7, 8, 0, 7, 7), 0))
	merged, kindOf := question.MergeKinds(q, et.Meter())
	assert.Equal(t, []int{0, 1, question.None, 0, 2}, kindOf)
	assert.Equal(t, []int{5, 2, 5}, merged.Copies)
	assert.Equal(t, 3, merged.Unread)
	assert.Equal(t, "[Of[0](Count[0 1]≥1) Of[0](Points[0 1 2][7 8 7])]", fmt.Sprint(merged.Roots()))
}

func TestMergeHands(t *testing.T) {
	// Hands 1, 2 and 4 are a flop, a turn and a river, and nothing reads hand 3.
	q := et.Ask(et.Deck(6, 4), []int{2, 3, 1, 4, 1, 2}, question.Always, et.Of(a, 0, 1, 2, 4), et.Of(a, 1, 2, 4, 5))
	merged, handOf := question.MergeHands(q, et.Meter())
	assert.Equal(t, []int{0, 1, 1, question.None, 1, 2}, handOf)
	assert.Equal(t, []int{2, 5, 2}, merged.Owed)
	assert.Equal(t, [][]int{{0, 1}, {1, 2}}, merged.Pools())
}

func TestAfterKnowsKindsByTheirParts(t *testing.T) {
	after := func(cards ...int) *question.Question {
		q, kindOf := et.Table(2, et.Max(et.Flush, et.Trips)), et.UpTo(52)
		for _, card := range cards {
			next, renumbered := q.After(0, kindOf[card], et.Meter())
			for i, kind := range kindOf {
				if kind != question.None {
					kindOf[i] = renumbered[kind]
				}
			}
			q = next
		}
		return q
	}
	// Each group is one card, a pair, two of a suit, or two that share nothing.
	var questions []*question.Question
	for _, group := range [][2][]int{{{0}, {31}}, {{0, 13}, {44, 5}}, {{0, 1}, {50, 41}}, {{0, 14}, {30, 7}}} {
		first, second := after(group[0]...), after(group[1]...)
		assert.True(t, question.Same(first, second), group)
		assert.Equal(t, first.Hash(), second.Hash())
		for _, other := range questions {
			assert.False(t, question.Same(first, other), group)
		}
		questions = append(questions, first)
	}
}

func TestSameComparesEveryPart(t *testing.T) {
	ask := func(change func(q *question.Question)) *question.Question {
		q := &question.Question{Copies: et.Deck(3, 4), Owed: []int{3, 3}, Given: et.Of(et.Has(0), 0), Stats: et.Each(pairs, 1)}
		change(q)
		return et.Simplify(q)
	}
	q := ask(func(*question.Question) {})
	assert.True(t, question.Same(q, ask(func(*question.Question) {})))
	for part, change := range map[string]func(q *question.Question){
		"copies":  func(q *question.Question) { q.Copies[2]++ },
		"unread":  func(q *question.Question) { q.Unread++ },
		"owed":    func(q *question.Question) { q.Owed[1]++ },
		"replace": func(q *question.Question) { q.Replace = true },
		"kind":    func(q *question.Question) { q.Given = et.Of(et.Has(1), 0) },
		"hand":    func(q *question.Question) { q.Stats[0] = et.Of(pairs, 1) },
	} {
		assert.False(t, question.Same(q, ask(change)), part)
	}
}

func TestAfterLeavesTheSameAnswers(t *testing.T) {
	for name, q := range et.Questions(150) {
		// Holding a card of kind 0 is having one more of it in every deal of the rest.
		sums := map[string]int64{}
		for deal, weight := range et.Deals(q.Without(0, 0)) {
			deal[0][0]++
			if deal.Value(q.Given) == 1 {
				sums[fmt.Sprint(deal.Values(q.Stats))] += weight
			}
			deal[0][0]--
		}
		after, _ := et.Simplify(q).After(0, 0, et.Meter())
		require.Equal(t, fmt.Sprint(sums), fmt.Sprint(et.Brute(after)), name)
	}
}
