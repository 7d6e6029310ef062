package ways

import (
	"errors"
	"math"
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/intern"
)

// An Outcome is a list of answers, and the number of deals that give it.
type Outcome struct {
	Values []int
	Count  *big.Int
}

// Find returns the count of some values among outcomes in lexicographic order, or nil.
func Find(outcomes []Outcome, values []int) *big.Int {
	i, found := slices.BinarySearchFunc(outcomes, values, func(o Outcome, values []int) int { return slices.Compare(o.Values, values) })
	if !found {
		return nil
	}
	return outcomes[i].Count
}

// Totals add up deals by their answers.
type Totals struct {
	stats   int
	answers intern.Table
	counts  Counts
	adder   Adder
}

// NewTotals returns empty totals, for so many stats and up to so many deals in all.
func NewTotals(stats int, deals *big.Int) *Totals {
	return &Totals{stats: stats, counts: Counts{Width: WidthFor(deals.BitLen())}}
}

// Find returns the number of a list of answers. If the meter fails, that is −1.
func (t *Totals) Find(m *budget.Meter, answers []int) int {
	if !budget.Grow(m, &t.counts.Limbs, t.counts.Width) {
		return -1
	}
	i, fresh := t.answers.Add(m, answers)
	if fresh {
		t.counts.Limbs = t.counts.Limbs[:len(t.counts.Limbs)+t.counts.Width]
	}
	return i
}

// Add adds x·y deals to the answers with this number.
func (t *Totals) Add(i int, x, y []big.Word) { t.adder.AddProduct(t.counts.At(i), x, y) }

// AddTimes adds x·n deals to some answers.
func (t *Totals) AddTimes(m *budget.Meter, answers []int, x []big.Word, n int) {
	if i := t.Find(m, answers); i >= 0 {
		t.Add(i, x, []big.Word{big.Word(n)})
	}
}

// AddInt adds so many deals to some answers, unless there are none.
func (t *Totals) AddInt(m *budget.Meter, answers []int, deals *big.Int) {
	if deals.Sign() > 0 {
		t.AddTimes(m, answers, deals.Bits(), 1)
	}
}

// Len returns the number of different answers.
func (t *Totals) Len() int { return t.answers.Len() }

// Load copies out the answers with this number, and returns the limbs of their count.
func (t *Totals) Load(i int, answers []int) []big.Word {
	t.answers.Load(i, answers)
	return t.counts.At(i)
}

// Bytes returns the memory that the totals hold.
func (t *Totals) Bytes() int64 {
	return t.answers.Bytes() + budget.Bytes[big.Word](cap(t.counts.Limbs))
}

// Reduce divides all the counts by their greatest common divisor with a total, which
// it returns. The counts then take only the room that the reduced total needs.
func (t *Totals) Reduce(m *budget.Meter, total *big.Int) *big.Int {
	divisor := new(big.Int).Set(total)
	var count, reduced big.Int
	for i := 0; i < t.Len() && divisor.BitLen() > 1 && m.Spend(GCDWork(divisor)+t.counts.Width); i++ {
		divisor.GCD(nil, nil, divisor, t.counts.View(&count, i))
	}
	if divisor.BitLen() == 1 || m.Err() != nil {
		return divisor
	}
	narrow := Counts{Width: WidthFor(reduced.Quo(total, divisor).BitLen())}
	narrow.Limbs = t.counts.Limbs[:t.Len()*narrow.Width]
	for i := 0; i < t.Len() && m.Spend(20*t.counts.Width); i++ {
		reduced.Quo(t.counts.View(&count, i), divisor)
		limbs := narrow.At(i)
		clear(limbs[copy(limbs, reduced.Bits()):])
	}
	clear(t.counts.Limbs[len(narrow.Limbs):])
	t.counts = narrow
	return divisor
}

// GCDWork returns about the cost of a greatest common divisor with x.
func GCDWork(x *big.Int) int {
	limbs := int64(len(x.Bits()))
	return int(min(100+4*limbs*limbs, math.MaxInt32/2))
}

// AddAll adds other totals, each times a factor.
func (t *Totals) AddAll(m *budget.Meter, other *Totals, factor *big.Int) {
	answers := make([]int, t.stats)
	for from := 0; from < other.Len() && m.Err() == nil; from++ {
		other.answers.Load(from, answers)
		to := t.Find(m, answers)
		if !m.Spend(100 + t.counts.Width*len(factor.Bits())) {
			return
		}
		t.Add(to, other.counts.At(from), factor.Bits())
	}
}

// Sum returns the number of all the deals.
func (t *Totals) Sum() *big.Int {
	var sum, count big.Int
	for i := range t.answers.Len() {
		sum.Add(&sum, t.counts.View(&count, i))
	}
	return &sum
}

// Outcomes returns the totals times a fraction that keeps them whole, in
// lexicographic order. If the meter fails, the result means nothing.
func (t *Totals) Outcomes(m *budget.Meter, times, over *big.Int) []Outcome {
	n := t.answers.Len()
	width := t.counts.Width + max(len(times.Bits())-len(over.Bits())+1, 0)
	outcomes := budget.Make[Outcome](m, n)
	values := budget.Make[int](m, n*t.stats)
	counts := budget.Make[big.Int](m, n)
	limbs := budget.Make[big.Word](m, n*width)
	var count, scaled big.Int
	for i := range outcomes {
		if !m.Spend(100 + width*len(times.Bits())) {
			return nil
		}
		o := Outcome{Values: slices.Clip(values[i*t.stats:][:t.stats]), Count: &counts[i]}
		t.answers.Load(i, o.Values)
		scaled.Mul(t.counts.View(&count, i), times)
		if over.BitLen() > 1 {
			scaled.Quo(&scaled, over)
		}
		View(o.Count, append(limbs[i*width:][:0], scaled.Bits()...))
		outcomes[i] = o
	}
	slices.SortFunc(outcomes, func(a, b Outcome) int {
		if !m.Spend(20) {
			return 0 // The sort then ends at once.
		}
		return slices.Compare(a.Values, b.Values)
	})
	return outcomes
}

// Gather returns the totals that count leaves in a list, added up. The list has one for
// each worker. A worker has only a share of the budget, so if that is too little, it
// starts again with one.
func Gather(m *budget.Meter, workers int, newTotals func() *Totals, count func(byWorker []*Totals)) *Totals {
	byWorker := make([]*Totals, workers)
	for i := range byWorker {
		byWorker[i] = newTotals()
	}
	err := m.Try(budget.Unlimited, func() {
		count(byWorker)
		for _, other := range byWorker[1:] {
			byWorker[0].AddAll(m, other, big.NewInt(1))
		}
	})
	if errors.Is(err, budget.ErrFull) && workers > 1 {
		return Gather(m, 1, newTotals, count)
	}
	m.Fail(err)
	return byWorker[0]
}
