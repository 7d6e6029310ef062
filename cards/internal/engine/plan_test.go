package engine

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/tables"
	"github.com/reckon/reckon/cards/internal/engine/walk"
	"github.com/reckon/reckon/combin"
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
		"one point":        {et.Ask(deck, []int{13}, et.Of(et.Min(et.Between(highCards, 1, 1), straight), 0)), []walk.Layout{walk.OwedColumns}},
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
func TestMethodsForSeveralHandsMatchBruteForce(t *testing.T) {
	for name, q := range et.Questions(200) {
		want := et.Brute(q)
		for _, force := range []Switches{{Tables: true}, {Tables: true, Seats: true}, {InTurn: true}, {Overlaps: true}, {Seats: true}, {Thresholds: true}} {
			outcomes, err := Count(Job{Question: q, Force: force, Meter: et.Meter()})
			require.Equal(t, len(want) == 0, err != nil, "%+v, %s", force, name)
			require.Equal(t, want, et.OfOutcomes(outcomes), "%+v, %s", force, name)
		}
	}
}

// Five ranks in four suits are enough cards for the question to be cut into parts.
func TestTablesOfSeveralPartsMatchTheWalk(t *testing.T) {
	ranks, suits := et.List(20, func(card int) int { return card % 5 }), et.List(20, func(card int) int { return card / 5 })
	run, flush, pairs := et.Run(1, ranks...), et.Groups(3, suits...), et.Groups(2, ranks...)
	for _, stat := range []*et.Term{
		et.Sum(et.Seats(et.Max(et.AtLeast(run, 4), et.AtLeast(flush, 1), et.AtLeast(pairs, 2)), 3)...),
		et.Max(et.Seats(et.Minus(run, flush), 2)...),
		et.Minus(et.Of(et.AtLeast(et.Sum(run, flush, pairs), 4), 0, 1), et.Of(et.Min(flush, pairs), 0, 2)),
	} {
		q := et.Ask(et.Deck(20, 1), []int{2, 2, 2, 2}, et.Of(et.AtMost(pairs, 0), 1), stat)
		count := func(force Switches) et.Counts {
			return et.OfOutcomes(combin.Must(Count(Job{Question: q, Force: force, Meter: et.Meter()})))
		}
		assert.Equal(t, count(Switches{OneColumn: true}), count(Switches{Tables: true}))
	}
}

func TestTablesMergeBoardsHoweverTheQuestionIsWritten(t *testing.T) {
	most := et.Fold(func(most, _, held int) int { return max(most, held) }, et.Ranks...)
	boards := func(event *et.Term) int { return len(tables.Deal(reduced(et.Table(2, event)), []int{0}, et.Meter())) }
	assert.Equal(t, 4, boards(et.Trips), "no pair, one, two, or trips already")
	assert.Equal(t, 4, boards(et.AtLeast(most, 3)))
}

func TestALayoutThatFailsGivesWayToTheNext(t *testing.T) {
	q := reduced(et.Ask(et.Deck(52, 1), []int{13}, et.Of(opener, 0)))
	for _, failure := range []error{budget.ErrFull, budget.ErrUnsuitable, question.ErrOverflow} {
		var tried []walk.Layout
		m := et.Meter()
		byWalk(planner{meter: m}, q, func(p walk.Plan, m *budget.Meter) bool {
			if tried = append(tried, p.Layout); p.Layout != walk.OneColumn {
				m.Fail(failure)
			}
			return true
		})
		if budget.OutOfReach(failure) {
			require.NoError(t, m.Err())
			assert.Equal(t, []walk.Layout{walk.SplitColumns, walk.OwedColumns, walk.OneColumn}, tried)
		} else {
			require.ErrorIs(t, m.Err(), failure)
			assert.Len(t, tried, 1)
		}
	}
}

func TestUnsortedColumnsAreNotTriedWhereSortedOnesDoNotFit(t *testing.T) {
	q := reduced(et.Ask(et.Deck(52, 1), et.Deck(3, 17), question.Always, et.Sum(et.Each(et.Trips, 3)...)))
	var tried []walk.Layout
	byWalk(planner{meter: et.Meter()}, q, func(p walk.Plan, m *budget.Meter) bool {
		tried = append(tried, p.Layout)
		m.Fail(budget.ErrFull)
		return false
	})
	assert.Equal(t, []walk.Layout{walk.SortedOwedColumns, walk.OneColumn}, tried)
}

func TestDealsAreListedWhereNoWalkFits(t *testing.T) {
	powers := et.Points(et.List(18, func(kind int) int { return 1 << kind })...)
	q := et.Ask(et.Deck(18, 1), []int{9}, question.Always, et.Of(et.Map(powers, func(x int) int { return x % 2 }), 0))
	_, err := Count(Job{Question: q, Force: Switches{OneColumn: true}, Meter: budget.New(t.Context(), 1<<18)})
	require.ErrorIs(t, err, budget.ErrFull)
	outcomes, err := Count(Job{Question: q, Meter: budget.New(t.Context(), 1<<18)})
	require.NoError(t, err)
	assert.Equal(t, et.Counts{"[0]": "24310", "[1]": "24310"}, et.OfOutcomes(outcomes))
}

func TestAnEventAndItsOppositeCountTheSameSide(t *testing.T) {
	for name, q := range et.Questions(300) {
		q = et.Simplify(q)
		event, m := q.Given, et.Meter()
		if opposite := q.Not(event, m); len(event.Hands) > 1 && (event.Op == question.Max || event.Op == question.Min) && opposite.Op != question.Between {
			assert.NotEqual(t, cheaperToDeny(event), cheaperToDeny(opposite), name)
		}
	}
}

func TestASlowRestIsGivenUpOnlyWhileARefusalIsPrompt(t *testing.T) {
	q, m := et.Ask(et.Deck(52, 1), []int{13, 13}, question.Always, et.Each(highCards, 2)...), budget.New(t.Context(), budget.Default)
	planner{meter: m}.countRest(q, 1000)
	require.ErrorIs(t, m.Err(), budget.ErrSlow)

	m = budget.New(t.Context(), budget.Default)
	for m.IsPrompt() {
		m.Spend(1 << 30)
	}
	assert.NotEmpty(t, planner{meter: m}.countRest(q, 1000))
	require.NoError(t, m.Err())
}
