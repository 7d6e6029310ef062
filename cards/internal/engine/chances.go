package engine

import (
	"math/big"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// chances gathers the chances of values, which come over different totals.
type chances struct {
	counts []*ways.Totals
	totals []*big.Int
}

func (c *chances) add(counts *ways.Totals, total *big.Int, m *budget.Meter) {
	if counts.Len() == 0 || !m.Hold(512+int64(total.BitLen()/8)) {
		return
	}
	c.counts = append(c.counts, counts)
	c.totals = append(c.totals, new(big.Int).Quo(total, counts.Reduce(m, total)))
}

// overOneTotal returns counts in the ratios of the chances, in the order of the values.
func (c *chances) overOneTotal(m *budget.Meter) []ways.Outcome {
	common, factor := big.NewInt(1), new(big.Int)
	for _, total := range c.totals {
		if !m.Spend(ways.GCDWork(common)) {
			return nil
		}
		common.Mul(common, factor.Quo(total, factor.GCD(nil, nil, common, total)))
	}
	all := ways.NewTotals(1, common)
	for i, counts := range c.counts {
		if !m.Spend(ways.GCDWork(common)) {
			return nil
		}
		all.AddAll(m, counts, factor.Quo(common, c.totals[i]))
	}
	return all.Outcomes(m, big.NewInt(1), big.NewInt(1))
}

func (c *chances) addOne(value int, count, total *big.Int, m *budget.Meter) {
	counts := ways.NewTotals(1, total)
	counts.AddInt(m, []int{value}, count)
	c.add(counts, total, m)
}
