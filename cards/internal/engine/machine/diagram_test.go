package machine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	et "github.com/reckon/reckon/cards/internal/engine/enginetest"
	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// follow takes a deal through a diagram. It returns nil if the condition fails.
func follow(d *machine.Diagram, q *question.Question, deal et.Deal) []int {
	node := 0
	for step := range q.Copies {
		if node < 0 || d.Nodes(step) == 0 {
			return nil
		}
		node = d.Next(step, node, d.Split(step, deal.Take(step)))
	}
	if node < 0 {
		return nil
	}
	return d.Answers(node)
}

func nodes(given *et.Term, stats ...*et.Term) []int {
	q := et.Ask(et.Deck(4, 3), []int{12}, question.Always)
	q.Unread = 12
	return et.List(5, machine.NewDiagram(et.Simplify(q.Asking(given, stats...)), false, et.Meter()).Nodes)
}

func TestDiagramMergesStatesWithTheSameFuture(t *testing.T) {
	// The machine has to keep the whole count, but only its parity matters.
	parity := et.Map(et.Count(0, 1, 2, 3), func(cards int) int { return cards % 2 })
	assert.Equal(t, []int{1, 2, 2, 2, 2}, nodes(question.Always, et.Of(parity, 0)))
}

func TestDiagramDropsHopelessStates(t *testing.T) {
	// Only 1 + 4·1 or 1 + 2·2 makes 5, though the bounds allow more.
	assert.Equal(t, []int{1, 2, 2, 1, 1}, nodes(et.Of(et.Between(et.Points(1, 2, 4), 5, 5), 0)))
	assert.Zero(t, nodes(et.Of(et.Between(et.Points(2, 2, 4), 5, 5), 0))[0])
}

func TestNothingIsBuiltPastTheBudget(t *testing.T) {
	q := about(et.Sum(et.Points(1, 2, 3), et.Run(1, 0, 1, 2), et.Groups(2, 0, 1), et.Min(et.Has(0, 1), et.Has(1, 2))))
	built := false
	for bytes := int64(0); !built; bytes += 16 + bytes/16 {
		m := budget.New(t.Context(), bytes)
		built = machine.NewDiagram(q, true, m) != nil
		require.Equal(t, built, m.Err() == nil, bytes)
	}
}
