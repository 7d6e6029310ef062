package diamond

import (
	"fmt"
	"math"
	"math/big"

	"github.com/reckon/reckon/internal/exact"
)

// Fewest returns the least n for which Prob(n, x, y) is p or more.
//
// A p outside [0, 1] is [ErrInvalid], and so is a positive p where no diamond
// can rest. The answer is exact. It is [ErrTooLarge] if it overflows int, or
// if it hangs on a near tie past the limit of [Prob].
func Fewest(x, y int, p *big.Rat) (int, error) {
	if err := exact.CheckProb(p); err != nil || p.Sign() == 0 {
		return 0, err
	}
	if y < 0 || (x^y)&1 != 0 {
		return 0, fmt.Errorf("%w: no diamond can rest at (%d, %d)", ErrInvalid, x, y)
	}
	// The chance rises with each loose diamond, so their number is found by bisection.
	c := cellAt(x, y)
	short, enough := c.possible-1, c.certain
	for enough-short > 1 && !p.IsInt() {
		loose := short + (enough-short)/2
		ok, err := chance{loose, c.possible}.reaches(p)
		switch {
		case err != nil:
			return 0, err
		case ok:
			enough = loose
		default:
			short = loose
		}
	}
	if enough > math.MaxInt-c.inner {
		return 0, fmt.Errorf("%w: covering (%d, %d) takes more diamonds than an int holds", ErrTooLarge, x, y)
	}
	return int(c.inner + enough), nil
}

// reaches reports whether c ≥ p, for 0 < p < 1. Logarithms of whichever side
// is smaller settle all but near ties.
func (c chance) reaches(p *big.Rat) (bool, error) {
	small, side, sign := p.Num(), c, 1.0
	if rest := new(big.Int).Sub(p.Denom(), p.Num()); rest.Cmp(small) < 0 {
		small, side, sign = rest, c.complement(), -1
	}
	size := exact.Log2(p.Denom())
	if gap := side.log() - (exact.Log2(small)-size)*math.Ln2; math.Abs(gap) > 1e-9+1e-11*size {
		return sign*gap > 0, nil
	}
	if 2*c.heads == c.tosses+1 { // the one tie that is common at any size
		return big.NewRat(1, 2).Cmp(p) >= 0, nil
	}
	q, err := c.exact()
	return err == nil && q.Cmp(p) >= 0, err
}
