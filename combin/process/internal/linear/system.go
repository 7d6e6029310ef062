// Package linear solves the equations of a Markov chain exactly.
//
// The unknowns are split into cuts, a feedback vertex set that breaks every cycle, and
// the rest, which follow from those by substitution. Where there are several cuts, Dixon's
// p-adic lifting finds them, and its result is used only once it has satisfied every equation.
package linear

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin/process/internal/fraction"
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

// Solve returns the solution, and leaves it to the caller to charge for. The equations, or
// their transpose, must be those of a chain that is sure to end. Then no principal minor is zero.
func Solve(m *meter.Meter, c *fraction.Calculator, equations []Equation, b []*fraction.Fraction) []*fraction.Fraction {
	defer m.Restore(m.Held())
	transposed := transpose(m, equations)
	s := system{meter: m, calc: c, equations: equations}
	s.cuts, s.rest = feedback(m, equations, transposed)
	whole, unit := c.Common(b)

	// Lifting takes time in the square of the length of b, which early in a long game is far
	// greater than that of the determinant. A row of the inverse is as short as the determinant.
	determinantBits, longest := 0, 0
	for i, e := range equations {
		determinantBits += e.Total.BitLen()
		longest = max(longest, whole[i].BitLen())
	}
	var x []*fraction.Fraction
	switch {
	case len(s.cuts) <= 1:
		x = s.byReturns(whole)
	case len(s.cuts) < longest/determinantBits:
		x = s.byInverse(transposed, whole)
	default:
		x = s.lift(factor(m, equations), whole)
	}
	for i := range x {
		x[i] = c.Scale(x[i], unit)
	}
	return x
}

// A system is a list of equations, with an order in which to substitute.
type system struct {
	meter     *meter.Meter
	calc      *fraction.Calculator
	equations []Equation
	cuts      []int // Every cycle of terms passes through one of these unknowns.
	rest      []int // Each of these depends only on the cuts, and on those before it.
}

// byReturns solves a system with at most one cut, by substitution alone. The equation of
// the cut comes to Total·x = back·x + away, where back is the weight of returning to it.
func (s system) byReturns(b []*big.Int) []*fraction.Fraction {
	x := meter.Make[*fraction.Fraction](s.meter, len(b))
	for _, cut := range s.cuts {
		rightSide := func(guess *fraction.Fraction, b []*big.Int) *fraction.Fraction {
			defer s.meter.Restore(s.meter.Held())
			x[cut] = guess
			s.substitute(x, b)
			return s.rightSide(new(fraction.Fraction), cut, x, b)
		}
		back, away := s.calc.Rat(s.meter, rightSide(fraction.One, zeros(len(b)))), rightSide(nil, b)
		// Both sides are multiplied by the denominator of back.
		var left big.Int
		var right fraction.Fraction
		left.Mul(s.equations[cut].Total, back.Denom())
		s.calc.AddProduct(&right, back.Denom(), away)
		x[cut] = s.calc.Divide(&right, left.Sub(&left, back.Num()))
	}
	s.substitute(x, b)
	return x
}

// byInverse finds each cut as the product of b and its row of the inverse matrix.
func (s system) byInverse(transposed []Equation, b []*big.Int) []*fraction.Fraction {
	mirror := system{s.meter, s.calc, transposed, s.cuts, slices.Clone(s.rest)}
	slices.Reverse(mirror.rest)
	lu := factor(s.meter, transposed)
	x := meter.Make[*fraction.Fraction](s.meter, len(b))
	for _, cut := range s.cuts {
		column := zeros(len(b))
		column[cut] = one
		x[cut] = new(fraction.Fraction)
		for i, entry := range mirror.lift(lu, column) {
			s.calc.AddProduct(x[cut], b[i], entry)
		}
		s.meter.Hold(x[cut].Bytes())
	}
	s.substitute(x, b)
	return x
}

var one = big.NewInt(1)

func zeros(n int) []*big.Int { return slices.Repeat([]*big.Int{new(big.Int)}, n) }

// substitute works out the other unknowns from the cuts.
func (s system) substitute(x []*fraction.Fraction, b []*big.Int) {
	var sum fraction.Fraction
	for _, i := range s.rest {
		x[i] = s.calc.Divide(s.rightSide(&sum, i, x, b), s.equations[i].Total)
		s.meter.Hold(x[i].Bytes())
	}
}

// satisfies reports whether the equations of the cuts hold. Substitution has seen to the others.
func (s system) satisfies(x []*fraction.Fraction, b []*big.Int) bool {
	var left, right fraction.Fraction
	for _, i := range s.cuts {
		s.calc.AddProduct(left.Reset(), s.equations[i].Total, x[i])
		if s.calc.Cmp(&left, s.rightSide(&right, i, x, b)) != 0 {
			return false
		}
	}
	return true
}

// rightSide sets a sum to that of equation i, and returns it.
func (s system) rightSide(sum *fraction.Fraction, i int, x []*fraction.Fraction, b []*big.Int) *fraction.Fraction {
	sum.Reset()
	for _, term := range s.equations[i].Terms {
		s.calc.AddProduct(sum, term.Weight, x[term.Of])
	}
	s.calc.AddProduct(sum, b[i], fraction.One)
	return sum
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

// feedback is Kahn's topological sort, which cuts the busiest unknown whenever a cycle stops it.
func feedback(m *meter.Meter, equations, transposed []Equation) (cuts, rest []int) {
	waits := meter.Make[int](m, len(equations)) // for so many terms; once placed, 0 or less
	busiest := meter.Make[int](m, len(equations))
	for i, e := range equations {
		waits[i], busiest[i] = len(e.Terms), i
		if waits[i] == 0 {
			rest = meter.Append(m, rest, i)
		}
	}
	traffic := func(i int) int64 { return int64(len(equations[i].Terms)) * int64(len(transposed[i].Terms)) }
	slices.SortFunc(busiest, func(i, j int) int {
		m.Spend(8)
		return cmp.Or(cmp.Compare(traffic(j), traffic(i)), i-j)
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
	for _, i := range busiest {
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
