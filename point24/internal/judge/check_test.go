package judge_test

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/refdata"
	"github.com/reckon/reckon/point24"
)

var verdicts = []error{
	point24.ErrSyntax, point24.ErrWrongNumbers, point24.ErrDivideByZero, point24.ErrRuleBroken, point24.ErrWrongValue,
}

var answers = []struct {
	puzzle, answer string
	want           error
	message        string
}{
	{"3 3 8 8", "8/(3-8/3)", nil, ""},
	{"3 3 8 8", `$\dfrac{8}{3 - \frac{8}{3}} = 24$`, nil, ""},
	{"3 3 8 8", `\( 8 \div \left[ 3 − 8÷3 \right] \)`, nil, ""},
	{"3 3 8 8", `\[8/\bigl(3-8/3\bigr)\] = 24`, nil, ""},
	{"2 3 4 10", `\(2+3\)*4+10`, point24.ErrSyntax, "around the whole"},
	{"2 3 4 10", `2+3*\[4+10\]`, point24.ErrSyntax, "around the whole"},
	{"1 1 1 11 13", "(11+13)*1*1*1", nil, ""},
	{"1 1 11 13", "\uFEFF{J + k}\u00A0x A \\cdot a\r\n", nil, ""},
	{"1 1 2 12", "AxQx2xA", nil, ""},
	{"4 8 7 8", "(4-8+7)*(8)", nil, ""},
	{"4 8 7 8", "（４－8＋7）×8＝24", nil, ""},
	{"4 8 7 8", "7x8-4x8", nil, ""},
	{"-3 -8", "-3*−8", nil, ""},
	{"-5 from -3 2 with positive-steps, any-subset", "(-3)-2", point24.ErrRuleBroken, "more than zero"},
	{"-3 from -3 2 with positive-steps, any-subset", "(-3) = -3", nil, ""},
	{"65536 65536 1 24", "65536*(24/65536+1)", point24.ErrWrongValue, "makes 65560"},
	{"1 2 7 7", "7*7/2*1", point24.ErrWrongValue, "makes 49/2, not 24"},
	{"1 2 3 4", "4*(1+2+3) = 25", point24.ErrWrongValue, "claims 25"},
	{"1 2 3 4", "1+2+3+4 = 24", point24.ErrWrongValue, "makes 10"},
	{"4 3 4 6", "4*6", point24.ErrWrongNumbers, "missing 3 4"},
	{"1 1 1 1", "1*2*3*4", point24.ErrWrongNumbers, "missing 1 1 1; extra 2 3 4"},
	{"4 6 with any-subset", "4*6*6/6", point24.ErrWrongNumbers, "wrong numbers: extra 6 6"},
	{"1 1 4 6", "24/(1-1)", point24.ErrWrongNumbers, "extra 24"},
	{"1 1 4 6", "4*6/(1-1)", point24.ErrDivideByZero, `column 4, at "/": 24 / 0`},
	{"1 1 4 6 with whole-steps", "4/6/(1-1)", point24.ErrDivideByZero, "column 4"},
	{"3 3 8 8 with whole-steps", "8/(3-8/3)", point24.ErrRuleBroken, "column 7"},
	{"4 8 7 8 with non-negative-steps", "(4-8+7)*8", point24.ErrRuleBroken, "4 - 8 = -4"},
	{"1 1 4 6 with non-negative-steps", "4*6+(1-1)", nil, ""},
	{"1 1 4 6 with positive-steps", "4*6+(1-1)", point24.ErrRuleBroken, "1 - 1 = 0"},
	{"1 2 7 7", "7*7//2*1", point24.ErrSyntax, "column 5"},
	{"1 1 2 5", "5**2-1*1", point24.ErrSyntax, "column 3"},
	{"1 1 2 5", "5^2-1*1", point24.ErrRuleBroken, `at "^": this puzzle does not allow ^`},
	{"4 6", "", point24.ErrSyntax, "ends"},
	{"4 6", "Answer: 4*6", point24.ErrSyntax, `at "Answer"`},
	{"2 4", "2 4", point24.ErrSyntax, "expected an operator"},
	{"4 6", "4.0*6", point24.ErrSyntax, "whole numbers"},
	{"4 6", "+4*6", point24.ErrSyntax, "expected a number"},
	{"4 6", "(4*6]", point24.ErrSyntax, "cannot close"},
	{"4 6", "4*\n(6", point24.ErrSyntax, "line 2, column 1"},
	{"4 6", "4*6)", point24.ErrSyntax, "never opened"},
	{"4 6", `\frac{4}*6`, point24.ErrSyntax, "denominator"},
	{"4 6", `\frac46`, point24.ErrSyntax, "numerator"},
	{"4 6", `4\sqrt{6}\`, point24.ErrSyntax, "sqrt"},
	{"4 6", "18446744073709551620*6", point24.ErrSyntax, "does not fit"},
	{"4 6", "4\xd76", point24.ErrSyntax, "UTF-8"},

	// What stands around an answer.
	{"1 2 3 4", "24 = 4*(1+2+3).", nil, ""},
	{"1 2 3 4", "24 = 4*(1+2+3) = 24。", nil, ""},
	{"1 2 3 4", "25 = 4*(1+2+3)", point24.ErrWrongValue, "claims 25"},
	{"1 2 3 4", "24 = 4*(1+2+3) = 25", point24.ErrWrongValue, "claims 25"},
	{"-1 from 2 3", "-1 = 2-3", nil, ""},
	{"24", "24 = 24.", nil, ""},
	{"1 2 3 4", `\boxed{4*(1+2+3)}`, nil, ""},
	{"3 3 8 8", `\[ \boxed{\frac{8}{3-\frac{8}{3}} = 24} \].`, nil, ""},
	{"4 6", `$4 \times 6 = \boxed{24}$`, nil, ""},
	{"4 6", `24 = \boxed{{4}*{6}}`, nil, ""},
	{"1 2 3 4", "**4*(1+2+3)**", nil, ""},
	{"4 6", "**4*6** = **24**.", nil, ""},
	{"4 6", "**`4\\*6 = 24`.**", nil, ""},
	{"4 6", "```text\r\n4*6\r\n```\r\n", nil, ""},
	{"4 6", "**4*6", point24.ErrSyntax, "never closed"},
	{"4 6", `\boxed{4*6`, point24.ErrSyntax, "never closed"},
	{"4 6", "4*6**", point24.ErrSyntax, "expected a number"},
	{"4 6", "**4**6", point24.ErrSyntax, "whole expression"},
	{"4 6", "`4`*`6`", point24.ErrSyntax, "whole expression"},
	{"4 6", `4*\boxed{6}`, point24.ErrSyntax, "whole expression"},
	{"4 6", "4*6...", point24.ErrSyntax, "full stop"},

	// Operators as people write them.
	{"1 2 3 4", "4(1+2+3)", nil, ""},
	{"1 2 3 4", "(1+3)(2+4)", nil, ""},
	{"1 2 3 4", "(1+2+3)4", nil, ""},
	{"2 3 4 10", "10+2[3+4]", nil, ""},
	{"1 2 3 12", `\frac{12}{2}(1+3)`, nil, ""},
	{"1 2 3 12", "12/2(1+3)", point24.ErrSyntax, "may mean"},
	{"2 6 8", `8\frac{6}{2}`, point24.ErrSyntax, "before a fraction"},
	{"1 2 3 4", "4:1*2*3", nil, ""},
	{"1 1 1 1 1 1 1 31", "31‐1‑1‒1–1—1―1﹣1", nil, ""},

	// A leading minus.
	{"1 4 8 8", "-8 + 4*8*1", nil, ""},
	{"1 4 8 8", "-(8 - 4*8)*1", nil, ""},
	{"8 32 with positive-steps", "— 8 + 32", nil, ""},
	{"2 4 8", "4*(-2+8)", nil, ""},
	{"2 4 4", "-4*(-2-4)", nil, ""},
	{"0 24", "-0+24", nil, ""},
	{"-8 32", "-8+32", nil, ""},
	{"-16 from -8 8", "-8+(-8)", nil, ""},
	{"0 from 8 -8", "-8-(-8)", nil, ""},
	{"-16 from -8 8 with in-order", "-8+(-8)", nil, ""},
	{"1 from 1 -8 8 with in-order", "1+(-8)-(-8)", nil, ""},
	{"1 from 1 8 -8 with in-order", "1+(-8)-(-8)", nil, ""},
	{"64 from 8 -8", "-8*(-8)", point24.ErrWrongNumbers, "extra -8"},
	{"8 30", "-8+30", point24.ErrWrongValue, "makes 22"},
	{"-24 from 4 6", "-4*6", point24.ErrWrongNumbers, "missing 4; extra -4"},
	{"-24 from 4 6", "-(4*6)", point24.ErrSyntax, "signs can be moved"},
	{"-10 from 4 6", "-4-6", point24.ErrWrongNumbers, "extra -4"},
	{"-4 6", "-(-4)*6", point24.ErrSyntax, "signs can be moved"},

	// A minus after an operator.
	{"1 2 3 4", "-4*-3*2*1", nil, ""},
	{"4 6", "-(4)*-(6)", nil, ""},
	{"8 16", "8--16", nil, ""},
	{"8 32", "32 + - 8", nil, ""},
	{"0 24", "24+-0", nil, ""},
	{"1 2 3 6 with power", "6*2^-(1-3)", nil, ""},
	{"-3 8 2 2", "-8*-3*2/2", point24.ErrWrongNumbers, "extra -8"},
	{"1 2 3 4", "4*-3*2*1", point24.ErrWrongNumbers, "extra -3"},
	{"1 2 3 4", "-4*-3*-2*1", point24.ErrWrongNumbers, "extra -4 -3 -2"},
	{"8 16 with no-add", "8--16", point24.ErrRuleBroken, "does not allow +"},
	{"1 2 48", "-48/-(2)(1)", point24.ErrSyntax, "may mean"},
	{"8 32", "32 - - - 8", point24.ErrSyntax, "too many minuses"},

	// Chains, with false claims above and below, before and after.
	{"2 5 8 9", "(9-5)*(8-2) = 4*6 = 24", nil, ""},
	{"2 5 8 9", "24 = 4*6 = (9-5)*(8-2)", nil, ""},
	{"2 5 8 9", "(9-5)*(8-2)\n= -(4)*-6\n= 2^3*3 = 24 = 24.", nil, ""},
	{"3 3 8 8", "8/(3-8/3) = 8/(9/3-8/3) = 8/(1/3) = 24", nil, ""},
	{"1 5 5 5", "(5-1/5)*5 = 4.8*5 = -4.8*-5 = 24.000000000000000000000", nil, ""},
	{"1 2 3 4", "24.0 = (1+2+3)*4 = ２４．０", nil, ""},
	{"4 6 with whole-steps, no-divide", "4*6 = 6/(1/4)", nil, ""},
	{"2 5 8 9", "(9-5)*(8-2) = 4*7 = 24", point24.ErrWrongValue, "claims 28"},
	{"2 5 8 9", "(9-5)*(8-2) = 4*5 = 24", point24.ErrWrongValue, "claims 20"},
	{"2 5 8 9", "24 = 4*5 = (9-5)*(8-2)", point24.ErrWrongValue, "claims 20"},
	{"2 5 8 9", "9+5+8+2 = 4*6 = 23", point24.ErrWrongValue, "claims 23"},
	{"2 5 8 9", "23 = 9+5+8+2", point24.ErrWrongValue, "claims 23"},
	{"2 5 8 9", "9+5+8+2 = -24", point24.ErrWrongValue, "claims -24"},
	{"4 6", "4*6 = 24.5", point24.ErrWrongValue, "claims 49/2"},
	{"4 6", "4*6 = 23.99", point24.ErrWrongValue, "claims 2399/100"},
	{"4 6", "4*6 = 0/0", point24.ErrWrongValue, "no value"},
	{"4 6", "4*6 = 9^9^9^9", point24.ErrWrongValue, "no value"},
	{"3 3 8 8", "8/(3-8/3) = 8/0.333 = 24", point24.ErrWrongValue, "claims 8000/333"},
	{"1 2 3 4", "1+2+3+4 = 1*2*3*4 = 24", point24.ErrWrongValue, "makes 10"},
	{"1 2 3 4", "6+6+6+6 = 1*2*3*4 = 24", point24.ErrWrongNumbers, "extra 6"},
	{"2 10 10 48", "48*0.5 = 24", point24.ErrSyntax, "whole numbers"},
	{"5 10 48", "4*6 = 4.8*5*1", point24.ErrWrongNumbers, "extra 4 6"},
	{"4 6", "4*6 = 24.00000000000000000000001", point24.ErrSyntax, "too many digits"},
	{"4 6", "4*6 =", point24.ErrSyntax, "ends"},

	// Other rules.
	{"4 6 with no-multiply", "4*6", point24.ErrRuleBroken, `at "*": this puzzle does not allow *`},
	{"4 6 with no-multiply", "4(6)", point24.ErrRuleBroken, "does not allow *"},
	{"1 1 2 5 with power", "5^2-1*1", nil, ""},
	{"1 2 3 2 with power", "(3+2)²-1", nil, ""},
	{"1 2 5 with power", `5^{2}-1`, nil, ""},
	{"1 2 5 with power", "5**2-1", point24.ErrSyntax, "column 3"},
	{"1 2 5", "5²-1", point24.ErrRuleBroken, "does not allow ^"},
	{"512 from 2 3 2 with power", "2^3^2", nil, ""},
	{"2 2 28 with power", "-2^2+28", nil, ""},
	{"4 from 2 2 with power", "(-2)^2", point24.ErrWrongNumbers, "extra -2"},
	{"4 from -2 2 with power", "(-2)^2", nil, ""},
	{"9 9 9 9 with power", "9^9^9^9", point24.ErrRuleBroken, "10^18"},
	{"9 9 9 9", "9^9^9^9", point24.ErrRuleBroken, "does not allow ^"},
	{"1 5", "5^2-1", point24.ErrWrongNumbers, "extra 2"},
	{"10 18 with power", "10^18", point24.ErrWrongValue, "makes 1000000000000000000,"},
	{"10 -19 with power", "10^-19", point24.ErrRuleBroken, "10^18"},
	{"1 from 0 0 with power", "0^0", point24.ErrRuleBroken, "positive exponent"},
	{"2 from 1 2 4 with power", "4^(1/2)", point24.ErrRuleBroken, "not whole"},
	{"1 2 3 4", "12*3-4", point24.ErrWrongNumbers, "missing 1 2; extra 12"},
	{"1 2 2 with join", "12*2", nil, ""},
	{"1 2 2 with join", "1 2*2", point24.ErrSyntax, "expected an operator"},
	{"113 from 1 11 2 with join", "112+1", nil, ""},
	{"134 from 1 11 2 12 with join", "112+11*2", nil, ""},
	{"1 2 2 7 with join", "12*2", point24.ErrWrongNumbers, "missing 7"},
	{"1 2 2 with join", "12*21", point24.ErrWrongNumbers, "missing 2; extra 21"},
	{"0 4 6 with join", "04*6", point24.ErrWrongNumbers, "missing 0"},
	{"-12 from -1 2 with join", "-12", point24.ErrWrongNumbers, "extra -12"},
	{"1 2 3 4 with in-order", "(1+2+3)*4", nil, ""},
	{"1 2 3 4 with in-order", "(1+3+2)*4", point24.ErrRuleBroken, `at "3": the numbers must stand in the order`},
	{"4 5 6 with in-order, any-subset", "4*6", nil, ""},
	{"2 1 2 with in-order, join", "12*2", point24.ErrRuleBroken, "order"},
	{"8 32 with in-order", "-8+32", point24.ErrRuleBroken, "order"},
	{"32 8 with in-order", "-8+32", point24.ErrRuleBroken, "order"},
	{"20 1 5 with in-order", "20+(-1+5)", nil, ""},
}

func TestCheck(t *testing.T) {
	for _, c := range answers {
		e, err := combin.Must(point24.ParsePuzzle(c.puzzle)).Check(c.answer)
		for _, verdict := range verdicts {
			assert.Equal(t, errors.Is(c.want, verdict), errors.Is(err, verdict), "%s: %v", c.answer, err)
		}
		assert.Equal(t, errors.Is(err, point24.ErrSyntax), e.String() == "", c.answer)
		if c.want != nil {
			assert.ErrorContains(t, err, c.message)
		}
	}
}

func TestModelAnswers(t *testing.T) {
	for _, row := range refdata.Rows(t, "24-model-answers.tsv")[1:] {
		_, err := combin.Must(point24.ParsePuzzle(row[0])).Check(row[2])
		assert.Equal(t, row[1] == "1" && !strings.HasSuffix(row[2], "= 48"), err == nil, "%q: %v", row, err)
	}
}

func TestHostileTexts(t *testing.T) {
	const deep = 1 << 21
	_, err := point24.New(24).Check(strings.Repeat("(", deep) + "24" + strings.Repeat(")", deep))
	require.NoError(t, err)

	growing := strings.Repeat(strconv.Itoa(math.MaxInt)+"*", 100_000) + "1"
	e, err := point24.New(4, 6).Check(growing)
	require.ErrorIs(t, err, point24.ErrWrongNumbers)
	assert.Less(t, len(err.Error()), 500)
	_, err = e.Value()
	require.ErrorIs(t, err, point24.ErrTooLarge)

	// The sides of a chain share one allowance of work.
	n := strconv.Itoa(math.MaxInt)
	claim := "=24" + strings.Repeat("*"+n, 100) + strings.Repeat("/"+n, 100)
	_, err = point24.New(4, 6).Check("4*6" + claim)
	require.NoError(t, err)
	_, err = point24.New(4, 6).Check("4*6" + claim + strings.Repeat("=24", 4000))
	require.ErrorIs(t, err, point24.ErrTooLarge)
}

func FuzzCheck(f *testing.F) {
	for _, c := range answers {
		f.Add(c.puzzle, c.answer)
	}
	f.Fuzz(func(t *testing.T, puzzle, answer string) {
		p, err := point24.ParsePuzzle(puzzle)
		if err != nil {
			require.ErrorIs(t, err, point24.ErrInvalid)
			return
		}
		require.Equal(t, p, combin.Must(point24.ParsePuzzle(p.String())))
		e, err := p.Check(answer)
		if err == nil {
			requireSolves(t, p, e)
		} else {
			requireVerdict(t, err)
		}
		if !errors.Is(err, point24.ErrSyntax) {
			for _, text := range []string{e.String(), e.Pretty(), e.LaTeX()} {
				require.Equal(t, e, combin.Must(point24.Parse(text)))
			}
		}
	})
}

func requireVerdict(t require.TestingT, err error) {
	isVerdict := slices.ContainsFunc(verdicts, func(verdict error) bool { return errors.Is(err, verdict) })
	require.True(t, isVerdict || errors.Is(err, point24.ErrTooLarge), err)
}

func requireSolves(t require.TestingT, p point24.Puzzle, e point24.Expr) {
	require.Equal(t, strconv.Itoa(p.Target()), combin.Must(e.Value()).RatString())
	if !p.Rules().AnySubset && !p.Rules().Join {
		require.ElementsMatch(t, p.Numbers(), e.Numbers())
	}
	_, err := p.Check(e.String())
	require.NoError(t, err, "%v: %v", p, e)
}
