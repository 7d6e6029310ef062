package meter

import "math/bits"

const pageBytes = 8 << 10

// A List is a long sequence that grows a page at a time. Unlike a slice, it is
// never copied, which would double its memory and keep a context waiting.
type List[T any] struct {
	meter *Meter
	pages [][]T
	shift uint8 // A page holds 1<<shift items.
}

// NewList returns an empty list, whose pages will be charged to m.
func NewList[T any](m *Meter) List[T] {
	return List[T]{meter: m, shift: uint8(bits.Len64(uint64(pageBytes / 2 / max(Bytes[T](1), 1))))}
}

// Extend adds n zero items that lie side by side, and returns the index of the first.
// It skips the rest of a page that they do not fit in, so indexes are
// consecutive only in a list that grows by single items.
func (l *List[T]) Extend(n int) uint32 {
	last := len(l.pages) - 1
	if last < 0 || len(l.pages[last])+max(n, 1) > 1<<l.shift {
		l.pages = Append(l.meter, l.pages, Make[T](l.meter, max(n, 1<<l.shift))[:0])
		last++
	}
	used := len(l.pages[last])
	l.pages[last] = l.pages[last][:used+n]
	return uint32(last<<l.shift + used)
}

// Add adds an item, and returns its index.
func (l *List[T]) Add(item T) uint32 {
	i := l.Extend(1)
	*l.At(i) = item
	return i
}

// At returns the place of an item, which never moves.
func (l *List[T]) At(i uint32) *T { return &l.pages[i>>l.shift][i&(1<<l.shift-1)] }

// Slice returns the n items that one call of Extend added at i.
func (l *List[T]) Slice(i, n uint32) []T { return l.pages[i>>l.shift][i&(1<<l.shift-1):][:n] }

// Len returns the length of a list that has grown by single items.
func (l *List[T]) Len() int {
	if len(l.pages) == 0 {
		return 0
	}
	last := len(l.pages) - 1
	return last<<l.shift + len(l.pages[last])
}

// Free empties the list, and gives back its memory.
func (l *List[T]) Free() {
	for _, page := range l.pages {
		Free(l.meter, page)
	}
	Free(l.meter, l.pages)
	l.pages = nil
}
