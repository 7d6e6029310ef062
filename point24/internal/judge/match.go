package judge

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/arith"
)

// checkNumbers compares the numbers of an answer with p's, whatever their order.
func (p Puzzle) checkNumbers(used []int) error {
	missing, extra := differences(p.Numbers, used)
	if len(extra) > 0 && p.Rules.Joins() {
		if err := p.matchable(); err != nil {
			return err
		}
		missing, extra = p.joinedDifferences(used)
	}
	if p.Rules.AnySubset {
		missing = nil
	}
	if len(missing)+len(extra) > 0 {
		return &NumbersError{Missing: missing, Extra: extra}
	}
	return nil
}

// differences returns what each list has that the other lacks, ascending.
func differences(given, used []int) (missing, extra []int) {
	given, used = slices.Clone(given), slices.Clone(used)
	slices.Sort(given)
	slices.Sort(used)
	for len(given) > 0 && len(used) > 0 {
		switch {
		case given[0] < used[0]:
			missing, given = append(missing, given[0]), given[1:]
		case given[0] > used[0]:
			extra, used = append(extra, used[0]), used[1:]
		default:
			given, used = given[1:], used[1:]
		}
	}
	return append(missing, given...), append(extra, used...)
}

// joinedDifferences is differences where numbers may be joined. A number is
// extra if it cannot be written along with those before it.
func (p Puzzle) joinedDifferences(used []int) (missing, extra []int) {
	p.Rules.InOrder = false
	var written []int
	var taken uint32
	for i, n := range used {
		if i >= 2*maxMatched { // The answer is wrong many times over.
			extra = append(extra, used[i:]...)
			break
		}
		now, ok := p.match(append(written, n))
		if ok {
			written, taken = append(written, n), now
		} else {
			extra = append(extra, n)
		}
	}
	for i, n := range p.Numbers {
		if taken>>i&1 == 0 {
			missing = append(missing, n)
		}
	}
	slices.Sort(missing)
	slices.Sort(extra)
	return missing, extra
}

// firstOutOfOrder returns the place of the first of the used numbers that does
// not follow those before it, or -1. They have passed checkNumbers.
func (p Puzzle) firstOutOfOrder(used []int) int {
	if p.Rules.Joins() && p.matchable() == nil {
		for i := range used {
			if _, ok := p.match(used[:i+1]); !ok {
				return i
			}
		}
		return -1
	}
	left := p.Numbers
	for i, n := range used {
		at := slices.Index(left, n)
		if at < 0 || at > 0 && !p.Rules.AnySubset {
			return i
		}
		left = left[at+1:]
	}
	return -1
}

// maxMatched bounds match, whose time may double with each further number.
const maxMatched = 20

func (p Puzzle) matchable() error {
	if len(p.Numbers) > maxMatched {
		return fmt.Errorf("%w: %d numbers, and by these rules at most %d can be checked", fault.ErrTooLarge, len(p.Numbers), maxMatched)
	}
	return nil
}

// match reports whether p's numbers, joined where need be, are enough to write
// these. Where order does not count, it also returns a bit for each number taken.
func (p Puzzle) match(used []int) (taken uint32, ok bool) {
	m := matcher{rules: p.Rules, used: used, failed: map[progress]bool{}}
	for _, n := range p.Numbers {
		m.digits = append(m.digits, strconv.Itoa(n))
	}
	ok = m.write(progress{})
	return m.taken, ok
}

// A matcher writes the numbers of an answer with those of a puzzle, digits
// from the left. It backtracks, since 112 may be 1 and 12, or 11 and 2.
type matcher struct {
	rules  arith.Rules
	digits []string // of each of the puzzle's numbers
	used   []int
	failed map[progress]bool
	taken  uint32
}

// progress is how far a matcher has come.
type progress struct {
	taken   uint32 // a bit for each number of the puzzle; in order, one passed over counts as taken
	number  int    // of the answer
	written int    // digits of that number
}

func (m *matcher) write(at progress) bool {
	if at.number == len(m.used) {
		m.taken = at.taken
		return true
	}
	if m.failed[at] {
		return false
	}
	n := m.used[at.number]
	rest, joins := strconv.Itoa(n)[at.written:], m.rules.Joins() && n > 0
	for i, digits := range m.digits {
		next := at
		switch {
		case !m.mayTake(at.taken, i):
			continue
		case digits == rest:
			next.number, next.written = at.number+1, 0
		case joins && strings.HasPrefix(rest, digits):
			next.written += len(digits)
		default:
			continue
		}
		next.taken |= 1 << i
		if m.rules.InOrder {
			next.taken = 2<<i - 1
		}
		if m.write(next) {
			return true
		}
	}
	m.failed[at] = true
	return false
}

func (m *matcher) mayTake(taken uint32, i int) bool {
	return mayTake(&m.rules, taken, i, func(j int) bool { return m.digits[j] == m.digits[i] })
}

// mayTake reports whether place i of a row may be the next taken, given a bit for
// each place that has been. Of places that are alike, only the first free one may.
func mayTake(rules *arith.Rules, taken uint32, i int, isAlike func(j int) bool) bool {
	if rules.InOrder {
		next := bits.Len32(taken)
		return i == next || i > next && (taken == 0 || rules.AnySubset)
	}
	for j := range i {
		if taken>>j&1 == 0 && isAlike(j) {
			return false
		}
	}
	return taken>>i&1 == 0
}
