package combin

import (
	"fmt"
	"testing"
)

func BenchmarkBinomial(b *testing.B) {
	for _, n := range []int{1e3, 1e4, 3e4, 1e5, 1e6, 1e7} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				Must(Binomial(n, n/2))
			}
		})
	}
}

func BenchmarkBinomialMethods(b *testing.B) {
	for _, k := range []uint32{100, 10_000} {
		for _, ratio := range []uint32{8, 16, 32, 64} {
			b.Run(fmt.Sprintf("k=%d/ratio=%d/kummer", k, ratio), func(b *testing.B) {
				for b.Loop() {
					factors := kummerBinomial(k*ratio, k)
					factors.Int()
				}
			})
			b.Run(fmt.Sprintf("k=%d/ratio=%d/cancelled", k, ratio), func(b *testing.B) {
				for b.Loop() {
					factors := cancelledBinomial(uint64(k*ratio), uint64(k))
					factors.Int()
				}
			})
		}
	}
}
