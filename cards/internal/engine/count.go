package engine

import (
	"math/big"
	"slices"
)

// MaxDealt is the most cards that a deal may owe to its hands.
const MaxDealt = 1 << 24

// An Outcome is a list of answers, and the number of deals that give it.
type Outcome struct {
	Values []int
	Count  *big.Int
}

// Count sorts the deals where given is 1 by the values of the stats. It returns
// the possible outcomes in lexicographic order.
func Count(t Table, given *Node, stats []*Node, m *Meter) ([]Outcome, error) {
	w, err := start(t, append([]*Node{given}, stats...), m)
	if err != nil {
		return nil, err
	}
	if err := w.walk(); err != nil {
		return nil, err
	}
	unseen := w.unseenWays()
	if err := m.Reserve(int64(w.answers.len()) * (96 + 8*int64(len(stats)+w.totals.width) + numberBytes(unseen.Bits()))); err != nil {
		return nil, err
	}
	outcomes := make([]Outcome, w.answers.len())
	for i := range outcomes {
		o := Outcome{make([]int, len(stats)), new(big.Int)}
		w.answers.load(int32(i), o.Values)
		o.Count.Mul(view(new(big.Int), w.totals.at(int32(i))), unseen)
		outcomes[i] = o
	}
	slices.SortFunc(outcomes, func(a, b Outcome) int { return slices.Compare(a.Values, b.Values) })
	return outcomes, nil
}

func start(t Table, roots []*Node, m *Meter) (*walker, error) {
	q, err := compile(t, roots, m)
	if err != nil {
		return nil, err
	}
	return newWalker(q, len(multinomial(q.seatShares()).Bits())), nil
}

// seatShares returns what each seat is owed, and then all the other cards.
func (q *question) seatShares() []int {
	shares := q.owed()
	return append(shares, q.table.Size()-sum(shares))
}

// unseenWays counts the deals that give every seat the same cards.
func (q *question) unseenWays() *big.Int {
	ways := multinomial(q.table.Shares())
	return ways.Quo(ways, multinomial(q.seatShares()))
}
