package search

import (
	"math/bits"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/subset"
)

// tables lists every value of a small set of the hand, working up from its
// numbers. A table is filled when it is first needed.
type tables struct {
	hand
	met     []*table // for each set; nil until it is met
	own     []table  // where they point, unless they are in the cache
	cache   *cache   // in a survey
	scratch results
	stored  int // values put in tables since the search began
}

// A table is what is known of the values that one set can make.
type table struct {
	valueSet
	filled bool
	asked  int // about one value or another, while it was not filled
}

// maxTabled bounds memory: five numbers have up to 27,142 values, six 793,002.
const maxTabled = 5

// forget drops the tables of the last hand.
func (t *tables) forget() {
	sets := 1 << len(t.numbers)
	if len(t.own) < sets {
		t.own, t.met = make([]table, sets), make([]*table, sets)
	}
	clear(t.met[:sets])
}

// table returns the table of x, filled or not.
func (t *tables) table(x subset.Set) *table {
	if t.met[x] == nil {
		t.meet(x)
	}
	return t.met[x]
}

func (t *tables) meet(x subset.Set) {
	size := x.Size()
	if t.cache != nil && minCached <= size && size <= maxTabled && size < len(t.numbers) {
		t.met[x] = t.cache.table(subset.KeyOf(t.numbers, x), t.rules.NonNegativeSteps)
		return
	}
	own := &t.own[x]
	own.reset()
	own.filled, own.asked = false, 0
	t.met[x] = own
}

// values returns every value that x can make. Its size is at most maxTabled.
func (t *tables) values(x subset.Set) []arith.Num { return t.filled(x).values }

func (t *tables) filled(x subset.Set) *table {
	if known := t.met[x]; known != nil && known.filled {
		return known
	}
	return t.fill(x)
}

func (t *tables) fill(x subset.Set) *table {
	into := t.table(x)
	if into.filled {
		return into // from the cache
	}
	if x.Size() == 1 {
		into.add(t.value(x.First()))
	}
	for _, split := range t.splits[x] {
		as := t.values(split.Part)
		for _, b := range t.values(split.Rest) {
			for i := 0; i < len(as) && t.watch.Running(); i++ {
				for moves := t.combine(&t.scratch, split.Side, as[i], b); moves != 0; moves &= moves - 1 {
					into.add(t.scratch[bits.TrailingZeros64(moves)%len(results{})])
				}
			}
		}
	}
	into.filled = true
	t.stored += len(into.values)
	return into
}

// each yields every value that x can make, some more than once, and reports
// whether it came to the end. It keeps no table of more than four numbers.
func (t *tables) each(x subset.Set, yield func(arith.Num) bool) bool {
	if x.Size() < maxTabled || t.table(x).filled {
		return !slices.ContainsFunc(t.values(x), func(v arith.Num) bool { return !yield(v) })
	}
	var z results
	for _, split := range t.splits[x] {
		as := t.values(split.Part)
		withEachA := func(b arith.Num) bool {
			for i := 0; i < len(as) && t.watch.Running(); i++ {
				for moves := t.combine(&z, split.Side, as[i], b); moves != 0; moves &= moves - 1 {
					if !yield(z[bits.TrailingZeros64(moves)]) {
						return false
					}
				}
			}
			return t.watch.Err() == nil
		}
		if !t.each(split.Rest, withEachA) {
			return false
		}
	}
	return true
}

// partner returns a value b of x for which the move on a and b gives the
// result, or one that is not Valid. It is for moves that almost any b suits.
func (t *tables) partner(x subset.Set, move arith.Move, a, result arith.Num) (found arith.Num) {
	t.each(x, func(b arith.Num) bool {
		if gives(move, a, b, result) {
			found = b
		}
		return !found.Valid()
	})
	return found
}

func gives(move arith.Move, a, b, result arith.Num) bool {
	v := move.Apply(a, b)
	return v.Valid() && v.Equal(result)
}

// A cache keeps tables from one hand of a survey to the next.
// A table depends on its numbers and on the rules, of which one may differ from
// hand to hand: whether steps may be negative.
type cache struct {
	signed, nonNegative map[subset.Key]*table
	values              int
}

func newCache() *cache {
	return &cache{signed: map[subset.Key]*table{}, nonNegative: map[subset.Key]*table{}}
}

const (
	minCached   = 3       // numbers: fewer are quicker to work out than to look up
	maxCached   = 1 << 19 // values, at some 70 bytes each
	tableWeight = 4       // the values that would take the room of an empty table
)

func (c *cache) table(key subset.Key, nonNegative bool) *table {
	tables := c.signed
	if nonNegative {
		tables = c.nonNegative
	}
	t := tables[key]
	if t == nil {
		t = new(table)
		tables[key] = t
	}
	return t
}

// makeRoom counts the values that the last hand stored, and empties a full cache.
func (c *cache) makeRoom(stored int) {
	c.values += stored
	if c.values+tableWeight*(len(c.signed)+len(c.nonNegative)) > maxCached {
		clear(c.signed)
		clear(c.nonNegative)
		c.values = 0
	}
}
