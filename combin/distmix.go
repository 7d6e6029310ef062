package combin

import (
	"fmt"
	"math/big"

	"github.com/reckon/reckon/internal/exact"
)

// Mixture returns the distribution of a value from one of dists, which is chosen
// with a chance in proportion to its weight. The weights need not add up to 1:
// 1/4 and 3/4 give what 1 and 3 do. The total is the least in which each outcome
// of each distribution has a whole share.
//
// Lists of different lengths, a nil or negative weight, no positive weight, or
// a positive weight on an empty Dist, is [ErrInvalid]. A result past the size of
// a Dist is [ErrTooLarge], and so are totals of millions of bits.
func Mixture(dists []Dist, weights []*big.Rat) (Dist, error) {
	parts, err := mixtureParts(dists, weights)
	if err != nil {
		return Dist{}, err
	}
	base, err := weighOutcomes(parts)
	if err != nil {
		return Dist{}, err
	}
	total := new(big.Int)
	for _, p := range parts {
		total.Add(total, new(big.Int).Mul(p.each, p.dist.total()))
	}
	if err := checkMixture(parts, float64(total.BitLen())); err != nil {
		return Dist{}, err
	}
	counts, weighted := histogram{}, new(big.Int)
	for _, p := range parts {
		for k, count := range p.dist.counts() {
			counts.add(k, weighted.Mul(count, p.each))
		}
	}
	return counts.dist(base), nil
}

// A part is a distribution with a positive weight in a mixture.
type part struct {
	dist   Dist
	weight *big.Rat
	each   *big.Int // the outcomes of the mixture that each of its outcomes becomes
}

func mixtureParts(dists []Dist, weights []*big.Rat) ([]part, error) {
	if len(dists) != len(weights) {
		return nil, fmt.Errorf("%w: a mixture of %d distributions with %d weights", ErrInvalid, len(dists), len(weights))
	}
	var parts []part
	for i, weight := range weights {
		switch {
		case weight == nil:
			return nil, fmt.Errorf("%w: nil weight at index %d", ErrInvalid, i)
		case weight.Sign() < 0:
			return nil, fmt.Errorf("%w: negative weight %s at index %d", ErrInvalid, exact.BriefRat(weight), i)
		case weight.Sign() == 0:
		case len(dists[i].values) == 0:
			return nil, fmt.Errorf("%w: the distribution at index %d is empty, but its weight is %s", ErrInvalid, i, exact.BriefRat(weight))
		default:
			parts = append(parts, part{dist: dists[i], weight: weight})
		}
	}
	if len(parts) == 0 {
		return nil, fmt.Errorf("%w: a mixture needs a positive weight", ErrInvalid)
	}
	return parts, nil
}

// weighOutcomes sets the field each of the parts, and returns a base for the
// total of the mixture.
//
// One outcome of a part has the share weight/total. Multiplying all the shares
// by lcm(denominators)/gcd(numerators) gives the least whole numbers that are
// in the same proportion.
func weighOutcomes(parts []part) (base *big.Int, err error) {
	shares := make([]*big.Rat, len(parts))
	common, unit, work := big.NewInt(1), new(big.Int), 0.0
	for i, p := range parts {
		// The common denominator is known only by finding it, so the work is counted as it goes.
		weight := float64(p.weight.Num().BitLen() + p.weight.Denom().BitLen())
		size := weight + p.dist.totalBits()
		work += gcdWork(size, weight+float64(common.BitLen()))
		if work > maxWork {
			return nil, tooMuchWork(fmt.Sprintf("the common total of a mixture, as far as %d of its distributions,", i+1), work)
		}
		shares[i] = exact.Times(p.weight, exact.Ratio(big.NewInt(1), p.dist.total()))
		common = lcm(common, shares[i].Denom())
		unit.GCD(nil, nil, unit, shares[i].Num())
		if err := checkDistSize(float64(len(parts)), float64(common.BitLen())); err != nil {
			return nil, fmt.Errorf("the choice among the parts of a mixture: %w", err)
		}
	}

	// The total is common/unit times the sum of the weights. Its primes are those
	// of the parts' totals, and of that sum as a whole number over denominator.
	denominator, sum := big.NewInt(1), new(big.Int)
	for _, p := range parts {
		denominator = lcm(denominator, p.weight.Denom())
	}
	base = big.NewInt(1)
	for i, p := range parts {
		parts[i].each = wholeMultiple(shares[i], common)
		parts[i].each.Quo(parts[i].each, unit)
		sum.Add(sum, wholeMultiple(p.weight, denominator))
		base = jointBase(base, p.dist.primes())
	}
	return jointBase(base, sum), nil
}

// gcdWork estimates the work of a GCD of numbers of these sizes, and of dividing by it.
func gcdWork(a, b float64) float64 { return 4 * productWork(a, b) }

// wholeMultiple returns n·x, for an n that the denominator of x divides.
func wholeMultiple(x *big.Rat, n *big.Int) *big.Int {
	z := new(big.Int).Quo(n, x.Denom())
	return z.Mul(z, x.Num())
}

// checkMixture refuses to mix the parts over a total of size bits, if that
// would take too long or the result would be too large.
func checkMixture(parts []part, size float64) error {
	work := 0.0
	for _, p := range parts {
		work += float64(len(p.dist.values)) * (productWork(p.dist.totalBits(), float64(p.each.BitLen())) + size/64)
	}
	if work > maxWork {
		return tooMuchWork(fmt.Sprintf("a mixture of %d distributions over a total of %.0f bits", len(parts), size), work)
	}
	values := map[int]bool{}
	for _, p := range parts {
		for _, k := range p.dist.values {
			values[k] = true
		}
		if err := checkDistSize(float64(len(values)), size); err != nil {
			return err
		}
	}
	return nil
}
