package combin

import (
	"fmt"
	"math"
	"math/big"

	"github.com/reckon/reckon/internal/exact"
)

// This is J. C. P. Miller's recurrence for a power of a polynomial.
//
// Write a distribution as a polynomial P, in which the coefficient of xʲ is the
// count of the value that lies j above the least. The sum of n copies is then
// Q = Pⁿ. Its derivative is Q′ = nP′Q/P, so
//
//	A·xQ′ = B·Q,  where A = P and B = n·xP′.
//
// The coefficients of xᵏ on the two sides give each count of Q from earlier ones:
//
//	k·a₀·qₖ = Σ (bⱼ − (k−j)·aⱼ)·qₖ₋ⱼ, over j > 0.
//
// So a count takes one short product for each value of P, however large n is.
// The equation still holds if A and B are both multiplied by (1−x)², which
// cancels runs of equal counts: a fair die of any size leaves three products.

// Sum returns the distribution of the sum of n independent values of d, such as
// the roll of n dice. Its total is d's to the power n. The sum of none is 0.
//
// A negative n, an empty Dist, or a sum that overflows int, is [ErrInvalid]. A thousand
// six-sided dice take milliseconds, and past about 12,000 the result is
// [ErrTooLarge]. So are some 10⁸ pairs of a value of d and a value of the
// result, or fewer with long counts, unless d has runs of equal counts.
func (d Dist) Sum(n int) (Dist, error) {
	if err := checkSizes("number of values to add", n); err != nil {
		return Dist{}, err
	}
	if len(d.values) == 0 {
		return Dist{}, errEmptyDist
	}
	if n == 0 {
		return Dist{values: []int{0}, upTo: []*big.Int{big.NewInt(1)}}, nil
	}
	if n == 1 {
		return d, nil
	}
	for _, k := range []int{d.least(), d.greatest()} {
		if k > math.MaxInt/n || k < math.MinInt/n {
			return Dist{}, fmt.Errorf("%w: the sum of %d copies of %d overflows int", ErrInvalid, n, k)
		}
	}
	size, values := float64(n)*exact.Log2(d.total()), d.sumValues(n)
	if err := checkDistSize(values, size); err != nil {
		return Dist{}, err
	}

	// The recurrence also tries each sum of one copy more. Where few copies have
	// scattered values, those are most of its work, and plain adding is quicker.
	each := productWork(size, d.totalBits()+64)
	adding := float64(n-1) * d.sumValues(n-1) * float64(len(d.values)) * each
	terms := d.sumTerms()
	solving := (values*each + d.sumValues(n+1)*4) * float64(len(terms))
	if work := min(adding, solving); work > maxWork {
		return Dist{}, tooMuchWork(fmt.Sprintf("the sum of %d copies of a distribution of %d values", n, len(d.values)), work)
	}
	if adding < solving {
		return d.sumByAdding(n)
	}
	return d.sumByRecurrence(n, terms), nil
}

// sumValues bounds the number of different sums of n values.
func (d Dist) sumValues(n int) float64 {
	// Take in the values one by one. The sums lie on a grid within their range,
	// are no more than the multisets, and use the new value 0…n times.
	copies, bound, multisets, stride := float64(n), 1.0, 1.0, uint(0)
	for i, k := range d.values[1:] {
		offset := uint(k - d.least())
		stride = gcd(stride, offset)
		multisets *= (copies + float64(i+1)) / float64(i+1)
		bound = min(copies*float64(offset/stride)+1, multisets, bound*(copies+1))
	}
	return bound
}

func (d Dist) sumByAdding(n int) (sum Dist, err error) {
	sum = d
	for i := 1; i < n && err == nil; i++ {
		sum, err = sum.Combine(d, func(a, b int) int { return a + b })
	}
	return sum, err
}

// A term holds the coefficients of xʲ in A, and in B/n. Its j counts strides.
type term struct {
	j    uint
	a, b *big.Int
}

// sumTerms returns the terms of the recurrence, from j = 0 up, in the shorter
// of its two forms.
func (d Dist) sumTerms() []term {
	stride, terms := strideOf(d.values), make([]term, len(d.values))
	for i, k := range d.values {
		j, count := uint(k-d.least())/stride, d.countAt(i)
		b := new(big.Int).SetUint64(uint64(j))
		terms[i] = term{j, count, b.Mul(b, count)}
	}
	if shorter := differences(differences(terms)); len(shorter) < len(terms) {
		return shorter
	}
	return terms
}

// differences multiplies A and B by 1−x.
func differences(terms []term) []term {
	var z []term
	for _, t := range terms {
		a, b := t.a, t.b
		if last := len(z) - 1; last >= 0 && z[last].j == t.j {
			a, b = z[last].a.Add(z[last].a, a), z[last].b.Add(z[last].b, b)
			z = z[:last]
		}
		if a.Sign() != 0 || b.Sign() != 0 {
			z = append(z, term{t.j, a, b})
		}
		z = append(z, term{t.j + 1, new(big.Int).Neg(t.a), new(big.Int).Neg(t.b)})
	}
	return z
}

// sumByRecurrence visits only the k that some term reaches from a known count,
// so wide gaps between values cost nothing.
func (d Dist) sumByRecurrence(n int, terms []term) Dist {
	stride, first, rest := strideOf(d.values), terms[0].a, terms[1:]
	last := uint(n) * (uint(d.greatest()-d.least()) / stride)
	// Q so far is a list of powers of x, with their counts. For each term, unused
	// is the index of the first of them that the term has not yet multiplied.
	powers, counts, unused := []uint{0}, []*big.Int{power(first, n)}, make([]int, len(rest))
	var sum, factor, scratch, word big.Int
	for k := uint(0); k < last; {
		k = last
		for i, t := range rest {
			if at := unused[i]; at < len(powers) && t.j < k && powers[at] < k-t.j {
				k = powers[at] + t.j
			}
		}
		sum.SetInt64(0)
		for i, t := range rest {
			if at := unused[i]; at < len(powers) && k-powers[at] == t.j {
				factor.Mul(t.b, word.SetInt64(int64(n)))
				factor.Sub(&factor, scratch.Mul(t.a, word.SetUint64(uint64(powers[at]))))
				sum.Add(&sum, scratch.Mul(&factor, counts[at]))
				unused[i]++
			}
		}
		if sum.Sign() != 0 {
			factor.Mul(first, word.SetUint64(uint64(k)))
			powers, counts = append(powers, k), append(counts, new(big.Int).Quo(&sum, &factor))
		}
	}

	z := Dist{base: d.primes()}
	for i, k := range powers {
		z.push(n*d.least()+int(k*stride), counts[i])
		counts[i] = nil // to hold each count only once
	}
	return z
}
