package chain

import (
	"math/big"

	"github.com/reckon/reckon/combin/process/internal/fraction"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// Counts gives the values of a distribution their shares, as whole numbers.
type Counts map[int]*big.Int

// ValueBytes allows for the maps and lists that hold one value of a distribution.
const ValueBytes = 128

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

func (t tally) counts() Counts {
	var values []int
	var chances []*fraction.Fraction
	for value, chance := range t.chances {
		values, chances = append(values, value), append(chances, chance)
		t.meter.Spend(16)
	}
	counts := make(Counts, len(values))
	for i, count := range t.calc.Counts(chances) {
		counts[values[i]] = count
		t.meter.Spend(64)
	}
	return counts
}
