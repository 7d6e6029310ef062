package judge

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/halt"
)

// With InOrder or Join, equal values differ. Only one of two 4s may stand beside
// the 6, and a 12 may be an earlier result or a 1 and a 2. A line does not say
// which it means, so rows follows every hand that the lines so far may have left,
// as the subset construction follows every state of an automaton.
type rows struct {
	rules arith.Rules
	all   []hand
	watch *halt.Watch
	tries int
}

// maxTries bounds the time and memory of all the steps together.
const maxTries = 1 << 19

var errTooManyWays = fmt.Errorf("%w: the values of these steps can be matched in more than %d ways", fault.ErrTooLarge, maxTries)

func newRows(watch *halt.Watch, p Puzzle) *rows {
	values := make([]*Value, len(p.Numbers))
	for i, n := range p.Numbers {
		values[i] = newValue(arith.Int(n))
	}
	return &rows{rules: p.Rules, all: []hand{{values: values}}, watch: watch}
}

func (r *rows) hands() []hand { return r.all }

// try counts a piece of work, and reports whether to go on.
func (r *rows) try() bool {
	r.tries++
	if r.tries > maxTries {
		r.watch.Fail(errTooManyWays)
	}
	return r.watch.Running()
}

// inAnyOrder returns the table as it would be if order did not count.
func (r *rows) inAnyOrder() *rows {
	free := &rows{rules: r.rules, watch: r.watch}
	free.rules.InOrder = false
	for _, h := range r.all {
		free.all = append(free.all, hand{values: slices.Concat(h.values, h.passed)})
	}
	return free
}

func (r *rows) has(v *Value) (found bool) {
	free := r.inAnyOrder()
	for i := 0; i < len(free.all) && !found; i++ {
		free.take(free.all[i].values, 0, v, func(*Value, uint32) { found = true })
	}
	return found
}

func (r *rows) play(result Value) bool {
	next := handSet{places: map[string]int{}}
	for _, h := range r.all {
		r.take(h.values, 0, result.left, func(left *Value, taken uint32) {
			r.take(h.values, taken, result.right, func(right *Value, taken uint32) {
				made := result
				made.left, made.right = left, right
				next.add(r.replace(h, taken, &made), r.rules.Joins())
			})
		})
	}
	return r.keep(slices.Concat(next.groups...))
}

func (r *rows) keep(hands []hand) bool {
	if len(hands) > 0 {
		r.all = hands
	}
	return len(hands) > 0
}

// take visits each way to get a value equal to v from a row, of which some
// places are taken already. It passes on a bit for each place taken then.
func (r *rows) take(row []*Value, taken uint32, v *Value, visit func(*Value, uint32)) {
	for i, have := range row {
		if have.key == v.key && r.mayTake(row, taken, i) && r.try() {
			visit(have, taken|1<<i)
		}
	}
	if n, isInt := v.Int(); isInt && n > 0 && r.rules.Joins() {
		r.join(row, taken, v.key, len(v.key)-1, func(taken uint32) { visit(v, taken) })
	}
}

// join visits each way to write the digits with numbers of the row, the first of
// which has at most so many.
func (r *rows) join(row []*Value, taken uint32, digits string, most int, visit func(uint32)) {
	if digits == "" {
		visit(taken)
		return
	}
	for i, have := range row {
		rest, fits := strings.CutPrefix(digits, have.key)
		if fits && len(have.key) <= most && !have.IsResult() && r.mayTake(row, taken, i) && r.try() {
			r.join(row, taken|1<<i, rest, len(rest), visit)
		}
	}
}

func (r *rows) mayTake(row []*Value, taken uint32, i int) bool {
	return mayTake(&r.rules, taken, i, func(j int) bool { return row[j].key == row[i].key && row[j].IsResult() == row[i].IsResult() })
}

// replace returns h with a result in place of the values taken.
func (r *rows) replace(h hand, taken uint32, result *Value) hand {
	first, end := bits.TrailingZeros32(taken), bits.Len32(taken)
	after := hand{values: make([]*Value, 0, len(h.values)-1), passed: slices.Clip(h.passed)}
	for i, v := range h.values {
		switch {
		case i == first:
			after.values = append(after.values, result)
		case taken>>i&1 != 0:
		case r.rules.InOrder && first < i && i < end:
			after.passed = append(after.passed, v)
		default:
			after.values = append(after.values, v)
		}
	}
	if !r.rules.InOrder { // Equal hands must look alike.
		slices.SortFunc(after.values, func(x, y *Value) int { return cmp.Or(cmp.Compare(x.key, y.key), cmp.Compare(x.step, y.step)) })
	}
	return after
}

// A handSet drops each hand that can do nothing that another cannot. That is one
// with the same values, and no more of them that may be joined.
type handSet struct {
	groups [][]hand // of hands with the same values
	places map[string]int
}

func (s *handSet) add(h hand, joins bool) {
	var key []byte
	for i, v := range h.values {
		key = append(append(key, v.key...), ' ')
		if joins && !v.IsResult() {
			h.joinable |= 1 << i
		}
	}
	key = append(append(key, ';'), strings.Join(sortedKeys(h.passed), " ")...)
	at, met := s.places[string(key)]
	if !met {
		s.places[string(key)] = len(s.groups)
		s.groups = append(s.groups, []hand{h})
		return
	}
	if !slices.ContainsFunc(s.groups[at], func(other hand) bool { return h.joinable&^other.joinable == 0 }) {
		s.groups[at] = append(slices.DeleteFunc(s.groups[at], func(other hand) bool { return other.joinable&^h.joinable == 0 }), h)
	}
}

func sortedKeys(values []*Value) []string {
	keys := make([]string, len(values))
	for i, v := range values {
		keys[i] = v.key
	}
	slices.Sort(keys)
	return keys
}

// confirm also drops the hands of which the list is not true. It may have the
// values passed over, which are unused, or leave them out, since they are useless.
func (r *rows) confirm(values []arith.Num) bool {
	listed := make([]string, len(values))
	for i, x := range values {
		listed[i] = keyOf(x)
	}
	slices.Sort(listed)
	var kept []hand
	for _, h := range r.all {
		if r.try() && (slices.Equal(listed, sortedKeys(h.values)) || slices.Equal(listed, sortedKeys(slices.Concat(h.values, h.passed)))) {
			kept = append(kept, h)
		}
	}
	return r.keep(kept)
}
