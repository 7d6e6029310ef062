package engine

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/walk"
)

func reduced(q *question.Question) *question.Question { return reduce(q, et.Meter()).Question }

var (
	straight = func() *et.Term {
		run := et.Run(1, et.Ranks...)
		run.Order = append([]int{12}, run.Order...)
		return et.AtLeast(run, 5)
	}()
	highCards = et.Points(et.List(52, func(card int) int { return max(card%13-8, 0) })...)
	// An opener has 15 points or more, and no suit of five.
	opener = et.Min(et.AtLeast(highCards, 15), et.AtMost(et.Flush, 0))
)

func TestOrderFinishesKeysEarly(t *testing.T) {
	order := func(copies []int, stats ...*et.Term) []int {
		q := et.Ask(copies, []int{4}, question.Always, et.List(len(stats), func(i int) *et.Term { return et.Of(stats[i], 0) })...)
		return question.Inverse(chooseOrder(q, et.Meter()))
	}
	assert.Equal(t, []int{0, 1, 2}, order([]int{2, 4, 3}, et.Groups(2, 0, 1, 2)), "nothing is remembered")
	assert.Equal(t, []int{1, 2, 0}, order([]int{2, 4, 3}, et.Points(1, 2, 3)), "large kinds go first")
	assert.Equal(t, []int{1, 2, 0}, order([]int{4, 2, 3}, et.Run(1, 2, 0, 1)), "a run has its own order")
	assert.Equal(t, []int{0, 2, 4, 1, 3, 5}, order(et.Deck(6, 1), et.Groups(2, 0, 1, 0, 1, 0, 1)), "a key stays together")

	// Going rank by rank has four suits to remember, and suit by suit thirteen ranks.
	byRank := order(et.Deck(52, 1), et.Groups(2, et.Suits...), et.Groups(2, et.Ranks...))
	assert.Equal(t, []int{0, 13, 26, 39, 1}, byRank[:5])
}

func TestSharedHands(t *testing.T) {
	for want, pools := range map[string][][]int{
		"[0]":   {{0, 1}, {0, 2}, {0, 3}},
		"[3 0]": {{0, 1, 3}, {0, 2, 3}, {3, 4}},
		"[]":    {{0, 1}, {0, 1}, {0}, {2, 4}, {3, 4}}, // Hand 0 has one partner, and hand 4 is too large.
	} {
		stats := et.List(len(pools), func(i int) *et.Term { return et.Of(et.Count(0), pools[i]...) })
		q := et.Ask(et.Deck(4, 13), []int{maxBoardCards, 2, 2, 3, maxBoardCards + 1}, question.Always, stats...)
		assert.Equal(t, want, fmt.Sprint(sharedHands(q)))
	}
	ring := et.List(20, func(hand int) *et.Term { return et.Of(et.Count(0), hand, hand+1) })
	assert.Nil(t, sharedHands(et.Ask(et.Deck(4, 99), et.Deck(21, 10), question.Always, ring...)), "too many cards in all")
}

func TestFewBoardsDiffer(t *testing.T) {
	positions := func(event *et.Term) []int {
		b := dealBoards(reduced(et.Table(2, event)), 2, et.Meter())
		assert.EqualValues(t, 120, b.repeats.Int64())
		assert.EqualValues(t, 120*2_598_960, waysOf(b.last()).Int64())
		return et.List(6, func(cards int) int { return len(b.levels[cards]) })
	}
	mixed := positions(et.Max(et.Flush, et.Trips))
	assert.Equal(t, []int{1, 1, 3}, mixed[:3])
	assert.LessOrEqual(t, mixed[5], 25)
	assert.LessOrEqual(t, positions(straight)[5], 15, "of the 6,175 sets of ranks")
}

func TestChoiceOfLayouts(t *testing.T) {
	bombs, deck := et.Groups(4, et.Ranks...), et.Deck(52, 1)
	for name, test := range map[string]struct {
		q    *question.Question
		want []walk.Layout
	}{
		"one hand":         {et.Ask(deck, []int{13}, question.Always, et.Of(bombs, 0)), []walk.Layout{walk.OwedColumns}},
		"three alike":      {et.Ask(deck, et.Deck(3, 17), question.Always, et.Sum(et.Each(bombs, 3)...)), []walk.Layout{walk.SortedOwedColumns, walk.OwedColumns}},
		"four alike":       {et.Ask(deck, et.Deck(4, 13), question.Always, et.Sum(et.Each(bombs, 4)...)), []walk.Layout{walk.SortedOwedColumns}},
		"a table":          {et.Table(9, et.Flush), nil},
		"shape and points": {et.Ask(deck, []int{13}, et.Of(opener, 0)), []walk.Layout{walk.SplitColumns, walk.OwedColumns}},
		"points alone":     {et.Ask(deck, []int{13}, question.Always, et.Of(highCards, 0)), []walk.Layout{walk.TotalColumns, walk.OwedColumns}},
	} {
		plans := walkPlans(reduced(test.q), Switches{}, et.Meter())
		got := et.List(len(plans), func(i int) walk.Layout { return plans[i].Layout })
		assert.Equal(t, append(test.want, walk.OneColumn), got, name)
	}
}

func TestCheaperToDeny(t *testing.T) {
	for want, events := range map[bool][]*et.Term{
		true:  {et.Max(et.Each(et.Flush, 2)...), et.Of(et.Trips, 0)},
		false: {et.Min(et.Each(et.Flush, 2)...), et.Of(opener, 0), et.Max(et.Each(et.AtLeast(et.Score(52, slices.Max), 1), 2)...)},
	} {
		for _, event := range events {
			q := et.Ask(et.Deck(52, 1), []int{7, 7}, question.Always, event)
			assert.Equal(t, want, cheaperToDeny(q.Stats[0]), event)
		}
	}
}
