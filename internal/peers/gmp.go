// Package peers times reckon beside GMP and gonum. It is a module of its own,
// so that no user of reckon depends on either.
package peers

/*
#cgo CFLAGS: -O2
#cgo LDFLAGS: -lgmp
#include <gmp.h>

// Appends the second stretch of a series to the first, and frees it.
static void join(mpz_t p, mpz_t q, mpz_t t, mpz_t p2, mpz_t q2, mpz_t t2) {
	mpz_mul(t, t, q2);
	mpz_addmul(t, p, t2);
	mpz_mul(p, p, p2);
	mpz_mul(q, q, q2);
	mpz_clears(p2, q2, t2, NULL);
}

// For the terms from+1..to of C(n,i)/C(n,from): t/q is their sum, and p/q the last.
static void split(mpz_t p, mpz_t q, mpz_t t, unsigned long n, unsigned long from, unsigned long to) {
	if (to - from == 1) {
		mpz_set_ui(p, n - from);
		mpz_set_ui(q, to);
		mpz_set(t, p);
		return;
	}
	unsigned long mid = from + (to - from) / 2;
	mpz_t p2, q2, t2;
	mpz_inits(p2, q2, t2, NULL);
	split(p, q, t, n, from, mid);
	split(p2, q2, t2, n, mid, to);
	join(p, q, t, p2, q2, t2);
}

// C(n,0) + ... + C(n,k), for k > 0.
static void head(mpz_t sum, unsigned long n, unsigned long k) {
	mpz_t p, q;
	mpz_inits(p, q, NULL);
	split(p, q, sum, n, 0, k);
	mpz_divexact(sum, sum, q);
	mpz_add_ui(sum, sum, 1);
	mpz_clears(p, q, NULL);
}

// As split, for the ways to draw i marked things in n, from so many marked and plain.
static void splitDraws(mpz_t p, mpz_t q, mpz_t t, unsigned long marked, unsigned long plain, unsigned long n,
		unsigned long from, unsigned long to) {
	if (to - from == 1) {
		mpz_set_ui(p, marked - from);
		mpz_mul_ui(p, p, n - from);
		mpz_set_ui(q, to);
		mpz_mul_ui(q, q, plain - n + to);
		mpz_set(t, p);
		return;
	}
	unsigned long mid = from + (to - from) / 2;
	mpz_t p2, q2, t2;
	mpz_inits(p2, q2, t2, NULL);
	splitDraws(p, q, t, marked, plain, n, from, mid);
	splitDraws(p2, q2, t2, marked, plain, n, mid, to);
	join(p, q, t, p2, q2, t2);
}

// C(n,k) by the quicker of GMP's two functions: mpz_bin_uiui is quadratic for k <= n/16.
static void choose(mpz_t z, unsigned long n, unsigned long k) {
	if (k > n / 16) {
		mpz_bin_uiui(z, n, k);
		return;
	}
	mpz_t top;
	mpz_init_set_ui(top, n);
	mpz_bin_ui(z, top, k);
	mpz_clear(top);
}

// The ways to draw at most k marked things in n, for k > 0 and n <= plain.
static void headDraws(mpz_t sum, unsigned long marked, unsigned long plain, unsigned long n, unsigned long k) {
	mpz_t p, q;
	mpz_inits(p, q, NULL);
	splitDraws(p, q, sum, marked, plain, n, 0, k);
	mpz_add(sum, sum, q);
	choose(p, plain, n);
	mpz_mul(sum, sum, p);
	mpz_divexact(sum, sum, q);
	mpz_clears(p, q, NULL);
}

static void reduce(mpz_t num, mpz_t den) {
	mpz_t g;
	mpz_init(g);
	mpz_gcd(g, num, den);
	mpz_divexact(num, num, g);
	mpz_divexact(den, den, g);
	mpz_clear(g);
}
*/
import "C"

import (
	"math/big"
	"unsafe"
)

// An integer lives in GMP's memory until it is freed.
type integer struct{ z C.mpz_t }

func newInteger() *integer {
	x := new(integer)
	C.mpz_init(&x.z[0])
	return x
}

func (x *integer) free() { C.mpz_clear(&x.z[0]) }

func (x *integer) binomial(n, k int) { C.mpz_bin_uiui(&x.z[0], C.ulong(n), C.ulong(k)) }

// tail counts the ways to toss k heads or more in n, by binary splitting.
func (x *integer) tail(n, k int) { C.head(&x.z[0], C.ulong(n), C.ulong(n-k)) }

// hypergeometricTail sets x/total to the chance of k or more marked things in
// so many draws, unreduced. It sums the shorter side by binary splitting.
func (x *integer) hypergeometricTail(total *integer, population, marked, draws, k int) {
	C.choose(&total.z[0], C.ulong(population), C.ulong(draws))
	plain := population - marked
	if draws-k < k {
		C.headDraws(&x.z[0], C.ulong(plain), C.ulong(marked), C.ulong(draws), C.ulong(draws-k))
		return
	}
	C.headDraws(&x.z[0], C.ulong(marked), C.ulong(plain), C.ulong(draws), C.ulong(k-1))
	C.mpz_sub(&x.z[0], &total.z[0], &x.z[0])
}

// reduce puts x/den in lowest terms.
func (x *integer) reduce(den *integer) { C.reduce(&x.z[0], &den.z[0]) }

func (x *integer) big() *big.Int {
	digits := make([]byte, (C.mpz_sizeinbase(&x.z[0], 2)+7)/8)
	C.mpz_export(unsafe.Pointer(&digits[0]), nil, 1, 1, 0, 0, &x.z[0])
	return new(big.Int).SetBytes(digits)
}
