// Package meter holds one computation to its context and to a budget of memory.
//
// A failure unwinds the stack to [Run], as it does in text/template. Nothing else
// could stop a user's rule that never returns, and the arithmetic stays free of checks.
package meter

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"reflect"
	"runtime"
	"runtime/debug"

	"github.com/reckon/reckon/internal/fault"
)

// pollWork is the work between two looks at the context, in operations on words.
const pollWork = 100_000

// A Meter counts the memory and the work of a computation on one goroutine.
type Meter struct {
	// Full says what has filled the budget, and what to do about it.
	Full func() string

	ctx          context.Context
	err          error
	budget, held int64
	work         int64 // since the last look at the context
}

// A failure is what unwinds the stack. Its meter is nil if any will do.
type failure struct {
	meter *Meter
	err   error
}

// Run does a computation that may hold so many bytes, and returns its failure.
func Run(ctx context.Context, budget int64, compute func(*Meter)) (err error) {
	if err := fault.Context(ctx); err != nil {
		return err
	}
	m := &Meter{ctx: ctx, budget: budget, Full: func() string { return "raise it" }}
	defer func() {
		r := recover()
		if f, ok := r.(failure); ok && (f.meter == m || f.meter == nil) {
			err = f.err
		} else if r != nil {
			panic(r)
		}
	}()
	compute(m)
	m.Poll()
	return nil
}

// Unlimited returns a meter that never fails.
func Unlimited() *Meter { return &Meter{ctx: context.Background(), budget: math.MaxInt64} }

// Fail ends the computation with err, or with an earlier failure. It does not return.
func (m *Meter) Fail(err error) {
	m.err = cmp.Or(m.err, err)
	panic(failure{m, m.err})
}

// FailCaller is Fail for code that has no meter. It ends the computation that
// called that code, and returns only if there is none.
func FailCaller(err error) {
	run := runtime.FuncForPC(reflect.ValueOf(Run).Pointer()).Name()
	if bytes.Contains(debug.Stack(), []byte(run+"(")) {
		panic(failure{nil, err})
	}
}

// Poll ends the computation if its context has ended, or if a user's code has recovered from its failure.
func (m *Meter) Poll() {
	if err := m.ctx.Err(); err != nil || m.err != nil {
		m.Fail(err)
	}
}

// Spend counts operations on words, and now and then looks at the context.
func (m *Meter) Spend(work int) {
	if m.work += int64(work); m.work > pollWork {
		m.work = 0
		m.Poll()
	}
}

// SpendOn is Spend for a product, quotient or GCD of two numbers.
func (m *Meter) SpendOn(a, b *big.Int) {
	m.Spend(int(min(int64(len(a.Bits())+4)*int64(len(b.Bits())+4), pollWork+1)))
}

// Hold charges for bytes that are about to be used. A negative size gives them back.
func (m *Meter) Hold(size int64) {
	if m.held += size; m.held > m.budget {
		m.Fail(fmt.Errorf("%w: the process passes its memory budget of %d bytes: %s", fault.ErrTooLarge, m.budget, m.Full()))
	}
}

// Held returns the bytes in use.
func (m *Meter) Held() int64 { return m.held }

// Restore gives back all that has been charged since Held returned so much.
func (m *Meter) Restore(held int64) { m.held = held }

// Bytes returns the size of n values of type T.
func Bytes[T any](n int) int64 { return int64(n) * int64(reflect.TypeFor[T]().Size()) }

// BytesOf returns the size of x with its words.
func BytesOf(x *big.Int) int64 { return int64(4+cap(x.Bits())) * bits.UintSize / 8 }

// Make is make for a slice that is charged for.
func Make[T any](m *Meter, n int) []T {
	m.Hold(Bytes[T](n))
	m.Spend(n)
	return make([]T, n)
}

// Append is append for a slice whose capacity is charged for.
func Append[T any](m *Meter, s []T, x T) []T {
	if len(s) == cap(s) {
		s = grow(m, s)
	}
	return append(s, x)
}

func grow[T any](m *Meter, s []T) []T {
	grown := Make[T](m, len(s)+len(s)/2+4)
	Free(m, s)
	return grown[:copy(grown, s)]
}

// Free gives back a slice from Make or Append.
func Free[T any](m *Meter, s []T) { m.held -= Bytes[T](cap(s)) }
