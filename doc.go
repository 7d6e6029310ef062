// Package reckon gives exact answers about games of chance and arithmetic.
// Import one of these:
//
//   - [github.com/reckon/reckon/combin]: binomials and their kin, exact
//     distributions, inclusion–exclusion, and the enumeration of combinations.
//   - [github.com/reckon/reckon/combin/process]: games that go on and
//     games with choices, from a rule for one turn.
//   - [github.com/reckon/reckon/cards]: the odds of hands, tables, dice
//     and draws in order, and a sampler of deals that meet a condition.
//   - [github.com/reckon/reckon/cards/doudizhu]: the notations, plays
//     and odds of Dou Dizhu, and a game move by move.
//   - [github.com/reckon/reckon/cards/poker]: the value of a poker hand,
//     and exact hold'em equity for ranges.
//   - [github.com/reckon/reckon/point24]: solving, checking, grading and
//     generating puzzles like the game of 24 and Countdown.
//   - [github.com/reckon/reckon/diamond]: where falling diamonds land.
//
// [github.com/reckon/reckon/examples] works whole problems.
//
// # Rules that hold everywhere
//
// Counts are [*math/big.Int], and probabilities [*math/big.Rat] in lowest
// terms. A float appears only where the name says so, and in a difficulty score.
//
// No argument causes a panic, save in Must and in the caller's own callbacks.
// An impossible event has probability 0. An impossible question is ErrInvalid,
// and work past a documented limit is ErrTooLarge. Those two are the same
// values in every package.
//
// Searches take a context, stop soon after its end, and return its error.
//
// Values are immutable and safe to share between goroutines. Results belong to
// the caller, and arguments are neither changed nor kept.
//
// The same question gets the same answer, in the same order, on any number of
// cores. Randomness comes from the caller's [*math/rand/v2.Rand], and nil means
// the global source.
//
// # Compatibility
//
// Every stored text or JSON form keeps opening in later releases. A program that
// follows the documentation keeps working too, unless users gain from a break, as
// when a call that gave a misleading answer is refused. A break is a compile error
// or an error that names the cause, and CHANGELOG.md has its upgrade step.
//
// A later release may also correct a wrong result or a default that gave one, raise
// a limit, or change the wording of a message, which solution Solve finds, what a
// seeded generator draws, difficulty scores, and the bytes of an SVG.
package reckon
