package combin

import (
	"fmt"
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
	shares := d.shares()
	tallest := slices.Max(shares)
	percents, valueWidth, shareWidth := make([]string, len(shares)), 0, 0
	for i, k := range d.values {
		percents[i] = exact.Percent(d.countAt(i), d.total(), 4)
		valueWidth = max(valueWidth, len(strconv.Itoa(k)))
		shareWidth = max(shareWidth, len(percents[i]))
	}
	lines := make([]string, len(shares))
	for i, k := range d.values {
		bar := strings.Repeat("█", int(math.Round(shares[i]/tallest*barWidth)))
		lines[i] = strings.TrimRight(fmt.Sprintf("%*d  %*s  %s", valueWidth, k, shareWidth, percents[i], bar), " ")
	}
	return strings.Join(lines, "\n")
}

// shares returns each value's probability, near enough to draw.
func (d Dist) shares() []float64 {
	shares := make([]float64, len(d.values))
	for i := range shares {
		shares[i] = exact.Share(d.countAt(i), d.total())
	}
	return shares
}
