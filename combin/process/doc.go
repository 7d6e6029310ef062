// Package process gives exact answers about games that go on: those that may take any
// number of turns, and those with choices.
//
// Write one turn as you would for a simulation, and take its dice from a [Turn]. The
// package runs that rule once for each way that the turn can go, and so learns every
// state that can be reached. An exploding die has a mean of 21/5:
//
//	process.New(0, func(t *process.Turn, _ int) (int, bool) {
//		face := t.Die(6)
//		t.Score(face)
//		return 0, face == 6
//	}).Mean(ctx)
//
// [Process.Mean] is the mean of the total score. [Process.Final], [Process.After] and
// [Process.LongRun] are distributions of the state. Where a turn has choices, all but the
// last follow the best play, and [Process.Solve] says what that is.
//
// In the terms of the field, a process is a finite Markov chain with rewards, a Markov
// decision process, or a stochastic game of two players with perfect information.
package process

import "github.com/reckon/reckon/internal/fault"

// These are the same values in every package of this module.
var (
	// ErrInvalid marks a rule or a question that makes no sense, such as the mean
	// score of a game that may never end.
	ErrInvalid = fault.ErrInvalid
	// ErrTooLarge marks work past a documented limit of size or memory.
	ErrTooLarge = fault.ErrTooLarge
)
