package exact

import (
	"math/big"
	"math/bits"
	"math/rand/v2"
)

type globalSource struct{}

func (globalSource) Uint64() uint64 { return rand.Uint64() }

// Rand returns rng or, if that is nil or has no source, the global source.
func Rand(rng *rand.Rand) *rand.Rand {
	if rng == nil || *rng == (rand.Rand{}) {
		return rand.New(globalSource{})
	}
	return rng
}

// Below returns a uniform number in [0, n), for n > 0.
func Below(rng *rand.Rand, n *big.Int) *big.Int {
	if n.IsUint64() {
		return new(big.Int).SetUint64(rng.Uint64N(n.Uint64()))
	}
	// It draws 64 bits at a time, so that a seed gives the same on any size of word.
	const wordsPerDraw = 64 / bits.UintSize
	draws := (n.BitLen() + 63) / 64
	words, z := make([]big.Word, draws*wordsPerDraw), new(big.Int)
	for {
		for i := range draws {
			drawn := rng.Uint64()
			if i == draws-1 {
				drawn >>= draws*64 - n.BitLen()
			}
			for j := range wordsPerDraw {
				words[i*wordsPerDraw+j] = big.Word(drawn >> (j * bits.UintSize))
			}
		}
		if z.SetBits(words).Cmp(n) < 0 { // more often than not
			return z
		}
	}
}
