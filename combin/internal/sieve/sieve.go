// Package sieve finds primes.
package sieve

import (
	"iter"
	"math/bits"
)

// A Sieve knows the odd primes up to some limit. Bit i is set where 2i+1 is
// not one of them.
type Sieve []uint64

// New sieves up to n.
func New(n uint32) Sieve {
	odds := (uint(n) + 1) / 2
	s := make(Sieve, odds/64+1)
	s[0] = 1
	for p := uint(3); p*p <= uint(n); p += 2 {
		switch {
		case s[p/2/64]>>(p/2%64)&1 != 0:
		case p < 64:
			s.strikeByWord(p)
		default:
			for i := p * p / 2; i < odds; i += p {
				s[i/64] |= 1 << (i % 64)
			}
		}
	}
	s[odds/64] |= ^uint64(0) << (odds % 64)
	return s
}

// strikeByWord strikes the multiples of a small p a word at a time.
func (s Sieve) strikeByWord(p uint) {
	var comb uint64
	for i := uint(0); i < 64; i += p {
		comb |= 1 << i
	}
	first, drift := p/2, p-64%p
	for i := range s {
		s[i] |= comb << (first % 64)
		first += drift
		if first >= p {
			first -= p
		}
	}
	s[0] &^= 1 << (p / 2)
}

// OddPrimes yields the odd primes in order.
func (s Sieve) OddPrimes() iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for i, word := range s {
			for primes := ^word; primes != 0; primes &= primes - 1 {
				if !yield(uint32(i*128 + 2*bits.TrailingZeros64(primes) + 1)) {
					return
				}
			}
		}
	}
}
