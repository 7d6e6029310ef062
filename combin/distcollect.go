package combin

import (
	"iter"
	"math/big"

	"github.com/reckon/reckon/internal/dists"
)

func init() { dists.Collect = collect }

func collect(counts iter.Seq2[int, *big.Int]) (dists.Dist, error) {
	var d Dist
	size := 0
	for k, count := range counts {
		size = max(size, count.BitLen())
		if n := len(d.values); n > 0 && d.values[n-1] == k {
			d.total().Add(d.total(), count)
			continue
		}
		if err := checkDistSize(float64(len(d.values)+1), float64(size)); err != nil {
			return Dist{}, err
		}
		d.push(k, count)
	}
	return d, nil
}
