package diamond_test

import (
	"encoding/xml"
	"image"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/diamond"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func triangle(layers int) int { return layers * (2*layers - 1) }

// lastLayer is the last whole layer that an int of diamonds fills.
var lastLayer = combin.Must(diamond.NewPile(math.MaxInt)).Layers() - 1

func TestShortcutIsWrong(t *testing.T) {
	assert.Equal(t, "13/16", combin.Must(diamond.Prob(11, 3, 1)).String())
	assert.Equal(t, "3/16", combin.Must(diamond.Prob(11, 1, 3)).String())
}

func TestCellsSumToSizeAndMirror(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 3000).Draw(t, "n")
		cells, sum := maps.Collect(combin.Must(diamond.NewPile(n)).Cells()), new(big.Rat)
		for at, p := range cells {
			sum.Add(sum, p)
			require.Zero(t, p.Cmp(cells[image.Pt(-at.X, at.Y)]))
			require.Zero(t, p.Cmp(combin.Must(diamond.Prob(n, at.X, at.Y))))
		}
		require.Zero(t, sum.Cmp(big.NewRat(int64(n), 1)))
	})
}

func TestFloatMatchesExact(t *testing.T) {
	check := func(t require.TestingT, layer, loose, y int) {
		n, x := triangle(layer)+loose, 2*layer-y
		want, _ := combin.Must(diamond.Prob(n, x, y)).Float64()
		if got := combin.Must(diamond.ProbFloat64(n, x, y)); want >= 1e-300 {
			require.InEpsilon(t, want, got, 1e-10)
		} else {
			require.Less(t, got, 2e-300)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		layer := rapid.IntRange(1, 5000).Draw(t, "layer")
		loose := rapid.IntRange(0, 4*layer).Draw(t, "loose")
		y := loose/2 + int(rapid.Float64Range(-8, 20).Draw(t, "spread")*math.Sqrt(float64(loose)))
		check(t, layer, loose, min(max(y, 0), 2*layer))
	})
	for y := 900; y < 1000; y++ { // the far end of a tail, down to 2⁻¹⁰⁰⁰
		check(t, 600, 990, y)
	}
	if math.MaxInt > math.MaxInt32 && !testing.Short() {
		for _, y := range []int{299_000, 300_000, 301_000, 314_000} { // n is over 10¹¹
			check(t, 230_000, 600_000, y)
		}
	}
}

func TestFloatPastTheExactLimit(t *testing.T) {
	loose := 2 * lastLayer
	n := triangle(lastLayer) + loose
	at := func(y int) float64 { return combin.Must(diamond.ProbFloat64(n, 2*lastLayer-y, y)) }
	sigma := math.Sqrt(float64(loose)) / 2
	for _, z := range []float64{0, 0.5, 1, 3} {
		y := lastLayer + int(z*sigma)
		// The normal curve is off by about 1/loose, this near the centre.
		normal := math.Erfc((float64(y-lastLayer)+0.5)/sigma/math.Sqrt2) / 2
		assert.InEpsilon(t, normal, at(y), 1e-9+20/float64(loose))
		assert.InEpsilon(t, 1-normal, at(loose-1-y), 1e-9+20/float64(loose))
	}
	if math.MaxInt > math.MaxInt32 {
		_, err := diamond.Prob(n, lastLayer, lastLayer)
		require.ErrorIs(t, err, diamond.ErrTooLarge)
	}
}

func TestFarCellsAreEmpty(t *testing.T) {
	ends := []int{math.MinInt, math.MinInt + 1, math.MinInt / 2, math.MaxInt / 2, math.MaxInt - 1, math.MaxInt, 2*lastLayer + 4}
	for _, x := range ends {
		for _, y := range append(ends, 0, 1) {
			assert.Zero(t, combin.Must(diamond.Prob(math.MaxInt, x, y)).Sign(), "(%d, %d)", x, y)
			assert.Zero(t, combin.Must(diamond.ProbFloat64(math.MaxInt, y, x)), "(%d, %d)", y, x)
		}
	}
	assert.Equal(t, "1/1", combin.Must(diamond.Prob(math.MaxInt, -2*lastLayer, 0)).String())
}

func TestFewest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layer := rapid.IntRange(0, 700).Draw(t, "layer")
		y := rapid.IntRange(0, 2*layer).Draw(t, "y")
		x := y - 2*layer
		p := big.NewRat(rapid.Int64Range(1, 64).Draw(t, "p"), 64)
		tie := combin.Must(diamond.Prob(triangle(layer)+rapid.IntRange(0, 4*layer).Draw(t, "loose"), x, y))
		useTie := rapid.Bool().Draw(t, "tie")
		if useTie && tie.Sign() > 0 {
			p = tie
		}
		n := combin.Must(diamond.Fewest(x, y, p))
		require.GreaterOrEqual(t, combin.Must(diamond.Prob(n, x, y)).Cmp(p), 0)
		require.Negative(t, combin.Must(diamond.Prob(n-1, x, y)).Cmp(p))
	})

	half := big.NewRat(1, 2)
	far := lastLayer &^ 1
	assert.Equal(t, triangle(far)+2*far+1, combin.Must(diamond.Fewest(far, far, half)))
	assert.Zero(t, combin.Must(diamond.Fewest(1, 0, new(big.Rat))))
	_, err := diamond.Fewest(1, 0, half)
	require.ErrorIs(t, err, diamond.ErrInvalid)
	_, err = diamond.Fewest(math.MinInt, 0, half)
	require.ErrorIs(t, err, diamond.ErrTooLarge)
}

func TestSampleFrequency(t *testing.T) {
	pile, rng, hits := combin.Must(diamond.NewPile(11)), seeded(), 0
	for range 16_000 {
		if slices.Contains(combin.Must(pile.Sample(rng)), image.Pt(3, 1)) {
			hits++
		}
	}
	assert.InDelta(t, 13_000, hits, 200) // four standard deviations
}

func TestSVG(t *testing.T) {
	const title = `<b> & "so"`
	picture := combin.Must(combin.Must(diamond.NewPile(11)).SVG(title))
	var doc struct {
		Title string     `xml:"title"`
		Paths []struct{} `xml:"path"`
		Texts []string   `xml:"text"`
	}
	require.NoError(t, xml.NewDecoder(strings.NewReader(picture)).Decode(&doc))
	assert.Equal(t, title, doc.Title)
	assert.Len(t, doc.Paths, 14)
	assert.Subset(t, doc.Texts, []string{"81%", "19%"})
}

func TestNegativeCount(t *testing.T) {
	_, err := diamond.Prob(-1, 0, 0)
	require.ErrorIs(t, err, diamond.ErrInvalid)
	_, err = diamond.ProbFloat64(-1, 0, 0)
	require.ErrorIs(t, err, diamond.ErrInvalid)
	_, err = diamond.NewPile(-7)
	require.ErrorContains(t, err, "-7")
}
