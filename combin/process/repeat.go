package process

// A rule that keeps its state outside, changes it behind a pointer, or rolls dice of its
// own would get an exact answer to no question at all. So some runs are made twice.

import (
	"fmt"
	"reflect"
	"strings"
)

const (
	checkedRuns = 4096    // This is every run of a small game, and costs a large one nothing.
	checkedText = 1 << 20 // A state may point to a large table, which is slow to write out.
)

// shouldCheck picks the first runs of a game, and ever fewer of the later ones.
func (e *explorer[S]) shouldCheck() bool {
	e.runs++
	return e.runs <= checkedRuns && e.written <= checkedText || e.replay.ways == 0 && e.played&(e.played-1) == 0
}

// runChecked runs the rule twice with the same answers.
func (e *explorer[S]) runChecked(from S) (next S, again bool, score int) {
	before := e.pointees(from)
	next, again = e.rule(e.replay.begin(), from)
	score = e.replay.end()
	if e.pointees(from) != before {
		e.replay.fail(ErrInvalid, "changes what its state points to; make the state a struct or an array, which the rule gets a copy of")
	}
	next2, again2 := e.rule(e.replay.repeat(), from)
	if e.replay.end() != score || again2 != again || e.differ(next, next2) {
		e.replay.failToRepeat("ends differently")
	}
	return next, again, score
}

func (e *explorer[S]) differ(a, b S) bool {
	if e.states.flat {
		return a != b
	}
	// States that are equal deeply may hold new pointers. With a NaN, they are unequal even to themselves.
	return !reflect.DeepEqual(a, b) && reflect.DeepEqual(a, a) //nolint:gocritic // It is no slip.
}

// pointees writes out what the pointers in a state point to, but follows no pointer further.
func (e *explorer[S]) pointees(s S) string {
	if e.states.flat {
		return ""
	}
	var text strings.Builder
	writePointees(&text, reflect.ValueOf(s))
	e.written += int64(text.Len())
	return text.String()
}

func writePointees(text *strings.Builder, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		fmt.Fprintf(text, "%#v", v.Elem())
	case reflect.Interface:
		writePointees(text, v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			writePointees(text, v.Field(i))
		}
	case reflect.Array:
		for i := range v.Len() {
			writePointees(text, v.Index(i))
		}
	default:
	}
}
