// Package combin counts exactly: binomials and their kin, distributions over
// the integers, inclusion–exclusion, and the enumeration of combinations and
// permutations.
//
// Counts are [*big.Int] and probabilities [*big.Rat] in lowest terms. Results
// belong to the caller, and arguments are neither changed nor kept.
//
// # Counts
//
// [Binomial], [Multinomial], [Factorial] and [Falling] take any size. Large
// results are built from their prime factors, on all cores.
//
// # Tails
//
// [BinomialAtLeast] and [BinomialAtMost] give the tails of repeated trials, and
// [HypergeometricAtLeast] and [HypergeometricAtMost] those of draws without
// replacement. They build no distribution, so they reach sizes in the millions.
//
// # Distributions
//
// A [Dist] holds whole-number counts over one total. It comes from [Uniform], [NewDist],
// [BinomialDist], [Hypergeometric] or [InclusionExclusion], and from the other
// packages of this module. These make new distributions from old:
//
//   - [Dist.Map] changes each value, and [Dist.Given] keeps some of them.
//   - [Dist.Add] adds two independent values, and [Dist.Combine] applies any
//     function to them.
//   - [Dist.Sum] adds many values of one distribution, such as a thousand dice.
//   - [Mixture] chooses among distributions, by weight.
//
// A Dist prints as a table, and [Dist.SVG] draws it. [Percent] formats a
// probability.
//
// # Enumeration
//
// A [Family] can be counted, listed, ranked, sliced and sampled. See
// [Combinations], [Permutations], [Multisets], [Submultisets], [Arrangements]
// and [Product].
//
// # Limits
//
// No number in a result may pass 2²⁵ bits, about ten million digits, and no
// Dist 256 MiB. Larger work is refused at once with [ErrTooLarge], from an
// estimate of its size; work near a limit takes some seconds. Only
// [Dist.Combine] and [Mixture] may have to start the work to learn its size.
//
// A later release may change what a seeded generator draws, and the bytes of
// an SVG.
package combin
