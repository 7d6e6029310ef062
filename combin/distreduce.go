package combin

import (
	"math/big"

	"github.com/reckon/reckon/internal/exact"
)

// A probability is a count over the total, in lowest terms. The GCD of math/big
// is quadratic, so for a long total it costs far more than all else. It is quick
// only if one number is short, or if the two have a short ratio. There are three
// ways to make do with such GCDs:
//
//   - The total is a power, as for repeated trials. Then a short base holds all
//     its primes, and only those can cancel.
//   - Each count has a short ratio to the one before, as for draws without
//     replacement. Then each probability is the one before, times that ratio.
//   - Otherwise some counts share one long GCD, that of the total with their
//     product. All that any of them can cancel is in it. This is a batch GCD.

const (
	shortBits   = 2048    // up to here a plain GCD takes only microseconds
	batchCounts = 32      // more gain little in BenchmarkAll
	maxBaseBits = 1 << 16 // two bases are joined by a GCD, which must stay quick
)

// primes returns a base for the total, which is the total itself if no other is known.
func (d Dist) primes() *big.Int {
	if d.base != nil {
		return d.base
	}
	return d.total()
}

// jointBase returns a base for the product of two numbers with these bases, or
// nil if either is nil or too long to be of use.
func jointBase(a, b *big.Int) *big.Int {
	if a == nil || b == nil || max(a.BitLen(), b.BitLen()) > maxBaseBits {
		return nil
	}
	return lcm(a, b)
}

func lcm(a, b *big.Int) *big.Int {
	z := new(big.Int).GCD(nil, nil, a, b)
	return z.Quo(b, z).Mul(z, a)
}

// shortBase returns the base if it is much shorter than the total, or else nil.
func (d Dist) shortBase() *big.Int {
	if d.base == nil || 2*d.base.BitLen() > d.total().BitLen() {
		return nil
	}
	return d.base
}

func (d Dist) share(count *big.Int) *big.Rat {
	return exact.SmoothRatio(count, d.total(), d.shortBase())
}

// A reducer finds the probabilities of a Dist in order, each with the help of
// those before it.
type reducer struct {
	dist    Dist
	last    *big.Rat // the probability before, while neighbours have short ratios
	divisor *big.Int // of the total: all that the counts of this batch can cancel
	end     int      // of this batch
}

// prob returns the probability of the i-th value. It is called with i = 0, 1, ….
func (r *reducer) prob(i int) *big.Rat {
	d := r.dist
	count, total := d.countAt(i), d.total()
	if total.BitLen() <= shortBits || d.shortBase() != nil {
		return d.share(count)
	}
	if i == 0 {
		r.last = d.share(count)
		return new(big.Rat).Set(r.last)
	}
	if r.last != nil {
		ratio := exact.Ratio(count, d.countAt(i-1))
		if ratio.Num().BitLen()+ratio.Denom().BitLen() <= shortBits {
			r.last = exact.Times(r.last, ratio)
			return new(big.Rat).Set(r.last)
		}
		r.last = nil // each failed try costs a long GCD
	}
	if i >= r.end {
		r.startBatch(i)
	}
	return exact.Cancel(count, total, r.divisor)
}

func (r *reducer) startBatch(from int) {
	d := r.dist
	r.end = min(from+batchCounts, len(d.values))
	rest, whole, quotient := big.NewInt(1), new(big.Int), new(big.Int)
	for i := from; i < r.end; i++ {
		quotient.QuoRem(whole.Mul(rest, d.countAt(i)), d.total(), rest)
	}
	r.divisor = rest.GCD(nil, nil, rest, d.total())
}
