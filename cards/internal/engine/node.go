package engine

import "slices"

// An Op says what a Node computes. Every node gives a whole number; a yes or
// no is 1 or 0.
type Op uint8

// The leaves come first. They read hand 0 unless a Pool or Each is above them.
const (
	Points Op = iota // adds the Values of the cards held
	Groups           // counts the keys held Width times or more
	Run              // the longest stretch of Order whose keys are held Width times or more
	Fold             // runs a Machine along Order

	Sum     // adds its Kids
	Max     // the greatest of its Kids
	Map     // F of its one kid
	Between // whether its one kid is in Low…High
	Pool    // its one kid, reading Hands as one
	Each    // adds its one kid over Hands
)

// A Node is a part of a question.
type Node struct {
	Op   Op
	Kids []*Node

	Cards   []int // that a leaf sees, ascending
	Values  []int // of those cards: their points, or their keys
	Keys    int   // how many there are
	Order   []int // of keys
	Width   int
	Machine Machine

	F         func(int) int
	Low, High int
	Hands     []int
}

// A Machine is a user's fold, with its states numbered from the start, 0.
type Machine struct {
	Next       func(state, position, held int) (int, error)
	Value      func(state int) int
	StateBytes int
}

// A Table is what there is to deal.
type Table struct {
	Copies []int   // of each card, less those that are held
	Owed   []int   // to each hand
	Held   [][]int // by each hand, ascending
}

// Size returns the number of cards that are not held.
func (t Table) Size() int { return sum(t.Copies) }

// Shares returns what each hand is owed, and then what stays undealt.
func (t Table) Shares() []int {
	return append(slices.Clip(t.Owed), t.Size()-sum(t.Owed))
}

func sum(xs []int) int {
	total := 0
	for _, x := range xs {
		total += x
	}
	return total
}
