package search

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/graph"
	"github.com/reckon/reckon/point24/internal/subset"
)

// A quartetExplorer is an explorer for a quartet whose numbers and target are
// positive. With no tables to fill and no rules to ask, it builds the graph in
// a fraction of the time: see BenchmarkSolutions/every4.
//
// It leaves out some steps that are never the simplest, such as x/1, so its
// graph serves for distinct solutions, and not for counting paths.
type quartetExplorer struct {
	graph   *graph.Graph
	numbers [4]int // sorted; node i is number i
	pairs   [8]pair
	// For each hash of a value, a bit for each of the pairs that may make it.
	makers [1 << 10]uint8
}

// A pair is the values of two of the numbers, in the order of fiveMoves.
type pair struct {
	values        [5]fraction
	nodes         [5]int32 // 0 until a solution needs it
	first, second int32
	kept          uint8 // a bit for each move that has no simpler twin
}

// pairIndex differs for each of the six sets of two among four.
func pairIndex(x subset.Set) uint { return uint(x % 8) }

func isPositiveQuartet(p Puzzle) bool {
	return len(p.Numbers) == 4 && p.Rules == arith.Rules{} && isSmall(p) && p.Target > 0 && !slices.Contains(p.Numbers, 0)
}

// hash ignores the sign. Every numerator and denominator here is exact as a
// float, so equal fractions have equal quotients.
func hash(quotient float64) uint64 { return math.Float64bits(quotient) * 0x3C6EF372FE94F82A >> 54 }

func (f fraction) hash() uint64 { return hash(float64(f.n) / float64(f.d)) }

func (f fraction) less(g fraction) bool { return f.n*g.d < g.n*f.d }

// exploreQuartet puts the solutions of p in g, which is empty.
func exploreQuartet(g *graph.Graph, p Puzzle) {
	var q quartetExplorer
	q.graph, q.numbers = g, sortFour([4]int(p.Numbers))
	for _, n := range q.numbers {
		g.AddNode(arith.Int(n), 1, n)
	}
	repeats := subset.RepeatsOf(q.numbers[:])
	for _, x := range [...]subset.Set{0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100} {
		if repeats.Canonical(x) {
			q.fillPair(x)
		}
	}
	splits, target := repeats.Splits(), fraction{int64(p.Target), 1}
	root := g.AddNode(arith.Int(p.Target), 4, 0)
	for _, split := range splits[subset.All(4)] {
		if split.Part.Size() == 2 {
			q.twoPairs(root, target, split)
		} else {
			q.numberAndTrio(root, target, int32(split.Part.First()), splits[split.Rest])
		}
	}
	if g.Nodes[root].First != graph.None {
		g.Roots = append(g.Roots, root)
	}
}

func (q *quartetExplorer) number(i int32) fraction { return fraction{int64(q.numbers[i&3]), 1} }

func (q *quartetExplorer) fillPair(x subset.Set) {
	p := &q.pairs[pairIndex(x)]
	p.first, p.second = int32(x.First()), int32((x & (x - 1)).First())
	small, large := q.number(p.first), q.number(p.second)
	fiveMoves(&p.values, large, small)
	p.kept = allFive
	if small.n == 1 || small == large {
		p.kept &^= 1 << xOverY
	}
	for i := range p.values {
		q.makers[p.values[i].hash()] |= 1 << pairIndex(x)
	}
}

const allFive = 1<<5 - 1

// worthwhile returns a bit for each of fiveMoves on t and a that gives a b worth
// looking for. The others have no value, or a simpler twin: b*1 for b/1.
func worthwhile(t, a fraction) uint8 {
	switch {
	case a.n == 0:
		return 1 << xLessY
	case t.n == 0:
		return 1<<xLessY | 1<<xOverY
	}
	moves := uint8(allFive)
	if a.n == a.d {
		moves &^= 1 << xTimesY
	}
	if t.n*a.d == a.n*t.d {
		moves &^= 1 << yOverX
	}
	return moves
}

// sift returns a bit for each of the fractions f such that the pair x may have
// one of fiveMoves on f and a whole number. For most it does not.
func (q *quartetExplorer) sift(x subset.Set, fractions *[5]fraction, among uint8, whole int64) (maybe uint8) {
	bit, c := uint8(1)<<pairIndex(x), float64(whole)
	for ; among != 0; among &= among - 1 {
		f := &fractions[bits.TrailingZeros8(among)]
		n, d := float64(f.n), float64(f.d)
		cd := c * d
		if bit&(q.makers[hash((n+cd)/d)]|q.makers[hash((n-cd)/d)]|q.makers[hash(n*c/d)]|q.makers[hash(n/cd)]|q.makers[hash(cd/n)]) != 0 {
			maybe |= among & -among
		}
	}
	return maybe
}

