package search

import (
	"math"

	"github.com/reckon/reckon/point24/internal/arith"
)

// A window is a closed range of floats. It is always rounded outward, so an
// exact value that belongs in it is never lost.
type window struct{ low, high float64 }

var (
	everything = window{math.Inf(-1), math.Inf(1)}
	nothing    = window{1, -1}
)

// roundoff is more than the relative error of an operand and of one step.
const roundoff = 0x1p-50

// between returns a window that holds low, high and all between.
func between(low, high arith.Num) window { return outward(low.Float(), high.Float(), 0) }

// around returns a window that holds x.
func around(x arith.Num) window {
	f := x.Float()
	return outward(f, f, 0)
}

// outward returns the window between p and q, widened by their rounding and by
// that of a term which was added to them.
func outward(p, q, term float64) window {
	if p > q {
		p, q = q, p
	}
	term = math.Abs(term)
	return window{p - (math.Abs(p)+term)*roundoff, q + (math.Abs(q)+term)*roundoff}
}

func (w window) holds(v float64) bool { return w.low <= v && v <= w.high }

// negativeAOverB is a seventh move. Where a window holds 0, the values of b
// that put a/b in it lie in two windows, one for each sign of the quotient.
const negativeAOverB = aOverB + 1

// undo returns a window that holds every b for which a move of [arith.Undo] on
// a and b falls in w. Only a sum or a difference may have an a of 0.
func (w window) undo(move int, a float64) window {
	switch {
	case w.low > w.high:
		return nothing
	case move == aPlusB:
		return outward(w.low-a, w.high-a, a)
	case move == aTimesB:
		return outward(w.low/a, w.high/a, 0)
	case move == bMinusA:
		return outward(w.low+a, w.high+a, a)
	case move == bOverA:
		return outward(w.low*a, w.high*a, 0)
	case move == aMinusB:
		return outward(a-w.high, a-w.low, a)
	case move == aOverB && w.high > 0:
		return outward(a/w.high, a/max(w.low, 0), 0)
	case move == negativeAOverB && w.low < 0:
		return outward(a/w.low, -a/max(-w.high, 0), 0)
	default:
		return nothing
	}
}

// A sketch is a Bloom filter of magnitudes, each cut to its first 30 bits. It
// stands for a table that would take too long to fill exactly.
type sketch [1 << 13]uint64

// sketchError bounds the relative error of what is added to a sketch.
const sketchError = 0x1p-40

func cellOf(magnitude float64) uint64 { return math.Float64bits(magnitude) >> 22 }

func (s *sketch) place(cell uint64) (word *uint64, mask uint64) {
	hash := cell * 0x9E3779B97F4A7C15
	return &s[hash>>51], 1<<(hash>>45&63) | 1<<(hash>>39&63)
}

func (s *sketch) add(v float64) {
	word, mask := s.place(cellOf(math.Abs(v)))
	*word |= mask
}

// cells returns the first and last cell of a sketch that w touches, and
// whether they are so few that a sketch can tell anything.
func (w window) cells() (first, last uint64, few bool) {
	if w.high < 0 {
		w = window{-w.high, -w.low}
	}
	first, last = cellOf(w.low*(1-sketchError)), cellOf(w.high*(1+sketchError))
	return first, last, w.low > 0 && last-first < 4
}

func (s *sketch) mayHold(first, last uint64) bool {
	for cell := first; cell <= last; cell++ {
		word, mask := s.place(cell)
		if *word&mask == mask {
			return true
		}
	}
	return false
}
