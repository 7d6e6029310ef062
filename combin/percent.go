package combin

import (
	"math/big"

	"github.com/reckon/reckon/internal/exact"
)

const maxDecimals = 100_000

// Percent writes p as a percentage with so many decimals, such as "18.4889%".
// Halves round to even. Decimals are held to 0…100,000, and a nil p gives "<nil>".
func Percent(p *big.Rat, decimals int) string {
	if p == nil {
		return "<nil>"
	}
	return exact.Percent(p.Num(), p.Denom(), min(max(decimals, 0), maxDecimals))
}
