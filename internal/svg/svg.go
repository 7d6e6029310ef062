// Package svg writes the few shapes that reckon's pictures need, in one style.
package svg

import (
	"encoding/xml"
	"fmt"
	"strings"
	"unicode/utf8"
)

// The palette.
const (
	Ink    = "#1f2937"
	Muted  = "#6b7280"
	Rule   = "#e5e7eb"
	Paper  = "#ffffff"
	Blue   = "#2563eb"
	Orange = "#ea580c"
	Green  = "#059669"
)

// An Anchor is the part of a text that stands at its position.
type Anchor string

// The anchors.
const (
	Start  Anchor = "start"
	Middle Anchor = "middle"
	End    Anchor = "end"
)

// A Picture is an SVG document being written.
type Picture struct{ text []byte }

// Printf adds markup, in which any text of a user must be escaped.
func (p *Picture) Printf(format string, args ...any) { p.text = fmt.Appendf(p.text, format, args...) }

// New starts a picture. A title, if there is one, gets a band above y = 0.
func New(width, height float64, title string) *Picture {
	p, band := new(Picture), 0.0
	if title != "" {
		band = 44
	}
	p.Printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]g" height="%[2]g" viewBox="0 %[3]g %[1]g %[2]g" `+
		`role="img" font-family="system-ui, sans-serif">`+"\n", width, height+band, 0-band)
	if title != "" {
		p.Printf("<title>%s</title>\n", escape(title))
	}
	p.Rect(0, 0-band, width, height+band, Paper)
	if title != "" {
		p.Text(width/2, -14, Fit(title, width-32, 18), Middle, Ink, title)
	}
	return p
}

// Fit returns the font size, at most size, at which text is about width wide.
func Fit(text string, width, size float64) float64 {
	ems := 0.0
	for _, r := range text {
		ems += 0.62
		if utf8.RuneLen(r) > 2 {
			ems += 0.38 // Chinese characters are square
		}
	}
	return min(size, width/ems)
}

// Rect draws a filled rectangle.
func (p *Picture) Rect(x, y, width, height float64, fill string) {
	p.Printf(`<rect x="%.2f" y="%.2f" width="%.2f" height="%.2f" fill="%s"/>`+"\n", x, y, width, height, fill)
}

// Text writes text, escaped, with its baseline at y.
func (p *Picture) Text(x, y, size float64, anchor Anchor, fill, text string) {
	p.Printf(`<text x="%.1f" y="%.1f" font-size="%.1f" text-anchor="%s" fill="%s">%s</text>`+"\n",
		x, y, size, anchor, fill, escape(text))
}

// TurnedText writes text, escaped, to be read upward. It ends at y, with its baseline at x.
func (p *Picture) TurnedText(x, y, size float64, fill, text string) {
	p.Printf(`<text x="%.1f" y="%.1f" font-size="%.1f" text-anchor="end" fill="%s" transform="rotate(-90 %.1[1]f %.1[2]f)">%[5]s</text>`+"\n",
		x, y, size, fill, escape(text))
}

// Finish returns the whole document.
func (p *Picture) Finish() string { return string(p.text) + "</svg>\n" }

func escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder never fails
	return b.String()
}
