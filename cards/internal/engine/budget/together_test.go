package budget_test

import (
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// untilStopped works until the job ends.
func untilStopped(w budget.Worker) {
	for w.SpendUnknown(1) {
		runtime.Gosched()
	}
}

// oneEnds runs three workers, of which one does this and the others go on for as long as they may.
func oneEnds(m *budget.Meter, end func(w budget.Worker)) {
	m.Together(3, func(w budget.Worker) {
		if w.Index == 1 {
			end(w)
		}
		untilStopped(w)
	})
}

func TestTogetherSharesTheBudgetAndAddsUpTheCosts(t *testing.T) {
	m := budget.New(t.Context(), 100)
	m.Hold(10)
	shares := make([]int64, 3)
	m.Together(3, func(w budget.Worker) {
		shares[w.Index] = w.Free()
		w.Hold(5)
		w.Spend(7)
	})
	require.NoError(t, m.Err())
	assert.Equal(t, []int64{30, 30, 30}, shares)
	assert.EqualValues(t, 75, m.Free())
	assert.EqualValues(t, 21, m.Work())
}

func TestTheFirstFailureStopsTheOthers(t *testing.T) {
	m := budget.New(t.Context(), 100)
	oneEnds(m, func(w budget.Worker) { w.Fail(errOther) })
	assert.Equal(t, errOther, m.Err())
}

func TestAPanicReachesTheCaller(t *testing.T) {
	fail := func() { panic("boom") }
	for _, end := range []func(budget.Worker){func(budget.Worker) { fail() }, func(w budget.Worker) { w.OnCaller(fail) }} {
		assert.PanicsWithValue(t, "boom", func() { oneEnds(budget.New(t.Context(), 0), end) })
	}
}

func TestGoexitEndsTheCaller(t *testing.T) {
	for _, end := range []func(budget.Worker){func(budget.Worker) { runtime.Goexit() }, func(w budget.Worker) { w.OnCaller(runtime.Goexit) }} {
		done := make(chan struct{})
		go func() {
			defer close(done)
			oneEnds(budget.New(t.Context(), 0), end)
			t.Error("Together returned")
		}()
		<-done
	}
}

func TestOnCallerRunsOnTheCallersGoroutine(t *testing.T) {
	goroutine := func() string { return strings.Fields(string(debug.Stack()))[1] }
	for _, workers := range []int{1, 4} {
		var ran []string
		budget.New(t.Context(), 0).Together(workers, func(w budget.Worker) {
			w.OnCaller(func() { ran = append(ran, goroutine()) })
		})
		assert.Equal(t, slices.Repeat([]string{goroutine()}, workers), ran)
	}
}

func TestOnCallerGivesUpOnceTheJobIsEnding(t *testing.T) {
	m := budget.New(t.Context(), 0)
	var calls atomic.Int32
	assert.Panics(t, func() {
		m.Together(4, func(w budget.Worker) {
			w.OnCaller(func() {
				calls.Add(1)
				panic("boom")
			})
		})
	})
	assert.EqualValues(t, 1, calls.Load())
}

func TestForEachGivesEachNumberToOneWorker(t *testing.T) {
	calls := make([]int, 100)
	budget.New(t.Context(), 0).ForEach(3, len(calls), func(_ budget.Worker, i int) { calls[i]++ })
	assert.Equal(t, slices.Repeat([]int{1}, len(calls)), calls)
}
