// Package peers times reckon beside GMP and gonum. It is a module of its own,
// so that no user of reckon depends on either.
package peers

/*
#cgo CFLAGS: -O2
#cgo LDFLAGS: -lgmp
#include <gmp.h>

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
	mpz_mul(t, t, q2);
	mpz_addmul(t, p, t2);
	mpz_mul(p, p, p2);
	mpz_mul(q, q, q2);
	mpz_clears(p2, q2, t2, NULL);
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

func (x *integer) big() *big.Int {
	digits := make([]byte, (C.mpz_sizeinbase(&x.z[0], 2)+7)/8)
	C.mpz_export(unsafe.Pointer(&digits[0]), nil, 1, 1, 0, 0, &x.z[0])
	return new(big.Int).SetBytes(digits)
}
