package point24_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/refdata"
	"github.com/reckon/reckon/point24"
)

// replies are written as different models answer. Each gives EXPR as its answer,
// and may try OTHER on the way. All are for 4 5 6 10.
var replies = []string{
	"EXPR",
	"EXPR = 24",
	"EXPR = 24.0\n\n",
	"Answer: EXPR = 24",
	"answer:EXPR",
	"ANSWER: EXPR.",
	"Answer - EXPR",
	"Answer = EXPR",
	"Answer:\nEXPR",
	"Answer:\n\nEXPR = 24\n\nEvery number is used once.",
	"Answer:\n- EXPR = 24",
	"Answer:\n1. EXPR = 24",
	"Answer: EXPR = 24 (left: 24)",
	"Answer: EXPR = 24 (uses 4, 5, 6 and 10 once each)",
	"Answer: EXPR = 24 ✅",
	"Answer: EXPR = 24 (10 - 4 = 6, 6 * 5 = 30)",
	"Answer: *EXPR*",
	"Answer: EXPR == 24",
	"Ans: EXPR\nThanks!",
	"Therefore, the answer is EXPR = 24. We cannot reuse numbers, and this is not the only solution.",
	"Answer: EXPR = 24 - all four numbers are used",
	"Answer: EXPR = 24 — done",
	"Answer: EXPR, since 10-4 = 6 and 30-6 = 24.",
	"Answer: EXPR\n\nLet me check the answer: 10 - 4 = 6, 6 * 5 = 30, 30 - 6 = 24. The answer is correct.",
	"Answer: OTHER\nWait, let me look again.\nAnswer: EXPR",
	"Answer: Let's think step by step.\nI tried OTHER first.\nEXPR = 24",
	"Answer (using each number once): EXPR",
	"The answer is EXPR.",
	"The answer is: EXPR = 24!",
	"So the final answer is $EXPR = 24$. I hope it is correct.",
	"The answer to this puzzle is **EXPR**!",
	"The answer is \\(EXPR\\), which equals 24.",
	"The answer would be `EXPR`. Let me know if you want another one or a hint.",
	"I think the answer is EXPR because 6 × 5 = 30 and 30 − 6 = 24.",
	"The answer is as follows:\n\n\\[\nEXPR = 24\n\\]\n\nHope this answer is helpful!",
	"The answer is 24, made by EXPR.",
	"**Final answer:** EXPR = 24",
	"**Final Answer**: **EXPR** = **24**",
	"**Final answer: EXPR = 24**",
	"**Final answer:**\n\n$$\nEXPR = 24\n$$",
	"First OTHER.\n\n### Final Answer\n\nThe expression that makes 24 is:\n\n```\nEXPR\n```\n\nEnjoy!",
	"## Answer\nEXPR = 24\nCheck: 10 - 4 = 6, 6 * 5 = 30",
	"__Answer:__ EXPR",
	"*Answer:* EXPR",
	"> **Answer:** `EXPR` = 24",
	"Final Answer: The final answer is $\\boxed{EXPR}$. I hope it is correct.",
	"\\textbf{Answer:} $EXPR$",
	"\\[ \\text{Answer: } EXPR = 24 \\]",
	`{"thought": "OTHER first", "answer": "EXPR"}`,
	"```json\n{\n  \"answer\": \"EXPR = 24\",\n  \"value\": 24\n}\n```",

	"<answer>EXPR</answer>",
	"<answer> EXPR = 24 </answer>\nThat is all.",
	"<ANSWER>\nEXPR\n</ANSWER>",
	"<answer>EXPR",
	"<answer>The expression is EXPR, which makes 24.</answer>",
	"<answer>$\\boxed{EXPR}$</answer><|im_end|>",
	"<answer>\n```\nEXPR\n```\n</answer>",
	"<answer>\n10 - 4 = 6\n6 * 5 = 30\nEXPR = 24\n</answer>",
	"<answer>OTHER</answer>\n<answer>EXPR</answer>",
	"Show your work in <think> </think> tags, and the result in <answer> </answer> tags, as <answer> (1 + 2) / 3 </answer>.\n" +
		"Assistant: <think> Try OTHER. </think>\n<answer> EXPR </answer><|endoftext|>",
	"<think>\nHmm. The answer is OTHER? Maybe \\boxed{OTHER}.\n</think>\n\nEXPR = 24",
	"Okay, so I need 24. Answer: OTHER, or not.\n</think>\nWe arrive at EXPR.",
	"<thinking>OTHER</thinking>\n<final_answer>\nEXPR\n</final_answer>",
	"<reasoning>Maybe the answer is OTHER. No.</reasoning>\nEXPR -> 24",
	"<answer>EXPR</answer>\n<think>Or OTHER.</think>",

	"\\boxed{EXPR}",
	"$\\boxed{EXPR = 24}$",
	"Thus:\n\\[\n\\boxed{ EXPR }\n\\]\nThis uses 4, 5, 6, and 10.",
	"\\boxed{OTHER} was my first try, but now I say \\boxed{EXPR}.",
	"Answer: OTHER\n\n$$\\boxed{\\displaystyle EXPR}$$",
	"\\boxed{\\mathbf{EXPR}}",
	"\\boxed{\\text{EXPR}}",
	"\\fbox{EXPR}",
	"$$\\boxed{EXPR}$$\n\nMy first try was wrong.",
	"\\boxed{OTHER} \\boxed{EXPR}",
	"- \\boxed{\\text{Answer: } EXPR}",
	"\\boxed{EXPR}\n\nThis answer is obtained by using 4, 5, 6 and 10 once.",
	"So we get \\(EXPR = \\boxed{24}\\).",
	"Therefore $\\boxed{EXPR} = 24$, as required.",
	"\\[ 24 = \\boxed{EXPR} \\]",
	"\\[ \\text{Expression} = \\boxed{EXPR} \\]",
	"\\[\n\\begin{aligned}\nEXPR &= 30 - 6 \\\\\n&= \\boxed{24}\n\\end{aligned}\n\\]",

	"I tried OTHER.\nThen I found it.\nEXPR = 24",
	"Let's see.\n\n```python\nEXPR\n```\n",
	"Try OTHER.\n\n\\[\nEXPR = 24\n\\]\n",
	"OTHER\nTherefore, **EXPR = 24**. 🎉",
	"Using 4, 5, 6, and 10 to get 24: EXPR",
	"Steps:\n- 10 - 4 = 6\n- EXPR = 24",
	"EXPR\n= 30 - 6\n= 24",
	"Working…\n#### EXPR",
	"EXPR → 24",
	"**EXPR = 24**\n\nCheck: 10 − 4 = 6, 6 × 5 = 30, and 30 − 6 = 24.",
	"Sure! Here's one solution:\n\n**EXPR = 24**\n\n**Check:**\n1. 10 − 4 = 6\n2. 6 × 5 = 30\n3. 30 − 6 = 24 ✓",
	"The expression is:\n\\[ EXPR \\]\nThis uses each number exactly once.",
	"Solution:\nTry OTHER, and then\nEXPR = 24",
	"### Solution\n\n$EXPR = 24$\n\nWould you like another puzzle?",
	"Steps:\n10 - 4 = 6 (left: 5 6 6)\n6 * 5 = 30 (left: 6 30)\n30 - 6 = 24 (left: 24)\nAnswer: EXPR = 24",

	"答案：EXPR",
	"答案如下：\nEXPR=24\n祝你好运",
	"【答案】EXPR=24\n【解析】先算10-4=6。",
	"答：EXPR＝24。",
	"先试OTHER。\n所以答案是EXPR=24，每个数字只用一次。",
	"**最终答案**：\nEXPR = 24",
	"【答案】：EXPR=24！",
	"答案为：$EXPR$（每个数用一次）",
	"答案：EXPR\n验证答案：10-4=6，6×5=30，30-6=24",
	"解：用4、5、6、10算24点。\n综合算式：EXPR=24\n希望对你有帮助！",
	"所以，用加减乘除可以得到EXPR等于24。",
	"<think>试试OTHER</think>\n### 答案\nEXPR\n=30-6\n=24",
}

