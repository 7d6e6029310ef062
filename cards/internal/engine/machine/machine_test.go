package machine_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// play deals the first kinds to the only hand. It returns the state, or nil if the
// condition has failed.
func play(q *question.Question, takes ...int) (*machine.Machine, []int) {
	m := machine.New(q, machine.Options{}, et.Meter())
	state, room := m.Start(), q.Owed[0]
	for step, cards := range takes {
		room -= cards
		if !m.Advance(state, step, []int{cards}, []int{room}) {
			return m, nil
		}
	}
	return m, state
}

// about asks for a stat of one hand of six, from six kinds of four cards.
func about(body *et.Term) *question.Question {
	return et.Ask(et.Deck(6, 4), []int{6}, question.Always, et.Of(body, 0))
}

func TestStatesMerge(t *testing.T) {
	for name, test := range map[string]struct {
		body              *et.Term
		one, same, differ []int
	}{
		"only the total of points":  {et.Points(1, 2, 5), []int{2, 0}, []int{0, 1}, []int{1, 0}},
		"not which rank is paired":  {et.Groups(2, et.UpTo(6)...), []int{2, 0}, []int{1, 3}, []int{1, 1}},
		"a filled key":              {et.Groups(2, 0, 0, 0, 1, 1, 1), []int{2, 0}, []int{1, 2}, []int{1, 0}},
		"a run that is too short":   {et.AtLeast(et.Run(1, et.UpTo(6)...), 3), []int{1, 0}, []int{0, 0}, []int{0, 1}},
		"a run that cannot win":     {et.Run(1, et.UpTo(6)...), []int{1, 1, 1, 0, 1}, []int{1, 1, 1, 0, 0}, []int{1, 1, 0, 0, 1}},
		"cards below the highest":   {et.Highest(1, 5, 4, 3), []int{1, 0}, []int{2, 3}, []int{0, 1}},
		"a kid that is settled":     {et.Max(et.Count(0), et.Count(1), et.Count(5)), []int{2, 1}, []int{0, 2}, []int{1, 1}},
		"demands on the same kinds": {et.Min(et.AtLeast(et.Count(0, 2), 2), et.AtLeast(et.Count(1, 2), 2)), []int{1, 2}, []int{2, 1}, []int{0, 2}},
	} {
		q := about(test.body)
		_, one := play(q, test.one...)
		_, same := play(q, test.same...)
		_, differ := play(q, test.differ...)
		assert.Equal(t, one, same, name)
		assert.NotEqual(t, one, differ, name)
	}
}

func TestBoundsSettleAnEventAsSoonAsTheyCan(t *testing.T) {
	ranks := et.UpTo(6)
	demands := et.Min(et.AtLeast(et.Count(0, 2), 5), et.Has(1, 2))
	for name, test := range map[string]struct {
		event *et.Term
		takes []int // The last of them settles it.
		want  int
	}{
		"enough points":           {et.AtLeast(et.Points(2, 2, 1), 6), []int{2, 1}, 1},
		"too few points are left": {et.AtLeast(et.Points(2, 2, 1), 7), []int{1, 0}, 0},
		"too little room is left": {et.AtLeast(et.Count(5), 3), []int{3, 1}, 0},
		"losses cannot undo it":   {et.AtLeast(et.Points(3, 3, -1), 3), []int{2, 1}, 1},
		"no room for a pair":      {et.AtLeast(et.Groups(2, ranks...), 2), []int{4, 1}, 0},
		"no place for a run":      {et.AtLeast(et.Run(1, 0, 1, 2, 3, 4), 3), []int{1, 1, 0}, 0},
		"the highest are known":   {et.AtLeast(et.Highest(2, 5, 4, 3, 2), 9), []int{1, 0}, 0},
		"the demands are met":     {demands, []int{4, 0, 1}, 1},
		"a demand cannot be met":  {demands, []int{0}, 0},
		"no room for a demand":    {demands, []int{2, 2}, 0},
	} {
		m, before := play(about(test.event), test.takes[:len(test.takes)-1]...)
		_, after := play(about(test.event), test.takes...)
		assert.False(t, m.Answered(before), name)
		assert.True(t, m.Answered(after), name)
		assert.Equal(t, []int{test.want}, m.Answers(after), name)

		q := about(test.event)
		_, state := play(q.Asking(q.Stats[0]), test.takes...)
		assert.Equal(t, test.want == 0, state == nil, name)
	}
}

func TestASumOverflowsOnlyByItsFinalValue(t *testing.T) {
	q := et.Ask(et.Deck(4, 1), []int{3}, question.Always, et.Of(et.Points(math.MaxInt, 1, -1), 0))
	m, state := play(q, 1, 1, 1, 0)
	assert.True(t, m.Answered(state))
	assert.Equal(t, []int{math.MaxInt}, m.Answers(state))
	_, state = play(q, 1, 1, 0, 1)
	assert.False(t, m.Answered(state))
}

