package walk

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

var layouts = map[string]Layout{
	"OwedColumns": OwedColumns, "SortedOwedColumns": SortedOwedColumns, "OneColumn": OneColumn, "SplitColumns": SplitColumns,
}

// planFor gives the columns of a split question to its Points.
func planFor(q *question.Question, layout Layout) Plan {
	if layout == SplitColumns {
		return SplitPlan(q, func(leaf *question.Term) bool { return leaf.Op == question.Points }, et.Meter())
	}
	return Plan{Question: q, Layout: layout}
}

// checkLayouts counts a question in every layout that suits it, and returns how many do.
func checkLayouts(t *testing.T, want et.Counts, q *question.Question, name string) (suitable int) {
	t.Helper()
	for layoutName, layout := range layouts {
		if layout == SplitColumns && slices.ContainsFunc(q.Roots(), (*et.Term).MayOverflow) {
			continue
		}
		m := et.Meter()
		totals := Count(planFor(q, layout), m)
		if layout == SortedOwedColumns && errors.Is(m.Err(), budget.ErrUnsuitable) {
			continue
		}
		require.NoError(t, m.Err(), "%s, %s", layoutName, name)
		require.Equal(t, want, et.OfTotals(totals), "%s, %s", layoutName, name)
		suitable++
	}
	return suitable
}

var pair = et.Groups(2, 0, 1, 2)

func TestEachLayoutOnCasesWorkedByHand(t *testing.T) {
	deck := et.Deck(3, 4)
	q := et.Ask(deck, []int{2}, question.Always, et.Of(pair, 0))
	assert.Equal(t, 4, checkLayouts(t, et.Counts{"[0]": "48", "[1]": "18"}, q, "3·6 of the 66 hands are pairs"))

	// After any of 18 pairs, the other hand has 1 + 6 + 6 pairs among its 45.
	// Of 66·45 deals, 18·13 then have two, and 2·18·32 have one.
	q = et.Ask(deck, []int{2, 2}, question.Always, et.Sum(et.Each(pair, 2)...))
	assert.Equal(t, 4, checkLayouts(t, et.Counts{"[0]": "1584", "[1]": "1152", "[2]": "234"}, q, "two hands"))

	q = et.Ask(deck, []int{3}, et.Of(et.AtLeast(pair, 1), 0), et.Of(et.Count(0), 0))
	checkLayouts(t, et.Counts{"[0]": "56", "[1]": "48", "[2]": "48", "[3]": "4"}, q, "C(8,3), 4·12, 6·8 and 4")

	q = et.Simplify(&question.Question{Copies: deck, Owed: []int{2}, Replace: true, Given: question.Always, Stats: et.Each(pair, 1)})
	checkLayouts(t, et.Counts{"[0]": "96", "[1]": "48"}, q, "12·4 of 144 draws with replacement")
}

func TestTheLayerAfterOneRank(t *testing.T) {
	w := newWalker(Plan{Question: et.Ask(et.Deck(3, 4), []int{3}, question.Always, et.Of(pair, 0))}, et.Meter())
	w.startStep()
	w.visit(0)
	w.flush()
	// With no pair, two or three cards are owed. With one, it is none or one.
	assert.Equal(t, []row{{span{2, 4}, 0}, {span{0, 2}, 2}}, w.next.rows)
	assert.Equal(t, []big.Word{4, 1, 4, 6}, w.next.counts.Limbs)
}

func TestLayoutsMatchBruteForce(t *testing.T) {
	for name, q := range et.Questions(300) {
		checkLayouts(t, et.Brute(q), et.Simplify(q), name)
	}
}

func TestLayoutsAgreeOnWideCounts(t *testing.T) {
	points := et.AtLeast(et.Points(2, 1), 9)
	for name, q := range map[string]question.Question{
		"one long hand": {Copies: et.Deck(4, 120), Unread: 90, Owed: []int{70}, Stats: []*et.Term{et.Of(et.Groups(15, 0, 1, 2, 3), 0), et.Of(et.AtLeast(et.Count(1), 14), 0)}},
		"alike hands":   {Copies: et.Deck(8, 3), Unread: 900, Owed: []int{6, 6, 6}, Stats: []*et.Term{et.Sum(et.Each(et.Groups(2, et.UpTo(8)...), 3)...)}},
		"a whole deck":  {Copies: et.Deck(30, 3), Owed: []int{40, 50}, Stats: []*et.Term{et.Of(et.Groups(3, et.UpTo(30)...), 0), et.Of(points, 1)}},
		"replacement":   {Copies: []int{900, 700, 500}, Unread: 3, Owed: []int{9, 8}, Replace: true, Stats: []*et.Term{et.Of(et.Groups(4, 0, 1, 2), 0), et.Of(points, 1)}},
	} {
		q.Given = question.Always
		totals := Count(Plan{Question: et.Simplify(&q), Layout: OneColumn}, et.Meter())
		require.Greater(t, totals.Sum().BitLen(), 64, name)
		assert.Equal(t, ways.Deals(q.Size(), q.Owed, q.Replace).String(), totals.Sum().String(), name)
		assert.Equal(t, 4, checkLayouts(t, et.OfTotals(totals), et.Simplify(&q), name))
	}
}

