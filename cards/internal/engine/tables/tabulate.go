package tables

import (
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/intern"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A reading is a body on a pool. Players who are asked the same have one between them.
type reading struct {
	body   *question.Term
	shared []int // the hands of the board that it reads
	size   int   // of the rest of its pool
}

// asked is a question with its readings.
type asked struct {
	q         *question.Question
	shared    []int
	readings  []reading
	readingOf map[*question.Term]int // by Of
}

func ask(q *question.Question, shared []int) *asked {
	a := &asked{q: q, shared: shared, readingOf: map[*question.Term]int{}}
	for _, of := range q.Ofs() {
		r := reading{body: of.Kids[0], size: q.Room(of.Hands)}
		for i, hand := range shared {
			if slices.Contains(of.Hands, hand) {
				r.shared, r.size = append(r.shared, i), r.size-q.Owed[hand]
			}
		}
		i := slices.IndexFunc(a.readings, func(other reading) bool {
			return other.size == r.size && slices.Equal(other.shared, r.shared) && question.Equal(other.body, r.body)
		})
		if i < 0 {
			i = len(a.readings)
			a.readings = append(a.readings, r)
		}
		a.readingOf[of] = i
	}
	return a
}

// tabulated returns the question with tables for bodies. It is not simplified.
func (a *asked) tabulated(f *form) *question.Question {
	bodies := make([]*question.Term, len(a.readings))
	for i, r := range a.readings {
		least, most := math.MaxInt, math.MinInt
		for _, value := range f.tables[i] {
			if value != undefined {
				least, most = min(least, value), max(most, value)
			}
		}
		bodies[i] = question.NewTable(len(f.copies)-1, r.size, f.tables[i], least, most)
	}
	var replace func(t *question.Term) *question.Term
	replace = func(t *question.Term) *question.Term {
		next := *t
		next.Kids = make([]*question.Term, len(t.Kids))
		for i, kid := range t.Kids {
			if t.Op == question.Of {
				next.Kids[i] = bodies[a.readingOf[t]]
			} else {
				next.Kids[i] = replace(kid)
			}
		}
		return &next
	}
	roots := replace(&question.Term{Kids: a.q.Roots()}).Kids
	rest := a.q.Asking(roots[0], roots[1:]...)
	rest.Unread, rest.Copies, rest.Owed = f.copies[0], f.copies[1:], slices.Clone(rest.Owed)
	for _, hand := range a.shared {
		rest.Owed[hand] = 0
	}
	return rest
}

// A pile is some cards that the readings are known not to tell apart.
type pile struct {
	copies int
	cards  []int // the kinds of as many of them as a hand can take
}

// pilesOf makes a pile of the cards that are left in each cell, in the order of their first kinds.
func pilesOf(q *question.Question, left, cellOf []int) []pile {
	var piles []pile
	var cells []int
	for kind, copies := range left {
		i := slices.Index(cells, cellOf[kind])
		if i < 0 {
			i = len(piles)
			piles = append(piles, pile{})
			cells = append(cells, cellOf[kind])
		}
		p := &piles[i]
		p.copies += copies
		for range min(q.Capacity(copies), question.MaxTableCards-len(p.cards)) {
			p.cards = append(p.cards, kind)
		}
	}
	return piles
}

// A task is a board of kinds, and the piles that it leaves. The zero task is a board that no deal has.
type task struct {
	board [][]int
	piles []pile
}

// batchTasks is how many tasks are shared among goroutines at a time.
const batchTasks = 128

// classify tabulates so many boards, and numbers their different tables from 0. It gives each board
// to found, in order.
func classify(tabulators []*tabulator, n int, taskOf func(i int) task, m *budget.Meter, found func(i, table int, f *form)) {
	var keys intern.Table
	tasks, forms := make([]task, min(n, batchTasks)), make([]*form, min(n, batchTasks))
	start := m.Mark()
	for first := 0; first < n && m.Err() == nil; first += len(tasks) {
		tasks = tasks[:min(len(tasks), n-first)]
		for i := range tasks {
			tasks[i], forms[i] = taskOf(first+i), nil
		}
		m.Borrow(func() {
			m.ForEach(len(tabulators), len(tasks), func(w budget.Worker, i int) {
				if w.Spend(500) && tasks[i].piles != nil {
					forms[i] = tabulators[w.Index].tabulate(tasks[i].board, tasks[i].piles, w.Meter)
				}
			})
		})
		for i, f := range forms[:len(tasks)] {
			if f == nil || !m.Spend(5*len(f.key)) {
				continue
			}
			if table, _ := keys.Add(m, f.key); table >= 0 {
				found(first+i, table, f)
			}
		}
		m.Project(start, first+len(tasks), n)
	}
	m.Release(keys.Bytes())
}

// undefined stands in a table for a hand that the cards do not allow.
const undefined = math.MinInt

// maxTable is the most hands in a table.
const maxTable = 1 << 17

// handWork returns about the cost of one hand.
func (r reading) handWork() int {
	work := 30
	for leaf := range r.body.Leaves() {
		work += 20 + len(leaf.Held)
		if leaf.Op == question.Fold {
			work += 4 * len(leaf.Order)
		}
	}
	return work
}

// manyHands is [question.Hands] for a number that may not fit in an int.
func manyHands(keys, size int) float64 {
	hands := 1.0
	for i := range size {
		hands *= float64(keys+i) / float64(i+1)
	}
	return math.Round(hands)
}

// recallWork is about the cost of a hand that a memo knows.
const recallWork = 15

// tableWork returns the least that the tables of one board cost.
func tableWork(readings []reading, piles int) (work float64) {
	for _, r := range readings {
		work += manyHands(piles, r.size) * 2 * recallWork
	}
	return work
}

// A tabulator runs readings on every hand. It is for one goroutine.
type tabulator struct {
	readings []reading
	scorers  [][]question.Scorer  // by reading: its leaves, in the order that question.Evaluate meets them
	memos    []*memo              // by reading; it may be nil
	tables   []table              // by reading
	with     map[[2]int][][]int32 // by the arguments of ranksWith

	// These describe the table that is being filled in.
	body   *question.Term
	leaves []question.Scorer
	memo   *memo
	work   int // for one hand
	piles  []pile
	taken  []int // by pile
	hand   [1][]int

	// These describe some hands that differ only in their last card.
	last, places, ranks []int
	scores              []int // by leaf and last card
	next                int   // the score of the next leaf on the present hand
}

// newTabulators returns one for each goroutine that the question may use.
func newTabulators(q *question.Question, readings []reading) []*tabulator {
	tabulators := make([]*tabulator, budget.Workers())
	if q.Uses(question.Map, question.Fold) { // Those must run on the caller's goroutine.
		tabulators = tabulators[:1]
	}
	for i := range tabulators {
		tabulators[i] = newTabulator(q, readings)
	}
	return tabulators
}

func newTabulator(q *question.Question, readings []reading) *tabulator {
	t := &tabulator{readings: readings, with: map[[2]int][][]int32{}, tables: make([]table, len(readings)), memos: make([]*memo, len(readings)), scorers: make([][]question.Scorer, len(readings))}
	for i, r := range readings {
		for leaf := range r.body.Leaves() {
			t.scorers[i] = append(t.scorers[i], leaf.NewScorer(len(q.Copies)+1, false))
		}
	}
	return t
}

// tabulate returns what the readings do after a board. If the meter fails, the result is nil.
func (t *tabulator) tabulate(board [][]int, piles []pile, m *budget.Meter) *form {
	t.piles, t.taken = piles, make([]int, len(piles))
	for i, r := range t.readings {
		if manyHands(len(piles), r.size) > maxTable {
			m.Fail(budget.ErrUnsuitable)
			return nil
		}
		hands := question.Hands(len(piles), r.size)
		if !m.Hold(budget.Bytes[int](3 * hands)) {
			return nil
		}
		values := slices.Grow(t.tables[i].values[:0], hands)[:hands]
		for rank := range values {
			values[rank] = undefined
		}
		t.body, t.leaves, t.hand[0] = r.body, t.scorers[i], t.hand[0][:0]
		t.work, t.memo = r.handWork(), t.memos[i]
		for _, hand := range r.shared {
			t.hand[0] = append(t.hand[0], board[hand]...)
		}
		t.fill(values, r.size, len(piles), m)
		shape := [2]int{len(piles), r.size}
		if t.with[shape] == nil {
			t.with[shape] = ranksWith(len(piles), r.size)
		}
		t.tables[i] = table{values, r.size, t.with[shape]}
	}
	if m.Err() != nil {
		return nil
	}
	return newForm(t.tables, piles, m)
}

// fill writes the values of the hands that have so many more cards from the first piles, by rank.
func (t *tabulator) fill(table []int, size, piles int, m *budget.Meter) {
	if size <= 1 {
		t.fillLast(table, size, piles, m)
		return
	}
	for i := 0; i < piles && m.Err() == nil; i++ {
		if cards := t.piles[i].cards[t.taken[i]:]; len(cards) > 0 {
			t.taken[i]++
			t.hand[0] = append(t.hand[0], cards[0])
			t.fill(table[question.Hands(i, size):], size-1, i+1, m)
			t.hand[0] = t.hand[0][:len(t.hand[0])-1]
			t.taken[i]--
		}
	}
}

// fillLast is fill for one more card, or none.
func (t *tabulator) fillLast(table []int, size, piles int, m *budget.Meter) {
	t.last, t.places = t.last[:0], t.places[:0]
	if size == 0 {
		t.last, t.places, piles = append(t.last, question.NoCard...), append(t.places, 0), 0
	}
	for i := range piles {
		if cards := t.piles[i].cards[t.taken[i]:]; len(cards) > 0 {
			t.last = append(t.last, cards[0])
			t.places = append(t.places, i)
		}
	}
	if t.memo != nil {
		t.recall(table, m)
	}
	n := len(t.last)
	if n == 0 {
		return
	}
	t.scores = slices.Grow(t.scores[:0], n*len(t.leaves))[:n*len(t.leaves)]
	for i, score := range t.leaves {
		score(t.hand[:], t.last, t.scores[i*n:][:n])
	}
	m.Spend(t.work * (n + 1))
	for i := 0; i < n && m.Err() == nil; i++ {
		t.next = i
		value, fits := question.Evaluate(t.body, t.nextScore)
		if !fits || value == undefined {
			m.Fail(budget.ErrUnsuitable)
		}
		table[t.places[i]] = value
		if t.memo != nil {
			t.memo.values[t.ranks[i]] = value
		}
	}
}

// recall fills in the hands that the memo knows, and leaves only the last cards of the others.
func (t *tabulator) recall(table []int, m *budget.Meter) {
	t.ranks = t.memo.ranks(t.ranks[:0], t.hand[0], t.last)
	m.Spend(recallWork * (len(t.last) + 4))
	unknown := 0
	for i, rank := range t.ranks {
		table[t.places[i]] = t.memo.values[rank]
		if table[t.places[i]] == undefined {
			t.last[unknown], t.places[unknown], t.ranks[unknown] = t.last[i], t.places[i], rank
			unknown++
		}
	}
	t.last = t.last[:unknown]
}

func (t *tabulator) nextScore(term *question.Term) (int, bool) {
	if !term.IsLeaf() {
		return 0, false
	}
	score := t.scores[t.next]
	t.next += len(t.last)
	return score, true
}
