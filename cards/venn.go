package cards

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/reckon/reckon/internal/exact"
)

// A Venn holds the regions into which two or three events cut the deals.
// The zero Venn is empty.
type Venn struct {
	_     [0]func()
	joint Joint
}

// Venn counts the regions of two or three events. Any other number of them is
// [ErrInvalid]; [Deal.Joint] takes any number of indicators.
func (d Deal[C]) Venn(ctx context.Context, events ...Event[C]) (Venn, error) {
	if len(events) < 2 || len(events) > 3 {
		return Venn{}, fmt.Errorf("%w: a Venn diagram takes two or three events, not %d", ErrInvalid, len(events))
	}
	j, err := d.Joint(ctx, indicators(events)...)
	return Venn{joint: j}, err
}

// Count returns the number of deals in a region. It takes one answer for each
// event: Count(true, false) is the first alone, of two. Any other number of
// answers is [ErrInvalid].
func (v Venn) Count(holds ...bool) (*big.Int, error) {
	switch events := v.joint.stats(); {
	case events == 0:
		return nil, fmt.Errorf("%w: a zero Venn; get one from Deal.Venn", ErrInvalid)
	case len(holds) != events:
		return nil, fmt.Errorf("%w: the Venn has %d events, and needs an answer for each, not %d; for the first alone, write (true%s)",
			ErrInvalid, events, len(holds), strings.Repeat(", false", events-1))
	}
	values := make([]int, len(holds))
	for i, h := range holds {
		values[i] = indicate(h)
	}
	return v.joint.count(values...), nil
}

// Prob is [Venn.Count] as a probability.
func (v Venn) Prob(holds ...bool) (*big.Rat, error) { return v.joint.share(v.Count(holds...)) }

// Total returns the number of all deals.
func (v Venn) Total() *big.Int { return v.joint.Total() }

// regions returns the count of each region. Bit i of its index says whether
// event i holds there.
func (v Venn) regions() []*big.Int {
	events := v.joint.stats()
	if events == 0 {
		return nil
	}
	counts := make([]*big.Int, 1<<events)
	for region := range counts {
		counts[region] = v.joint.count([]int{region & 1, region >> 1 & 1, region >> 2}[:events]...)
	}
	return counts
}

var eventNames = []string{"A", "B", "C"}

// String returns an aligned table of the regions, with the events called A, B and C.
func (v Venn) String() string {
	var rows [][]string
	for region, count := range v.regions() {
		var names []string
		for i, name := range eventNames {
			if region>>i&1 == 1 {
				names = append(names, name)
			}
		}
		name := strings.Join(names, " and ")
		if len(names) == 0 {
			name = "none"
		} else if len(names) < v.joint.stats() {
			name += " only"
		}
		rows = append(rows, []string{name, count.String(), exact.Percent(count, v.joint.total, 4)})
	}
	return align(rows)
}
