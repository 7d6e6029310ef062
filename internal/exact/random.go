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
	words, z := make([]big.Word, len(n.Bits())), new(big.Int)
	for {
		for i := range words {
			words[i] = big.Word(rng.Uint())
		}
		words[len(words)-1] >>= len(words)*bits.UintSize - n.BitLen()
		z.SetBits(words)
		if z.Cmp(n) < 0 { // more often than not
			return z
		}
	}
}
