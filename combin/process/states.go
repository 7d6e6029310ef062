package process

import (
	"fmt"
	"hash/maphash"
	"reflect"

	"github.com/reckon/reckon/combin/process/internal/chain"
	"github.com/reckon/reckon/combin/process/internal/meter"
	"github.com/reckon/reckon/internal/footprint"
	"github.com/reckon/reckon/internal/input"
)

// states lists those from which a turn starts, in the order met.
type states[S comparable] struct {
	list  meter.List[state[S]]
	index meter.Index
	seed  maphash.Seed
	flat  bool // An S holds only numbers and booleans.
	sizer footprint.Sizer
}

type state[S comparable] struct {
	value S
	node  chain.ID
}

func newStates[S comparable](m *meter.Meter) *states[S] {
	return &states[S]{
		list: meter.NewList[state[S]](m), index: meter.NewIndex(m),
		seed: maphash.MakeSeed(), flat: isFlat(reflect.TypeFor[S]()),
	}
}

// isFlat reports whether the values of a type refer to nothing, and are always equal to themselves.
func isFlat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return isFlat(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if !isFlat(t.Field(i).Type) {
				return false
			}
		}
		return true
	default:
		return t.Kind() <= reflect.Uintptr
	}
}

// find returns the node of a state that has passed checkState.
func (t *states[S]) find(s S) (v chain.ID, hash uint64, found bool) {
	hash = maphash.Comparable(t.seed, s)
	_, found = t.index.Find(hash, func(i uint32) bool {
		known := t.list.At(i)
		v = known.node
		return known.value == s
	})
	return v, hash, found
}

// add lists a new state, and returns the bytes that it refers to.
func (t *states[S]) add(s S, hash uint64, v chain.ID) int64 {
	i := t.list.Add(state[S]{s, v})
	t.index.Add(hash, i)
	if t.flat {
		return 0
	}
	return t.sizer.Behind(reflect.ValueOf(&t.list.At(i).value).Elem())
}

// checkState refuses a state that a table could not hold, or could not find again.
func checkState[S comparable](s S) (err error) {
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("%w: the state %s holds a slice, map or function, so == cannot compare it", ErrInvalid, quote(s))
		}
	}()
	if same := s; same != s {
		return fmt.Errorf("%w: the state %s is unequal to itself", ErrInvalid, quote(s))
	}
	return nil
}

// quote writes a state for a message.
func quote[S any](s S) string { return input.Quote(fmt.Sprintf("%+v", s)) }
