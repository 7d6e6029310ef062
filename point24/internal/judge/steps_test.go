package judge_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

var workedAnswers = []struct {
	puzzle, steps string
	want          error
	line          int // 0 where no line is false
	message       string
}{
	{"3 3 8 8", "8 / 3 = 8/3\n3 - (8/3) = 1/3\n8 / (1/3) = 24", nil, 0, ""},
	{"3 3 8 8", "8/3=8/3\r\n3-8/3=1/3\r\n\r\n8/1/3=24.\r\n", nil, 0, ""},
	{"3 3 8 8", "1. $8 \\div 3 = \\frac{8}{3}$\n2) 3 − 8/3 = 1 / 3 [left: 1/3 8]\n**Step 3:** 8 ÷ 1/3 = **24**", nil, 0, ""},
	{"4 5 6 10", "\uFEFF```text\n4 * 5 = 20 (left: 6 10 20)\n- 10 - 6 = 4\n(left: 4 20)\n20 + 4 = 24 (left: 24)\n```", nil, 0, ""},
	{"1 3 4 6", "3 / 4 = 0.75\n1 - 0.750 = 1/4\n6 / 0.25 = 24.0", nil, 0, ""},
	{"2 8 -4", "2 - 8 = -6\n-6 * -4 = 24", nil, 0, ""},
	{"24 7 with any-subset", "24", nil, 0, ""},
	{"24", "**24.**", nil, 0, ""},
	{"24", "24.", nil, 0, ""},
	{"1 2 4 6 with any-subset", "1 + 2 = 3\n4 * 6 = 24", nil, 0, ""},
	{"1 2 5 with power", "5² = 25\n25 - 1 = 24", nil, 0, ""},
	{"1 2 3 4 with join", "3 * 4 = 12\n12 + 12 = 24", nil, 0, ""},
	{"4 6 2 2 with in-order", "2 + 2 = 4\n4 * 6 = 24\n24 + 4 = 28", point24.ErrWrongValue, 0, "makes 28"},
	{"3 3 8 8", "8 / 3 = 2.67\nnonsense", point24.ErrWrongValue, 1, "8 / 3 is 8/3, not 2.67"},
	{"3 8", `8 / 3 = \frac{16}{3} (left: 5)`, point24.ErrWrongValue, 1, `not \frac{16}{3}`},
	{"1 5 120", "1 / 5 = .2\n120 * .20 = 24", nil, 0, ""},
	{"4 5 6 10", "20=4*5\n4 = 10 - 6 (left: 4 20)\n**24** = 20 + 4.", nil, 0, ""},
	{"3 3 8 8", "8/3 = 8/3\n1/3 = 3 - 8/3\n24 = 8/1/3", nil, 0, ""},
	{"4 5", "21 = 4 * 5", point24.ErrWrongValue, 1, "4 * 5 is 20, not 21"},
	{"1 2 3", "1+2+3=6", point24.ErrSyntax, 1, `"1+2+3": a step is two values with an operator between them, so write one operator a line`},
	{"1 2 3", "6=1+2+3", point24.ErrSyntax, 1, `"1+2+3": a step is`},
	{"3 8", "8 / 3 = 2 2/3", point24.ErrSyntax, 1, "mixed number"},
	{"3 8", "8 / 3 = 2⅔", point24.ErrSyntax, 1, "mixed number"},
	{"3 8", `3 - 2\frac{2}{3} = 1/3`, point24.ErrSyntax, 1, "mixed number"},
	{"2 5", "5 / 2 = 2,5", point24.ErrSyntax, 1, "comma"},
	{"2 5", "2,5 * 2 = 5", point24.ErrSyntax, 1, "comma"},
	{"2 5", "5 * 2 = ten (left: 1,2 3/4)", point24.ErrSyntax, 1, "one value"},
	{"3 8 9", "8 / 3 = 8/3\n2.67 * 9 = 24", point24.ErrWrongNumbers, 2, ": 2.67 is not among the values left: 8/3 and 9"},
	{"2 2 8", "8 + 2 = 10 (2, 10 left)\n10 + 2 = 12 (24 left)", point24.ErrWrongNumbers, 2, "the values left are 12"},
	{"2 3 4", "a) 2 * 3 = 6\nb) 6 * 4 = 24", nil, 0, ""},
	{"3 8", "4 * 6 = 24", point24.ErrWrongNumbers, 1, "neither 4 nor 6 is among the values left: 3 and 8"},
	{"1 2 2 with join", "12 + 21 = 33", point24.ErrWrongNumbers, 1, "12 and 21 cannot both be made of the values left: 1, 2 and 2"},
	{"1 2 3 4 5 with join", "12 + 3 = 15\n45 - 2 = 43", point24.ErrWrongNumbers, 2, ": 2 is not among the values left: 15, 4 and 5"},
	{"3 5 7 10", "7*10=70\n3+5=8", point24.ErrWrongNumbers, 0, "unfinished, with 70 and 8 left"},
	{"3 3 8 8", "8 / 3 = 8/3\n3 - 8/3 = 1/3\n8 / 1/3 = 8/3", point24.ErrWrongValue, 3, "is 24"},
	{"4 5 6 10", "4 * 5 = 20\n\n20 + 4 = 25", point24.ErrWrongNumbers, 3, ": 4 is not among the values left: 20, 6 and 10"},
	{"4 6", "4 * 6 = 24\n24 * 24 = 576\n4 * 6 = 24", point24.ErrWrongNumbers, 2, "only one 24 among the values left: 24"},
	{"4 5 6 10", "4 * 6 = 24", point24.ErrWrongNumbers, 0, "with 24, 5 and 10 left"},
	{"4 5", "4 * 5 = 20", point24.ErrWrongValue, 0, "makes 20, not 24"},
	{"4 4 6", "4 - 4 = 0\n6 / 0 = 24", point24.ErrDivideByZero, 2, "no value"},
	{"3 8 with whole-steps", "8 / 3 = 8/3", point24.ErrRuleBroken, 1, "whole number"},
	{"3 8 with no-multiply", "8 * 3 = 24", point24.ErrRuleBroken, 1, "does not allow *"},
	{"1 2 3 4 with in-order", "1 * 2 = 2\n2 * 4 = 8\n8 * 3 = 24", point24.ErrRuleBroken, 2, "order"},
	{"9 999999999 with power", "9 ^ 999999999 = 24", point24.ErrRuleBroken, 1, "10^18"},
	{"1 2 5", "5 ^ 2 = 25", point24.ErrRuleBroken, 1, "does not allow ^"},
	{"1 2 5 with power", "5 ** 2 = 25", point24.ErrSyntax, 1, "one operator"},
	{"2 3 4", "2 * 3 * 4 = 24", point24.ErrSyntax, 1, "one operator"},
	{"2 3 4", "2 * 3 = 6 * 4 = 24", point24.ErrSyntax, 1, "one value"},
	{"2 3 4", "2 * 3 = 6\nso we win", point24.ErrSyntax, 2, "expected a step"},
	{"4 6", "4 * 6 = 1e9", point24.ErrSyntax, 1, "one value"},
	{"4 6", " \n", point24.ErrSyntax, 2, "no steps"},

	// What is said to be left.
	{"2 2 8 8", "8 / 2 = 4 (left: 4 4 8)", point24.ErrWrongNumbers, 1, `"left: 4 4 8": the values left are 4, 2 and 8`},
	{"2 2 8 8", "8 / 2 = 4 (left: 4 8)", point24.ErrWrongNumbers, 1, "values left are"},
	{"2 2 8 8", "8 / 2 = 4 (left: 2 4 8 8)", point24.ErrWrongNumbers, 1, "values left are"},
	{"2 2 8 8", "8 / 2 = 4\n[Remaining numbers: 2, 4, 9]", point24.ErrWrongNumbers, 2, "values left are"},
	{"2 2 8 8", "8 / 2 = 4, left: 2, 4, 9", point24.ErrWrongNumbers, 1, "values left are"},
	{"2 2 8 8", "8÷2=4（剩下4、4、8）", point24.ErrWrongNumbers, 1, "values left are"},
	{"2 2 8 8", "8 / 2 = 4 (left: 2 4 8) (now left: 24)", point24.ErrWrongNumbers, 1, "values left are"},
	{"2 2 8 8", "8 / 2 = 4 (left: 2 4 eight)", point24.ErrSyntax, 1, "expected a list"},
	{"2 2 8 8", "Input: 2 2 8 9\n8 / 2 = 4", point24.ErrWrongNumbers, 1, "values left are 2, 2, 8 and 8"},
	{"4 6", "4 * 6 = 24 (left: )", point24.ErrWrongNumbers, 1, "values left are 24"},
	{"4 6", "4 * 6 = 24 (LEFT 25)", point24.ErrWrongNumbers, 1, "values left are 24"},
	{"4 6", "4 * 6 = 24\nAnswer: 4 * 6 = 24 (left: 25)", point24.ErrWrongNumbers, 2, "values left are 24"},
	{"4 6 7 with any-subset", "4 * 6 = 24 (left: 24)", point24.ErrWrongNumbers, 1, "values left are 24 and 7"},
	{"3 3 8 8", "8 / 3 = 8/3 (left: 2.67 3 8)", point24.ErrWrongNumbers, 1, "values left are 8/3, 3 and 8"},
	{"1 3 4 6", "3 / 4 = 3/4 (left: [0.75, A, 6])\n1 - 3/4 = 1/4 (left: $\\frac{1}{4}$ and 6)\n6 / (1/4) = 24 (**Left:** 24.0).", nil, 0, ""},
	{"2 8 -4", "2 - 8 = -6 (left: -6 -4)\n-6 * -4 = 24 (with the remaining 2 numbers)", nil, 0, ""},
	{"1 2 3 4", "1+2=3\nAdd two of the numbers left:\n3+3=6 (for the remaining 4)\nMultiply the remaining numbers: 6*4=24", nil, 0, ""},
	{"1 2 3 4", "1+2=3（剩下3、3、4）\n3+3=6，还剩4和6\n6×4=24", nil, 0, ""},
	{"1 2 3 4 5 with join", "3*4=12\n12+5=17 (left: 12 17)\n1+2=3", point24.ErrWrongNumbers, 3, "neither 1 nor 2"},
	{"4 5 6 with in-order, any-subset", "4*6=24 (left: 5 24)\n(left: 24)", nil, 0, ""},
	{"4 1 2 6 with in-order, any-subset", "1+2=3\n4*6=24", nil, 0, ""},
	{"4 1 2 6 with in-order, any-subset", "4*6=24\n1+2=3", point24.ErrRuleBroken, 2, "order"},

	// Headings, numbers and commas.
	{"1 2 3 4", "①1+2=3，②3+3=6，③6×4=24", nil, 0, ""},
	{"1 2 3 4", "① 1＋2＝3 ② 3＋3＝6③6×4＝24。", nil, 0, ""},
	{"1 2 3 4", "1、1+2=3\n2、3+3=6\n3、6×4=24", nil, 0, ""},
	{"1 2 3 4", "1、1+2=3；2、3+3=6；3、6×4=24", nil, 0, ""},
	{"1 2 3 4", "1.1+2=3\n2.3+3=6\n3．6×4=24", nil, 0, ""},
	{"1 2 3 4", "1. 1+2=3 2. 3+3=6 3. 6×4=24", nil, 0, ""},
	{"1 2 3 4", "（1）1+2=3　（2）3+3=6 (3) 6×4=24", nil, 0, ""},
	{"1 2 3 4", "解：1+2=3,3+3=6,6*4=24", nil, 0, ""},
	{"1 2 3 4", "1+2=3   3+3=6\t6*4=24", nil, 0, ""},
	{"1 2 3 4", "一、1+2=3 → 3+3=6\n---\n3: 6*4=24", nil, 0, ""},
	{"1 2 3 4", "\\begin{align}\n1+2 &= 3 \\\\\n3+3 &= 6 \\\\\n6*4 &= 24\n\\end{align}", nil, 0, ""},
	{"1 2 3 4", "1+2=3、3+3=6、6*4=24", nil, 0, ""},
	{"1 2 3 4", "第一步：1+2=3\n第2步 3+3=6\n步骤三：6×4=24", nil, 0, ""},
	{"1 2 3 4", "先算1+2=3，再算3+3=6，最后算6×4=24。", nil, 0, ""},
	{"1 2 3 4", "First, 1 + 2 = 3. Then 3 + 3 = 6, and finally 6 * 4 = 24.", nil, 0, ""},
	{"1 2 3 4", "### Steps\n- **Step 1:** Add 1 and 2: \\(1 + 2 = 3\\)\n**Step 2**\n$3 \\, + 3 = 6$\n**3.** 6 * 4 = 24 ✓", nil, 0, ""},
	{"1 2 3 4", "<think>1+1=3, so no</think>\n**Steps:**\n(1) + (2) = 3\n(3) + 3 = 6\n24:4 = 6", point24.ErrWrongNumbers, 5, "24 is not"},
	{"1 2 3 4", "①1+2=3，②3+3=7，③6×4=24", point24.ErrWrongValue, 1, `column 8, at "②3+3=7"`},
	{"1 2 3 4", "1+2=3 (good) 3+3=7 (good)\n3+3=6\n6*4=24", point24.ErrWrongValue, 1, "not 7"},
	{"2 5", "1.5*2=3", point24.ErrWrongNumbers, 1, "1.5 is not"},
	{"4 6", "Steps:", point24.ErrSyntax, 1, "no steps"},

	// A closing answer.
	{"4 5 6 10", "Input: 4 5 6 10\nSteps:\n10 - 4 = 6 (left: 5 6 6)\n6 * 5 = 30 (left: 6 30)\n30 - 6 = 24 (left: 24)\nAnswer: (10 - 4) * 5 - 6 = 24\n", nil, 0, ""},
	{"1 2 3 4", "1+2=3，3+3=6，6×4=24，答：（1+2+3）×4=24。", nil, 0, ""},
	{"1 2 3 4", "1+2=3\n3+3=6\n6*4=24\n综合算式：(1+2+3)×4\n=6×4\n=24", nil, 0, ""},
	{"1 2 3 4", "1+2=3\n3+3=6\n6*4=24\n(1+2+3)*4 = 24", nil, 0, ""},
	{"1 2 3 4", "1+2=3\n3+3=6\n6*4=24\nThat is 24. So (1+2+3)*4 = 24.\n\n**Final answer:**\n\\[ \\boxed{1*2*3*4} \\]\nBye!", nil, 0, ""},
	{"4 6", "4*6=24\n<answer>\n4*6=24\n</answer>", nil, 0, ""},
	{"4 6", "4*6=24\n<answer></answer>", point24.ErrSyntax, 2, "not right"},
	{"4 6", "Answer:\n4*6=24\nThe answer is 6*4.", nil, 0, ""},
	{"1 2 3 4", "1+2=3\n3+3=6\n6*4=24\nAnswer: 1+2+3*4 = 24", point24.ErrWrongValue, 4, "the answer is not right: it makes 15"},
	{"1 2 3 4", "1+2=3\n3+3=6\n6*4=24\nAnswer: (1+2+3)*4 = 25", point24.ErrWrongValue, 4, "claims 25"},
	{"1 2 3 4", "1+2=3\n3+3=6\n6*4=24\nAnswer: 24", point24.ErrWrongNumbers, 4, "extra 24"},
	{"1 2 3 4", "1+2=3\n3+3=6\nAnswer: 6*4=24", point24.ErrWrongNumbers, 3, "extra 6"},
	{"1 2 3 4", "1+2=3\n3+3=6\n6*4=24\nAnswer: none", point24.ErrSyntax, 4, "not right"},
	{"1 2 3 4", "1+2=3\n3+3=6\n6*4=24\nAnswer:", point24.ErrSyntax, 4, "not right"},
	{"1 2 3 4", "1+2=3\n3+3=6\n6*4=24\nAnswer: 1*2*3*4\n5+5=11", point24.ErrWrongNumbers, 4, "not right"},
	{"1 2 3 4", "1+2=3\n3+3=6\n6*4=24\nAnswer: 1+2+3+4\nAnswer: 1*2*3*4", point24.ErrWrongValue, 4, "makes 10"},
	{"1 2 3 4", "1+2=3\n3+3=6\n6*4=24\n1*2*3*4\n4*3*2*1\n(1+2+3)*4", point24.ErrSyntax, 4, "only the answer"},
	{"1 2 3 4", "1+2=3\nAnswer: (1+2+3)*4", point24.ErrWrongNumbers, 0, "unfinished"},
	{"1 2 3 4", "1+2=3\n\\boxed{(1+2+3)*4}", point24.ErrWrongNumbers, 0, "unfinished"},
	{"1 2 3 4", "Answer: (1+2+3)*4 = 24", point24.ErrSyntax, 1, "one operator"},
}

