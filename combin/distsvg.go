package combin

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/svg"
)

// The edges of the plot, and the sizes around it, in pixels.
const (
	chartWidth          = 720
	plotLeft, plotRight = 64, chartWidth - 20
	plotTop, plotBottom = 24, 304
	plotWidth           = plotRight - plotLeft

	digitWidth   = 8  // in the label of a value
	labelHeight  = 14 // so the least room for one that is turned on end
	percentWidth = 50 // the least room for a percentage above a bar
	noteHeight   = 22
)

// A tail is left out if each of its bars is under half a pixel high, and its
// probability is no more than maxTailShare.
const (
	leastHeight  = 0.5 / (plotBottom - plotTop) // as a share of the tallest bar
	maxTailShare = 0.001
)

// SVG draws d as a bar chart, under a title that may be empty. Each bar is
// labelled with its value, or every few bars are where they stand too close.
// Bars stand to scale, with gaps for impossible values, unless the gaps would
// fill the chart. Where several share a pixel, the tallest is drawn.
//
// A tail that is too small to see is left out, and a note below the chart gives
// its values and its probability.
func (d Dist) SVG(title string) string {
	if len(d.values) == 0 {
		return svg.New(chartWidth, plotBottom, title).Finish()
	}
	shares := d.shares()
	from, to := visible(shares)
	c := newChart(d.values[from:to])
	note := d.tailNote(from, to)

	height := plotBottom + 22 + c.labelDepth()
	if note != "" {
		height += noteHeight
	}
	pic := svg.New(chartWidth, height, title)
	scale := drawGrid(pic, slices.Max(shares))
	c.drawBars(pic, shares[from:to], scale)
	c.drawValues(pic)
	if c.room >= percentWidth {
		for i := from; i < to; i++ {
			pic.Text(c.centre(i-from), plotBottom-shares[i]*scale-6, 12, svg.Middle, svg.Ink, d.percent(d.countAt(i)))
		}
	}
	if note != "" {
		pic.Text(chartWidth/2, height-12, svg.Fit(note, chartWidth, 12), svg.Middle, svg.Muted, note)
	}
	return pic.Finish()
}

// visible returns the range of bars that lies between the tails too small to see.
func visible(shares []float64) (from, to int) {
	least := slices.Max(shares) * leastHeight
	for tail := 0.0; shares[from] < least && tail+shares[from] <= maxTailShare; from++ {
		tail += shares[from]
	}
	to = len(shares)
	for tail := 0.0; shares[to-1] < least && tail+shares[to-1] <= maxTailShare; to-- {
		tail += shares[to-1]
	}
	return from, to
}

// tailNote says what is left out on either side of a range of values.
func (d Dist) tailNote(from, to int) string {
	var tails []string
	for _, tail := range [][2]int{{0, from}, {to, len(d.values)}} {
		first, end := tail[0], tail[1]
		if first == end {
			continue
		}
		values := strconv.Itoa(d.values[first])
		if end-first > 1 {
			values += " to " + strconv.Itoa(d.values[end-1])
		}
		count := new(big.Int).Sub(d.before(end), d.before(first))
		tails = append(tails, fmt.Sprintf("%s (%s)", values, d.percent(count)))
	}
	if tails == nil {
		return ""
	}
	return "Left out, too small to see: " + strings.Join(tails, " and ")
}

// percent never rounds a doubt away.
func (d Dist) percent(count *big.Int) string {
	text := exact.Percent(count, d.total(), 2)
	switch {
	case text == "0.00%":
		return "<0.01%"
	case text == "100.00%" && len(d.values) > 1:
		return ">99.99%"
	}
	return text
}

// A chart places bars in a row of equal slots.
type chart struct {
	values     []int
	slots      []int   // of each value, from 0
	firstTick  int     // numbers the first slot, so that round values get round numbers
	pitch      float64 // the width of a slot
	room       float64 // the least distance between two bars
	labelWidth float64
}

