package diamond_test

import (
	"fmt"
	"testing"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/diamond"
)

// halfLayer is a pile whose outer layer is half full, which leaves the most to chance.
func halfLayer(layers int) (n, height int) {
	return layers*(2*layers-1) + 2*layers, layers
}

// The piles have about 10⁹, 10¹⁰ and 10¹¹ diamonds.
func BenchmarkProb(b *testing.B) {
	for _, layers := range []int{22_360, 70_710, 223_606} {
		n, y := halfLayer(layers)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				combin.Must(diamond.Prob(n, 2*layers-y, y))
			}
		})
	}
}
