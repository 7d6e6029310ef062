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

// DrawsUntilCardByCard is DrawsUntil without the shortcut for events that cannot be undone.
func (d Deck[C]) DrawsUntilCardByCard(ctx context.Context, e Event[C]) (combin.Dist, error) {
	return d.Deal(0).Forcing(engine.BoardsFirst).drawsUntil(ctx, e)
}
