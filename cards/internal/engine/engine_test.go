package engine

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/fault"
)

func TestReduceKnowsTheWayBack(t *testing.T) {
	// Kinds 0 and 2 merge, and so do hands 0 and 2. Nothing reads kind 1 or hand 1.
	q := et.Ask([]int{1, 2, 2, 1}, []int{1, 1, 1}, et.Of(et.AtLeast(et.Points(1, 0, 1, 2), 2), 0, 2))
	r := reduce(q, et.Meter())
	assert.Equal(t, []int{3, 1}, r.Copies)
	assert.Equal(t, []int{2}, r.Owed)
	assert.EqualValues(t, 2*4, r.unreadDeals().Int64())

	s := combin.Must(NewSampler(Job{Question: q, Meter: et.Meter()}))
	assert.Equal(t, et.Brute(q)["[]"], s.Deals().String())
	et.CheckUniform(t, q, s.Deal)
}

func TestBoardsSampleUniformly(t *testing.T) {
	q := et.Ask([]int{2, 2, 3}, []int{2, 1, 1}, et.Max(et.Seats(et.AtLeast(et.Groups(2, 0, 1), 1), 2)...))
	s := combin.Must(NewSampler(Job{Question: q, Force: Switches{Boards: true}, Meter: et.Meter()}))
	assert.Equal(t, et.Brute(q)["[]"], s.Deals().String())
	et.CheckUniform(t, q, s.Deal)
}

// untilItFits gives a job ever larger budgets, until it is no longer refused.
func untilItFits(t *testing.T, job func(m *budget.Meter) error) {
	t.Helper()
	for bytes := int64(0); ; bytes += 40 + bytes/16 {
		err := job(budget.New(t.Context(), bytes))
		if err == nil {
			return
		}
		require.ErrorIs(t, err, budget.ErrFull)
	}
}

// checkAnyBudget checks that a small budget never leads to a wrong count.
func checkAnyBudget(t *testing.T, q *question.Question, force Switches) {
	t.Helper()
	untilItFits(t, func(m *budget.Meter) error {
		outcomes, err := Count(Job{Question: q, Force: force, Meter: m})
		if err == nil {
			assert.Equal(t, et.Brute(q), et.OfOutcomes(outcomes))
		}
		return err
	})
	untilItFits(t, func(m *budget.Meter) error {
		s, err := NewSampler(Job{Question: q.Asking(q.Given), Force: force, Meter: m})
		if err == nil && s.Deals() != nil {
			assert.Equal(t, et.Brute(q.Asking(q.Given))["[]"], s.Deals().String())
		}
		return err
	})
}

var aPair = et.AtLeast(et.Groups(2, 0, 1, 2, 3), 1)

func TestAnyBudgetGivesTheAnswerOrErrFull(t *testing.T) {
	q := et.Ask(et.Deck(4, 2), []int{2, 2}, et.Of(et.AtLeast(et.Count(0, 1), 2), 1), et.Sum(et.Each(aPair, 2)...))
	for _, force := range []Switches{
		{}, {OwedColumns: true}, {SortedOwedColumns: true}, {OneColumn: true}, {SplitColumns: true}, {Listing: true}, {InTurn: true},
	} {
		checkAnyBudget(t, q, force)
	}
	untilItFits(t, func(m *budget.Meter) error {
		var sum big.Int
		err := Each(Job{Question: q.Asking(q.Given), Meter: m}, func(_ [][]int, deals *big.Int) bool {
			sum.Add(&sum, deals)
			return true
		})
		assert.True(t, err != nil || sum.Int64() == 6*15, sum)
		return err
	})
}

func TestDraw(t *testing.T) {
	untilAce := Rule{Next: func(drawn, kind int) (int, bool) { return drawn + 1, kind != 0 }, Value: func(drawn int) int { return drawn }}
	untilItFits(t, func(m *budget.Meter) error {
		outcomes, err := Draw([]int{2, 2}, untilAce, m)
		if err == nil {
			assert.Equal(t, "[{[1] 3} {[2] 2} {[3] 1}]", fmt.Sprint(outcomes))
		}
		return err
	})
	outcomes, err := Draw(nil, untilAce, et.Meter())
	require.NoError(t, err)
	assert.Equal(t, "[{[0] 1}]", fmt.Sprint(outcomes))
}

func TestSpread(t *testing.T) {
	// The second of two read cards among four is at place k in k−1 ways.
	second := []ways.Outcome{{Values: []int{2}, Count: big.NewInt(1)}}
	assert.Equal(t, "[{[2] 1} {[3] 2} {[4] 3}]", fmt.Sprint(spread(second, 2, 4, et.Meter())))
	m := et.Meter()
	spread(second, 1<<20, 1<<21, m)
	assert.ErrorIs(t, m.Err(), fault.ErrTooLarge)
}

func TestHeldCardsMayOverflow(t *testing.T) {
	q := &question.Question{Copies: []int{1}, Owed: []int{0}, Given: et.Of(et.AtLeast(et.Points(math.MaxInt), 1), 0)}
	err := Each(Job{Question: q, Held: [][]int{{0, 0}}, Meter: et.Meter()}, nil)
	require.ErrorIs(t, err, question.ErrOverflow)

	huge := question.Constant(math.MaxInt)
	_, err = DrawsUntil(Job{Question: q.Asking(question.Always, et.AtLeast(et.Sum(huge, huge), 1)), Meter: et.Meter()})
	assert.ErrorIs(t, err, question.ErrOverflow)
}

func TestBoardsUnderAnyBudget(t *testing.T) {
	q := et.Ask(et.Deck(4, 2), []int{2, 2, 1}, et.Of(et.Has(0, 1), 1), et.Sum(et.Seats(aPair, 2)...))
	for _, force := range []Switches{{}, {Boards: true}, {Tables: true}} {
		checkAnyBudget(t, q, force)
	}
}

func TestOverlapsSuitOnlyAlikeHands(t *testing.T) {
	anyPair := et.Max(et.Each(aPair, 3)...)
	for name, test := range map[string]struct {
		owed  []int
		event *et.Term
		want  bool
	}{
		"alike hands":     {[]int{2, 2, 2}, anyPair, true},
		"two alike":       {[]int{2, 2, 3}, anyPair, true},
		"different sizes": {[]int{2, 3, 4}, anyPair, false},
		"a board":         {[]int{1, 2, 2}, et.Max(et.Seats(aPair, 2)...), false},
		"all of them":     {[]int{2, 2, 2}, et.Min(anyPair.Kids...), true},
	} {
		q := et.Ask(et.Deck(4, 3), test.owed, question.Always, test.event)
		assert.Equal(t, test.want, planner{meter: et.Meter()}.findCrowd(q) != nil, name)
		for _, force := range []Switches{{Overlaps: true}, {Seats: true}} {
			assert.Equal(t, et.Brute(q), et.OfOutcomes(planner{force: force, meter: et.Meter()}.countOutcomes(q)), name)
		}
	}
}
