package cards

import (
	"reflect"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/internal/footprint"
)

// states numbers the states of a Fold or a Draw from the start, 0. It remembers the
// steps between them, so that the user's function is asked each thing once.
type states[S comparable] struct {
	numbering[S]
	steps  map[step]int
	recent [1024]recentStep // A look here is much quicker than one in the map (BenchmarkWordings).
	next   func(step) S     // It is called for each step that is new.
	meter  *budget.Meter
	sizer  footprint.Sizer
}

// A step is a state's number, and two numbers for what happens to it.
type step struct{ state, a, b int }

type recentStep struct {
	step
	id    int
	known bool
}

// These allow for the room that Go's maps and slices keep free to grow into.
const (
	stepBytes  = 80
	stateBytes = 24
	stateRoom  = 5 // times the size of a state
)

// newStates needs a start that has passed checkKeys.
func newStates[S comparable](start S, next func(S, step) S, meter *budget.Meter) *states[S] {
	s := &states[S]{steps: map[step]int{}, meter: meter}
	s.next = func(st step) S { return next(s.values[st.state], st) }
	s.number(start)
	s.sizer.Behind(reflect.ValueOf(&start).Elem()) // What the start refers to is there anyway.
	return s
}

// after returns the number of the state that a step leads to. Once the meter has failed, the
// number means nothing.
func (s *states[S]) after(st step) int {
	recent := &s.recent[uint(st.state*131+st.a*8+st.b)%uint(len(s.recent))]
	if recent.step == st && recent.known {
		return recent.id
	}
	if id, known := s.steps[st]; known {
		*recent = recentStep{st, id, true}
		return id
	}
	if !s.meter.SpendUnknown(200) {
		return 0
	}
	state := onCaller(s.meter, s.next, st)
	s.meter.Fail(checkKeys("state", state))
	if s.meter.Err() != nil {
		return 0
	}
	known := len(s.values)
	id := s.number(state)
	s.steps[st] = id
	bytes := int64(stepBytes)
	if id == known {
		bytes += stateBytes + budget.Bytes[S](stateRoom) + s.sizer.Behind(reflect.ValueOf(&s.values[id]).Elem())
	}
	s.meter.HoldToTheEnd(bytes)
	return id
}
