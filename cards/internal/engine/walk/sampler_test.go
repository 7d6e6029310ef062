package walk

import (
	"cmp"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

func TestSamplersAreUniform(t *testing.T) {
	onePair := et.Between(et.Sum(et.Each(pair, 3)...), 1, 1)
	for name, q := range map[string]*question.Question{
		"twins":       {Copies: []int{3, 2, 2}, Unread: 1, Owed: []int{2, 2, 2}, Given: onePair},
		"sizes":       {Copies: []int{3, 2, 2}, Owed: []int{3, 2, 2}, Given: onePair},
		"replacement": {Copies: []int{2, 1, 1}, Owed: []int{3, 2}, Replace: true, Given: et.Min(et.Of(et.AtLeast(pair, 1), 0), et.Of(et.Has(1, 2), 1))},
	} {
		for layoutName, layout := range layouts {
			t.Run(name+"/"+layoutName, func(t *testing.T) {
				m := et.Meter()
				s := NewSampler(planFor(et.Simplify(q), layout), m)
				require.NoError(t, m.Err())
				assert.Equal(t, et.Brute(q)["[]"], s.Deals().String())
				et.CheckUniform(t, q, s.Deal)
			})
		}
	}
}

func TestAThinnedSamplerIsStillUniform(t *testing.T) {
	const kinds = 20
	points := et.Points(et.UpTo(kinds)...)
	q := et.Ask(et.Deck(kinds, 1), []int{6, 6}, et.Between(et.Minus(et.Of(points, 0), et.Of(points, 1)), 20, 20))
	isThinned := func(step *recordedStep) bool { return step.counts.Limbs == nil }

	m := et.Meter()
	whole := NewSampler(planFor(q, OwedColumns), m)
	require.False(t, slices.ContainsFunc(whole.steps, isThinned))
	// Ever smaller budgets thin out more layers, and then are too small.
	var thin *Sampler
	for bytes := m.Limit() - m.Free(); m.Err() == nil; {
		bytes -= bytes / 8
		m = budget.New(t.Context(), bytes)
		s := NewSampler(planFor(q, OwedColumns), m)
		for seed := uint64(0); seed < 10 && m.Err() == nil; seed++ {
			require.Equal(t, whole.Deal(rand.New(rand.NewPCG(seed, 0))), s.Deal(rand.New(rand.NewPCG(seed, 0))))
		}
		thin = cmp.Or(thin, s)
	}
	require.ErrorIs(t, m.Err(), budget.ErrFull)
	require.True(t, slices.ContainsFunc(thin.steps, isThinned))

	// There are too many deals to compare them all, so this looks at who has the middle cards.
	middle := et.Simplify(q.Asking(q.Given, et.Each(et.Count(9, 10, 11), 2)...))
	odds := map[string]float64{}
	for _, o := range Count(planFor(middle, OwedColumns), et.Meter()).Outcomes(et.Meter(), big.NewInt(1), big.NewInt(1)) {
		odds[fmt.Sprint(o.Values)], _ = o.Count.Float64()
	}
	et.CheckOdds(t, odds, func(rng *rand.Rand) string { return fmt.Sprint(et.DealOf(q, thin.Deal(rng)).Values(middle.Stats)) })
}
