package linear

import (
	"container/heap"
	"math/big"
	"math/bits"
	"slices"

	"github.com/reckon/reckon/combin/process/internal/meter"
)

// A system is factored once, by sparse Gaussian elimination modulo a prime. Pivots
// are taken from the diagonal in Markowitz's order: next comes the one with the least
// product of the entries in its row and in its column, which keeps the fill-in low.
// No pivot is zero over the rationals, so a prime that makes one zero is merely
// unlucky, and the next is tried.

// A prime is below 2⁶², so that sums of a few residues fit in a word.
type prime uint64

const firstPrime prime = 1<<62 - 57

func (p prime) next() prime {
	for p -= 2; !p.big().ProbablyPrime(0); { // The test is exact below 2⁶⁴.
		p -= 2
	}
	return p
}

func (p prime) big() *big.Int { return new(big.Int).SetUint64(uint64(p)) }

func (p prime) residue(x *big.Int) uint64 {
	if x.IsInt64() {
		return p.add(uint64(x.Int64()%int64(p)+int64(p)), 0)
	}
	return new(big.Int).Mod(x, p.big()).Uint64()
}

// add returns a + b modulo p, for a sum below 2p.
func (p prime) add(a, b uint64) uint64 { return min(a+b, a+b-uint64(p)) }

func (p prime) mul(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	_, rest := bits.Div64(high, low, uint64(p))
	return rest
}

// inverse uses the extended Euclidean algorithm.
func (p prime) inverse(a uint64) uint64 {
	t, next := int64(0), int64(1)
	for r := uint64(p); a != 0; {
		q := r / a
		r, a = a, r-q*a
		t, next = next, t-int64(q)*next
	}
	return p.add(uint64(t+int64(p)), 0)
}

// dot returns sum + Σ value·x[of], with one division in all.
func (p prime) dot(sum uint64, row []entry, x []uint64) uint64 {
	var high uint64
	for _, e := range row {
		h, l := bits.Mul64(e.value, x[e.of])
		var carry uint64
		sum, carry = bits.Add64(sum, l, 0)
		high = p.add(high, h+carry)
	}
	_, rest := bits.Div64(high, sum, uint64(p))
	return rest
}

// An entry is a Term modulo a prime.
type entry struct {
	of    int
	value uint64
}

// An lu holds the factors of a system.
type lu struct {
	meter        *meter.Meter
	prime        prime
	order        []int     // of elimination
	inverses     []uint64  // of the pivots
	lower, upper [][]entry // by equation: the multiples of earlier ones that were added to it, and the terms that remain
}

func factor(m *meter.Meter, equations []Equation) *lu {
	held := m.Held()
	for p := firstPrime; ; p = p.next() {
		if e := newElimination(m, p, equations); e.run() {
			return &e.lu
		}
		m.Restore(held)
	}
}

// solve replaces a right-hand side by its solution.
func (f *lu) solve(x []uint64) {
	for _, i := range f.order {
		x[i] = f.prime.dot(x[i], f.lower[i], x)
		f.meter.Spend(len(f.lower[i]) + 8)
	}
	for _, i := range slices.Backward(f.order) {
		f.meter.Spend(len(f.upper[i]) + 8)
		x[i] = f.prime.mul(f.prime.dot(x[i], f.upper[i], x), f.inverses[i])
	}
}

// An elimination is an lu in the making.
type elimination struct {
	lu
	totals []uint64
	users  [][]int32 // by unknown, the equations that have had a term in it
	uses   []int     // how many of those remain
	places []int     // scratch: by unknown, its place in one equation, from 1
	queue  queue
}

func newElimination(m *meter.Meter, p prime, equations []Equation) *elimination {
	n := len(equations)
	e := &elimination{
		lu:     lu{m, p, meter.Make[int](m, n)[:0], meter.Make[uint64](m, n), meter.Make[[]entry](m, n), meter.Make[[]entry](m, n)},
		totals: meter.Make[uint64](m, n),
		users:  meter.Make[[]int32](m, n),
		uses:   meter.Make[int](m, n),
		places: meter.Make[int](m, n),
		queue:  queue{meter.Make[int](m, n)[:0], meter.Make[int](m, n), meter.Make[int64](m, n)},
	}
	var row []entry
	for i, equation := range equations {
		e.totals[i] = p.residue(equation.Total)
		row = row[:0]
		for _, term := range equation.Terms {
			row = append(row, entry{term.Of, p.residue(term.Weight)})
		}
		e.upper[i] = meter.Make[entry](m, len(row))[:0]
		e.addMultiple(i, 1, row)
	}
	for i := range equations {
		e.queue.costs[i] = e.cost(i)
		heap.Push(&e.queue, i)
		m.Spend(16)
	}
	return e
}

