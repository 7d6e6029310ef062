package question_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

func TestAlike(t *testing.T) {
	of := et.Of
	for name, test := range map[string]struct {
		stats []*et.Term
		want  string
	}{
		"the same of each":      {[]*et.Term{et.Max(et.Each(pairs, 4)...)}, "[[0 1 2 3]]"},
		"beside a board":        {[]*et.Term{et.Sum(et.Seats(pairs, 3)...)}, "[[1 2 3]]"},
		"two groups":            {[]*et.Term{et.Max(of(a, 0), of(a, 2), of(b, 1), of(b, 3))}, "[[0 2] [1 3]]"},
		"a pool of them all":    {[]*et.Term{et.Max(et.Each(a, 3)...), of(b, 0, 1, 2)}, "[[0 1 2]]"},
		"one is singled out":    {[]*et.Term{et.Max(et.Each(a, 4)...), of(b, 1)}, "[[0 2 3]]"},
		"a stat each":           {et.Each(a, 4), "[]"},
		"different bodies":      {[]*et.Term{et.Max(of(a, 0), of(b, 1), of(c, 2))}, "[]"},
		"different weights":     {[]*et.Term{et.Weighted([]int{1, 2, -1}, et.Each(pairs, 3)...)}, "[]"},
		"different parents":     {[]*et.Term{et.Sum(et.Max(of(a, 0), of(a, 1)), et.Max(of(a, 2), of(a, 3)))}, "[]"},
		"partnerships":          {[]*et.Term{et.Max(of(a, 0, 1), of(a, 2, 3))}, "[]"},
		"each with its partner": {[]*et.Term{et.Max(of(a, 0, 2), of(a, 1, 3), of(b, 2), of(c, 3))}, "[]"},
		// Either pair could trade places, but the slots of an Of can go with only one hand.
		"two boards": {[]*et.Term{et.Max(of(a, 0, 2), of(a, 0, 3), of(a, 1, 2), of(a, 1, 3), of(b, 2), of(b, 3))}, "[[0 1]]"},
	} {
		q := et.Ask(et.Deck(6, 4), et.Deck(4, 3), question.Always, test.stats...)
		assert.Equal(t, test.want, fmt.Sprint(q.Alike(true)), name)
	}
}

func TestAlikeBySize(t *testing.T) {
	q := et.Ask(et.Deck(6, 4), []int{2, 3, 2}, et.Min(et.Each(et.Has(0), 3)...))
	assert.Equal(t, [][]int{{0, 1, 2}}, q.Alike(false))
	assert.Equal(t, [][]int{{0, 2}}, q.Alike(true))
}

func TestOwnTermsMayNotReadAnotherGroup(t *testing.T) {
	stat := et.Max(append(et.Each(b, 3), et.Of(a, 0, 1, 2, 3), et.Of(a, 0, 1, 2, 4))...)
	assert.Equal(t, [][]int{{0, 1, 2}}, et.Ask(et.Deck(6, 4), et.Deck(5, 3), question.Always, stat).Alike(true))
}
