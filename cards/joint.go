package cards

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/reckon/reckon/cards/internal/engine/ways"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/exact"
)

// A Joint is the distribution of several stats together, from [Deal.Joint].
// The zero Joint is empty.
type Joint struct {
	_        [0]func()
	outcomes []ways.Outcome
	total    *big.Int
}

// Count returns the number of deals where the stats have these values. Any other
// number of values than one for each stat is [ErrInvalid].
func (j Joint) Count(values ...int) (*big.Int, error) {
	switch {
	case j.total == nil:
		return nil, fmt.Errorf("%w: a zero Joint; get one from Deal.Joint", ErrInvalid)
	case len(values) != j.stats():
		return nil, fmt.Errorf("%w: the Joint has %d stats, and needs a value for each, not %d; for one stat alone, write Marginal(stat) and ask that Dist",
			ErrInvalid, j.stats(), len(values))
	}
	return j.count(values...), nil
}

func (j Joint) count(values ...int) *big.Int { return copyOf(ways.Find(j.outcomes, values)) }

// Total returns the number of all deals.
func (j Joint) Total() *big.Int { return copyOf(j.total) }

func copyOf(n *big.Int) *big.Int {
	if n == nil {
		return new(big.Int)
	}
	return new(big.Int).Set(n)
}

// Prob is [Joint.Count] as a probability.
func (j Joint) Prob(values ...int) (*big.Rat, error) { return j.share(j.Count(values...)) }

// share turns the result of a Count into that of a Prob.
func (j Joint) share(count *big.Int, err error) (*big.Rat, error) {
	if err != nil {
		return nil, err
	}
	return exact.Ratio(count, j.total), nil
}

// All yields the possible lists of values in lexicographic order, with their
// probabilities.
func (j Joint) All() iter.Seq2[[]int, *big.Rat] {
	return func(yield func([]int, *big.Rat) bool) {
		for _, o := range j.outcomes {
			if !yield(slices.Clone(o.Values), exact.Ratio(o.Count, j.total)) {
				return
			}
		}
	}
}

func (j Joint) stats() int {
	if len(j.outcomes) == 0 {
		return 0
	}
	return len(j.outcomes[0].Values)
}

// Marginal returns the distribution of one of the stats, numbered from 0.
// One that does not exist is [ErrInvalid].
func (j Joint) Marginal(stat int) (combin.Dist, error) {
	if stat < 0 || stat >= j.stats() {
		return combin.Dist{}, fmt.Errorf("%w: stat %d does not exist: stats are numbered from 0, and the Joint has %d", ErrInvalid, stat, j.stats())
	}
	outcomes := slices.Clone(j.outcomes)
	slices.SortFunc(outcomes, func(a, b ways.Outcome) int { return cmp.Compare(a.Values[stat], b.Values[stat]) })
	return distOf(context.Background(), outcomes, stat)
}

// distOf returns the distribution of a stat, from outcomes that ascend in it.
func distOf(ctx context.Context, outcomes []ways.Outcome, stat int) (combin.Dist, error) {
	var ended error
	d, err := combin.CollectDist(func(yield func(int, *big.Int) bool) {
		for i, o := range outcomes {
			if i%1024 == 1023 {
				ended = ctx.Err()
			}
			if ended != nil || !yield(o.Values[stat], o.Count) {
				return
			}
		}
	})
	if err := cmp.Or(ended, err); err != nil {
		return combin.Dist{}, err
	}
	return d, nil
}

// String returns an aligned table, with a line for each possible list of values.
func (j Joint) String() string {
	rows := make([][]string, len(j.outcomes))
	for i, o := range j.outcomes {
		for _, value := range o.Values {
			rows[i] = append(rows[i], strconv.Itoa(value))
		}
		rows[i] = append(rows[i], exact.Percent(o.Count, j.total, 4))
	}
	return align(rows)
}

// align sets rows in columns, flush right.
func align(rows [][]string) string {
	if len(rows) == 0 {
		return "(empty)"
	}
	var b strings.Builder
	w := tabwriter.NewWriter(&b, 0, 0, 0, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		_, _ = fmt.Fprint(w, strings.Join(row, "\t  "), "\t\n") // a Builder never fails
	}
	_ = w.Flush()
	return strings.TrimSuffix(b.String(), "\n")
}
