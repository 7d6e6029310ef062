package arith

import (
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// anyNum draws small fractions unreduced, and ones at each edge of the machine words.
var anyNum = rapid.Custom(func(t *rapid.T) Num {
	part := rapid.OneOf(rapid.Int64Range(1, 12), rapid.Custom(func(t *rapid.T) int64 {
		return 1<<rapid.SampledFrom([]int{25, 26, 51, 52, 59, 62}).Draw(t, "bits") + rapid.Int64Range(-1, 1).Draw(t, "near")
	}))
	n, d := part.Draw(t, "n")*rapid.Int64Range(-1, 1).Draw(t, "sign"), rapid.OneOf(rapid.Just[int64](1), part).Draw(t, "d")
	if max(n, -n, d) < 1<<smallBits {
		return Num{n: n, d: d}
	}
	return FromRat(big.NewRat(n, d))
})

func TestStepsMatchBigRat(t *testing.T) {
	plain := map[Op]func(z, x, y *big.Rat) *big.Rat{Add: (*big.Rat).Add, Sub: (*big.Rat).Sub, Mul: (*big.Rat).Mul, Div: (*big.Rat).Quo}
	rapid.Check(t, func(t *rapid.T) {
		x, y := anyNum.Draw(t, "x"), anyNum.Draw(t, "y")
		require.Equal(t, x.Rat().Cmp(y.Rat()), x.Cmp(y))
		var results [6]Num
		Combine(&results, x, y)
		for i, move := range Moves {
			left, right := x.Rat(), y.Rat()
			if move.Swapped {
				left, right = right, left
			}
			if move.Op == Div && right.Sign() == 0 {
				require.False(t, results[i].Valid() || move.Apply(x, y).Valid())
				continue
			}
			want := plain[move.Op](new(big.Rat), left, right)
			require.Equal(t, want.String(), results[i].Rat().String())
			require.Equal(t, want.String(), move.Apply(x, y).Rat().String())
			require.Equal(t, FromRat(want).Key(), results[i].Key())

			var filter Filter
			filter.Add(results[i].Key())
			_, moves := filter.Sift(x, []Num{y})
			require.NotZero(t, moves>>i&1)
			require.True(t, filter.Meets(x, y))
			if x.Sign() != 0 && y.Sign() != 0 {
				require.True(t, Undo[i].Apply(y, results[i]).Equal(x))
			}
		}
	})
}

func TestPowers(t *testing.T) {
	third := Div.Apply(Int(-2), Int(6))
	for _, c := range []struct {
		base, exponent Num
		want           string // empty where there is no value
	}{
		{Int(2), Int(10), "1024"}, {third, Int(-3), "-27"}, {third, Int(2), "1/9"}, {Int(7), Int(0), "1"},
		{Int(10), Int(18), "1000000000000000000"}, {Int(10), Int(19), ""}, {Int(2), Int(59), "576460752303423488"}, {Int(2), Int(-60), ""},
		{Int(-1), Int(math.MaxInt), "-1"}, {Int(-1), Int(math.MinInt), "1"}, {Int(0), Int(math.MaxInt), "0"}, {Int(9), Int(math.MaxInt), ""},
		{Int(0), Int(0), ""}, {Int(0), Int(-1), ""}, {Int(1), third, ""},
	} {
		got := ""
		if v := Pow.Apply(c.base, c.exponent); v.Valid() {
			got = v.Rat().RatString()
		}
		assert.Equal(t, c.want, got, "%v^%v", c.base.Rat(), c.exponent.Rat())
	}
}

func TestExponentAndBasesUndoAPower(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base := anyNum.Draw(t, "base")
		for b := -60; b <= 60; b++ {
			result := Pow.Apply(base, Int(b))
			if !result.Valid() {
				continue
			}
			if base.Sign() != 0 && !base.IsUnit() {
				require.Equal(t, Int(b), Exponent(base, result))
			}
			if b != 0 {
				bases := Bases(Int(b), result)
				require.True(t, bases[0].Valid() && bases[0].Equal(base) || bases[1].Valid() && bases[1].Equal(base), b)
			}
		}
	})
	assert.False(t, Exponent(Int(-2), Int(8)).Valid())
	assert.Equal(t, [2]Num{}, Bases(Int(2), Int(24)))
}

func TestJoined(t *testing.T) {
	for pair, want := range map[[2]int]int{
		{1, 2}: 12, {10, 0}: 100, {7, 13}: 713, {math.MaxInt / 10, 7}: math.MaxInt,
		{math.MaxInt / 10, 8}: 0, {math.MaxInt, 1}: 0, {0, 1}: 0, {-1, 2}: 0, {1, -2}: 0,
	} {
		got, ok := Joined(pair[0], pair[1])
		assert.Equal(t, want != 0, ok, pair)
		assert.True(t, !ok || got == want, pair)
	}
}

func TestAllowedIsAllowOnEachResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		on := rapid.Bool()
		rules := Rules{WholeSteps: on.Draw(t, "whole"), NonNegativeSteps: on.Draw(t, "non-negative"), PositiveSteps: on.Draw(t, "positive")}
		var results [6]Num
		Combine(&results, anyNum.Draw(t, "x"), anyNum.Draw(t, "y"))
		for i, v := range results {
			require.Equal(t, rules.Allow(v), rules.Allowed(&results)>>i&1 != 0)
		}
	})
}
