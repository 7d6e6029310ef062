package exact_test

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/internal/exact"
)

func pow(x, n int) *big.Int { return new(big.Int).Exp(big.NewInt(int64(x)), big.NewInt(int64(n)), nil) }

func TestDigitsMatchMathBig(t *testing.T) {
	var digits exact.Digits // one for all, since it is made to be reused
	rng, back := rand.New(rand.NewPCG(1, 2)), new(big.Int)
	for length := 0; length < 6000; length += 1 + length/700*41 {
		power := pow(10, length)
		nines, twos := new(big.Int).Sub(power, big.NewInt(1)), pow(2, length)
		for _, x := range []*big.Int{power, nines, twos, exact.Below(rng, power)} {
			want := x.String()
			require.Equal(t, "0"+want, string(digits.Append([]byte("0"), x)))
			require.True(t, digits.Parse(back, []byte("00"+want)))
			require.Zero(t, x.Cmp(back), want)
		}
	}
	for _, text := range []string{"", "-1", "+1", "1_0", "1 2", "0x1", "１", strings.Repeat("1", 999) + "."} {
		assert.False(t, digits.Parse(back, []byte(text)), text)
	}
}

func TestBrief(t *testing.T) {
	for want, x := range map[string]*big.Int{
		"<nil>": nil, "-12": big.NewInt(-12), "1" + strings.Repeat("0", 39): pow(10, 39),
		"about 1.61e60": pow(2, 200), "about -3.21e60": pow(-2, 201), "about 9.90e301029": pow(2, 1e6),
		"about 1.00e50": new(big.Int).Sub(pow(10, 50), pow(10, 46)),
	} {
		assert.Equal(t, want, exact.Brief(x))
	}
}

func TestRatiosMatchMathBig(t *testing.T) {
	smooth := rapid.Custom(func(t *rapid.T) *big.Int {
		z := big.NewInt(1)
		for _, prime := range []int{2, 3, 7} {
			z.Mul(z, pow(prime, rapid.IntRange(0, 90).Draw(t, "exponent")))
		}
		return z
	})
	rapid.Check(t, func(t *rapid.T) {
		num, den := smooth.Draw(t, "num"), smooth.Draw(t, "den")
		num.Mul(num, big.NewInt(rapid.Int64Min(1).Draw(t, "factor")))
		want := new(big.Rat).SetFrac(num, den)
		require.Equal(t, want.String(), exact.Ratio(num, den).String())
		require.Equal(t, want.String(), exact.SmoothRatio(num, den, big.NewInt(42)).String())
		require.Equal(t, want.String(), exact.Cancel(num, den, den).String())
		other := new(big.Rat).SetFrac(smooth.Draw(t, "other num"), smooth.Draw(t, "other den"))
		require.Equal(t, new(big.Rat).Mul(want, other).String(), exact.Times(want, other).String())
	})
}
