package arith

// A Filter is a set of keys that may claim a few more than were added.
type Filter [8]uint64

// Add puts a [Num.Key] in f, and reports whether it may have been there.
func (f *Filter) Add(key uint64) (seen bool) {
	seen = f.bit(key) != 0
	f[key>>61] |= 1 << (key >> 55 & 63)
	return seen
}

func (f *Filter) bit(key uint64) uint64 { return f[key>>61] >> (key >> 55 & 63) & 1 }

// AllMoves has a bit for each of [Moves].
const AllMoves = uint64(1)<<len(Moves) - 1

// Sift returns a bit for each result of [Combine] on x and y that may be in f.
// It stores nothing and hardly branches, so it is the quick way to say no.
func (f *Filter) Sift(x, y Num) uint64 {
	p, q, d := x.n*y.d, y.n*x.d, x.d*y.d
	if !fits(x, y) || p == 0 || q == 0 {
		return AllMoves
	}
	fp, fq, fd := float64(p), float64(q), float64(d)
	return f.bit(key((fp-fq)/fd))*(1|1<<4) | f.bit(key(fp/fq))<<1 | f.bit(key((fp+fq)/fd))<<2 |
		f.bit(key(float64(x.n*y.n)/fd))<<3 | f.bit(key(fq/fp))<<5
}
