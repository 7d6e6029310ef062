// Package linear solves the equations of a Markov chain exactly.
//
// The unknowns are split into a feedback vertex set, the pivots of every cycle, and the
// rest, which follow from those by substitution. Dixon's p-adic lifting finds the first
// kind, and a solution is returned only once it has satisfied every equation.
package linear

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin/process/internal/meter"
)

// An Equation says that Total·x[i] = b[i] + Σ Weight·x[Of], where i is its own index.
// Weights are positive, and an unknown may be in several terms, but not in its own equation.
type Equation struct {
	Total *big.Int
	Terms []Term
}

// A Term is a multiple of an unknown.
type Term struct {
	Of     int
	Weight *big.Int
}

// Solve returns the solution, as numerators over one positive denominator. The
// equations, or their transpose, must be those of a chain that is sure to end.
// Then no principal minor is zero.
func Solve(m *meter.Meter, equations []Equation, b []*big.Int) (x []*big.Int, denominator *big.Int) {
	defer m.Restore(m.Held())
	transposed := transpose(m, equations)
	s := system{meter: m, equations: equations}
	s.cuts, s.rest = feedback(m, equations, transposed)

	// Lifting takes time in the square of the length of b, which late in a long game is far
	// greater than that of the determinant. A row of the inverse is as short as the latter.
	determinantBits, longest := 0, 0
	for i, e := range equations {
		determinantBits += e.Total.BitLen()
		longest = max(longest, b[i].BitLen())
	}
	if longest/determinantBits <= len(s.cuts) {
		return s.lift(factor(m, equations), b)
	}
	return s.byInverse(transposed, b)
}

// A system is a list of equations, with an order in which to substitute.
type system struct {
	meter     *meter.Meter
	equations []Equation
	cuts      []int // Every cycle of terms passes through one of these unknowns.
	rest      []int // Each of these depends only on the cuts, and on those before it.
}

// byInverse finds each cut as the product of b and its row of the inverse matrix.
func (s system) byInverse(transposed []Equation, b []*big.Int) (x []*big.Int, denominator *big.Int) {
	mirror := system{s.meter, transposed, s.cuts, slices.Clone(s.rest)}
	slices.Reverse(mirror.rest)
	lu := factor(s.meter, transposed)
	ledger, known := NewLedger(s.meter), meter.Make[*Fraction](s.meter, len(b))
	for _, cut := range s.cuts {
		unit := slices.Repeat([]*big.Int{zero}, len(b))
		unit[cut] = one
		row, d := mirror.lift(lu, unit)
		sum := new(big.Int)
		for i := range row {
			ledger.AddProduct(sum, row[i], b[i])
		}
		known[cut] = ledger.Divide(sum.Mul(sum, ledger.Denominator()), d)
	}
	x, denominator, ok := s.complete(ledger, known, b)
	if !ok {
		panic("linear: a row of the inverse has passed its check, but is wrong")
	}
	return x, denominator
}

// complete works out the other unknowns from the cuts, and reports whether the
// equations of the cuts then hold.
func (s system) complete(ledger *Ledger, known []*Fraction, b []*big.Int) (x []*big.Int, denominator *big.Int, ok bool) {
	var sum, left big.Int
	rightSide := func(i int) *big.Int {
		ledger.AddProduct(sum.SetInt64(0), ledger.Denominator(), b[i])
		for _, term := range s.equations[i].Terms {
			ledger.AddProduct(&sum, term.Weight, ledger.Numerator(known[term.Of]))
		}
		return &sum
	}
	for _, i := range s.rest {
		known[i] = ledger.Divide(rightSide(i), s.equations[i].Total)
	}
	for _, i := range s.cuts {
		if left.Mul(s.equations[i].Total, ledger.Numerator(known[i])).Cmp(rightSide(i)) != 0 {
			return nil, nil, false
		}
	}
	x = meter.Make[*big.Int](s.meter, len(known))
	for i, value := range known {
		x[i] = new(big.Int)
		if value != nil {
			x[i] = ledger.Numerator(value)
		}
	}
	return x, ledger.Denominator(), true
}

func transpose(m *meter.Meter, equations []Equation) []Equation {
	counts, terms := meter.Make[int](m, len(equations)), 0
	for _, e := range equations {
		for _, term := range e.Terms {
			counts[term.Of]++
		}
		terms += len(e.Terms)
		m.Spend(len(e.Terms))
	}
	transposed, room := meter.Make[Equation](m, len(equations)), meter.Make[Term](m, terms)
	for i, e := range equations {
		transposed[i], room = Equation{e.Total, room[:0:counts[i]]}, room[counts[i]:]
	}
	for i, e := range equations {
		for _, term := range e.Terms {
			transposed[term.Of].Terms = append(transposed[term.Of].Terms, Term{i, term.Weight})
		}
		m.Spend(len(e.Terms))
	}
	return transposed
}

// feedback is Kahn's topological sort, which cuts the most used unknown whenever a cycle stops it.
func feedback(m *meter.Meter, equations, transposed []Equation) (cuts, rest []int) {
	waits := meter.Make[int](m, len(equations)) // for so many terms; once placed, 0 or less
	byUse := meter.Make[int](m, len(equations))
	for i, e := range equations {
		waits[i], byUse[i] = len(e.Terms), i
		if waits[i] == 0 {
			rest = meter.Append(m, rest, i)
		}
	}
	slices.SortFunc(byUse, func(i, j int) int {
		m.Spend(8)
		return cmp.Or(len(transposed[j].Terms)-len(transposed[i].Terms), i-j)
	})
	release := func(i int) {
		for _, user := range transposed[i].Terms {
			if waits[user.Of]--; waits[user.Of] == 0 {
				rest = meter.Append(m, rest, user.Of)
			}
		}
		m.Spend(len(transposed[i].Terms))
	}
	released := 0
	for _, i := range byUse {
		for ; released < len(rest); released++ {
			release(rest[released])
		}
		if waits[i] > 0 {
			waits[i] = 0
			cuts = meter.Append(m, cuts, i)
			release(i)
		}
	}
	return cuts, rest
}