func (q *quartetExplorer) twoPairs(root int32, t fraction, split subset.Split) {
	part, rest := &q.pairs[pairIndex(split.Part)], &q.pairs[pairIndex(split.Rest)]
	for maybe := q.sift(split.Rest, &part.values, part.kept, t.n); maybe != 0; maybe &= maybe - 1 {
		i := bits.TrailingZeros8(maybe)
		a := part.values[i]
		for move, j := range q.matches(split.Rest, t, a) {
			// (a+b)+(c-d) is simpler as one chain, with no brackets.
			level := move.Op.Precedence()
			isChain := move.Op.Commutes() && quartetOps[i].Precedence() == level && quartetOps[j].Precedence() == level
			isMirror := part == rest && a.less(rest.values[j])
			if !isChain && !isMirror {
				q.link(root, move, q.pairNode(part, i), q.pairNode(rest, j))
			}
		}
	}
}

func (q *quartetExplorer) numberAndTrio(root int32, t fraction, number int32, splits []subset.Split) {
	var needs [5]fraction
	a := q.number(number)
	fiveMoves(&needs, t, a)
	among := worthwhile(t, a)
	var trios [5]int32 // the node of each need, or 0 until a step gives it
	for _, split := range splits {
		other, rest := int32(split.Part.First()), &q.pairs[pairIndex(split.Rest)]
		for maybe := q.sift(split.Rest, &needs, among, q.number(other).n); maybe != 0; maybe &= maybe - 1 {
			i := bits.TrailingZeros8(maybe)
			for move, j := range q.matches(split.Rest, needs[i], q.number(other)) {
				last := undoing(i, t, a)
				if q.ascends(rest, j, move.Op, other, last.Op, number) {
					continue
				}
				if trios[i] == 0 {
					trios[i] = q.graph.AddNode(arith.Fraction(needs[i].n, needs[i].d), 3, 0)
					q.link(root, last, number, trios[i])
				}
				q.link(trios[i], move, other, q.pairNode(rest, j))
			}
		}
	}
}

// ascends reports whether value j of a pair, then op on the third number, then
// last on the fourth, adds or multiplies a number after a smaller one. The same
// chain will come in descending order, which is simpler.
func (q *quartetExplorer) ascends(p *pair, j int, op arith.Op, third int32, last arith.Op, fourth int32) bool {
	if !op.Commutes() {
		return false
	}
	c := q.number(third).n
	// After a quotient the order matters more, since it decides which steps are whole.
	return op == quartetOps[j] && c > q.number(p.first).n ||
		op == last && q.number(fourth).n > c && (op == arith.Add || j < xOverY)
}

// matches yields each move that gives t from a and a value of a pair, and the
// place of that value.
func (q *quartetExplorer) matches(x subset.Set, t, a fraction) iter.Seq2[arith.Move, int] {
	return func(yield func(arith.Move, int) bool) {
		for found := q.equalities(x, t, a); found != 0; found &= found - 1 {
			bit := bits.TrailingZeros64(found)
			if !yield(undoing(bit/8, t, a), bit%8) {
				return
			}
		}
	}
}

// equalities has bit 8i+j set if move i of fiveMoves on t and a is value j of a pair.
func (q *quartetExplorer) equalities(x subset.Set, t, a fraction) (found uint64) {
	var needs [5]fraction
	fiveMoves(&needs, t, a)
	p, bit, among := &q.pairs[pairIndex(x)], uint8(1)<<pairIndex(x), worthwhile(t, a)
	for i := range needs {
		b := needs[i]
		if q.makers[b.hash()]&bit == 0 || among>>i&1 == 0 {
			continue
		}
		for j := range p.values {
			if p.values[j].n*b.d == b.n*p.values[j].d && p.kept>>j&1 != 0 {
				found |= 1 << (8*i + j)
			}
		}
	}
	return found
}

// undoing returns the move on a and b that gives t, where b is at this place in
// fiveMoves on t and a.
func undoing(place int, t, a fraction) arith.Move {
	if place == xLessY && t.less(a) {
		return arith.Undo[aMinusB]
	}
	return arith.Undo[undoPlaces[place]]
}

var undoPlaces = [5]int{xPlusY: bMinusA, xLessY: aPlusB, xTimesY: bOverA, xOverY: aTimesB, yOverX: aOverB}

func (q *quartetExplorer) pairNode(p *pair, i int) int32 {
	if p.nodes[i] == 0 {
		p.nodes[i] = q.graph.AddNode(arith.Fraction(p.values[i].n, p.values[i].d), 2, 0)
		q.link(p.nodes[i], arith.Move{Op: quartetOps[i], Swapped: i == yOverX}, p.second, p.first)
	}
	return p.nodes[i]
}

func (q *quartetExplorer) link(node int32, move arith.Move, a, b int32) {
	if move.Swapped {
		a, b = b, a
	}
	q.graph.AddStep(node, move.Op, a, b)
}