func TestCheckSteps(t *testing.T) {
	for _, c := range workedAnswers {
		p := combin.Must(point24.ParsePuzzle(c.puzzle))
		e, err := p.CheckSteps(c.steps)
		if c.want == nil {
			require.NoError(t, err, c.steps)
			requireSolves(t, p, e)
			continue
		}
		require.ErrorIs(t, err, c.want, c.steps)
		require.ErrorContains(t, err, c.message)
		where := new(point24.ParseError)
		assert.Equal(t, c.line > 0, errors.As(err, &where), c.steps)
		assert.Equal(t, c.line, where.Line, c.steps)
	}
}

func FuzzCheckSteps(f *testing.F) {
	for _, c := range workedAnswers {
		f.Add(c.puzzle, c.steps)
	}
	f.Fuzz(func(t *testing.T, puzzle, steps string) {
		p, err := point24.ParsePuzzle(puzzle)
		if err != nil {
			return
		}
		e, err := p.CheckSteps(steps)
		if err != nil {
			requireVerdict(t, err)
			return
		}
		requireSolves(t, p, e)
		if len(p.Numbers()) <= 5 {
			requireSolves(t, p, combin.Must(p.Finish(t.Context(), steps)))
		}
	})
}

func TestFinishBlamesTheLineThatCheckStepsDoes(t *testing.T) {
	for _, c := range workedAnswers {
		p := combin.Must(point24.ParsePuzzle(c.puzzle))
		_, want := p.CheckSteps(c.steps)
		_, err := p.Finish(t.Context(), c.steps)
		switch {
		case c.want == nil:
			require.NoError(t, err, c.steps)
		case c.line > 0 && c.message != "no steps":
			assert.Equal(t, want, err, c.steps)
		}
	}
}

func TestUnfinishedWorkingIsANumbersError(t *testing.T) {
	_, err := point24.New(3, 5, 7, 10).CheckSteps("7*10=70\n3+5=8")
	var unfinished *point24.NumbersError
	require.ErrorAs(t, err, &unfinished)
	require.EqualError(t, err, "wrong numbers: the working is unfinished, with 70 and 8 left")
	assert.Equal(t, []int{7, 10}, unfinished.Missing)
}
