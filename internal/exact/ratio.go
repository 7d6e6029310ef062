// Package exact holds the big-number helpers that math/big lacks, or has only
// in a slow form.
package exact

import (
	"fmt"
	"math"
	"math/big"

	"github.com/reckon/reckon/internal/fault"
)

// Ratio returns num/den in lowest terms, or 0 where den is 0.
// Neither may be negative.
func Ratio(num, den *big.Int) *big.Rat { return SmoothRatio(num, den, nil) }

// SmoothRatio is Ratio for a den whose primes all divide base. The GCD of
// math/big is quadratic; with a base it runs on small numbers only.
// A nil base says nothing about den.
func SmoothRatio(num, den, base *big.Int) *big.Rat {
	z := new(big.Rat)
	if num.Sign() == 0 || den.Sign() == 0 {
		return z
	}
	z.SetInt64(1) // on a zero Rat, a write to Denom is lost
	twos := min(num.TrailingZeroBits(), den.TrailingZeroBits())
	n, d := z.Num().Rsh(num, twos), z.Denom().Rsh(den, twos)
	if IsPowerOfTwo(d) {
		return z
	}
	var g big.Int
	if base == nil {
		g.GCD(nil, nil, n, d)
		n.Quo(n, &g)
		d.Quo(d, &g)
		return z
	}
	// Each prime that n and d still share divides g, and squaring g strips a
	// high power of it in a few rounds.
	for g.Set(base); ; g.Mul(&g, &g) {
		g.GCD(nil, nil, n, &g)
		g.GCD(nil, nil, d, &g)
		if g.BitLen() == 1 {
			return z
		}
		n.Quo(n, &g)
		d.Quo(d, &g)
	}
}

// Cancel returns num/den in lowest terms, given a divisor of den that their GCD
// divides. It is quick if that divisor is short, or not much longer than the GCD.
// Both must be positive.
func Cancel(num, den, divisor *big.Int) *big.Rat {
	g := new(big.Int).GCD(nil, nil, num, divisor)
	z := big.NewRat(1, 1)
	z.Num().Quo(num, g)
	z.Denom().Quo(den, g)
	return z
}

// Times returns x·y, for positive x and y. Unlike Rat.Mul it cancels before it
// multiplies, so it is quick if either is short.
func Times(x, y *big.Rat) *big.Rat {
	z, rest := Cancel(x.Num(), y.Denom(), y.Denom()), Cancel(y.Num(), x.Denom(), x.Denom())
	z.Num().Mul(z.Num(), rest.Num())
	z.Denom().Mul(z.Denom(), rest.Denom())
	return z
}

// IsPowerOfTwo reports whether x, which must be positive, is 1, 2, 4, ….
func IsPowerOfTwo(x *big.Int) bool { return x.TrailingZeroBits() == uint(x.BitLen()-1) }

// CheckProb returns an error unless p is a probability.
func CheckProb(p *big.Rat) error {
	switch {
	case p == nil:
		return fmt.Errorf("%w: nil probability", fault.ErrInvalid)
	case p.Sign() < 0 || p.Num().Cmp(p.Denom()) > 0:
		return fmt.Errorf("%w: probability %s is not between 0 and 1", fault.ErrInvalid, BriefRat(p))
	}
	return nil
}

// Share returns about num/den, for drawing.
func Share(num, den *big.Int) float64 { return math.Exp2(Log2(num) - Log2(den)) }
