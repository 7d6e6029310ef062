// Package form decides when two expressions are the same solution, by giving
// each a normal form.
//
// A form is a magnitude: a number, a power, a sum or a product. A sum or product is a
// chain, which is an unordered list of other forms, each with a signed count:
// times added less times subtracted, or times multiplied less times divided.
// So order and grouping vanish, and equal items on opposite sides cancel.
// Terms worth 0 and factors worth ±1 are left out, and a chain of one item is
// that item. The empty sum is 0, and the empty product 1.
//
// So in 6*(4+1-1) the sum is the chain {4:+1, 1:+1-1}, which is {4:+1}, which
// is the number 4; and the whole is {4:+1, 6:+1}, the form of 4*6.
//
// A power is an ordered pair of a base and a signed exponent. One worth 0 or ±1
// is that plain number, and one whose exponent is worth 1 is its base.
package form

import (
	"slices"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/point24/internal/arith"
)

// An ID names a form within one [Table], and its low bit is a minus sign.
type ID int32

// Magnitude returns id without its sign, as a small index.
func (id ID) Magnitude() int { return int(id >> 1) }

func (id ID) sign() int32 { return 1 - 2*int32(id&1) }

// An Operand is an expression, as far as a step on it needs to know.
type Operand struct {
	Form  ID
	Worth Worth
}

// A Worth is all that a form needs to know of a value: 0, 1 or -1 for those
// numbers, and 2 or -2 for any other of that sign.
type Worth int8

// WorthOf returns the worth of x.
func WorthOf(x arith.Num) Worth {
	if x.IsUnit() {
		return Worth(x.Sign())
	}
	return Worth(2 * x.Sign())
}

type kind uint8

const (
	number kind = iota
	sum
	product
	power
)

type item struct{ form, count int32 }

type form struct {
	kind     kind
	from, to int32 // its items
	next     int32 // 1 + the previous form in its bucket
	hash     uint32
}

// A Table holds each form once. The zero Table is ready for use.
type Table struct {
	forms   []form
	items   []item
	buckets []int32 // 1 + the latest form in each
	work    int
}

// Reset empties t, and keeps its memory.
func (t *Table) Reset() {
	t.forms, t.items, t.buckets, t.work = t.forms[:0], t.items[:0], t.buckets[:0], 0
}

// Len returns the number of forms, which bounds [ID.Magnitude].
func (t *Table) Len() int { return len(t.forms) }

// Work returns the number of items read so far.
func (t *Table) Work() int { return t.work }

// Number returns the form of n.
func (t *Table) Number(n int) ID {
	from, kind := len(t.items), number
	size := exact.Abs(n)
	switch size {
	case 0:
		kind = sum
	case 1:
		kind = product
	default:
		t.items = append(t.items, item{int32(size >> 32), int32(size)}) // its two halves
	}
	if n < 0 {
		return t.intern(kind, from) | 1
	}
	return t.intern(kind, from)
}

// Step returns the form of x op y, which is worth result.
func (t *Table) Step(op arith.Op, x, y Operand, result Worth) ID {
	if op == arith.Pow {
		return t.power(x, y, result)
	}
	from, side := len(t.items), int32(1)
	if op == arith.Sub || op == arith.Div {
		side = -1
	}
	if op == arith.Mul || op == arith.Div {
		t.merge(product, x, 1, y, side)
		return t.chain(product, from) | (x.Form^y.Form)&1
	}
	t.merge(sum, x, x.Form.sign(), y, side*y.Form.sign())
	// A sum worth 0 has no sign of its own, so its first term lends one.
	terms := t.items[from:]
	if result > 0 || result == 0 && (len(terms) == 0 || terms[0].count > 0) {
		return t.chain(sum, from)
	}
	for i := range terms {
		terms[i].count *= -1
	}
	return t.chain(sum, from) | 1
}

func (t *Table) power(base, exponent Operand, result Worth) ID {
	switch {
	case -1 <= result && result <= 1:
		return t.Number(int(result))
	case exponent.Worth == 1:
		return base.Form
	}
	from := len(t.items)
	t.items = append(t.items, item{int32(base.Form.Magnitude()), 1}, item{int32(exponent.Form.Magnitude()), exponent.Form.sign()})
	if result < 0 {
		return t.intern(power, from) | 1
	}
	return t.intern(power, from)
}

// merge appends the items of x and y in a chain of kind k, in order, with
// their counts scaled.
func (t *Table) merge(k kind, x Operand, xScale int32, y Operand, yScale int32) {
	var xSelf, ySelf [1]item
	xs, ys := t.itemsIn(k, x, &xSelf), t.itemsIn(k, y, &ySelf)
	t.work += len(xs) + len(ys)
	items, j := t.items, 0
	for _, next := range xs {
		for ; j < len(ys) && ys[j].form < next.form; j++ {
			items = append(items, item{ys[j].form, ys[j].count * yScale})
		}
		next.count *= xScale
		if j < len(ys) && ys[j].form == next.form {
			next.count += ys[j].count * yScale
			j++
		}
		if next.count != 0 {
			items = append(items, next)
		}
	}
	for _, next := range ys[j:] {
		items = append(items, item{next.form, next.count * yScale})
	}
	t.items = items
}

// itemsIn returns what x adds to a chain of kind k.
func (t *Table) itemsIn(k kind, x Operand, self *[1]item) []item {
	f := &t.forms[x.Form.Magnitude()]
	switch {
	case f.kind == k:
		return t.items[f.from:f.to]
	case k == sum && x.Worth == 0, k == product && x.Worth&1 != 0:
		return nil
	}
	self[0] = item{int32(x.Form.Magnitude()), 1}
	return self[:]
}

// chain returns the form of the items appended since from.
func (t *Table) chain(k kind, from int) ID {
	if items := t.items[from:]; len(items) == 1 && items[0].count == 1 {
		t.items = t.items[:from]
		return ID(items[0].form << 1)
	}
	return t.intern(k, from)
}

// intern hashes by hand: a Go map would need the items as a string.
func (t *Table) intern(k kind, from int) ID {
	items, mixed := t.items[from:], uint64(k)<<16
	for _, it := range items {
		mixed = (mixed + uint64(it.form)<<24 + uint64(it.count)) * 0x9E3779B97F4A7C15
	}
	if len(t.forms) >= len(t.buckets)/2 {
		t.grow()
	}
	hash := uint32(mixed >> 32)
	bucket := t.bucket(hash)
	for i := *bucket; i > 0; i = t.forms[i-1].next {
		if f := &t.forms[i-1]; f.hash == hash && f.kind == k && slices.Equal(t.items[f.from:f.to], items) {
			t.items = t.items[:from]
			return ID((i - 1) << 1)
		}
	}
	t.forms = append(t.forms, form{k, int32(from), int32(len(t.items)), *bucket, hash})
	*bucket = int32(len(t.forms))
	return ID((len(t.forms) - 1) << 1)
}

func (t *Table) bucket(hash uint32) *int32 {
	return &t.buckets[uint64(hash)*uint64(len(t.buckets))>>32]
}

func (t *Table) grow() {
	t.buckets = append(t.buckets[:0], make([]int32, max(128, 4*len(t.buckets)))...)
	for i := range t.forms {
		bucket := t.bucket(t.forms[i].hash)
		t.forms[i].next, *bucket = *bucket, int32(i+1)
	}
}
