package engine

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// Go's maps would do, but these two tables are most of the engine's time and
// memory, and they know their own size.

// An interner numbers lists of ints in the order that it first sees them.
type interner struct {
	keys  []byte // the lists as varints, end to end
	ends  []int
	slots []uint64 // half a hash, and an id+1; 0 is empty
}

const golden = 0x9e3779b97f4a7c15

func (t *interner) len() int { return len(t.ends) }

func (t *interner) bytes() int64 {
	return int64(cap(t.keys)) + 8*int64(cap(t.ends)+cap(t.slots))
}

func (t *interner) reset() {
	t.keys, t.ends = t.keys[:0], t.ends[:0]
	clear(t.slots)
}

func (t *interner) key(id int32) []byte {
	if id == 0 {
		return t.keys[:t.ends[0]]
	}
	return t.keys[t.ends[id-1]:t.ends[id]]
}

func (t *interner) intern(list []int) (id int32, fresh bool) {
	if 2*len(t.ends) >= len(t.slots) {
		t.grow()
	}
	keys, mixed := t.keys, uint64(0)
	for _, x := range list {
		mixed = bits.RotateLeft64(mixed, 23)*golden + uint64(x)
		if uint(x) < 64 {
			keys = append(keys, byte(x<<1))
		} else {
			keys = binary.AppendVarint(keys, int64(x))
		}
	}
	key := keys[len(t.keys):]
	hash, mask := (mixed^mixed>>32)*golden>>32, uint64(len(t.slots)-1)
	for at := hash & mask; ; at = (at + 1) & mask {
		switch slot := t.slots[at]; {
		case slot == 0:
			t.keys, t.ends = keys, append(t.ends, len(keys))
			t.slots[at] = hash<<32 | uint64(len(t.ends))
			return int32(len(t.ends) - 1), true
		case slot>>32 == hash && bytes.Equal(key, t.key(int32(slot)-1)):
			t.keys = keys[:len(t.keys)] // keep any room that was gained
			return int32(slot) - 1, false
		}
	}
}

func (t *interner) grow() {
	old := t.slots
	t.slots = make([]uint64, max(2*len(old), 32))
	mask := uint64(len(t.slots) - 1)
	for _, slot := range old {
		if slot != 0 {
			at := slot >> 32 & mask
			for t.slots[at] != 0 {
				at = (at + 1) & mask
			}
			t.slots[at] = slot
		}
	}
}

// load writes the list with this id into list.
func (t *interner) load(id int32, list []int) {
	key := t.key(id)
	for i := range list {
		if b := key[0]; b&0x81 == 0 {
			list[i], key = int(b>>1), key[1:]
		} else {
			x, size := binary.Varint(key)
			list[i], key = int(x), key[size:]
		}
	}
}

// A roster is an interner of short lists of one length, which it keeps at hand.
type roster struct {
	ids    interner
	length int
	lists  []int
}

func (r *roster) intern(list []int) (id int32, fresh bool) {
	if id, fresh = r.ids.intern(list); fresh {
		r.length, r.lists = len(list), append(r.lists, list...)
	}
	return id, fresh
}

func (r *roster) at(id int32) []int { return r.lists[int(id)*r.length:][:r.length] }

func (r *roster) bytes() int64 { return r.ids.bytes() + 8*int64(cap(r.lists)) }

func (r *roster) reset() {
	r.ids.reset()
	r.lists = r.lists[:0]
}

// A pairMap maps two ids to a third.
type pairMap struct {
	slots []pairSlot
	used  int
	shift int
}

type pairSlot struct{ a, b, value int32 } // a is one more than the id, so that 0 is empty

const absent = -1

func (m *pairMap) bytes() int64 { return 12 * int64(cap(m.slots)) }

func (m *pairMap) reset() {
	clear(m.slots)
	m.used = 0
}

// at returns where the value for a and b is kept, until the next call.
// It is absent at first.
func (m *pairMap) at(a, b int32) *int32 {
	if 2*m.used >= len(m.slots) {
		m.grow()
	}
	a++
	for i := (uint64(a)<<32 | uint64(b)) * golden >> (m.shift & 63); ; i = (i + 1) & uint64(len(m.slots)-1) {
		slot := &m.slots[i]
		if slot.a == a && slot.b == b {
			return &slot.value
		}
		if slot.a == 0 {
			*slot = pairSlot{a, b, absent}
			m.used++
			return &slot.value
		}
	}
}

func (m *pairMap) grow() {
	old := m.slots
	m.slots, m.used = make([]pairSlot, max(2*len(old), 64)), 0
	m.shift = 64 - bits.TrailingZeros(uint(len(m.slots)))
	for _, slot := range old {
		if slot.a != 0 {
			*m.at(slot.a-1, slot.b) = slot.value
		}
	}
}
