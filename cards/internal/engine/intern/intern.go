// Package intern numbers lists of ints. Go's maps would do, but this table is
// much of the engine's time and memory, and it knows its own size.
package intern

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"math"
	"math/bits"

	"github.com/reckon/reckon/cards/internal/engine/budget"
)

// The seed moves entries about in the index, and never changes their numbers.
var seed = maphash.MakeSeed()

// A Table numbers lists from 0, in the order that it first sees them.
// The zero Table is empty.
type Table struct {
	lists []byte // as varints, end to end
	ends  []int
	index []uint64 // open addressing: half of a hash above a number plus one, or 0 if free
}

// Len returns the number of different lists.
func (t *Table) Len() int { return len(t.ends) }

// Bytes returns the memory that the table holds.
func (t *Table) Bytes() int64 {
	return int64(cap(t.lists)) + budget.Bytes[int](cap(t.ends)) + budget.Bytes[uint64](len(t.index))
}

// Reset empties the table, and keeps its memory for the next use.
func (t *Table) Reset() {
	t.lists, t.ends = t.lists[:0], t.ends[:0]
	clear(t.index)
}

// TakeIndex empties t, and moves to it the index of a table that from now on
// will only be read by number.
func (t *Table) TakeIndex(from *Table) {
	t.index, from.index = from.index, nil
	t.Reset()
}

// cached is the most entries of an index that stay in the processor's cache.
const cached = 1 << 14

// missWork returns about what a look into a larger index costs besides.
func missWork(entries int) int { return 40 * bits.Len(uint(entries/cached)) }

// Add returns the number of a list, and whether the list is new. If the budget
// is spent, the number is −1 and the meter has the error.
func (t *Table) Add(m *budget.Meter, list []int) (id int, fresh bool) {
	if 3*len(t.ends) >= 2*len(t.index) && !t.growIndex(m) {
		return -1, false
	}
	if !budget.Grow(m, &t.lists, binary.MaxVarintLen64*len(list)) {
		return -1, false
	}
	if len(t.index) > cached {
		m.Spend(missWork(len(t.index)))
	}
	key := encode(t.lists[len(t.lists):], list)
	hash := maphash.Bytes(seed, key) >> 32
	mask := uint64(len(t.index) - 1)
	at := hash & mask
	for ; t.index[at] != 0; at = (at + 1) & mask {
		id = int(uint32(t.index[at])) - 1
		if t.index[at]>>32 == hash && bytes.Equal(key, t.key(id)) {
			return id, false
		}
	}
	if !budget.Append(m, &t.ends, len(t.lists)+len(key)) {
		return -1, false
	}
	t.lists = t.lists[:len(t.lists)+len(key)]
	t.index[at] = hash<<32 | uint64(len(t.ends))
	return len(t.ends) - 1, true
}

func encode(key []byte, list []int) []byte {
	for _, x := range list {
		if uint(x) < 64 { // Nearly all are, and this is what AppendVarint would write.
			key = append(key, byte(x<<1))
		} else {
			key = binary.AppendVarint(key, int64(x))
		}
	}
	return key
}

func (t *Table) key(id int) []byte {
	if id == 0 {
		return t.lists[:t.ends[0]]
	}
	return t.lists[t.ends[id-1]:t.ends[id]]
}

func (t *Table) growIndex(m *budget.Meter) bool {
	if len(t.index) > math.MaxInt32/2 { // The numbers must fit in 31 bits.
		m.Fail(budget.ErrFull)
		return false
	}
	index := budget.Make[uint64](m, max(2*len(t.index), 32))
	if index == nil {
		return false
	}
	mask := uint64(len(index) - 1)
	for i, entry := range t.index {
		if i%1024 == 1023 && !m.Spend(10_000) {
			return false
		}
		if entry == 0 {
			continue
		}
		at := entry >> 32 & mask
		for index[at] != 0 {
			at = (at + 1) & mask
		}
		index[at] = entry
	}
	m.Release(budget.Bytes[uint64](len(t.index)))
	t.index = index
	return true
}

// Load copies the start of the list with this number into list.
func (t *Table) Load(id int, list []int) {
	key := t.key(id)
	for i := range list {
		x, size := int64(key[0]>>1), 1
		if key[0]&0x81 != 0 {
			x, size = binary.Varint(key)
		}
		list[i], key = int(x), key[size:]
	}
}

// Compare orders two lists by their numbers. Lists of small values that are not
// negative come in lexicographic order.
func (t *Table) Compare(a, b int) int { return bytes.Compare(t.key(a), t.key(b)) }
