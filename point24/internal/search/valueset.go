package search

import (
	"math/bits"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
)

// A valueSet is a set of values, in the order of their arrival. It hashes into
// open slots, because a Go map cannot know that 1/2 is 2/4. The zero valueSet is
// empty.
type valueSet struct {
	values []arith.Num
	keys   []uint64
	slots  []uint32 // 1 + the index of a value; none while a scan is as quick
	filter arith.Filter
}

const maxScanned = 8

func (t *valueSet) reset() {
	t.values, t.keys, t.slots = t.values[:0], t.keys[:0], t.slots[:0]
	t.filter = arith.Filter{}
}

// index returns the position of v, which has this key, or -1.
func (t *valueSet) index(v arith.Num, key uint64) int {
	if len(t.slots) == 0 {
		for i, k := range t.keys {
			if k == key && t.values[i].Equal(v) {
				return i
			}
		}
		return -1
	}
	for slot := t.home(key); ; slot = (slot + 1) & (len(t.slots) - 1) {
		i := int(t.slots[slot]) - 1
		if i < 0 || t.keys[i] == key && t.values[i].Equal(v) {
			return i
		}
	}
}

func (t *valueSet) home(key uint64) int {
	slot, _ := bits.Mul64(key, uint64(len(t.slots)))
	return int(slot)
}

// add returns the position of v, which it puts last if it is new.
func (t *valueSet) add(v arith.Num) int {
	key := v.Key()
	if t.filter.Add(key) {
		if i := t.index(v, key); i >= 0 {
			return i
		}
	}
	last := len(t.values)
	t.values = append(t.values, v)
	t.keys = append(t.keys, key)
	if last >= maxScanned {
		t.placeLast()
	}
	return last
}

func (t *valueSet) placeLast() {
	n := len(t.keys)
	if 3*n <= len(t.slots) {
		t.place(n - 1)
		return
	}
	size := max(128, 4*len(t.slots))
	t.slots = slices.Grow(t.slots[:0], size)[:size]
	clear(t.slots)
	for i := range n {
		t.place(i)
	}
}

func (t *valueSet) place(i int) {
	slot := t.home(t.keys[i])
	for t.slots[slot] != 0 {
		slot = (slot + 1) & (len(t.slots) - 1)
	}
	t.slots[slot] = uint32(i + 1)
}
