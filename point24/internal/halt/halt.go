// Package halt lets the inner loops of a search notice the end of its context,
// at almost no cost.
package halt

import (
	"context"
	"slices"
)

// A Watch tells a search when to stop. Once it has an error every loop unwinds,
// and no result counts.
type Watch struct {
	ctx    context.Context
	err    error
	credit int // ticks of work until the context is asked again
}

// ticksPerPoll keeps the asking cheap, and the wait well under a millisecond.
const ticksPerPoll = 128

// On returns a watch on ctx.
func On(ctx context.Context) Watch { return Watch{ctx: ctx, credit: ticksPerPoll} }

// Running counts a tick of work, and reports whether to go on.
func (w *Watch) Running() bool {
	w.credit--
	return w.credit > 0 || w.poll()
}

func (w *Watch) poll() bool {
	if w.err == nil {
		w.err = w.ctx.Err()
	}
	w.credit = 0
	if w.err == nil {
		w.credit = ticksPerPoll
	}
	return w.err == nil
}

// Fail stops the search with err, unless it has stopped already.
func (w *Watch) Fail(err error) {
	if w.err == nil {
		w.err, w.credit = err, 0
	}
}

// Err returns why the search stopped, or nil.
func (w *Watch) Err() error { return w.err }

// Sort is [slices.SortFunc], but gives up soon after w stops.
func Sort[T any](w *Watch, items []T, compare func(a, b T) int) {
	slices.SortFunc(items, func(a, b T) int {
		if !w.Running() {
			return 0
		}
		return compare(a, b)
	})
}