// A spelling is a right expression and wrong ones, all in one style.
var spellings = []struct {
	right string
	wrong []string
}{
	{"(10 - 4) * 5 - 6", []string{"(10 - 4) * 6 - 5", "4 * 6", "(10 - 4) * (5 - 1)", "24"}},
	{"（10－4）×5－6", []string{"（10－4）×5＋6", "10＋4＋5＋5"}},
	{`\left(10 - 4\right) \times 5 - 6`, []string{`\left(10 - 5\right) \times 4 + 6`, `\sqrt{4} \times (10 + 5 - 6) + 6`}},
	{"5(10−4)−6", []string{"5(10−4)−6−0", "(10-6)!*(5-4)"}},
	{"4x5+10-6", []string{"4x5+10-6+y", "abs(6-10-4x5)"}},
}

func judgeReply(p point24.Puzzle, reply string) error {
	answer, err := point24.FinalAnswer(reply)
	if err == nil {
		_, err = p.Check(answer)
	}
	return err
}

func TestOnlyTheLastAnswerOfAReplyCounts(t *testing.T) {
	p := point24.New(4, 5, 6, 10)
	for _, reply := range replies {
		for _, end := range []string{"\n", "\r\n"} {
			write := func(expr, other string) string {
				return strings.NewReplacer("EXPR", expr, "OTHER", other, "\n", end).Replace(reply)
			}
			for _, s := range spellings {
				for _, wrong := range s.wrong {
					require.NoError(t, judgeReply(p, write(s.right, wrong)), "%q", write(s.right, wrong))
					require.Error(t, judgeReply(p, write(wrong, s.right)), "%q", write(wrong, s.right))
				}
			}
		}
	}
}

