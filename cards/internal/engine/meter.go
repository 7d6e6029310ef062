package engine

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/internal/fault"
)

// A Meter holds one computation to its context and its memory budget.
type Meter struct {
	ctx              context.Context
	budget, reserved int64
}

// NewMeter starts a computation with a budget in bytes.
func NewMeter(ctx context.Context, budget int) *Meter {
	return &Meter{ctx: ctx, budget: int64(budget)}
}

// Reserve sets memory aside for the parts of a question, before it is spent.
func (m *Meter) Reserve(bytes int64) error {
	m.reserved += bytes
	return m.Check(0, func() string {
		return "it has too many parts for so many different cards; ask about fewer things at once"
	})
}

// Check returns an error if the context has ended, or if so many bytes on top
// of those reserved pass the budget. Cause says what made the question large.
func (m *Meter) Check(bytes int64, cause func() string) error {
	if err := m.ctx.Err(); err != nil {
		return err
	}
	if m.reserved+bytes > m.budget {
		return fmt.Errorf("%w: the question passes its memory budget of %d bytes: %s, or raise the budget with WithBudget",
			fault.ErrTooLarge, m.budget, cause())
	}
	return nil
}
