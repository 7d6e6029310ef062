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

// A term is a number, or one of results on two earlier terms.
type term struct {
	fraction
	move, x, y int
}

// A fraction is neither negative nor reduced. After a division by zero, d is 0.
type fraction struct{ n, d int64 }

// quartetOps has the operator of each of results.
var quartetOps = [5]arith.Op{arith.Add, arith.Sub, arith.Mul, arith.Div, arith.Div}

const yOverX = 4

// results sets z to x+y, |x-y|, x*y, x/y and y/x.
func results(z *[5]fraction, x, y fraction) {
	p, q, d := x.n*y.d, y.n*x.d, x.d*y.d
	z[0] = fraction{p + q, d}
	z[1] = fraction{max(p-q, q-p), d}
	z[2] = fraction{x.n * y.n, d}
	z[3] = fraction{p, q}
	z[4] = fraction{q, p}
}

// mayGive reports whether one of results is t, or is 0/0. It stores nothing,
// so it is the quick way to say no.
func mayGive(x, y fraction, t int64) bool {
	p, q, td := x.n*y.d, y.n*x.d, t*x.d*y.d
	return p+q == td || p-q == td || q-p == td || x.n*y.n == td || p == t*q || q == t*p
}

func isQuartet(p Puzzle) bool {
	unfit := func(n int) bool { return n < 0 || n >= quartetLimit }
	return len(p.Numbers) == 4 && p.Rules == arith.Rules{} && !unfit(p.Target) && !slices.ContainsFunc(p.Numbers, unfit)
}

// solveQuartet returns a solution, or nil if there is none.
func solveQuartet(p Puzzle) []arith.Token {
	q, n := quartet{target: int64(p.Target)}, [4]int(p.Numbers)
	slices.Sort(n[:])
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
		results(&firsts, q.terms[a].fraction, q.terms[b].fraction)
		for move, v := range &firsts {
			q.terms[4] = term{v, move, a, b}
			// Of two pairs side by side, one has the first number.
			if v.d != 0 && (a == 0 && q.finish(c, d, 4) || q.finish(4, c, d) || n[c] != n[d] && q.finish(4, d, c)) {
				return q.spell(make([]arith.Token, 0, len(q.terms)), 6)
			}
		}
	}
	return nil
}

// finish looks for a step on x and y that leaves one with z to the target.
func (q *quartet) finish(x, y, z int) bool {
	var seconds, lasts [5]fraction
	results(&seconds, q.terms[x].fraction, q.terms[y].fraction)
	other := q.terms[z].fraction
	for move, v := range &seconds {
		if v.d == 0 || !mayGive(v, other, q.target) {
			continue
		}
		results(&lasts, v, other)
		for last, w := range &lasts {
			if w.n == q.target*w.d && w.d != 0 {
				q.terms[5], q.terms[6] = term{v, move, x, y}, term{w, last, 5, z}
				return true
			}
		}
	}
	return false
}

func (q *quartet) spell(tokens []arith.Token, i int) []arith.Token {
	t := q.terms[i]
	if i < 4 {
		return append(tokens, arith.Token{Number: int(t.n)})
	}
	op, x, y := quartetOps[t.move], q.terms[t.x], q.terms[t.y]
	if t.move == yOverX || op == arith.Sub && x.n*y.d < y.n*x.d {
		t.x, t.y = t.y, t.x
	}
	return append(q.spell(q.spell(tokens, t.x), t.y), arith.Token{Op: op})
}
