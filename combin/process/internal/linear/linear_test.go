package linear

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin/process/internal/fraction"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// requireSolved puts the solution back into the equations, in big.Rat.
func requireSolved(t require.TestingT, equations []Equation, b []*big.Rat) {
	m := meter.Unlimited()
	calc := fraction.NewCalculator(m)
	var known []*fraction.Fraction
	for _, r := range b {
		known = append(known, calc.Divide(fraction.Whole(r.Num()), r.Denom()))
	}
	x := Solve(m, calc, equations, known)
	multiple := func(n *big.Int, i int) *big.Rat { return new(big.Rat).Mul(new(big.Rat).SetInt(n), calc.Rat(m, x[i])) }
	for i, e := range equations {
		sum := new(big.Rat).Set(b[i])
		for _, term := range e.Terms {
			sum.Add(sum, multiple(term.Weight, term.Of))
		}
		require.Equal(t, sum.String(), multiple(e.Total, i).String())
	}
}

// Long right-hand sides and sparse equations bring each of the three methods into play.
func TestSolutionsSatisfyTheirEquations(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 12).Draw(t, "unknowns")
		number := func(bytes int) *big.Int {
			x := new(big.Int).SetBytes(rapid.SliceOfN(rapid.Byte(), bytes, bytes).Draw(t, "number"))
			return x.Add(x, one)
		}
		weightBytes, bBytes := rapid.SampledFrom([]int{1, 0, 9}).Draw(t, "weights"), rapid.SampledFrom([]int{1, 100}).Draw(t, "b")
		equations, b := make([]Equation, n), make([]*big.Rat, n)
		for i := range equations {
			e := Equation{Total: number(weightBytes)}
			for _, step := range rapid.SliceOfN(rapid.IntRange(1, n-1), 0, 5).Draw(t, "terms") {
				weight := number(weightBytes)
				e.Terms = append(e.Terms, Term{(i + step) % n, weight})
				e.Total.Add(e.Total, weight)
			}
			equations[i], b[i] = e, new(big.Rat).SetFrac(new(big.Int).Sub(number(bBytes), number(bBytes)), number(1))
		}
		requireSolved(t, equations, b)
	})
}

// triangle returns three equations with one total, each with a term in both the others.
func triangle(total *big.Int) []Equation {
	equations := make([]Equation, 3)
	for i := range equations {
		equations[i] = Equation{total, []Term{{(i + 1) % 3, one}, {(i + 2) % 3, one}}}
	}
	return equations
}

func TestUnluckyPrimes(t *testing.T) {
	require.True(t, firstPrime.big().ProbablyPrime(0))
	both := new(big.Int).Mul(firstPrime.big(), firstPrime.next().big())
	// The minors of a triangle are t, t² − 1 and (t − 2)(t + 1)², so these make each pivot zero in turn.
	for extra := range int64(3) {
		equations := triangle(new(big.Int).Add(both, big.NewInt(extra)))
		require.Equal(t, firstPrime.next().next(), factor(meter.Unlimited(), equations).prime)
		requireSolved(t, equations, []*big.Rat{big.NewRat(1, 1), big.NewRat(-2, 1), big.NewRat(5, 1)})
	}
}

// The first digits of this solution are those of 1, 1 and 1, and only the exact check rejects that.
func TestAShortWrongGuessIsRejected(t *testing.T) {
	far := new(big.Int).Exp(firstPrime.big(), big.NewInt(3), nil)
	total := new(big.Int).Lsh(one, 100)
	near := new(big.Rat).SetInt(new(big.Int).Sub(total, big.NewInt(2)))
	requireSolved(t, triangle(total), []*big.Rat{near, near, new(big.Rat).Add(near, new(big.Rat).SetInt(far))})
}
