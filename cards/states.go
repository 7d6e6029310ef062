package cards

import (
	"reflect"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// states numbers the states of a Fold or a Draw from the start, 0. It remembers the
// steps between them, so that the user's function is asked each thing once.
type states[S comparable] struct {
	numbering[S]
	steps map[step]int
	meter *budget.Meter
	sizer sizer
}

// A step is a state's number, and two numbers for what happens to it.
type step struct{ state, a, b int }

// These allow for the room that Go's maps and slices keep free to grow into.
const (
	stepBytes  = 80
	stateBytes = 24
	stateRoom  = 5 // times the size of a state
)

// newStates needs a start that has passed checkKeys.
func newStates[S comparable](start S, meter *budget.Meter) *states[S] {
	s := &states[S]{steps: map[step]int{}, meter: meter}
	s.number(start)
	s.sizer.behind(reflect.ValueOf(&start).Elem()) // What the start refers to is there anyway.
	return s
}

// after returns the number of the state that a step leads to. If the step is new,
// next works it out. Once the meter has failed, the number means nothing.
func (s *states[S]) after(st step, next func(S) S) int {
	if id, known := s.steps[st]; known || !s.meter.SpendUnknown(200) {
		return id
	}
	state := next(s.values[st.state])
	if err := checkKeys("state", state); err != nil {
		s.meter.Fail(err)
		return 0
	}
	known := len(s.values)
	id := s.number(state)
	s.steps[st] = id
	bytes := int64(stepBytes)
	if id == known {
		bytes += stateBytes + budget.Bytes[S](stateRoom) + s.sizer.behind(reflect.ValueOf(&s.values[id]).Elem())
	}
	s.meter.HoldToTheEnd(bytes)
	return id
}

// A sizer measures the memory that values refer to, such as the bytes of a string.
type sizer struct {
	seen map[uintptr]bool // What several values point to is counted once.
}

// behind returns the bytes that v keeps alive, beyond its own. Maps, channels and
// functions can only be in a state behind a pointer, and are not looked into.
func (z *sizer) behind(v reflect.Value) int64 {
	var bytes int64
	for pending := []reflect.Value{v}; len(pending) > 0; {
		v, pending = pending[len(pending)-1], pending[:len(pending)-1]
		switch v.Kind() {
		case reflect.String:
			bytes += allocated(v.Len())
		case reflect.Struct:
			for i := range v.NumField() {
				pending = append(pending, v.Field(i))
			}
		case reflect.Interface, reflect.Pointer:
			if !v.IsNil() && (v.Kind() == reflect.Interface || z.isNew(v)) {
				bytes += allocated(int(v.Elem().Type().Size()))
				pending = append(pending, v.Elem())
			}
		case reflect.Slice, reflect.Array:
			if v.Kind() == reflect.Slice {
				if !z.isNew(v) {
					continue
				}
				bytes += allocated(v.Cap() * int(v.Type().Elem().Size()))
			}
			// The kinds before Array are numbers and booleans, which refer to nothing.
			for i := 0; i < v.Len() && v.Type().Elem().Kind() >= reflect.Array; i++ {
				pending = append(pending, v.Index(i))
			}
		default:
		}
	}
	return bytes
}

func (z *sizer) isNew(pointer reflect.Value) bool {
	if z.seen[pointer.Pointer()] {
		return false
	}
	if z.seen == nil {
		z.seen = map[uintptr]bool{}
	}
	z.seen[pointer.Pointer()] = true
	return true
}

// allocated allows for Go's rounding of each allocation up to a size class.
func allocated(size int) int64 {
	if size == 0 {
		return 0
	}
	return int64(size) + int64(size)/8 + 32
}
