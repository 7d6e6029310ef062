package budget_test

import (
	"context"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

const ms = 1_000_000

// runner returns a method that works for so long, and then gives its name.
func runner(m *budget.Meter, name string, millis int) func() string {
	return func() string {
		for i := 0; i < 10*millis && m.Spend(ms/10); i++ {
			continue
		}
		return name
	}
}

func failing(m *budget.Meter, err error) func() string {
	return func() string {
		m.Fail(err)
		return "failed"
	}
}

func TestAWrongGuessCostsAtMostOneShareForEachMethod(t *testing.T) {
	for _, millis := range [][3]int{{1000, 9000, 9000}, {9000, 1000, 9000}, {9000, 9000, 1000}, {1, 9000, 9000}} {
		m, before := budget.New(t.Context(), 100), runtime.NumGoroutine()
		best := min(millis[0], millis[1], millis[2])
		name := func(i int) string { return map[bool]string{true: "best"}[millis[i] == best] }
		assert.Equal(t, "best", budget.Race(m, runner(m, name(0), millis[0]), runner(m, name(1), millis[1]), runner(m, name(2), millis[2])))
		require.NoError(t, m.Err())
		assert.LessOrEqual(t, m.Work(), int64(3*best+min(20, best))*ms)
		assert.LessOrEqual(t, runtime.NumGoroutine(), before)
	}
}

func TestAMethodThatExpectsMuchWaits(t *testing.T) {
	m := budget.New(t.Context(), 100)
	long := func() string {
		m.Expect(500 * ms)
		return runner(m, "long", 500)()
	}
	assert.Equal(t, "short", budget.Race(m, long, runner(m, "short", 100)))
	assert.Less(t, m.Work(), int64(101*ms))
	assert.Equal(t, "long", budget.Race(m, long, failing(m, budget.ErrUnsuitable)))
	require.ErrorIs(t, m.Try(100*ms, func() { long() }), budget.ErrSlow)
}

func TestAnInnerRaceTakesTurnsWithTheOuter(t *testing.T) {
	m := budget.New(t.Context(), 100)
	inner := func(a, b int) func() string {
		return func() string { return budget.Race(m, runner(m, "a", a), runner(m, "b", b)) }
	}
	assert.Equal(t, "outer", budget.Race(m, inner(900, 900), runner(m, "outer", 100)))
	assert.Equal(t, "b", budget.Race(m, runner(m, "outer", 900), inner(900, 100)))
	assert.Less(t, m.Work(), int64(650*ms))
}

func TestWorkersEndTheirTurnOnTime(t *testing.T) {
	m := budget.New(t.Context(), 100)
	endless := func() string {
		m.ForEach(3, 3, func(w budget.Worker, _ int) { runner(w.Meter, "", 1e6)() })
		return "endless"
	}
	assert.Equal(t, "short", budget.Race(m, endless, runner(m, "short", 50)))
	assert.Equal(t, "short", budget.Race(m, runner(m, "short", 50), endless))
	require.NoError(t, m.Err())
}

func TestOnlyMethodsOutOfReachDropOut(t *testing.T) {
	m := budget.New(t.Context(), 100)
	budget.Race(m, failing(m, budget.ErrFull), failing(m, budget.ErrUnsuitable))
	require.ErrorIs(t, m.Err(), budget.ErrFull)

	m = budget.New(t.Context(), 100)
	budget.Race(m, runner(m, "long", 100), failing(m, errOther))
	require.ErrorIs(t, m.Err(), errOther)

	ctx, cancel := context.WithCancel(t.Context())
	m = budget.New(ctx, 100)
	budget.Race(m, runner(m, "long", 100), func() string { cancel(); return runner(m, "longer", 200)() })
	require.ErrorIs(t, m.Err(), context.Canceled)
}

func TestAMethodThatWasCrowdedOutStartsAgain(t *testing.T) {
	m := budget.New(t.Context(), 100)
	hog := func() string {
		m.Hold(60)
		runner(m, "", 50)()
		m.Hold(60)
		return "hog"
	}
	fits := func() string {
		m.Hold(70)
		return "fits"
	}
	assert.Equal(t, "fits", budget.Race(m, hog, fits))
	require.NoError(t, m.Err())
	assert.EqualValues(t, 30, m.Free(), "only the winner's memory is still held")
}

func TestCallbacksRunOnTheCallersGoroutine(t *testing.T) {
	goroutine := func() string { return strings.Fields(string(debug.Stack()))[1] }
	m := budget.New(t.Context(), 100)
	calling := func(f func()) func() string {
		return func() string {
			return budget.Race(m, failing(m, budget.ErrUnsuitable), func() string {
				assert.False(t, m.IsCaller())
				m.Callback(f)
				return ""
			})
		}
	}
	var ran string
	budget.Race(m, runner(m, "", 100), calling(func() { ran = goroutine() }))
	assert.Equal(t, goroutine(), ran)

	before := runtime.NumGoroutine()
	assert.PanicsWithValue(t, "boom", func() { budget.Race(m, runner(m, "", 100), calling(func() { panic("boom") })) })
	assert.LessOrEqual(t, runtime.NumGoroutine(), before)
}

func TestAProjectionRefusesEarly(t *testing.T) {
	m := budget.New(t.Context(), 1000)
	start, done := m.Mark(), 0
	for ; m.Hold(1) && m.Spend(10*ms); done++ {
		m.Project(start, done+1, 5000)
	}
	require.ErrorIs(t, m.Err(), budget.ErrFull)
	assert.Less(t, done, 50)
	assert.EqualValues(t, 10_000, m.Need())
}

func TestARaisedBudgetIsNeverOutlasted(t *testing.T) {
	for bytes, want := range map[int64]bool{1 << 20: true, 256 << 20: true, 257 << 20: false} {
		budget.New(t.Context(), bytes).Together(2, func(w budget.Worker) {
			assert.Equal(t, want, w.Outlasts(60_000*ms), "%d bytes", bytes)
		})
	}
}
