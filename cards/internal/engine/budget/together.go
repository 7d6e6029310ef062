package budget

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
)

// maxWorkers bounds the goroutines of one computation. Each repeats some work,
// so more would gain little.
const maxWorkers = 8

// Workers returns the number of goroutines to use for a job that is worth sharing.
func Workers() int { return min(runtime.GOMAXPROCS(0), maxWorkers) }

var errExited = errors.New("a callback ended its goroutine")

// A Worker is one of the goroutines of [Meter.Together].
type Worker struct {
	*Meter
	Index int

	calls chan<- func() // It is nil if the worker is the caller's own goroutine.
	ended <-chan struct{}
	whole *Meter
}

// KeepPace makes a worker report its work as it goes, and not only at the end. A long job
// then ends its turn in a [Race] on time, and stops at the limit of a [Meter.Try].
func (w Worker) KeepPace() {
	if w.calls == nil {
		return
	}
	w.turnEnd = turnWork
	w.pause = func() {
		w.OnCaller(func() {
			w.whole.charge(w.work - w.reported)
			w.Fail(w.whole.err)
		})
		w.reported, w.turnEnd = w.work, w.work+turnWork
	}
}

// OnCaller runs f on the goroutine that called Together, which is where users'
// callbacks are started from. If the job is ending, it may fail the meter instead.
func (w Worker) OnCaller(f func()) {
	if w.calls == nil {
		f()
		return
	}
	done := make(chan struct{})
	select {
	case w.calls <- func() { defer close(done); f() }:
		<-done
	case <-w.ended:
		w.Fail(context.Canceled)
	}
}

// Together runs a job on so many goroutines, and waits for them all. Each has a
// meter with an equal share of the free memory. Their work and their memory are
// then charged to m. The first to fail stops the others, and m gets its error.
// A panic reaches the caller. If m has failed already, the job is not run.
func (m *Meter) Together(workers int, job func(w Worker)) {
	if m.err != nil {
		return
	}
	if workers <= 1 {
		job(Worker{Meter: m})
		return
	}
	ctx, stop := context.WithCancel(m.ctx)
	var (
		running  sync.WaitGroup
		first    sync.Once
		panicked any
		failure  error
	)
	defer running.Wait()
	defer stop()
	calls, finished := make(chan func()), make(chan *Meter, workers)
	for i := range workers {
		w := Worker{Meter: New(ctx, m.Free()/int64(workers)), Index: i, calls: calls, ended: ctx.Done(), whole: m}
		w.watched, w.large = m.watched, m.large
		w.patience, w.elsewhere = m.patience, m.Elapsed()
		running.Add(1)
		go func() {
			defer running.Done()
			err := errExited
			defer func() {
				if value := recover(); err != nil {
					first.Do(func() { panicked, failure = value, err })
					stop()
				}
				finished <- w.Meter
			}()
			job(w)
			err = w.err
		}()
	}
	for workers > 0 {
		select {
		case f := <-calls:
			f()
		case meter := <-finished:
			m.work += meter.work - meter.reported
			m.held += meter.held
			m.need = max(m.need, meter.need)
			workers--
		}
	}
	if panicked != nil {
		panic(panicked)
	}
	if errors.Is(failure, errExited) {
		runtime.Goexit()
	}
	m.Fail(failure)
}

// ForEach calls f with each number below n, on so many goroutines.
func (m *Meter) ForEach(workers, n int, f func(w Worker, i int)) {
	var claimed atomic.Int64
	m.Together(workers, func(w Worker) {
		w.KeepPace()
		for w.Err() == nil {
			i := int(claimed.Add(1)) - 1
			if i >= n {
				return
			}
			f(w, i)
		}
	})
}
