package exact

import (
	"math/big"
	"strings"
)

// Decimal writes num/den, with den > 0, to so many places. Halves go to even.
func Decimal(num, den *big.Int, places int) string {
	scaled, rest := pow10(places), new(big.Int)
	scaled.Mul(scaled, num).Abs(scaled).QuoRem(scaled, den, rest)
	if c := rest.Lsh(rest, 1).Cmp(den); c > 0 || c == 0 && scaled.Bit(0) == 1 {
		scaled.Add(scaled, big.NewInt(1))
	}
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

// Percent writes num/den as a percentage, such as "18.4889%".
func Percent(num, den *big.Int, places int) string {
	return Decimal(new(big.Int).Mul(num, big.NewInt(100)), den, places) + "%"
}

// ParseNatural reads a string of decimal digits, and nothing else.
func ParseNatural(s string) (n *big.Int, ok bool) {
	if s == "" || strings.Trim(s, "0123456789") != "" {
		return nil, false
	}
	return parseDigits(s), true
}

// parseDigits halves long strings, since SetString is quadratic.
func parseDigits(s string) *big.Int {
	if len(s) <= 2000 {
		n, _ := new(big.Int).SetString(s, 10)
		return n
	}
	cut := len(s) / 2
	n := parseDigits(s[:cut])
	return n.Mul(n, pow10(len(s)-cut)).Add(n, parseDigits(s[cut:]))
}

func pow10(n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
}
