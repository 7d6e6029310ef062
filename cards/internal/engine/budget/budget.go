// Package budget holds one computation to its context and to a limit on memory, and lets
// its methods take turns.
package budget

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"

	"github.com/reckon/reckon/internal/fault"
)

var (
	// ErrFull says that the memory budget is spent.
	ErrFull = fmt.Errorf("%w: the question passes its memory budget", fault.ErrTooLarge)
	// ErrSlow says that an attempt has used the work that [Meter.Try] allowed it.
	ErrSlow = errors.New("the attempt is too slow")
	// ErrUnsuitable says that an attempt has found that its method does not apply.
	ErrUnsuitable = errors.New("the method does not suit the question")
)

// Default is the bytes that a computation may hold, unless the user says otherwise.
const Default = 256 << 20

// Unlimited is an amount of work that no attempt reaches.
const Unlimited = math.MaxInt64

// pollWork is the work between two looks at the context.
const pollWork = 100_000

// A Meter counts the memory and the work of a computation on one goroutine.
//
// It keeps the first error, as a bufio.Writer does. So an inner loop only has to
// stop when Hold or Spend is false, and Err gives the reason afterwards.
//
// Work is in rough nanoseconds. It is counted and never timed, so that whatever
// is decided by it comes out the same on every machine.
type Meter struct {
	ctx  context.Context
	done <-chan struct{}

	limit    int64
	patience int64
	watched  int64 // the budget of the whole computation, for garbage.go
	large    bool  // It has held enough to be the cause of much garbage.
	polls    int
	lasting  int64 // the memory that outlives every attempt
	need     int64 // see Need
	reported int64 // of a worker: the work that the whole computation has been charged for
	account
}

// An account is the part of a Meter that each method of a [Race] has to itself.
type account struct {
	err error

	held  int64 // by the present attempt, and by those that it is part of
	aside int64 // by other accounts

	work, nextPoll, maxWork int64

	elsewhere int64        // the work of other accounts
	expected  int64        // the work that it is known to take in all
	turnEnd   int64        // the work at which pause is called
	pause     func()       // lets others work
	toCaller  func(func()) // It is nil on the caller's own goroutine.
}

func newAccount() account { return account{maxWork: Unlimited, turnEnd: Unlimited} }

// New starts a computation that may hold so many bytes.
func New(ctx context.Context, bytes int64) *Meter {
	return &Meter{ctx: ctx, done: ctx.Done(), limit: bytes, patience: patienceFor(bytes), watched: bytes, account: newAccount()}
}

// Err returns the first failure.
func (m *Meter) Err() error { return m.err }

// Fail ends the computation with err, unless that is nil or it has failed already.
func (m *Meter) Fail(err error) {
	if m.err == nil {
		m.err = err
	}
}

// Limit returns the whole budget in bytes.
func (m *Meter) Limit() int64 { return m.limit }

// Free returns the bytes that may still be held.
func (m *Meter) Free() int64 { return m.limit - m.held - m.aside - m.lasting }

// Hold charges for memory that is about to be allocated, and reports whether
// the computation may go on.
func (m *Meter) Hold(bytes int64) bool {
	m.held += bytes
	if m.Free() < 0 {
		m.Fail(ErrFull)
	}
	return m.err == nil
}

// HoldToTheEnd is Hold for memory that stays in use even if the present attempt fails.
func (m *Meter) HoldToTheEnd(bytes int64) bool {
	m.lasting += bytes
	return m.Hold(0)
}

// Held returns the memory of the present attempt, and of those that it is part of.
func (m *Meter) Held() int64 { return m.held }

// Lasting returns the memory that is held to the end.
func (m *Meter) Lasting() int64 { return m.lasting }

// Release gives back memory that is no longer used.
func (m *Meter) Release(bytes int64) { m.held -= bytes }

// Work returns the work that has been spent.
func (m *Meter) Work() int64 { return m.work }

// Spend counts work, and reports whether the computation may go on.
func (m *Meter) Spend(work int) bool { return m.charge(int64(work)) }

func (m *Meter) charge(work int64) bool {
	m.work += work
	if m.work >= m.nextPoll {
		m.poll()
	}
	return m.err == nil
}

// SpendUnknown is Spend for work of unknown cost, such as a user's function. It
// always looks at the context.
func (m *Meter) SpendUnknown(work int) bool {
	select {
	case <-m.done:
		m.poll()
	default:
	}
	return m.Spend(work)
}

func (m *Meter) poll() {
	m.nextPoll = m.work + pollWork
	if m.err != nil {
		return
	}
	m.Fail(m.ctx.Err())
	if m.polls++; m.polls%(watchWork/pollWork) == 0 {
		m.makeRoom(0)
	}
	if m.work > m.maxWork {
		m.Fail(ErrSlow)
	}
	if m.err == nil && m.work >= m.turnEnd {
		m.pause()
	}
}

// Try makes an attempt that may do so much work, and returns the reason that it
// failed, or nil. If the reason is one of this package's errors, the meter forgets both
// it and the attempt's memory, so that another method can be tried.
func (m *Meter) Try(work int64, attempt func()) error {
	if m.err != nil {
		return m.err
	}
	held, maxWork, expected := m.held, m.maxWork, m.expected
	if work < maxWork-m.work {
		m.maxWork = m.work + work
	}
	attempt()
	m.maxWork, m.expected = maxWork, expected
	err := m.err
	if OutOfReach(err) && (!errors.Is(err, ErrSlow) || m.work <= maxWork) {
		m.held, m.err = held, nil
	}
	return err
}

// OutOfReach reports whether err is one that another method might not meet.
func OutOfReach(err error) bool {
	return errors.Is(err, ErrFull) || errors.Is(err, ErrSlow) || errors.Is(err, ErrUnsuitable)
}

// Borrow runs f, and then releases all the memory that f held.
func (m *Meter) Borrow(f func()) {
	held := m.held
	f()
	m.held = held
}

// Bytes returns the size of n values of type T.
func Bytes[T any](n int) int64 { return int64(n) * int64(reflect.TypeFor[T]().Size()) }

// Make returns n zero values, or nil if they pass the budget.
func Make[T any](m *Meter, n int) []T {
	if !m.Hold(Bytes[T](n)) {
		return nil
	}
	if Bytes[T](n) > m.watched/32 {
		m.makeRoom(Bytes[T](n))
	}
	m.work += Bytes[T](n) / 2 // New memory comes from the system a page at a time.
	return make([]T, n)
}

// Grow makes room to append n values to *s, and reports whether it could.
func Grow[T any](m *Meter, s *[]T, n int) bool {
	return cap(*s)-len(*s) >= n || enlarge(m, s, n)
}

// enlarge charges for the new array while the old one is still held, since both
// exist during the copy. Near the limit it takes less than double.
func enlarge[T any](m *Meter, s *[]T, n int) bool {
	old := cap(*s)
	if len(*s) == 0 { // There is nothing to copy, so the old array can go first.
		m.Release(Bytes[T](old))
		*s = nil
	}
	size := max(2*old, 32)
	if Bytes[T](size) > m.Free()/2 {
		size = len(*s) + len(*s)/4
	}
	larger := Make[T](m, max(size, len(*s)+n))
	if larger == nil {
		return false
	}
	m.Release(Bytes[T](cap(*s)))
	*s = larger[:copy(larger, *s)]
	return true
}

// Append appends x to *s, and reports whether there was room.
func Append[T any](m *Meter, s *[]T, x T) bool {
	if !Grow(m, s, 1) {
		return false
	}
	*s = append(*s, x)
	return true
}
