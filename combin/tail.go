package combin

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"

	"github.com/reckon/reckon/combin/internal/product"
	"github.com/reckon/reckon/internal/exact"
)

// BinomialAtLeast returns the probability of k or more successes in n trials
// that each succeed with probability p. It does not build the distribution:
// a million tosses of a fair coin take under a second.
//
// A negative n, or a p outside [0, 1], is [ErrInvalid]. The work grows with
// the shorter tail and with the digits of p; a fair coin is within the limit
// for every k up to n = 5×10⁶.
func BinomialAtLeast(n, k int, p *big.Rat) (*big.Rat, error) {
	t, err := newTrials(n, p)
	if err != nil {
		return nil, err
	}
	t.success, t.failure = t.failure, t.success
	return t.atMost(n - max(k, 0))
}

// BinomialAtMost returns the probability of k or fewer successes in n trials
// that each succeed with probability p. See [BinomialAtLeast] for its limits.
func BinomialAtMost(n, k int, p *big.Rat) (*big.Rat, error) {
	t, err := newTrials(n, p)
	if err != nil {
		return nil, err
	}
	return t.atMost(k)
}

// trials are n independent trials. Each has so many equally likely outcomes,
// of which some are a success and the others a failure.
type trials struct {
	n                          int
	success, failure, outcomes *big.Int
}

func newTrials(n int, p *big.Rat) (trials, error) {
	if err := checkSizes("number of trials", n); err != nil {
		return trials{}, err
	}
	if err := exact.CheckProb(p); err != nil {
		return trials{}, err
	}
	return trials{n, p.Num(), new(big.Int).Sub(p.Denom(), p.Num()), new(big.Int).Set(p.Denom())}, nil
}

// totalBits is the size of the number of outcomes of all the trials.
func (t trials) totalBits() float64 { return float64(t.n) * exact.Log2(t.outcomes) }

func (t trials) atMost(k int) (*big.Rat, error) {
	switch {
	case k < 0 || k < t.n && t.failure.Sign() == 0:
		return new(big.Rat), nil
	case k >= t.n || t.success.Sign() == 0:
		return big.NewRat(1, 1), nil
	}
	// Sum whichever is shortest: the tail, its complement or, for a fair coin,
	// the middle that lies between the tail and its mirror image.
	flip := k > t.n-k-1
	if flip {
		t.success, t.failure, k = t.failure, t.success, t.n-k-1
	}
	middle := t.success.Cmp(t.failure) == 0 && k > t.n/4
	terms := k
	if middle {
		terms = t.n/2 - k
	}
	size := max(t.totalBits(), float64(terms)*(math.Log2(float64(t.n))+exact.Log2(t.outcomes)))
	if size > maxBits {
		return nil, tooManyBits(fmt.Sprintf("this tail of %d trials", t.n), size)
	}

	total := power(t.outcomes, t.n)
	var count *big.Int
	if middle {
		count = t.fairHead(k, total)
	} else {
		count = t.head(k)
	}
	if flip {
		count.Sub(total, count)
	}
	return exact.SmoothRatio(count, total, t.outcomes), nil
}

// head counts the outcomes with at most k successes, for k < n/2.
func (t trials) head(k int) *big.Int {
	// The binomials up to k add up to less than their entropy bound.
	size := exact.BinomialBits(float64(k), float64(t.n-k)) +
		float64(k)*max(exact.Log2(t.success), exact.Log2(t.failure))
	sum := series{t}.sum(0, k, power(t.failure, k), int(size)+1)
	return product.Mul(sum, power(t.failure, t.n-k))
}

// fairHead is head for a fair coin, from the terms between k and the centre.
func (t trials) fairHead(k int, total *big.Int) *big.Int {
	n, centre := uint64(t.n), t.n/2
	// The terms up to the centre make half the total, and half of a middle term.
	count := new(big.Int).Set(total)
	if n%2 == 0 {
		count.Add(count, binomial(n, n/2))
	}
	count.Rsh(count, 1)
	if k == centre {
		return count
	}
	return count.Sub(count, series{t}.sum(k+1, centre, binomial(n, uint64(k+1)), t.n))
}

// The count of outcomes with i+1 successes is the count with i, times
//
//	p/q = (n−i)·success / ((i+1)·failure).

func (t trials) ratioBits() int {
	if size := max(t.success.BitLen(), t.failure.BitLen()); size > 1 {
		return bits.Len(uint(t.n)) + size
	}
	return bits.Len(uint(t.n)) // a fair coin multiplies by one
}

func (t trials) batch(from, to int, p, q, sum *big.Int) int {
	// The sum has up to eight addends, which takes three more bits.
	terms := min((64-3)/t.ratioBits(), 8, to-from)
	if terms == 0 {
		p.SetInt64(int64(t.n-from)).Mul(p, t.success)
		q.SetInt64(int64(from+1)).Mul(q, t.failure)
		sum.Set(p)
		return from + 1
	}
	success, failure := t.success.Uint64(), t.failure.Uint64()
	wordP, wordQ, wordSum := uint64(1), uint64(1), uint64(0)
	for i := from; i < from+terms; i++ {
		nextQ := uint64(i+1) * failure
		wordP *= uint64(t.n-i) * success
		wordQ *= nextQ
		wordSum = wordSum*nextQ + wordP
	}
	p.SetUint64(wordP)
	q.SetUint64(wordQ)
	sum.SetUint64(wordSum)
	return from + terms
}

// power returns xⁿ, for x > 0.
func power(x *big.Int, n int) *big.Int {
	if exact.IsPowerOfTwo(x) {
		return new(big.Int).Lsh(big.NewInt(1), uint(n)*x.TrailingZeroBits())
	}
	if n == 0 {
		return big.NewInt(1)
	}
	z := power(x, n/2)
	z = product.Mul(z, z)
	if n%2 == 1 {
		z = product.Mul(z, x)
	}
	return z
}
