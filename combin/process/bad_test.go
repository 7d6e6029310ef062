package process_test

import (
	"context"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
)

func errorOf[T any](_ T, err error) error { return err }

// errorsOf returns the error of each method, in the order Mean, Final, Solve, After and LongRun.
func errorsOf[S comparable](ctx context.Context, p process.Process[S]) []error {
	value := func(S) int { return 0 }
	return []error{
		errorOf(p.Mean(ctx)), errorOf(p.Final(ctx, value)), errorOf(p.Solve(ctx)),
		errorOf(p.After(ctx, 30, value)), errorOf(p.LongRun(ctx, value)),
	}
}

func assertRefused(t *testing.T, kind error, cause string, errs ...error) {
	t.Helper()
	for _, err := range errs {
		require.ErrorIs(t, err, kind, cause)
		assert.ErrorContains(t, err, cause)
	}
}

func TestMistakesInATurn(t *testing.T) {
	runs, d2, d3 := 0, combin.Must(combin.Uniform(1, 2)), combin.Must(combin.Uniform(1, 3))
	var kept *process.Turn
	for cause, turn := range map[string]func(t *process.Turn){
		`state "7" calls Die(0), a die of no sides`: func(t *process.Turn) { t.Die(0) },
		"Die(-1), a die of no sides":                func(t *process.Turn) { t.Die(t.Die(2)*-2 + 1) },
		"Roll with an empty Dist":                   func(t *process.Turn) { t.Roll(combin.Dist{}) },
		"the negative weight -1, in [2 -1]":         func(t *process.Turn) { t.Pick(2, -1) },
		"no positive weight, in [0 0]":              func(t *process.Turn) { t.Pick(0, 0) },
		"no positive weight, in []":                 func(t *process.Turn) { t.Pick() },
		"Best(0), a choice with no options":         func(t *process.Turn) { t.Best(0) },
		"Worst(-3), a choice with no options":       func(t *process.Turn) { t.Worst(-3) },
		"and then 1, which overflows int":           func(t *process.Turn) { t.Score(math.MaxInt); t.Score(1) },
		"and then -1, which overflows int":          func(t *process.Turn) { t.Score(math.MinInt); t.Score(-1) },

		"asks differently, for Die(":            func(t *process.Turn) { t.Die(runs) },
		"asks differently, for Pick of [":       func(t *process.Turn) { t.Pick(1, runs) },
		"for Roll of one Dist and then of anot": func(t *process.Turn) { t.Roll([]combin.Dist{d2, d3}[runs%2]) },
		"(2) and then for ":                     func(t *process.Turn) { []func(int) int{t.Die, t.Best}[runs%2](2) },
		"scores differently when it is run":     func(t *process.Turn) { t.Score(runs); t.Die(2) },
		"ends differently when it is run":       func(t *process.Turn) { t.Score(runs) },

		"a Turn is used after its rule has returned": func(t *process.Turn) {
			if kept == nil {
				kept = t
			}
			kept.Die(6)
		},
		"if it loops on its dice, make that a state": func(t *process.Turn) {
			for t.Die(6) != 6 {
				t.Score(1)
			}
		},
		"has not returned after 2000 rolls": func(t *process.Turn) {
			for t.Die(2) == 2 {
				t.Score(1)
			}
		},
		"Die(-9)": func(t *process.Turn) {
			defer func() { _ = recover() }() // The mistake still counts.
			t.Die(-9)
		},
	} {
		assertRefused(t, process.ErrInvalid, cause, errorsOf(t.Context(), process.New(7, func(t *process.Turn, s int) (int, bool) {
			runs++
			turn(t)
			return s, true
		}))...)
	}
}

func TestARuleThatAsksLessOrMoreWhenRunAgain(t *testing.T) {
	for cause, asks := range map[string]func(run int) bool{
		"for Die(6) and then for nothing": func(run int) bool { return run == 1 },
		"for nothing and then for Die(6)": func(run int) bool { return run > 1 },
	} {
		runs := 0
		assertRefused(t, process.ErrInvalid, cause, errorOf(process.New(0, func(t *process.Turn, _ int) (int, bool) {
			if runs++; asks(runs) {
				t.Die(6)
			}
			return 0, false
		}).Mean(t.Context())))
	}
}

func TestARuleThatKeepsItsStateOutside(t *testing.T) {
	total := 0
	assertRefused(t, process.ErrInvalid, "must depend only on its state", errorOf(process.New(0, func(t *process.Turn, _ int) (int, bool) {
		total += t.Die(6)
		return total, total < 20
	}).Final(t.Context(), self)))
}

func TestARuleThatIsImpureOnlyOnASix(t *testing.T) {
	bonus := 0
	assertRefused(t, process.ErrInvalid, "ends differently", errorsOf(t.Context(), process.New(0, func(t *process.Turn, s int) (int, bool) {
		if t.Die(6) == 6 {
			bonus++
			t.Score(bonus)
		}
		return s, true
	}))...)
}

func TestARuleThatChangesItsStateBehindAPointer(t *testing.T) {
	type board struct{ square int }
	type state struct{ boards [1]*board }
	direct := process.New(&board{}, func(t *process.Turn, b *board) (*board, bool) {
		b.square += t.Die(6)
		return b, b.square < 20
	})
	nested := process.New(state{[1]*board{{}}}, func(t *process.Turn, s state) (state, bool) {
		s.boards[0].square += t.Die(6) / 6
		return s, true
	})
	assertRefused(t, process.ErrInvalid, "changes what its state points to", append(errorsOf(t.Context(), direct), errorsOf(t.Context(), nested)...)...)
}

