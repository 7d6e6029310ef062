package cards

import (
	"context"

	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/combin"
)

// Forcing returns d, to be counted by a method wherever that can take the question.
func (d Deal[C]) Forcing(force engine.Switches) Deal[C] {
	d.force = force
	return d
}

// DrawsUntil is that of the deck, under the switches and the budget of a Deal(0).
func (d Deal[C]) DrawsUntil(ctx context.Context, e Event[C]) (combin.Dist, error) {
	return d.drawsUntil(ctx, e)
}
