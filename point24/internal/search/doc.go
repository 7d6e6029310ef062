// Package search finds the ways to make a target from a few numbers.
//
// It works from the target down. The last step of any solution splits the
// numbers into a smaller part and the rest. For each value a of the part, only
// six values of the rest can give the target t: t-a, t/a, t+a, t*a, a-t and
// a/t. So the search lists the values of the part, and asks the same question
// of the rest. The one exception is t = a = 0, where any value will do.
//
// A set of numbers that is asked about often enough to pay for it gets a table
// of all its values, which turns later questions into lookups. Equal numbers
// are not told apart, so each sub-multiset is met once.
//
// Where neither the numbers nor the target are negative, signs can be flipped
// in pairs until no step is, and the search leaves negative steps out.
package search
