// Package search finds the ways to make a target from a few numbers. It meets in the
// middle: dynamic programming over subsets lists the values of the small ones, and a
// backtracking search works down to those from the target.
//
// # An example
//
// To make 24 from 3 3 8 8, think of the last step. It splits the numbers into a
// smaller part and the rest: say 8, and 3 3 8. The part is worth 8, so the rest
// must be worth one of six values, one for each move:
//
//	8 + 16    8 * 3    32 - 8    192 / 8    8 - (-16)    8 / (1/3)
//
// That is six smaller questions of the same kind. To make 1/3 from 3 3 8, take
// the part 3, and ask 3 8 for 8/3 among others. A pair is small enough to have
// a table of all its values, and 8/3 is in it. So 24 = 8/(3-8/3). The search
// tries every split and every value of its part, so to find nothing is a proof.
//
// # Layers
//
// Each layer is a type that embeds the one before it in this list, so it can
// call none that comes after.
//
//	hand       hand.go      the numbers, how they split, and the moves allowed
//	tables     tables.go    every value of a small set, from the numbers up
//	estimator  estimate.go  the values of a large set near a float
//	finder     find.go      whether a set makes a value, and how: the example
//	explorer   explore.go   all the ways in which it does, as a graph
//	searcher   searcher.go  the hands that the rules allow, by joining or leaving out
//
// The exported functions, in solve.go, whole.go, closest.go, targets.go,
// complete.go and survey.go, put their questions to a searcher. Three or four
// small numbers go first to the shortcuts in quartet.go and quartetgraph.go.
//
// # Shortcuts, and the rules that they need
//
//   - Equal numbers are not told apart, unless their order counts.
//   - Negative steps are left out where signs can be flipped in pairs until
//     there are none: see [hand.deal].
//   - Dividing by a 1 is left out where multiplying by it is allowed.
//   - Some moves give the target whatever the rest is worth, as 0*b gives 0 and
//     1^b gives 1. Then any value of the rest is tried: see [lastStep].
//   - Filters and estimates know only + - * /, and are not asked about powers.
package search