func TestSortedColumnsNeedStatesThatTreatHandsAlike(t *testing.T) {
	m := et.Meter()
	Count(planFor(et.Ask(et.Deck(3, 4), []int{3, 3}, question.Always, et.Max(et.Each(et.Points(1, 2), 2)...)), SortedOwedColumns), m)
	assert.ErrorIs(t, m.Err(), budget.ErrUnsuitable)
}

func TestOverflowMattersOnlyOnDealsThatCount(t *testing.T) {
	huge := et.Of(et.Points(math.MaxInt, 1), 0)
	for _, layout := range []Layout{OwedColumns, OneColumn} {
		m := et.Meter()
		Count(planFor(et.Ask(et.Deck(3, 1), []int{2}, question.Always, huge), layout), m)
		require.ErrorIs(t, m.Err(), question.ErrOverflow)
		totals := Count(planFor(et.Ask(et.Deck(3, 1), []int{2}, et.Of(et.Has(2), 0), huge), layout), et.Meter())
		assert.Equal(t, et.Counts{"[1]": "1", fmt.Sprint([]int{math.MaxInt}): "1"}, et.OfTotals(totals))
	}
}

func TestAMapSeesOnlyValuesThatSomeDealGives(t *testing.T) {
	for name, layout := range layouts {
		seen := map[int]bool{}
		note := func(x int) int { seen[x] = true; return x }
		q := et.Ask(et.Deck(3, 2), []int{2}, question.Always, et.Of(et.Map(et.Points(1, 10, 100), note), 0))
		Count(planFor(q, layout), et.Meter())
		assert.Equal(t, []int{2, 11, 20, 101, 110, 200}, slices.Sorted(maps.Keys(seen)), name)
	}
}

func TestForeseeRefusesBeforeTheBudgetIsSpent(t *testing.T) {
	cubes := et.Points(et.List(30, func(kind int) int { return (kind + 1) * (kind + 1) * (kind + 1) })...)
	m := budget.New(t.Context(), 64<<20)
	Count(planFor(et.Ask(et.Deck(30, 1), []int{6, 6, 6}, question.Always, et.Each(cubes, 3)...), OneColumn), m)
	require.ErrorIs(t, m.Err(), budget.ErrFull)
	assert.Greater(t, m.Free(), m.Limit()*3/4)
}

func TestARefusedWalkSaysWhatBudgetWouldDo(t *testing.T) {
	powers := et.Points(et.List(19, func(kind int) int { return 1 << kind })...)
	plan := planFor(et.Ask(et.Deck(19, 1), []int{9}, et.Of(et.AtLeast(et.Map(powers, bits7), 1), 0)), OneColumn)
	m := budget.New(t.Context(), 1<<19)
	Count(plan, m)
	require.ErrorIs(t, m.Err(), budget.ErrFull)
	enough, little := budget.New(t.Context(), m.Need()), budget.New(t.Context(), m.Need()/32)
	Count(plan, enough)
	Count(plan, little)
	require.NoError(t, enough.Err())
	require.ErrorIs(t, little.Err(), budget.ErrFull)
}

func bits7(x int) int { return x % 7 }

func TestALayerCanGoInParts(t *testing.T) {
	points := et.Points(et.List(12, func(kind int) int { return []int{0, 1, 5, 17}[kind%4] })...)
	long := et.Groups(3, et.List(12, func(kind int) int { return kind / 4 })...)
	q := et.Ask(et.Deck(12, 2), []int{6, 6}, question.Always, et.Of(points, 0), et.Of(points, 1), et.Sum(et.Each(long, 2)...))
	q = q.Asking(et.Simplify(q.Asking(et.Min(et.Each(et.AtMost(points, 30), 2)...))).Given, q.Stats[2])
	want := et.OfTotals(Count(planFor(q, OneColumn), et.Meter()))
	for steps := 1; steps < len(q.Copies); steps += 3 {
		w := newWalker(planFor(q, SplitColumns), et.Meter())
		for ; ; w.step++ {
			w.startStep()
			for r := range w.now.rows {
				w.visit(int32(r))
			}
			if w.step == steps {
				break
			}
			w.flush()
			w.left -= w.copies()
		}
		assert.Equal(t, 1, w.partsNeeded())
		w.finishInParts(3)
		assert.Equal(t, want, et.OfTotals(w.totals))
	}
}

