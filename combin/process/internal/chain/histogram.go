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

// A histogram adds up chances by value.
type histogram struct {
	meter   *meter.Meter
	calc    *fraction.Calculator
	chances map[int]*fraction.Fraction
}

func newHistogram(m *meter.Meter, calc *fraction.Calculator) histogram {
	return histogram{m, calc, map[int]*fraction.Fraction{}}
}

func (h histogram) addProduct(value int, weight *big.Int, x *fraction.Fraction) {
	sum, ok := h.chances[value]
	if !ok {
		h.meter.Hold(ValueBytes)
	}
	h.chances[value] = h.accumulate(sum, weight, x)
}

// accumulate adds weight·x to a sum, which may be nil, and charges for its growth.
func (h histogram) accumulate(sum *fraction.Fraction, weight *big.Int, x *fraction.Fraction) *fraction.Fraction {
	held := sum.Bytes()
	if sum == nil {
		sum = new(fraction.Fraction)
	}
	h.calc.AddProduct(sum, weight, x)
	h.meter.Hold(sum.Bytes() - held)
	h.meter.Spend(16)
	return sum
}

func (h histogram) dist() combin.Dist {
	var values []int
	for value := range h.chances {
		values = append(values, value)
		h.meter.Spend(16)
	}
	slices.SortFunc(values, func(a, b int) int {
		h.meter.Spend(8)
		return cmp.Compare(a, b)
	})
	chances := make([]*fraction.Fraction, len(values))
	for i, value := range values {
		chances[i] = h.chances[value]
		h.meter.Spend(64)
	}
	d, err := combin.CollectDist(func(yield func(int, *big.Int) bool) {
		for i, count := range h.calc.Counts(chances) {
			h.meter.SpendOn(count, one)
			if !yield(values[i], count) {
				return
			}
		}
	})
	if err != nil {
		h.meter.Fail(err)
	}
	return d
}
