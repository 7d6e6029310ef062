// Package combin counts exactly: binomials and their kin, distributions over
// the integers, inclusion–exclusion, and the enumeration of combinations and
// permutations.
//
// Counts are [*big.Int] and probabilities [*big.Rat] in lowest terms. Results
// belong to the caller, and arguments are neither changed nor kept.
//
// # Counts
//
// [Binomial], [Multinomial], [Factorial] and [Falling] take any int. Large
// results are built from their prime factors, on all cores.
// [BinomialAtLeast] and [BinomialAtMost] give the tails of repeated trials.
//
// # Distributions
//
// A [Dist] holds whole-number counts over one total. It comes from [NewDist],
// [BinomialDist], [Hypergeometric] or [InclusionExclusion], and from the other
// packages of this module. [Percent] formats a probability.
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
// estimate of its size; work near a limit takes some seconds.
//
// A later release may change what a seeded generator draws, and the bytes of
// an SVG.
package combin
