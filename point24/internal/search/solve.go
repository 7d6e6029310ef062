package search

import (
	"context"
	"math/bits"

	"github.com/reckon/reckon/point24/internal/arith"
)

// Solve returns a solution with the fewest steps, or nil if there is none.
func Solve(ctx context.Context, p Puzzle) ([]arith.Token, error) {
	if isQuartet(p) {
		return solveQuartet(p), nil
	}
	s := open(ctx, p)
	defer s.close()
	target := arith.Int(p.Target)
	x := s.fewest(target)
	if x == 0 {
		return nil, s.err
	}
	solution := s.witness(make([]arith.Token, 0, 2*x.size()-1), x, target)
	if s.err != nil {
		return nil, s.err
	}
	return solution, nil
}

// fewest returns a smallest hand that makes target, or 0.
func (s *searcher) fewest(target arith.Num) set {
	for x := range s.hands {
		if s.makes(x, target) {
			return x
		}
	}
	return 0
}

// A way is a last step: result is a move on a, from part, and b, from rest.
type way struct {
	result, a, b arith.Num // b is not Valid where a is 0 and any value will do
	split
	move arith.Move
}

func (w *way) timesAnything() *way {
	w.b, w.move = arith.Num{}, arith.Move{Op: arith.Mul}
	return w
}

// undo[i] is the move on a and b that gives t, where b is Moves[i] on t and a.
var undo = [6]arith.Move{
	{Op: arith.Add}, {Op: arith.Mul},
	{Op: arith.Sub, Swapped: true}, {Op: arith.Div, Swapped: true},
	{Op: arith.Sub}, {Op: arith.Div},
}

// Some of undo, as bits.
const (
	bOverA = 1 << 3
	aOverB = 1 << 5
)

// makes reports whether x can make t.
func (s *searcher) makes(x set, t arith.Num) bool {
	r := s.reach(x)
	return s.mayEnd(x, t) && (r.complete || s.find(x, t, r))
}

// mayEnd is mayMake for a target, which the rules have yet to allow.
func (s *searcher) mayEnd(x set, t arith.Num) bool {
	return (x.size() == 1 || s.rules.Allow(t)) && s.mayMake(x, t, s.reach(x))
}

// mayMake says all that is known without a search. Where it leaves r complete,
// that is the whole answer.
func (s *searcher) mayMake(x set, t arith.Num, r *reach) bool {
	if !r.complete {
		size := x.size()
		if r.asked++; size > maxTabled || r.asked <= askedBeforeTable[size] {
			return size != 3 || s.trioMayMake(x, t)
		}
		s.tabulate(x)
	}
	return r.index(t, t.Key()) >= 0
}

// trioMayMake sifts t against the three pairs of x. Most questions are about
// trios, and the answer to most is no.
func (s *searcher) trioMayMake(x set, t arith.Num) bool {
	for _, sp := range s.splits[x] {
		if s.tabled(sp.rest).filter.Sift(t, s.tabled(sp.part).values[0]) != 0 {
			return true
		}
	}
	return false
}

// find looks for one way for x to make t, and leaves it in r.
func (s *searcher) find(x set, t arith.Num, r *reach) (found bool) {
	s.leads(x, t, func(w *way, rest *reach) bool {
		if !w.b.Valid() {
			w.b = s.anyValue(w.rest)
			found = w.b.Valid()
		} else {
			found = rest.complete || s.find(w.rest, w.b, rest)
		}
		if found {
			r.last = *w
		}
		return !found
	})
	return found
}

// leads yields every last step by which x may make t. It is a way for sure if
// the reach of its rest is complete, and else if the rest can make b.
func (s *searcher) leads(x set, t arith.Num, yield func(*way, *reach) bool) {
	var needs [6]arith.Num
	w := &s.ways[x.size()]
	for _, sp := range s.splits[x] {
		rest := s.reach(sp.rest)
		for _, a := range s.values(sp.part) {
			if !s.running() {
				return
			}
			moves := arith.AllMoves
			if rest.complete {
				if moves = rest.filter.Sift(t, a); moves == 0 {
					continue
				}
			}
			w.result, w.a, w.split = t, a, sp
			if a.Sign() == 0 && t.Sign() == 0 && !yield(w.timesAnything(), rest) {
				return
			}
			moves &^= needless(a, sp.part)
			if arith.Combine(&needs, t, a); !rest.complete && sp.rest.size() > 1 {
				moves &= s.rules.Allowed(&needs) // a table has none but these
			}
			for ; moves != 0; moves &= moves - 1 {
				i := bits.TrailingZeros64(moves)
				if b := needs[i]; b.Valid() && s.mayMake(sp.rest, b, rest) {
					if w.b, w.move = b, undo[i]; !yield(w, rest) {
						return
					}
				}
			}
		}
	}
}

// needless returns the moves of undo that lead nowhere new from a.
func needless(a arith.Num, part set) uint64 {
	switch {
	case a.Sign() == 0:
		return bOverA | aOverB
	case a.IsUnit() && part.size() == 1:
		return bOverA // no different from a*b
	default:
		return 0
	}
}

// witness appends an expression by which x makes t, as it is known to.
func (s *searcher) witness(tokens []arith.Token, x set, t arith.Num) []arith.Token {
	if x.size() == 1 {
		return append(tokens, arith.Token{Number: s.numbers[x.first()]})
	}
	r := s.reach(x)
	if (r.last.part == 0 || !r.last.result.Equal(t)) && !s.find(x, t, r) {
		return tokens // cancelled
	}
	w := r.last
	// The longer operand goes first where it may, which saves brackets.
	if w.move.Swapped || w.move.Op == arith.Add || w.move.Op == arith.Mul {
		w.a, w.b, w.part, w.rest = w.b, w.a, w.rest, w.part
	}
	tokens = s.witness(s.witness(tokens, w.part, w.a), w.rest, w.b)
	return append(tokens, arith.Token{Op: w.move.Op})
}
