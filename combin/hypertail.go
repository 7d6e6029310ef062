package combin

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"

	"github.com/reckon/reckon/internal/exact"
)

// maxDrawBits limits the number of ways to draw. It is below maxBits because
// reducing a tail takes several long divisions.
const maxDrawBits = 1 << 23

// HypergeometricAtLeast returns the probability of k or more marked things
// among so many draws, without replacement, from a population. It does not
// build the distribution, and its cost does not follow the population: 20,000
// draws from a million take milliseconds.
//
// A negative size, or more marked or drawn than the population, is
// [ErrInvalid]. Every tail is within the limit if the population is at most
// 3×10⁶, or if at most 150,000 are drawn or at most 150,000 marked. Past that
// it may be [ErrTooLarge].
func HypergeometricAtLeast(population, marked, draws, k int) (*big.Rat, error) {
	if err := checkDraw(population, marked, draws); err != nil {
		return nil, err
	}
	return draw{population, population - marked, draws}.atMost(draws - max(k, 0))
}

// HypergeometricAtMost returns the probability of k or fewer marked things
// among so many draws, without replacement, from a population. See
// [HypergeometricAtLeast] for its errors and limits.
func HypergeometricAtMost(population, marked, draws, k int) (*big.Rat, error) {
	if err := checkDraw(population, marked, draws); err != nil {
		return nil, err
	}
	return draw{population, marked, draws}.atMost(k)
}

func checkDraw(population, marked, draws int) error {
	if err := checkSizes("size", population, marked, draws); err != nil {
		return err
	}
	if marked > population {
		return fmt.Errorf("%w: %d marked in a population of %d", ErrInvalid, marked, population)
	}
	if draws > population {
		return fmt.Errorf("%w: cannot draw %d of %d", ErrInvalid, draws, population)
	}
	return nil
}

// A draw takes some things from a population, of which some are marked and the
// others plain.
type draw struct{ population, marked, draws int }

func (d draw) plain() int { return d.population - d.marked }

func (d draw) atMost(k int) (*big.Rat, error) {
	switch {
	case k < max(d.draws-d.plain(), 0):
		return new(big.Rat), nil
	case k >= min(d.marked, d.draws):
		return big.NewRat(1, 1), nil
	}
	// Ask the same question with the fewest draws, which has the shortest total.
	// At most k marked things are drawn just if at most k+plain−draws plain ones
	// are left, and the marked can trade places with the drawn. After that, any
	// number of the draws, from none to all, can be marked.
	if min(d.plain(), d.population-d.draws) < min(d.marked, d.draws) {
		k += d.plain() - d.draws
		d.marked, d.draws = d.plain(), d.population-d.draws
	}
	if d.marked < d.draws {
		d.marked, d.draws = d.draws, d.marked
	}
	// Sum the tail or its complement, whichever is shorter.
	flip := k > d.draws-k-1
	if flip {
		d.marked, k = d.plain(), d.draws-k-1
	}
	if err := d.checkHead(k); err != nil {
		return nil, err
	}

	factors := binomialFactors(uint64(d.population), uint64(d.draws))
	total := factors.Tree()
	count := series{d}.sum(0, k, binomial(uint64(d.plain()), uint64(d.draws)), total.Int.BitLen())
	if flip {
		count.Sub(total.Int, count)
	}
	return exact.Cancel(count, total.Int, total.Shared(count)), nil
}

// checkHead refuses to sum the terms up to k, if that would take too long.
func (d draw) checkHead(k int) error {
	if size := exact.BinomialBits(float64(d.draws), float64(d.population-d.draws)); size > maxDrawBits {
		return fmt.Errorf("%w: this tail is over C(%d, %d), of about %.3g bits, and the limit is %d",
			ErrTooLarge, d.population, d.draws, size, maxDrawBits)
	}
	if size := float64(k) * (math.Log2(float64(d.population)) + math.Log2(float64(d.draws))); size > maxBits {
		return tooManyBits(fmt.Sprintf("this tail of %d terms", k+1), size)
	}
	return nil
}

// The count of draws with i+1 marked things is the count with i, times
//
//	p/q = (marked−i)(draws−i) / ((i+1)(plain−draws+i+1)).

func (d draw) ratioBits() int { return bits.Len(uint(d.population)) + bits.Len(uint(d.draws)) }

func (d draw) batch(from, to int, p, q, sum *big.Int) int {
	if d.ratioBits() > 64 {
		p.SetInt64(int64(d.marked-from)).Mul(p, sum.SetInt64(int64(d.draws-from)))
		q.SetInt64(int64(d.plain()-d.draws+from+1)).Mul(q, sum.SetInt64(int64(from+1)))
		sum.Set(p)
		return from + 1
	}
	wordP, wordQ, wordSum := uint64(1), uint64(1), uint64(0)
	for ; from < to; from++ {
		ratioQ := uint64(from+1) * uint64(d.plain()-d.draws+from+1)
		overP, nextP := bits.Mul64(wordP, uint64(d.marked-from)*uint64(d.draws-from))
		overQ, nextQ := bits.Mul64(wordQ, ratioQ)
		overSum, nextSum := bits.Mul64(wordSum, ratioQ)
		nextSum, carry := bits.Add64(nextSum, nextP, 0)
		if overP|overQ|overSum|carry != 0 {
			break
		}
		wordP, wordQ, wordSum = nextP, nextQ, nextSum
	}
	p.SetUint64(wordP)
	q.SetUint64(wordQ)
	sum.SetUint64(wordSum)
	return from
}
