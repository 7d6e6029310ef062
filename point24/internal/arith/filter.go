package arith

// A Filter is a set of keys that may claim a few more than were added: a Bloom filter
// with one hash.
type Filter [8]uint64

// Add puts a [Num.Key] in f, and reports whether it may have been there.
func (f *Filter) Add(key uint64) (seen bool) {
	seen = f.has(key)
	f[key>>61] |= 1 << (key >> 55 & 63)
	return seen
}

func (f *Filter) bit(key uint64) uint64 { return f[key>>61] >> (key >> 55 & 63) & 1 }

// AllMoves has a bit for each of [Moves].
const AllMoves = uint64(1)<<len(Moves) - 1

// Sift finds the first of the ys for which a result of [Combine] on x and y may
// be in f. It returns its place and a bit for each such result, or len(ys). It
// stores nothing and hardly branches, so it is the quick way to say no.
func (f *Filter) Sift(x Num, ys []Num) (place int, moves uint64) {
	for i := range ys {
		y := ys[i]
		if !fits(x, y) || x.n == 0 || y.n == 0 {
			return i, AllMoves
		}
		p, q, d := float64(x.n*y.d), float64(y.n*x.d), float64(x.d*y.d)
		moves = f.bit(key((p-q)/d))*(1|1<<4) | f.bit(key(p/q))<<1 | f.bit(key((p+q)/d))<<2 |
			f.bit(key(float64(x.n*y.n)/d))<<3 | f.bit(key(q/p))<<5
		if moves != 0 {
			return i, moves
		}
	}
	return len(ys), 0
}

// Meets reports whether [Filter.Sift] would stop at y, and is quicker still.
func (f *Filter) Meets(x, y Num) bool {
	if !fits(x, y) || x.n == 0 || y.n == 0 {
		return true
	}
	p, q, d := float64(x.n*y.d), float64(y.n*x.d), float64(x.d*y.d)
	return f.has(key((p-q)/d)) || f.has(key(p/q)) || f.has(key((p+q)/d)) || f.has(key(float64(x.n*y.n)/d)) || f.has(key(q/p))
}

func (f *Filter) has(key uint64) bool { return f[key>>61]&(1<<(key>>55&63)) != 0 }
