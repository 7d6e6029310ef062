package question_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// form writes a term with its kids in alphabetical order. Their own order is by a
// hash, which differs with the size of an int.
func form(t *et.Term) string { return alphabetical(t).String() }

func alphabetical(t *et.Term) *et.Term {
	order, sorted := et.UpTo(len(t.Kids)), *t
	slices.SortFunc(order, func(a, b int) int { return strings.Compare(form(t.Kids[a]), form(t.Kids[b])) })
	sorted.Kids = et.List(len(order), func(i int) *et.Term { return alphabetical(t.Kids[order[i]]) })
	sorted.Weights = et.List(len(t.Weights), func(i int) int { return t.Weights[order[i]] })
	return &sorted
}

// simple simplifies a stat of two hands of three, from six kinds of four cards.
func simple(stat *et.Term, held ...[]int) *et.Term {
	q := &question.Question{Copies: et.Deck(6, 4), Owed: []int{3, 3, 0}, Given: question.Always, Stats: []*et.Term{stat}}
	return question.Simplify(q, append(held, nil, nil, nil), et.Meter()).Stats[0]
}

var (
	a, b, c = et.Count(0), et.Count(1), et.Count(2)
	pairs   = et.Groups(2, 0, 1, 2)
	run     = et.Run(1, 0, 1, 2, 3, 4, 5)
)

func not(event *et.Term) *et.Term { return et.AtMost(event, 0) }
func double(x int) int            { return 2 * x }

func TestSimplifyBodies(t *testing.T) {
	for rule, test := range map[string]struct {
		body *et.Term
		held []int
		want string
	}{
		"worthless kinds drop out":    {body: et.Points(2, 0, 3), want: "Points[0 2][2 3]"},
		"every hand scores the same":  {body: et.Points(2, 2, 2, 2, 2, 2), want: "6"},
		"points are joined":           {body: et.Minus(et.Points(2, 1, 1), et.Count(1, 3)), want: "Points[0 2 3][2 1 -1]"},
		"points cancel":               {body: et.Minus(a, a), want: "0"},
		"sums are flat":               {body: et.Minus(a, et.Minus(pairs, question.Constant(2))), want: "Sum(2, Count[0], -1·Groups[0 1 2][0 1 2])"},
		"a comparison always holds":   {body: et.Between(a, 0, 3), want: "1"},
		"a comparison never holds":    {body: et.AtLeast(a, 4), want: "0"},
		"an empty range":              {body: et.Between(a, 2, 1), want: "0"},
		"an idle low end":             {body: et.Between(a, 0, 2), want: "Count[0]≤2"},
		"an idle high end":            {body: et.Between(a, 1, 3), want: "Count[0]≥1"},
		"both ends matter":            {body: et.Between(a, 1, 2), want: "1≤Count[0]≤2"},
		"not":                         {body: not(et.AtLeast(a, 2)), want: "Count[0]≤1"},
		"not not":                     {body: not(not(et.AtLeast(a, 2))), want: "Count[0]≥2"},
		"a constant changes sides":    {body: et.AtLeast(et.Sum(a, question.Constant(5)), 7), want: "Count[0]≥2"},
		"or":                          {body: et.AtLeast(et.Sum(et.Has(0), pairs), 1), want: "Max(Count[0]≥1, Groups[0 1 2][0 1 2]≥1)"},
		"and":                         {body: et.AtLeast(et.Sum(et.Has(0), et.Has(1)), 2), want: "Min(Count[0]≥1, Count[1]≥1)"},
		"not both":                    {body: et.AtMost(et.Sum(et.Has(0), et.Has(1)), 1), want: "Max(Count[0]≤0, Count[1]≤0)"},
		"one and not the other":       {body: et.AtLeast(et.Minus(et.Has(0), et.Has(1)), 1), want: "Min(Count[0]≥1, Count[1]≤0)"},
		"a maximum from below":        {body: et.AtLeast(et.Max(a, b), 2), want: "Max(Count[0]≥2, Count[1]≥2)"},
		"a maximum from above":        {body: et.AtMost(et.Max(a, b), 1), want: "Min(Count[0]≤1, Count[1]≤1)"},
		"maxima are flat":             {body: et.Max(a, et.Max(b, et.Max(c, a))), want: "Max(Count[0], Count[1], Count[2])"},
		"a kid is outdone":            {body: et.Min(a, question.Constant(3)), want: "Count[0]"},
		"a constant outdoes the rest": {body: et.Max(a, question.Constant(3)), want: "3"},
		"one of these or of those":    {body: et.Max(et.Has(0, 1), et.Has(1, 3)), want: "Count[0 1 3]≥1"},
		"none of these nor of those":  {body: et.Min(not(et.Has(0)), not(et.Has(3))), want: "Count[0 3]≤0"},
		"an implied kid":              {body: et.Max(et.Has(0, 1), et.Min(et.Has(0), et.Has(2))), want: "Count[0 1]≥1"},
		"a kid that is not implied":   {body: et.Max(et.Has(0), et.Min(et.Has(0, 1), et.Has(2))), want: "Max(Count[0]≥1, Min(Count[0 1]≥1, Count[2]≥1))"},
		"too many demands":            {body: et.Min(et.AtLeast(a, 2), et.AtLeast(b, 2)), want: "0"},
		"their opposite":              {body: et.Max(et.AtMost(a, 1), et.AtMost(b, 1)), want: "1"},
		"demands that just fit":       {body: et.Min(et.AtLeast(a, 2), et.Has(1)), want: "Min(Count[0]≥2, Count[1]≥1)"},
		"demands that overlap":        {body: et.Min(et.AtLeast(a, 2), et.AtLeast(et.Count(0, 1), 3)), want: "Min(Count[0 1]≥3, Count[0]≥2)"},
		"groups out of reach":         {body: et.Groups(4, 0, 1, 2), want: "0"},
		"a map of a constant":         {body: et.Map(question.Constant(4), double), want: "8"},
		"held points":                 {body: et.Points(2, 3), held: []int{1, 1, 5}, want: "Sum(6, Points[0 1][2 3])"},
		"a held pair":                 {body: pairs, held: []int{1, 1}, want: "Sum(1, Groups[0 2][0 1])"},
		"one key is left in doubt":    {body: et.Groups(4, 0, 1, 2), held: []int{1, 1}, want: "Count[1]≥2"},
		"the ways to complete a run":  {body: et.AtLeast(run, 5), held: []int{1, 2, 4}, want: "Max(Min(Count[0]≥1, Count[3]≥1), Min(Count[3]≥1, Count[5]≥1))"},
		"an open-ended run":           {body: et.AtMost(run, 4), held: []int{1, 2, 3, 4}, want: "Count[0 5]≤0"},
	} {
		got := simple(et.Of(test.body, 0), test.held)
		if got.Op == question.Of {
			got = got.Kids[0]
		}
		assert.Equal(t, test.want, form(got), rule)
	}
}

