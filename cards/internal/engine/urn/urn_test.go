package urn_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/urn"
)

func TestDrawingEmptiesTheUrn(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for piles := 1; piles <= 20; piles++ {
		sizes := et.List(piles, func(int) int { return rng.IntN(4) })
		u, drawn := urn.New(slices.Clone(sizes), false), make([]int, piles)
		for range question.Total(sizes) {
			drawn[u.Draw(rng, 0, u.Piles())]++
		}
		assert.Equal(t, sizes, drawn)
	}
}

func TestDrawsAreInProportionWithinTheirRange(t *testing.T) {
	u := urn.New([]int{9, 1, 0, 3, 3, 9}, false)
	u.Take(4)
	et.CheckOdds(t, map[int]float64{1: 1, 3: 3, 4: 2}, func(rng *rand.Rand) int {
		pile := u.Draw(rng, 1, 5)
		u.PutBack(pile)
		return pile
	})
}

func TestWithReplacementNothingLeaves(t *testing.T) {
	u := urn.New([]int{1, 0, 2}, true)
	et.CheckOdds(t, map[int]float64{0: 1, 2: 2}, func(rng *rand.Rand) int { return u.Draw(rng, 0, 3) })
}