func TestBoundsAllowForPlacesThatNeedNoCard(t *testing.T) {
	round := et.Run(1, 0, 1, 2)
	round.Order = []int{0, 1, 2, 1}
	m, state := play(et.Ask(et.Deck(3, 2), []int{2}, question.Always, et.Of(et.Max(round, question.Constant(2)), 0)), 0, 1, 1)
	assert.Equal(t, []int{3}, m.Answers(state), "two cards make a run of three")

	best := et.Highest(2, 5, 4, 3)
	best.Held[2] = 1
	m, state = play(et.Ask(et.Deck(3, 2), []int{1}, question.Always, et.Of(best, 0)), 1, 0, 0)
	assert.Equal(t, []int{5 + 3}, m.Answers(state), "a held card counts when no more can come")
}

func TestEnough(t *testing.T) {
	m, _ := play(about(et.Sum(et.Groups(3, 0, 1), et.Count(2))))
	assert.Equal(t, []int{3, 3, math.MaxInt, 0}, et.List(4, m.Enough))
}

func TestLifetimes(t *testing.T) {
	opens, closes := machine.Lifetimes(et.Groups(2, 1, 0, 1, 0, 3).Leaf, nil)
	assert.Equal(t, []int{1, 0, -1, 4}, opens)
	assert.Equal(t, []int{3, 2, -1, 4}, closes)
	// In a run, key 1 has to wait for key 0.
	opens, closes = machine.Lifetimes(et.Run(1, 0, 1, 2).Leaf, []int{1, 0, 2})
	assert.Equal(t, []int{1, 0, 2}, opens)
	assert.Equal(t, []int{1, 1, 2}, closes)
}

func TestSortAndTwins(t *testing.T) {
	q := et.Ask(et.Deck(3, 6), []int{2, 3, 3, 3}, question.Always, et.Max(et.Seats(et.Points(1, 2), 3)...))
	for _, diagrams := range []bool{false, true} {
		m := machine.New(q, machine.Options{TrackOwed: true, Alike: q.Alike(true), Diagrams: diagrams}, et.Meter())
		from, twin := make([]int, 4), make([]int, 4)
		sorted := func(take ...int) []int {
			state := m.Start()
			require.True(t, m.Advance(state, 0, take, nil))
			m.Sort(state, from)
			return state
		}
		state := sorted(1, 0, 0, 2)
		assert.Equal(t, []int{0, 3, 1, 2}, from)
		assert.Equal(t, []int{1, 1, 3, 3}, m.Owed(state))
		assert.Equal(t, state, sorted(1, 2, 0, 0))
		assert.Equal(t, state, sorted(1, 0, 2, 0))
		assert.NotEqual(t, state, sorted(2, 1, 0, 0), "the board is not one of them")

		m.Twins(state, twin)
		assert.Equal(t, []int{machine.NoTwin, machine.NoTwin, machine.NoTwin, 2}, twin)
		assert.False(t, m.Symmetric(state))
		assert.True(t, m.Symmetric(sorted(0, 1, 1, 1)))
	}
}

// answers runs a machine on a deal. It returns nil if the condition fails.
func answers(m *machine.Machine, q *question.Question, deal et.Deal) []int {
	state := m.Start()
	for step := range q.Copies {
		if !m.Advance(state, step, deal.Take(step), nil) {
			return nil
		}
	}
	return m.Answers(state)
}

func TestMachinesAndDiagramsGiveTheValuesOfTheTerms(t *testing.T) {
	for name, raw := range et.Questions(300) {
		q := et.Simplify(raw)
		if q.Given.Most == 0 {
			continue
		}
		plain := machine.New(q, machine.Options{TrackOwed: true}, et.Meter())
		prepared := machine.New(q, machine.Options{TrackOwed: true, Diagrams: true}, et.Meter())
		tracked, loose := machine.NewDiagram(q, true, et.Meter()), machine.NewDiagram(q, false, et.Meter())
		for deal := range et.Deals(q) {
			var want []int
			if deal.Value(q.Given) == 1 {
				want = deal.Values(q.Stats)
			}
			for i, got := range [][]int{answers(plain, q, deal), answers(prepared, q, deal), follow(tracked, q, deal), follow(loose, q, deal)} {
				if !slices.Equal(want, got) {
					t.Fatalf("%s: way %d gives %v on %v, and not %v", name, i, got, deal, want)
				}
			}
		}
	}
}

func TestBoundsHoldWhereTheRestOfTheDeckWouldOverflow(t *testing.T) {
	const worth = math.MaxInt / 16
	m, state := play(et.Ask([]int{1, 40}, []int{2}, question.Always, et.Of(et.AtLeast(et.Points(1, worth), worth), 0)), 1, 1)
	assert.Equal(t, []int{1}, m.Answers(state))
}
