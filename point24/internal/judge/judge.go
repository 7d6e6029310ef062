// Package judge decides whether an answer, or a player's working, solves a
// puzzle. Package syntax reads the text, and no search is needed.
package judge

import "github.com/reckon/reckon/point24/internal/arith"

// A Puzzle has at least one number.
type Puzzle struct {
	Numbers []int
	Target  int
	Rules   arith.Rules
}
