package intern_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/intern"
)

func TestTableMatchesAMap(t *testing.T) {
	values := []int{0, 1, -1, 63, 64, -64, -65, 127, 128, 8192, math.MaxInt, math.MinInt}
	rng, m := rand.New(rand.NewPCG(1, 2)), et.Meter()
	var table intern.Table
	ids := map[[3]int]int{}
	for range 4000 {
		list := [3]int(et.List(3, func(int) int { return values[rng.IntN(len(values))] }))
		_, known := ids[list]
		if !known {
			ids[list] = len(ids)
		}
		id, fresh := table.Add(m, list[:])
		require.Equal(t, ids[list], id)
		require.Equal(t, !known, fresh)
	}
	for list, id := range ids {
		var loaded [3]int
		table.Load(id, loaded[:])
		require.Equal(t, list, loaded)
	}
	assert.Equal(t, len(ids), table.Len())
	assert.Equal(t, m.Limit()-m.Free(), table.Bytes(), "it is charged for what it holds")
}

func TestTakeIndexLeavesATableReadable(t *testing.T) {
	var old, next intern.Table
	m := et.Meter()
	old.Add(m, []int{2, 0})
	old.Add(m, []int{1, 9})
	next.TakeIndex(&old)
	id, fresh := next.Add(m, []int{1, 9})
	assert.Zero(t, id)
	assert.True(t, fresh)

	start := []int{0}
	old.Load(1, start)
	assert.Equal(t, []int{1}, start)
	assert.Positive(t, old.Compare(0, 1))
}

func TestAddStopsAtTheBudget(t *testing.T) {
	for bytes := int64(0); bytes < 4000; bytes += 50 {
		var table intern.Table
		m := budget.New(t.Context(), bytes)
		for id := 0; id >= 0; {
			id, _ = table.Add(m, []int{table.Len(), 1 << 30})
		}
		require.ErrorIs(t, m.Err(), budget.ErrFull)
		require.LessOrEqual(t, table.Bytes(), bytes)
	}
}
