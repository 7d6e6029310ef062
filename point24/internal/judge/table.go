package judge

import (
	"maps"
	"slices"
	"strconv"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/halt"
)

// A Value is a number of the puzzle, several joined, or the result of a step.
type Value struct {
	arith.Num
	key         string // the same for equal values
	step        int32  // which step made it, from 1
	op          arith.Op
	left, right *Value
}

func newValue(x arith.Num) *Value { return &Value{Num: x, key: keyOf(x)} }

// keyOf writes x in lowest terms.
func keyOf(x arith.Num) string {
	if !x.Valid() {
		return ""
	}
	if n, isInt := x.Int(); isInt {
		return strconv.Itoa(n)
	}
	return x.Rat().RatString()
}

// IsResult reports whether a step made v.
func (v *Value) IsResult() bool { return v.op != arith.Leaf }

// Tokens returns the expression behind v, which may be a million steps deep.
func (v *Value) Tokens() []arith.Token {
	var tokens []arith.Token // from last to first
	for stack := []*Value{v}; len(stack) > 0; {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if top.IsResult() {
			tokens = append(tokens, arith.Token{Op: top.op})
			stack = append(stack, top.left, top.right)
		} else {
			n, _ := top.Int()
			tokens = append(tokens, arith.Token{Number: n})
		}
	}
	slices.Reverse(tokens)
	return tokens
}

// A table holds the values that a player has left.
type table interface {
	// play puts the result in the place of its operands, which stand for any values
	// equal to them. If they are not there, it changes nothing and says false.
	play(result Value) bool
	// has reports whether a step could take this value, if order did not count.
	has(v *Value) bool
	// confirm reports whether these are the values left, in any order.
	confirm(values []arith.Num) bool
	// hands returns each way in which the table may stand.
	hands() []hand
}

// A hand is one way in which a table may stand.
type hand struct {
	values   []*Value
	passed   []*Value // in order, those that a step has reached across, which are out of play
	joinable uint32   // in a handSet, a bit for each value that may be joined
}

// A pile is the table for rules by which equal values are all alike. A step takes
// it constant time, so it serves for millions of numbers.
type pile struct {
	byKey map[string][]*Value // the latest last
	size  int
}

func newPile(watch *halt.Watch, numbers []int) *pile {
	p := &pile{byKey: map[string][]*Value{}}
	for i := 0; i < len(numbers) && watch.Running(); i++ {
		p.add(newValue(arith.Int(numbers[i])))
	}
	return p
}

func (p *pile) add(v *Value) {
	p.byKey[v.key] = append(p.byKey[v.key], v)
	p.size++
}

func (p *pile) take(key string) *Value {
	equal := p.byKey[key]
	if len(equal) == 1 {
		delete(p.byKey, key)
	} else {
		p.byKey[key] = equal[:len(equal)-1]
	}
	p.size--
	return equal[len(equal)-1]
}

func (p *pile) has(v *Value) bool { return len(p.byKey[v.key]) > 0 }

func (p *pile) play(result Value) bool {
	x, y := result.left, result.right
	if !p.has(x) || !p.has(y) || x.key == y.key && len(p.byKey[x.key]) < 2 {
		return false
	}
	result.left = p.take(x.key)
	result.right = p.take(y.key)
	p.add(&result)
	return true
}

func (p *pile) confirm(values []arith.Num) bool {
	listed := map[string]int{}
	for _, x := range values {
		key := keyOf(x)
		listed[key]++
		if listed[key] > len(p.byKey[key]) {
			return false
		}
	}
	return len(values) == p.size
}

func (p *pile) hands() []hand {
	values := make([]*Value, 0, p.size)
	for _, key := range slices.Sorted(maps.Keys(p.byKey)) {
		values = append(values, p.byKey[key]...)
	}
	return []hand{{values: values}}
}
