package process

import (
	"fmt"
	"math"

	"github.com/reckon/reckon/combin/process/internal/chain"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// An explorer turns a rule into a graph, by a breadth-first search of its states.
type explorer[S comparable] struct {
	meter  *meter.Meter
	rule   func(*Turn, S) (S, bool)
	graph  *chain.Graph
	replay *replay

	states  *states[S]
	played  int   // the states whose turns are in the graph
	runs    int64 // of the rule
	written int64 // the bytes that checking those has written out
	behind  int64 // the bytes that the states refer to
	endless bool  // The game must neither end nor have a choice.

	value     func(S) int      // tells ends apart; if it is nil, all are one
	ends      map[int]chain.ID // by value
	endValues map[chain.ID]int
}

func newExplorer[S comparable](m *meter.Meter, start S, rule func(*Turn, S) (S, bool)) *explorer[S] {
	e := &explorer[S]{meter: m, rule: rule, graph: chain.New(m), states: newStates[S](m)}
	e.ends, e.endValues = map[int]chain.ID{}, map[chain.ID]int{}
	e.replay = newReplay(m, e.graph, func() string { return quote(e.states.list.At(uint32(e.played)).value) })
	e.nodeOf(start)
	return e
}

// explore plays the turn of each state that fewer than so many turns lead to.
func (e *explorer[S]) explore(turns int) {
	list := &e.states.list
	e.meter.Full = func() string {
		return fmt.Sprintf("it has %d states so far, such as %s; keep in a state only what can still matter, "+
			"see that no part of it grows without end, or raise the budget", list.Len(), quote(list.At(uint32(list.Len()-1)).value))
	}
	for ; turns > 0 && e.played < list.Len(); turns-- {
		for reached := list.Len(); e.played < reached; e.played++ {
			e.play(list.At(uint32(e.played)))
		}
	}
	count := list.Len()
	e.meter.Full = func() string {
		return fmt.Sprintf("its states fit, %d in all, but their exact arithmetic does not; "+
			"keep in a state only what can still matter, or raise the budget", count)
	}
}

// exploreToTheEnd explores a whole game, which must be sure to end.
func (e *explorer[S]) exploreToTheEnd() {
	e.explore(math.MaxInt)
	e.replay.builder.Free()
	v, endless := e.graph.Endless()
	for i := uint32(0); endless; i++ {
		if s := e.states.list.At(i); s.node == v {
			how := "it goes on for ever; end it, or ask for After or LongRun"
			if e.graph.HasChoices() {
				how = "some way of playing goes on for ever; end it, or take away the option that stalls"
			}
			e.meter.Fail(fmt.Errorf("%w: the game may never end: from the state %s %s", ErrInvalid, quote(s.value), how))
		}
	}
}

// exploreForEver explores a whole game, which must have no end and no choice.
func (e *explorer[S]) exploreForEver() {
	e.endless = true
	e.explore(math.MaxInt)
	e.replay.builder.Free()
}

// forgetStates makes room for the arithmetic.
func (e *explorer[S]) forgetStates() {
	e.states.list.Free()
	e.states.index.Free()
	e.meter.Hold(-e.behind)
	e.states = nil
}

// play runs the rule once for each way that the turn from a state can go.
func (e *explorer[S]) play(from *state[S]) {
	for more := true; more; {
		next, again, score := e.run(from.value)
		more = e.replay.record(e.follow(next, again), score)
	}
	e.replay.builder.Define(from.node)
	if e.endless && e.graph.HasChoices() {
		e.replay.fail(ErrInvalid, "has a choice, and LongRun takes none; make it in the rule")
	}
}

func (e *explorer[S]) run(from S) (next S, again bool, score int) {
	if e.shouldCheck() {
		return e.runChecked(from)
	}
	next, again = e.rule(e.replay.begin(), from)
	return next, again, e.replay.end()
}

// follow returns the node that a turn leads to.
func (e *explorer[S]) follow(next S, again bool) chain.ID {
	if again {
		return e.nodeOf(next)
	}
	if e.endless {
		e.replay.fail(ErrInvalid, "can end the game, and LongRun is for one that never ends; ask for Final, or start the game again")
	}
	value := 0
	if e.value != nil {
		value = e.value(next)
	}
	v, ok := e.ends[value]
	if !ok {
		e.meter.Hold(chain.ValueBytes)
		v = e.graph.Add(false)
		e.ends[value], e.endValues[v] = v, value
	}
	return v
}

// nodeOf returns the node of a state, and lists the state if it is new.
func (e *explorer[S]) nodeOf(s S) chain.ID {
	if !e.states.flat {
		if err := checkState(s); err != nil {
			e.meter.Fail(err)
		}
	}
	v, hash, found := e.states.find(s)
	if !found {
		v = e.graph.Add(true)
		bytes := e.states.add(s, hash, v)
		if e.states.list.Len() > 1 { // What the start refers to is there anyway.
			e.behind += bytes
			e.meter.Hold(bytes)
		}
	}
	return v
}

// valueOfNode returns a function that gives the value of a state or an end.
func (e *explorer[S]) valueOfNode() func(chain.ID) int {
	stateOf := meter.Make[uint32](e.meter, e.graph.Len())
	for i := range uint32(e.states.list.Len()) {
		stateOf[e.states.list.At(i).node] = i
		e.meter.Spend(4)
	}
	return func(v chain.ID) int {
		if value, ok := e.endValues[v]; ok {
			return value
		}
		e.meter.Poll()
		return e.value(e.states.list.At(stateOf[v]).value)
	}
}
