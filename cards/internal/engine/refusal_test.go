package engine

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

func skipUnlessLimits(t *testing.T) {
	t.Helper()
	if os.Getenv("RECKON_LIMITS") == "" {
		t.Skip("takes some seconds; set RECKON_LIMITS=1 to run it")
	}
}

// mixed reads both ranks and suits, so every card is a kind of its own.
var mixed = et.Sum(et.Groups(2, et.Ranks...), et.Groups(4, et.Suits...))

// Work is counted and not timed, so these hold on any machine.
func TestAQuestionPastTheLimitIsRefusedPromptly(t *testing.T) {
	skipUnlessLimits(t)
	guandan := et.Groups(4, et.UpTo(13)...)
	for name, q := range map[string]*question.Question{
		"a walk with long steps": et.Ask(append(et.Deck(13, 8), 4), et.Deck(4, 27), question.Always, et.Each(guandan, 4)...),
		"a second layout":        et.Ask(et.Deck(52, 1), et.Deck(4, 5), question.Always, et.Max(et.Each(mixed, 4)...)),
		"inclusion–exclusion":    et.Ask(et.Deck(52, 1), et.Deck(6, 7), question.Always, et.Max(et.Each(et.Max(straight, et.Flush), 6)...)),
		"what boards leave":      et.Ask(et.Deck(52, 1), []int{2, 5, 5, 5}, question.Always, et.Sum(et.Seats(mixed, 3)...)),
		"tables of large hands":  et.Ask(et.Deck(52, 1), et.Deck(4, 5), question.Always, et.Max(et.Seats(mixed, 3)...)),
	} {
		m := budget.New(t.Context(), budget.Default)
		_, err := Count(Job{Question: q, Meter: m})
		require.ErrorIs(t, err, budget.ErrFull, name)
		assert.True(t, m.IsPrompt(), "%s: %d ms", name, m.Work()/1e6)
	}
}

func TestASlowQuestionWithinTheLimitIsAnswered(t *testing.T) {
	skipUnlessLimits(t)
	longSuits := et.Groups(3, et.Suits...)
	first := et.Max(et.AtLeast(et.Count(et.UpTo(13)...), 3), et.AtLeast(longSuits, 3))
	second := et.Min(et.AtLeast(et.Groups(3, et.Ranks...), 2), et.Between(longSuits, 1, 1))
	m := budget.New(t.Context(), budget.Default)
	_, err := Count(Job{Question: et.Ask(et.Deck(52, 1), []int{13, 13}, question.Always, et.Min(et.Of(first, 0), et.Of(second, 1))), Meter: m})
	require.NoError(t, err)
	assert.False(t, m.IsPrompt(), "the question has become too quick to show this")
}
