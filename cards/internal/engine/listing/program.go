package listing

import (
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/internal/exact"
)

// A program evaluates terms on a block of deals at once. Each term has a list with
// a value for each deal, so the cost of going through the tree is shared among them.
type program struct {
	worker  budget.Worker
	q       *question.Question
	size    int // of a block
	readers []*reader
	steps   []func(deals int) // kids before their parents
}

// A reader is a leaf on one pool.
type reader struct {
	leaf   *question.Term
	pool   []int
	score  question.Scorer
	values []int

	level int     // at which its pool is complete
	dealt [][]int // the hands of its pool, less the last card of the last level
	known bool    // If it is of an earlier level, its present value is in value.
	value [1]int
}

// compile returns the list that will hold the values of t, which reads this pool.
func (p *program) compile(t *question.Term, pool []int) []int {
	if t.Op == question.Of {
		return p.compile(t.Kids[0], t.Hands)
	}
	if t.IsLeaf() {
		return p.reader(t, pool).values
	}
	kids := make([][]int, len(t.Kids))
	for i, kid := range t.Kids {
		kids[i] = p.compile(kid, pool)
	}
	values := budget.Make[int](p.worker.Meter, p.size)
	if t.Op == question.Const {
		setAll(values, t.Number)
		return values
	}
	p.steps = append(p.steps, func(deals int) { p.apply(t, kids, values[:deals]) })
	return values
}

func setAll(values []int, x int) {
	for i := range values {
		values[i] = x
	}
}

func (p *program) run(deals int) bool {
	for _, step := range p.steps {
		if !p.worker.Spend(deals) {
			return false
		}
		step(deals)
	}
	return p.worker.Err() == nil
}

func (p *program) apply(t *question.Term, kids [][]int, values []int) {
	first := kids[0][:len(values)]
	switch t.Op {
	case question.Sum:
		p.addUp(t.Weights, kids, values)
	case question.Between:
		width := uint(t.High - t.Low)
		for i, x := range first {
			values[i] = 0
			if uint(x-t.Low) <= width { // One comparison needs no branch.
				values[i] = 1
			}
		}
	case question.Map:
		p.worker.OnCaller(func() {
			for i := 0; i < len(first) && (i%maxBatch != 0 || p.worker.SpendUnknown(0)); i++ {
				values[i] = t.Callback.Map(first[i])
			}
		})
	case question.Max:
		copy(values, first)
		for _, kid := range kids[1:] {
			for i := range values {
				values[i] = max(values[i], kid[i])
			}
		}
	default:
		copy(values, first)
		for _, kid := range kids[1:] {
			for i := range values {
				values[i] = min(values[i], kid[i])
			}
		}
	}
}

func (p *program) addUp(weights []int, kids [][]int, values []int) {
	if subtracts(weights, kids, values) {
		return
	}
	for i := range values {
		var sum exact.Wide
		for k, kid := range kids {
			sum = sum.AddProduct(weights[k], kid[i])
		}
		var fits bool
		values[i], fits = sum.Int()
		if !fits {
			p.worker.Fail(question.ErrOverflow)
		}
	}
}

// subtracts is addUp for one score less another, if nothing overflows (BenchmarkShowdown).
func subtracts(weights []int, kids [][]int, values []int) bool {
	if !slices.Equal(weights, []int{-1, 1}) && !slices.Equal(weights, []int{1, -1}) {
		return false
	}
	plus := slices.Index(weights, 1)
	as, bs := kids[plus][:len(values)], kids[1-plus][:len(values)]
	overflows := 0
	for i, a := range as {
		values[i] = a - bs[i]
		overflows |= (a ^ bs[i]) & (a ^ values[i])
	}
	return overflows >= 0
}

// maxComparedReaders is how many earlier readers a new leaf is compared with.
const maxComparedReaders = 64

func (p *program) reader(leaf *question.Term, pool []int) *reader {
	for _, r := range p.readers[:min(len(p.readers), maxComparedReaders)] {
		if slices.Equal(r.pool, pool) && question.Equal(r.leaf, leaf) {
			return r
		}
	}
	r := &reader{leaf: leaf, pool: pool, values: budget.Make[int](p.worker.Meter, p.size)}
	p.readers = append(p.readers, r)
	kinds := len(p.q.Copies) + 1 // with the unread cards last
	if !p.worker.Hold(budget.Bytes[int](kinds)) {
		return r
	}
	r.score = leaf.NewScorer(kinds, false)
	return r
}
