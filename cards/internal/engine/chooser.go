package engine

import (
	"math/big"

	"github.com/reckon/reckon/combin"
)

// multinomial is for counts within the number of all deals, which has been checked.
func multinomial(parts []int) *big.Int { return combin.Must(combin.Multinomial(parts...)) }

// A chooser computes multinomials. The walk asks for neighbours in turn, and
// moving a card from one part to another is one short multiplication and
// division, which is quicker than starting afresh (BenchmarkLargeDeck).
type chooser struct {
	parts         []int
	last, operand big.Int
}

func (c *chooser) ways(parts []int) *big.Int {
	if from, to, ok := c.oneMove(parts); ok {
		c.last.Mul(&c.last, c.operand.SetInt64(int64(c.parts[from])))
		c.last.Quo(&c.last, c.operand.SetInt64(int64(parts[to])))
	} else {
		c.last.Set(multinomial(parts))
	}
	c.parts = append(c.parts[:0], parts...)
	return new(big.Int).Set(&c.last)
}

// oneMove reports whether parts are the last ones with a single card moved.
func (c *chooser) oneMove(parts []int) (from, to int, ok bool) {
	from, to = absent, absent
	for i, before := range c.parts {
		switch change := parts[i] - before; {
		case change == -1 && from == absent:
			from = i
		case change == 1 && to == absent:
			to = i
		case change != 0:
			return 0, 0, false
		}
	}
	return from, to, from != absent && to != absent
}
