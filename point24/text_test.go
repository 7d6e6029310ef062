package point24_test

import (
	"encoding/json"
	"errors"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

func anyText(t *rapid.T, depth int) string {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "leaf") == 0 {
		return "(" + strconv.Itoa(anyNumber.Draw(t, "number")) + ")"
	}
	return "(" + anyText(t, depth-1) + rapid.SampledFrom([]string{"+", "-", "*", "/", "^"}).Draw(t, "op") + anyText(t, depth-1) + ")"
}

func requireRoundTrips(t require.TestingT, e point24.Expr) {
	for _, text := range []string{e.String(), e.Pretty(), e.LaTeX()} {
		back, err := point24.Parse(text)
		require.NoError(t, err, text)
		require.Equal(t, e, back, text)
	}
}

func TestPrintedFormsKeepTheSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := anyText(t, 4)
		e := combin.Must(point24.Parse(text))
		requireRoundTrips(t, e)
		value, err := e.Value()
		if err != nil {
			require.True(t, errors.Is(err, point24.ErrDivideByZero) || errors.Is(err, point24.ErrRuleBroken), err)
			return
		}
		want, numbers := readBack(t, text)
		require.Equal(t, want.String(), value.String())
		require.Equal(t, numbers, e.Numbers())
		for _, s := range combin.Must(e.Steps()) {
			require.Equal(t, apply(byte(s.Op()), s.Left(), s.Right()).String(), s.Result().String())
		}
	})
}

// signedText returns an expression with leading minuses, and its value.
func signedText(t *rapid.T, depth int, numbers *[]int) (text string, value *big.Rat) {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "leaf") == 0 {
		n := rapid.IntRange(1, 9).Draw(t, "number")
		*numbers = append(*numbers, n)
		text, value = strconv.Itoa(n), big.NewRat(int64(n), 1)
	} else {
		op := rapid.SampledFrom([]byte("+-*")).Draw(t, "op")
		left, x := signedText(t, depth-1, numbers)
		right, y := signedText(t, depth-1, numbers)
		text, value = "("+left+string(op)+right+")", apply(op, x, y)
	}
	if rapid.Bool().Draw(t, "minus") {
		return "(-" + text + ")", value.Neg(value)
	}
	return text, value
}

func TestALeadingMinusKeepsTheValueAndSolvesNothingNew(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var numbers []int
		text, value := signedText(t, 3, &numbers)
		p := point24.New(numbers...).WithTarget(int(value.Num().Int64()))
		e, err := p.Check(text)
		if value.Sign() >= 0 {
			require.NoError(t, err, "signs can always be moved to suit a value that is not negative")
		}
		if err == nil {
			requireSolves(t, p, e)
		} else {
			require.NotErrorIs(t, err, point24.ErrWrongValue)
		}
	})
	assert.Equal(t, "32-8", combin.Must(point24.New(8, 32).Check("-8+32")).String())
	assert.Equal(t, "(-8)+32", combin.Must(point24.Parse("-8+32")).String())
	assert.Equal(t, "(4*8-8)*1", combin.Must(point24.Parse("-(8-4*8)*1")).String())
}

func TestFewestBrackets(t *testing.T) {
	for text, want := range map[string]string{
		"((1+2)+3)*(4)": "(1+2+3)*4", "1+(2+3)": "1+(2+3)", "(1*2)-(3/4)": "1*2-3/4", "1/(2*3)": "1/(2*3)", "-3*2": "(-3)*2",
		"2^(3^2)": "2^3^2", "(2^3)^2": "(2^3)^2", "2*(3^2)": "2*3^2", "2^(3*2)": "2^(3*2)", "(-2)²": "(-2)^2", "-2^2+9": "9-2^2",
	} {
		assert.Equal(t, want, combin.Must(point24.Parse(text)).String())
	}
}

func TestPuzzleRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := point24.New(rapid.SliceOfN(anyNumber, 1, 9).Draw(t, "numbers")...).WithTarget(anyNumber.Draw(t, "target")).WithRules(anyRules(t))
		require.Equal(t, p, combin.Must(point24.ParsePuzzle(p.String())))
		var back point24.Puzzle
		require.NoError(t, json.Unmarshal(combin.Must(json.Marshal(p)), &back))
		require.Equal(t, p, back)
	})
	for _, text := range []string{"1 2 from 3", "from 3", "3 from", "3 4 with luck", "3 4 with no-add no-subtract no-multiply no-divide"} {
		_, err := point24.ParsePuzzle(text)
		require.ErrorIs(t, err, point24.ErrInvalid, text)
	}
}

func TestBadJSONGetsAShortErrorWithNoGoTypes(t *testing.T) {
	long := strings.Repeat("9", 1000)
	for _, text := range []string{
		`{"version":"1"}`, `{"numbers":{}}`, `{"numbers":[1.5]}`, `{"numbers":[` + long + `]}`, `{"rules":[1]}`, `{"` + long + `":1}`, `"` + long + `"`,
		`{"version":1,"numbers":[1],"target":1,"rules":["` + long + `"]}`,
		`{}`, `[]`, `{"version":2,"numbers":[1],"target":1}`, `{"version":1,"numbers":[1]}`,
		`{"version":1,"numbers":[null],"target":1}`, `{"version":1,"numbers":[1],"target":1,"rules":["luck"]}`,
		`{"version":1,"numbers":[1],"target":1,"rule":["whole-steps"]}`, `{"version":1,"numbers":[1],"target":1}}`,
	} {
		err := new(point24.Puzzle).UnmarshalJSON([]byte(text))
		require.ErrorIs(t, err, point24.ErrInvalid, text)
		assert.NotRegexp(t, `Go |puzzleJSON|point24\.|\*int|\[\]`, err.Error())
		assert.Less(t, len(err.Error()), 200)
	}
}
