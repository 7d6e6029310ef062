package cards

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/exact"
)

// A Formula is an inclusion–exclusion sum: signed products of binomials, from
// [Deal.InclusionExclusion]. The zero Formula is empty.
type Formula struct {
	_     [0]func()
	terms []Term
	total *big.Int
}

// A Term counts the hands that hold j of the groups, for all the ways to pick j
// groups that have the same number of cards between them.
type Term struct {
	_          [0]func()
	order      int      // j
	groups     int      // in all, if every j of them are in this term; else 0
	picks      *big.Int // of j groups
	deck, hand int      // what is left of each, without their cards
	value      *big.Int // unsigned
}

// Order returns j, the number of groups that the term intersects.
func (t Term) Order() int { return t.order }

// Value returns what the term adds to the count. It is negative for even orders.
func (t Term) Value() *big.Int {
	z := copyOf(t.value)
	if t.order%2 == 0 {
		z.Neg(z)
	}
	return z
}

// String writes the term without its sign, as in "C(13,2)C(46,9)".
func (t Term) String() string { return t.format(plainStyle) }

type style struct{ binomial, times, minus string }

var (
	plainStyle = style{"C(%d,%d)", "·", "−"}
	latexStyle = style{`\binom{%d}{%d}`, "", "-"}
)

func (t Term) format(s style) string {
	rest := fmt.Sprintf(s.binomial, t.deck, t.hand)
	switch {
	case t.picks == nil:
		return "0"
	case t.groups > 1:
		return fmt.Sprintf(s.binomial, t.groups, t.order) + rest
	case t.picks.BitLen() > 1:
		return t.picks.String() + s.times + rest
	}
	return rest
}

// Terms returns the terms that are not 0, by order and then from the largest
// binomial down.
func (f Formula) Terms() []Term { return slices.Clone(f.terms) }

// PartialSums returns the sum of the terms up to order 1, 2, …. These are the
// Bonferroni bounds: above and below the count by turns, until the last is exact.
func (f Formula) PartialSums() []*big.Int {
	var sums []*big.Int
	sum := new(big.Int)
	for _, t := range f.terms {
		sums = append(sums[:t.order-1], copyOf(sum.Add(sum, t.Value())))
	}
	return sums
}

// Count returns the number of hands that hold at least one of the groups.
func (f Formula) Count() *big.Int {
	sum := new(big.Int)
	for _, t := range f.terms {
		sum.Add(sum, t.Value())
	}
	return sum
}

// Total returns the number of all hands.
func (f Formula) Total() *big.Int { return copyOf(f.total) }

// Prob returns the probability of holding at least one of the groups.
func (f Formula) Prob() *big.Rat { return exact.Ratio(f.Count(), f.Total()) }

// Dist returns the distribution of exactly how many of the groups are held.
// Its limit is that of [combin.InclusionExclusion].
func (f Formula) Dist() (combin.Dist, error) {
	if f.total == nil {
		return combin.Dist{}, nil
	}
	sums := []*big.Int{f.total}
	for _, t := range f.terms {
		if t.order == len(sums) {
			sums = append(sums, new(big.Int))
		}
		sums[t.order].Add(sums[t.order], t.value)
	}
	return combin.InclusionExclusion(sums...)
}

// String writes the sum, as in "C(13,1)C(48,11) − C(13,2)C(44,7) + C(13,3)C(40,3)".
func (f Formula) String() string { return f.format(plainStyle) }

// LaTeX writes the sum for math mode, with \binom.
func (f Formula) LaTeX() string { return f.format(latexStyle) }

func (f Formula) format(s style) string {
	if len(f.terms) == 0 {
		return "0"
	}
	var b strings.Builder
	for i, t := range f.terms {
		if t.order%2 == 0 {
			b.WriteString(" " + s.minus + " ")
		} else if i > 0 {
			b.WriteString(" + ")
		}
		b.WriteString(t.format(s))
	}
	return b.String()
}