func TestForeseeLetsAWalkThatFitsGoOn(t *testing.T) {
	powers := et.Points(et.List(17, func(kind int) int { return 1 << kind })...)
	m := budget.New(t.Context(), 8<<20)
	w := newWalker(planFor(et.Ask(et.Deck(17, 1), []int{8}, question.Always, et.Of(powers, 0)), OneColumn), m)
	w.walk()
	require.NoError(t, m.Err())
	assert.Equal(t, 24310, w.totals.Len(), "C(17, 8)")
}

func TestAWalkSaysEarlyThatItHasFarToGo(t *testing.T) {
	ranksAndSuits := et.Sum(et.Groups(2, et.Ranks...), et.Groups(3, et.Suits...))
	plan, m := planFor(et.Ask(et.Deck(52, 1), []int{7}, question.Always, et.Of(ranksAndSuits, 0)), OwedColumns), et.Meter()
	const allowed = 100_000_000
	require.ErrorIs(t, m.Try(allowed, func() { Count(plan, m) }), budget.ErrSlow)
	assert.Less(t, m.Work(), int64(allowed/4))
}

func TestAWalkWantsRoomToSpareOnlyWhileARefusalIsPrompt(t *testing.T) {
	for name, test := range map[string]struct {
		done, left float64 // in units of patience
		fallback   bool
		want       float64
	}{
		"it will end within patience": {0.2, 0.7, false, 1},
		"it will outlast patience":    {0.2, 0.9, false, doubt},
		"it has outlasted patience":   {1.5, 0.5, false, doubt},
		"another layout has failed":   {1.5, 0.5, true, 4 * doubt},
		"it is nearly done":           {1.5, 0.1, false, 1},
		"a refusal would be late":     {3, 9, true, 1},
	} {
		w := &walker{Plan: Plan{Fallback: test.fallback}, meter: budget.New(t.Context(), budget.Default)}
		patience := float64(w.meter.Patience())
		for range 100 { // So much work would not fit a 32-bit int at once.
			w.meter.Spend(int(test.done * patience / 100))
		}
		assert.InDelta(t, test.want, w.margin(test.left*patience), 0, name)
	}
}

func TestEstimateOfRowsIsNearAndLow(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, rows := range []int{100_000, 1_000_000} {
		const edges, seen = 50_000_000, 10_000
		times := map[int]int32{}
		for range seen {
			times[rng.IntN(rows)]++
		}
		var sample []reached
		for _, n := range times {
			sample = append(sample, reached{times: n})
		}
		assert.InDelta(t, 0.75, estimateRows(sample, float64(seen)/edges)/float64(rows), 0.25)
		assert.InDelta(t, len(sample), estimateRows(sample, 1), 0, "all the rows were visited")
	}
}

func TestAnyBudgetGivesTheAnswerOrErrFull(t *testing.T) {
	q := et.Ask(et.Deck(3, 4), []int{3, 3}, et.Of(et.Has(0, 1), 0, 1), et.Sum(et.Each(pair, 2)...))
	want := et.Brute(q)
	for name, layout := range layouts {
		for bytes := int64(0); ; bytes += 64 {
			m := budget.New(t.Context(), bytes)
			totals := Count(planFor(q, layout), m)
			if m.Err() == nil {
				assert.Equal(t, want, et.OfTotals(totals), name)
				break
			}
			require.ErrorIs(t, m.Err(), budget.ErrFull, name)
		}
	}
}

func TestOneColumnForgetsItsMovesWhenTheyAreMany(t *testing.T) {
	// Each hand has one card, and the answer adds the seats of the two that are marked.
	const hands = 110
	seats := et.List(hands, func(hand int) int { return hand + 1 })
	q := &question.Question{Copies: []int{1, 1}, Unread: hands - 2, Owed: et.Deck(hands, 1), Given: question.Always}
	q = et.Simplify(q.Asking(q.Given, et.Weighted(seats, et.Each(et.Count(0, 1), hands)...)))
	require.Greater(t, hands*(hands-1)*hands, maxListed)

	want := et.Counts{}
	for sum := 3; sum < 2*hands; sum++ {
		deals := new(big.Int).MulRange(1, hands-2)
		pairs := min(sum-1, 2*hands+1-sum) / 2
		want[fmt.Sprint([]int{sum})] = deals.Mul(deals, big.NewInt(int64(2*pairs))).String()
	}
	assert.Equal(t, want, et.OfTotals(Count(planFor(q, OneColumn), et.Meter())))
}
