package meter

// An Index finds the items of a List by their hashes. Unlike a map it holds no second
// copy of each key, and its size is known. It uses open addressing with linear probing.
type Index struct {
	meter *Meter
	slots []slot // Their number is a power of two.
	used  int
}

type slot struct {
	hash uint32
	item uint32 // from 1
}

// NewIndex returns an empty index, whose table will be charged to m.
func NewIndex(m *Meter) Index { return Index{meter: m, slots: Make[slot](m, 64)} }

// Find returns the item with this hash that matches, if there is one.
func (x *Index) Find(hash uint64, matches func(item uint32) bool) (item uint32, found bool) {
	mask := uint32(len(x.slots) - 1)
	for i := uint32(hash) & mask; x.slots[i].item != 0; i = (i + 1) & mask {
		if s := x.slots[i]; s.hash == uint32(hash) && matches(s.item-1) {
			return s.item - 1, true
		}
	}
	return 0, false
}

// Add records the hash of an item.
func (x *Index) Add(hash uint64, item uint32) {
	if x.used++; x.used > len(x.slots)/4*3 {
		old := x.slots
		x.slots = Make[slot](x.meter, 2*len(old))
		for _, s := range old {
			if s.item != 0 {
				x.put(s)
				x.meter.Spend(8)
			}
		}
		Free(x.meter, old)
	}
	x.put(slot{uint32(hash), item + 1})
}

func (x *Index) put(s slot) {
	mask := uint32(len(x.slots) - 1)
	i := s.hash & mask
	for x.slots[i].item != 0 {
		i = (i + 1) & mask
	}
	x.slots[i] = s
}

// Free gives back the memory of an index that is no longer needed.
func (x *Index) Free() {
	Free(x.meter, x.slots)
	x.slots = nil
}
