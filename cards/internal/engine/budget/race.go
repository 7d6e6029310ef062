package budget

import (
	"errors"
	"iter"
)

// This file has dovetailing: methods whose costs are unknown take turns, and the first to
// finish gives the result. Each is a coroutine that stops inside Spend and goes on from
// there, so no work is done twice, and only one runs at a time.

const (
	// turnWork is the length of a turn.
	turnWork = 2_000_000
	// headStart is what each method may do before the next begins. Most questions end within
	// that of the first, and start no coroutine.
	headStart = 5_000_000
)

var errOutrun = errors.New("another method has finished")

// Race returns the result of the method that needs the least work. The turn always goes to
// the one that has done the least or, if that is more, expects to do the least. So with
// n methods, it costs at most n times what the best of them does alone.
//
// A method that is [OutOfReach] drops out. If it ran out of memory while the others held
// much, it starts again when they have all dropped out too. If none is left, the meter fails.
func Race[T any](m *Meter, methods ...func() T) (result T) {
	if len(methods) == 1 {
		return methods[0]()
	}
	if m.err != nil {
		return result
	}
	r := &race{m: m, racers: make([]racer, len(methods))}
	results := make([]T, len(methods))
	for i, method := range methods {
		r.racers[i] = racer{account: newAccount(), run: func() { results[i] = method() }, handicap: int64(i) * headStart}
	}
	defer r.stopAll()
	r.runFirst()
	r.schedule(nil)
	for i := range r.racers {
		if r.winner == &r.racers[i] {
			m.held += r.winner.held
			return results[i]
		}
	}
	clear(results)
	for i := range r.racers {
		if r.racers[i].crowded && m.Try(Unlimited, func() { result = methods[i]() }) == nil {
			return result
		}
	}
	m.Fail(r.failure)
	return result
}

// Expect says that the present method will take at least so much more work. In a race, it
// then waits for the others to do as much. In a [Meter.Try] that allows less, it fails.
func (m *Meter) Expect(work float64) {
	m.expected = m.work + int64(min(max(work, 0), Unlimited/4))
	if m.expected > m.maxWork {
		m.Fail(ErrSlow)
	}
	if m.err == nil && m.expected > max(m.turnEnd, m.work) {
		m.pause()
	}
}

// Callback runs a user's function on the goroutine that began the computation. If the
// present method has lost its race, it may fail the meter instead.
func (m *Meter) Callback(f func()) {
	if m.toCaller == nil {
		f()
		return
	}
	m.toCaller(f)
}

// IsCaller reports whether this is the goroutine that began the computation.
func (m *Meter) IsCaller() bool { return m.toCaller == nil }

type race struct {
	m       *Meter
	whole   account // the meter's own, while a racer's is in its place
	racers  []racer
	winner  *racer
	failure error
}

type racer struct {
	account
	run      func()
	handicap int64
	charged  int64 // the part of its work that the whole has been charged for
	finished bool
	crowded  bool // It ran out of memory, and had not had all of it.

	resume func() (callback func(), paused bool)
	stop   func()
}

func (c *racer) place() int64 {
	if c.finished {
		return c.handicap + c.work
	}
	return c.handicap + max(c.work, c.expected)
}

// leader returns the racer whose turn it is, or nil if the race is over.
func (r *race) leader() (first *racer) {
	for i := range r.racers {
		if c := &r.racers[i]; c.err == nil && (first == nil || c.place() < first.place()) {
			first = c
		}
	}
	if first == nil || r.m.err != nil {
		return nil
	}
	// A method that has finished wins only when none can do with less. So the winner does
	// not depend on where turns happen to end, which differs with the number of cores.
	if first.finished {
		r.winner = first
		return nil
	}
	return first
}

// enter puts a racer's account on the meter.
func (r *race) enter(c *racer) {
	r.whole = r.m.account
	c.aside = r.whole.aside + r.whole.held
	for i := range r.racers {
		if other := &r.racers[i]; other != c {
			c.aside += other.held
		}
	}
	c.turnEnd, c.elsewhere = c.work+turnWork, r.m.Elapsed()-c.work
	r.m.account = c.account
}

// leave undoes enter, and charges the whole for the turn.
func (r *race) leave(c *racer) {
	c.account, r.m.account = r.m.account, r.whole
	switch {
	case c.err == nil, errors.Is(c.err, errOutrun):
	case !OutOfReach(c.err):
		r.m.Fail(c.err)
	case errors.Is(c.err, ErrFull):
		c.crowded = c.crowded || c.aside-r.whole.aside-r.whole.held > r.m.limit/crowd
		r.failure = c.err
	case r.failure == nil:
		r.failure = c.err
	}
	if c.err != nil {
		c.held = 0
	}
	// What the racers hold is out of reach of any outer race, which may take a turn now.
	work, held := c.work-c.charged, int64(0)
	for i := range r.racers {
		held += r.racers[i].held
	}
	c.charged = c.work
	r.m.held += held
	r.m.charge(work)
	r.m.Expect(float64(r.leastLeft()))
	r.m.held -= held
}

// leastLeft returns the work that the race is known to have left.
func (r *race) leastLeft() int64 {
	least := int64(Unlimited)
	for i := range r.racers {
		if c := &r.racers[i]; c.err == nil {
			least = min(least, c.place()-c.handicap-c.work)
		}
	}
	if least == Unlimited {
		return 0
	}
	return least
}

// crowd says what part of the budget the others must hold, for a racer to start again.
const crowd = 8

// runFirst runs the first method on the present goroutine. The others take their turns
// from inside its calls to Spend.
func (r *race) runFirst() {
	c := &r.racers[0]
	c.toCaller = r.m.toCaller
	c.pause = func() {
		r.leave(c)
		goesOn := r.schedule(c)
		r.enter(c)
		if !goesOn {
			r.m.Fail(errOutrun)
		}
	}
	r.enter(c)
	c.run()
	c.finished = true
	r.leave(c)
}

// schedule gives out turns. It is true as soon as the turn is that of first, and false once
// the race is over.
func (r *race) schedule(first *racer) bool {
	for {
		c := r.leader()
		if c == nil || c == first {
			return c != nil
		}
		if c.resume == nil {
			r.start(c)
		}
		r.enter(c)
		callback, paused := c.resume()
		for ; callback != nil; callback, paused = c.resume() {
			r.call(c, callback)
		}
		c.finished = !paused
		r.leave(c)
	}
}

// call runs a callback for a racer.
func (r *race) call(c *racer, callback func()) {
	c.account, r.m.account = r.m.account, r.whole
	r.m.Callback(callback)
	r.whole, r.m.account = r.m.account, c.account
	r.m.Fail(r.whole.err)
}

func (r *race) start(c *racer) {
	c.resume, c.stop = iter.Pull(func(yield func(callback func()) bool) {
		r.m.toCaller = func(callback func()) {
			if !yield(callback) {
				r.m.Fail(errOutrun)
			}
		}
		r.m.pause = func() { r.m.toCaller(nil) }
		c.run()
	})
}

// stopAll lets each coroutine unwind, with a meter that has failed.
func (r *race) stopAll() {
	whole := r.m.account
	for i := range r.racers {
		if c := &r.racers[i]; c.stop != nil {
			r.m.account = c.account
			c.stop()
		}
	}
	r.m.account = whole
}
