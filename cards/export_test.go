package cards

import (
	"context"

	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/combin"
)

// Forcing returns d, to be counted by a method wherever that can take the question.
func (d Deal[C]) Forcing(method engine.Method) Deal[C] {
	d.method = method
	return d
}

// DrawsUntil is that of the deck, under the method and the budget of a Deal(0). Any
// method but Best does without the shortcut for events that cannot be undone.
func (d Deal[C]) DrawsUntil(ctx context.Context, e Event[C]) (combin.Dist, error) {
	return d.drawsUntil(ctx, e)
}
