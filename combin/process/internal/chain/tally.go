package chain

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process/internal/fraction"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// ValueBytes allows for the maps and lists that hold one value of a distribution.
const ValueBytes = 96

var one = big.NewInt(1)

// A tally adds up chances by value.
type tally struct {
	meter   *meter.Meter
	calc    *fraction.Calculator
	chances map[int]*fraction.Fraction
}

func newTally(m *meter.Meter, calc *fraction.Calculator) tally {
	return tally{m, calc, map[int]*fraction.Fraction{}}
}

func (t tally) addProduct(value int, weight *big.Int, x *fraction.Fraction) {
	sum, ok := t.chances[value]
	if !ok {
		t.meter.Hold(ValueBytes)
	}
	t.chances[value] = t.accumulate(sum, weight, x)
}

// accumulate adds weight·x to a sum, which may be nil, and charges for its growth.
func (t tally) accumulate(sum *fraction.Fraction, weight *big.Int, x *fraction.Fraction) *fraction.Fraction {
	held := sum.Bytes()
	if sum == nil {
		sum = new(fraction.Fraction)
	}
	t.calc.AddProduct(sum, weight, x)
	t.meter.Hold(sum.Bytes() - held)
	t.meter.Spend(16)
	return sum
}

func (t tally) dist() combin.Dist {
	var values []int
	for value := range t.chances {
		values = append(values, value)
		t.meter.Spend(16)
	}
	slices.SortFunc(values, func(a, b int) int {
		t.meter.Spend(8)
		return cmp.Compare(a, b)
	})
	chances := make([]*fraction.Fraction, len(values))
	for i, value := range values {
		chances[i] = t.chances[value]
		t.meter.Spend(64)
	}
	d, err := combin.CollectDist(func(yield func(int, *big.Int) bool) {
		for i, count := range t.calc.Counts(chances) {
			t.meter.SpendOn(count, one)
			if !yield(values[i], count) {
				return
			}
		}
	})
	if err != nil {
		t.meter.Fail(err)
	}
	return d
}
