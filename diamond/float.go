package diamond

import "math"

// A tail on the far side of the mean is its first term times a sum of falling
// ratios. The logarithm of that term is a small difference of huge log
// factorials, so it is rearranged until nothing large cancels: with
// δ = (2k−n)/n, Stirling's series gives
//
//	ln C(n,k)/2ⁿ = −n(δ·atanh δ + ½ ln(1−δ²)) − ½ ln(2πk(n−k)/n) + s(n) − s(k) − s(n−k)
//
// where s is what the series adds to Stirling's formula.

// float returns the chance, with a relative error under 10⁻⁹.
func (c chance) float() float64 {
	if 2*c.heads <= c.tosses {
		return 1 - c.complement().float()
	}
	if 2*c.heads == c.tosses+1 {
		return 0.5
	}
	return math.Exp(c.log())
}

// log returns the natural logarithm of the chance, which never underflows.
func (c chance) log() float64 {
	n, k := float64(c.tosses), float64(c.heads)
	switch {
	case k > n:
		return math.Inf(-1)
	case 2*k <= n:
		return math.Log1p(-c.complement().float())
	case k == n:
		return -n * math.Ln2
	}
	sum := 1.0
	for i, term := k, 1.0; term > sum*1e-18; i++ {
		term *= (n - i) / (i + 1)
		sum += term
	}
	delta := (2*k - n) / n
	deviance := n * (delta*math.Atanh(delta) + math.Log1p(-delta*delta)/2)
	return math.Log(sum) - deviance - math.Log(2*math.Pi*k*(n-k)/n)/2 + stirling(n) - stirling(k) - stirling(n-k)
}

// stirling returns ln n! − ln(√(2πn)·(n/e)ⁿ).
func stirling(n float64) float64 {
	if n < 30 {
		logFactorial, _ := math.Lgamma(n + 1)
		return logFactorial - math.Log(2*math.Pi*n)/2 - n*(math.Log(n)-1)
	}
	return (1.0/12 - (1.0/360-1/(1260*n*n))/(n*n)) / n
}
