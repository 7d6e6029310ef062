package exact_test

import (
	"math"
	"math/big"
	"math/bits"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/internal/exact"
)

func TestWideMatchesMathBig(t *testing.T) {
	edges := []int{0, 1, -1, 2, -3, math.MaxInt, math.MaxInt/2 + 1, math.MinInt, math.MinInt + 1}
	for _, a := range edges {
		for _, b := range edges {
			for _, c := range edges {
				want := big.NewInt(int64(a))
				want.Mul(want, big.NewInt(int64(b))).Add(want, big.NewInt(int64(c)))
				w := exact.Wide{}.AddProduct(a, b).Add(exact.Wide{}.AddProduct(1, c))

				got := big.NewInt(int64(w.High))
				got.Lsh(got, bits.UintSize).Add(got, new(big.Int).SetUint64(uint64(uint(w.Low))))
				require.Equal(t, want.String(), got.String(), "%d·%d + %d", a, b, c)
				n, fits := w.Int()
				require.Equal(t, want.Cmp(big.NewInt(int64(n))) == 0, fits, "%d·%d + %d", a, b, c)
			}
		}
	}
}
