package diamond_test

import (
	"fmt"
	"image"
	"maps"
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/diamond"
)

// A heap is a set of resting centres. It knows the physical rules and no formula.
type heap map[image.Point]bool

// landings returns the one or two places where the next diamond may rest.
func (h heap) landings() []image.Point {
	at := image.Pt(0, 0)
	for h[at] {
		at.Y += 2
	}
	var places []image.Point
	for _, dx := range []int{-1, 1} {
		p := at
		for p.Y > 0 && !h[p.Add(image.Pt(dx, -1))] {
			p = p.Add(image.Pt(dx, -1))
		}
		if p != at {
			places = append(places, p)
		}
	}
	if places == nil {
		return []image.Point{at}
	}
	return places
}

type outcome struct {
	heap heap
	prob *big.Rat
}

// drop adds one diamond to every outcome, in every way.
func drop(before map[string]outcome) map[string]outcome {
	after := map[string]outcome{}
	for _, o := range before {
		places := o.heap.landings()
		for _, place := range places {
			h := maps.Clone(o.heap)
			h[place] = true
			key := fmt.Sprint(h)
			if _, ok := after[key]; !ok {
				after[key] = outcome{h, new(big.Rat)}
			}
			after[key].prob.Add(after[key].prob, new(big.Rat).Mul(o.prob, big.NewRat(1, int64(len(places)))))
		}
	}
	return after
}

func TestAgainstPhysicalRules(t *testing.T) {
	outcomes := map[string]outcome{"": {heap{}, big.NewRat(1, 1)}}
	for n := 0; n <= 120; n, outcomes = n+1, drop(outcomes) {
		pile := combin.Must(diamond.NewPile(n))
		cells := maps.Collect(pile.Cells())
		for x := -20; x <= 20; x++ {
			for y := -2; y <= 20; y++ {
				want := new(big.Rat)
				for _, o := range outcomes {
					if o.heap[image.Pt(x, y)] {
						want.Add(want, o.prob)
					}
				}
				require.Equal(t, want.String(), combin.Must(diamond.Prob(n, x, y)).String(), "N=%d at (%d, %d)", n, x, y)
				if got, listed := cells[image.Pt(x, y)]; listed || want.Sign() > 0 {
					require.Positive(t, want.Sign())
					require.Equal(t, want.String(), got.String(), "Cells, N=%d at (%d, %d)", n, x, y)
				}
			}
		}

		split := combin.Must(pile.Split())
		for _, o := range outcomes {
			left := 0
			for at := range o.heap {
				if at.X < 0 && at.Y-at.X == 2*pile.Layers() {
					left++
				}
			}
			require.Equal(t, o.prob.String(), split.Prob(left).String(), "Split, N=%d", n)
		}
	}
}

func TestSampleFollowsPhysicalRules(t *testing.T) {
	h := heap{}
	for _, at := range combin.Must(combin.Must(diamond.NewPile(500)).Sample(seeded())) {
		require.Contains(t, h.landings(), at)
		h[at] = true
	}
	require.Len(t, h, 500)
}
