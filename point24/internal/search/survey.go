package search

import (
	"context"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
)

// A Bitmap has a bit for each target of a survey.
type Bitmap []uint64

// Words returns the length of a Bitmap of so many bits.
func Words(bits int) int { return (bits + 63) / 64 }

// Has reports whether bit i is set.
func (b Bitmap) Has(i int) bool { return b[i>>6]>>(i&63)&1 != 0 }

// Set sets bit i.
func (b Bitmap) Set(i int) { b[i>>6] |= 1 << (i & 63) }

// A Survey asks which targets each of many hands can make.
type Survey struct {
	Pool    []int // the distinct numbers that hands are made of, sorted
	Size    int
	Targets []int // distinct
	Rules   arith.Rules
}

// A Surveyor marks the targets that a sorted hand makes, and shares its work
// with the hands that follow. It serves one goroutine, until its first error.
type Surveyor func(ctx context.Context, hand []int, reached Bitmap) error

// Surveyors returns a maker of surveyors, one for each goroutine.
func (v Survey) Surveyors() func() Surveyor {
	if v.suitsSweep() {
		return newSweep(v).surveyor
	}
	return v.surveyor
}

func (v Survey) surveyor() Surveyor {
	s, least := new(searcher), slices.Min(v.Targets)
	s.shelf = &shelf{reaches: map[multiset]*reach{}}
	return func(ctx context.Context, hand []int, reached Bitmap) error {
		s.shelf.makeRoom(s.stored)
		s.start(ctx, Puzzle{hand, least, v.Rules})
		for i := 0; i < len(v.Targets) && s.running(); i++ {
			if s.fewest(arith.Int(v.Targets[i])) != 0 {
				reached.Set(i)
			}
		}
		return s.err
	}
}

// A multiset names up to maxTabled sorted numbers.
type multiset struct {
	numbers [maxTabled]int
	size    int
}

func multisetOf(numbers []int, x set) (m multiset) {
	for ; x != 0; x &= x - 1 {
		m.numbers[m.size] = numbers[x.first()]
		m.size++
	}
	return m
}

// A shelf keeps tables from one hand to the next. A table depends on nothing
// but its numbers and the rules, save that a hand with no negative number
// leaves negative steps out.
type shelf struct {
	reaches map[multiset]*reach
	values  int
}

const (
	minShelved  = 3       // numbers: fewer are quicker to work out than to look up
	maxShelved  = 1 << 19 // values, at some 70 bytes each
	reachWeight = 4       // the values that would take the room of an empty reach
)

func (sh *shelf) reach(numbers []int, x set) *reach {
	key := multisetOf(numbers, x)
	if numbers[0] < 0 {
		key.size = -key.size // keeps the two kinds of table apart
	}
	r := sh.reaches[key]
	if r == nil {
		r = new(reach)
		sh.reaches[key] = r
	}
	return r
}

// makeRoom counts the values that the last hand stored, and empties a full shelf.
func (sh *shelf) makeRoom(stored int) {
	if sh.values += stored; sh.values+reachWeight*len(sh.reaches) > maxShelved {
		clear(sh.reaches)
		sh.values = 0
	}
}