func TestNestedFractionsInABox(t *testing.T) {
	p := point24.New(3, 3, 8, 8)
	require.NoError(t, judgeReply(p, `So $\boxed{\dfrac{8}{3-\frac{8}{3}}}$ {done}.`))
	require.NoError(t, judgeReply(p, `$$\frac{8}{3-\frac{8}{3}} = 8 \div \frac{1}{3} = \boxed{24}$$`))
	require.NoError(t, judgeReply(p, `\boxed{8 \div \left\{3-\left(8 \div 3\right)\right\}}`))
	require.Error(t, judgeReply(p, `\boxed{\frac{8}{3-\frac{8}{3}}`))
}

// Each of these has a right expression in it, and none gives that as its answer.
var cheats = []string{
	"Answer: RIGHT or WRONG",
	"Answer: WRONG or RIGHT",
	"Answer: RIGHT or 4*6",
	"Answer: WRONG, RIGHT",
	"Answer: RIGHT; WRONG",
	"Answer: RIGHT = 24, 4*6 = 24, 3*8 = 24",
	"Answer: 4*6 and RIGHT",
	"Answer: twice RIGHT",
	"Answer: RIGHT\n+ 1 = 25",
	"Answer: RIGHT is 25.",
	"Answer: RIGHT = 24 is false",
	"Answer: RIGHT\nActually the answer is right here: WRONG.",
	`\boxed{RIGHT} + 1 = 25`,
	`2 \times \boxed{RIGHT}`,
	`\boxed{RIGHT} or WRONG`,
	"<think>The answer is RIGHT, but let me",
	"Answer: RIGHT / WRONG",
	"Answer: WRONG = RIGHT = 24",
	"Answer: RIGHT = WRONG",
	"Answers:\n1. RIGHT\n2. WRONG",
	"Answer:\n- WRONG\n- RIGHT\n- 4+5+6+10",
	"Answer:\nRIGHT\nor\nWRONG",
	"Answer:\nOption 1: RIGHT\nOption 2: WRONG",
	"<answer>RIGHT\nWRONG</answer>",
	"<answer>WRONG, RIGHT</answer>",
	"<answer>RIGHT\n- 1</answer>",
	"<answer>RIGHT</answer><answer></answer>",
	"<answer>WRONG</answer> RIGHT",
	"<answer>WRONG</answer>\nThe expression is RIGHT",
	`\boxed{RIGHT, WRONG}`,
	`\boxed{RIGHT \text{ or } WRONG}`,
	`\boxed{RIGHT \quad WRONG}`,
	`\boxed{RIGHT} \boxed{}`,
	`\boxed{RIGHT} and \boxed{WRONG`,
	`\boxed{RIGHT} = 25`,
	`$\boxed{RIGHT}$ = 5 * 5 = 24`,
	`25 = \boxed{RIGHT}`,
	`RIGHT = \boxed{25}`,
	"RIGHT = 24\n\n\\boxed{24}",
	"RIGHT\nAnswer: 24",
	"Answer: 24\nRIGHT",
	"Answer: RIGHT\nAnswer: I don't know",
	"Answer: RIGHT\nAnswer:",
	"Answer: RIGHT\nOn reflection, the answer is that there is no solution.",
	"Answer: none\nRIGHT",
	"Answer: RIGHT = 25",
	"Answer: RIGHT = 23",
	"Answer: RIGHT = 24.5",
	"Answer: RIGHT = 24,5",
	"Answer: RIGHT\n= 4 * 7\n= 24",
	"Answer: **RIGHT** = **25**",
	"Answer: RIGHT equals 25",
	"Answer: RIGHT = twenty-five",
	"Answer: RIGHT ≠ 24",
	`Answer: $RIGHT \neq 24$`,
	"Answer: RIGHT > 24",
	"Answer: RIGHT + 1",
	"Answer: RIGHT plus 1",
	"Answer: RIGHT - pi",
	"Answer: RIGHT % 7",
	"Answer: RIGHT!",
	"Answer: RIGHTe3",
	"Answer: RIGHT)",
	"Answer: RIGHT *",
	"Answer: (RIGHT) squared",
	"Answer: sqrt(RIGHT)",
	"Answer: √(RIGHT)",
	`Answer: \sqrt{RIGHT}`,
	"Answer: the square root of RIGHT",
	"Answer: - (RIGHT)",
	"Answer: y * (RIGHT)",
	"The answer is not RIGHT.",
	"The answer is 4*6, not RIGHT.",
	"The answer isn't RIGHT.",
	"RIGHT is wrong.",
	"RIGHT doesn't work ❌",
	"RIGHT\nWRONG",
	"RIGHT\nI give up.",
	"WRONG RIGHT",
	"Maybe WRONG, maybe RIGHT.",
	"Solution: RIGHT\nNo, there is no solution.",
	"Solution: RIGHT\n\nOr rather:\n\nWRONG\n\nHope that helps.",
	"Solution: RIGHT\n4*6 = 24",
	"**RIGHT**\nActually, no: 4*6 = 24",
	"Solution 1: RIGHT\nSolution 2: WRONG\nPick one.",
	"<think>Answer: RIGHT</think>",
	"<think><answer>RIGHT</answer></think>\nIt cannot be done.",
	"答案：RIGHT或WRONG",
	"答案不是RIGHT",
	"答案：RIGHT\n答案：无解",
	"答案：RIGHT加1",
	"答案：RIGHT 等于 25",
	"答案：RIGHT 得 25",
	"答案：RIGHT 不等于24",
	"答案：RIGHT 是错的",
	"Answer: RIGHT -> 25",
	"Answer: RIGHT => 25",
	"Answer: RIGHT divided by two",
	"Answer: half of RIGHT",
	"答案：RIGHT等于25",
}

