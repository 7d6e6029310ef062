package product

import (
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// A remainder near y is where the top of y alone gives a quotient too large.
func TestQuoRemUndoesAProduct(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	rounds := 20
	if bits.UintSize == 32 { // There the threshold is far higher.
		rounds = 1
	}
	for range rounds {
		q := number(append(lumpy(rng, quoWords+rng.IntN(3*quoWords)), 1))
		y := number(append(lumpy(rng, quoWords+rng.IntN(3*quoWords)), 1))
		for _, r := range []*big.Int{new(big.Int), new(big.Int).Rsh(y, 1), new(big.Int).Sub(y, big.NewInt(1))} {
			x := new(big.Int).Mul(q, y)
			x.Add(x, r)
			before := fmt.Sprintf("%x %x", x, y)
			gotQ, gotR := QuoRem(x, y)
			require.Zero(t, q.Cmp(gotQ))
			require.Zero(t, r.Cmp(gotR))
			require.Equal(t, before, fmt.Sprintf("%x %x", x, y), "the arguments changed")
		}
	}
}

func BenchmarkQuoRem(b *testing.B) {
	for _, length := range []int{1500, 3000, 16_000, 64_000} {
		x, y := number(random(2*length)), number(random(length))
		b.Run(fmt.Sprint(length, "/big"), func(b *testing.B) {
			for b.Loop() {
				new(big.Int).QuoRem(x, y, new(big.Int))
			}
		})
		b.Run(fmt.Sprint(length, "/transform"), func(b *testing.B) {
			for b.Loop() {
				QuoRem(x, y)
			}
		})
	}
}