func TestSimplifyPools(t *testing.T) {
	for want, stat := range map[string]*et.Term{
		"0":                       et.Of(a, 2),
		"Of[0](Count[0])":         et.Of(a, 0, 2),
		"Of[0 1](Count[0])":       et.Sum(et.Each(a, 2)...),
		"Of[0](Count[0 1])":       et.Sum(et.Of(a, 0), et.Of(b, 0)),
		"Of[1](Map(Count[0]))":    et.Map(et.Of(a, 1), double),
		"Of[1](Sum(3, Count[0]))": et.Sum(et.Of(a, 1), question.Constant(3)),
		"Sum(Of[0 1](Count[0]), Of[0](Count[0]))":   et.Sum(et.Of(a, 0), et.Of(a, 0, 1)),
		"Sum(Of[0](Count[0]), -1·Of[1](Count[0]))":  et.Minus(et.Of(a, 0), et.Of(a, 1)),
		"Max(Of[0](Count[0]≥1), Of[1](Count[0]≥1))": et.AtLeast(et.Sum(et.Each(et.Has(0), 2)...), 1),

		"Min(Of[0](Min(Count[0], Count[2])), Of[1](Count[1]))": et.Min(et.Of(a, 0), et.Of(b, 1), et.Of(c, 0)),
	} {
		assert.Equal(t, want, form(simple(stat)))
	}
}

func TestComparisonsWithOneHandHaveOneForm(t *testing.T) {
	mine, others := et.Of(a, 0), []*et.Term{et.Of(b, 1), et.Of(c, 2)}
	simple := func(t *et.Term) string { return form(et.Ask(et.Deck(6, 4), []int{3, 3, 3}, t).Given) }
	margin := func(i int) *et.Term { return et.Minus(mine, others[i]) }
	behind := func(i int) *et.Term { return et.AtLeast(et.Minus(others[i], mine), 0) }
	for _, wording := range []*et.Term{
		et.AtLeast(et.Sum(et.AtLeast(margin(0), 1), et.AtLeast(margin(1), 1)), 2),
		et.AtLeast(et.Min(margin(0), margin(1)), 1),
		not(et.Max(behind(0), behind(1))),
	} {
		assert.Contains(t, simple(wording), "Max(Of[1](Count[1]), Of[2](Count[2]))")
	}
}