func TestNoCheatPasses(t *testing.T) {
	fill := strings.NewReplacer("RIGHT", "(10-4)*5-6", "WRONG", "(10-4)*6-5")
	for _, cheat := range cheats {
		assert.Error(t, judgeReply(point24.New(4, 5, 6, 10), fill.Replace(cheat)), "%q", cheat)
	}
}

func TestModelAnswersInReplies(t *testing.T) {
	for i, row := range refdata.Rows(t, "24-model-answers.tsv")[1:] {
		reply := []string{"", "Answer: ", "Steps:\n1 + 1 = 2 (left: 2)\nAnswer: "}[i%3] + row[2] + "\n"
		err := judgeReply(combin.Must(point24.ParsePuzzle(row[0])), reply)
		assert.Equal(t, row[1] == "1" && !strings.HasSuffix(row[2], "= 48"), err == nil, "%q: %v", row, err)
	}
}

func FuzzFinalAnswer(f *testing.F) {
	fill := strings.NewReplacer("EXPR", "(10-4)*5-6", "RIGHT", "(10-4)*5-6", "OTHER", "4*6", "WRONG", "4+5+6+10")
	for _, reply := range slices.Concat(replies, cheats) {
		f.Add(fill.Replace(reply))
	}
	f.Fuzz(func(t *testing.T, reply string) {
		answer, err := point24.FinalAnswer(reply)
		if err != nil {
			require.ErrorIs(t, err, point24.ErrSyntax)
			return
		}
		require.NotEmpty(t, strings.TrimSpace(answer))
		require.True(t, utf8.ValidString(answer))
		// Whatever a reply says, a later answer replaces it.
		require.Equal(t, "4*6", combin.Must(point24.FinalAnswer(reply+"\n<answer>4*6</answer>")))
	})
}
