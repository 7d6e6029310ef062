package combin

import (
	"math/big"
	"math/bits"

	"github.com/reckon/reckon/combin/internal/product"
)

// In a tail, each term is the one before times a ratio p/q of small numbers.
//
// Binary splitting sums such a series. For a stretch of it, let P and Q be the
// products of p and q, and T/Q the sum of its terms, in units of the term just
// before it. Two neighbouring stretches join as
//
//	P = P₁P₂,  Q = Q₁Q₂,  T = T₁Q₂ + P₁T₂.
//
// These grow several times longer than the sum itself, which is a whole number
// of known size. So they are cut to that size and some guard bits. Every
// quantity is positive, so nothing cancels: a cut adds a relative error of one
// unit in the last place, fewer than 2³² cuts are made, and the quotient is
// off by far less than a half. Rounding it gives the sum exactly.

const (
	guardBits = 64
	leafTerms = 96   // terms taken one at a time, set by BenchmarkTail
	forkTerms = 1000 // terms worth a goroutine, likewise
)

// ratios are what a series knows of its terms.
type ratios interface {
	// ratioBits bounds the size of each p and q.
	ratioBits() int
	// batch sets P, Q and T for as many of the terms from+1…to as fit in a
	// word, or for one if none does, and returns the last that it took.
	batch(from, to int, p, q, t *big.Int) int
}

type series struct{ ratios }

// A stretch holds P, Q and T. Its P is left out at the end of the series,
// where nothing needs it.
type stretch struct{ p, q, t scaled }

// sum adds terms from…to, given the first. The result must be below 2^size.
func (s series) sum(from, to int, first *big.Int, size int) *big.Int {
	if from == to {
		return first
	}
	words, cores := (size+guardBits)/bits.UintSize+2, 1
	if to-from >= forkTerms {
		cores = product.Cores(to - from)
	}
	all := s.split(from, to, words, cores, false)
	return all.t.plus(all.q).times(scaled{mant: first}).cut(words).over(all.q)
}

// split returns the stretch of terms from+1…to, cut to so many words.
func (s series) split(from, to, words, cores int, needP bool) stretch {
	if to-from <= leafTerms {
		return s.leaf(from, to)
	}
	mid := from + (to-from)/2
	if cores < 2 || to-from < forkTerms {
		a, b := s.split(from, mid, words, 1, true), s.split(mid, to, words, 1, needP)
		z := stretch{q: a.q.times(b.q).cut(words), t: a.t.times(b.q).plus(a.p.times(b.t)).cut(words)}
		if needP {
			z.p = a.p.times(b.p).cut(words)
		}
		return z
	}
	var a, b, z stretch
	var early, late scaled
	product.Together(
		func() { a = s.split(from, mid, words, cores/2, true) },
		func() { b = s.split(mid, to, words, cores-cores/2, needP) })
	product.Together(
		func() { early = a.t.times(b.q) },
		func() { late = a.p.times(b.t) },
		func() { z.q = a.q.times(b.q).cut(words) },
		func() {
			if needP {
				z.p = a.p.times(b.p).cut(words)
			}
		})
	z.t = early.plus(late).cut(words)
	return z
}

// leaf takes the terms in order, a batch at a time.
func (s series) leaf(from, to int) stretch {
	room := ((to-from)*s.ratioBits()+2*64)/bits.UintSize + 1
	var z [7]big.Int
	store := make([]big.Word, 4*room+3*2)
	for i, words := range [...]int{room, room, room, room, 2, 2, 2} {
		z[i].SetBits(store[:0:words])
		store = store[words:]
	}
	p, q, t, scratch := z[0].SetInt64(1), z[1].SetInt64(1), &z[2], &z[3]
	dp, dq, dt := &z[4], &z[5], &z[6]
	for from < to {
		from = s.batch(from, to, dp, dq, dt)
		t.Mul(t, dq).Add(t, scratch.Mul(p, dt))
		p.Mul(p, dp)
		q.Mul(q, dq)
	}
	return stretch{scaled{mant: p}, scaled{mant: q}, scaled{mant: t}}
}

// A scaled number is mant, shifted left by so many words. Unlike big.Float it
// never shifts within a word, and it multiplies on all cores.
type scaled struct {
	mant  *big.Int
	shift int
}

// dropping returns x without its n lowest words.
func (x scaled) dropping(n int) scaled {
	if n <= 0 {
		return x
	}
	words := x.mant.Bits()
	return scaled{new(big.Int).SetBits(words[min(n, len(words)):]), x.shift + n}
}

// cut keeps so many of the highest words.
func (x scaled) cut(words int) scaled { return x.dropping(len(x.mant.Bits()) - words) }

func (x scaled) times(y scaled) scaled {
	return scaled{product.Mul(x.mant, y.mant), x.shift + y.shift}
}

// plus drops what lies below the last place of the coarser addend. That one
// has been cut, so it has the full precision.
func (x scaled) plus(y scaled) scaled {
	x, y = x.dropping(y.shift-x.shift), y.dropping(x.shift-y.shift)
	return scaled{new(big.Int).Add(x.mant, y.mant), x.shift}
}

// over returns the whole number nearest to x/y.
func (x scaled) over(y scaled) *big.Int {
	num := new(big.Int).Lsh(x.mant, uint(max(x.shift-y.shift, 0)*bits.UintSize+1))
	den := new(big.Int).Lsh(y.mant, uint(max(y.shift-x.shift, 0)*bits.UintSize))
	twice, _ := product.QuoRem(num, den)
	twice.Add(twice, big.NewInt(1))
	return twice.Rsh(twice, 1)
}
