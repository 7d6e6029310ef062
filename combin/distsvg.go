package combin

import (
	"math"
	"slices"
	"strconv"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/svg"
)

// The chart's size, and the edges of its plot.
const (
	chartWidth, chartHeight = 720, 340
	plotLeft, plotRight     = 64, chartWidth - 20
	plotTop, plotBottom     = 24, chartHeight - 36
)

// SVG draws d as a bar chart, under a title that may be empty. Bars stand to
// scale, with gaps for impossible values, unless the gaps would fill the chart.
func (d Dist) SVG(title string) string {
	pic := svg.New(chartWidth, chartHeight, title)
	if len(d.values) == 0 {
		return pic.Finish()
	}
	shares := d.shares()
	scale := drawGrid(pic, slices.Max(shares))

	first, last := d.values[0], d.values[len(d.values)-1]
	slots, toScale := len(d.values), uint(last-first) < 4*uint(len(d.values))
	if toScale {
		slots = last - first + 1
	}
	pitch := float64(plotRight-plotLeft) / float64(slots)
	barWidth := min(pitch*0.8, 90)
	if pitch < 3 {
		barWidth = pitch // gaps would only shimmer
	}
	centreOf := func(slot int) float64 { return plotLeft + (float64(slot)+0.5)*pitch }

	labelWidth := 8*float64(max(len(strconv.Itoa(first)), len(strconv.Itoa(last)))) + 10
	labelEvery := int(roundStep(max(labelWidth/pitch, 1)))
	for slot := range slots {
		k, tick := first+slot, first+slot
		if !toScale {
			k, tick = d.values[slot], slot
		}
		if tick%labelEvery == 0 {
			pic.Text(centreOf(slot), plotBottom+20, 13, svg.Middle, svg.Ink, strconv.Itoa(k))
		}
	}

	for i, k := range d.values {
		centre, height := centreOf(i), shares[i]*scale
		if toScale {
			centre = centreOf(k - first)
		}
		pic.Rect(centre-barWidth/2, plotBottom-height, barWidth, height, svg.Blue)
		if pitch >= 50 {
			label := exact.Percent(d.countAt(i), d.total(), 2)
			if label == "0.00%" {
				label = "<0.01%"
			}
			pic.Text(centre, plotBottom-height-6, 12, svg.Middle, svg.Ink, label)
		}
	}
	return pic.Finish()
}

// drawGrid rules the plot up to tallest, and returns the height of probability 1.
func drawGrid(pic *svg.Picture, tallest float64) float64 {
	step := roundStep(tallest / 5)
	lines := math.Ceil(tallest/step - 1e-9)
	scale := (plotBottom - plotTop) / (lines * step)
	for line := 0.0; line <= lines; line++ {
		y := plotBottom - line*step*scale
		pic.Rect(plotLeft, y, plotRight-plotLeft, 1, svg.Rule)
		pic.Text(plotLeft-8, y+4, 12, svg.End, svg.Muted, strconv.FormatFloat(100*line*step, 'g', 3, 64)+"%")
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
