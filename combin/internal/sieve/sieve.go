// Package sieve finds primes, by the sieve of Eratosthenes for the multiples of small
// ones and by Euler's for the rest.
package sieve

import (
	"iter"
	"math"
	"math/bits"
)

// A Sieve knows the odd primes up to some limit. Up to there, bit i is set where
// 2i+1 is not one of them.
type Sieve []uint64

// byWordBelow is set by BenchmarkBinomial in package combin. It may not pass 64.
const byWordBelow = 20

// Most binomials need only small primes, and sieving them would be a seventh of
// the work. These take 4 KB, and some 20 µs when a program starts.
var small = sift(math.MaxUint16)

// New returns a Sieve whose limit is n or more. It must not be changed. On a
// 32-bit build, n must be below 2³¹.
func New(n uint32) Sieve {
	if n <= math.MaxUint16 {
		return small
	}
	return sift(n)
}

func sift(n uint32) Sieve {
	odds := (uint(n) + 1) / 2
	s := make(Sieve, odds/64+1)
	s[0] = 1
	for p := uint(3); p*p <= uint(n); p += 2 {
		switch {
		case s[p/2/64]>>(p/2%64)&1 != 0:
		case p < byWordBelow:
			s.strikeByWord(p)
		default:
			s.strikeSurvivors(uint32(p), n)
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

// strikeSurvivors strikes just the multiples of p that no smaller prime has struck.
// Each is a power of p times a number that has survived so far, which is what
// OddPrimes yields while the sieve is unfinished.
func (s Sieve) strikeSurvivors(p, n uint32) {
	for survivor := range s.OddPrimes(p-1, n/p) {
		for x := uint64(survivor) * uint64(p); x <= uint64(n); x *= uint64(p) {
			s[x/2/64] |= 1 << (x / 2 % 64)
		}
	}
}

// OddPrimes yields the odd primes p with low < p ≤ high, in order. High may not
// pass the sieve's limit.
func (s Sieve) OddPrimes(low, high uint32) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for from, to := (uint(low)+1)/2, (uint(high)+1)/2; from < to; from += 64 - from%64 {
			primes := ^s[from/64] >> (from % 64)
			if to-from < 64 {
				primes &= 1<<(to-from) - 1
			}
			for ; primes != 0; primes &= primes - 1 {
				if !yield(uint32(2*(from+uint(bits.TrailingZeros64(primes))) + 1)) {
					return
				}
			}
		}
	}
}
