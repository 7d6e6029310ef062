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

// match reports whether p's numbers are enough to write all these runs, each
// the numbers of an expression. In order, no run may cross another. Where order
// does not count, it also returns a bit for each number taken.
func (p Puzzle) match(runs ...[]int) (taken uint32, ok bool) {
	if !p.Rules.InOrder {
		runs = [][]int{slices.Concat(runs...)}
	}
	m := matcher{rules: p.Rules, runs: runs, failed: map[progress]bool{}}
	for _, n := range p.Numbers {
		m.digits = append(m.digits, strconv.Itoa(n))
	}
	ok = m.startRun(progress{runsLeft: 1<<len(runs) - 1})
	return m.taken, ok
}

// A matcher writes the numbers of an answer with those of a puzzle, digits
// from the left. It backtracks, since 112 may be 1 and 12, or 11 and 2.
type matcher struct {
	rules  arith.Rules
	digits []string // of each of the puzzle's numbers
	runs   [][]int
	failed map[progress]bool
	taken  uint32
}

// progress is how far a matcher has come.
type progress struct {
	taken, runsLeft uint32 // a bit for each; in order, a number passed over counts as taken
	run, number     int
	written         int // digits of that number
}

func (m *matcher) startRun(at progress) bool {
	if at.runsLeft == 0 {
		m.taken = at.taken
		return true
	}
	for run := range m.runs {
		if m.mayStart(at, run) && m.write(progress{taken: at.taken, runsLeft: at.runsLeft &^ (1 << run), run: run}) {
			return true
		}
	}
	return false
}

func (m *matcher) mayStart(at progress, run int) bool {
	for other := range run {
		if at.runsLeft>>other&1 != 0 && slices.Equal(m.runs[other], m.runs[run]) {
			return false // An equal run comes first.
		}
	}
	return at.runsLeft>>run&1 != 0
}

func (m *matcher) write(at progress) bool {
	if at.number == len(m.runs[at.run]) {
		return m.startRun(at)
	}
	if m.failed[at] {
		return false
	}
	n := m.runs[at.run][at.number]
	rest, joins := strconv.Itoa(n)[at.written:], m.rules.Joins() && n > 0
	for i, digits := range m.digits {
		next := at
		switch {
		case !m.mayTake(at, i):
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

func (m *matcher) mayTake(at progress, i int) bool {
	if m.rules.InOrder {
		next, startsRun := bits.Len32(at.taken), at.number == 0 && at.written == 0
		return i == next || i > next && (startsRun || m.rules.AnySubset)
	}
	for j := range i {
		if m.digits[j] == m.digits[i] && at.taken>>j&1 == 0 {
			return false // An equal number comes first.
		}
	}
	return at.taken>>i&1 == 0
}