func newChart(values []int) chart {
	c := chart{values: values, slots: ascending(len(values), 1)}
	first, last := values[0], values[len(values)-1]
	if stride := strideOf(values); uint(last-first)/stride < 4*uint(len(values)) {
		for i, k := range values {
			c.slots[i] = int(uint(k-first) / stride)
		}
		// Only its last digits matter, and they leave room to add a slot.
		c.firstTick = first / int(min(stride, math.MaxInt)) % 1e9
	}
	slots := c.slots[len(values)-1] + 1
	least := slots
	for i := 1; i < len(values); i++ {
		least = min(least, c.slots[i]-c.slots[i-1])
	}
	c.pitch = plotWidth / float64(slots)
	c.room = c.pitch * float64(least)
	c.labelWidth = digitWidth*float64(max(len(strconv.Itoa(first)), len(strconv.Itoa(last)))) + 4
	return c
}

func (c chart) centre(i int) float64 { return plotLeft + (float64(c.slots[i])+0.5)*c.pitch }

// drawBars draws a probability of 1 so many pixels high.
func (c chart) drawBars(pic *svg.Picture, shares []float64, scale float64) {
	if c.pitch >= 3 {
		width := min(c.pitch*0.8, 90)
		for i, share := range shares {
			pic.Rect(c.centre(i)-width/2, plotBottom-share*scale, width, share*scale, svg.Blue)
		}
		return
	}
	// Bars this thin take whole pixels, since gaps and seams would only shimmer.
	edge := func(slot int) float64 { return math.Floor(plotLeft + float64(slot)*c.pitch) }
	for i := 0; i < len(shares); {
		left, tallest := edge(c.slots[i]), 0.0
		for ; i < len(shares) && edge(c.slots[i]) == left; i++ {
			tallest = max(tallest, shares[i])
		}
		pic.Rect(left, plotBottom-tallest*scale, max(edge(c.slots[i-1]+1)-left, 1), tallest*scale, svg.Blue)
	}
}

// turned reports whether the labels stand on end, so that every bar can have one.
func (c chart) turned() bool { return labelHeight <= c.room && c.room < c.labelWidth }

// labelDepth returns how far the labels reach below the plot.
func (c chart) labelDepth() float64 {
	if c.turned() {
		return c.labelWidth
	}
	return labelHeight
}

// drawValues writes values under their bars.
func (c chart) drawValues(pic *svg.Picture) {
	if c.turned() {
		for i, k := range c.values {
			pic.TurnedText(c.centre(i)+4, plotBottom+8, 13, svg.Ink, strconv.Itoa(k))
		}
		return
	}
	// If not all fit, label the first bar from each round tick on.
	every := 1.0
	if c.room < c.labelWidth {
		every = roundStep((c.labelWidth + 2*digitWidth) / c.pitch)
	}
	group := func(slot int) float64 { return math.Floor(float64(c.firstTick+slot) / every) }
	previous, lastLabel := -1, math.Inf(-1)
	for i, slot := range c.slots {
		x := c.centre(i)
		isFree := every == 1 || x-lastLabel >= c.labelWidth && x >= c.labelWidth/2 && x+c.labelWidth/2 <= chartWidth
		if isFree && group(slot) != group(previous) {
			pic.Text(x, plotBottom+20, 13, svg.Middle, svg.Ink, strconv.Itoa(c.values[i]))
			lastLabel = x
		}
		previous = slot
	}
}

// drawGrid rules the plot up to tallest, and returns the height of probability 1.
func drawGrid(pic *svg.Picture, tallest float64) float64 {
	step := roundStep(tallest / 5)
	lines := math.Ceil(tallest/step - 1e-9)
	scale := (plotBottom - plotTop) / (lines * step)
	decimals := max(int(math.Ceil(-math.Log10(100*step)-1e-9)), 0)
	for line := 0.0; line <= lines; line++ {
		y := plotBottom - line*step*scale
		pic.Rect(plotLeft, y, plotWidth, 1, svg.Rule)
		label := strconv.FormatFloat(100*line*step, 'f', decimals, 64) + "%"
		pic.Text(plotLeft-8, y+4, svg.Fit(label, plotLeft-12, 12), svg.End, svg.Muted, label)
	}
	return scale
}

// roundStep returns the least of …, 1, 2, 5, 10, 20, … that is at least x.
func roundStep(x float64) float64 {
	unit := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, step := range []float64{1, 2, 5} {
		if step*unit >= x {
			return step * unit
		}
	}
	return 10 * unit
}
