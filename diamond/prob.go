package diamond

import (
	"fmt"
	"math"
	"math/big"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/exact"
)

// Prob returns the probability that one of n diamonds rests with its centre at
// (x, y). It is 0 where none can. A negative n is [ErrInvalid].
//
// Every cell is within the limit up to n = 3×10¹², where the answer may have a
// million digits and take seconds. Past that, a cell that is still in doubt may
// be [ErrTooLarge]; use [ProbFloat64].
func Prob(n, x, y int) (*big.Rat, error) {
	if err := checkCount(n); err != nil {
		return nil, err
	}
	return cellAt(x, y).chance(int64(n)).exact()
}

// ProbFloat64 is [Prob] for any n ≥ 0, in milliseconds at most. Its relative
// error is under 10⁻⁹ for probabilities down to 10⁻³⁰⁰.
func ProbFloat64(n, x, y int) (float64, error) {
	if err := checkCount(n); err != nil {
		return 0, err
	}
	return cellAt(x, y).chance(int64(n)).float(), nil
}

func checkCount(n int) error {
	if n < 0 {
		return fmt.Errorf("%w: negative number of diamonds %d", ErrInvalid, n)
	}
	return nil
}

// maxLayer is the last layer that an int64 of diamonds reaches.
const maxLayer = 1 << 31

// triangle returns the number of diamonds in so many full layers.
func triangle(layers int64) int64 { return layers * (2*layers - 1) }

// A cell is a place, described by the piles that cover it.
type cell struct {
	inner    int64 // the diamonds inside its layer
	possible int64 // the fewest more that can cover it
	certain  int64 // the fewest more that must
}

// nowhere is a place that no number of diamonds covers.
var nowhere = cell{math.MaxInt64, 1, 1}

func cellAt(x, y int) cell {
	distance := exact.Abs(x) + uint64(y)
	if y < 0 || distance%2 != 0 || distance/2 > maxLayer {
		return nowhere
	}
	layer, height := int64(distance/2), int64(y)+1
	if x == 0 {
		return cell{triangle(layer), 4*layer + 1, 4*layer + 1}
	}
	return cell{triangle(layer), height, 2*layer + height}
}

func (c cell) chance(n int64) chance {
	switch loose := n - c.inner; {
	case loose < c.possible:
		return chance{tosses: 0, heads: 1}
	case loose >= c.certain:
		return chance{tosses: 0, heads: 0}
	default:
		return chance{tosses: loose, heads: c.possible}
	}
}

// A chance is that of at least so many heads in so many tosses of a fair coin.
type chance struct{ tosses, heads int64 }

// complement returns the chance of fewer heads, which is one of more tails.
func (c chance) complement() chance { return chance{c.tosses, c.tosses - c.heads + 1} }

func (c chance) exact() (*big.Rat, error) {
	p, err := combin.BinomialAtLeast(int(c.tosses), int(c.heads), big.NewRat(1, 2))
	if err != nil {
		return nil, fmt.Errorf("the exact chance of a cell in a layer of %d loose diamonds: %w", c.tosses, err)
	}
	return p, nil
}