func (e *elimination) cost(i int) int64 { return int64(len(e.upper[i])) * int64(e.uses[i]) }

// run reports whether the prime was lucky.
func (e *elimination) run() bool {
	for e.queue.Len() > 0 {
		pivot := heap.Pop(&e.queue).(int)
		if e.totals[pivot] == 0 {
			return false
		}
		e.order = append(e.order, pivot)
		e.inverses[pivot] = e.prime.inverse(e.totals[pivot])
		for _, user := range e.users[pivot] {
			if i := int(user); e.inverses[i] == 0 { // It has yet to be a pivot.
				e.substitute(pivot, i)
				e.queue.update(i, e.cost(i))
			}
		}
		for _, term := range e.upper[pivot] {
			e.uses[term.of]--
			e.queue.update(term.of, e.cost(term.of))
		}
		meter.Free(e.meter, e.users[pivot])
		e.users[pivot] = nil
		e.meter.Spend(256)
	}
	return true
}

// substitute removes the pivot from equation i.
func (e *elimination) substitute(pivot, i int) {
	row, at := e.upper[i], 0
	for row[at].of != pivot {
		at++
	}
	multiple := e.prime.mul(row[at].value, e.inverses[pivot])
	row[at] = row[len(row)-1]
	e.upper[i] = row[:len(row)-1]
	e.lower[i] = meter.Append(e.meter, e.lower[i], entry{pivot, multiple})
	e.addMultiple(i, multiple, e.upper[pivot])
}

// addMultiple adds a multiple of some terms to equation i.
func (e *elimination) addMultiple(i int, multiple uint64, terms []entry) {
	p, row, places := e.prime, e.upper[i], e.places
	for at, term := range row {
		places[term.of] = at + 1
	}
	// Shoup's method: one division serves every product by the same number.
	scaled, _ := bits.Div64(multiple, 0, uint64(p))
	for _, term := range terms {
		quotient, _ := bits.Mul64(scaled, term.value)
		value := p.add(multiple*term.value-quotient*uint64(p), 0)
		switch at := places[term.of]; {
		case at > 0:
			row[at-1].value = p.add(row[at-1].value, value)
		case term.of == i:
			e.totals[i] = p.add(e.totals[i], uint64(p)-value)
		default:
			row = meter.Append(e.meter, row, entry{term.of, value})
			places[term.of] = len(row)
			e.users[term.of] = meter.Append(e.meter, e.users[term.of], int32(i))
			e.uses[term.of]++
		}
	}
	for _, term := range row {
		places[term.of] = 0
	}
	e.upper[i] = row
	e.meter.Spend(4*len(row) + 16)
}

// A queue is a heap of the unknowns that remain, with the cheapest first.
type queue struct {
	unknowns []int
	places   []int   // by unknown
	costs    []int64 // by unknown
}

func (q *queue) update(unknown int, cost int64) {
	q.costs[unknown] = cost
	heap.Fix(q, q.places[unknown])
}

func (q *queue) Len() int           { return len(q.unknowns) }
func (q *queue) Less(i, j int) bool { return q.costs[q.unknowns[i]] < q.costs[q.unknowns[j]] }

func (q *queue) Swap(i, j int) {
	q.unknowns[i], q.unknowns[j] = q.unknowns[j], q.unknowns[i]
	q.places[q.unknowns[i]], q.places[q.unknowns[j]] = i, j
}

func (q *queue) Push(unknown any) {
	q.places[unknown.(int)] = len(q.unknowns)
	q.unknowns = append(q.unknowns, unknown.(int))
}

func (q *queue) Pop() any {
	last := q.unknowns[len(q.unknowns)-1]
	q.unknowns = q.unknowns[:len(q.unknowns)-1]
	return last
}
