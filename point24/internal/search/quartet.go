package search

import (
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
)

// A quartet is the classic game on four small numbers, which is most of what
// is ever asked. It has under 2,000 expressions, and trying them all in machine
// words takes half the time of a searcher: see BenchmarkSolve/every4.
type quartet struct {
	target int64
	terms  [7]term // the numbers, largest first, and then the three steps
}

// quartetLimit keeps every product in an int64: the parts of a fraction stay
// below 2³·limit⁴, and are multiplied by the target at most.
const quartetLimit = 1 << 11

// A term is a number, or one of fiveMoves on two earlier terms.
type term struct {
	fraction
	move, x, y int
}

// A fraction is neither negative nor reduced. After a division by zero, d is 0.
type fraction struct{ n, d int64 }

// quartetOps has the operator of each of fiveMoves.
var quartetOps = [5]arith.Op{arith.Add, arith.Sub, arith.Mul, arith.Div, arith.Div}

// The places of fiveMoves.
const (
	xPlusY = iota
	xLessY // or y less x, whichever is not negative
	xTimesY
	xOverY
	yOverX
)

// fiveMoves sets z to x+y, |x-y|, x*y, x/y and y/x.
func fiveMoves(z *[5]fraction, x, y fraction) {
	p, q, d := x.n*y.d, y.n*x.d, x.d*y.d
	z[0] = fraction{p + q, d}
	z[1] = fraction{max(p-q, q-p), d}
	z[2] = fraction{x.n * y.n, d}
	z[3] = fraction{p, q}
	z[4] = fraction{q, p}
}

// mayGive reports whether one of fiveMoves is t, or is 0/0. It stores nothing,
// so it is the quick way to say no.
func mayGive(x, y fraction, t int64) bool {
	p, q, td := x.n*y.d, y.n*x.d, t*x.d*y.d
	return p+q == td || p-q == td || q-p == td || x.n*y.n == td || p == t*q || q == t*p
}

func isSmall(p Puzzle) bool {
	return isBelow(p, quartetLimit) && !p.Rules.Powers() && !p.Rules.Joins()
}

// isBelow reports whether the numbers and the target are from 0 to under the
// limit, which is a power of two.
func isBelow(p Puzzle, limit uint) bool {
	all := uint(p.Target)
	for _, n := range p.Numbers {
		all |= uint(n)
	}
	return all < limit
}

// sortFour is a sorting network, which has no branch to guess wrong.
func sortFour(n [4]int) [4]int {
	a, b, c, d := min(n[0], n[1]), max(n[0], n[1]), min(n[2], n[3]), max(n[2], n[3])
	low, high := max(a, c), min(b, d)
	return [4]int{min(a, c), min(low, high), max(low, high), max(b, d)}
}

// solveSmall tries to settle a puzzle of three or four small numbers. Stricter
// rules solve nothing that the classic ones do not, so it can settle most of
// those too: see BenchmarkGenerator.
func solveSmall(p Puzzle) (solution []arith.Token, settled bool) {
	switch {
	case len(p.Numbers) == 3 && isSmall(p):
		return nil, !trioMayGive([3]int(p.Numbers), int64(p.Target), p.Rules.AnySubset)
	case len(p.Numbers) == 4 && p.Rules == arith.Rules{} && isSmall(p):
		return solveQuartet(p), true
	default:
		return nil, false
	}
}

// trioMayGive reports whether three numbers may make t. A no is certain.
func trioMayGive(numbers [3]int, t int64, anySubset bool) bool {
	x, y, z := fraction{int64(numbers[0]), 1}, fraction{int64(numbers[1]), 1}, fraction{int64(numbers[2]), 1}
	var firsts [5]fraction
	for range numbers {
		if anySubset && (x.n == t || mayGive(x, y, t)) {
			return true
		}
		fiveMoves(&firsts, x, y)
		for _, v := range &firsts {
			if mayGive(v, z, t) {
				return true
			}
		}
		x, y, z = y, z, x
	}
	return false
}

// solveQuartet returns a solution, or nil if there is none.
func solveQuartet(p Puzzle) []arith.Token {
	q, n := quartet{target: int64(p.Target)}, sortFour([4]int(p.Numbers))
	slices.Reverse(n[:])
	for i, number := range n {
		q.terms[i].fraction = fraction{int64(number), 1}
	}
	var firsts [5]fraction
	for _, order := range [...][4]int{{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}, {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}} {
		a, b, c, d := order[0], order[1], order[2], order[3]
		if a > 0 && n[a] == n[a-1] || b > a+1 && n[b] == n[b-1] {
			continue // an equal pair has been tried
		}
		fiveMoves(&firsts, q.terms[a].fraction, q.terms[b].fraction)
		for move, v := range &firsts {
			q.terms[4] = term{v, move, a, b}
			// Of two pairs side by side, one has the first number.
			if v.d != 0 && (a == 0 && q.finish(c, d, 4) || q.finish(4, c, d) || n[c] != n[d] && q.finish(4, d, c)) {
				return q.appendTokens(make([]arith.Token, 0, len(q.terms)), 6)
			}
		}
	}
	return nil
}

// finish looks for a step on x and y that leaves one with z to the target.
func (q *quartet) finish(x, y, z int) bool {
	var seconds, lasts [5]fraction
	fiveMoves(&seconds, q.terms[x].fraction, q.terms[y].fraction)
	other := q.terms[z].fraction
	for move, v := range &seconds {
		if v.d == 0 || !mayGive(v, other, q.target) {
			continue
		}
		fiveMoves(&lasts, v, other)
		for last, w := range &lasts {
			if w.n == q.target*w.d && w.d != 0 {
				q.terms[5], q.terms[6] = term{v, move, x, y}, term{w, last, 5, z}
				return true
			}
		}
	}
	return false
}

func (q *quartet) appendTokens(tokens []arith.Token, i int) []arith.Token {
	t := q.terms[i]
	if i < 4 {
		return append(tokens, arith.Token{Number: int(t.n)})
	}
	op, x, y := quartetOps[t.move], q.terms[t.x], q.terms[t.y]
	if t.move == yOverX || op == arith.Sub && x.n*y.d < y.n*x.d {
		t.x, t.y = t.y, t.x
	}
	return append(q.appendTokens(q.appendTokens(tokens, t.x), t.y), arith.Token{Op: op})
}
