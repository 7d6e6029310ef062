// Package sieve finds primes.
package sieve

import (
	"iter"
	"math/bits"
)

// A Sieve knows the odd primes up to some limit. Up to there, bit i is set where
// 2i+1 is not one of them.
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
	return s
}

// strikeByWord strikes the multiples of a small p a word at a time.
//
//go:noinline // Inlined, its loop runs out of registers.
func (s Sieve) strikeByWord(p uint) {
	var comb uint64
	for i := uint(0); i < 64; i += p {
		comb |= 1 << i
	}
	// From word to word, the first multiple falls back. Where that would wrap below
	// zero, the next multiple takes its place.
	first, back := p/2, 64%p
	ahead := p - back
	for i := range s {
		s[i] |= comb << (first % 64)
		first = min(first-back, first+ahead)
	}
	s[0] &^= 1 << (p / 2)
}

// OddPrimes yields the odd primes p with low < p ≤ high, in order. High may not
// pass the sieve's limit.
func (s Sieve) OddPrimes(low, high uint32) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		from, to := (low+1)/2, (high+1)/2
		for from < to {
			width := min(to-from, 64-from%64)
			mask := ^uint64(0) >> ((64 - width) % 64)
			primes := ^s[from/64] >> (from % 64) & mask
			for ; primes != 0; primes &= primes - 1 {
				if !yield(2*(from+uint32(bits.TrailingZeros64(primes))) + 1) {
					return
				}
			}
			from += width
		}
	}
}
