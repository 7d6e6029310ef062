package cards

import (
	"math/big"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/svg"
)

type point struct{ x, y float64 }

// A vennLayout places the parts of a diagram. Areas are not to scale.
type vennLayout struct {
	height, radius  float64
	centres, labels []point // by event
	regions         []point
	countWidth      float64
}

const vennWidth = 720

var (
	vennColours = []string{svg.Blue, svg.Orange, svg.Green}
	twoCircles  = vennLayout{
		height: 440, radius: 170, countWidth: 140,
		centres: []point{{270, 215}, {450, 215}},
		labels:  []point{{220, 32}, {500, 32}},
		regions: []point{{630, 405}, {190, 212}, {530, 212}, {360, 212}},
	}
	threeCircles = vennLayout{
		height: 660, radius: 190, countWidth: 104,
		centres: []point{{260, 238}, {460, 238}, {360, 411}},
		labels:  []point{{200, 34}, {520, 34}, {360, 632}},
		regions: []point{{630, 600}, {170, 195}, {550, 195}, {360, 160}, {360, 505}, {238, 365}, {482, 365}, {360, 292}},
	}
)

// SVG draws the diagram, with each region's percentage and count, under a title
// that may be empty. Labels name the events in order; missing ones are A, B and C.
func (v Venn) SVG(title string, labels ...string) string {
	layout := twoCircles
	if v.joint.stats() == 3 {
		layout = threeCircles
	}
	pic := svg.New(vennWidth, layout.height, title)
	for i := range v.joint.stats() {
		label := eventNames[i]
		if i < len(labels) {
			label = labels[i]
		}
		pic.Printf(`<circle cx="%g" cy="%g" r="%g" fill="%s" fill-opacity="0.14" stroke="%[4]s" stroke-width="2"/>`+"\n",
			layout.centres[i].x, layout.centres[i].y, layout.radius, vennColours[i])
		pic.Text(layout.labels[i].x, layout.labels[i].y, svg.Fit(label, 270, 17), svg.Middle, vennColours[i], label)
	}
	for region, count := range v.regions() {
		at, digits := layout.regions[region], shortCount(count)
		if region == 0 {
			pic.Text(at.x, at.y-22, 13, svg.Middle, svg.Muted, "none")
		}
		pic.Text(at.x, at.y, 18, svg.Middle, svg.Ink, exact.Percent(count, v.joint.total, 4))
		pic.Text(at.x, at.y+18, svg.Fit(digits, layout.countWidth, 12), svg.Middle, svg.Muted, digits)
	}
	return pic.Finish()
}

// shortCount writes a count in full if it fits in a region.
func shortCount(count *big.Int) string {
	if count.BitLen() > 64 {
		return "≈" + new(big.Float).SetInt(count).Text('e', 4)
	}
	return count.String()
}
