package combin

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/exact"
)

const barWidth = 30

// String returns an aligned table, with a line for each possible value: the
// value, its percentage and a bar. There is no newline at the end.
func (d Dist) String() string {
	if len(d.values) == 0 {
		return "(empty)"
	}
	// The percentages share one text, and the table is written once into memory of its
	// final size. A string for each would triple the memory of millions of lines.
	var percents []byte
	percentWidth := 0
	for _, count := range d.counts() {
		percent := exact.Percent(count, d.total(), 4)
		percents = append(percents, percent...)
		percentWidth = max(percentWidth, len(percent))
	}
	valueWidth := max(len(strconv.Itoa(d.least())), len(strconv.Itoa(d.greatest())))
	bars := d.bars()
	size := 0
	for _, bar := range bars {
		size += valueWidth + percentWidth + len(bar) + len("    \n")
	}

	var table strings.Builder
	table.Grow(size)
	var digits []byte
	for i, k := range d.values {
		if i > 0 {
			table.WriteByte('\n')
		}
		digits = strconv.AppendInt(digits[:0], int64(k), 10)
		writeFlushRight(&table, digits, valueWidth)
		end := bytes.IndexByte(percents, '%') + 1
		writeFlushRight(&table, percents[:end], 2+percentWidth)
		percents = percents[end:]
		if bars[i] != "" {
			table.WriteString("  ")
			table.WriteString(bars[i])
		}
	}
	return table.String()
}

func writeFlushRight(table *strings.Builder, text []byte, width int) {
	for range width - len(text) {
		table.WriteByte(' ')
	}
	table.Write(text)
}

// bars returns a bar for each value. They are all parts of one string.
func (d Dist) bars() []string {
	const block = "█"
	full, shares := strings.Repeat(block, barWidth), d.shares()
	tallest := slices.Max(shares)
	bars := make([]string, len(shares))
	for i, share := range shares {
		bars[i] = full[:len(block)*int(math.Round(share/tallest*barWidth))]
	}
	return bars
}

// shares returns each value's probability, near enough to draw.
func (d Dist) shares() []float64 {
	shares := make([]float64, len(d.values))
	for i := range shares {
		shares[i] = exact.Share(d.countAt(i), d.total())
	}
	return shares
}
