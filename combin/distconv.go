package combin

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/exact"
)

// A table may have millions of lines, so it is written once, at its final size,
// and its numbers are worked out in reused memory.

const barWidth = 30

// String returns an aligned table, with a line for each possible value: the
// value, its percentage and a bar. There is no newline at the end.
func (d Dist) String() string {
	if len(d.values) == 0 {
		return "(empty)"
	}
	const perPercent = 10_000
	millionths, shares := d.millionths(), d.shares()
	valueWidth := max(len(strconv.Itoa(d.least())), len(strconv.Itoa(d.greatest())))
	percentWidth := len(strconv.Itoa(slices.Max(millionths) / perPercent))

	fullBar, tallest := strings.Repeat("█", barWidth), slices.Max(shares)
	bar := func(i int) string { return fullBar[:len("█")*int(math.Round(shares[i]/tallest*barWidth))] }
	size := 0
	for i := range d.values {
		size += valueWidth + percentWidth + len("  .0000%  \n") + len(bar(i))
	}

	var table strings.Builder
	table.Grow(size)
	for i, k := range d.values {
		if i > 0 {
			table.WriteByte('\n')
		}
		fmt.Fprintf(&table, "%*d  %*d.%04d%%", valueWidth, k, percentWidth, millionths[i]/perPercent, millionths[i]%perPercent)
		if blocks := bar(i); blocks != "" {
			table.WriteString("  ")
			table.WriteString(blocks)
		}
	}
	return table.String()
}

// millionths returns each value's probability in whole millionths.
func (d Dist) millionths() []int {
	rounded := make([]int, 0, len(d.values))
	million, scaled, quotient := big.NewInt(1e6), new(big.Int), new(big.Int)
	for _, count := range d.counts() {
		exact.RoundQuo(quotient, scaled.Mul(count, million), d.total())
		rounded = append(rounded, int(quotient.Int64()))
	}
	return rounded
}

// shares returns each value's probability, near enough to draw.
func (d Dist) shares() []float64 {
	shares := make([]float64, 0, len(d.values))
	for _, count := range d.counts() {
		shares = append(shares, exact.Share(count, d.total()))
	}
	return shares
}