func TestEqualBodiesAreOneTerm(t *testing.T) {
	either := simple(et.Max(et.Of(et.Min(a, b), 0), et.Of(et.Min(b, a), 1)))
	assert.Same(t, either.Kids[0].Kids[0], either.Kids[1].Kids[0])
}

func TestOneBodyDiffersByTheCardsHeld(t *testing.T) {
	got := simple(et.Max(et.Each(et.AtLeast(a, 3), 2)...), []int{0}, []int{0, 0})
	assert.Equal(t, "Max(Of[0](Count[0]≥2), Of[1](Count[0]≥1))", form(got))
}

func TestAKeyThatComesTwiceInARunNeedsOneCard(t *testing.T) {
	round := et.Run(1, 0, 1, 2)
	round.Order = []int{0, 1, 2, 0}
	assert.Equal(t, "Of[0](Min(Count[0]≥1, Count[1]≥1, Count[2]≥1))", form(simple(et.Of(et.AtLeast(round, 4), 0))))
}

func TestBoundsOfPointsKnowTheDeck(t *testing.T) {
	points := et.Ask([]int{1, 1, 2, 1}, []int{3}, question.Always, et.Of(et.Points(9, -4, 2), 0)).Stats[0]
	assert.Equal(t, -4+0+2, points.Least)
	assert.Equal(t, 9+2+2, points.Most)
}

func TestOnlySumsOverflow(t *testing.T) {
	assert.False(t, simple(et.Of(et.Points(1000, -1), 0)).MayOverflow())
	for _, leaf := range []*et.Term{et.Points(math.MaxInt/2, -1), et.Highest(2, math.MaxInt/2, 1, -1)} {
		q := et.Ask([]int{2, 2, 2}, []int{2}, question.Always, et.Of(leaf, 0))
		assert.True(t, q.Stats[0].MayOverflow())
		assert.Equal(t, question.Sum, q.Stats[0].Kids[0].Op)
		assert.Equal(t, et.Brute(q.Asking(q.Given, et.Of(leaf, 0))), et.Brute(q))
	}
}

func TestSimplifyKeepsValuesWithinItsBounds(t *testing.T) {
	for name, q := range et.Questions(400) {
		roots := et.Simplify(q).Roots()
		for deal := range et.Deals(q) {
			for i, want := range deal.Values(q.Roots()) {
				if got := roots[i]; deal.Value(got) != want || want < got.Least || want > got.Most {
					t.Fatalf("%s: %v in %d…%d should be %d on %v", name, got, got.Least, got.Most, want, deal)
				}
			}
		}
	}
}

func TestSimplifyCallsNoMapOnceTheMeterHasFailed(t *testing.T) {
	stat := et.Of(et.Map(a, func(int) int { panic("called") }), 0)
	m := budget.New(t.Context(), 1)
	question.Simplify(&question.Question{Copies: []int{2, 2}, Owed: []int{1}, Given: question.Always, Stats: []*et.Term{stat}}, nil, m)
	assert.ErrorIs(t, m.Err(), budget.ErrFull)
}

func TestRises(t *testing.T) {
	for want, bodies := range map[bool][]*et.Term{
		true: {a, pairs, run, et.Highest(1, 3, 0), et.Max(et.Has(0), pairs), et.AtMost(et.Points(-1, -2), -2), et.Minus(pairs, et.AtMost(a, 1))},
		false: {
			et.Points(1, -1), et.Highest(1, 3, -1), et.AtMost(a, 1), et.Between(a, 1, 2), et.Minus(a, pairs),
			et.Min(et.Has(0), not(et.Has(1))), et.Max(b, et.Map(a, double)),
		},
	} {
		for _, body := range bodies {
			assert.Equal(t, want, simple(et.Of(body, 0)).Rises(), body)
		}
	}
}

func TestValueOn(t *testing.T) {
	held := []int{1, 0, 2, 3, 1, 0}
	assert.Equal(t, 2, et.Groups(2, et.UpTo(6)...).ValueOn(held))
	assert.Equal(t, 3, run.ValueOn(held))
	assert.Equal(t, 9+7+7+6, et.Highest(4, 9, 8, 7, 6, 5, 4).ValueOn(held))
	assert.Equal(t, 102310, et.Fold(func(state, _, cards int) int { return 10*state + cards }, et.UpTo(6)...).ValueOn(held))
}
