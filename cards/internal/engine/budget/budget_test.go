package budget_test

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/internal/fault"
)

var errOther = errors.New("some other failure")

func TestAMeterKeepsItsFirstError(t *testing.T) {
	m := budget.New(t.Context(), 100)
	assert.True(t, m.Hold(100))
	require.NoError(t, m.Err())
	assert.False(t, m.Hold(1))
	m.Release(101)
	m.Fail(errOther)
	assert.False(t, m.Spend(1))
	require.ErrorIs(t, m.Err(), fault.ErrTooLarge)
}

func TestSpendNoticesTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	known, unknown := budget.New(ctx, 0), budget.New(ctx, 0)
	require.True(t, known.Spend(1) && unknown.Spend(1))
	cancel()
	assert.False(t, known.Spend(1_000_000))
	assert.False(t, unknown.SpendUnknown(1))
	assert.ErrorIs(t, known.Err(), context.Canceled)
}

func TestTryForgetsOnlyWhatAnotherMethodCouldMend(t *testing.T) {
	for _, test := range []struct {
		err, left error
		free      int64
	}{
		{nil, nil, 65},
		{budget.ErrFull, nil, 85},
		{budget.ErrSlow, nil, 85},
		{budget.ErrUnsuitable, nil, 85},
		{errOther, errOther, 65},
	} {
		m := budget.New(t.Context(), 100)
		m.Hold(10)
		err := m.Try(budget.Unlimited, func() {
			m.Hold(20)
			m.HoldToTheEnd(5)
			m.Fail(test.err)
		})
		assert.Equal(t, test.err, err)
		assert.Equal(t, test.left, m.Err())
		assert.Equal(t, test.free, m.Free(), test.err)
	}
}

func TestTryLimitsWork(t *testing.T) {
	m := budget.New(t.Context(), 0)
	err := m.Try(1e6, func() {
		require.ErrorIs(t, m.Try(1e5, func() { m.Spend(2e5) }), budget.ErrSlow)
		assert.True(t, m.Spend(2e5), "only the inner attempt is over")
		require.ErrorIs(t, m.Try(budget.Unlimited, func() { m.Spend(1e6) }), budget.ErrSlow)
		assert.False(t, m.Spend(0), "the outer limit binds the inner attempt, and ends both")
		require.Error(t, m.Try(1, func() { t.Error("it tried after a failure") }))
	})
	require.ErrorIs(t, err, budget.ErrSlow)
	assert.True(t, m.Spend(1e9))
}

func TestBorrow(t *testing.T) {
	m := budget.New(t.Context(), 100)
	m.Borrow(func() { assert.Len(t, budget.Make[int32](m, 25), 25) })
	assert.EqualValues(t, 100, m.Free())
	assert.Nil(t, budget.Make[int32](m, 26))
}

func TestGrowChargesForBothArraysOfACopy(t *testing.T) {
	m := budget.New(t.Context(), 10_000)
	var s []byte
	for budget.Append(m, &s, byte(len(s))) {
		require.EqualValues(t, cap(s), m.Limit()-m.Free())
	}
	require.ErrorIs(t, m.Err(), budget.ErrFull)
	assert.Greater(t, len(s), 4400, "near the limit it grows by less than double")
	assert.Less(t, len(s), 5600)
	assert.EqualValues(t, 200, s[200])
}

func TestGrowDropsAnEmptyArrayFirst(t *testing.T) {
	m := budget.New(t.Context(), 1000)
	var s []byte
	assert.True(t, budget.Grow(m, &s, 900))
	assert.True(t, budget.Grow(m, &s, 1000))
	assert.Zero(t, m.Free())
}
