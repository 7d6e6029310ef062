package cards

import "github.com/reckon/reckon/cards/internal/engine/budget"

// The engine's methods run as coroutines, and a user's functions must not notice.

// onCaller calls a user's function on the caller's goroutine. Once the meter has failed, the result
// may mean nothing.
func onCaller[X, Y any](m *budget.Meter, f func(X) Y, x X) (y Y) {
	m.Callback(func() { y = f(x) })
	return y
}

// remembered is onCaller for a function that is called often. Changing goroutines takes longer than
// most functions do, so it keeps the recent results.
func remembered(m *budget.Meter, f func(int) int) func(int) int {
	type result struct {
		x, y  int
		known bool
	}
	var recent []result
	return func(x int) int {
		if m.IsCaller() {
			return f(x)
		}
		if recent == nil {
			recent = make([]result, 1<<10)
		}
		r := &recent[uint(x)%uint(len(recent))]
		if !r.known || r.x != x {
			y := onCaller(m, f, x)
			*r = result{x, y, m.Err() == nil}
		}
		return r.y
	}
}
