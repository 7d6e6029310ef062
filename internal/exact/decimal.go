package exact

import (
	"fmt"
	"math"
	"math/big"
	"strings"
)

// Decimal writes num/den, with den > 0, to so many places. Halves go to even.
func Decimal(num, den *big.Int, places int) string {
	shifted, scaled := pow10(places), new(big.Int)
	shifted.Mul(shifted, num).Abs(shifted)
	RoundQuo(scaled, shifted, den)
	text := scaled.String()
	if places > 0 {
		text = strings.Repeat("0", max(places+1-len(text), 0)) + text
		text = text[:len(text)-places] + "." + text[len(text)-places:]
	}
	if num.Sign() < 0 && scaled.Sign() != 0 {
		return "-" + text
	}
	return text
}

// RoundQuo sets z to the whole number nearest to x/den, for x ≥ 0 and den > 0.
// Halves go to even. It uses x as scratch space.
func RoundQuo(z, x, den *big.Int) {
	z.QuoRem(x, den, x)
	x.Lsh(x, 1)
	if c := x.Cmp(den); c > 0 || c == 0 && z.Bit(0) == 1 {
		z.Add(z, big.NewInt(1))
	}
}

// Percent writes num/den as a percentage, such as "18.4889%".
func Percent(num, den *big.Int, places int) string {
	return Decimal(new(big.Int).Mul(num, big.NewInt(100)), den, places) + "%"
}

// Brief writes x, which may be nil, for a message. A long one is rounded, as in
// "about 8.26e5565708", since all its digits could take seconds to find.
func Brief(x *big.Int) string {
	if x == nil || x.BitLen() <= 132 { // 40 digits
		return x.String()
	}
	// The nudge keeps 9.999 from being written as 10.00.
	log := Log2(new(big.Int).Abs(x)) * math.Log10(2)
	exponent := math.Floor(log + math.Log10(10/9.995))
	return fmt.Sprintf("about %.2fe%.0f", float64(x.Sign())*math.Pow(10, log-exponent), exponent)
}

// BriefRat is Brief for a fraction, which must not be nil.
func BriefRat(x *big.Rat) string {
	if x.IsInt() {
		return Brief(x.Num())
	}
	return Brief(x.Num()) + "/" + Brief(x.Denom())
}

func pow10(n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
}
