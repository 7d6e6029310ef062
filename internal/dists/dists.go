// Package dists lets this module's packages build a combin.Dist value by value.
// Unlike combin.NewDist, that needs no map, and can stop when a context ends.
package dists

import (
	"iter"
	"math/big"
)

// A Dist is a combin.Dist, which this package cannot name without a cycle.
type Dist interface{ Total() *big.Int }

// Collect returns the Dist with these counts. The values must ascend, and one that
// repeats has its counts added. It is set by package combin.
var Collect func(counts iter.Seq2[int, *big.Int]) (Dist, error)
