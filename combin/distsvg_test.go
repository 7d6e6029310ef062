package combin_test

import (
	"encoding/xml"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/svg"
)

type shape struct {
	X      float64 `xml:"x,attr"`
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Fill   string  `xml:"fill,attr"`
	Text   string  `xml:",chardata"`
}

// A barChart is what a reader sees in a picture.
type barChart struct {
	bars, labels []shape
	values       []int // of the labels
	percents     []string
	note         string
}

func readChart(t require.TestingT, d combin.Dist) (c barChart) {
	const title = "<script> & co"
	var doc struct {
		Title string  `xml:"title"`
		Rects []shape `xml:"rect"`
		Texts []shape `xml:"text"`
	}
	picture := d.SVG(title)
	require.NoError(t, xml.Unmarshal([]byte(picture), &doc))
	require.Equal(t, title, doc.Title)
	require.NotRegexp(t, "NaN|Inf", picture)
	c.bars = slices.DeleteFunc(doc.Rects, func(s shape) bool { return s.Fill != svg.Blue })
	for _, s := range doc.Texts {
		k, err := strconv.Atoi(s.Text)
		switch {
		case err == nil:
			c.labels, c.values = append(c.labels, s), append(c.values, k)
		case strings.HasPrefix(s.Text, "Left out"):
			c.note = s.Text
		case s.Fill == svg.Ink && s.Text != title:
			c.percents = append(c.percents, s.Text)
		}
	}
	return c
}

func TestEachLabelStandsUnderItsOwnBar(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := outcomes(90).Draw(t, "values")
		c := readChart(t, distOf(values...))
		values = slices.Compact(slices.Sorted(slices.Values(values)))
		require.GreaterOrEqual(t, len(c.labels), min(len(values), 2))
		for i, label := range c.labels {
			at := slices.Index(values, c.values[i])
			require.NotEqual(t, -1, at, "%d has no bar", c.values[i])
			if len(c.bars) == len(values) {
				require.InDelta(t, c.bars[at].X+c.bars[at].Width/2, label.X, 4.1)
			}
			if i > 0 {
				require.GreaterOrEqual(t, label.X-c.labels[i-1].X, 11.9, "labels overlap")
			}
		}
	})
}

func TestEveryBarIsLabelledWhereThereIsRoom(t *testing.T) {
	var prizes []int
	for i := range 30 {
		prizes = append(prizes, 1<<i)
	}
	for _, values := range [][]int{{}, {5}, {-11, -9, -7, -5, -3, -1, 1, 3, 5, 7, 9, 11}, {math.MinInt, math.MaxInt}, {math.MinInt, 0, math.MaxInt}, prizes} {
		var d combin.Dist
		if len(values) > 0 {
			d = distOf(values...)
		}
		c := readChart(t, d)
		assert.Len(t, c.bars, len(values))
		assert.Equal(t, fmt.Sprint(values), fmt.Sprint(c.values))
		assert.Empty(t, c.note)
	}
	sure := combin.Must(combin.BinomialDist(1, big.NewRat(1, 1e6)))
	assert.Equal(t, []string{">99.99%"}, readChart(t, sure).percents)
	assert.Equal(t, []string{"100.00%"}, readChart(t, distOf(3)).percents)
	assert.Equal(t, []string{"33.33%", "66.67%"}, readChart(t, distOf(1, 2, 2)).percents)
}

func TestTailsTooSmallToSeeAreLeftOut(t *testing.T) {
	aces := readChart(t, combin.Must(combin.Hypergeometric(52, 4, 5)))
	assert.Equal(t, []int{0, 1, 2, 3}, aces.values)
	assert.Equal(t, "Left out, too small to see: 4 (<0.01%)", aces.note)

	d := combin.Must(combin.BinomialDist(2000, big.NewRat(1, 3)))
	c := readChart(t, d)
	var low, high int
	var below, above string
	_, err := fmt.Sscanf(c.note, "Left out, too small to see: 0 to %d %s and %d to 2000 %s", &low, &below, &high, &above)
	require.NoError(t, err, c.note)
	assert.Equal(t, "("+combin.Percent(d.AtMost(low), 2)+")", below)
	assert.Equal(t, "("+combin.Percent(d.AtLeast(high), 2)+")", above)
	require.Len(t, c.bars, high-low-1)
	assert.InDelta(t, 0.5, c.bars[0].Height, 0.1)
	assert.Equal(t, []int{600, 620, 640, 660, 680, 700, 720, 740}, c.values)
}

func TestALowButWeightyTailIsKept(t *testing.T) {
	d := combin.Must(combin.Mixture([]combin.Dist{distOf(0), die(10_000)}, []*big.Rat{big.NewRat(1, 2), big.NewRat(1, 2)}))
	c := readChart(t, d)
	assert.Regexp(t, `: 998\d to 10000 \(0.10%\)$`, c.note)
	assert.Less(t, len(c.bars), 720, "more bars than pixels")
	assert.InDelta(t, 280, c.bars[0].Height, 0.01)
}