func TestATurnOutsideItsRule(t *testing.T) {
	var kept *process.Turn
	p := process.New(0, func(t *process.Turn, _ int) (int, bool) {
		kept = t
		return t.Die(2), false
	})
	assertRefused(t, process.ErrInvalid, "after its rule has returned", errorOf(p.Final(t.Context(), func(int) int { return kept.Die(2) })))
	for _, turn := range []*process.Turn{kept, nil, {}} {
		turn.Score(1)
		assert.Equal(t, []int{1, 0, 0, 0, 0}, []int{turn.Die(0), turn.Pick(), turn.Roll(combin.Dist{}), turn.Best(2), turn.Worst(2)})
	}
}

func TestBadArguments(t *testing.T) {
	ctx := t.Context()
	var noContext context.Context
	invalid := func(cause string, errs ...error) { assertRefused(t, process.ErrInvalid, cause, errs...) }
	invalid("nil rule", errorsOf(ctx, process.New[int](0, nil))...)
	invalid("nil rule", errorsOf(ctx, process.Process[string]{})...)
	invalid("nil context", errorsOf(noContext, snakes)...)
	invalid("negative budget, -1", errorsOf(ctx, snakes.WithBudget(-1))...)
	invalid("nil function", errorOf(snakes.Final(ctx, nil)), errorOf(snakes.After(ctx, 1, nil)), errorOf(monopoly.LongRun(ctx, nil)))
	invalid("negative number of turns, -1", errorOf(snakes.After(ctx, -1, self)))
	invalid("can end the game", errorOf(snakes.LongRun(ctx, self)))
	invalid("has a choice", errorOf(process.New(0, func(t *process.Turn, _ int) (int, bool) { return t.Best(2), true }).LongRun(ctx, self)))

	solution := combin.Must(snakes.Solve(ctx))
	invalid("zero Solution", errorOf(process.Solution[int]{}.Mean(0)), errorOf(process.Solution[int]{}.Options(0)))
	invalid(`no turn of this game starts from the state "100"`, errorOf(solution.Mean(100)), errorOf(solution.Options(100)))
	invalid("does not open with a choice", errorOf(solution.Options(0)))
}

func TestStatesThatCannotBeCompared(t *testing.T) {
	leadingTo := func(next any) process.Process[any] {
		return process.New[any](0, func(*process.Turn, any) (any, bool) { return next, true })
	}
	assertRefused(t, process.ErrInvalid, `"NaN" is unequal to itself`, errorsOf(t.Context(), leadingTo(math.NaN()))...)
	assertRefused(t, process.ErrInvalid, `"[1]" holds a slice`, errorsOf(t.Context(), leadingTo([]int{1}))...)

	// A last state is only given to the value function.
	once := process.New[any](0, func(*process.Turn, any) (any, bool) { return math.NaN(), false })
	assertRefused(t, process.ErrInvalid, "holds a slice", errorOf(combin.Must(once.Solve(t.Context())).Mean([]int{1})))
}

func TestAGameThatMayNeverEndShowsWhere(t *testing.T) {
	long := strings.Repeat("pit", 1000)
	pit := process.New("start", func(t *process.Turn, s string) (string, bool) { return long, s == long || t.Die(6) == 1 })
	errs := errorsOf(t.Context(), pit)[:3]
	assertRefused(t, process.ErrInvalid, `may never end: from the state "pitpit`, errs...)
	assert.Less(t, len(errs[0].Error()), 300)

	stall := process.New(0, func(t *process.Turn, s int) (int, bool) { return 1, s == 0 || t.Best(2) == 1 })
	assertRefused(t, process.ErrInvalid, `from the state "1" some way of playing goes on for ever`, errorsOf(t.Context(), stall)[:4]...)
}

func TestTheBudget(t *testing.T) {
	const budget = 1 << 20
	tooLarge := func(cause string, errs ...error) { assertRefused(t, process.ErrTooLarge, cause, errs...) }
	ctx := t.Context()
	climbing := process.New(0, func(t *process.Turn, n int) (int, bool) { return n*6 + t.Die(6), true })
	tooLarge("see that no part of it grows without end", errorsOf(ctx, climbing.WithBudget(budget))...)
	tooLarge("1600 in all, but their exact arithmetic does not", errorOf(walk(40).WithBudget(budget).Mean(ctx)))
	tooLarge("budget of 1 bytes", errorsOf(ctx, snakes.WithBudget(1))...)

	// The same hundred states fit, or not, by what they refer to.
	padded := func(bytes int) error {
		return errorOf(process.New("", func(_ *process.Turn, s string) (string, bool) {
			return s + strings.Repeat(" ", bytes), len(s) < 100*bytes
		}).WithBudget(budget).Mean(ctx))
	}
	require.NoError(t, padded(1))
	tooLarge("states so far", padded(1000))

	// All the means of this battle would not fit at once.
	require.NoError(t, errorOf(battle(ctx, armies{100, 100}).WithBudget(budget).Mean(ctx)))
	tooLarge("exact arithmetic", errorOf(battle(ctx, armies{100, 100}).WithBudget(budget).Solve(ctx)))
}

func TestAPanicReachesTheCaller(t *testing.T) {
	assert.PanicsWithValue(t, "rule", func() {
		_, _ = process.New(0, func(*process.Turn, int) (int, bool) { panic("rule") }).Mean(t.Context())
	})
	assert.PanicsWithValue(t, "value", func() {
		_, _ = snakes.After(t.Context(), 1, func(int) int { panic("value") })
	})
}
