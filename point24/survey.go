package point24

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/search"
	"github.com/reckon/reckon/point24/internal/subset"
	"github.com/reckon/reckon/point24/internal/sweep"
)

// Survey asks about every hand that can be drawn from a pool. If the rules
// have InOrder, each order in which it can be drawn is a hand of its own.
type Survey struct {
	_ [0]func()

	Pool    []int // repeats are copies
	Size    int   // of a hand
	Replace bool  // draw with replacement
	Targets []int // none: 24
	Rules   Rules
	// Progress, if set, hears now and then how many hands are done, and last
	// that all are. It runs on the goroutine that called Run.
	Progress func(done, total int)
}

const (
	maxHands    = 1 << 24
	maxVerdicts = 1 << 28 // hands times targets, and hands times their size
	batchSize   = 64      // hands, which take far longer than their hand-over
)

// Run decides every hand and target, on all cores.
func (s Survey) Run(ctx context.Context) (Report, error) {
	if err := fault.Context(ctx); err != nil {
		return Report{}, err
	}
	d, err := newDraws(ctx, s.Pool, s.Size, s.Replace, s.Targets, s.Rules)
	if err != nil {
		return Report{}, err
	}
	count, fits := d.hands()
	most := min(maxHands, maxVerdicts/max(len(d.targets), d.size))
	switch {
	case !fits:
		return Report{}, fmt.Errorf("%w: 2^63 hands or more, and this survey takes at most %d", ErrTooLarge, most)
	case count > int64(most):
		return Report{}, fmt.Errorf("%w: %d hands, and this survey takes at most %d", ErrTooLarge, count, most)
	}
	r := newReport(d, int(count))
	if err := r.fill(ctx, s.Progress); err != nil {
		return Report{}, err
	}
	return r, nil
}

// A batch is some hands in a row.
type batch struct {
	first   int
	numbers []int // of one hand after another
	err     error
}

// fill deals batches to the workers, and hears back from them.
func (r Report) fill(ctx context.Context, progress func(done, total int)) error {
	working, cancel := context.WithCancel(ctx)
	todo, done := make(chan batch), make(chan batch)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()
	start := func(work func()) {
		running.Add(1)
		go func() { defer running.Done(); work() }()
	}

	start(func() { r.deal(working, todo) })
	surveyors := r.surveyors()
	for range runtime.GOMAXPROCS(0) {
		start(func() { r.work(working, surveyors(), todo, done) })
	}
	for finished := 0; finished < r.count; {
		select {
		case <-ctx.Done():
		case b := <-done:
			if b.err != nil {
				return b.err
			}
			finished += len(b.numbers) / r.size
			if progress != nil {
				progress(finished, r.count)
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// surveyors returns a maker of surveyors, one for each goroutine.
func (d *draws) surveyors() func() search.Surveyor {
	if shared := sweep.New(d.numbers, d.size, d.targets, d.rules.plain()); shared != nil {
		return func() search.Surveyor { return shared.Surveyor() }
	}
	if !d.constructible() {
		return func() search.Surveyor { return search.NewSurveyor(d.targets, d.rules.plain()) }
	}
	return func() search.Surveyor {
		return func(ctx context.Context, hand []int, reached subset.Bitmap) error {
			_, err := construct(ctx, hand)
			if err == nil {
				reached.Set(0)
			}
			return err
		}
	}
}

func send(ctx context.Context, to chan<- batch, b batch) bool {
	select {
	case to <- b:
		return true
	case <-ctx.Done():
		return false
	}
}

func (r Report) deal(ctx context.Context, todo chan<- batch) {
	defer close(todo)
	// Small surveys get small batches, so that every core has some.
	hands := min(batchSize, 1+r.count/batchSize, 1+batchSize*subset.MaxSorted/r.size)
	var b batch
	dealt := 0
	for item := range r.scan() {
		b.numbers = r.appendHand(b.numbers, item)
		dealt++
		if dealt-b.first == hands || dealt == r.count {
			if !send(ctx, todo, b) {
				return
			}
			b = batch{first: dealt, numbers: make([]int, 0, len(b.numbers))}
		}
	}
}

func (r Report) work(ctx context.Context, survey search.Surveyor, todo <-chan batch, done chan<- batch) {
	for b := range todo {
		for i := 0; i*r.size < len(b.numbers) && b.err == nil; i++ {
			b.err = survey(ctx, b.numbers[i*r.size:][:r.size], r.reached(b.first+i))
		}
		if !send(ctx, done, b) || b.err != nil {
			return
		}
	}
}
