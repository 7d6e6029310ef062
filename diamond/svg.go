package diamond

import (
	"fmt"
	"math/big"
	"strconv"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/svg"
)

const (
	maxDrawn     = 100_000 // past this a diamond is smaller than a pixel
	pictureWidth = 720
	margin       = 24
	maxUnit      = 48.0 // pixels from a centre to a corner
	minLabelUnit = 20   // the least at which a percentage fits
)

// SVG draws the pile with each cell shaded by its probability, under a title
// that may be empty. More than 100,000 diamonds are [ErrTooLarge].
func (p Pile) SVG(title string) (string, error) {
	if p.Size() > maxDrawn {
		return "", fmt.Errorf("%w: a picture of %d diamonds, and the limit is %d", ErrTooLarge, p.Size(), maxDrawn)
	}
	reach := float64(p.room() + 1)
	unit := min((pictureWidth/2-margin)/reach, maxUnit)
	ground := margin + float64(p.room())*unit
	floor := ground + unit + margin
	pic := svg.New(pictureWidth, float64(int(floor))+32, title)
	pic.Rect(0, ground, pictureWidth, unit+margin/2, svg.Rule)

	for at, prob := range p.Cells() {
		x, y := pictureWidth/2+float64(at.X)*unit, ground-float64(at.Y)*unit
		share := exact.Share(prob.Num(), prob.Denom())
		pic.Printf(`<path d="M%.2f %.2f l%.2[3]f %.2[3]f -%.2[3]f %.2[3]f -%.2[3]f -%.2[3]fz" fill="%s" stroke="%s" stroke-width="%.2f"/>`+"\n",
			x, y-unit, unit, shade(share), svg.Paper, unit/16)
		if unit >= minLabelUnit && !prob.IsInt() {
			ink := svg.Ink
			if share > 0.65 {
				ink = svg.Paper
			}
			pic.Text(x, y+unit*0.15, unit*0.42, svg.Middle, ink, label(prob))
		}
	}
	drawLegend(pic, floor)
	return pic.Finish(), nil
}

// label never rounds a doubt away.
func label(prob *big.Rat) string {
	switch text := exact.Percent(prob.Num(), prob.Denom(), 0); text {
	case "0%":
		return "<1%"
	case "100%":
		return ">99%"
	default:
		return text
	}
}

// shade runs from pale blue at 0 to deep blue at 1.
func shade(share float64) string {
	mix := func(pale, deep float64) int { return int(pale + (deep-pale)*share + 0.5) }
	return fmt.Sprintf("#%02x%02x%02x", mix(0xdb, 0x1d), mix(0xea, 0x4e), mix(0xfe, 0xd8))
}

func drawLegend(pic *svg.Picture, y float64) {
	const steps, width = 4, 64
	for i := range steps + 1 {
		x := pictureWidth/2 + (float64(i)-(steps+1)/2.0)*width
		pic.Rect(x, y+4, 14, 14, shade(float64(i)/steps))
		pic.Text(x+19, y+16, 12, svg.Start, svg.Muted, strconv.Itoa(100*i/steps)+"%")
	}
}
